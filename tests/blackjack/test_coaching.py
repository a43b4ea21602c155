"""The coach and its sheets, through the window and the real thinking process."""

from sidedeck.testing import Player
from sidedeck_blackjack.coach.decision import best
from sidedeck_blackjack.rules import PRESETS, House
from sidedeck_blackjack.rules.hand import hi_lo
from sidedeck_blackjack.screen.words import KEYS, signed


def wait_for(player, words):
    player.wait(lambda: words in player.text)


def test_a_hint_a_mistake_and_the_statistics(sit):
    player = sit("TTT9 9")
    player.press("o", "Down", "space", "Return", "Return", "F3")
    wait_for(player, "Best: Stand")
    values = player.screen.coach.advice
    assert f"+{100 * values['stand']:.2f}" in player.text
    cost = f"${10 * (values['stand'] - values['hit']):.2f}"
    player.press("h")
    wait_for(player, f"standing was better on 10,10 against 10. Hitting cost {cost}")
    assert "Best:" not in player.text
    player.press("F4")
    wait_for(player, "Best play")
    assert {"Accuracy: 0 of 1", "Hit 10,10 against 10; stand was best", f"−{cost}"} <= set(
        player.text.splitlines()
    )
    player.click("All games")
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
        player.wait(lambda: player.screen.coach.advice)
        assert "Best:" not in player.text
        player.press("F3")
        assert "Best: Split" in player.text


def test_the_chart_marks_no_hand_until_insurance_is_round_ended(sit):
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
    assert "better" not in player.text


def test_the_chart_and_the_hand_drill(sit):
    player = sit("A479")
    player.press("Return", "c")
    wait_for(player, "Your hand: double, else stand")
    player.press("Escape", "l", "o")
    drill, chart = player.host.sheets[-1].drills["Soft"], player.screen.coach.analysis.chart
    player.press(KEYS[best(chart[drill.question.cell])])
    assert "Right: " in player.text
    better = best(chart[drill.question.cell])
    player.click("Hit" if better == "stand" else "Stand")
    assert f"No: {better} on soft" in player.text
    assert "1 of 2 right" in player.text
    assert list(player.screen.preferences["misses"].values()) == [1]


def test_the_counting_drill(sit):
    player = sit("")
    player.press("l", "c")
    count = player.host.sheets[-1].drills["Counting"].shoe.count
    player.type(str(count.running))
    player.press("Tab", *str(round(count.true)), "Return")
    assert "1 of 1 right" in player.text
    player.press("Return", "9", "9", "Return")
    assert "1 of 2 right" in player.text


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
        player.press(*str(running), "Tab", *str(running // 6), "Return")
        assert f"Right: running count {signed(running)}, true count" in player.text
        player.press("Return", "Return")
        assert player.screen.view.round.number == 4


def test_choosing_a_table(sit):
    player = sit("")
    player.click("Tables")
    wait_for(player, "−0.30%")
    player.click("Downtown")
    player.click("New game")
    assert player.screen.view.house == PRESETS["Downtown"]
    assert {"Downtown", "2 decks, 65% dealt", "Dealer hits soft 17 · Insurance pays 2 to 1"} <= set(
        player.text.splitlines()
    )


def test_a_custom_table_is_checked_and_remembered(sit):
    player = sit("")
    player.press("t", "e", "Right", "Up", "Up", "Right", "Up", "Left", "Down", "Left", "Left", "Return")
    assert "The minimum bet cannot be more than the maximum." in player.text
    player.press("Up", "Right", "Return", "Return")
    assert player.screen.view.house == House(decks=2, max_bet=500)
    player.press("t", "Down", "Return", "t", "Up", "Return")
    assert player.screen.view.house == House(decks=2, max_bet=500)
