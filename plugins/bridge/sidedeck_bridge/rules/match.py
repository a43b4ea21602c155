"""Bridge as the host plays it. Moves are what a player types, in either case:

2N  6S  P  D  R          a call
HJ  H10  JH  H           a card; a suit alone is its lowest
CONTRACT 4SX N TWO       a contract and its declarer, with the person in ONE, TWO or FOUR seats
CLAIM  CLAIM 3           all or some of the tricks left; a robot answers AGREE 3, or DISPUTE and why
NEXT                     the next hand; NEXT BID and NEXT CHOOSE also change the option
REPLAY                   show the finished hand again, unscored; BID then bids it afresh
LAST                     show the last hand that was finished, unscored
OPEN {...}               show any board, unscored
BACK                     leave any of those three for the scored hand
BOARDS {...}             make the match a session of these boards, before any is played
GO 3                     turn to a session's third board; NEXT turns to the next that is unfinished
"""

import json
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from sidedeck import Chance, IllegalMove, MalformedMove, Option, Result, Rules, Saved
from sidedeck_bridge.rules.board import Board
from sidedeck_bridge.rules.chicago import Chicago
from sidedeck_bridge.rules.hands import PACK, deal_out
from sidedeck_bridge.rules.in_play import ALL_SEATS, BoardInPlay, Stage, Task
from sidedeck_bridge.rules.moves import after_move, legal_moves
from sidedeck_bridge.rules.records import (
    UNREADABLE,
    board_data,
    board_from,
    from_version_1,
    session_data,
    session_from,
    state_data,
    state_from,
)
from sidedeck_bridge.rules.rubber import Rubber
from sidedeck_bridge.rules.scoring import counted
from sidedeck_bridge.rules.seats import SEAT_NAMES, SEATS, SOUTH, left_of
from sidedeck_bridge.rules.session import Session, after_robots_call, board_for_task, dealt_boards
from sidedeck_bridge.rules.state import DIRECTOR, MatchState, TableView

T = TypeVar("T")

STYLES = {"bid": "1: Bid and play", "choose": "2: Choose the contract"}  # of a rubber
SESSIONS = {  # the title, task and scoring of each
    "teams": ("Teams", Task.WHOLE, "imps"),
    "pairs": ("Pairs", Task.WHOLE, "matchpoints"),
    "bidding": ("Bidding", Task.BID, "imps"),
    "declaring": ("Declaring", Task.DECLARE, "imps"),
    "defending": ("Defending", Task.DEFEND, "imps"),
}
STYLE = Option("style", "Game", "bid", [*STYLES, "chicago", *SESSIONS])
BOARDS = Option("boards", "Boards", 8, range(1, 25))
SEAT = Option("seat", "Your seat", "S", dict(zip(SEATS, SEAT_NAMES, strict=True)))


def open_move(board: Board, player: int = SOUTH) -> str:
    """The move that puts a board on the table, unscored."""
    return "OPEN " + json.dumps(board_data(board) | {"player": player})


def boards_move(session: Session) -> str:
    """The move that makes a new match into this session."""
    return "BOARDS " + json.dumps(session_data(session))


def new_session(style: str, boards: Sequence[Board], player: int, title: str = "") -> Session:
    usual, task, scoring = SESSIONS[style]
    hands = tuple(board_for_task(board, task, scoring, player) for board in boards)
    return Session(title or usual, hands, ((),) * len(hands))


class Bridge(Rules[MatchState]):
    version = 2
    sampled = True
    offers = (STYLE, BOARDS, SEAT)

    def start(self, chance: Chance) -> MatchState:
        style = self.options[STYLE.name]
        if style not in SESSIONS:
            return _dealt(1, style, Chicago() if style == "chicago" else Rubber(), SOUTH, chance)
        boards = dealt_boards(self.options[BOARDS.name], chance)
        return _in_session(style, new_session(style, boards, SEATS.index(self.options[SEAT.name])))

    def moves(self, state: MatchState) -> list[str]:
        moves = legal_moves(state.hand)
        session_over = state.session and state.session.following is None and not state.unscored
        return [move for move in moves if move != "NEXT"] if session_over else moves

    def play(self, state: MatchState, move: str, chance: Chance) -> MatchState:
        word, _, rest = move.strip().partition(" ")
        hand = state.hand
        match word.upper():
            case "NEXT" if state.session:
                return _next_board(state, state.session)
            case "GO" if state.session:
                return _go(state, state.session, rest.strip())
            case "BOARDS":
                if not state.session or state.number > 1 or state.scored.progress > state.scored.given:
                    raise IllegalMove("Boards can be given only to a session that has not begun.")
                return _in_session(state.style, _decoded(session_from, rest))
            case "NEXT":
                return _next(state, rest.strip().lower() or state.style, chance)
            case "OPEN":
                return state._replace(unscored=_decoded(_opened, rest))
            case "REPLAY":
                if hand.stage is not Stage.OVER and not state.unscored:
                    raise IllegalMove("A hand can be replayed only once it is over.")
                return state._replace(unscored=_to_replay(hand))
            case "LAST":
                if state.last is None:
                    raise IllegalMove("No hand has been finished yet.")
                return state._replace(unscored=state.last)
            case "BACK":
                if not state.unscored:
                    raise IllegalMove("This is the hand that is scored.")
                return state._replace(unscored=None)
            case "BID":
                if hand.stage is not Stage.CHOICE or not state.unscored:
                    raise IllegalMove("Only a replay, or a board from a file, can be bid after it is seen.")
                board = hand.board.before_auction()
                hand = hand._replace(board=board, from_file=False).seated((hand.player,))
            case _:
                hand = after_move(hand, move)
        if state.unscored:
            return state._replace(unscored=hand)
        if state.session:
            return _played_in_session(state, state.session, hand, chance)
        return _scored(state, hand, chance)

    def result(self, state: MatchState) -> Result:
        ours, theirs = state.rubber.totals
        return Result(score=ours - theirs)

    def summary(self, state: MatchState) -> str:
        if session := state.session:
            return f"{session.title}: {len(session.played)} of {counted(len(session.hands), 'board')} played"
        (ours, theirs), (won, lost) = state.rubber.totals, state.rubber.games
        return f"{state.rubber.title}, hand {state.number}: games {won}–{lost}, we {ours:,}, they {theirs:,}"

    def turn(self, state: MatchState) -> int:
        return state.hand.chooser

    def pondering_seat(self, state: MatchState) -> int | None:
        return state.hand.next_chooser

    def view(self, state: MatchState, seat: int) -> TableView | MatchState:
        return state if seat == DIRECTOR else state.view(seat)

    def checkpoint(self, state: MatchState) -> Any:
        """Undo stops at these, so it cannot go back past a sight of hidden cards or of other results."""
        hand = state.hand
        if not (state.unscored or state.session):  # a rubber's hand, as it is dealt
            due = not hand.board.calls and not hand.board.contract
        elif hand.stage is Stage.CHOICE:  # a file's board, as it is opened
            due = hand.from_file
        elif hand.stage is Stage.OVER:  # a session's board, as its traveller is shown
            due = not state.unscored
        else:  # as the person sits down to a session's board or a replay
            due = hand.progress == hand.given and hand.stage is not Stage.CLAIM
        return state_data(state) if due else None

    def restore(self, data: Any) -> MatchState:
        state = state_from(data)
        STYLE.check(state.style)
        return state

    @classmethod
    def migrate(cls, saved: Saved) -> Saved:
        return saved._replace(checkpoint=saved.checkpoint and from_version_1(saved.checkpoint))


def _decoded(read: Callable[[Any], T], text: str) -> T:
    try:
        return read(json.loads(text))
    except UNREADABLE:
        raise MalformedMove("That move takes JSON, as a save writes it.") from None


def _opened(data: Any) -> BoardInPlay:
    return BoardInPlay(board_from(data), player=ALL_SEATS.index(data.get("player", SOUTH)), from_file=True)


def _to_replay(hand: BoardInPlay) -> BoardInPlay:
    board = hand.board._replace(notes=hand.board.notes_so_far)
    return BoardInPlay(board, (), hand.partscore, hand.scoring, hand.player, hand.from_file)


# Rubbers


def _dealt(number: int, style: str, rubber: Rubber, dealer: int, chance: Chance) -> MatchState:
    board = Board(deal_out(chance.shuffled(PACK)), dealer, rubber.vul, number=str(number))
    taken = () if style == "choose" else (SOUTH,)
    scoring = "chicago" if style == "chicago" else "rubber"
    return MatchState(number, style, rubber, BoardInPlay(board, taken, rubber.partscore, scoring))


def _next(state: MatchState, style: str, chance: Chance) -> MatchState:
    if style != state.style and not (style in STYLES and state.style in STYLES):
        raise MalformedMove("After NEXT comes nothing or, in a rubber, BID or CHOOSE.")
    if state.unscored and state.scored.stage is not Stage.OVER and style == state.style:
        return state._replace(unscored=None)
    rubber = state.rubber.continued()
    # In Chicago the deal passes only when a hand is scored.
    dealer = (SOUTH + rubber.deals) % 4 if style == "chicago" else left_of(state.scored.board.dealer)
    return _dealt(state.number + 1, style, rubber, dealer, chance)._replace(last=state.last)


def _scored(state: MatchState, hand: BoardInPlay, chance: Chance) -> MatchState:
    """The match with `hand` as it now stands, scored or redealt if it has ended."""
    board, rubber = hand.board, state.rubber
    if board.finished:
        state = state._replace(last=_to_replay(hand))
    if board.passed_out:
        return _next(state, state.style, chance)
    if board.contract and board.result is not None:
        rubber = rubber.scored(state.number, board.hands, board.contract, board.result)
    return state._replace(scored=hand, rubber=rubber)


# Sessions


def _in_session(style: str, session: Session) -> MatchState:
    return MatchState(1, style, Rubber(), session.hands[session.current], session=session)


def _at_board(state: MatchState, session: Session, index: int) -> MatchState:
    session = session._replace(current=index)
    hand = session.hands[index]
    return state._replace(number=state.number + 1, scored=hand, unscored=None, session=session)


def _next_board(state: MatchState, session: Session) -> MatchState:
    if state.unscored and (state.scored.stage is not Stage.OVER or session.following is None):
        return state._replace(unscored=None)
    if session.following is None:
        raise IllegalMove("No other board is left to play.")
    return _at_board(state, session, session.following)


def _go(state: MatchState, session: Session, place: str) -> MatchState:
    if place not in map(str, range(1, len(session.hands) + 1)):
        raise MalformedMove(f"After GO comes a number from 1 to {len(session.hands)}.")
    return _at_board(state, session, int(place) - 1)


def _played_in_session(state: MatchState, session: Session, hand: BoardInPlay, chance: Chance) -> MatchState:
    if not hand.taken:
        hand = after_robots_call(hand, chance)
    last = _to_replay(hand) if hand.stage is Stage.OVER else state.last
    return state._replace(scored=hand, last=last, session=session.with_hand(hand))
