import pytest

from sidedeck_bridge.duplicate.field import club_field
from sidedeck_bridge.duplicate.robot_table import bid_and_play
from sidedeck_bridge.duplicate.traveller import Line, cross_imps, matchpoints, recorded_lines, scoring_of
from sidedeck_bridge.rules import TagTable
from tests.bridge.boards import bid

BOARD = bid("")
OTHERS = [Line("", BOARD, 420, 2), Line("", BOARD, 170), Line("", BOARD, -50)]


def with_table(columns, rows):
    return BOARD._replace(tables=(TagTable("ScoreTable", columns, rows),))


@pytest.mark.parametrize(("score", "percentage"), [(450, 100), (420, 75), (200, 50), (-50, 12.5), (-100, 0)])
def test_a_tie_is_half_a_win_and_the_sides_share_the_matchpoints(score, percentage):
    assert (matchpoints(score, 0, OTHERS), matchpoints(score, 1, OTHERS)) == (percentage, 100 - percentage)


def test_imps_are_averaged_over_the_other_tables():
    assert (cross_imps(420, 0, OTHERS), cross_imps(420, 1, OTHERS)) == (4, -4)  # 0, 0, 6 and 10


@pytest.mark.parametrize(
    ("columns", "rows", "scores"),
    [
        ("Score_NS\\5R;Score_EW\\5R", '"420" -\n- "50"\n0 100', [420, -50, -100]),
        ("Contract;Declarer;Result", "4S S 11\n4HX E 8\nPass - -", [450, 300, 0]),
        ("Contract;Declarer;Result;Score", "3NT W 9 400", [-400]),
        ("Contract;Declarer;Result;Score_NS", "4S S 10 60%\n- - - A+\n4S S 10 420", [420]),
    ],
)
def test_score_tables_as_scoring_programs_write_them(columns, rows, scores):
    assert [line.score for line in recorded_lines([with_table(columns, rows)])] == scores


def test_a_rows_lead_is_kept_if_the_leader_holds_that_card():
    board = with_table("Contract;Declarer;Result;Lead", "4S S 11 CK\n4S S 10 SA\n4S S 12 C10\n4S S 9 -")
    assert [line.board.cards for line in recorded_lines([board])] == [("KC",), (), ("TC",), ()]


def test_a_file_is_scored_as_it_scored_itself():
    one_result = bid("1S Pass Pass Pass")._replace(result=12)
    boards = with_table("Score_NS;MP_NS", "420 2"), with_table("Score_NS;IMP_NS", "420 2"), one_result
    assert [scoring_of([board]) for board in boards] == ["matchpoints", "imps", "imps"]
    assert [line.score for line in recorded_lines([one_result])] == [230]


def test_the_field_has_eight_different_tables_and_each_plays_the_same_for_everyone():
    field = club_field()
    assert len({table.name for table in field}) == 8
    first, second = (bid_and_play(BOARD, field[-1], "matchpoints", 7) for _ in range(2))
    assert first == second and first.finished
