import pytest

from sidedeck_bridge import files
from tests.bridge.boards import bid, played, random_board

RECORD = (
    "pn|s,w,n,e|st||md|1SAKQJT9H43DA65C43,S87H8765D987CKT65,S432HAK2DK432CAQ2,|rh||ah|Board 7|sv|b|"
    "mb|1S|mb|p|mb|2C!|an|may be short|mb|d|mb|r|mb|p|mb|4S|mb|p|mb|p|mb|p|"
    "pg||pc|H8|pc|HA|pc|H9|pc|H3|pg||mc|11|\n"
)
PLAYERS = (("South", "s"), ("West", "w"), ("North", "n"), ("East", "e"))
BOARD = played(
    bid("1S Pass 2C X XX Pass 4S Pass Pass Pass", vul=(True, True), number="7"), "8H AH 9H 3H"
)._replace(result=11, tags=PLAYERS, notes=((2, "may be short"),))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("", ""),
        ("|mb|", "|\nMB|"),
        ("pc|HA", "pc|hA"),
        ("CAQ2,", "CAQ2,S65HQJT9DQJTCJ987"),
        ("SAKQJT9H43", "h34s9tjqka"),
        ("pg||", "nt|pc: a comment|pg||"),
        ("mb|d|mb|r|mb|p|mb|4S|mb|p|", "mb|drp4spp|"),
        ("pn|", "Tuesday's hands\npn|"),
    ],
)
def test_a_record_reads_the_same_however_it_is_written(old, new):
    assert old in RECORD
    [board], faults = files.parse(RECORD.replace(old, new))
    assert (board._replace(comments=()), faults) == (BOARD, [])


def test_a_match_names_its_players_once_for_both_rooms():
    table = RECORD.removeprefix("pn|s,w,n,e|").replace("ah|Board 7|", "")
    boards = files.parse(f"vg|Final,1,I|pn|a,b,c,d,e,f,g,h|qx|o7|{table}qx|c7|{table}").boards
    found = [(board.number, *map(dict(board.tags).get, ("Event", "Room", "South"))) for board in boards]
    assert found == [("7", "Final", "Open", "a"), ("7", "Final", "Closed", "e")]


def test_a_bad_deal_is_named_and_the_good_ones_are_kept():
    boards, [fault] = files.parse(RECORD + RECORD.replace("H43", "H42") + RECORD)
    assert (boards, fault) == ([BOARD, BOARD], (2, "7", "the 2♥ is dealt twice, so the board is left out"))


@pytest.mark.parametrize(
    ("old", "new", "cause", "left"),
    [
        ("sv|b", "sv|x", "not a vulnerability", BOARD._replace(vul=(False, False))),
        ("mb|4S", "mb|1N", "1NT is not higher than 2♣", BOARD.before_auction()),
        ("pc|H9", "pc|DT", "East must follow suit", BOARD._replace(cards=())),
        ("mb|p|pg", "pg", "no contract", BOARD.before_play()._replace(calls=BOARD.calls[:-1], contract=None)),
        ("mc|11", "mc|all", "not a number of tricks", BOARD._replace(result=None)),
    ],
)
def test_a_bad_word_costs_only_the_part_that_it_stands_in(old, new, cause, left):
    boards, [fault] = files.parse(RECORD + RECORD.replace(old, new))
    assert (boards, fault.line, fault.board) == ([BOARD, left], 2, "7")
    assert cause in fault.cause


def test_any_board_is_read_back_as_it_was_written():
    boards = [*map(random_board, range(60)), BOARD]
    assert files.parse(files.write_lin(boards)) == (boards, [])


def test_a_name_cannot_become_a_command():
    [board] = files.parse(files.write_lin([BOARD._replace(tags=(("South", "a|mb|7N|,b"),))])).boards
    assert (board.calls, board.tags) == (BOARD.calls, (("South", "a/mb/7N/ b"),))


def test_a_contract_with_no_auction_is_given_one():
    [board] = files.parse(files.write_lin([BOARD._replace(calls=(), notes=(), dealer=1)])).boards
    assert (board.contract, board.cards, board.result) == (BOARD.contract, BOARD.cards, 11)
