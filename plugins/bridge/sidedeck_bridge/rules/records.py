"""Boards and score sheets as JSON data, for saves. What is read back is checked like any other input."""

from typing import Any

from sidedeck import Problem
from sidedeck_bridge.rules.board import Board, Comment, Notes, TagTable
from sidedeck_bridge.rules.hands import CARDS, format_hand
from sidedeck_bridge.rules.parsing import parse_call, parse_contract, parse_hand
from sidedeck_bridge.rules.rubber import Entry, Rubber
from sidedeck_bridge.rules.seats import SEATS, VULNERABILITIES, vulnerability_name


def board_data(board: Board) -> dict[str, Any]:
    data = {
        "hands": " ".join(map(format_hand, board.hands)),
        "dealer": SEATS[board.dealer],
        "vul": vulnerability_name(board.vul),
        "calls": " ".join(board.calls),
        "contract": board.contract and f"{board.contract.name} {SEATS[board.contract.declarer]}",
        "cards": " ".join(board.cards),
        "result": board.result,
        "number": board.number,
        "tags": dict(board.tags),
        "notes": {str(place): note for place, note in board.notes},
        "card_notes": {str(place): note for place, note in board.card_notes},
        "comments": board.comments,
        "tables": board.tables,
    }
    return {name: value for name, value in data.items() if value or value == 0}


def board_from(data: Any) -> Board:
    hands = tuple(map(parse_hand, data["hands"].split()))
    if len(hands) != 4 or len(set().union(*hands)) != 52:
        raise Problem("A deal is four hands with no card in common.")
    board = Board(hands, list(SEATS).index(data["dealer"]), VULNERABILITIES[data["vul"]])
    for call in data.get("calls", "").split():
        board = board.call(parse_call(call))
    if "contract" in data:
        name, declarer = data["contract"].split()
        board = board._replace(contract=parse_contract(name, list(SEATS).index(declarer)))
    for card in data.get("cards", "").split():
        board = board.play(CARDS[card])
    return board._replace(
        result=range(14).index(data["result"]) if "result" in data and board.contract else board.result,
        number=str(data.get("number", "")),
        tags=tuple((name, str(value)) for name, value in data.get("tags", {}).items()),
        notes=_notes(data.get("notes", {}), len(board.calls)),
        card_notes=_notes(data.get("card_notes", {}), len(board.cards)),
        comments=tuple(
            Comment(str(text), str(after), int(place), str(kind))
            for text, after, place, kind in data.get("comments", ())
        ),
        tables=tuple(TagTable(*map(str, table)) for table in data.get("tables", ())),
    )


def _notes(data: Any, count: int) -> Notes:
    return tuple((range(count)[int(place)], str(note)) for place, note in data.items())


def rubber_from(data: Any) -> Rubber:
    """A `Rubber` is JSON data as it stands."""
    number, entries, (won, lost), (ours, theirs) = data
    entries = tuple(
        Entry(int(hand), (0, 1).index(side), int(points), str(reason), game and (0, 1, 2).index(game))
        for hand, side, points, reason, game in entries
    )
    return Rubber(int(number), entries, ((0, 1).index(won), (0, 1).index(lost)), (int(ours), int(theirs)))
