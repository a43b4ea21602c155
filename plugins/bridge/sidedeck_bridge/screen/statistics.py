"""Counting hands and rubbers won and lost."""

from collections.abc import Callable

from sidedeck import Notes
from sidedeck_bridge.rules import side
from sidedeck_bridge.rules.state import TableView


def note_help(view: TableView, notes: Notes) -> None:
    """The host forgets a hint or an undo at each hand that is counted, but the rubber is assisted too."""
    if not view.unscored:
        notes["helped"] = view.rubber.number


def count(
    view: TableView, notes: Notes, record: Callable[[str, str], None], assist: Callable[[], None]
) -> None:
    """Call it as a hand ends."""
    board, ours = view.board, side(view.player)
    if view.unscored or not board or not board.contract or board.result is None:
        return
    category = "Hands declared" if side(board.contract.declarer) == ours else "Hands defended"
    record("won" if board.score_for(ours) > 0 else "lost", category)
    if view.rubber.finished:
        if notes.get("helped") == view.rubber.number:
            assist()
        lead = view.rubber.lead(ours)
        record("won" if lead > 0 else "lost" if lead else "drawn", f"{view.rubber.kind}s")
