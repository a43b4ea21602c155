import json
from argparse import ArgumentParser
from pkgutil import resolve_name

import pytest

import sidedeck_blackjack
from sidedeck import Problem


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
        ("A7 55", "one card"),
        ("A7 5 --decks 9", "from 1 to 8"),
    ],
)
def test_an_impossible_hand_says_why(run, words, reason):
    with pytest.raises(Problem, match=reason):
        run("odds", *words.split())
