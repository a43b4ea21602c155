"""Each kind of session, from New Game or a file to its scorecard."""

from pathlib import Path
from random import Random

from sidedeck.testing import Player
from sidedeck_bridge import files
from sidedeck_bridge.duplicate.field import club_field
from sidedeck_bridge.rules import EAST, NORTH, SOUTH, Comment, TagTable, format_hand, imps, points, side
from sidedeck_bridge.rules.in_play import Stage
from tests.bridge.boards import HANDS, bid
from tests.bridge.screen.playing import (
    PATIENCE,
    call_and_concede,
    enter,
    give_up,
    new_game,
    play_file,
    wait_for_turn,
    wait_to_read,
)

LESSON = Path(__file__).with_name("lesson.pbn")


def test_teams_are_scored_in_imps_against_the_other_table(window):
    player = window(seed=2, options={"style": "teams", "boards": 1, "seat": "E"})
    player.wait(lambda: "board 1, table 1" in player.screen.notes, PATIENCE)
    assert "robots" not in player.text and "IMP" not in player.text
    give_up(player)
    own = player.screen.view.board
    assert player.text.count(" points") == 4  # the deal is under so short a traveller
    player.press("Down")
    other = player.screen._sessions.result.chosen.board
    won = imps(own.score_for(EAST) - other.score_for(EAST))
    assert won < -1 and f"−{-won} IMPs" in player.text.splitlines()
    player.press("m")
    wait_to_read(player, f"{other.contract.label}. With best play")
    player.press("Escape", "n")
    assert {"1 of 1 board played", "◄ Cost most"} <= set(player.text.splitlines())
    player.press("Escape", "Up", "m")
    wait_to_read(player, "The claim gave away")


def test_the_other_tables_stop_while_hidden_and_fill_in_later(window):
    player = window(seed=2, options={"style": "pairs", "boards": 2})
    player.session.background_worker.pause()
    give_up(player)
    assert "8 tables still to play. You need not wait." in player.text
    player.hide()
    assert player.session.background_worker._helper is None
    player.show()
    wait_to_read(player, "Classic (club) v Classic (club)")
    assert "% so far" in player.text
    player.press("n")
    assert player.screen.view.name == "Board 2"


def test_a_clubs_boards_are_matchpointed_against_its_travellers(window, tmp_path):
    rows = "1 6S S 12 980\n2 4S S 12 480\n3 4S S 6 -200\n4 7S S 6 -350"
    scores = (TagTable("ScoreTable", "PairId_NS;Contract;Declarer;Result;Score_NS", rows),)
    boards = [bid("1S Pass 4S Pass Pass Pass", number=number, tables=scores) for number in "78"]
    files.write(tmp_path / "club.pbn", boards)
    player = window()
    play_file(player, tmp_path / "club.pbn", "p")
    give_up(player)
    assert "Your score −200  ·  37.5%" in player.text
    player.press("n")
    assert player.screen.view.name == "Board 8"
    player.press("Ctrl+b")
    wait_to_read(player, "Type a number")
    assert player.text.count("✓ Played") == 1 and "4♠ by" not in player.text.split("club.pbn")[-1]
    player.press("e", "Return")
    wait_to_read(player, "Saved 2 boards as club exported.pbn.")
    player.press("Escape", "Escape", "F6", "s", "Return")
    [saved] = files.read(tmp_path / "club played.pbn").boards
    assert {("South", "You"), ("Scoring", "MP"), ("ScorePercentage", "NS 37.50")} <= set(saved.tags)


def test_a_sessions_boards_and_the_hands_played_are_saved_with_their_alerts(window, tmp_path):
    player = window(seed=2, options={"style": "teams", "boards": 1})
    player.session.background_worker.pause()
    call_and_concede(player, "1N P 2C P 2D P 3N P P P")
    player.press("F6", "s")
    enter(player, "session.pbn")
    player.host.run(lambda: player.screen.files.list(player.screen._recorder.path))
    wait_to_read(player, "Type a number")
    player.press("e", "Return")
    wait_to_read(player, "Saved 1 board")
    for name in "session.pbn", "Hands played.pbn":
        [board] = files.read(tmp_path / name).boards
        assert [place for place, _ in board.notes] == [2, 4] and "Stayman" in board.notes[0][1]


def test_the_list_goes_on_with_the_session_in_its_seat_and_task(window, tmp_path):
    files.write(tmp_path / "club.pbn", [bid("1S Pass 4S Pass Pass Pass", number=number) for number in "789"])
    player = window()
    play_file(player, tmp_path / "club.pbn", "s", "p")
    screen = player.screen
    player.press("F8", "Ctrl+b")
    wait_to_read(player, "2 of 3 boards")
    assert "Sit West" in player.text and "Table" not in player.text.splitlines()
    player.press("Down", "Return")
    assert player.screen is screen and screen.view.name == "Board 9"
    player.press("F8", "Ctrl+b")
    assert "1 of 3 boards" in player.text


def test_a_file_of_deals_alone_offers_no_contract_to_play(window, tmp_path):
    files.write(tmp_path / "dealt.pbn", [bid("")])
    player = window()
    player.host.open("bridge", file=tmp_path / "dealt.pbn")
    wait_to_read(player, "The deal only")
    assert "Bid and play" in player.text and "contract" not in player.text and "Lesson" not in player.text


def test_a_row_with_no_play_is_not_called_a_claim_and_a_list_fills_its_page(window, tmp_path):
    scores = (TagTable("ScoreTable", "Contract;Declarer;Result", "4S S 12\nPass - -"),)
    comments = (Comment("\n".join(f"Pair {number}" for number in range(1, 15))),)
    files.write(tmp_path / "club.pbn", [bid("1S Pass Pass Pass", tables=scores, comments=comments)])
    player = window()
    play_file(player, tmp_path / "club.pbn", "p")
    give_up(player)
    assert "to step through it" not in player.text
    player.press("t")
    assert "Pair 14" in player.text
    player.press("t", "Down", "m")
    wait_to_read(player, "made with 2 overtricks. The play is not recorded.")


def test_the_chosen_table_stays_chosen_as_better_results_come_in(window):
    player = window(seed=2, options={"style": "pairs", "boards": 1})
    player.session.background_worker.pause()
    give_up(player)
    sessions = player.screen._sessions

    def finishes(number, tricks):
        board = bid("1S Pass Pass Pass", NORTH, player.screen.view.board.hands)._replace(result=tricks)
        sessions.tables._played(0, number, club_field()[number], board)
        player.host.redraw()

    finishes(0, 7)
    player.press("Down")
    finishes(1, 9)
    assert sessions.result.chosen.board.result == 7


def test_a_lesson_follows_the_teacher_and_keeps_its_commentary_to_the_end(window):
    player = window()
    play_file(player, LESSON, "Return")
    assert "Stayman" not in player.text and "ruff" not in player.text
    enter(player, "3d")  # which is also the name of a card
    assert "You chose 3♦. The teacher's call is 2♣. Stayman, asking for 4 ♥ or 4 ♠" in player.text
    (remark, _), (box, _) = player.find(player.host.overlay.remark), player.find(("box", "XX"))
    assert remark > box + 200  # in the column, so that it hides no call
    enter(player, "4s")
    deal = player.screen.view.deal
    assert (deal.contract.label, deal.cards) == ("4♠ by North", ("QH",))
    assert "ruff" not in player.text
    give_up(player)
    assert "✗ You chose 3♦. The teacher's call is 2♣." in player.text
    assert "you can ruff a ♥ in dummy" in player.text


def test_bidding_practice_gives_a_verdict_on_each_call_and_on_the_contract(window):
    player = window(seed=3, options={"style": "bidding", "boards": 1})
    wait_for_turn(player)
    enter(player, "7n")
    give_up(player)
    wait_to_read(player, "Par, with all four hands seen")
    assert "The robot would call" in player.text and "it makes 0 times in 16" in player.text


def test_declaring_practice_hides_the_defenders_and_gives_both_tables_one_lead(window):
    player = window(seed=1, options={"style": "declaring", "boards": 1})
    assert not any(player.screen.view.deal.hands)
    assert wait_for_turn(player) is Stage.PLAY
    view = player.screen.view
    assert view.player == view.deal.contract.declarer
    assert {side(seat) for seat, hand in enumerate(view.deal.hands) if hand} == {side(view.player)}
    player.wait(lambda: "board 1, table 1" in player.screen.notes, PATIENCE)
    assert player.screen.notes["board 1, table 1"]["cards"].startswith(view.deal.cards[0])


def test_the_boards_of_the_day_are_the_same_in_every_match(window):
    player, hands = window(), set()
    for _ in range(2):
        new_game(player, "Boards of the day")
        hands.add(player.screen.view.deal.hands[SOUTH])
    assert len(hands) == 1


def test_an_impossible_order_can_be_mended_in_its_form(window):
    player = window()
    new_game(player, "Practise bidding", *"d" * 8)
    player.type("22+\t\t20-22 balanced\n")
    wait_to_read(player, "the orders need at least 42 points")
    player.type("\b\b\b0-5\n")
    wait_to_read(player, "Bidding, to order")
    assert 20 <= points(player.screen.view.deal.hands[SOUTH]) <= 22


def test_a_hand_is_entered_by_typing_and_clicking(window):
    player = window()
    player.press("F2")
    player.double_click("Enter a hand…")
    enter(player, "4xx ak2 k432 aq2", "65 qjt9 qjt aj87")
    assert "North holds the A♣." in player.text
    enter(player, "\b\b\b\bj987")
    for card in HANDS[SOUTH]:
        player.click(("enter", card))
    player.press("Right", "Return")
    board = player.screen.view.board
    assert (board.hands, board.dealer) == (HANDS, EAST)


def test_the_player_takes_the_one_hand_that_was_entered(window):
    player = window()
    player.press("F2", "End", "Return")
    enter(player, "kq3 aj4 q982 k72", "")
    view = player.screen.view
    assert (view.player, format_hand(view.board.hands[NORTH])) == (NORTH, "KQ3.AJ4.Q982.K72")
    assert "39 cards that you did not give were dealt at random." in player.text
    player.press("m")
    wait_to_read(player, "No contract yet. What each seat can make")


def test_random_input_breaks_no_session(window):
    player = window()
    play_file(player, LESSON, "Return")
    give_up(player)
    random = Random(1)
    for _ in range(80):
        if "Print" in player.text.splitlines() and player.host.sheets:
            player.press("Escape")  # nothing goes to a real printer
        player.mash(random)
    assert not player.host.faults.traceback


def test_a_guest_with_no_folder_asks_before_a_file_displaces_its_rubber(root):
    with Player(root, "bridge", seed=1) as player:
        enter(player, "1c")
        player.host.open("bridge", file=LESSON)
        wait_to_read(player, "Type a number")
        player.press("Return")
        wait_to_read(player, "The game in progress will be abandoned.")
        player.press("Escape")
        assert player.screen.view.deal.calls[0] == "1C"
