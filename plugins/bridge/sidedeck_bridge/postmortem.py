"""What a board shows once all four hands are seen. The solver is loaded only when it is asked."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple, TypeVar

from sidedeck import Card, Problem
from sidedeck_bridge.bidding import Conditions
from sidedeck_bridge.rules import PACK, SEATS, Board

T = TypeVar("T")


class Slip(NamedTuple):
    """A card that cost its side tricks, double dummy."""

    place: int  # in the order of play
    seat: int
    card: Card
    cost: int
    better: tuple[Card, ...]  # the cards that would have cost nothing

    @property
    def trick(self) -> int:
        return self.place // 4 + 1


class Verdict(NamedTuple):
    """What is said of a slip."""

    words: str
    final: bool  # if not, the words give only the odds so far


class Play(NamedTuple):
    """The play solved double dummy, which is far quicker than finding all that could be made."""

    trace: list[int]  # declarer's tricks with best play, before the lead and after each card
    slips: list[Slip]


class Analysis(NamedTuple):
    """A board solved double dummy: what could be made, and which cards cost tricks."""

    makeable: Mapping[str, Sequence[int]]  # declarer's tricks, by strain and seat
    par_score: int  # for North-South, at duplicate
    par_contracts: list[tuple[str, bool, tuple[int, ...], int]]  # bid, doubled, declarers, overtricks
    trace: list[int]  # these two are as in `Play`
    slips: list[Slip]

    def par_names(self, spell: Callable[[str], str] = str) -> list[str]:
        """Such as `4SX-1 by EW`, with the bid as `spell` writes it."""
        return [
            f"{spell(bid)}{'X' * doubled}{f'{over:+}' if over else ''} by "
            + "".join(SEATS[seat] for seat in seats)
            for bid, doubled, seats, over in self.par_contracts
        ]

    def par(self, spell: Callable[[str], str] = str) -> str:
        if not self.par_contracts:
            return "passed out"
        winners = "NS" if self.par_score > 0 else "EW"
        return f"{' or '.join(self.par_names(spell))}, {winners} +{abs(self.par_score)}"


def _best_cards(board: Board) -> tuple[Card, ...]:
    """Those that would cost the hand on play nothing."""
    from sidedeck_bridge import solver

    assert board.contract
    hands, trick = [board.remaining(seat) for seat in range(4)], board.trick
    values = solver.card_values(hands, board.contract.strain, trick.leader, trick.cards)
    return tuple(card for card in PACK if values.get(card) == max(values.values()))


@lru_cache(maxsize=1)  # the window asks for the play first, and then for the whole analysis
def analyse_play(board: Board) -> Play:
    from sidedeck_bridge import solver

    if not (contract := board.contract):
        return Play([], [])
    trace, slips = solver.trace(board.hands, contract.strain, contract.declarer, board.cards), []
    for place, card in enumerate(board.cards):
        if cost := abs(trace[place + 1] - trace[place]):
            before = board._replace(cards=board.cards[:place])
            slips.append(Slip(place, before.turn, card, cost, _best_cards(before)))
    return Play(trace, slips)


def analyse(board: Board) -> Analysis:
    from sidedeck_bridge import solver

    makeable = solver.table(board.hands)
    par = solver.par(makeable, board.dealer, board.vul)
    # Plain tuples, so that the window can unpickle them without loading the solver.
    contracts = [(each.bid, each.doubled, each.declarers, each.overtricks) for each in par.contracts]
    if board.contract and not board.cards:  # the table has the only figure that is wanted
        play = Play([makeable[board.contract.strain][board.contract.declarer]], [])
    else:
        play = analyse_play(board)
    return Analysis(makeable, par.score, contracts, *play)


def if_able(work: Callable[[Board], T], board: Board) -> T | str:
    """The result of `analyse` or `analyse_play`, or why there is none."""
    try:
        return work(board)
    except Problem as problem:
        return str(problem)


def verdict(
    board: Board, place: int, agreed: Conditions | None, scoring: str = "imps", quick: bool = False
) -> Verdict:
    """Whether a costly card was a mistake or bad luck, by what its player could know.

    A `quick` one may not be final. The layouts that it solved are remembered, so asking again wastes little.
    """
    from sidedeck_bridge.cardplay import judge

    before = board._replace(cards=board.cards[:place])
    view = before.view(before.chooser, agreed.partscore if agreed else None)._replace(scoring=scoring)
    return Verdict(*judge(view, board.cards[place], _best_cards(before), Random(place), agreed, quick=quick))
