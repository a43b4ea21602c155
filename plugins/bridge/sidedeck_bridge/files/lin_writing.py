"""Boards as LIN, one to a line, as Bridge Base Online's hand viewer takes them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from sidedeck_bridge.files.lin import ROOMS, SEATS_IN_ORDER
from sidedeck_bridge.rules import (
    ALERT,
    DOUBLE,
    PASS,
    REDOUBLE,
    SEAT_NAMES,
    SUITS,
    Board,
    auction_over,
    contract_of,
    counted,
    format_hand,
    suit_first,
)

_CALLS = {PASS: "p", DOUBLE: "d", REDOUBLE: "r"}
_VULNERABLE = {(False, False): "o", (True, False): "n", (False, True): "e", (True, True): "b"}
_MOST_NAMED = 12  # of the tags that are left out


def write_lin(boards: Sequence[Board]) -> str:
    return "".join("".join(f"{name}|{value}|" for name, value in _pairs(board)) + "\n" for board in boards)


def lin_changes(boards: Sequence[Board]) -> list[str]:
    """What writing these boards takes from them or adds to them, in sentences."""
    names = sorted({name for board in boards for name in _unwritten_tags(board)})
    tags = ", ".join(names[:_MOST_NAMED]) + (" and more" if names[_MOST_NAMED:] else "")
    kinds = {comment.kind for board in boards for comment in board.comments}
    lost = {
        f"the tags {tags}": names,
        "marks such as ! and $1": "$" in kinds,
        "lines that start with %": "%" in kinds,
    }
    changes = []
    if parts := [part for part, present in lost.items() if present]:
        changes.append(f"Left out, since LIN cannot hold them: {'; '.join(parts)}.")
    if made_up := sum(_calls(board) != board.calls for board in boards):
        changes.append(
            f"LIN needs a whole auction for a contract: one is made up on {counted(made_up, 'board')}."
        )
    return changes


def _unwritten_tags(board: Board) -> Iterator[str]:
    for name, value in board.tags:
        if name not in SEAT_NAMES and not (name == "Room" and value in ROOMS.values()):
            yield name
    yield from (table.name for table in board.tables)


def _calls(board: Board) -> tuple[str, ...]:
    """LIN knows a contract only by its auction, so a board with none that leads to it gets the shortest."""
    contract, calls = board.contract, board.calls
    if contract and contract != contract_of(board.dealer, calls):
        waiting = (PASS,) * ((contract.declarer - board.dealer) % 4)
        calls = (*waiting, f"{contract.level}{contract.strain}", *(DOUBLE, REDOUBLE)[: contract.doubled])
    while contract and not auction_over(calls):
        calls += (PASS,)
    return calls


def _text(text: str) -> str:
    """As a value, which can hold no bar or line end."""
    return " ".join(text.replace("|", "/").splitlines()).strip()


def _pairs(board: Board) -> Iterator[tuple[str, str]]:
    tags, calls = dict(board.tags), _calls(board)
    notes = dict(board.notes) if calls[: len(board.calls)] == board.calls else {}
    remarks: dict[tuple[str, int], list[tuple[str, str]]] = defaultdict(list)
    for place, note in board.card_notes:
        remarks["Play", place].append(("nt", _text(note)))
    for text, after, place, _ in board.commentary:
        remarks[(after, place) if after in ("Auction", "Play") else ("", -1)].append(("nt", _text(text)))
    for letter, room in ROOMS.items():
        if tags.get("Room") == room:
            yield "qx", letter + _text(board.number)
    yield "pn", ",".join(_text(tags.get(SEAT_NAMES[seat], "")).replace(",", " ") for seat in SEATS_IN_ORDER)
    yield "st", ""
    yield "md", str(SEATS_IN_ORDER.index(board.dealer) + 1) + ",".join(_hands(board))
    yield "rh", ""
    if board.number:
        yield "ah", f"Board {_text(board.number)}"
    yield "sv", _VULNERABLE[board.vul]
    yield from remarks.pop(("", -1), []) + remarks.pop(("Auction", -1), [])
    for place, call in enumerate(calls):
        yield "mb", _CALLS.get(call, call[:2]) + ("!" if notes.get(place) == ALERT else "")
        if notes.get(place, ALERT) != ALERT:
            yield "an", _text(notes[place])
        yield from remarks.pop(("Auction", place), [])
    yield from remarks.pop(("Auction", len(calls)), []) + remarks.pop(("Play", -1), [])
    for place, card in enumerate(board.cards):
        if place % 4 == 0:
            yield "pg", ""
        yield "pc", suit_first(card)
        yield from remarks.pop(("Play", place), [])
    if board.result is not None:
        yield "mc", str(board.result)
    for closing in remarks.values():
        yield from closing
    yield "pg", ""


def _hands(board: Board) -> Iterator[str]:
    for seat in SEATS_IN_ORDER:
        holdings = zip(SUITS, format_hand(board.hands[seat]).split("."), strict=True)
        yield "".join(map("".join, holdings)) if board.hands[seat] else ""
