"""Making a file's boards ready to play. This runs in a helper process."""

from random import Random

from sidedeck_bridge.files.listing import Source, boards_of
from sidedeck_bridge.rules import Board, Comment

DEALT = Comment("The file does not give every hand. The others were dealt to fit the auction.", "Deal")


def ready_board(source: Source, stamp: tuple[int, int], index: int) -> Board:
    return _with_all_hands(boards_of(source, stamp)[index])


def _with_all_hands(board: Board) -> Board:
    if all(board.hands):
        return board
    from sidedeck_bridge.dealing.unknown import complete  # only now, since it needs numpy

    board = complete(board, Random(str(board.hands)))
    return board._replace(comments=(*board.comments, DEALT))
