"""Putting a card into words for a person: the hint, and the post-mortem's verdict."""

from random import Random

from sidedeck import Card, Hint
from sidedeck_bridge import solver
from sidedeck_bridge.bidding import Conditions
from sidedeck_bridge.cardplay.manners import Candidate, candidates
from sidedeck_bridge.cardplay.player import EXPERT, imagine
from sidedeck_bridge.cardplay.purpose import purpose
from sidedeck_bridge.cardplay.sight import Sight, sight_of
from sidedeck_bridge.cardplay.weighing import Weighing, weigh
from sidedeck_bridge.rules import View
from sidedeck_bridge.rules.encoding import CARD_NUMBER, NUMBERED_CARDS

# Odds that are quoted need more layouts than a clear choice does.
THOROUGH = EXPERT.effort._replace(least=60, nodes=6_000_000)
PLAY_OUTS = 48
ENDING = 6  # tricks, from which declarer's hints allow for the guesses to come
CLEAR_LOSS = 0.1  # tricks, on average, by which a card must be worse to be called a mistake


def _aim(sight: Sight) -> str:
    return "makes the contract" if sight.position.declaring else "beats the contract"


def _comparison(sight: Sight, weighing: Weighing, first: int, second: int) -> str:
    """What one candidate does beside another, starting with a verb."""
    odds, tricks = weighing.odds, weighing.tricks.mean(axis=0)
    other = NUMBERED_CARDS[weighing.candidates[second].card].label
    layouts = f"{len(weighing.tricks)} likely layouts"
    share = f"{_aim(sight)} in {odds[first]:.0%} of {layouts}"
    if abs(odds[first] - odds[second]) >= 0.02:
        return f"{share}, against {odds[second]:.0%} for the {other}"
    if odds[first] in (0, 1):
        share = f"{_aim(sight)} in {'all' if odds[first] else 'none of'} {layouts}"
    share += f", with {tricks[first]:.1f} tricks on average"
    if abs(tricks[first] - tricks[second]) < 0.1:
        return f"{share}; the {other} does about as well"
    return f"{share} against {tricks[second]:.1f} for the {other}"


def advise(view: View, random: Random, conditions: Conditions | None = None) -> Hint:
    """The expert's card, with its purpose and its odds."""
    sight = sight_of(view, conditions)
    options = candidates(sight.position, sight.hands, random)
    card = options[0].card
    if len(options) == 1:
        only = len(view.legal_cards) == 1
        return Hint(
            NUMBERED_CARDS[card], "It is the only legal card." if only else "The legal cards are all equal."
        )
    if not solver.available():
        return Hint(
            NUMBERED_CARDS[card], f"{purpose(sight, card)} This is a rule of thumb: no solver is installed."
        )
    weighing = weigh(sight, options, imagine(sight, random), THOROUGH)
    if sight.position.declaring and sight.position.tricks_left <= ENDING:
        weighing = weighing.single_dummy(sight.position, weighing.ranking[:3], PLAY_OUTS)
    best, second = weighing.ranking[:2]
    card = weighing.candidates[best].card
    odds = f"With best play, it {_comparison(sight, weighing, best, second)}."
    return Hint(NUMBERED_CARDS[card], f"{purpose(sight, card)} {odds}")


def _clearly_better(weighing: Weighing, rival: int) -> bool:
    """Than the first candidate, by more than the luck of the draw."""
    gains = weighing.worth[:, rival] - weighing.worth[:, 0]
    return bool(gains.mean() > max(CLEAR_LOSS, 2 * gains.std() / len(gains) ** 0.5))


def judge(view: View, card: Card, random: Random, conditions: Conditions | None = None) -> str:
    """Whether a card that cost a trick was a mistake, by the view of its player just before it."""
    # Nobody is blamed for failing to read the spot cards as exactly as one robot reads another's.
    sight = sight_of(view._replace(humans=(0, 1, 2, 3)), conditions)
    options = candidates(sight.position, sight.hands, random)
    run = next(run for run in sight.position.equals(sight.hand) if CARD_NUMBER[card] in run)
    options = [
        Candidate(CARD_NUMBER[card], 0.5, 0),
        *(option for option in options if option.card not in run),
    ]
    if len(options) == 1:
        return "No other card was any different."
    weighing = weigh(sight, options, imagine(sight, random), THOROUGH)
    rival = 1 + int(weighing.scores[1:].argmax())
    if sight.position.declaring and _clearly_better(weighing, rival):
        # Perhaps it only puts off the same guess.
        weighing, rival = weighing.single_dummy(sight.position, (0, rival), PLAY_OUTS), 1
    if _clearly_better(weighing, rival):
        better = NUMBERED_CARDS[options[rival].card]
        return f"A mistake: the {better.label} {_comparison(sight, weighing, rival, 0)}."
    fair = f"Bad luck: from what could be seen, the {card.label} was a fair choice."
    return f"{fair} It {_comparison(sight, weighing, 0, rival)}."
