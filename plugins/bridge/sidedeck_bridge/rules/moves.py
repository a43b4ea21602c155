"""The moves within one board: calls, cards, claims, and naming a contract."""

from sidedeck import IllegalMove, MalformedMove, Problem
from sidedeck_bridge.rules.auction import BIDS, legal_calls
from sidedeck_bridge.rules.board import Board
from sidedeck_bridge.rules.hands import suit_first
from sidedeck_bridge.rules.in_play import ALL_SEATS, PERSON, BoardInPlay, Stage, our_seats
from sidedeck_bridge.rules.parsing import parse_call, parse_contract, parse_seat, typed_card
from sidedeck_bridge.rules.scoring import counted
from sidedeck_bridge.rules.seats import SEATS
from sidedeck_bridge.rules.tricks import legal_cards

_HOW_MANY = ("ONE", "TWO", "FOUR")


def legal_moves(hand: BoardInPlay) -> list[str]:
    board = hand.board
    match hand.stage:
        case Stage.CHOICE:
            return [f"CONTRACT {bid} {seat} {taken}" for bid in BIDS for seat in SEATS for taken in _HOW_MANY]
        case Stage.AUCTION:
            return list(legal_calls(board.calls))
        case Stage.PLAY:
            return list(map(suit_first, legal_cards(board.remaining(board.turn), board.trick.cards)))
        case Stage.CLAIM:
            return ["AGREE", "DISPUTE"]
        case Stage.OVER:
            return ["NEXT", "REPLAY"]


def after_move(hand: BoardInPlay, move: str) -> BoardInPlay:
    word, _, rest = move.strip().partition(" ")
    match word.upper():
        case "CONTRACT":
            return _chosen(hand, rest.upper().split())
        case "CLAIM":
            return _claimed(hand, rest.strip())
        case "AGREE":
            return _agreed(hand, rest.strip())
        case "DISPUTE":
            return _disputed(hand)
    board, place = _called_or_played(hand, move), hand.progress
    if place >= len(hand.script):
        return hand._replace(board=board)
    chosen = (*board.calls, *board.cards)[place]
    if chosen != hand.script[place]:
        hand = hand._replace(differences=(*hand.differences, (place, chosen)))
    return follow_script(hand._replace(board=_called_or_played(hand, hand.script[place])))


def follow_script(hand: BoardInPlay) -> BoardInPlay:
    """Make the other players' scripted moves, up to the person's turn."""
    while hand.progress < len(hand.script) and hand.chooser != PERSON:
        hand = hand._replace(board=_called_or_played(hand, hand.script[hand.progress]))
    return hand


def _chosen(hand: BoardInPlay, words: list[str]) -> BoardInPlay:
    try:
        name, declarer, how_many = words
        seats = ((hand.player,), our_seats(hand.player), ALL_SEATS)[_HOW_MANY.index(how_many)]
        seat = parse_seat(declarer)
    except (ValueError, Problem):
        raise MalformedMove(
            "Name the contract, its declarer and your hands, as in CONTRACT 4S N TWO."
        ) from None
    contract = parse_contract(name, seat)
    if hand.stage is not Stage.CHOICE:
        raise IllegalMove("A contract can be chosen only while all four hands are shown.")
    board = hand.board.before_play() if contract == hand.board.contract else hand.board.before_auction()
    return hand._replace(board=board._replace(contract=contract)).seated(seats)


def _of_those_left(board: Board, tricks: str) -> int:
    if tricks and tricks not in map(str, range(14)):
        raise MalformedMove("A claim is for all the tricks left, or for some of them, as in CLAIM 3.")
    left = board.tricks_left
    if int(tricks or left) > left:
        raise IllegalMove(f"That is more than the {counted(left, 'trick')} left.")
    return int(tricks or left)


def _claimed(hand: BoardInPlay, tricks: str) -> BoardInPlay:
    claim = _of_those_left(hand.board, tricks)
    if hand.stage is not Stage.PLAY or hand.chooser != PERSON:
        raise IllegalMove("Tricks can be claimed only when it is your turn to play.")
    return hand._replace(claim=claim)


def _disputed(hand: BoardInPlay) -> BoardInPlay:
    if hand.claim is None:
        raise IllegalMove("There is no claim to answer.")
    return hand._replace(claim=None)


def _agreed(hand: BoardInPlay, tricks: str) -> BoardInPlay:
    """`tricks` may be more than were claimed, where the others could not be lost."""
    answered, board = _disputed(hand), hand.board
    given = _of_those_left(board, tricks or str(hand.claim))
    return answered._replace(board=board.after_claim(given))


def _called_or_played(hand: BoardInPlay, move: str) -> Board:
    board = hand.board
    match hand.stage:
        case Stage.CHOICE:
            raise IllegalMove("Choose the contract first.")
        case Stage.AUCTION:
            return board.call(parse_call(move))
        case Stage.PLAY:
            return board.play(typed_card(move, board.remaining(board.turn), board.turn))
        case Stage.CLAIM:
            raise IllegalMove("The claim must be answered first.")
        case Stage.OVER:
            raise IllegalMove("The hand is over.")
