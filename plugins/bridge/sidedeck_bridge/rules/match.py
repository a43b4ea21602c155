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
"""

import json
from collections.abc import Callable
from typing import Any, TypeVar

from sidedeck import Chance, IllegalMove, MalformedMove, Option, Result, Rules, Saved
from sidedeck_bridge.rules.board import Board
from sidedeck_bridge.rules.hands import PACK, deal_out
from sidedeck_bridge.rules.in_play import BoardInPlay, Stage
from sidedeck_bridge.rules.moves import after_move, legal_moves
from sidedeck_bridge.rules.records import board_data, board_from, from_version_1, state_data, state_from
from sidedeck_bridge.rules.rubber import Rubber
from sidedeck_bridge.rules.seats import SOUTH, left_of
from sidedeck_bridge.rules.state import MatchState, TableView

T = TypeVar("T")

STYLES = {"bid": "1: Bid and play", "choose": "2: Choose the contract"}


def opening(board: Board) -> str:
    """The move that puts a board on the table, unscored."""
    return "OPEN " + json.dumps(board_data(board))


class Bridge(Rules[MatchState]):
    version = 2
    sampled = True
    offers = (Option("style", "Option", "bid", STYLES),)

    def start(self, chance: Chance) -> MatchState:
        return _dealt(1, self.options["style"], Rubber(), SOUTH, chance)

    def moves(self, state: MatchState) -> list[str]:
        return legal_moves(state.hand)

    def play(self, state: MatchState, move: str, chance: Chance) -> MatchState:
        word, _, rest = move.strip().partition(" ")
        hand = state.hand
        match word.upper():
            case "NEXT":
                return _next(state, rest.strip().lower() or state.style, chance)
            case "OPEN":
                return state._replace(unscored=BoardInPlay(_decoded(board_from, rest), from_file=True))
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
                hand = hand._replace(board=hand.board.before_auction(), from_file=False).seated(
                    (hand.player,)
                )
            case _:
                hand = after_move(hand, move)
        return state._replace(unscored=hand) if state.unscored else _scored(state, hand, chance)

    def result(self, state: MatchState) -> Result:
        ours, theirs = state.rubber.totals
        return Result(score=ours - theirs)

    def summary(self, state: MatchState) -> str:
        rubber = state.rubber
        (ours, theirs), (won, lost) = rubber.totals, rubber.games
        return (
            f"Rubber {rubber.number}, hand {state.number}: games {won}–{lost}, we {ours:,}, they {theirs:,}"
        )

    def turn(self, state: MatchState) -> int:
        return state.hand.chooser

    def view(self, state: MatchState, seat: int) -> TableView:
        return state.view(seat)

    def checkpoint(self, state: MatchState) -> Any:
        """Whenever a hand begins, so that undo cannot go back to a sight of its hidden cards."""
        hand = state.hand
        if not state.unscored:
            begins = not hand.board.calls and not hand.board.contract
        elif hand.stage is Stage.CHOICE:
            begins = hand.from_file
        else:
            begins = hand.progress == hand.given and hand.stage in (Stage.AUCTION, Stage.PLAY)
        return state_data(state) if begins else None

    def restore(self, data: Any) -> MatchState:
        state = state_from(data)
        self.offers[0].check(state.style)
        return state

    @classmethod
    def migrate(cls, saved: Saved) -> Saved:
        return saved._replace(checkpoint=saved.checkpoint and from_version_1(saved.checkpoint))


def _decoded(read: Callable[[Any], T], text: str) -> T:
    try:
        return read(json.loads(text))
    except (ValueError, TypeError, LookupError, AttributeError, ArithmeticError, RecursionError):
        raise MalformedMove("That move takes JSON, as a save writes it.") from None


def _to_replay(hand: BoardInPlay) -> BoardInPlay:
    return hand._replace(taken=(), claim=None, given=0)


def _dealt(number: int, style: str, rubber: Rubber, dealer: int, chance: Chance) -> MatchState:
    board = Board(deal_out(chance.shuffled(PACK)), dealer, rubber.vul, number=str(number))
    taken = () if style == "choose" else (SOUTH,)
    return MatchState(number, style, rubber, BoardInPlay(board, taken, rubber.partscore, "rubber"))


def _next(state: MatchState, style: str, chance: Chance) -> MatchState:
    if style not in STYLES:
        raise MalformedMove("After NEXT comes nothing, BID or CHOOSE.")
    if state.unscored and state.scored.stage is not Stage.OVER and style == state.style:
        return state._replace(unscored=None)
    dealer = left_of(state.scored.board.dealer)
    return _dealt(state.number + 1, style, state.rubber.continued(), dealer, chance)._replace(last=state.last)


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
