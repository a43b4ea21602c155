import json
from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sidedeck import Chance, IllegalMove, MalformedMove, Problem, deck
from sidedeck_blackjack.rules import CLASSIC, PRESETS, STAKE, Blackjack, House, Phase, State
from sidedeck_blackjack.rules.game import ACTIONS
from sidedeck_blackjack.rules.hand import PIPS, hi_lo
from sidedeck_blackjack.rules.money import cents, dollars
from tests.blackjack.stacked import Dealt


@pytest.mark.parametrize(
    ("ranks", "moves", "options", "gain", "outcomes"),
    [
        ("A9K9", "", {}, 15, ["blackjack"]),
        ("A9K9", "", {"pays": "6:5"}, 12, ["blackjack"]),
        ("AAKK", "", {}, 0, ["push"]),
        ("TKTA", "", {}, -10, ["lose"]),
        ("TT88", "stand", {}, 0, ["push"]),
        ("TT66 T", "stand", {}, 10, ["win"]),
        ("TT66 T", "hit", {}, -10, ["bust"]),
        ("T68A 4", "stand", {}, 10, ["win"]),
        ("T68A 4", "stand", {"h17": True}, -10, ["lose"]),
        ("T687 4 4", "stand", {"h17": True}, 10, ["win"]),
        ("AT59 T 5", "hit hit", {}, 10, ["win"]),  # the ace drops to 1, and 21 stands by itself
        ("5T67 2", "double", {}, -20, ["lose"]),
        ("KTQT A A", "split", {}, 20, ["win", "win"]),  # 21 after a split pays evens
        ("ATA9 5 5 9", "split double stand", {}, 30, ["win", "win"]),
        ("ATA9 5 9", "split", {"hit_split_aces": False}, 0, ["lose", "win"]),
        (
            "8T86 T5 T 9",
            "split stand hit",
            {},
            0,
            ["win", "bust"],
        ),  # a bust loses though the dealer busts too
        (
            "8T87 88TTT9",
            "split split split stand stand stand stand",
            {"hands": 4},
            30,
            ["win"] * 3 + ["push"],
        ),
        ("ATA9 A99A", "split split", {"hands": 3, "hit_split_aces": False, "resplit_aces": True}, 10, None),
        ("TT6T", "surrender", {"surrender": True}, -5, ["surrender"]),
        ("TA6K", "insure", {"insurance": True}, 0, ["lose"]),
        ("TA6K", "decline", {"insurance": True}, -10, ["lose"]),
        ("TAT8", "insure stand", {"insurance": True}, 5, ["win"]),
        ("AAKK", "insure", {"insurance": True}, 10, ["even money"]),
        ("AAK8", "decline", {"insurance": True}, 15, ["blackjack"]),
        ("AAK8", "insure", {"insurance": True, "pays": "6:5"}, 7, ["blackjack"]),
        ("6T5 T A", "double", {"hole_card": False}, -20, ["lose"]),  # 21 loses to a blackjack
        ("8A8 T T K", "split stand stand", {"hole_card": False}, -20, ["lose", "lose"]),
        ("ATK A", "", {"hole_card": False}, 0, ["push"]),
        ("ATK 5 6", "", {"hole_card": False}, 15, ["blackjack"]),
        ("TA6 T K", "insure hit", {"hole_card": False, "insurance": True}, 0, ["bust"]),
        ("TT6 A", "surrender", {"hole_card": False, "surrender": True}, -10, ["lose"]),
        ("TT6 A", "surrender", {"hole_card": False, "early_surrender": True}, -5, ["surrender"]),
        ("TT6A", "surrender", {"early_surrender": True}, -5, ["surrender"]),
        ("6T5A", "double", {"early_surrender": True}, -10, ["lose"]),
        ("TA6K", "insure surrender", {"early_surrender": True, "insurance": True}, 5, ["surrender"]),
    ],
)
def test_a_round_pays(ranks, moves, options, gain, outcomes):
    game = Dealt(ranks, *moves.split(), **options)
    assert (game.state.round.phase, game.gain) == (Phase.BET, gain)
    assert game.outcomes == (outcomes or ["win", "win", "lose"])


@pytest.mark.parametrize(("bet", "gain"), [("1", 1.5), ("7.50", 11.25), ("1.01", 1.52), ("1000", 1500)])
def test_blackjack_pays_to_the_cent(bet, gain):
    assert Dealt("A9K9", bet=bet).gain == gain


def test_the_dealer_does_not_draw_against_a_bust():
    assert len(Dealt("T262 T", "hit").state.round.dealer) == 2


def test_doubles_and_splits_ignore_the_limit():
    assert Dealt("8T87 3T 3T", "split", "double", "double", bet="1000").gain == 4000


@pytest.mark.parametrize(
    ("game", "move", "reason"),
    [
        (Dealt("A9K9"), "hit", "Place a bet"),
        (Dealt("A9K9"), "bet 0.99", "minimum bet is \\$1"),
        (Dealt("A9K9"), "bet 1000.01", "limit is \\$1,000"),
        (Dealt("TATK", bankroll=1500), "bet 6", "only \\$5"),
        (Dealt("2939"), "bet 5", "Finish this hand"),
        (Dealt("2939 2", "hit"), "double", "first two"),
        (Dealt("2939"), "split", "same value"),
        (Dealt("2929", hands=1), "split", "no splitting"),
        (Dealt("2929 2", "split"), "split", "2 hands"),
        (Dealt("A9A9 A", "split", hands=4), "split", "2 hands"),
        (Dealt("2929 9", "split", das=False), "double", "after a split"),
        (Dealt("2929", bankroll=1999), "split", "\\$10 more"),
        (Dealt("2929", bankroll=1999), "double", "you have \\$9.99"),
        (Dealt("A9A9 A", "split", hands=4, hit_split_aces=False, resplit_aces=True), "hit", "one card"),
        (Dealt("A989", double="9-11"), "double", "only on a hard 9 to 11"),
        (Dealt("5949", double="10-11"), "double", "only on a hard 10 to 11"),
        (Dealt("T969"), "table {}", "Finish this hand"),
        (Dealt("TATK", bankroll=2400), 'table {"min_bet":15}', "there is \\$15, and you have \\$14"),
        (Dealt("T969"), "surrender", "no surrender"),
        (Dealt("8989 8", "split", surrender=True), "surrender", "after a split"),
        (Dealt("TA69"), "insure", "not on offer"),
        (Dealt("TA69", insurance=True, bankroll=1400), "insure", "not on offer"),
        (Dealt("TA69", insurance=True), "hit", "insurance first"),
    ],
)
def test_an_impossible_move_says_why(game, move, reason):
    with pytest.raises(IllegalMove, match=reason):
        game.play(move)


@pytest.mark.parametrize(
    "move",
    [
        "",
        "fold",
        "bet",
        "bet -5",
        "bet 1e2",
        "bet 1.234",
        "bet 1,5",
        "bet .",
        "hit me",
        "table",
        "table 5",
        'table {"decks":9}',
    ],
)
def test_nonsense_is_no_move(move):
    with pytest.raises(MalformedMove):
        Dealt("A9K9").play(move)


@pytest.mark.parametrize(
    ("text", "amount"), [("25", 2500), (" $1,000 ", 100_000), ("7.5", 750), ("7.", 700), (".5", 50)]
)
def test_amounts_are_read_as_people_type_them(text, amount):
    assert cents(text) == amount == cents(dollars(amount))


def test_limits_must_make_sense():
    with pytest.raises(Problem, match="minimum"):
        Blackjack({"min_bet": 50, "max_bet": 20})


def test_the_default_table_is_classic_and_presets_are_valid():
    assert Blackjack().house == CLASSIC
    assert [Blackjack(house._asdict()).house.name for house in PRESETS.values()] == list(PRESETS)


def test_a_player_below_every_minimum_is_broke():
    game = Dealt("TATK", bankroll=1050)
    assert game.view.broke
    assert game.rules.result(game.state) == (True, None, 0.5)
    all_in = Dealt("T969", bankroll=1000)
    assert not all_in.view.broke
    assert not all_in.rules.result(all_in.state).finished


@pytest.mark.parametrize(
    ("game", "summary"),
    [
        (Dealt("A9K9"), "Classic table: $5,015 after 1 round"),
        (Dealt("T969", decks=2), "Custom table: $5,000 after 0 rounds, and one in play"),
        (Dealt("TATK", bankroll=1000), "Classic table: $0 after 1 round, broke"),
    ],
)
def test_the_summary_says_how_the_game_stands(game, summary):
    assert game.rules.summary(game.state) == summary


def test_the_player_walks_to_another_table_with_their_money():
    downtown = PRESETS["Downtown"]
    game = Dealt("A9K9").play(f"table {downtown.code}")
    assert (game.view.house, game.gain, game.view.round.number) == (downtown, 15, 1)
    assert len(game.play("bet 5").state.shoe) == 100


def test_a_checkpoint_remembers_the_table():
    game = Dealt("A9K9").play(f"table {House(cut=0, hole_card=False).code}", "bet 5", "stand")
    assert game.rules.restore(json.loads(json.dumps(game.rules.checkpoint(game.state)))) == game.state


def test_a_player_below_this_minimum_may_play_on_at_a_cheaper_table():
    game = Dealt("TATK", bankroll=1500, min_bet=10)
    assert game.view.below_minimum
    assert not game.rules.result(game.state).finished
    assert not game.play(*game.rules.moves(game.state)).view.below_minimum


@pytest.mark.parametrize(
    ("ranks", "moves", "dealer"), [("A9K", "", 1), ("ATK 2", "", 2), ("TT6 T", "hit", 1)]
)
def test_with_no_hole_card_the_dealer_draws_only_what_matters(ranks, moves, dealer):
    assert len(Dealt(ranks, *moves.split(), hole_card=False).state.round.dealer) == dealer


def test_the_view_tells_nothing_of_the_hole_card_or_the_order():
    assert Dealt("TA69 57", "insure", insurance=True).view == Dealt("TA65 79", "insure", insurance=True).view
    assert Dealt("TA6K 5", insurance=True).view == Dealt("TA65 K", insurance=True).view
    unchecked = [
        Dealt(ranks, "insure", insurance=True, early_surrender=True) for ranks in ("TA6K 5", "TA65 K")
    ]
    assert unchecked[0].view == unchecked[1].view


def random_play(rules, seed, length):
    """Pairs are split and small hands hit more often than by chance, to make long rounds."""
    random, chance, state = Random(seed), Chance(seed), State(house=rules.house)
    for _ in range(length):
        moves = rules.moves(state)
        if not moves or moves[0].startswith("table"):
            return
        move = "split" if "split" in moves else random.choice([*moves, moves[0]])
        before, state = state, rules.play(state, move, chance)
        yield before, move, state


houses = st.builds(
    House,
    decks=st.integers(1, 8),
    cut=st.integers(0, 90),
    pays=st.sampled_from(["3:2", "6:5"]),
    double=st.sampled_from(["any", "9-11", "10-11"]),
    hands=st.integers(1, 4),
    min_bet=st.sampled_from([1, 7, 200]),
    max_bet=st.just(1000),
    **dict.fromkeys(
        [
            "h17",
            "das",
            "hit_split_aces",
            "resplit_aces",
            "surrender",
            "insurance",
            "hole_card",
            "early_surrender",
        ],
        st.booleans(),
    ),
)


@settings(max_examples=30)
@given(houses, st.integers(0, 10**6))
def test_money_and_cards_are_conserved(house, seed):
    rules, won, discards = Blackjack(house._asdict()), 0, []
    for before, _, state in random_play(rules, seed, 120):
        round, view = state.round, rules.view(state, 0)
        if not before.shoe:
            discards = []
        felt = [*round.dealer, *(card for hand in round.hands for card in hand.cards)]
        if state.shoe:
            assert Counter([*discards, *felt, *state.shoe]) == Counter(deck(house.decks))
            hidden = round.dealer[len(view.round.dealer) :]
            assert view.running_count == sum(map(hi_lo, discards + felt)) - sum(map(hi_lo, hidden))
        if round.phase is Phase.BET:
            won += round.won
            discards += felt
        assert state.bankroll + (round.staked if round.phase is not Phase.BET else 0) == STAKE + won
        assert state.bankroll >= 0
        for action in set(ACTIONS) - set(view.actions):
            with pytest.raises(IllegalMove):
                rules.play(state, action, Chance(0))


@settings(max_examples=20)
@given(houses, st.integers(0, 10**6))
def test_a_replay_and_a_checkpoint_give_the_same_state(house, seed):
    rules, replayed, chance = Blackjack(house._asdict()), State(house=house), Chance(seed)
    for _, move, state in random_play(rules, seed, 80):
        replayed = rules.play(replayed, move, chance)
        assert replayed == state
        data = rules.checkpoint(state)
        assert (data is None) == bool(state.shoe)
        if data is not None:
            replayed = rules.restore(json.loads(json.dumps(data)))


def test_the_classic_deck_is_shuffled_between_hands_once_half_is_dealt():
    shuffles = 0
    for before, move, state in random_play(Blackjack(), 1, 600):
        if move.startswith("bet"):
            round_began_with = len(before.shoe) or 52
        if state.round.phase is Phase.BET:
            used = len(state.round.dealer) + sum(len(hand.cards) for hand in state.round.hands)
            assert (not state.shoe) == (round_began_with - used <= 26)
            shuffles += not state.shoe
    assert shuffles > 20


def test_a_deep_cut_never_leaves_too_little_for_a_round():
    for _, _, state in random_play(Blackjack({"cut": 90, "hands": 4}), 2, 2000):
        if state.round.phase is Phase.BET and state.shoe:
            assert sum(PIPS[card] for card in state.shoe) >= 4 * 30 + 26
