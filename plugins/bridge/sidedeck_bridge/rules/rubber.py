"""The score sheet, by the Laws of Rubber Bridge (2014)."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sidedeck_bridge.rules.auction import Contract, call_label
from sidedeck_bridge.rules.hands import Deal
from sidedeck_bridge.rules.scoring import (
    GAME,
    counted,
    insult_points,
    overtrick_points,
    penalty_points,
    slam_points,
    trick_points,
)
from sidedeck_bridge.rules.seats import Vulnerability, side


class Entry(NamedTuple):
    hand: int  # the number of the hand that scored it
    side: int
    points: int
    reason: str
    game: int | None = None  # below the line in this game, counted from 0; None for above the line


class Rubber(NamedTuple):
    """Pairs are by side."""

    number: int = 1
    entries: tuple[Entry, ...] = ()
    games: tuple[int, int] = (0, 0)
    carried: tuple[int, int] = (0, 0)  # the points of all earlier rubbers
    deals: int = 0  # that have been scored

    @property
    def kind(self) -> str:
        return "Rubber"

    @property
    def noun(self) -> str:
        """Its `kind` in the middle of a sentence."""
        return self.kind.replace("Rubber", "rubber")

    @property
    def title(self) -> str:
        return f"{self.kind} {self.number}"

    @property
    def finished(self) -> bool:
        return 2 in self.games

    @property
    def vul(self) -> Vulnerability:
        return self.games[0] > 0, self.games[1] > 0

    @property
    def partscore(self) -> tuple[int, int]:
        return _sums([entry for entry in self.entries if entry.game == sum(self.games)])

    @property
    def points(self) -> tuple[int, int]:
        """In this rubber, above and below the line."""
        return _sums(self.entries)

    def lead(self, pair: int) -> int:
        """In this rubber. It goes to the side with more points, which need not be the side with two games."""
        return self.points[pair] - self.points[1 - pair]

    @property
    def totals(self) -> tuple[int, int]:
        """In all rubbers."""
        return self.carried[0] + self.points[0], self.carried[1] + self.points[1]

    def scored(self, hand: int, deal: Deal, contract: Contract, tricks: int) -> "Rubber":
        """The sheet once declarer has taken `tricks` in hand number `hand`."""
        declarers = side(contract.declarer)
        above = [*_premiums(contract, tricks, self.vul[declarers]), *_honours(deal, contract.trump)]
        entries = [Entry(hand, *premium) for premium in above if premium[1]]
        games = list(self.games)
        if tricks >= contract.target:
            below = trick_points(contract)
            entries.append(Entry(hand, declarers, below, _short(contract), sum(games)))
            game = self.partscore[declarers] + below >= GAME
            games[declarers] += game
            entries += self.bonuses(hand, declarers, game)
        north_south, east_west = games
        return self._replace(
            entries=(*self.entries, *entries), games=(north_south, east_west), deals=self.deals + 1
        )

    def bonuses(self, hand: int, declarers: int, game: bool) -> list[Entry]:
        """For a contract that is made, and that completes a `game` or not."""
        if game and self.games[declarers]:
            return [Entry(hand, declarers, 500 if self.games[1 - declarers] else 700, "Rubber")]
        return []

    def continued(self) -> "Rubber":
        """The sheet for the next hand: a fresh one if this rubber is over."""
        return type(self)(self.number + 1, carried=self.totals) if self.finished else self


def _sums(entries: Sequence[Entry]) -> tuple[int, int]:
    north_south, east_west = (sum(entry.points for entry in entries if entry.side == pair) for pair in (0, 1))
    return north_south, east_west


def _short(contract: Contract) -> str:
    return call_label(f"{contract.level}{contract.strain}") + ("", " X", " XX")[contract.doubled]


def _premiums(contract: Contract, tricks: int, vulnerable: bool) -> Iterator[tuple[int, int, str]]:
    declarers, over = side(contract.declarer), tricks - contract.target
    if over < 0:
        yield 1 - declarers, penalty_points(contract, -over, vulnerable), f"{_short(contract)} down {-over}"
        return
    yield declarers, overtrick_points(contract, over, vulnerable), counted(over, "overtrick")
    yield declarers, insult_points(contract), "Made redoubled" if contract.doubled == 2 else "Made doubled"
    yield declarers, slam_points(contract, vulnerable), "Grand slam" if contract.level == 7 else "Small slam"


def _honours(deal: Deal, trump: str | None) -> Iterator[tuple[int, int, str]]:
    """They must be in one hand, which may be a defender's, and count even if the contract fails."""
    honours = {rank + trump for rank in "AKQJT"} if trump else {"AS", "AH", "AD", "AC"}
    for seat, hand in enumerate(deal):
        held = len(honours.intersection(hand))
        if held >= 4:
            yield side(seat), 150 if held == len(honours) else 100, "Honours"
