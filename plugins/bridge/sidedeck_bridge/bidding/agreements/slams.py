"""Looking for slams, and staying out of them."""

from collections.abc import Iterator

from sidedeck_bridge.bidding.agreements.games import no_major_fit
from sidedeck_bridge.bidding.calls import DOUBLE, FOUR_NOTRUMP, PASS, SEVEN_NOTRUMP, bid, level_of, strain_of
from sidedeck_bridge.bidding.meaning import FREE, GAME_FORCE, INVITE, JUDGED, ROUND, STOP, USUAL, Meaning, say
from sidedeck_bridge.bidding.needs import Need, aces, control, hcp, key_cards, kings, length, queen, support
from sidedeck_bridge.bidding.position import Position
from sidedeck_bridge.rules.encoding import MAJORS, MINORS, NOTRUMP, SUITS_DOWN, SUITS_UP

SLAM, GRAND_SLAM = 32, 36  # the points that two hands need


def key_suit(at: Position) -> int:
    """The suit that 4NT is about: the agreed one, or else the last that our side bid naturally."""
    if at.trumps is not None:
        return at.trumps
    for said in at.said[-2::-2]:
        if said.call >= 0 and not said.artificial:
            if strain_of(said.call) != NOTRUMP:
                return strain_of(said.call)
            break
    return next((suit for suit in SUITS_DOWN if at.me.least[suit] >= 6), NOTRUMP)


def asking(at: Position) -> Iterator[Meaning]:
    """In classic Acol 4NT is always Blackwood. In modern Acol it is Roman Key Card Blackwood, where the
    king of trumps counts as a fifth ace, except as a raise of no-trumps. A robot whose partner is a person
    does not ask unless the setting allows it.
    """
    suit = key_suit(at)
    if not at.conventional or at.bid >= FOUR_NOTRUMP or (at.modern and suit == NOTRUMP):
        return
    least = SLAM - at.partner.likely
    if suit == NOTRUMP:
        needs = [hcp(least + 3)]
    else:
        # In a minor, an answer that disappoints may already be too high.
        needs = [support(suit, least), length(suit, max(2, 8 - at.partner.least[suit]))]
        needs += [aces(2, 4), *no_major_fit(at)] if suit in MINORS else []
    name = "Roman Key Card Blackwood" if at.modern else "Blackwood, asking for aces"
    yield say(
        FOUR_NOTRUMP,
        name,
        *needs,
        force=ROUND,
        cue="aces?",
        suit=suit,
        artificial=True,
        stretch=5,
        use=USUAL if least < at.me.strength[1] + 3 and (at.acts[0] or at.acts[2]) else JUDGED,
    )


def slams(at: Position) -> Iterator[Meaning]:
    """A small slam needs about 32 points between the hands. Once a major is agreed and game is certain,
    modern Acol cue-bids: a new suit above three of the major shows a control and hopes of a slam.
    """
    slam = SLAM - at.partner.likely
    if slam > min(at.me.strength[1] + 7, 28 if at.we_opened else 24):
        return
    for suit, trumps in at.fits:
        yield say(bid(6, suit), "Slam", support(suit, slam), hcp(slam - 4), trumps, force=STOP, stretch=5)
        if at.bid >= FOUR_NOTRUMP or not at.conventional:  # or else Blackwood comes first
            needs = support(suit, slam + 2), trumps
            yield say(bid(7, suit), "Grand slam", *needs, force=STOP, use=JUDGED, stretch=1)
    yield from in_notrump(at)
    if at.modern and at.ours and at.trumps in MAJORS and at.partner.spare > 2:
        yield from _cue_bids(at, at.trumps, slam - 4)


def _cue_bids(at: Position, trumps: int, least: int) -> Iterator[Meaning]:
    for suit in sorted(SUITS_UP, key=at.cheapest):
        if bid(3, trumps) <= at.bid < at.cheapest(suit) < bid(4, trumps):
            needs = support(trumps, least), control(suit)
            yield say(at.cheapest(suit), "Cue bid", *needs, force=GAME_FORCE, artificial=True, stretch=1)


def in_notrump(at: Position) -> Iterator[Meaning]:
    slam = SLAM - at.partner.likely
    yield say(SEVEN_NOTRUMP, "Grand slam", hcp(GRAND_SLAM + 1 - at.partner.strength[0]), force=STOP)
    yield say(bid(6, NOTRUMP), "Slam", hcp(slam), *at.guards, force=STOP, stretch=3)
    if at.modern and at.partner.balanced and key_suit(at) == NOTRUMP:
        yield say(
            FOUR_NOTRUMP,
            "Natural, inviting a slam",
            hcp(slam - 1, slam - 1),
            force=INVITE,
            cue="quantitative",
            stretch=1,
        )


def to_an_invitation(at: Position) -> Iterator[Meaning]:
    """Opener bids the slam with a maximum."""
    most = SLAM - at.partner.strength[0]
    yield say(bid(6, NOTRUMP), "Accepts", hcp(most), force=STOP)
    yield say(PASS, "Declines", hcp(0, most - 1))


def _steps(
    at: Position, level: int, answers: list[list[tuple[Need, ...]]], name: str, cue: str
) -> Iterator[Meaning]:
    """An answer for each step from clubs up, or over a bid from double."""
    calls = [bid(level, suit) for suit in SUITS_UP]
    if at.right.call >= 0:
        calls, name = [DOUBLE, PASS, at.bid + 1, at.bid + 2], f"{name}, by DOPI"
    for call, ways in zip(calls, answers, strict=True):
        for needs in ways:
            force = ROUND if call >= 0 and strain_of(call) != at.heard.suit != NOTRUMP else FREE
            yield say(
                call, name, *needs, force=force, cue=cue, suit=at.heard.suit, artificial=True, stretch=0
            )


def showing_aces(at: Position) -> Iterator[Meaning]:
    """Over an opponent's bid the answers are DOPI: double with none, pass with one, and with more bid
    the next step or the one after. A double of 4NT changes nothing.
    """
    suit = at.heard.suit
    assert suit is not None
    answers: list[list[tuple[Need, ...]]]
    if at.modern:
        answers = [[(key_cards(suit, n, n),), (key_cards(suit, n + 3, n + 3),)] for n in (0, 1)]
        answers += [[(key_cards(suit, n, n), queen(suit, held)) for n in (2, 5)] for held in (False, True)]
    else:
        answers = [[(aces(n, n),) for n in counts] for counts in ((0, 4), (1,), (2,), (3,))]
    return _steps(at, 5, answers, "Answer to Blackwood", "aces")


def _stop_in(at: Position, strain: int, level: int) -> int:
    """The call that ends the auction at that level, or as soon after it as can be."""
    if at.ours and at.strain == strain and at.level >= level:
        return PASS
    return max(bid(level, strain), at.cheapest(strain))


def asking_for_kings(suit: int) -> Meaning:
    return say(bid(5, NOTRUMP), "Asks for kings", force=ROUND, cue="kings?", suit=suit, artificial=True)


def after_aces(at: Position) -> Iterator[Meaning]:
    """With two missing, stop at five, or defend if they have bid beyond that. With none missing and hopes
    of seven, 5NT asks for kings.
    """
    suit = at.heard.suit
    assert suit is not None
    _, _, shown, _ = at.heard.needs[0]
    total = 5 if at.modern else 4

    def mine(least: int, most: int) -> Need:
        return key_cards(suit, least, most) if at.modern else aces(least, most)

    strength = GRAND_SLAM - 1 - at.partner.likely
    grand = hcp(strength) if suit == NOTRUMP else support(suit, strength)
    no_queen = at.modern and queen(suit, False) in at.heard.needs
    everything = mine(total - shown, total - shown), *([queen(suit)] if no_queen else [])
    ask = asking_for_kings(suit)
    yield ask._replace(needs=(grand, *everything))
    if at.modern and shown < 2:
        # With so much strength between the hands, the answer must have been the higher number.
        yield ask._replace(needs=(grand, mine(2 - shown, 2 - shown)))
        if _stop_in(at, suit, 5) == PASS and at.partner.likely > 11:
            yield say(bid(6, suit), "Slam", mine(0, 2 - shown), force=STOP)
    yield say(_stop_in(at, suit, 6), "Slam", mine(total - shown - 1, total), force=STOP)
    yield say(bid(7, suit), "Grand slam", *everything, force=STOP, use=JUDGED)
    yield say(bid(6, NOTRUMP), "Slam", mine(total - shown - 1, total), force=STOP, use=JUDGED)
    if suit != NOTRUMP:
        stop = _stop_in(at, suit, 5)
        if level_of(stop) > 5 and not at.ours:
            stop = PASS if at.doubled else DOUBLE
        yield say(
            stop,
            "Two may be missing",
            mine(0, total - shown - 2),
            force=STOP,
            cue="sign-off",
            suit=suit,
            stretch=0,
        )
        yield say(stop, "The slam looks poor", force=STOP, cue="sign-off", suit=suit, use=JUDGED)
    else:
        yield say(bid(6, NOTRUMP), "Slam", force=STOP)


def after_a_sign_off(at: Position) -> Iterator[Meaning]:
    """An answer with two meanings is taken for the lower. With the higher, bid the slam anyway."""
    suit, answer = at.heard.suit, at.said[-4].needs[0]
    assert suit is not None
    if answer[2] < (2 if at.modern else 1) and at.level < 6:
        yield say(
            bid(6, suit),
            "The higher number",
            key_cards(suit, 3, 5) if at.modern else aces(4, 4),
            force=STOP,
            stretch=0,
        )
    if at.ours:
        yield say(PASS, "Partner has decided", stretch=0)


def showing_kings(at: Position) -> Iterator[Meaning]:
    """Kings are shown as aces are in classic Acol. Modern Acol leaves out the king of trumps. A person's
    5NT asks for kings even if no 4NT came before it.
    """
    trumps = at.heard.suit if at.modern and at.heard.suit is not None else NOTRUMP
    counts = ((0, 4) if trumps == NOTRUMP else (0,), (1,), (2,), (3,))
    answers: list[list[tuple[Need, ...]]] = [[(kings(n, n, trumps),) for n in ways] for ways in counts]
    return _steps(at, 6, answers, "Answer to Blackwood", "kings")


def after_kings(at: Position) -> Iterator[Meaning]:
    """Bid seven with every king."""
    suit = at.heard.suit
    assert suit is not None
    _, trumps, shown, _ = at.heard.needs[0]
    missing = (4 if trumps == NOTRUMP else 3) - shown
    yield say(bid(7, suit), "Grand slam", kings(missing, 4, trumps), force=STOP)
    six = _stop_in(at, suit, 6)
    yield say(bid(6, NOTRUMP) if level_of(six) == 7 and at.bid < bid(6, NOTRUMP) else six, "Slam", force=STOP)
    yield say(bid(7, suit), "Thirteen tricks look likely", force=STOP, use=JUDGED)
