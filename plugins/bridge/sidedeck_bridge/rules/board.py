"""The record of one deal, as far as it has gone."""

from typing import NamedTuple

from sidedeck import Card, IllegalMove
from sidedeck_bridge.rules.auction import Contract, auction_over, check_call, contract_of
from sidedeck_bridge.rules.hands import Deal, Hand
from sidedeck_bridge.rules.scoring import counted, duplicate_score
from sidedeck_bridge.rules.seats import NORTH, Vulnerability, side
from sidedeck_bridge.rules.tricks import Trick, check_card, tricks_of, tricks_won
from sidedeck_bridge.rules.view import View

Notes = tuple[tuple[int, str], ...]  # each with the place of the call or card that it is about
ALERT = "Alert"  # the note on a call that was alerted and not explained


class Comment(NamedTuple):
    """Commentary from a file, and where it stood there."""

    text: str
    after: str = ""  # the PBN tag that it follows; empty if it comes before them all
    place: int = -1  # in the Auction or Play: the call or card that it follows, or their number at the end
    # As PBN starts it: `{` or `;`, `%` for a line meant for programs, or `$` for a mark. LIN's are `|`.
    kind: str = "{"


class TagTable(NamedTuple):
    """A table from a file, such as ScoreTable, as PBN writes it."""

    name: str
    columns: str
    rows: str


class Board(NamedTuple):
    hands: Deal  # as dealt; a file may leave some empty
    dealer: int = NORTH
    vul: Vulnerability = (False, False)
    calls: tuple[str, ...] = ()
    contract: Contract | None = None  # once the auction is over; there can be one with no auction
    cards: tuple[Card, ...] = ()  # in the order played; they stop short at a claim
    result: int | None = None  # declarer's tricks, once known
    number: str = ""
    tags: tuple[tuple[str, str], ...] = ()  # what else its file said, by PBN's names: Event, North, ...
    notes: Notes = ()  # alerts and explanations of calls
    card_notes: Notes = ()
    comments: tuple[Comment, ...] = ()
    tables: tuple[TagTable, ...] = ()

    @property
    def commentary(self) -> list[Comment]:
        """The comments that are meant for people to read."""
        return [comment for comment in self.comments if comment.kind in "{;|"]

    @property
    def passed_out(self) -> bool:
        return self.contract is None and auction_over(self.calls)

    @property
    def finished(self) -> bool:
        return self.result is not None or self.passed_out

    @property
    def trick(self) -> Trick:
        """The trick in progress."""
        if self.contract is None:
            raise IllegalMove("No card can be played before there is a contract.")
        return tricks_of(self.contract, self.cards)[-1]

    @property
    def turn(self) -> int:
        """The hand that calls or plays next."""
        return self.trick.turn if self.contract else (self.dealer + len(self.calls)) % 4

    @property
    def chooser(self) -> int:
        """Who decides the next move: declarer does for dummy."""
        turn = self.turn
        return self.contract.declarer if self.contract and turn == self.contract.dummy else turn

    @property
    def score(self) -> int:
        """North-South's duplicate score; 0 until there is a result."""
        if self.contract is None or self.result is None:
            return 0
        declarers = side(self.contract.declarer)
        score = duplicate_score(self.contract, self.result, self.vul[declarers])
        return -score if declarers else score

    def score_for(self, pair: int) -> int:
        """That side's duplicate score."""
        return -self.score if pair else self.score

    @property
    def headline(self) -> str:
        """`4♠ by South, down 1`, or as much of that as is known."""
        if self.contract is None:
            return "Passed out" if self.passed_out else ""
        return f"{self.contract.label}, {self.outcome}".rstrip(", ")

    @property
    def outcome(self) -> str:
        """`made`, `made with 2 overtricks`, `down 1`; empty until there is a result."""
        if self.contract is None or self.result is None:
            return ""
        over = self.result - self.contract.target
        if over > 0:
            return f"made with {counted(over, 'overtrick')}"
        return f"down {-over}" if over else "made"

    @property
    def notes_so_far(self) -> Notes:
        """Those on the calls that have been made. A lesson's board also holds notes on calls to come."""
        return tuple(note for note in self.notes if note[0] < len(self.calls))

    def remaining(self, seat: int) -> Hand:
        return tuple(card for card in self.hands[seat] if card not in self.cards)

    def call(self, call: str) -> "Board":
        """The board after one more call. Raises `IllegalMove`."""
        if self.contract:
            raise IllegalMove("The auction is over.")
        check_call(self.calls, call)
        calls = (*self.calls, call)
        contract = contract_of(self.dealer, calls) if auction_over(calls) else None
        return self._replace(calls=calls, contract=contract)

    def play(self, card: Card) -> "Board":
        """The board after one more card. Raises `IllegalMove`."""
        trick = self.trick
        check_card(self.remaining(trick.turn), trick, card)
        cards = (*self.cards, card)
        result = tricks_won(self.contract, cards)[0] if self.contract and len(cards) == 52 else None
        return self._replace(cards=cards, result=result)

    @property
    def tricks_left(self) -> int:
        """The one in progress included."""
        return 13 - len(self.cards) // 4

    def after_claim(self, tricks: int) -> "Board":
        """The board once the side on play is given `tricks` of those left, and the other side the rest."""
        assert self.contract
        won, lost = tricks_won(self.contract, self.cards)
        declaring = side(self.turn) == side(self.contract.declarer)
        return self._replace(result=won + tricks if declaring else 13 - lost - tricks)

    def before_play(self) -> "Board":
        return self._replace(cards=(), result=None, card_notes=(), comments=self._comments_but("Play"))

    def before_auction(self) -> "Board":
        board = self.before_play()
        return board._replace(calls=(), contract=None, notes=(), comments=board._comments_but("Auction"))

    def _comments_but(self, section: str) -> tuple[Comment, ...]:
        return tuple(comment for comment in self.comments if comment.after != section)

    def view(self, seat: int, partscore: tuple[int, int] | None = None, humans: tuple[int, ...] = ()) -> View:
        """What `seat` sees: its own hand and, after the opening lead, dummy's."""
        shown = (seat, self.contract.dummy) if self.contract and self.cards else (seat,)
        hands = tuple(hand if holder in shown else None for holder, hand in enumerate(self.hands))
        return View(
            seat, hands, self.dealer, self.vul, self.calls, self.contract, self.cards, partscore, humans
        )
