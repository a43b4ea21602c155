import pytest

from sidedeck import IllegalMove, MalformedMove, Match, Problem
from tests.support.heap import Dice, Heap


def played(rules, *moves, seed=1):
    match = Match("g", rules, seed)
    for move in moves:
        match.play(move)
    return match


def test_illegal_and_malformed_moves_differ_and_change_nothing():
    match = played(Heap())
    with pytest.raises(IllegalMove):
        match.play("4")
    with pytest.raises(MalformedMove):
        match.play("four")
    assert match.saved == played(Heap()).saved._replace(id=match.id)


def test_the_nth_shuffle_does_not_depend_on_the_moves_between():
    assert (
        played(Dice(), "roll", "roll").state == played(Dice(), "wait", "roll", "wait", "wait", "roll").state
    )


def test_undo_marks_the_match_and_stops_at_a_checkpoint():
    match = played(Dice(), "roll", "wait")
    match.undo()
    assert match.assisted
    assert match.state == played(Dice(), "roll").state
    with pytest.raises(IllegalMove, match="nothing to undo"):
        match.undo()


def test_a_game_can_refuse_undo():
    with pytest.raises(IllegalMove, match="no undo"):
        played(type("Strict", (Heap,), {"undo": False})(), "1").undo()


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"size": 0}, "from 1 to 52"),
        ({"size": "3"}, "not '3'"),
        ({"size": True}, "not True"),
        ({"sise": 3}, "no option 'sise'"),
    ],
)
def test_a_bad_option_is_named(options, cause):
    with pytest.raises(Problem, match=cause):
        Heap(options)


def test_changed_rules_migrate_their_saves():
    class Renamed(Heap):
        version = 2

        @classmethod
        def migrate(cls, saved):
            return saved._replace(moves=[str(len(move)) for move in saved.moves])

    old = played(Heap()).saved._replace(moves=["xx", "x"])
    assert Match.resume("g", Renamed, old).state == played(Heap(), "2", "1").state
    with pytest.raises(Problem, match="version 0 of the rules"):
        Match.resume("g", Heap, old._replace(version=0))
