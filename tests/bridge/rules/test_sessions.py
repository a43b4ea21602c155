import pytest

from sidedeck import IllegalMove, Match
from sidedeck_bridge.rules import EAST, NORTH, SOUTH, WEST, side, vulnerability_name
from sidedeck_bridge.rules.in_play import PERSON, Stage, Task
from sidedeck_bridge.rules.match import Bridge, boards_move
from sidedeck_bridge.rules.session import Session, board_for_task
from tests.bridge.boards import bid, played

GAME = ("4S", "P", "P", "P")
CONCEDED = ("CLAIM 0", "AGREE")


def match_after(*moves, **options):
    match = Match("bridge", Bridge(options), 1)
    for move in moves:
        match.play(move)
    return match


def from_record(record, task, player):
    session = Session("", (board_for_task(record, task, "imps", player),), ((record,),))
    return match_after(boards_move(session), style="pairs")


def test_boards_have_the_standard_dealers_and_vulnerabilities():
    boards = [hand.board for hand in match_after(style="pairs", boards=24).state.session.hands]
    usual = "None NS EW All NS EW All None EW All None NS All None NS EW None NS EW All NS EW All None"
    assert " ".join(vulnerability_name(board.vul) for board in boards) == usual
    assert [board.dealer for board in boards] == [NORTH, EAST, SOUTH, WEST] * 6


@pytest.mark.parametrize(
    ("style", "scoring"), [("pairs", "matchpoints"), ("teams", "imps"), ("chicago",) * 2]
)
def test_the_robots_are_told_the_scoring(style, scoring):
    assert match_after(style=style).state.view(EAST).deal.scoring == scoring


def test_a_skipped_board_comes_round_again_and_the_last_has_no_next():
    match = match_after("1C", "NEXT", "P", "P", "P", "P", "NEXT", style="teams", boards=2)
    assert (match.state.hand.board.calls, match.state.session.played) == (("1C",), [1])
    with pytest.raises(IllegalMove, match="No other board"):
        match.play("NEXT")


def test_a_result_that_has_been_compared_cannot_be_undone():
    match = match_after(*GAME, "C", *CONCEDED, style="pairs")
    with pytest.raises(IllegalMove, match="nothing to undo"):
        match.undo()


@pytest.mark.parametrize(("style", "pair"), [("declaring", 0), ("defending", 1)])
def test_practice_deals_again_after_four_passes_and_then_seats_the_player(style, pair):
    match = match_after(style=style)
    first = match.state.hand.board.hands
    for call in ("P",) * 4 + GAME:
        assert match.rules.turn(match.state) != PERSON
        match.play(call)
    hand = match.state.hand
    assert hand.board.hands != first and (hand.stage, side(hand.player)) == (Stage.PLAY, pair)


def test_a_lesson_makes_the_teachers_lead_whatever_is_chosen():
    match = from_record(played(bid("1S Pass 4S Pass Pass Pass"), "8H"), Task.LESSON, WEST)
    for move in ("P", "P", "CK"):
        match.play(move)
    assert (match.state.hand.board.cards, match.state.hand.differences) == (("8H",), ((6, "KC"),))


@pytest.mark.parametrize("task", [Task.WHOLE, Task.PLAY, Task.LESSON])
def test_undo_never_shows_the_hands_of_a_board_from_a_file(task):
    match = from_record(bid("1S Pass 4S Pass Pass Pass"), task, WEST)
    match.play(match.rules.moves(match.state)[0])
    match.undo()
    with pytest.raises(IllegalMove, match="nothing to undo"):
        match.undo()
    assert [seat for seat, hand in enumerate(match.state.view(PERSON).deal.hands) if hand] == [WEST]


def test_chicago_is_four_deals_with_a_bonus_for_each_game():
    match, seen = match_after("P", "P", "P", "P", style="chicago"), []
    for call in ("3N", "3N", "1C", "1C"):
        board = match.state.hand.board
        seen.append((board.dealer, vulnerability_name(board.vul)))
        for move in (call, "P", "P", "P"):
            match.play(move)
        while match.rules.turn(match.state) != PERSON:
            match.play(match.rules.moves(match.state)[0])
        declaring = side(match.state.hand.board.contract.declarer) == side(SOUTH)
        match.play("CLAIM" if declaring else "CLAIM 0")
        match.play("AGREE")
        rubber = match.state.rubber
        match.play("NEXT")
    assert seen == [(SOUTH, "None"), (WEST, "EW"), (NORTH, "NS"), (EAST, "All")]
    bonuses = [
        (each.side, each.points) for each in rubber.entries if each.reason in ("Game", "Last part score")
    ]
    assert bonuses == [(0, 300), (1, 500), (1, 100)]
    assert match.state.rubber.title == "Chicago 2"
