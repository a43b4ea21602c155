"""Choosing a call: the agreements say which are true, a network ranks them, and simulation settles doubts."""

from collections.abc import Iterable, Sequence
from operator import attrgetter
from random import Random
from typing import NamedTuple

import numpy as np

from sidedeck import Card
from sidedeck_bridge.bidding.book import Node, path
from sidedeck_bridge.bidding.calls import NAMES, PASS
from sidedeck_bridge.bidding.conditions import Conditions
from sidedeck_bridge.bidding.judgement.measures import holdings_of, measured
from sidedeck_bridge.bidding.judgement.network import handicaps, regrets
from sidedeck_bridge.bidding.judgement.options import options
from sidedeck_bridge.bidding.judgement.simulation import DEALS, Gain, Simulation
from sidedeck_bridge.bidding.judgement.weights import saved
from sidedeck_bridge.bidding.position import ME
from sidedeck_bridge.holdings import HCP, Ints
from sidedeck_bridge.rules import call_label

CLOSE = 1.3  # a call is simulated if it trails the favourite by less than this many times judgement's error
RIVALS = 3  # the most that are simulated besides the favourite
SIMULATION_ERROR = 0.3  # in IMPs, however many deals are tried
# In points. A hand is given one of these, and keeps it for the whole auction.
_MISVALUATIONS = {"beginner": (-3, -2, -2, -1, 0, 1, 2, 2), "club": (-1, 0, 0, 0, 1), "expert": (0,)}
_ONLY = np.zeros(1, np.int64)  # the number of the one node, and of the one hand


class Choice(NamedTuple):
    call: str
    meaning: str
    reason: str  # for a hint: the meaning, and the odds if it was a matter of judgement


class _Rival(NamedTuple):
    call: int
    regret: float  # by judgement alone
    handicap: float


def choose(
    hand: Iterable[Card],
    auction: Sequence[str],
    conditions: Conditions,
    random: Random,
    level: str = "expert",
) -> Choice:
    """Below expert a player bids by the textbook alone, and over- or undervalues some hands throughout."""
    mine, nodes = holdings_of(hand), path(auction, conditions)
    node = nodes[-1]
    held = measured(mine[None], Random(str(mine.tolist())).choice(_MISVALUATIONS[level]))
    found = options([node], _ONLY, held, _ONLY)
    calls = found.calls.tolist()
    call, odds = calls[found.by_book.argmax()], ""
    if PASS in calls and HCP[mine].sum() < node.position.promised[ME].hcp[0]:
        call = PASS  # the hand has overbid already, as a person's may have when asking for a hint
    elif level == "expert" and len(calls) > 1:
        figures = regrets(saved("network"), found, held, _ONLY).tolist(), handicaps(found).tolist()
        rivals = sorted(map(_Rival, calls, *figures), key=attrgetter("regret"))
        call, odds = _judge(mine, nodes, rivals, random)
    meaning = node.explain(call)
    return Choice(NAMES[call], meaning, meaning + odds)


def _judge(mine: Ints, nodes: Sequence[Node], rivals: list[_Rival], random: Random) -> tuple[int, str]:
    """The call and its odds. `rivals` starts with the favourite."""
    position, (favourite, second, *_) = nodes[-1].position, rivals
    # Measured against simulation, judgement errs by more IMPs as the auction becomes rarer.
    error = min(0.7 + 0.1 * len(position.history), 1.6)
    close = [rival for rival in rivals[: 1 + RIVALS] if rival.regret < CLOSE * error]
    if len(close) < 2 or position.bid < 0:
        lead = second.regret - second.handicap + favourite.handicap
        return favourite.call, _lead(lead, second.call, position.conditions)
    simulation = Simulation(mine, nodes, np.random.default_rng(random.getrandbits(64)))
    winner, loser = _try_out(simulation, close, error)
    odds = _lead(simulation.gain(winner.call, loser.call).imps, loser.call, position.conditions)
    if likeliest := simulation.likeliest(winner.call):
        odds += f" The likeliest contract, {likeliest[0].label}, makes {likeliest[1]:.0%} of the time."
    return winner.call, odds


def _try_out(simulation: Simulation, rivals: list[_Rival], error: float) -> tuple[_Rival, _Rival]:
    """The winner and the runner-up. All are tried on a few deals, and those that may yet win on more."""
    favourite = rivals[0]

    def verdict(rival: _Rival) -> Gain:
        """The gain over the favourite: simulation's and judgement's, each weighed by how sure it is."""
        gain = simulation.gain(rival.call, favourite.call)
        tried, noise = gain.imps - rival.handicap + favourite.handicap, gain.error**2 + SIMULATION_ERROR**2
        trust = error**2 / (error**2 + noise)
        return Gain(trust * tried - (1 - trust) * rival.regret, trust * gain.error)

    others = rivals[1:]
    for deals in DEALS // 5, DEALS:
        simulation.run([rival.call for rival in (favourite, *others)], deals)
        verdicts = {rival: verdict(rival) for rival in others}
        best = max(others, key=verdicts.__getitem__)
        lead = max(verdicts[best].imps, 0)
        others = [rival for rival in others if verdicts[rival].imps + 1.5 * verdicts[rival].error > lead]
        if not others:
            break
    return (best, favourite) if lead else (favourite, best)


def _lead(imps: float, rival: int, conditions: Conditions) -> str:
    other = call_label(NAMES[rival])
    if imps <= 0.25:
        return f" {other} is about as good."
    if conditions.matchpoints:
        return f" It should score better than {other}."
    return f" It gains about {imps:.1f} IMPs over {other}."
