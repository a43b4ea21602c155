"""The coach and its sheets, through the window and the real thinking process."""

import re

from sidedeck.testing import Player
from sidedeck_blackjack.coach.counting import ramp_units
from sidedeck_blackjack.coach.decision import best
from sidedeck_blackjack.rules import CLASSIC, PRESETS, House
from sidedeck_blackjack.rules.hand import PIPS, hi_lo
from sidedeck_blackjack.screen.words import KEYS, signed


def wait_for(player, words):
    player.wait(lambda: words in player.text)


def test_a_hint_a_mistake_and_the_statistics(sit):
    player = sit("TTT9 9")
    player.press("o", "Down", "space", "Return", "Return", "F3")
    wait_for(player, "Best: Stand")
    values = player.screen.coach.advice(player.screen.view).values
    assert f"+{100 * values['stand']:.2f}" in player.text
    cost = f"${10 * (values['stand'] - values['hit']):.2f}"
    player.press("h")
    wait_for(player, f"Blunder! The chart says stand on 10,10 against 10. Hitting cost {cost}")
    assert "Best:" not in player.text
    player.press("F4")
    wait_for(player, "Best play")
    assert {"Accuracy: 0 of 1", "Hit 10,10 against 10; the chart says stand", f"−{cost}"} <= set(
        player.text.splitlines()
    )
    player.click("By table")
    assert "Classic rounds, assisted" in player.text


def test_enter_takes_a_hint_that_was_asked_for_and_no_other(sit):
    player = sit("T669 5")
    player.screen.preferences["odds"] = True
    player.press("Return")
    wait_for(player, "Best: Stand")
    player.press("Return")
    assert player.screen.view.actions
    player.press("F3", "Return")
    assert "The dealer's 20 beats your 16." in player.text


def test_a_resumed_hand_is_valued_before_a_hint_is_asked_for(root, tmp_path):
    with Player(root, "blackjack", seed=8419, folder=tmp_path) as player:
        player.press("Return")
    with Player(root, "blackjack", folder=tmp_path) as player:
        player.wait(lambda: player.screen.coach.advice(player.screen.view))
        assert "Best:" not in player.text
        player.press("F3")
        assert "Best: Split" in player.text


def test_the_chart_marks_no_hand_until_insurance_is_decided(sit):
    player = sit("8A89", insurance=True)
    player.press("Return", "c")
    wait_for(player, "Hard totals")
    assert "Your hand" not in player.text
    player.press("Escape", "n", "c")
    assert "Your hand: split" in player.text


def test_decisions_are_graded_without_a_word_if_the_coach_is_off(sit):
    player = sit("TT69 9")
    player.press("Return", "d")
    player.wait(lambda: player.screen.coach.ledger["decisions"])
    assert player.screen.coach.ledger["cost"] > 400
    assert "chart says" not in player.text


def test_the_chart_and_the_hand_drill(sit):
    player = sit("A479")
    player.press("Return", "c")
    wait_for(player, "Your hand: double")
    player.press("Escape", "l", "o")
    drill, chart = player.host.sheets[-1].drills["Soft"], player.screen.analyses.charts[CLASSIC]
    player.press(KEYS[best(chart[PIPS[drill.question.upcard]][drill.question.row])])
    assert "Right: " in player.text
    better = drill.better
    player.click("Hit" if better == "stand" else "Stand")
    assert f"No: {better} " in player.text
    assert "1 of 2 right" in player.text
    assert list(player.screen.preferences["misses"].values()) == [1]


def test_the_hint_is_the_charts_but_taking_the_better_odds_is_no_mistake(sit):
    player = sit("T329 9", beneath="TTTTTTTTTTTTTTTTTTTTTTTT2345")
    player.press("Return", "F3")
    wait_for(player, "These cards favour: Stand")
    assert "Chart: Hit" in player.text
    player.press("s")
    assert (player.screen.coach.ledger["right"], player.screen.coach.ledger["decisions"]) == (1, 1)


def test_the_index_plays_and_their_drill(sit):
    player = sit("", decks=8, insurance=True, min_bet=15)
    player.press("c", "x")
    wait_for(player, "16 against 10")
    assert {"Insurance", "+3", "$120"} <= set(player.text.splitlines())
    player.press("Escape", "Escape", "l", "x")
    drill = player.host.sheets[-1].drills["Index"]
    for _ in range(6):
        play, true = drill.question.index_play, drill.question.true_count
        assert f"The true count is {signed(true)}." in player.text
        player.press(KEYS[play.action if true >= play.threshold else play.otherwise])
    assert "6 of 6 right" in player.text


def test_the_counting_drill_deals_at_the_chosen_speed_and_hides_the_cards_left(sit):
    player, waits = sit(""), []
    after = player.screen.after
    player.screen.after = lambda seconds, do: waits.append(seconds) or after(0.001, do)
    player.press("l", "c", "Up", "Up", "Return")
    wait_for(player, "True count")
    shoe = player.host.sheets[-1].drills["Counting"].shoe
    assert waits == [0.5] * len(shoe.run)
    assert f"{shoe.count.decks_left:.2f}" not in player.text
    true = round(shoe.count.true)
    player.type(str(shoe.count.running))
    player.press("Tab", *str(true), "Tab", str(ramp_units("1-8", true)), "Return")
    assert "1 of 1 right" in player.text
    assert f"{shoe.count.decks_left:.2f} decks left" in player.text


def test_only_a_right_and_possible_countdown_sets_a_personal_best(sit):
    player = sit("")
    player.press("l", "t")
    drill = player.host.sheets[-1].drills["Countdown"]
    for seconds, error, best_so_far in [(40, 0, 40), (20, 1, 40), (2, 0, 40), (50, 0, 40), (30, 0, 30)]:
        for _ in range(50):
            drill.countdown.turn()
        player.press("space", "space")
        drill.countdown.seconds = seconds
        player.press(*str(drill.countdown.count.running + error), "Return")
        assert player.screen.preferences["countdown"] == {"best": best_so_far}
        player.press("Return")
    assert "30.0 s" in player.text


def test_hiding_stops_the_countdowns_clock(sit):
    player = sit("")
    player.press("l", "t", "space")
    player.hide()
    player.show()
    assert "The clock is stopped." in player.text


def test_bets_are_graded_against_the_ramp(sit):
    player = sit("A9K9 A9K9", min_bet=10, decks=2)
    player.screen.preferences["ramp"] = "1-8"
    player.press("Return", "5", "0", "Return")
    assert "bet $10, not $50." in player.text
    player.press("F4")
    assert {"Bets on the ramp", "50.0%"} <= set(player.text.splitlines())


def test_the_count_is_shown_or_asked_for(root):
    with Player(root, "blackjack", seed=2, options={"decks": 6}) as player:
        player.screen.preferences["count"] = "shown"
        running = 0
        for _ in range(3):
            player.press("Return", "s")
            round = player.screen.view.round
            running += sum(map(hi_lo, round.dealer + round.hand.cards))
        assert running
        assert f"Running {signed(running)}" in player.text
        player.screen.preferences["count"] = "quiz"
        player.press("Return")
        assert "What is the count?" in player.text
        assert not re.search(r"[0-9] (cards|decks left)", player.text)
        player.press(*str(running), "Tab", *str(running // 6), "Return")
        assert player.text.splitlines().count("Right") == 2
        player.press("Return", "Return")
        assert player.screen.view.round.number == 4


def test_choosing_a_table(sit):
    player = sit("")
    player.click("Tables")
    wait_for(player, "−0.30%")
    player.click("Downtown")
    player.click("Sit down")
    assert player.screen.view.house == PRESETS["Downtown"]
    assert {"Downtown", "2 decks, 65% dealt", "Dealer hits soft 17 · Insurance pays 2 to 1"} <= set(
        player.text.splitlines()
    )


def test_a_custom_table_is_checked_and_remembered(sit):
    player = sit("")
    player.press("F2", "e", "Right", "Up", "Up", "Right", "Up", "Left", "Down", "Left", "Left", "Return")
    assert "The minimum bet cannot be more than the maximum." in player.text
    player.press("Up", "Right", "Return", "Return")
    assert player.screen.view.house == House(decks=2, max_bet=500)
    player.press("t", "Down", "Return", "t", "Up", "Return")
    assert player.screen.view.house == House(decks=2, max_bet=500)
