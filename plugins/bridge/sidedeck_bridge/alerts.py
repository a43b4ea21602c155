"""Which calls of a board are alerted. A board holds an alert as a note on the call, as PBN and LIN do."""

from sidedeck_bridge.bidding import Conditions, artificial_calls, explain
from sidedeck_bridge.rules import ALERT, Board, Notes

ALERT_MARK = "!"


def with_alerts(board: Board, agreed: Conditions | None) -> Board:
    """With its meaning noted on each artificial call. A file's auction, where nothing is agreed, is kept."""
    if not agreed or not board.calls:
        return board
    calls, places = board.calls, sorted(artificial_calls(board.calls, agreed))
    notes = ((place, explain(calls[:place], calls[place], agreed)) for place in places)
    return board._replace(notes=tuple(notes))


def with_meanings(board: Board, agreed: Conditions | None) -> Board:
    """With its meaning noted on every call. The note on an artificial call begins with the word Alert."""
    if not agreed:
        return board
    notes = [explain(board.calls[:place], call, agreed) for place, call in enumerate(board.calls)]
    for place in artificial_calls(board.calls, agreed):
        notes[place] = f"{ALERT}. {notes[place]}"
    return board._replace(notes=tuple(enumerate(notes)))


def alerts_among(notes: Notes, calls: int) -> dict[int, str]:
    """By place, in an auction of that many calls. If most calls have a note, only those that say so alert."""
    if 2 * len(notes) <= calls:
        return dict(notes)
    return {place: note for place, note in notes if note.lower().startswith(ALERT.lower())}
