"""A position as a row of small numbers, which is how the network sees it."""

from collections.abc import Sequence
from itertools import accumulate, chain, pairwise
from struct import Struct

from sidedeck_bridge.bidding.calls import PASS
from sidedeck_bridge.bidding.conditions import Conditions
from sidedeck_bridge.bidding.meaning import SILENCE
from sidedeck_bridge.bidding.position import LEFT, ME, PARTNER, RIGHT, Position

# The kinds of call that the network tells apart. Any other counts as none.
KINDS = ["", "one of a suit", "new suit", "notrump", "pre-empt", "overcall", "take-out", "penalties"]
KINDS += ["negative", "two suits", "aces", "kings", "stayman answer"]
_KIND_NUMBERS = {kind: number for number, kind in enumerate(KINDS)}


def _facts(at: Position) -> dict[str, Sequence[int]]:
    me, left, partner, right = at.expected
    lasts = [actions[-1] if actions else SILENCE for actions in at.actions]
    kinds = lasts[PARTNER].kind, lasts[ME].kind, lasts[RIGHT].kind or lasts[LEFT].kind
    heard, promised = at.heard, at.promised[PARTNER]
    return {
        "bid": (at.bid,),
        "ours": (at.ours,),
        "doubled": (at.doubled,),
        "passes": (at.passes,),
        "vulnerable": (at.vulnerable, at.conditions.vulnerable[1 - at.seat % 2]),
        "games": at.games,
        "points": me.points + left.points + partner.points + right.points,
        "partner's points": (partner.hcp[0], partner.likely),
        "least": me.least + left.least + partner.least + right.least,
        "most": me.most + left.most + partner.most + right.most,
        "balanced": (me.balanced, partner.balanced, left.balanced or right.balanced),
        "actions": [len(actions) for actions in at.actions],
        "last calls": [last.call for last in lasts],
        "kinds": [_KIND_NUMBERS.get(kind, 0) for kind in kinds],
        "forces": (heard.force, at.top.force),
        "partner's use": (lasts[PARTNER].rules[0].use,),
        "heard": ((heard.call != PASS) + (heard.call >= 0),),  # 0 for a pass, 1 for a double, 2 for a bid
        "we opened": (at.opener in (ME, PARTNER),),
        "setting": (*at.game_forces, at.top.artificial, at.card.blackwood != "plain"),
        "aces heard": (heard.rules[0].number if heard.kind in ("aces", "kings") else 0,),
        "partner's promise": (*promised.hcp, len(partner.controls), partner.points[1] - partner.points[0]),
        "sets of suits": (
            sum([1 << suit for suit in partner.stoppers | partner.controls]),
            sum([1 << suit for suit in at.theirs]),
            0 if heard.suit is None else 1 << heard.suit,
        ),
    }


_EXAMPLE = _facts(Position(Conditions()))
_ENDS = list(accumulate(map(len, _EXAMPLE.values()), initial=0))
_FORMAT = Struct(f"{_ENDS[-1]}b")
# Where each fact's numbers stand in the row.
COLUMNS = {name: slice(*ends) for name, ends in zip(_EXAMPLE, pairwise(_ENDS), strict=True)}


def packed_facts(at: Position) -> bytes:
    return _FORMAT.pack(*chain.from_iterable(_facts(at).values()))
