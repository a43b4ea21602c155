import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from sidedeck import Match, Problem
from sidedeck.testing import Player, check_game
from sidedeck_blackjack.rules import PRESETS, Blackjack
from sidedeck_blackjack.screen import words
from sidedeck_blackjack.screen.timing import Timing
from tests.blackjack.stacked import Dealt

SAVE = Path(__file__).with_name("atlantic_city.sidedeck")


def lines(player):
    return set(player.text.splitlines())


def test_it_keeps_the_hosts_promises(display):
    check_game("blackjack", matches=1)


def test_a_round_by_mouse(sit):
    player = sit("AT67 3")
    for label in ("100", "Clear", "25", "5", "5", "Deal"):
        player.click(label)
    assert {"Soft 17", "$4,965", "$35"} <= lines(player)
    player.click("Double")
    assert {"You win $70", "Your 20 beats the dealer's 17.", "$5,070", "Rebet"} <= lines(player)


def test_the_plain_look_has_buttons_in_place_of_chips(sit):
    player = sit("A9K9")
    player.press("Ctrl+d")
    for label in ("+25", "+5", "Deal"):
        player.click(label)
    assert "+$45" in lines(player)
    assert not {"25", "5", "BLACKJACK PAYS 3 TO 2"} & lines(player)


def test_a_round_by_keyboard_and_the_same_bet_again(sit):
    player = sit("8T87 3TT 2929")
    player.type("7.509\b0")
    player.press("Return", "p")
    assert "Hand 1 of 2" in lines(player)
    player.press("d", "s")
    assert {"You win $22.50", "21 · Win", "18 · Win"} <= lines(player)
    player.press("space")
    assert (player.screen.view.round.number, player.screen.view.round.bet) == (2, 750)


def test_the_arrows_step_the_bet_within_the_limits(sit):
    player = sit("", bankroll=6000, min_bet=7)
    seen = []
    for key in ["Up"] * 6 + ["Down"] * 7:
        player.press(key)
        seen.append(player.screen.wager.amount // 100)
    assert seen == [15, 20, 25, 50, 60, 60, 50, 25, 20, 15, 10, 7, 7]


@pytest.mark.parametrize(
    ("keys", "reason"),
    [
        ("1 0 0 1 Return", "The house limit is $1,000."),
        ("Delete Return", "The minimum bet is $1."),
        ("Delete h", "Place a bet first."),
        ("Return p", "You can split only two cards of the same value."),
        ("Return Return", "Finish this hand before you bet again."),
        ("Return r", "This table allows no surrender."),
    ],
)
def test_an_impossible_move_says_why_and_changes_nothing(sit, keys, reason):
    player = sit("T969")
    *first, last = keys.split()
    player.press(*first)
    before = player.screen.view
    player.press(last)
    assert reason in lines(player)
    assert player.screen.view == before


def test_a_bet_that_is_too_large_says_so_as_it_is_typed(sit):
    player = sit("", min_bet=25)
    for digit in "200":
        player.type(digit)
        assert "Click or type an amount, then deal." in lines(player)
    player.type("0")
    assert "The house limit is $1,000." in lines(player)


def test_a_chip_too_many_is_refused(sit):
    player = sit("", bankroll=15_000)
    player.click("100")
    player.click((player.find("25")[0] + 61, player.find("25")[1]))
    assert "You have only $150." in lines(player)
    assert player.screen.wager.amount == 10_000


@pytest.mark.parametrize(
    ("ranks", "moves", "message"),
    [
        ("A9K9", "", "Blackjack! You win $15 / Your $10 is paid 3 to 2."),
        ("ATKA", "", "Push / You both have blackjack."),
        ("TKTA", "", "You lose $10 / The dealer has blackjack."),
        ("TT88", "stand", "Push / You both have 18."),
        ("TT89", "stand", "You lose $10 / The dealer's 19 beats your 18."),
        ("TT66 T", "stand", "You win $10 / The dealer busts with 26."),
        ("TT66 T", "hit", "You lose $10 / You bust with 26."),
        ("TT6T", "surrender", "You lose $5 / You surrendered half your bet."),
        ("9T98 T8", "split stand stand", "You break even / The dealer has 18."),
        ("8T87 TT TT", "split hit hit", "You lose $20 / Every hand busts."),
        ("TA6K", "", "Insurance? / Bet $5 that the dealer has blackjack."),
        ("TA6K", "insure", "You break even / The dealer has blackjack. Your insurance pays."),
        ("TA69", "insure", "Your move / No blackjack, so the $5 insurance is lost."),
        ("TAT8", "insure stand", "You win $5 / Your 20 beats the dealer's 19. Insurance lost."),
        ("AAKK", "", "Even money? / Take $10 now, or risk a push."),
        ("AAKK", "insure", "You win $10 / You took even money."),
    ],
)
def test_the_result_is_stated_with_its_reason(ranks, moves, message):
    view = Dealt(ranks, *moves.split(), surrender=True, insurance=True).view
    assert " / ".join(words.message(view)) == message


def test_the_dealer_plays_after_the_players_last_card_and_the_result_comes_last():
    game = Dealt("5262 9 5 T")
    timing = Timing(game.view, game.play("double").view)
    assert list(timing.cards) == [(1, "9S", 1), (1, "dealer", 1), (1, "dealer", 2), (1, "dealer", 3)]
    times = [*timing.cards.values(), timing.end]
    assert times == sorted(set(times))


@pytest.mark.parametrize(
    ("ranks", "tune"), [("A9K9", "charge"), ("TTT9", "win"), ("TT89", "lose"), ("TT99", "deal")]
)
def test_a_round_ends_with_its_tune(sit, ranks, tune):
    player, played = sit(ranks), []
    player.screen.sound = lambda tune, delay=0: played.append(tune)
    player.press("Return", "s")
    assert played[-1] == tune


@pytest.mark.parametrize("left", [0, 50])
def test_a_broke_player_is_offered_a_new_game(sit, left):
    player = sit("TKTA", bankroll=1000 + left)
    player.press("Return")
    assert "You are broke. A new game starts with $5,000." in lines(player)
    player.press("Return", "Return")
    assert player.screen.view.round.number == 0


def test_a_player_below_the_minimum_is_offered_a_cheaper_table(sit):
    player = sit("TKTA", bankroll=1800, **PRESETS["Atlantic City"]._asdict())
    player.press("Return", "Return", "Return")
    assert "The minimum bet there is $15, and you have $3." in lines(player)
    player.click("Classic")
    player.press("Return", "Return")
    assert player.screen.view.round.bet == 300


def test_a_hand_continues_after_a_restart(root, tmp_path):
    with Player(root, "blackjack", seed=3, folder=tmp_path) as player:
        player.press("Return", "s", "Return")
        shown, rounds = player.text, player.screen.coach.ledger["rounds"]
    with Player(root, "blackjack", folder=tmp_path) as player:
        assert (player.text, player.screen.coach.ledger["rounds"]) == (shown, rounds)


def test_a_save_from_the_first_release_opens():
    match = Match.open("blackjack", Blackjack, SAVE)
    assert match.rules.house == PRESETS["Atlantic City"]
    assert (match.state.bankroll, match.state.round.number, match.state.round.hand.cards) == (
        446750,
        66,
        ("KS", "3H"),
    )


@pytest.mark.parametrize(
    "damage", [{"dealer": "XR XB"}, {"dealer": ""}, {"hands": []}, {"sums": [-1, 1, 1, 0, 0]}]
)
def test_a_damaged_checkpoint_is_refused(damage):
    saved = Match.open("blackjack", Blackjack, SAVE).saved
    with pytest.raises(Problem, match="damaged"):
        Match.resume("blackjack", Blackjack, saved._replace(checkpoint=saved.checkpoint | damage, moves=()))


def test_an_ordinary_window_keeps_the_wide_table_and_a_narrow_one_has_every_control(sit):
    player = sit("8T87 3", **PRESETS["Atlantic City"]._asdict())
    for size in [(960, 648), (800, 640), (640, 440)]:
        player.resize(*size)
        player.wait(lambda: player.host.surface.resting)
        assert "Bankroll" in lines(player)
    player.resize(320, 420)
    player.wait(lambda: "Bankroll" not in lines(player))
    for label in ("25", "Deal", "Split"):
        player.click(label)
    assert "Hand 1 of 2" in lines(player)


@pytest.mark.parametrize("size", [(320, 420), (400, 900)])
def test_every_control_of_every_sheet_is_inside_a_small_window(sit, size):
    player = sit("TT66 T 8T87", **PRESETS["Atlantic City"]._asdict())
    player.resize(*size)
    player.wait(lambda: player.host.surface.resting)
    width, height = 480, 480 * size[1] / size[0] - 48
    for keys in [
        "Return s",
        "Return",
        "t",
        "e",
        "Escape Escape o",
        "Escape F4",
        "l",
        "i",
        "Escape Escape c",
        "x",
        "Escape Escape l c",
        "t",
    ]:
        player.press(*keys.split())
        for region in player.inputs.regions:
            assert -1 <= region.x - region.width / 2 < region.x + region.width / 2 <= width + 1, (
                keys,
                region,
            )
            assert region.y + region.height / 2 <= height + 1, (keys, region)


def test_the_window_does_not_load_numpy():
    code = "import sys, sidedeck_blackjack.screen; print('numpy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"


def test_random_input_does_no_harm(root):
    random = Random(1)
    with Player(root, "blackjack", seed=1, options=PRESETS["Atlantic City"]._asdict()) as player:
        player.screen.preferences.update({"odds": True, "mistakes": True, "count": "quiz"})
        rounds = set()
        for _ in range(200):
            player.mash(random)
            rounds.add(player.screen.view.round.number)
        assert len(rounds) > 1
