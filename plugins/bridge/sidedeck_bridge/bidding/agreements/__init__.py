"""The table of agreements. It chooses calls, explains them and reads partner's, for every convention card.

An agreement is a function from a position to its rules, best first. Early in an auction, and after a
convention, partner's last call selects a special one. Where that has no rules, general principles apply.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence

from sidedeck_bridge.bidding.agreements import (
    advances,
    asking,
    competition,
    defence,
    fallback,
    games,
    invitations,
    notrump,
    openings,
    part_scores,
    rebids,
    responses,
    score,
    slams,
    stretches,
    twos,
)
from sidedeck_bridge.bidding.agreements.fallback import guess, natural
from sidedeck_bridge.bidding.calls import PASS, bid, strain_of
from sidedeck_bridge.bidding.meaning import FREE, INVITE, STOP, UNTRUE, Rule, say
from sidedeck_bridge.bidding.position import ME, PARTNER, Position
from sidedeck_bridge.rules.encoding import HEARTS, SPADES

__all__ = ["general", "guess", "natural", "overlooked", "special"]

Agreement = Callable[[Position], Iterable[Rule]]

# By the kind of partner's last call.
_REPLIES: dict[str, Agreement] = {
    "one of a suit": responses.to_one_of_a_suit,
    "new suit": rebids.after_a_reply,
    "1NT reply": rebids.after_a_reply,
    "negative": rebids.after_a_reply,
    "jacoby": rebids.after_jacoby,
    "notrump": notrump.responses,
    "stayman": notrump.stayman,
    "transfer": notrump.transfers,
    "minor": notrump.after_a_minor_transfer,
    "choice of games": notrump.choice_of_games,
    "strongest": twos.to_the_strongest_opening,
    "negative reply": twos.after_a_negative,
    "benjamin": twos.to_benjamin,
    "relay": twos.after_a_relay,
    "strong two": twos.to_a_strong_two,
    "pre-empt": twos.to_a_pre_empt,
    "enquiry": twos.after_an_enquiry,
    "overcall": advances.to_an_overcall,
    "take-out": advances.to_a_take_out_double,
    "penalties": advances.to_a_penalty_double,
    "SOS": advances.to_an_sos,
    "two suits": advances.to_two_suits,
    "minor?": advances.showing_the_minor,
    "game try": invitations.to_a_game_try,
    "quantitative": slams.to_a_quantitative_bid,
    "slam try": slams.to_a_slam_try,
    "aces?": asking.showing_aces,
    "aces": asking.after_aces,
    "5NT?": asking.stopping_in_notrump,
    "queen?": asking.showing_the_queen,
    "queen": asking.after_the_queen,
    "sign-off": asking.after_a_sign_off,
    "kings?": asking.showing_kings,
    "kings": asking.after_kings,
}
_NATURAL = ("one of a suit", "new suit", "1NT reply", "overcall", "pre-empt")


def _has_no_more_to_say(at: Position) -> bool:
    """Partner has chosen the contract, or I have described my hand and partner has asked for nothing."""
    mine, partners = at.actions[ME], at.actions[PARTNER]
    if at.forced or at.heard.force >= INVITE:
        return False
    if partners and partners[-1].force == STOP:
        return True
    if not mine:
        return False
    if mine[0].kind == "pre-empt" or (mine[-1].force == STOP and at.heard.call == PASS):
        return True
    return mine[0].kind == "notrump" and not partners


def special(at: Position) -> list[Rule]:
    """The rules agreed for this very sort of position, if there are any."""
    if at.bid < 0:
        rules = _usable(at, openings.openings(at))
    elif not at.actions[ME] and not at.actions[PARTNER]:
        rules = _usable(at, defence.overcalls(at))
    elif at.heard.kind == "negative" and at.right.call == PASS and at.bid > bid(2, SPADES):
        rules = _usable(at, advances.to_a_take_out_double(at))
    else:
        rules = _usable(at, _REPLIES[at.heard.kind](at)) if at.heard.kind in _REPLIES else []
    if rules and at.bid >= 0 and (at.heard.kind in _NATURAL or not at.actions[PARTNER]):
        reserved = {rule.call for rule in rules if rule.artificial}
        rules += (rule for rule in _usable(at, stretches.long_suit_games(at)) if rule.call not in reserved)
    return score.adjusted(at, rules)


def _usable(at: Position, rules: Iterable[Rule]) -> list[Rule]:
    promised = at.promised[ME]
    return [rule for rule in rules if at.allows(rule.call) and promised.admits(rule)]


def _general_principles(at: Position) -> Iterator[Rule]:
    if _has_no_more_to_say(at):
        if at.level > 1 and at.actions[ME] and at.actions[ME][0].kind != "pre-empt":
            yield from competition.penalty_doubles(at)
        if not at.actions[PARTNER]:
            yield from notrump.escapes(at)
        yield say(PASS, "Nothing more to say")
        return
    yield from twos.with_nothing(at)
    if not at.actions[ME]:
        yield from notrump.escapes(at)
    yield from slams.slams(at)
    yield from games.games(at)
    yield from competition.penalty_doubles(at)
    yield from invitations.invitations(at)
    yield from part_scores.part_scores(at) if at.ours or at.forced else competition.competing(at)
    yield from games.some_game(at)
    yield from fallback.passes(at)
    yield from stretches.stretches(at)


def general(at: Position) -> list[Rule]:
    """Rules from general principles. A call's first rule settles whether it is forcing, or artificial."""
    rules = _usable(at, _general_principles(at))
    if at.trumps is not None:
        rules = [rule for rule in rules if rule.artificial or not slams.is_cue_bid(at, rule.call)]
    if at.heard.kind == "stayman answer" and strain_of(at.heard.call) == HEARTS:
        rules = [notrump.implying_spades(rule) for rule in rules]
    taken: dict[int, Rule] = {}
    kept = []
    for rule in score.adjusted(at, rules):
        first = taken.setdefault(rule.call, rule)
        if _sense(first) == _sense(rule):
            kept.append(rule)
    return kept + list(fallback.waiting_bids(at, taken)) if at.forced else kept


def _sense(rule: Rule) -> tuple[int, bool]:
    return max(rule.force, FREE), rule.artificial


def overlooked(at: Position, rules: Sequence[Rule]) -> list[Rule]:
    """A way out for a hand that a special agreement has no rule for, such as one that has already misbid."""
    if not at.forced:
        return [say(PASS, "Nothing to say", use=UNTRUE)]
    taken = {rule.call: rule for rule in reversed(rules)}
    return [rule._replace(use=UNTRUE) for rule in fallback.waiting_bids(at, taken)]
