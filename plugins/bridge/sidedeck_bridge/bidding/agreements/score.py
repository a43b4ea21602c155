"""Bidding to the score."""

from sidedeck_bridge.bidding.calls import JUMP, PASS, level_of, strain_of
from sidedeck_bridge.bidding.meaning import FORCING, FREE, INVITE, Rule
from sidedeck_bridge.bidding.position import PARTNER, Position

_ENOUGH = "Enough for game, with our part score"


def adjusted(at: Position, rules: list[Rule]) -> list[Rule]:
    """With a part score, a natural bid goes no higher than it must to complete the game.

    Openings, pre-empts, slam bids, forcing bids and conventions keep their meanings.
    """
    if not at.partscore or not at.actions[PARTNER]:
        return rules
    reserved = {rule.call for rule in rules if rule.force >= FORCING or rule.artificial}
    lowered = [_lowered(at, rule, reserved) for rule in rules]
    changed = {new.call for old, new in zip(rules, lowered, strict=True) if new is not old}
    return [rule._replace(name=_ENOUGH, force=FREE) if rule.call in changed else rule for rule in lowered]


def _lowered(at: Position, rule: Rule, reserved: set[int]) -> Rule:
    strain = strain_of(rule.call)
    natural = rule.call not in reserved and rule.kind in ("", "competing")
    if not natural or rule.call < at.games[strain] or level_of(rule.call) > 5:
        return rule
    call = max(at.games[strain], at.cheapest(strain))
    while call in reserved:
        call += JUMP
    if at.in_game and at.strain == strain and not at.forced:
        call = PASS
    return rule._replace(call=call) if call != rule.call or rule.force == INVITE else rule
