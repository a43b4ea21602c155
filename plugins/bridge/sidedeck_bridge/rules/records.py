"""Boards and matches as JSON data, for saves. What is read back is checked like any other input."""

from typing import Any

from sidedeck import Problem
from sidedeck_bridge.rules.board import Board, Comment, Notes, TagTable
from sidedeck_bridge.rules.hands import CARDS, format_hand
from sidedeck_bridge.rules.in_play import ALL_SEATS, BoardInPlay
from sidedeck_bridge.rules.parsing import parse_call, parse_contract, parse_hand
from sidedeck_bridge.rules.rubber import Entry, Rubber
from sidedeck_bridge.rules.seats import SEATS, SOUTH, VULNERABILITIES, vulnerability_name
from sidedeck_bridge.rules.state import MatchState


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


def _rubber_from(data: Any) -> Rubber:
    """A `Rubber` is JSON data as it stands."""
    number, entries, (won, lost), (ours, theirs) = data
    entries = tuple(
        Entry(int(hand), (0, 1).index(side), int(points), str(reason), game and (0, 1, 2).index(game))
        for hand, side, points, reason, game in entries
    )
    return Rubber(int(number), entries, ((0, 1).index(won), (0, 1).index(lost)), (int(ours), int(theirs)))


def _in_play_data(hand: BoardInPlay) -> dict[str, Any]:
    usual = BoardInPlay._field_defaults
    data = {name: value for name, value in hand._asdict().items() if value != usual.get(name)}
    return data | {"board": board_data(hand.board)}


def _in_play_from(data: Any) -> BoardInPlay:
    hand = BoardInPlay(**data)
    return BoardInPlay(
        board=board_from(hand.board),
        taken=tuple(map(ALL_SEATS.index, hand.taken)),
        partscore=hand.partscore and (int(hand.partscore[0]), int(hand.partscore[1])),
        scoring=str(hand.scoring),
        player=ALL_SEATS.index(hand.player),
        from_file=bool(hand.from_file),
        given=int(hand.given),
        claim=hand.claim and range(14).index(hand.claim),
    )


def state_data(state: MatchState) -> dict[str, Any]:
    hands = {"scored": state.scored, "unscored": state.unscored, "last": state.last}
    data = {"number": state.number, "style": state.style, "rubber": state.rubber}
    return data | {name: _in_play_data(hand) for name, hand in hands.items() if hand}


def state_from(data: Any) -> MatchState:
    return MatchState(
        int(data["number"]),
        data["style"],
        _rubber_from(data["rubber"]),
        _in_play_from(data["scored"]),
        _in_play_from(data["unscored"]) if "unscored" in data else None,
        _in_play_from(data["last"]) if "last" in data else None,
    )


def from_version_1(checkpoint: Any) -> dict[str, Any]:
    """The first version's checkpoint was a list, always taken as a rubber's hand was dealt."""
    number, style, rubber, board, *finished = checkpoint
    partscore, taken = _rubber_from(rubber).partscore, [SOUTH] if style == "bid" else []
    scored = {"board": board, "taken": taken, "partscore": partscore, "scoring": "rubber"}
    data = {"number": number, "style": style, "rubber": rubber, "scored": scored}
    for record, before in finished:
        data["last"] = {"board": record, "partscore": before, "scoring": "rubber"}
    return data
