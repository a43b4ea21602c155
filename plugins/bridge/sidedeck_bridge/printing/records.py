"""A set of boards as a club hands them out: eighteen to a page, each with its makeable contracts."""

from collections.abc import Mapping, Sequence
from math import ceil

from sidedeck_bridge.printing.pdf import Paper
from sidedeck_bridge.rules import (
    EAST,
    NORTH,
    SEATS,
    SIGNS,
    SOUTH,
    STRAINS,
    SUITS,
    WEST,
    Board,
    holding,
    points,
    vulnerability_name,
)

Makeable = Mapping[str, Sequence[int]]  # declarer's tricks, by strain and seat

_ACROSS, _DOWN = 3, 6
_LEFT, _TOP, _WIDTH, _HEIGHT = 30, 54, 178, 118  # a page of them also fits on US Letter
_LINE = 8.8  # from one suit down to the next
# Within a board's box: where each hand begins, and where its high-card points go.
_HANDS = {NORTH: (62, 11), WEST: (5, 47), EAST: (114, 47), SOUTH: (62, 83)}
_POINTS = {NORTH: (17, 92), WEST: (6, 101), EAST: (28, 101), SOUTH: (17, 110)}


def makeable(board: Board) -> Makeable | None:
    """None without the solver, or without all four hands."""
    from sidedeck_bridge import solver  # only now: a single page is made in the window, which needs none

    return solver.table(board.hands) if all(board.hands) and solver.available() else None


def hand_records(
    title: str, boards: Sequence[Board], tables: Sequence[Makeable | None] | None = None
) -> bytes:
    """A PDF. `tables` has each board's `makeable`, if those are known already."""
    paper = Paper()
    pages = ceil(len(boards) / (_ACROSS * _DOWN))
    for index, (board, table) in enumerate(zip(boards, tables or map(makeable, boards), strict=True)):
        page, place = divmod(index, _ACROSS * _DOWN)
        if not place:
            if page:
                paper.new_page()
            paper.text(title[:60], _LEFT, _TOP - 10, 13, bold=True)
            paper.text(f"Page {page + 1} of {pages}", _LEFT + _ACROSS * _WIDTH - 56, _TOP - 10, 8)
        x, y = _LEFT + _WIDTH * (place % _ACROSS), _TOP + _HEIGHT * (place // _ACROSS)
        _board(paper, board._replace(number=board.number or str(index + 1)), x, y)
        if table:
            _table(paper, table, x + 119, y + 85)
    return paper.pdf()


def _board(paper: Paper, board: Board, x: float, y: float) -> None:
    paper.box(x, y, _WIDTH, _HEIGHT)
    paper.text(f"Board {board.number[:6]}", x + 5, y + 12, 9, bold=True)
    paper.text(f"Dealer {SEATS[board.dealer]}", x + 5, y + 22, 7)
    paper.text(f"Vul {vulnerability_name(board.vul)}", x + 5, y + 31, 7)
    paper.box(x + 76, y + 47, 22, 22)
    for seat, hand in enumerate(board.hands):
        if not hand:
            continue
        across, down = _HANDS[seat]
        for row, suit in enumerate(SUITS):
            ranks = "".join(card.label[:-1] for card in holding(hand, suit))
            paper.text(SIGNS[suit], x + across, y + down + _LINE * row, 7.5)
            paper.text(ranks or "—", x + across + 8, y + down + _LINE * row, min(8.5, 76 / len(ranks or "—")))
        paper.text(str(points(hand)), x + _POINTS[seat][0], y + _POINTS[seat][1], 7)


def _table(paper: Paper, table: Makeable, x: float, y: float) -> None:
    """The highest level that each seat can make in each strain."""
    for column, strain in enumerate(STRAINS, 1):
        paper.text(SIGNS.get(strain, "NT"), x + 9.5 * column - 1, y, 6)
    for row, seat in enumerate((NORTH, SOUTH, EAST, WEST), 1):
        paper.text(SEATS[seat], x, y + 7.2 * row, 6.5, bold=True)
        for column, strain in enumerate(STRAINS, 1):
            level = table[strain][seat] - 6
            paper.text(str(level) if level > 0 else "-", x + 9.5 * column, y + 7.2 * row, 6.5)
