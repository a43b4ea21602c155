"""The state of the play as the whole table knows it, in the bit sets of `rules.encoding`."""

from typing import NamedTuple, TypeVar

from sidedeck_bridge.rules.encoding import NOTRUMP, PACK_MASK, SUIT_MASKS, WHOLE_SUIT, numbers

T = TypeVar("T")


def _with(items: tuple[T, ...], place: int, item: T) -> tuple[T, ...]:
    return (*items[:place], item, *items[place + 1 :])


def is_master(card: int, rivals: int) -> bool:
    """True if none of `rivals` is a higher card of its suit."""
    return not (rivals & SUIT_MASKS[card // 13]) >> card + 1


class Position(NamedTuple):
    trump: int
    declarer: int
    target: int  # the tricks that declarer needs
    suits_bid: tuple[tuple[int, ...], ...]  # by seat: the suits that it bid naturally
    leader: int
    trick: tuple[int, ...] = ()
    winning: int = 0  # the place in `trick` of its best card
    won: int = 0  # declarer's tricks so far
    played: tuple[int, ...] = (0, 0, 0, 0)  # by seat, the current trick included
    voids: tuple[int, ...] = (0, 0, 0, 0)  # by seat: every card of the suits in which it has shown out
    leaders: tuple[tuple[int, ...], ...] = ((), (), (), ())  # by suit: who led each round of it

    @property
    def turn(self) -> int:
        return (self.leader + len(self.trick)) % 4

    @property
    def partner(self) -> int:
        """The seat opposite the one that is to play."""
        return (self.turn + 2) % 4

    @property
    def dummy(self) -> int:
        return (self.declarer + 2) % 4

    @property
    def declaring(self) -> bool:
        """True if declarer or dummy is to play."""
        return (self.turn - self.declarer) % 2 == 0

    @property
    def chooser(self) -> int:
        """Who picks the next card: declarer does for dummy."""
        return self.declarer if self.declaring else self.turn

    @property
    def gone(self) -> int:
        """Every card played, the current trick included."""
        return sum(self.played)

    @property
    def opening_lead(self) -> bool:
        return not self.gone

    @property
    def live(self) -> int:
        """The cards that still count: those unplayed, and those on the table."""
        return PACK_MASK ^ self.gone | sum(1 << card for card in self.trick)

    @property
    def tricks_left(self) -> int:
        return 13 - self.gone.bit_count() // 4

    @property
    def trumps(self) -> int:
        return 0 if self.trump == NOTRUMP else SUIT_MASKS[self.trump]

    @property
    def partner_winning(self) -> bool:
        return self.winning == len(self.trick) - 2

    def winners(self, suit: int) -> int:
        """The ranks of `suit` that would take the lead in this trick, as a holding."""
        if not self.trick:
            return WHOLE_SUIT
        best_suit, best_rank = divmod(self.trick[self.winning], 13)
        if suit == best_suit:
            return WHOLE_SUIT & -(2 << best_rank)
        return WHOLE_SUIT if suit == self.trump else 0

    def follows(self, card: int) -> bool:
        """True if a suit has been led, and `card` is of that suit."""
        return bool(self.trick) and self.trick[0] // 13 == card // 13

    def legal(self, hand: int) -> int:
        return (hand & SUIT_MASKS[self.trick[0] // 13] or hand) if self.trick else hand

    def equal_runs(self, hand: int) -> list[list[int]]:
        """The legal cards, in runs that only signals can tell apart: spades first, each suit upwards."""
        others = self.live & ~hand
        runs: list[list[int]] = []
        below = -1
        for card in numbers(self.legal(hand)):
            if below // 13 == card // 13 and not others & (1 << card) - (1 << below):
                runs[-1].append(card)
            else:
                runs.append([card])
            below = card
        return sorted(runs, key=lambda run: -(run[0] // 13))

    def equals(self, hand: int, card: int) -> list[int]:
        """The run that holds `card`, which must be legal."""
        return next(run for run in self.equal_runs(hand) if card in run)

    def tricks_won(self, declaring: bool) -> int:
        return self.won if declaring else 13 - self.tricks_left - self.won

    def after(self, card: int) -> "Position":
        seat, (suit, rank) = self.turn, divmod(card, 13)
        trick, voids, leaders = (*self.trick, card), self.voids, self.leaders
        winning = len(self.trick) if self.winners(suit) >> rank & 1 else self.winning
        if not self.trick:
            leaders = _with(leaders, suit, (*leaders[suit], seat))
        elif suit != trick[0] // 13:
            voids = _with(voids, seat, voids[seat] | SUIT_MASKS[trick[0] // 13])
        leader, won = self.leader, self.won
        if len(trick) == 4:
            leader = (leader + winning) % 4
            trick, winning, won = (), 0, won + ((leader - self.declarer) % 2 == 0)
        played = _with(self.played, seat, self.played[seat] | 1 << card)
        return Position(*self[:4], leader, trick, winning, won, played, voids, leaders)
