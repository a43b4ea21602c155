"""Putting a card into words for a person: the hint, and the post-mortem's verdict."""

from collections.abc import Collection
from random import Random

from sidedeck import Card, Hint
from sidedeck_bridge import solver
from sidedeck_bridge.bidding import Conditions
from sidedeck_bridge.cardplay.evaluation import Evaluation, evaluate
from sidedeck_bridge.cardplay.heuristics import candidates
from sidedeck_bridge.cardplay.player import EXPERT, sample_layouts
from sidedeck_bridge.cardplay.purpose import purpose
from sidedeck_bridge.cardplay.seat_view import SeatView, seat_view_of
from sidedeck_bridge.rules import View
from sidedeck_bridge.rules.encoding import CARD_NUMBER, NUMBERED_CARDS

# Quoting the odds takes more layouts than choosing a card does.
THOROUGH = EXPERT.effort._replace(least=60, nodes=6_000_000)
PLAY_OUT_LAYOUTS = 48
SLOW_PLAY_OUT = 10  # with more tricks left than this it takes seconds, so half as many are played out
ENDING_TRICKS = 6  # with no more than this left, declarer's hints allow for the guesses to come
LEVEL_ODDS = 0.02  # odds that are closer than this count as the same
CLEAR_LOSS = 0.1  # tricks, on average, by which a card must be worse to be called a mistake


def _aim(seat_view: SeatView) -> str:
    return "makes the contract" if seat_view.position.declaring else "beats the contract"


def _comparison(seat_view: SeatView, evaluation: Evaluation, first: int, second: int, other: str) -> str:
    """The odds of two candidates, starting with a verb. `other` is the words for the second.

    They are the odds of the contract, unless those are level or do not explain which card is worth more.
    """
    odds, worth, tricks = evaluation.odds(), evaluation.worth.mean(axis=0), evaluation.tricks
    layouts, gap = f"{len(tricks)} likely layouts", odds[first] - odds[second]
    if abs(gap) >= LEVEL_ODDS and gap * (worth[first] - worth[second]) >= 0:
        return f"{_aim(seat_view)} in {odds[first]:.0%} of {layouts}, against {odds[second]:.0%} for {other}"
    more, fewer = (tricks[:, first] > tricks[:, second]).mean(), (tricks[:, first] < tricks[:, second]).mean()
    return f"takes more tricks in {more:.0%} of {layouts}, against {fewer:.0%} for {other}"


def _prospects(seat_view: SeatView, evaluation: Evaluation, best: int, second: int) -> str:
    """How the best card fares, starting with a verb."""
    odds, tricks = evaluation.odds(), evaluation.tricks.mean(axis=0)
    other = f"the {NUMBERED_CARDS[evaluation.candidates[second].card].label}"
    if abs(odds[best] - odds[second]) >= LEVEL_ODDS:
        return _comparison(seat_view, evaluation, best, second, other)
    share = {0: "none of", 1: "all"}.get(odds[best], f"{odds[best]:.0%} of")
    text = f"{_aim(seat_view)} in {share} {len(evaluation.tricks)} likely layouts"
    text += f", with {tricks[best]:.1f} tricks on average"
    if abs(tricks[best] - tricks[second]) < CLEAR_LOSS:
        return f"{text}; {other} does about as well"
    return f"{text} against {tricks[second]:.1f} for {other}"


def advise(view: View, random: Random, conditions: Conditions | None = None) -> Hint:
    """The expert's card, with its purpose and its odds."""
    seat_view = seat_view_of(view, conditions)
    options = candidates(seat_view.position, seat_view.hands, random)
    card = options[0].card
    if len(options) == 1:
        only = len(view.legal_cards) == 1
        return Hint(
            NUMBERED_CARDS[card], "It is the only legal card." if only else "The legal cards are all equal."
        )
    if not solver.available():
        return Hint(
            NUMBERED_CARDS[card],
            f"{purpose(seat_view, card)} This is a rule of thumb: no solver is installed.",
        )
    evaluation = evaluate(seat_view, options, sample_layouts(seat_view, random), THOROUGH)
    if seat_view.position.declaring and seat_view.position.tricks_left <= ENDING_TRICKS:
        evaluation = evaluation.single_dummy(seat_view.position, evaluation.ranking[:3], PLAY_OUT_LAYOUTS)
    best, second = evaluation.ranking[:2]
    card = evaluation.candidates[best].card
    odds = f"With best play, it {_prospects(seat_view, evaluation, best, second)}."
    return Hint(NUMBERED_CARDS[card], f"{purpose(seat_view, card)} {odds}")


def _clearly_better(evaluation: Evaluation, rival: int, played: int) -> bool:
    """True if `rival` beats the card played by more than sampling error can explain."""
    gains = evaluation.worth[:, rival] - evaluation.worth[:, played]
    return bool(gains.mean() > max(CLEAR_LOSS, 2 * gains.std() / len(gains) ** 0.5))


def judge(
    view: View,
    card: Card,
    winning: Collection[Card],
    random: Random,
    conditions: Conditions | None = None,
    *,
    quick: bool = False,
) -> tuple[str, bool]:
    """Whether a card that cost a trick was a mistake, by the view of its player just before it.

    `winning` is the cards that would have cost nothing. The card is compared with the likeliest of them.
    Returns the words, and whether they are final. If `quick`, it stops short of a play-out, which can take
    seconds, and gives only the odds so far.
    """
    # Nobody is blamed for failing to read the spot cards as exactly as one robot reads another's.
    seat_view = seat_view_of(view._replace(humans=(0, 1, 2, 3)), conditions)
    position = seat_view.position
    options = candidates(position, seat_view.hands, random, any_lead=True)
    equals = position.equals(seat_view.hand, CARD_NUMBER[card])
    played = next(place for place, option in enumerate(options) if option.card in equals)
    evaluation = evaluate(seat_view, options, sample_layouts(seat_view, random), THOROUGH)
    rival = next(place for place in evaluation.ranking if NUMBERED_CARDS[options[place].card] in winning)
    winner, loser = f"the {NUMBERED_CARDS[options[rival].card].label}", f"the {card.label}"
    if position.declaring and _clearly_better(evaluation, rival, played):
        if quick:
            odds = _comparison(seat_view, evaluation, rival, played, loser)
            return f"Double dummy, {winner} {odds}. Still weighing…", False
        # Double dummy flatters a card that only puts off a guess, so both are played out unseen.
        layouts = PLAY_OUT_LAYOUTS // 2 if position.tricks_left > SLOW_PLAY_OUT else PLAY_OUT_LAYOUTS
        evaluation, rival, played = evaluation.single_dummy(position, (rival, played), layouts), 0, 1
    if _clearly_better(evaluation, rival, played):
        return f"A mistake: {winner} {_comparison(seat_view, evaluation, rival, played, loser)}.", True
    return f"Bad luck: {loser} {_comparison(seat_view, evaluation, played, rival, winner)}.", True
