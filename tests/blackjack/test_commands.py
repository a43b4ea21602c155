import json
import shlex
from argparse import ArgumentParser
from pkgutil import resolve_name

import pytest

import sidedeck_blackjack
from sidedeck import Problem
from sidedeck_blackjack.notation import read_hand


@pytest.fixture
def run(capsys):
    def run(name, *words):
        command = next(command for command in sidedeck_blackjack.sidedeck_commands() if command.name == name)
        parser = ArgumentParser()
        resolve_name(command.setup)(parser)(parser.parse_args(words))
        printed = capsys.readouterr().out
        return json.loads(printed) if "--json" in words else printed

    return run


@pytest.mark.parametrize(("hand", "upcard"), [("T6", "T"), ("106", "10"), ("k6", "q"), ("6, J", "K")])
def test_a_hand_may_be_written_many_ways(run, hand, upcard):
    expected = {"stand": -0.542951853825, "hit": -0.506929242579, "double": -1.013858485158}
    assert run("odds", hand, upcard, "--json") == pytest.approx(expected, abs=1e-11)


@pytest.mark.parametrize(
    ("typed", "hand", "upcard"),
    [
        ("A♠7♥ 9", (1, 7), 9),
        ("A♠\ufe0f 7♥\ufe0f 9♦\ufe0f", (1, 7), 9),
        ("♠A ♡7 ♦9", (1, 7), 9),
        ("As7h 9d", (1, 7), 9),
        ("SA H7 D9", (1, 7), 9),
        ("A 7 9", (1, 7), 9),
        ("'A 7 9'", (1, 7), 9),
        ("A-7 vs. 9", (1, 7), 9),
        ("a7v9", (1, 7), 9),
        ("Ａ７ ９", (1, 7), 9),
        ("Ace and seven against five", (1, 7), 5),
        ("ace of spades, seven of hearts vs nine of clubs", (1, 7), 9),
        ("10h+4c+2d 10s", (10, 4, 2), 10),
        ("1010 11", (10, 10), 1),
        ("210 1", (2, 10), 1),
        ("22 A", (2, 2), 1),
        ("8s8h T", (8, 8), 10),
        ("pair of 8s vs king", (8, 8), 10),
        ("aces 6", (1, 1), 6),
        ("sixes v 2", (6, 6), 2),
    ],
)
def test_cards_are_read_as_people_type_them(typed, hand, upcard):
    assert read_hand(shlex.split(typed)) == (hand, upcard)


def test_rules_are_read_as_people_type_them(run):
    typed = run("odds", "A♠K♥", "5", "--table", "Las Vegas Strip", "--pays", "6 to 5")
    assert typed == run("odds", "AK", "5", "--table", "strip", "--pays", "6:5")


@pytest.mark.parametrize(
    ("words", "actions"),
    [
        ("777 A", "stand hit"),
        ("KQ 6", "stand hit double split"),
        ("88 T --hands 1", "stand hit double"),
        ("T6 T --table atlantic-city", "stand hit double surrender"),
        ("T6 T --table atlantic-city --no-surrender", "stand hit double"),
    ],
)
def test_only_legal_actions_are_valued(run, words, actions):
    assert list(run("odds", *words.split(), "--json")) == actions.split()


def test_rules_change_the_values(run):
    assert run("odds", "T7", "A", "--decks", "6", "--h17", "--json")["stand"] == pytest.approx(
        -0.513757576580
    )
    assert run("odds", "AK", "5", "--pays", "6:5", "--json")["stand"] == pytest.approx(1.2)


def test_the_variants_have_flags(run):
    plain = run("odds", "65", "T", "--json")
    european = run("odds", "65", "T", "--no-hole-card", "--early-surrender", "--json")
    assert european["double"] == pytest.approx(plain["double"] * 45 / 49 - 2 * 4 / 49)
    assert european["surrender"] == -0.5
    assert "double" not in run("odds", "54", "6", "--double", "10–11", "--json")
    assert "no hole card, double on 9–11 only" in run("odds", "54", "6", "--table", "european")


def test_the_best_action_is_marked(run):
    assert [line.split()[0] for line in run("odds", "88", "T").splitlines() if line.endswith("best")] == [
        "split"
    ]


def test_the_edge(run):
    assert run("edge", "--json") == {"edge_percent": pytest.approx(-0.29521611)}
    assert run("edge").startswith("House edge -0.2952% (the player is ahead)")


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ("A 5", "two or more"),
        ("TT5 5", "bust, with 25"),
        ("AAAA A", "5 cards of rank A"),
        ("A1 5", "'1' is not a card"),
        ("16 10", "is a total"),
        ("soft 18 9", "is a total"),
        ("hard 9 2", "is a total"),
        ("A♠♥7♦ 9", "more suits than ranks"),
        ("A7", "then the dealer's upcard"),
        ("A7 55", "one card"),
        ("A7 5 --decks 9", "from 1 to 8"),
    ],
)
def test_an_impossible_hand_says_why(run, words, reason):
    with pytest.raises(Problem, match=reason):
        run("odds", *words.split())
