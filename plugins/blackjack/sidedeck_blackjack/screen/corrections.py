"""What the coach says about a mistake: how bad it was, and by which standard."""

from sidedeck_blackjack.coach.chart import IndexPlay
from sidedeck_blackjack.coach.counting import BetGrade
from sidedeck_blackjack.coach.grading import Mistake, Standard
from sidedeck_blackjack.rules.money import dollars
from sidedeck_blackjack.screen.words import signed

_BLUNDER, _FINE_POINT = 0.2, 0.04  # shares of the bet

_DOING = {
    "hit": "hitting",
    "stand": "standing",
    "double": "doubling",
    "split": "splitting",
    "surrender": "surrendering",
    "insure": "insuring",
    "decline": "declining",
}


def for_move(mistake: Mistake, bet: int) -> str:
    played, cost = _DOING[mistake.played].capitalize(), mistake.loss * bet
    if not mistake.loss:
        return f"{_rule(mistake)} {played} happened to cost nothing this time."
    if mistake.loss >= _BLUNDER:
        severity = "Blunder!"
    else:
        severity = "Mistake." if mistake.loss >= _FINE_POINT else "Fine point."
    amount = dollars(cost) if cost >= 1 else "under a cent"
    return f"{severity} {_rule(mistake)} {played} cost {amount} on average."


def _rule(mistake: Mistake) -> str:
    decision = mistake.decision
    if play := mistake.index_play:
        rule, true = index_rule(play, str(decision)), signed(decision.true_count, 1)
        instead = "" if mistake.better == play.action else f", so {mistake.better}"
        return f"Index play: {rule}. The count was {true}{instead}."
    if mistake.kind is Standard.EXACT:
        return f"Exact play: with the cards left, {instruction(mistake.better, str(decision))}."
    return f"The chart says {instruction(mistake.better, str(decision))}."


def index_rule(play: IndexPlay, hand: str) -> str:
    return f"{instruction(play.action, hand)} at {signed(play.threshold)} or more"


def instruction(action: str, hand: str) -> str:
    """An action and its hand, as in `stand on 16 against 10`."""
    insurance = {"insure": "take insurance", "decline": "decline insurance"}
    return insurance.get(action) or f"{action}{' on' * (action == 'stand')} {hand}"


def for_bet(grade: BetGrade) -> str:
    true, wanted, bet = signed(grade.true, 1), dollars(grade.wanted), dollars(grade.bet)
    return f"Off the ramp: at a true count of {true}, bet {wanted}, not {bet}."
