"""Double-dummy answers about a deal. Hands are given in the order N, E, S, W."""

import re
from collections.abc import Collection, Mapping, Sequence
from ctypes import byref, c_int
from itertools import accumulate, pairwise
from typing import NamedTuple

from sidedeck import Card, Problem
from sidedeck_bridge.rules import PACK, STRAINS, Board, Contract, side, tricks_won
from sidedeck_bridge.rules.encoding import CARD_NUMBER, NUMBERED_CARDS, mask
from sidedeck_bridge.solver.library import DealerPar, TableDeal, borrowed
from sidedeck_bridge.solver.search import DDS_ORDER, ONE_CARD, holdings, solve

Hands = Sequence[Collection[Card]]
Table = Mapping[str, Sequence[int]]


class ParContract(NamedTuple):
    bid: str
    doubled: bool
    declarers: tuple[int, ...]
    overtricks: int  # negative for a sacrifice


class Par(NamedTuple):
    score: int  # the duplicate score for North-South
    contracts: tuple[ParContract, ...]  # none if the deal should be passed out


def _checked(hands: Hands, leader: int = 0, trick: Sequence[Card] = ()) -> list[int]:
    """The hands as bit sets. A bad deal is refused here, since DDS would write a dump file about it."""
    cards = [card for hand in (*hands, trick) for card in hand]
    if len(set(cards)) < len(cards):
        twice = next(card for card in cards if cards.count(card) > 1)
        raise Problem(f"This deal cannot be solved: {twice.label} is in it twice.")
    sizes = {len(hand) + ((seat - leader) % 4 < len(trick)) for seat, hand in enumerate(hands)}
    if len(hands) != 4 or len(sizes) > 1 or not cards or len(trick) > 3:
        raise Problem("This deal cannot be solved: it needs four hands of equal length.")
    return [mask(hand) for hand in hands]


def card_values(hands: Hands, strain: str, leader: int, trick: Sequence[Card] = ()) -> dict[Card, int]:
    """For each legal card, the tricks that its side takes from here on, the current one included.

    `hands` are the cards still held; `trick` is the cards on the table, of which `leader` led the first.
    """
    played = [CARD_NUMBER[card] for card in trick]
    found = solve(_checked(hands, leader, trick), STRAINS.index(strain), leader, played)
    return {NUMBERED_CARDS[card]: tricks for card, tricks in found.tricks.items()}


def makeable(hands: Hands, strain: str, declarer: int) -> int:
    """Declarer's tricks. One strain and seat costs about a tenth of the table."""
    found = solve(_checked(hands), STRAINS.index(strain), (declarer + 1) % 4, wanted=ONE_CARD)
    return len(hands[0]) - max(found.tricks.values())


def table(hands: Hands) -> dict[str, tuple[int, ...]]:
    """Declarer's tricks, as `table(hands)[strain][seat]`."""
    deal = TableDeal(holdings(_checked(hands)))
    if len(hands[0]) != 13:
        raise Problem("The makeable contracts need a whole deal of 52 cards.")
    found = (c_int * 4 * 5)()
    with borrowed() as solver:
        solver.call("CalcDDtable", deal, byref(found))
    return {strain: tuple(found[row]) for strain, row in zip(STRAINS, DDS_ORDER, strict=True)}


def par(tricks: Table, dealer: int, vulnerable: Sequence[bool]) -> Par:
    """The result of perfect bidding. `vulnerable` is for North-South, then East-West."""
    north_south, east_west = vulnerable
    code = ((0, 3), (2, 1))[north_south][east_west]  # DDS's: none, both, North-South, East-West
    rows = (c_int * 20)(*(count for strain in DDS_ORDER for count in tricks[STRAINS[strain]]))
    found = DealerPar()
    with borrowed() as solver:
        solver.call("DealerPar", byref(rows), byref(found), dealer, code)
    texts = (found.contracts[index].value.decode() for index in range(found.count))
    matches = (re.fullmatch(r"(\d[CDHSN])(\*?)-([NESW]+)([+-]\d+)?", text) for text in texts)
    contracts = tuple(
        ParContract(bid.replace("N", "NT"), bool(doubled), tuple(map("NESW".index, seats)), int(over or 0))
        for bid, doubled, seats, over in (match.groups() for match in matches if match)
    )
    return Par(found.score if contracts else 0, contracts)


def _declarers_total(contract: Contract, board: Board) -> int:
    trick, won = board.trick, tricks_won(contract, board.cards)[0]
    hands = [mask(board.remaining(seat)) for seat in range(4)]
    left = hands[trick.turn].bit_count()
    if not left:
        return won
    played = [CARD_NUMBER[card] for card in trick.cards]
    tricks = max(solve(hands, STRAINS.index(contract.strain), trick.leader, played, ONE_CARD).tricks.values())
    return won + (tricks if side(trick.turn) == side(contract.declarer) else left - tricks)


def trace(hands: Hands, strain: str, declarer: int, played: Sequence[Card]) -> list[int]:
    """Declarer's total tricks before the lead, then after each card. `hands` are as dealt."""
    # DDS has a call for this, but its Windows build aborts there on fewer than 52 cards.
    _checked(hands)
    contract = Contract(1, strain, declarer)
    start = Board(tuple(map(tuple, hands)), contract=contract)
    return [_declarers_total(contract, board) for board in accumulate(played, Board.play, initial=start)]


def costs(hands: Hands, strain: str, declarer: int, played: Sequence[Card]) -> list[int]:
    """The tricks that each card cost the side that played it."""
    return [abs(after - before) for before, after in pairwise(trace(hands, strain, declarer, played))]


def fault() -> str | None:
    """What is wrong with the solver, if anything. It is tried on a deal in which North holds every spade."""
    try:
        tricks = makeable([PACK[start : start + 13] for start in range(0, 52, 13)], "S", 0)
    except Problem as problem:
        return str(problem)
    return None if tricks == 13 else "The solver gives wrong answers. Install Sidedeck afresh."
