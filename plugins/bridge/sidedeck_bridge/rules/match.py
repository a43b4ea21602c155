"""Rubber after rubber, as the host plays it. Moves are what a player types, in either case:

2N  6S  P  D  R          a call
HJ  H10  JH  H           a card; a suit alone is its lowest
CONTRACT 4SX N TWO       a contract and its declarer, with the player in ONE, TWO or FOUR seats
CLAIM  CLAIM 3           all or some of the tricks left; a robot answers AGREE 3, or DISPUTE and why
NEXT                     the next hand; NEXT BID and NEXT CHOOSE also change the option
REPLAY                   show the finished hand again, unscored; BID then bids it afresh
LAST                     show the last hand that was finished, unscored
OPEN {...}               show a board from a file, unscored
BACK                     leave any of those three for the rubber
"""

import json
from typing import Any

from sidedeck import Chance, IllegalMove, MalformedMove, Option, Result, Rules
from sidedeck_bridge.rules.auction import BIDS, legal_calls
from sidedeck_bridge.rules.board import Board
from sidedeck_bridge.rules.hands import PACK, deal_out, suit_first
from sidedeck_bridge.rules.parsing import parse_call, parse_contract, typed_card
from sidedeck_bridge.rules.records import board_data, board_from, rubber_from
from sidedeck_bridge.rules.rubber import Rubber
from sidedeck_bridge.rules.scoring import counted
from sidedeck_bridge.rules.seats import SEATS, left_of
from sidedeck_bridge.rules.sitting import (
    FOUR_HANDS,
    ONE_HAND,
    PLAYER,
    TWO_HANDS,
    Outlook,
    Sitting,
    Stage,
    Tabled,
)
from sidedeck_bridge.rules.tricks import legal_cards

STYLES = {"bid": "1: Bid and play", "choose": "2: Choose the contract"}
_TAKEN = {"ONE": ONE_HAND, "TWO": TWO_HANDS, "FOUR": FOUR_HANDS}


def opening(board: Board) -> str:
    """The move that puts a board from a file on the table."""
    return "OPEN " + json.dumps(board_data(board))


class Bridge(Rules[Sitting]):
    endless = sampled = True
    offers = (Option("style", "Option", "bid", STYLES),)

    def start(self, chance: Chance) -> Sitting:
        return _dealt(1, self.options["style"], Rubber(), PLAYER, chance)

    def moves(self, state: Sitting) -> list[str]:
        board = state.hand.board
        match state.hand.stage:
            case Stage.CHOICE:
                return [
                    f"CONTRACT {bid} {seat} {taken}" for bid in BIDS for seat in SEATS for taken in _TAKEN
                ]
            case Stage.AUCTION:
                return list(legal_calls(board.calls))
            case Stage.PLAY:
                return [
                    suit_first(card) for card in legal_cards(board.remaining(board.turn), board.trick.cards)
                ]
            case Stage.CLAIM:
                return ["AGREE", "DISPUTE"]
            case Stage.OVER:
                return ["NEXT", "REPLAY"]

    def play(self, state: Sitting, move: str, chance: Chance) -> Sitting:
        word, _, rest = move.strip().partition(" ")
        hand = state.hand
        match word.upper():
            case "NEXT":
                return _next(state, rest.strip().lower() or state.style, chance)
            case "OPEN":
                return state._replace(practice=Tabled(_opened(rest), foreign=True))
            case "REPLAY":
                if hand.stage is not Stage.OVER and not state.practice:
                    raise IllegalMove("A hand can be replayed only once it is over.")
                return state._replace(practice=hand._replace(taken=(), claim=None))
            case "LAST":
                if state.last is None:
                    raise IllegalMove("No hand has been finished yet.")
                return state._replace(practice=state.last)
            case "BACK":
                if not state.practice:
                    raise IllegalMove("This is the rubber's own hand.")
                return state._replace(practice=None)
            case "BID":
                if hand.stage is not Stage.CHOICE or not state.practice:
                    raise IllegalMove("Only a replay, or a board from a file, can be bid after it is seen.")
                hand = Tabled(hand.board.before_auction(), ONE_HAND, hand.partscore)
            case "CONTRACT":
                hand = _chosen(hand, rest.upper().split())
            case "CLAIM":
                hand = _claimed(hand, rest.strip())
            case "AGREE":
                hand = _agreed(hand, rest.strip())
            case "DISPUTE":
                hand = _disputed(hand)
            case _:
                hand = hand._replace(board=_moved(hand, move))
        return state._replace(practice=hand) if state.practice else _scored(state, hand, chance)

    def result(self, state: Sitting) -> Result:
        ours, theirs = state.rubber.totals
        return Result(score=ours - theirs)

    def turn(self, state: Sitting) -> int:
        return state.hand.chooser

    def view(self, state: Sitting, seat: int) -> Outlook:
        return state.outlook(seat)

    def checkpoint(self, state: Sitting) -> Any:
        board = state.scored.board
        if state.practice or board.calls or board.contract:
            return None
        last = [(board_data(state.last.board), state.last.partscore)] if state.last else []
        return [state.number, state.style, state.rubber, board_data(board), *last]

    def restore(self, data: Any) -> Sitting:
        number, style, rubber, board, *finished = data
        last = None
        for record, (ours, theirs) in finished:
            last = Tabled(board_from(record), partscore=(int(ours), int(theirs)))
        self.offers[0].check(style)
        return _seated(int(number), style, rubber_from(rubber), board_from(board))._replace(last=last)


def _seated(number: int, style: str, rubber: Rubber, board: Board) -> Sitting:
    return Sitting(number, style, rubber, Tabled(board, ONE_HAND if style == "bid" else (), rubber.partscore))


def _dealt(number: int, style: str, rubber: Rubber, dealer: int, chance: Chance) -> Sitting:
    board = Board(deal_out(chance.shuffled(PACK)), dealer, rubber.vul, number=str(number))
    return _seated(number, style, rubber, board)


def _next(state: Sitting, style: str, chance: Chance) -> Sitting:
    if style not in STYLES:
        raise MalformedMove("After NEXT comes nothing, BID or CHOOSE.")
    if state.practice and state.scored.stage is not Stage.OVER and style == state.style:
        return state._replace(practice=None)
    dealer = left_of(state.scored.board.dealer)
    return _dealt(state.number + 1, style, state.rubber.continued(), dealer, chance)._replace(last=state.last)


def _scored(state: Sitting, hand: Tabled, chance: Chance) -> Sitting:
    """The sitting with `hand` as it now stands, scored or redealt if it has ended."""
    board, rubber = hand.board, state.rubber
    if board.finished:
        state = state._replace(last=hand._replace(taken=()))
    if board.passed_out:
        return _next(state, state.style, chance)
    if board.contract and board.result is not None:
        rubber = rubber.scored(state.number, board.hands, board.contract, board.result)
    return state._replace(scored=hand, rubber=rubber)


def _opened(text: str) -> Board:
    try:
        return board_from(json.loads(text))
    except (ValueError, TypeError, LookupError, AttributeError, ArithmeticError, RecursionError):
        raise MalformedMove("After OPEN comes a board, as a save writes it.") from None


def _chosen(hand: Tabled, words: list[str]) -> Tabled:
    if len(words) != 3 or words[1] not in tuple(SEATS) or words[2] not in _TAKEN:
        raise MalformedMove("Name the contract, its declarer and your hands, as in CONTRACT 4S N TWO.")
    contract = parse_contract(words[0], SEATS.index(words[1]))
    if hand.stage is not Stage.CHOICE:
        raise IllegalMove("A contract can be chosen only while all four hands are shown.")
    board = hand.board.before_play() if contract == hand.board.contract else hand.board.before_auction()
    return hand._replace(board=board._replace(contract=contract), taken=_TAKEN[words[2]])


def _of_those_left(board: Board, tricks: str) -> int:
    if tricks and tricks not in map(str, range(14)):
        raise MalformedMove("A claim is for all the tricks left, or for some of them, as in CLAIM 3.")
    left = board.tricks_left
    if int(tricks or left) > left:
        raise IllegalMove(f"That is more than the {counted(left, 'trick')} left.")
    return int(tricks or left)


def _claimed(hand: Tabled, tricks: str) -> Tabled:
    claim = _of_those_left(hand.board, tricks)
    if hand.stage is not Stage.PLAY or hand.chooser != PLAYER:
        raise IllegalMove("Tricks can be claimed only when it is your turn to play.")
    return hand._replace(claim=claim)


def _disputed(hand: Tabled) -> Tabled:
    if hand.claim is None:
        raise IllegalMove("There is no claim to answer.")
    return hand._replace(claim=None)


def _agreed(hand: Tabled, tricks: str) -> Tabled:
    """`tricks` may be more than were claimed, where the others could not be lost."""
    answered, board = _disputed(hand), hand.board
    given = _of_those_left(board, tricks or str(hand.claim))
    return answered._replace(board=board.settled(given))


def _moved(hand: Tabled, move: str) -> Board:
    match hand.stage:
        case Stage.CHOICE:
            raise IllegalMove("Choose the contract first.")
        case Stage.AUCTION:
            return hand.board.call(parse_call(move))
        case Stage.PLAY:
            return hand.board.play(typed_card(move, hand.board.remaining(hand.board.turn), hand.board.turn))
        case Stage.CLAIM:
            raise IllegalMove("The claim must be answered first.")
        case Stage.OVER:
            raise IllegalMove("The hand is over.")
