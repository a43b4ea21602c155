"""Looking for slams, and staying out of them. The asking conventions are in `asking.py`."""

from collections.abc import Iterator

from sidedeck_bridge.bidding.agreements import asking
from sidedeck_bridge.bidding.agreements.values import (
    FOR_GRAND_SLAM,
    FOR_NOTRUMP_SLAM,
    no_major_fit,
    slam_hopes,
    slam_values,
)
from sidedeck_bridge.bidding.calls import (
    FOUR_NOTRUMP,
    PASS,
    SEVEN_NOTRUMP,
    SIX_NOTRUMP,
    THREE_NOTRUMP,
    TWO_NOTRUMP,
    bid,
    game_in,
    strain_of,
)
from sidedeck_bridge.bidding.meaning import GAME_FORCE, INVITE, RARE, STOP, USUAL, Rule, say
from sidedeck_bridge.bidding.needs import (
    HAS_VOID,
    NO_VOID,
    UNBALANCED,
    Need,
    about,
    aces,
    control,
    first_round_control,
    hcp,
    honours,
    key_cards,
    length,
    points,
    support,
)
from sidedeck_bridge.bidding.position import Position
from sidedeck_bridge.rules.encoding import HEARTS, MAJORS, MINORS, NOTRUMP, SPADES, SUITS_UP


def slams(at: Position) -> Iterator[Rule]:
    if at.in_game and at.me.limited and not at.me.controls and at.top is at.heard and at.heard.force < INVITE:
        return  # partner knows my strength, and has chosen the contract
    if at.heard.kind == "competing" and at.level < 4:
        return
    trumps, slam = at.trumps, slam_values(at)
    answering = at.heard.kind == "cue bid" and at.ours and trumps is not None
    if answering and trumps is not None and at.me.limited:
        yield from _cue_bids(at, trumps, answering)
    if (slam <= min(at.me.points[1] + 5, 27) and at.partner.minimum > 4) or slam < at.me.points[0] + 4:
        yield from _with_a_fit(at, slam)
    if trumps is not None and at.ours:
        yield from _cue_bids(at, trumps, answering)
    if slam <= min(at.me.points[1] + 5, 27) and not _has_room(at):
        yield from _when_nothing_else_will_do(at, slam)
        yield from in_notrump(at)


def _unguarded(at: Position, trumps: int) -> list[int]:
    """The side suits in which partner has shown neither length nor control."""
    partner = at.partner
    return [
        suit
        for suit in SUITS_UP
        if suit != trumps
        and suit not in partner.controls
        and partner.most[suit] > 1
        and partner.least[suit] < 4
    ]


def _partner_is_captain(at: Position) -> bool:
    """A limited hand leaves the asking to a much stronger partner, who will have another turn."""
    return (
        at.me.limited and at.forced and at.bid < bid(4, SPADES) and at.partner.minimum > at.me.points[1] + 8
    )


def _has_room(at: Position) -> bool:
    """Game is certain and the auction is low, so there is time to describe the hand before a slam."""
    return at.game_force and at.bid < bid(3, HEARTS) and not at.partner.limited


def _can_ask(at: Position) -> bool:
    return at.may_ask and at.bid < FOUR_NOTRUMP and not asking.is_quantitative(at)


def _blackwood(at: Position, slam: int, guarded: bool) -> Iterator[Rule]:
    """Blackwood is no use with a void, and is risky with two quick losers in a suit."""
    for suit, trumps in at.fits:
        # In a minor, an answer that disappoints may already be too high.
        needs = [
            support(suit, slam),
            hcp(slam - 5 + (at.partner.limited and not at.partner.controls)),
            trumps,
            key_cards(suit, 1 + (suit in MINORS)),
            NO_VOID,
        ]
        if suit in MINORS:
            needs += no_major_fit(at)
        if guarded:
            needs += map(control, _unguarded(at, suit))
        if (
            suit == asking.key_suit(at)
            or (at.partner.least[suit] < 2 and at.trumps is None)
            or at.card.blackwood == "plain"
        ):
            yield asking.blackwood(at, *needs, use=USUAL if guarded else RARE)


def _with_a_fit(at: Position, slam: int) -> Iterator[Rule]:
    if _partner_is_captain(at):
        return
    if _can_ask(at):
        yield from _blackwood(at, slam, guarded=True)
    elif at.may_ask and asking.is_gerber(at):
        for suit, trumps in at.fits:
            yield asking.gerber(
                support(suit, slam), hcp(slam - 4 + 2 * (suit in MINORS)), trumps, NO_VOID, length(suit, 5)
            )
    yield from _without_asking(at, slam)


def _without_asking(at: Position, slam: int) -> Iterator[Rule]:
    """With no way to ask, a slam is bid only when two aces can hardly be missing, nor a suit be wide open."""
    partner = at.partner
    theirs = max(len(partner.controls), (partner.hcp[0] + 1) // 10)
    for suit, trumps in at.fits:
        if _can_ask(at) and not partner.controls:
            return
        unable = [HAS_VOID] if _can_ask(at) else []
        open_suits = _unguarded(at, suit) if partner.controls or at.me.controls else at.theirs
        controls = [control(side) for side in open_suits]
        needs = (
            support(suit, slam + (at.level < 5)),
            hcp(slam - 5 - (at.level > 4)),
            trumps,
            aces(3 - theirs - bool(unable)),
            *unable,
            *controls,
        )
        if not unable and partner.controls:
            grand = (
                support(suit, slam + 5),
                trumps,
                aces(4 - len(partner.controls)),
                honours(suit, 2),
                *controls,
            )
            yield say(bid(7, suit), "Grand slam", *grand, force=STOP, leeway=1)
        yield say(bid(6, suit), "Slam", *needs, force=STOP, leeway=4)


def _when_nothing_else_will_do(at: Position, slam: int) -> Iterator[Rule]:
    if _partner_is_captain(at):
        return
    if _can_ask(at):
        yield from _blackwood(at, slam, guarded=False)
    for suit, trumps in at.fits:
        yield say(
            bid(6, suit),
            "Slam",
            hcp(FOR_NOTRUMP_SLAM - 1 - at.partner.hcp[0]),
            trumps,
            force=STOP,
            use=RARE,
            leeway=0,
        )
        if suit in MAJORS and at.ours and at.bid <= bid(4, suit) and not at.may_ask:
            needs = support(suit, slam + 1), hcp(slam - 4), trumps
            yield say(bid(5, suit), "Invites a slam", *needs, force=INVITE, kind="slam try", suit=suit)


def cue_bid(call: int, *needs: Need, leeway: int = 2) -> Rule:
    name, suit = "Cue bid, looking for a slam", strain_of(call)
    needs = *needs, first_round_control(suit)
    return say(call, name, *needs, force=GAME_FORCE, kind="cue bid", artificial=True, leeway=leeway)


def is_cue_bid(at: Position, call: int) -> bool:
    """Once trumps are agreed and game is certain, any other suit shows a control."""
    trumps, suit = at.trumps, strain_of(call)
    if trumps is None or suit in (trumps, NOTRUMP) or not at.ours or not 0 < call < bid(6, trumps):
        return False
    shown = max(at.me.least[suit], at.partner.least[suit])
    if suit in MAJORS and call == game_in(suit) and shown > 3 + (trumps in MAJORS):
        return False
    if trumps in MINORS:
        return call > THREE_NOTRUMP
    return call > bid(3, trumps) or (at.game_force and call > TWO_NOTRUMP)


def _cue_bids(at: Position, trumps: int, answering: bool) -> Iterator[Rule]:
    hopes = slam_hopes(at) + 1 + (trumps in MINORS)
    if hopes > at.me.points[1] + 3 and not answering:
        return
    for suit in sorted(SUITS_UP, key=at.cheapest):
        call = at.cheapest(suit)
        if not is_cue_bid(at, call) or suit in at.me.controls | at.partner.controls or call > bid(5, trumps):
            continue
        if call > game_in(trumps):
            if trumps in MAJORS:
                yield cue_bid(call, support(trumps, slam_values(at)), hcp(slam_values(at) - 5), leeway=1)
        elif answering:  # it costs nothing below game
            yield cue_bid(call, leeway=0 if at.me.limited else 2)
        else:
            yield cue_bid(call, support(trumps, hopes), hcp(hopes - 4))


def in_notrump(at: Position) -> Iterator[Rule]:
    least, most = at.partner.points
    slam = FOR_NOTRUMP_SLAM - least
    if at.trumps in MAJORS or at.partner.hcp[0] < 5:
        return
    yield say(SEVEN_NOTRUMP, "Grand slam", hcp(FOR_GRAND_SLAM - at.partner.hcp[0]), force=STOP, leeway=0)
    if asking.is_quantitative(at) and at.partner.limited and least < most:
        name, low = "Quantitative, inviting 6NT", FOR_NOTRUMP_SLAM - most
        for needs in (hcp(low, slam - 1), NO_VOID), (hcp(low - 2, slam - 1), UNBALANCED):
            yield say(
                FOUR_NOTRUMP, name, points(low, slam - 1), *needs, force=INVITE, kind="quantitative", leeway=1
            )
    else:
        slam = FOR_NOTRUMP_SLAM - at.partner.likely
    yield say(SIX_NOTRUMP, "Slam", about(slam), hcp(slam - 1), *at.guards, force=STOP)


def to_a_quantitative_bid(at: Position) -> Iterator[Rule]:
    if not at.ours:
        return
    least, most = at.me.points
    accept = min(most, least + 2)
    for suit, trumps in at.fits:
        if at.partner.least[suit] >= 4 and suit in MAJORS:
            yield say(bid(6, suit), "Accepts the invitation", support(suit, accept - 1), trumps, force=STOP)
            yield say(
                bid(5, suit), "Declines the invitation", support(suit, 0, accept - 2), trumps, force=STOP
            )
    yield say(SIX_NOTRUMP, "Accepts the invitation", points(accept), force=STOP)
    yield say(PASS, "Declines the invitation", points(0, accept - 1))


def to_a_slam_try(at: Position) -> Iterator[Rule]:
    """Five of the agreed major is bid when aces are the worry."""
    if at.ours:
        call, least = bid(6, at.strain), at.me.points[0]
        yield say(call, "Accepts the invitation", aces(2), force=STOP, leeway=0)
        yield say(call, "Accepts the invitation", support(at.strain, least + 2), aces(1), force=STOP)
        yield say(PASS, "Declines the invitation")
