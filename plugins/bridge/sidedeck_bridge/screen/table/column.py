"""The column of facts that is always in sight."""

from sidedeck import Colour, Table
from sidedeck_bridge.rules import SEAT_NAMES, SEATS, Trick, side, tricks_won, vulnerability_label
from sidedeck_bridge.rules.in_play import Stage, Task
from sidedeck_bridge.rules.state import TableView
from sidedeck_bridge.screen.table.places import COLUMN, Places


def draw_heading(table: Table, places: Places, view: TableView, about: str) -> None:
    deal, left = view.deal, places.left
    table.panel(places.column + 2, table.height / 2, COLUMN + 32, table.height + 2, radius=0)
    table.line([(places.width, 0), (table.width, 0)])
    table.text(view.name, left, 22, 20, bold=True, anchor="w", fit=COLUMN - 100)
    about = "Not scored" if view.unscored else about
    table.text(about, places.right, 23, 15, Colour.ACCENT if view.unscored else Colour.MUTED, anchor="e")
    table.text(f"Dealer {SEAT_NAMES[deal.dealer]}", left, 48, 16, Colour.MUTED, anchor="w")
    ink = Colour.BAD if any(deal.vul) else Colour.MUTED
    table.text(vulnerability_label(deal.vul), left, 69, 16, ink, anchor="w", fit=COLUMN)


def draw_score(table: Table, places: Places, view: TableView) -> None:
    rubber = view.rubber
    partscore = (view.deal.partscore or (0, 0)) if view.unscored else rubber.partscore
    rule(table, places, 87)
    _draw_sides(table, places, 103)
    _row(table, places, 124, "Part score", [str(points or "–") for points in partscore])
    _row(table, places, 146, "Total", [f"{points:,}" for points in rubber.totals])
    rule(table, places, 164)


def draw_standing(table: Table, places: Places, view: TableView, title: str, standing: str) -> None:
    """A session's, in place of a rubber's score."""
    rule(table, places, 87)
    table.text(title, places.left, 103, 16, anchor="w", fit=COLUMN)
    table.text("So far", places.left, 126, 16, Colour.MUTED, anchor="w")
    table.text(standing, places.right, 126, 17, bold=True, anchor="e")
    rule(table, places, 144)
    if view.deal.contract and view.task is not Task.BID and view.stage is not Stage.CHOICE:
        _draw_sides(table, places, 161)


def _draw_sides(table: Table, places: Places, y: float) -> None:
    _row(table, places, y, "", ("They", "We") if side(places.player) else ("We", "They"), 15, Colour.MUTED)


def draw_contract(table: Table, places: Places, view: TableView) -> None:
    deal, board = view.deal, view.board
    if not deal.contract:
        return
    table.text(deal.contract.label, places.left, 185, 19, Colour.ACCENT, bold=True, anchor="w", fit=COLUMN)
    if view.task is Task.BID:
        return
    won, lost = tricks_won(deal.contract, deal.cards)
    if board and board.result is not None:
        won, lost = board.result, 13 - board.result
    needs = (deal.contract.target, 14 - deal.contract.target)
    by_side = slice(None, None, -1 if side(deal.contract.declarer) else 1)
    _row(table, places, 213, "Tricks won", [str(won), str(lost)][by_side], 20)
    _row(table, places, 236, "Needed", [str(tricks) for tricks in needs][by_side], 15, Colour.MUTED)
    rule(table, places, 253)


def draw_previous(table: Table, places: Places, trick: Trick | None, top: float) -> None:
    rule(table, places, top)
    table.text("Previous trick", places.left, top + 16, 15, Colour.MUTED, anchor="w")
    step = COLUMN / 4
    for index in range(4):
        x, y = places.left + step * (index + 0.5), top + 66
        if trick:
            seat, card = trick.plays[index]
            won = seat == trick.winner
            table.card(card, x, y, 48, glow=won)
            ink = Colour.ACCENT if won else Colour.MUTED
            table.text(SEATS[seat] + " won" * won, x, y + 46, 15, ink, bold=won)
        else:
            table.panel(x, y, 48, 67, "", outline=Colour.CONTROL, radius=4)


def rule(table: Table, places: Places, y: float) -> None:
    table.line([(places.left, y), (places.right, y)], Colour.CONTROL)


def _row(
    table: Table,
    places: Places,
    y: float,
    label: str,
    by_side: tuple[str, str] | list[str],
    size: float = 16,
    ink: str = Colour.TEXT,
) -> None:
    table.text(label, places.left, y, min(size, 16), Colour.MUTED, anchor="w")
    ours = side(places.player)
    for x, pair in ((places.right - 68, ours), (places.right, 1 - ours)):
        table.text(by_side[pair], x, y, size, ink, bold=ink == Colour.TEXT, anchor="e", fit=62)
