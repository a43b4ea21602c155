import pytest

from sidedeck import IllegalMove, MalformedMove
from sidedeck_bridge.rules import CALLS, Contract, check_call, legal_calls, parse_call, parse_contract
from tests.bridge.boards import bid, random_board


@pytest.mark.parametrize(
    ("calls", "contract"),
    [
        ("1S Pass Pass Pass", "1♠ by South"),
        ("1C Pass 1H Pass 4H Pass Pass Pass", "4♥ by North"),
        ("1H 1S 2S Pass 4S Pass Pass Pass", "4♠ by North"),
        ("Pass Pass Pass 1NT Pass Pass X Pass Pass Pass", "1NT doubled by East"),
        ("1D X XX Pass Pass Pass", "1♦ redoubled by South"),
        ("1D X XX 1H Pass Pass Pass", "1♥ by East"),
    ],
)
def test_declarer_first_named_the_strain_for_his_side(calls, contract):
    assert bid(calls).contract.label == contract


def test_three_passes_do_not_end_an_auction_but_four_do():
    assert not bid("Pass Pass Pass").finished
    assert bid("Pass Pass Pass Pass").passed_out


@pytest.mark.parametrize(
    ("calls", "call", "reason"),
    [
        ("1S", "1H", "1♥ is not higher than 1♠"),
        ("1S", "1S", "not higher"),
        ("", "X", "Only an opponent's bid"),
        ("1S Pass", "X", "Only an opponent's bid"),
        ("1S X Pass", "X", "already doubled"),
        ("1S", "XX", "Only an opponent's double"),
        ("1S X Pass", "XX", "Only an opponent's double"),
        ("1S X XX", "X", "already redoubled"),
        ("1S Pass Pass Pass", "2S", "auction is over"),
    ],
)
def test_an_illegal_call_is_refused_with_the_reason(calls, call, reason):
    with pytest.raises(IllegalMove, match=reason):
        bid(calls).call(call)


def test_the_calls_offered_are_the_calls_accepted():
    def accepted(calls, call):
        try:
            check_call(calls, call)
        except IllegalMove:
            return False
        return True

    for seed in range(30):
        calls = random_board(seed).calls
        for made in range(len(calls) + 1):
            assert legal_calls(calls[:made]) == tuple(call for call in CALLS if accepted(calls[:made], call))


def test_calls_and_contracts_as_people_type_them():
    assert list(map(parse_call, ["2n", "2 NT", "6s", "p", "D", "r", "xx"])) == [
        "2NT",
        "2NT",
        "6S",
        "Pass",
        "X",
        "XX",
        "XX",
    ]
    assert parse_contract("3nxx", 1) == Contract(3, "NT", 1, 2)
    for text in ("8S", "0C", "", "1", "HJ"):
        with pytest.raises(MalformedMove):
            parse_call(text)
    for text in ("X", "P", "4SXXX"):
        with pytest.raises(MalformedMove):
            parse_contract(text, 0)
