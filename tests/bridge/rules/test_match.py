from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sidedeck import IllegalMove, MalformedMove, Match
from sidedeck_bridge.rules import EAST, NORTH, SOUTH, WEST, format_hand
from sidedeck_bridge.rules.in_play import PERSON, Stage
from sidedeck_bridge.rules.match import Bridge, open_move
from tests.bridge.boards import HANDS, bid, random_board


def match_after(*moves, **options):
    match = Match("bridge", Bridge(options), 1)
    for move in moves:
        match.play(move)
    return match


def play_out(match):
    while match.state.hand.stage is Stage.PLAY:
        match.play(match.rules.moves(match.state)[0])


def seen(match, seat):
    return [holder for holder, hand in enumerate(match.rules.view(match.state, seat).deal.hands) if hand]


def four_spades(*moves):
    return match_after(open_move(bid("")), "CONTRACT 4S S ONE", *moves)


def test_a_seed_deals_the_same_cards_on_every_python():
    assert format_hand(match_after().state.hand.board.hands[SOUTH]) == "9543.8.62.KQ8532"


def test_cards_as_people_type_them():
    match = four_spades("h", "ha", "H10", "4h")
    assert match.state.hand.board.cards == ("5H", "AH", "TH", "4H")


@pytest.mark.parametrize(
    ("move", "error", "reason"),
    [
        ("SA", IllegalMove, "North does not hold the A♠"),
        ("S2", IllegalMove, "North must follow suit with a heart"),
        ("S", IllegalMove, "must follow suit"),
        ("H1", MalformedMove, "not a card"),
        ("CLAIM 14", MalformedMove, "as in CLAIM 3"),
        ("AGREE", IllegalMove, "no claim"),
        ("CONTRACT 1S S TWO", IllegalMove, "only while all four hands"),
    ],
)
def test_a_refusal_gives_its_reason(move, error, reason):
    with pytest.raises(error, match=reason):
        four_spades("H5", move)


def test_the_player_plays_both_hands_when_partner_declares_but_sees_them_only_after_the_lead():
    match = match_after("P", "P", "1S", "P", "P", "P")
    assert (match.rules.turn(match.state), seen(match, PERSON)) == (EAST, [SOUTH])
    turns = []
    for _ in range(4):
        turns.append(match.rules.turn(match.state))
        match.play(match.rules.moves(match.state)[0])
    assert turns == [EAST, PERSON, WEST, PERSON]
    assert (seen(match, PERSON), seen(match, WEST)) == ([NORTH, SOUTH], [SOUTH, WEST])


def test_a_defender_sees_only_dummy_and_declarer_chooses_for_dummy():
    match = match_after("P", "1S", "P", "P", "P")
    match.play(match.rules.moves(match.state)[0])
    assert match.rules.turn(match.state) == WEST
    assert [seen(match, seat) for seat in (NORTH, PERSON, WEST)] == [
        [NORTH, EAST],
        [EAST, SOUTH],
        [EAST, WEST],
    ]
    assert all(match.rules.view(match.state, seat).board is None for seat in range(5))


@pytest.mark.parametrize("moves", [["p"] * 4, ["1S", "next"], ["7N", "D", "P", "P", "P", "NEXT"]])
def test_a_hand_passed_out_or_abandoned_is_redealt_unscored(moves):
    match = match_after(*moves)
    board = match.state.hand.board
    assert (match.state.number, board.dealer, board.calls, match.state.rubber.entries) == (2, WEST, (), ())
    assert board.hands != match_after().state.hand.board.hands
    assert match.moves == []


@pytest.mark.parametrize(("taken", "choosers"), [("TWO", {EAST, PERSON}), ("FOUR", {PERSON})])
def test_option_two_is_scored(taken, choosers):
    match = match_after(style="choose")
    assert seen(match, PERSON) == [0, 1, 2, 3]
    match.play(f"contract 7nxx e {taken}")
    play_out(match)
    assert set(map(match.rules.turn, match.states)) == choosers
    assert match.result.score > 0


def test_a_replay_is_never_scored():
    match = match_after("7N", "P", "P", "P")
    with pytest.raises(IllegalMove, match="only once it is over"):
        match.play("REPLAY")
    play_out(match)
    rubber, board = match.state.rubber, match.state.hand.board
    match.play("REPLAY")
    match.play("CONTRACT 7NT S FOUR")
    assert match.state.hand.board == board.before_play()
    play_out(match)
    match.play("NEXT")
    assert (match.state.number, match.state.rubber) == (2, rubber)


def test_a_board_from_a_file_leaves_the_rubbers_hand_waiting():
    match = match_after("1S", open_move(bid("1S Pass 4S Pass Pass Pass")), "BID")
    assert (match.state.hand.board.hands, match.state.hand.board.calls, seen(match, PERSON)) == (
        HANDS,
        (),
        [SOUTH],
    )
    match.play("NEXT")
    assert (match.state.number, match.state.hand.board.calls) == (1, ("1S",))


@pytest.mark.parametrize("start", ["BID", "CONTRACT 4S S ONE"])
def test_a_board_from_a_file_is_a_checkpoint_that_undo_cannot_pass(start, tmp_path):
    match = match_after("1S", open_move(bid("1S Pass 4S Pass Pass Pass")), start)
    with pytest.raises(IllegalMove, match="nothing to undo"):
        match.undo()
    match.play(match.rules.moves(match.state)[0])
    match.save(tmp_path / "save")
    assert (Match.open("bridge", Bridge, tmp_path / "save").state, len(match.moves)) == (match.state, 1)


def test_the_summary_tells_how_the_rubber_stands():
    match = match_after("7N", "P", "P", "P", "C", "CLAIM 0", "AGREE")
    assert match.rules.summary(match.state) == "Rubber 1, hand 1: games 0–0, we 0, they 650"


def test_a_claim_faces_the_cards_to_an_opponent_until_it_is_answered():
    match = four_spades("H5", "CLAIM 11")
    assert (match.rules.turn(match.state), seen(match, WEST), seen(match, PERSON)) == (
        WEST,
        [0, 1, 2, 3],
        [0, 2],
    )
    match.play("DISPUTE No.")
    assert (match.state.hand.stage, seen(match, WEST)) == (Stage.PLAY, [NORTH, WEST])
    match.play("CLAIM 11")
    match.play("AGREE")
    assert match.state.hand.board.outcome == "made with 1 overtrick"


def test_more_tricks_may_be_agreed_than_were_claimed():
    assert four_spades("H5", "CLAIM 0", "AGREE 6").state.hand.board.outcome == "down 4"


@pytest.mark.parametrize("ending", [("7N", "P", "P", "P", "C", "CLAIM 0", "AGREE", "NEXT"), ("P",) * 4])
def test_the_last_hand_can_be_seen_after_the_next_is_dealt_and_after_a_restart(ending, tmp_path):
    match = match_after()
    first = match.state.hand.board.hands
    with pytest.raises(IllegalMove, match="No hand has been finished"):
        match.play("LAST")
    for move in ending:
        match.play(move)
    match.save(tmp_path / "save")
    dealt, match = match.state, Match.open("bridge", Bridge, tmp_path / "save")
    match.play("LAST")
    assert (match.state.hand.board.hands, match.state.hand.stage) == (first, Stage.CHOICE)
    match.play("BACK")
    assert match.state == dealt


def test_a_defenders_claim_counts_the_defenders_tricks():
    match = match_after("P", "P", "P", "2S", "P", "P", "P", "CLAIM 6", "AGREE")
    assert (match.state.hand.board.outcome, match.state.rubber.entries[0][1:3]) == ("down 1", (0, 50))


def test_any_board_goes_into_a_move_and_back():
    for seed in range(20):
        board = random_board(seed)._replace(tags=(("Event", 'a "b" ☃'),))
        assert match_after(open_move(board)).state.hand.board == board


def test_the_first_version_of_the_save_still_opens():
    state = Match.open("bridge", Bridge, Path(__file__).with_name("version1.sidedeck")).state
    assert (state.number, state.rubber.totals, len(state.hand.board.cards)) == (3, (0, 1800), 9)


def test_a_save_with_the_last_hand_still_opens():
    state = Match.open("bridge", Bridge, Path(__file__).with_name("last_hand.sidedeck")).state
    assert (state.scored.board.calls, state.hand.board.outcome) == (("1H",), "down 12")


WORDS = [
    "NEXT",
    "OPEN",
    "REPLAY",
    "LAST",
    "BACK",
    "BID",
    "CONTRACT",
    "CLAIM",
    "AGREE",
    "4S",
    "N",
    "TWO",
    "H",
    "P",
    "3",
    "{}",
    "[]",
]


@given(st.lists(st.lists(st.sampled_from(WORDS) | st.text(max_size=4), max_size=4).map(" ".join), max_size=8))
def test_whatever_is_typed_is_played_or_refused(moves):
    for match in (match_after(), match_after(style="choose"), four_spades("H5")):
        for move in moves:
            with suppress(IllegalMove, MalformedMove):
                match.play(move)
        assert match.rules.moves(match.state)
