from sidedeck_bridge.bidding import Conditions
from sidedeck_bridge.call_review import review_calls
from sidedeck_bridge.rules import SOUTH
from tests.bridge.boards import bid


def review(calls):
    """South holds AKQJT9.43.A65.43, and deals."""
    return review_calls(bid(calls), SOUTH, Conditions(dealer=SOUTH))


def test_only_the_players_own_calls_are_reviewed():
    assert [call for call, _ in review("1S Pass 7NT Pass Pass Pass")] == ["✓ 1♠", "✓ Pass after 7NT"]


def test_an_untrue_call_is_told_with_what_the_hand_really_has():
    [(call, verdict)] = review("1H")
    assert call == "✗ 1♥"
    assert "2 hearts" in verdict and "The robot would call 1♠." in verdict
