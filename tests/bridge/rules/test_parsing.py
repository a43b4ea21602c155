import pytest

from sidedeck import Problem
from sidedeck_bridge.rules import (
    format_hand,
    parse_call,
    parse_calls,
    parse_card,
    parse_contract,
    parse_hand,
    parse_seat,
    parse_vulnerability,
)


@pytest.mark.parametrize(
    "text",
    [
        ".AKT42.Q982.K732",
        "-.ak1042.q982.k732.",
        "- AKT42 Q982 K732",
        " —,  A K 10 4 2, Q 9 8 2, K 7 3 2 ",
        "void/AKT42/Q982/K732",
        "♠ – ♥ A K 10 4 2 ♦ Q 9 8 2 ♣ K 7 3 2",
        "♣\ufe0fK732 ♡AKT42 ♢Q982",
        "SHAKT42DQ982CK732",
        "Hearts: AKT42; diamonds: Q982; clubs: K732",
        "AK1042♥ Q982♦ K732♣",
        "-AKT42-Q982-K732",
        "- AKT4x Q98x K7xx",
    ],
)
def test_a_hand_however_it_is_typed(text):
    assert format_hand(parse_hand(text)) == ".AKT42.Q982.K732"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("AKT42 Q982 K732", "write four suits"),
        ("", "write four suits"),
        ("KQ3 AJ4 Q982 K7", "12 cards"),
        ("KK3 AJ4 Q982 K72", "K♠ twice"),
        ("KZ3 AJ4 Q982 K72", "'Z' is not the rank"),
        ("xxxxxxxxx AJ Q K", "no small spade is left"),
    ],
)
def test_a_bad_hand_is_refused_with_its_cause(text, cause):
    with pytest.raises(Problem, match=cause):
        parse_hand(text)


@pytest.mark.parametrize(
    "text",
    [
        "1♦ dbl 1 NT no bid 2 hearts all pass",
        "1D-X-1N-P-2H-P-P-P",
        "1dd1np2hppp",
        "1♦, (Double), 1 no-trump, (pass), 2♥ AP",
    ],
)
def test_an_auction_however_it_is_typed(text):
    assert parse_calls(text) == ("1D", "X", "1NT", "Pass", "2H", "Pass", "Pass", "Pass")


@pytest.mark.parametrize(
    ("text", "cause"), [("1NT-2C", "leave out passes"), ("1S 8H", "'8H' is not a call"), ("1S 1H", "higher")]
)
def test_an_auction_is_never_guessed_at(text, cause):
    with pytest.raises(Problem, match=cause):
        parse_calls(text)


def test_calls_cards_contracts_seats_and_vulnerability():
    assert [parse_call(text) for text in ("1♠", "3 No Trumps", "××")] == ["1S", "3NT", "XX"]
    assert {parse_card(text) for text in ("h10", "10♥", "TH", "♥ T")} == {"TH"}
    assert {parse_contract(text, 0).name for text in ("4♠ doubled", "4sx", "4S*")} == {"4SX"}
    assert [parse_seat(text) for text in ("n", "East", " SOUTH")] == [0, 1, 2]
    found = [parse_vulnerability(text) for text in ("love all", "N/S", "east-west", "both")]
    assert found == [(False, False), (True, False), (False, True), (True, True)]
    for parse in (parse_call, parse_card, parse_seat, parse_vulnerability):
        with pytest.raises(Problem, match="'some' is not a"):
            parse("some")
