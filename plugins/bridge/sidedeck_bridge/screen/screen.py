"""The screen: what happens after each move, and what the player's keys and clicks do."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cached_property, partial
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any

from sidedeck import Card, Hint, Item, Pages, Problem, Screen, Table, Timer
from sidedeck_bridge.rules import Board, counted, side, suit_first
from sidedeck_bridge.rules.match import opening
from sidedeck_bridge.rules.sitting import PLAYER, Outlook, Stage
from sidedeck_bridge.screen import ending, preferences, statistics
from sidedeck_bridge.screen.auction import Auction
from sidedeck_bridge.screen.choosing import Choosing
from sidedeck_bridge.screen.frame import Frame
from sidedeck_bridge.screen.help import HELP
from sidedeck_bridge.screen.places import Places
from sidedeck_bridge.screen.review import Review
from sidedeck_bridge.screen.score_sheet import ScoreSheet
from sidedeck_bridge.settings import CONVENTIONS, LEVEL, SYSTEM

if TYPE_CHECKING:
    from sidedeck_bridge.screen.paperwork import Paperwork

_LONGEST_ENTRY = 24


class BridgeScreen(Screen[Outlook]):
    help = HELP
    offers = preferences.OFFERS
    suffixes = (".pbn", ".lin")

    def opened(self) -> None:
        self.typed = ""
        self.lingering: Timer | None = None  # while a finished trick stays on the table
        self.review: Review | None = None
        self.choosing = Choosing(self.view.deal.contract)
        self._solver_checked = False

    def draw(self, table: Table) -> None:
        Frame(self, table).draw()

    def draw_remark(self, table: Table, text: str) -> None:
        if self.view.stage is Stage.OVER and not (self.view.practice or self.review):
            ending.draw_remark(table, Places(table), text)
        else:
            Places(table).tell(table, text)

    def new_game(self) -> None:
        preferences.ask_new_game(self)

    def menu(self) -> Sequence[Item]:
        return (
            Item("Explain the auction", self.explain, "F5"),
            Item("Score sheet", lambda: self.show(ScoreSheet(self.view.rubber, self.view.number)), "F6"),
            Item("Last hand", self.last_hand, "Ctrl+l"),
            Item("Boards from a file…", lambda: self.paperwork.choose_board(), "Ctrl+b"),
            Item("Save this hand…", lambda: self.paperwork.save(), "Ctrl+e"),
            Item("Print this hand…", lambda: self.paperwork.print(), "Ctrl+p"),
            Item("Bridge settings…", partial(preferences.ask_settings, self), "Ctrl+t"),
        )

    # The robots

    @property
    def seat(self) -> int:
        return PLAYER

    def robot(self, seat: int) -> Mapping[str, Any] | None:
        return None if seat == PLAYER else self.adviser()

    def adviser(self) -> Mapping[str, Any]:
        return {option.name: self.preferences[option.name] for option in (SYSTEM, LEVEL, CONVENTIONS)}

    def robot_delay(self, seat: int) -> float | None:
        return self._beat * (2.5 if self.lingering else 1)

    @property
    def _beat(self) -> float:
        return preferences.BEATS[self.preferences[preferences.PACE.name]]

    # What happens

    def moved(self, move: str, seat: int, before: Outlook) -> None:
        view = self.view
        self._settle()
        word, _, rest = move.partition(" ")
        if word == "DISPUTE":
            self.remark(rest)
        elif word == "AGREE" and rest not in ("", str(before.claim)):
            self.remark(f"You keep {counted(int(rest), 'trick')} that no play could lose.")
        elif view.number != before.number:
            self.sound("deal")
            if word.upper() != "NEXT":
                self.remark("Everyone passed, so the cards are dealt again.")
        elif before.stage is Stage.PLAY and view.deal.cards[:-1] == before.deal.cards != view.deal.cards:
            self._card_played()
        if view.stage is Stage.OVER and view.board and word != "BACK":
            if tune := ending.tune(view, view.board):
                self.sound(tune, 2 * self._beat if self.lingering else 0)
            statistics.count(self, view.board)

    def undone(self) -> None:
        self._settle()
        self.typed = ""
        statistics.note_help(self)

    def hinted(self, hint: Hint) -> None:
        self.typed = ""
        statistics.note_help(self)
        if self.view.stage is Stage.CHOICE:
            self.choosing.take_typed(" ".join(hint.move.split()[1:3]))
        elif self.view.stage is Stage.OVER:
            self.remark(hint.reason)

    def _settle(self) -> None:
        """Put away whatever belonged to the last position."""
        self._gather()
        self.close_review()
        if self.view.stage is Stage.CHOICE:
            self.choosing = Choosing(self.view.deal.contract)
        if self.view.stage is Stage.PLAY and not self._solver_checked:
            self._solver_checked = True
            self.think("sidedeck_bridge.solver:fault", then=self._solver_found)

    def _solver_found(self, fault: str | None) -> None:
        if fault:
            self.ask("The robots will play by rules of thumb", fault)

    def _card_played(self) -> None:
        deal, contract = self.view.deal, self.view.deal.contract
        trick = deal.tricks[(len(deal.cards) - 1) // 4]
        seat, card = trick.plays[-1]
        if (
            contract
            and side(seat) != side(contract.declarer)
            and contract.trump == card.suit != trick.cards[0].suit
        ):
            self.sound("beep")
        if len(trick.cards) == 4:
            self.lingering = self.after(2 * self._beat, self._gather)

    def _gather(self) -> None:
        if self.lingering:
            self.lingering.cancel()
        self.lingering = None

    # What the player does

    def send(self, move: str) -> None:
        self.typed = ""
        self.play(move)

    def type(self, letter: str) -> None:
        self.remark("")
        typed = self.typed[:-1] if letter == "\b" else self.typed + letter.upper()
        self.typed = typed.lstrip()[:_LONGEST_ENTRY]
        if self.view.stage is Stage.CHOICE:
            with suppress(Problem):
                self.choosing.take_typed(self.typed)

    def enter(self) -> None:
        typed, self.typed = self.typed.strip(), ""
        if typed == "NEXT":
            self.next_hand()
        elif self.view.stage is Stage.CHOICE:
            self.begin("ONE" if self.view.practice else "TWO", typed)
        elif typed:
            self.play(typed)
        elif self.hint:
            self.play(self.hint.move)
        elif card := self.forced_card:
            self.play(suit_first(card))

    @property
    def forced_card(self) -> Card | None:
        """The player's card, when only one is legal."""
        legal = self.view.deal.legal_cards if self.view.stage is Stage.PLAY and self.turn == PLAYER else ()
        return legal[0] if len(legal) == 1 else None

    def begin(self, taken: str, typed: str = "") -> None:
        """A contract that is mistyped is refused, and the one last understood is not played in its place."""
        self.typed = ""
        if typed:
            self.choosing.take_typed(typed)
        self.send(self.choosing.move(taken))

    def next_hand(self) -> None:
        self._turn_to("BACK" if self.view.detour else f"NEXT {preferences.next_style(self)}")

    def last_hand(self) -> None:
        self._turn_to("LAST")

    def to_rubber(self) -> None:
        self._turn_to("BACK")

    def _turn_to(self, move: str) -> None:
        """Another hand is put on the table, whoever is on turn in this one."""
        self.typed = ""
        self.play(move, out_of_turn=True)

    def ask_next(self) -> None:
        self.ask("Abandon this hand?", "It will not be scored.", {"Abandon": self.next_hand, "Cancel": None})

    def explain(self) -> None:
        self.show(Pages("The auction", Auction(self.view, self.adviser()).explained()))

    def open_review(self) -> None:
        view = self.view
        if view.board:
            self._gather()
            self.review = Review(self, view.board, self.close_review)

    def close_review(self) -> None:
        if self.review:
            self.review.stop()
        self.review = None

    # Files

    def open_file(self, path: Path) -> None:
        self.paperwork.open(path)

    @cached_property
    def paperwork(self) -> Paperwork:
        from sidedeck_bridge.screen.paperwork import Paperwork

        return Paperwork(self, self._take_board)

    def _take_board(self, board: Board, purpose: str) -> None:
        if not all(board.hands):
            self.remark("The hands that the file does not give are being dealt…")
            work = "sidedeck_bridge.dealing.unknown:complete"
            self.think(work, board, Random(), then=lambda dealt: self._take_board(dealt, purpose))
            return
        self._turn_to(opening(board))
        if purpose == "bid":
            self.send("BID")
        elif purpose == "review":
            self.open_review()
        elif board.contract:
            self.begin("ONE")
