"""Boards and matches as JSON data, for saves. What is read back is checked like any other input.

`range(14).index(value)` and the like give back a whole number that is in range, and raise for anything else.
"""

from typing import Any

from sidedeck import Problem
from sidedeck_bridge.rules.auction import auction_over, check_call, contract_of
from sidedeck_bridge.rules.board import Board, Comment, Notes, TagTable
from sidedeck_bridge.rules.chicago import Chicago
from sidedeck_bridge.rules.hands import CARDS, SUITS, format_hand, is_whole_deal
from sidedeck_bridge.rules.in_play import ALL_SEATS, BoardInPlay, Task
from sidedeck_bridge.rules.parsing import parse_call, parse_contract, parse_holding
from sidedeck_bridge.rules.play_checker import PlayChecker
from sidedeck_bridge.rules.rubber import Entry, Rubber
from sidedeck_bridge.rules.seats import SEATS, SOUTH, VULNERABILITIES, vulnerability_name
from sidedeck_bridge.rules.session import Session
from sidedeck_bridge.rules.state import MatchState

# What reading mangled data can raise, besides `Problem`.
UNREADABLE = (ValueError, TypeError, LookupError, AttributeError, ArithmeticError, RecursionError)


def board_data(board: Board) -> dict[str, Any]:
    data = {
        "hands": " ".join(map(format_hand, board.hands)),
        "dealer": SEATS[board.dealer],
        "vul": vulnerability_name(board.vul),
        "number": board.number,
        "tags": dict(board.tags),
        "notes": {str(place): note for place, note in board.notes},
        "card_notes": {str(place): note for place, note in board.card_notes},
        "comments": board.comments,
        "tables": board.tables,
    }
    return {name: value for name, value in data.items() if value} | play_data(board)


def play_data(board: Board) -> dict[str, Any]:
    """Only what was done with the deal."""
    data = {
        "calls": " ".join(board.calls),
        "contract": board.contract and f"{board.contract.name} {SEATS[board.contract.declarer]}",
        "cards": " ".join(board.cards),
        "result": board.result,
    }
    return {name: value for name, value in data.items() if value or value == 0}


def board_from(data: Any) -> Board:
    hands = tuple(sum(map(parse_holding, SUITS, hand.split(".")), ()) for hand in data["hands"].split())
    if not is_whole_deal(hands):
        raise Problem("A deal is four hands of 13 cards, with no card in common.")
    dealt = Board(hands, list(SEATS).index(data["dealer"]), VULNERABILITIES[data["vul"]])
    return with_play(dealt, data)._replace(
        number=str(data.get("number", "")),
        tags=tuple((name, str(value)) for name, value in data.get("tags", {}).items()),
        notes=_notes(data.get("notes", {})),
        card_notes=_notes(data.get("card_notes", {})),
        comments=tuple(
            Comment(str(text), str(after), int(place), str(kind))
            for text, after, place, kind in data.get("comments", ())
        ),
        tables=tuple(TagTable(*map(str, table)) for table in data.get("tables", ())),
    )


def with_play(deal: Board, data: Any) -> Board:
    """That deal, with the auction, cards and result of `play_data`."""
    calls: list[str] = []
    for call in map(parse_call, data.get("calls", "").split()):
        check_call(calls, call)
        calls.append(call)
    contract = contract_of(deal.dealer, calls) if auction_over(calls) else None
    if "contract" in data:
        name, declarer = data["contract"].split()
        contract = parse_contract(name, list(SEATS).index(declarer))
    cards, result = [CARDS[card] for card in data.get("cards", "").split()], None
    if contract:
        play = PlayChecker(deal.hands, contract)
        for start in range(0, len(cards), 4):
            play.add(cards[start : start + 4])
        result = range(14).index(data["result"]) if "result" in data else play.counted
    elif cards:
        raise Problem("No card can be played before there is a contract.")
    return Board(deal.hands, deal.dealer, deal.vul, tuple(calls), contract, tuple(cards), result, deal.number)


def _notes(data: Any) -> Notes:
    return tuple((int(place), str(note)) for place, note in data.items())


def _rubber_from(data: Any, kind: type[Rubber] = Rubber) -> Rubber:
    """A `Rubber` is JSON data as it stands."""
    number, entries, (won, lost), (ours, theirs), deals = data
    entries = tuple(
        Entry(int(hand), (0, 1).index(side), int(points), str(reason), game and range(4).index(game))
        for hand, side, points, reason, game in entries
    )
    games = range(5).index(won), range(5).index(lost)
    return kind(int(number), entries, games, (int(ours), int(theirs)), int(deals))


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
        task=Task(hand.task),
        script=tuple(map(_card_or_call, hand.script)),
        differences=tuple((int(place), _card_or_call(move)) for place, move in hand.differences),
    )


def _card_or_call(move: str) -> str:
    return CARDS.get(move) or parse_call(move)


def session_data(session: Session) -> dict[str, Any]:
    return {
        "title": session.title,
        "hands": list(map(_in_play_data, session.hands)),
        "records": [list(map(board_data, records)) for records in session.records],
        "current": session.current,
    }


def session_from(data: Any) -> Session:
    pairs = list(zip(data["hands"], data["records"], strict=True))
    hands = tuple(_in_play_from(hand) for hand, _ in pairs)
    records = tuple(tuple(map(board_from, records)) for _, records in pairs)
    return Session(str(data["title"]), hands, records, range(len(hands)).index(data["current"]))


def state_data(state: MatchState) -> dict[str, Any]:
    hands = {"scored": state.scored, "unscored": state.unscored, "last": state.last}
    data = {"number": state.number, "style": state.style, "rubber": state.rubber}
    data |= {name: _in_play_data(hand) for name, hand in hands.items() if hand}
    return data | ({"session": session_data(state.session)} if state.session else {})


def state_from(data: Any) -> MatchState:
    return MatchState(
        int(data["number"]),
        data["style"],
        _rubber_from(data["rubber"], Chicago if data["style"] == "chicago" else Rubber),
        _in_play_from(data["scored"]),
        _in_play_from(data["unscored"]) if "unscored" in data else None,
        _in_play_from(data["last"]) if "last" in data else None,
        session_from(data["session"]) if "session" in data else None,
    )


def from_version_1(checkpoint: Any) -> dict[str, Any]:
    """The first version's checkpoint was a list, always taken as a rubber's hand was dealt."""
    number, style, rubber, board, *finished = checkpoint
    rubber = [*rubber, len({hand for hand, *_ in rubber[1]})]  # it did not count its deals
    partscore, taken = _rubber_from(rubber).partscore, [SOUTH] if style == "bid" else []
    scored = {"board": board, "taken": taken, "partscore": partscore, "scoring": "rubber"}
    data = {"number": number, "style": style, "rubber": rubber, "scored": scored}
    for record, before in finished:
        data["last"] = {"board": record, "partscore": before, "scoring": "rubber"}
    return data
