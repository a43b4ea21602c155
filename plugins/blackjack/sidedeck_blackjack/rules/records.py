"""A round as JSON data, for checkpoints and for the history."""

from typing import Any

from sidedeck import Card
from sidedeck_blackjack.rules.hand import PIPS, Hand, Outcome
from sidedeck_blackjack.rules.state import Phase, Round


def round_to_data(bankroll: int, round: Round) -> dict[str, Any]:
    data = {
        "sums": [bankroll, round.number, round.bet, round.insurance, round.insurance_won],
        "dealer": " ".join(round.dealer),
        "hands": [[" ".join(hand.cards), hand.bet, hand.outcome, hand.won] for hand in round.hands],
    }
    return data if round.phase is Phase.BET else data | {"phase": round.phase, "active": round.active}


def round_from_data(data: Any) -> tuple[int, Round]:
    """The bankroll and the round. Raises `ValueError`, `TypeError` or `LookupError` for damaged data."""
    bankroll, number, bet, insurance, insurance_won = map(int, data["sums"])
    phase, dealer = Phase(data.get("phase", Phase.BET)), _cards(data["dealer"])
    hands = tuple(
        Hand(_cards(cards), int(stake), Outcome(outcome) if phase is Phase.BET else None, int(won))
        for cards, stake, outcome, won in data["hands"]
    )
    active = int(data.get("active", len(hands) - 1))
    if bankroll < 0 or min(number, bet) < 1 or not 0 <= active < len(hands) or len(hands[active].cards) < 2:
        raise ValueError("no round could be like that")
    return bankroll, Round(number, phase, bet, dealer, hands, active, insurance, insurance_won)


def _cards(names: str) -> tuple[Card, ...]:
    cards = tuple(map(Card, str(names).split()))
    if not cards or not PIPS.keys() >= set(cards):
        raise ValueError(f"{names!r} is not a hand")
    return cards
