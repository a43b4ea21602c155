"""Short ways to ask the robots for a call, or for a whole auction."""

from random import Random

from sidedeck_bridge.bidding import Conditions, both_play
from sidedeck_bridge.bidding.choice import choose
from sidedeck_bridge.rules import PACK, PASS, auction_over, deal_out, parse_hand


def calls(auction):
    return [PASS if call == "-" else call for call in auction.split()]


def choice(hand, auction="", level="expert", seed=0, system="classic", **conditions):
    return choose(
        parse_hand(hand),
        calls(auction),
        Conditions(cards=both_play(system), **conditions),
        Random(seed),
        level,
    )


def call(hand, auction="", **options):
    return choice(hand, auction, **options).call.replace(PASS, "-")


def deal(seed):
    return deal_out(Random(seed).sample(PACK, 52))


def bid_out(hands, conditions, level, meddle=lambda auction: None):
    """Each auction so far, with the hand to call and the robot's choice. `meddle` may call in its place."""
    auction = []
    while not auction_over(auction):
        made = meddle(auction)
        if made is None:
            hand = hands[(conditions.dealer + len(auction)) % 4]
            chosen = choose(hand, auction, conditions, Random(0), level)
            yield tuple(auction), hand, chosen
            made = chosen.call
        auction.append(made)
