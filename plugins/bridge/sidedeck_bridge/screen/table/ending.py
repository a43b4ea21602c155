"""The end of a hand: its result in words, and the score sheet."""

from sidedeck import Colour, Table
from sidedeck_bridge.rules import Board, counted, side
from sidedeck_bridge.rules.rubber import Rubber
from sidedeck_bridge.rules.state import TableView
from sidedeck_bridge.screen.table.places import Places
from sidedeck_bridge.screen.table.score_sheet import WE, draw_sheet


def draw(table: Table, places: Places, view: TableView, board: Board) -> float:
    """The end of a scored hand. Returns the foot of the sheet."""
    top, height = _sheet(places)
    ink = Colour.GOOD if board.score_for(WE) > 0 else Colour.BAD
    table.text(board.headline, places.x, top - 66, 27, ink, bold=True, fit=places.width - 40)
    table.text(_consequence(view, board), places.x, top - 30, 18, fit=places.width - 40)
    draw_sheet(table, view.rubber, view.number, places.x, top, height)
    return top + height


def draw_remark(table: Table, places: Places, text: str) -> None:
    """Under the headline, clear of the sheet."""
    width = places.width - 40
    table.bubble(text, places.x, _sheet(places)[0] - 45, anchor="n", wrap=width - 28, size=16, width=width)


def summary(view: TableView, board: Board) -> str:
    return f"{board.headline}. {_consequence(view, board)}"


def _sheet(places: Places) -> tuple[float, float]:
    """Its top and its height."""
    height = min(440, places.height - 176)
    return (places.height - height) / 2 + 10, height


def _consequence(view: TableView, board: Board) -> str:
    if board.contract is None or board.result is None:
        return "Nobody bid."
    rubber, declarers = view.rubber, side(board.contract.declarer)
    who = "We" if declarers == side(view.player) else "They"
    taken = f"{who} took {counted(board.result, 'trick')}."
    if view.deal.partscore is None:
        whom = "us" if board.score_for(side(view.player)) > 0 else "them"
        return f"{taken} At duplicate that is {abs(board.score):,} to {whom}."
    if view.unscored:
        return taken
    if rubber.finished:
        return f"{taken} {_rubber_result(rubber)}"
    if board.result >= board.contract.target and not rubber.partscore[declarers]:
        return f"{taken} That is game."
    return taken


def _rubber_result(rubber: Rubber) -> str:
    lead = rubber.lead(WE)
    if not lead:
        return f"The {rubber.noun} is tied."
    return f"{'We' if lead > 0 else 'They'} win the {rubber.noun} by {abs(lead):,}."
