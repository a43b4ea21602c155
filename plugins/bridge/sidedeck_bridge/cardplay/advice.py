"""Putting a card into words for a person: the hint, and the post-mortem's verdict."""

from random import Random

from sidedeck import Card, Hint
from sidedeck_bridge import solver
from sidedeck_bridge.bidding import Conditions
from sidedeck_bridge.cardplay.evaluation import Evaluation, evaluate
from sidedeck_bridge.cardplay.heuristics import Candidate, candidates
from sidedeck_bridge.cardplay.player import EXPERT, sample_layouts
from sidedeck_bridge.cardplay.purpose import purpose
from sidedeck_bridge.cardplay.seat_view import SeatView, seat_view_of
from sidedeck_bridge.rules import View
from sidedeck_bridge.rules.encoding import CARD_NUMBER, NUMBERED_CARDS

# Quoting the odds takes more layouts than choosing a card does.
THOROUGH = EXPERT.effort._replace(least=60, nodes=6_000_000)
PLAY_OUT_LAYOUTS = 48
ENDING_TRICKS = 6  # tricks, from which declarer's hints allow for the guesses to come
CLEAR_LOSS = 0.1  # tricks, on average, by which a card must be worse to be called a mistake


def _aim(seat_view: SeatView) -> str:
    return "makes the contract" if seat_view.position.declaring else "beats the contract"


def _comparison(seat_view: SeatView, evaluation: Evaluation, first: int, second: int) -> str:
    """Compare two candidates in words. The text starts with a verb, such as `makes the contract`."""
    odds, tricks = evaluation.odds, evaluation.tricks.mean(axis=0)
    other = NUMBERED_CARDS[evaluation.candidates[second].card].label
    layouts = f"{len(evaluation.tricks)} likely layouts"
    share = f"{_aim(seat_view)} in {odds[first]:.0%} of {layouts}"
    if abs(odds[first] - odds[second]) >= 0.02:
        return f"{share}, against {odds[second]:.0%} for the {other}"
    if odds[first] in (0, 1):
        share = f"{_aim(seat_view)} in {'all' if odds[first] else 'none of'} {layouts}"
    share += f", with {tricks[first]:.1f} tricks on average"
    if abs(tricks[first] - tricks[second]) < 0.1:
        return f"{share}; the {other} does about as well"
    return f"{share} against {tricks[second]:.1f} for the {other}"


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
    odds = f"With best play, it {_comparison(seat_view, evaluation, best, second)}."
    return Hint(NUMBERED_CARDS[card], f"{purpose(seat_view, card)} {odds}")


def _clearly_better(evaluation: Evaluation, rival: int) -> bool:
    """True if `rival` beats the first candidate by more than sampling error can explain."""
    gains = evaluation.worth[:, rival] - evaluation.worth[:, 0]
    return bool(gains.mean() > max(CLEAR_LOSS, 2 * gains.std() / len(gains) ** 0.5))


def judge(view: View, card: Card, random: Random, conditions: Conditions | None = None) -> str:
    """Whether a card that cost a trick was a mistake, by the view of its player just before it."""
    # Nobody is blamed for failing to read the spot cards as exactly as one robot reads another's.
    seat_view = seat_view_of(view._replace(humans=(0, 1, 2, 3)), conditions)
    options = candidates(seat_view.position, seat_view.hands, random)
    run = next(run for run in seat_view.position.equal_runs(seat_view.hand) if CARD_NUMBER[card] in run)
    options = [
        Candidate(CARD_NUMBER[card], 0.5, 0),
        *(option for option in options if option.card not in run),
    ]
    if len(options) == 1:
        return "No other card was any different."
    evaluation = evaluate(seat_view, options, sample_layouts(seat_view, random), THOROUGH)
    rival = 1 + int(evaluation.scores[1:].argmax())
    if seat_view.position.declaring and _clearly_better(evaluation, rival):
        # Double dummy flatters a card that only puts off a guess, so both are played out unseen.
        evaluation, rival = evaluation.single_dummy(seat_view.position, (0, rival), PLAY_OUT_LAYOUTS), 1
    if _clearly_better(evaluation, rival):
        better = NUMBERED_CARDS[options[rival].card]
        return f"A mistake: the {better.label} {_comparison(seat_view, evaluation, rival, 0)}."
    fair = f"Bad luck: from what could be seen, the {card.label} was a fair choice."
    return f"{fair} It {_comparison(seat_view, evaluation, 0, rival)}."
