"""Blackwood and Gerber: asking for aces or key cards, then for the queen of trumps or for kings."""

from collections.abc import Iterator, Sequence

from sidedeck_bridge.bidding.agreements.values import grand_slam_values
from sidedeck_bridge.bidding.calls import (
    DOUBLE,
    FIVE_NOTRUMP,
    FOUR_NOTRUMP,
    JUMP,
    PASS,
    SIX_NOTRUMP,
    SUIT_SIGNS,
    bid,
    level_of,
    strain_of,
)
from sidedeck_bridge.bidding.meaning import FORCING, FREE, JUDGED, STOP, USUAL, Meaning, Rule, say
from sidedeck_bridge.bidding.needs import (
    NO_SHORTAGE,
    Need,
    about,
    aces,
    hcp,
    key_cards,
    king,
    kings,
    length,
    queen,
    support,
)
from sidedeck_bridge.bidding.position import ME, PARTNER, Position
from sidedeck_bridge.rules.encoding import CLUBS, MAJORS, MINORS, NOTRUMP, SUITS_DOWN, SUITS_UP

Answers = Sequence[Sequence[tuple[Need, ...]]]  # for each step, the ways to qualify for it

_ANSWER_TO_GERBER = "Answer to Gerber"


def _last_natural_strain(at: Position) -> int | None:
    for said in at.history[-2::-2]:
        if said.call >= 0 and not said.artificial:
            return strain_of(said.call)
    return None


def key_suit(at: Position) -> int:
    """The suit that 4NT is about: the agreed one, or else the last that our side bid naturally."""
    last = _last_natural_strain(at)
    if at.trumps is not None and (at.trumps in MAJORS or last not in MAJORS):
        return at.trumps
    if last is not None and last != NOTRUMP:
        return last
    return next((suit for suit in SUITS_DOWN if at.me.least[suit] >= 6), NOTRUMP)


def _over_notrump(at: Position) -> bool:
    natural = at.heard.call >= 0 and strain_of(at.heard.call) == NOTRUMP and not at.heard.artificial
    return at.ours and (natural or at.heard.kind in ("stayman answer", "transfer completed"))


def is_quantitative(at: Position) -> bool:
    return at.card.quantitative and _over_notrump(at) and at.trumps not in MAJORS and at.bid < FOUR_NOTRUMP


def is_gerber(at: Position) -> bool:
    """4♣ asks only as a jump, and only opposite a balanced hand."""
    return (
        at.card.gerber
        and _over_notrump(at)
        and at.partner.balanced
        and (at.opener == ME or CLUBS not in at.named[ME])
        and (at.bid < bid(3, CLUBS) or at.heard.kind == "stayman answer")
    )


def blackwood(at: Position, *needs: Need, use: int = USUAL) -> Rule:
    suit = key_suit(at)
    plain = at.card.blackwood == "plain" or suit == NOTRUMP
    name = "Blackwood, asking for aces" if plain else f"Key-card Blackwood, with {SUIT_SIGNS[suit]} as trumps"
    return say(
        FOUR_NOTRUMP, name, *needs, force=FORCING, kind="aces?", suit=suit, artificial=True, use=use, leeway=4
    )


def gerber(*needs: Need) -> Rule:
    name = "Gerber, asking for aces"
    return say(bid(4, CLUBS), name, *needs, force=FORCING, kind="aces?", suit=NOTRUMP, artificial=True)


def _counted(at: Position, suit: int) -> int:
    """The suit whose king counts as an ace, or else NOTRUMP."""
    return NOTRUMP if at.card.blackwood == "plain" else suit


def _steps(at: Position, answers: Answers, kind: str) -> Iterator[Rule]:
    """An answer for each step. Over an opponent's bid, the first two are double and pass (DOPI)."""
    asked, suit = at.heard.call, at.heard.suit
    calls = [asked + step for step in (1, 2, 3, 4)]
    name = _ANSWER_TO_GERBER if strain_of(asked) == CLUBS else "Answer to Blackwood"
    if at.right.call >= 0:
        calls, name = [DOUBLE, PASS, at.bid + 1, at.bid + 2], f"{name}, by DOPI"
    for call, ways in zip(calls, answers, strict=True):
        for needs in ways:
            force = FORCING if call >= 0 and strain_of(call) != suit else FREE
            yield say(call, name, *needs, force=force, kind=kind, suit=suit, artificial=True, leeway=0)


def showing_aces(at: Position) -> Iterator[Rule]:
    assert at.heard.suit is not None
    suit = _counted(at, at.heard.suit)
    if suit == NOTRUMP:
        return _steps(at, [[(aces(n, n),) for n in ways] for ways in ((0, 4), (1,), (2,), (3,))], "aces")
    lows = (0, 1) if at.card.blackwood == "0314" else (1, 0)
    answers: list[list[tuple[Need, ...]]] = [
        [(key_cards(suit, n, n),) for n in (low, low + 3)] for low in lows
    ]
    answers += [[(key_cards(suit, n, n), queen(suit, held)) for n in (2, 5)] for held in (False, True)]
    return _steps(at, answers, "aces")


def _stop_in(at: Position, strain: int, level: int) -> int:
    """The call that ends the auction at that level, or as soon after it as can be."""
    if at.ours and at.strain == strain and at.level >= level and not at.forced:
        return PASS
    return max(bid(level, strain), at.cheapest(strain))


def _trump_suits(at: Position) -> list[tuple[int, tuple[Need, ...]]]:
    """Where the asker may place the contract, with what that needs. The last needs nothing."""
    key = at.heard.suit
    assert key is not None
    if key == at.trumps and (key in MAJORS or at.promised[ME].least[key] == at.me.least[key]):
        return [(key, ())]
    shown = [
        suit for suit in SUITS_UP if at.me.least[suit] > 4 or at.partner.least[suit] > 3 or not at.named[ME]
    ]
    others = [(suit, (trumps,)) for suit, trumps in at.fits if suit == key or suit in shown]
    return [*sorted(others, key=lambda each: (each[0] not in MAJORS, each[0] != key))[:4], (NOTRUMP, ())]


def asking_for_kings(at: Position, suit: int, *needs: Need) -> Rule:
    call = bid(5, CLUBS) if at.heard.name == _ANSWER_TO_GERBER else FIVE_NOTRUMP
    name = "Asks for kings" + ", with all the aces held" * bool(needs)
    return say(call, name, *needs, force=FORCING, kind="kings?", suit=suit, artificial=True)


def _holdings(at: Position, answer: Meaning) -> Iterator[tuple[Need, int]]:
    """Each number of key cards that I might hold, and how many are then missing."""
    counts = [rule.number for rule in answer.rules]
    suit = answer.rules[0].shape[0][1]
    total = 4 if suit == NOTRUMP else 5
    for mine in range(total - counts[0] + 1):
        # An answer has two meanings. The lower is assumed unless partner is far too strong for it.
        higher = mine + counts[-1] <= total and at.partner.minimum >= 15 + 4 * counts[0]
        yield key_cards(suit, mine, mine), total - mine - counts[-1 if higher else 0]


def after_aces(at: Position) -> Iterator[Rule]:
    """With two missing, stop at five. With none missing and hopes of seven, ask for kings."""
    key = at.heard.suit
    assert key is not None
    counted = at.heard.rules[0].shape[0][1]
    queen_told = {need[2] for rule in at.heard.rules for need in rule.shape if need[0] == "queen"}
    grand = grand_slam_values(at)
    for mine, missing in _holdings(at, at.heard):
        if counted != NOTRUMP and missing < 2 and not queen_told:
            yield from _asking_for_the_queen(at, key, mine, *[support(key, grand), hcp(0)] * (not missing))
        if not missing:
            solid = [queen(key)] if counted != NOTRUMP and True not in queen_told else []
            strength = about(grand) if key == NOTRUMP else support(key, grand)
            yield asking_for_kings(at, key, strength, hcp(grand - 7), mine, *solid)
            if key != NOTRUMP and (counted != NOTRUMP or key == at.trumps):
                sure = solid if counted != NOTRUMP else [king(key), queen(key)]
                needs = strength, hcp(grand - 6), mine, length(key, 8 - at.partner.least[key]), *sure
                yield say(bid(7, key), "Grand slam", *needs, force=STOP, use=JUDGED, leeway=3)
        if (
            missing == 1
            and queen_told == {False}
            and at.cheapest(key) <= bid(5, key) + JUMP * (at.strain == key)
        ):
            no_queen = queen(key, False), length(key, 0, 8 - at.partner.least[key])
            yield say(
                _stop_in(at, key, 5), "Signs off", mine, *no_queen, force=STOP, kind="sign-off", suit=key
            )
        if missing < 2:
            yield from _slam(at, mine)
        else:
            yield from _sign_off(at, mine)


def _slam(at: Position, *needs: Need) -> Iterator[Rule]:
    for suit, trumps in _trump_suits(at):
        yield say(_stop_in(at, suit, 6), "Slam", *needs, *trumps, force=STOP, leeway=2)
    if at.trumps not in MAJORS or at.conditions.matchpoints:
        yield say(SIX_NOTRUMP, "Slam", *needs, NO_SHORTAGE, *at.guards, force=STOP, use=JUDGED)


def _sign_off(at: Position, mine: Need) -> Iterator[Rule]:
    gerber = at.heard.name == _ANSWER_TO_GERBER
    for suit, trumps in _trump_suits(at):
        call = _stop_in(at, suit, 4 if gerber and suit not in MINORS else 5)
        if level_of(call) > 5 and not at.ours:
            call = PASS if at.doubled else DOUBLE
        elif call == FIVE_NOTRUMP or (call == bid(5, CLUBS) and gerber):  # that would ask for kings
            call = _stop_in(at, NOTRUMP, 4) if call < FIVE_NOTRUMP and at.bid < FOUR_NOTRUMP else call + JUMP
        yield say(call, "Signs off", mine, *trumps, force=STOP, kind="sign-off", suit=suit, leeway=0)


def _asking_for_the_queen(at: Position, key: int, *needs: Need) -> Iterator[Rule]:
    call = at.bid + 1
    shown = at.partner.least[key]
    if at.ours and call < bid(5, key) and (key == at.trumps or shown > 3):
        lacking = queen(key, False), length(key, 0 if key == at.trumps else 8 - shown, 9 - shown)
        name = "Asks for the queen of trumps"
        yield say(call, name, *needs, *lacking, force=FORCING, kind="queen?", suit=key, artificial=True)


def further_question(at: Position, call: int) -> Rule | None:
    """The meaning of a person's five-level bid, after the answer, in a suit that cannot be trumps."""
    key, suit = at.heard.suit, strain_of(call)
    if key is None or suit in (key, NOTRUMP) or level_of(call) != 5:
        return None
    if key != at.trumps and max(at.me.least[suit], at.partner.least[suit]) > 4:
        return None
    if key == NOTRUMP or (at.card.blackwood == "plain" and suit > key):
        return say(call, "Asks for 5NT, to play", force=FORCING, kind="5NT?", artificial=True)
    return say(call, "Asks for the queen of trumps", force=FORCING, kind="queen?", suit=key, artificial=True)


def stopping_in_notrump(at: Position) -> Iterator[Rule]:
    yield say(FIVE_NOTRUMP, "As asked, to play", force=STOP)


def showing_the_queen(at: Position) -> Iterator[Rule]:
    """Without it, go back to trumps. With it, show a king on the way to six, or bid six."""
    key = at.heard.suit
    assert key is not None
    if not at.ours:
        return
    name, deny = "Answer to the queen ask", at.cheapest(key)
    yield say(deny, name, queen(key, False), kind="queen", suit=key, leeway=0)
    for suit in sorted(SUITS_UP, key=at.cheapest):
        if suit != key and at.cheapest(suit) < bid(6, key):
            needs = queen(key), king(suit)
            yield say(
                at.cheapest(suit),
                name,
                *needs,
                force=FORCING,
                kind="queen",
                suit=key,
                artificial=True,
                leeway=0,
            )
    if deny < bid(6, key):
        yield say(bid(6, key), name, queen(key), kind="queen", suit=key, leeway=0)
    else:
        yield say(
            FIVE_NOTRUMP, name, queen(key), force=FORCING, kind="queen", suit=key, artificial=True, leeway=0
        )


def after_the_queen(at: Position) -> Iterator[Rule]:
    key, held = at.heard.suit, at.heard.rules[0].number
    assert key is not None
    answer = next((act for act in at.actions[PARTNER] if act.kind == "aces"), None)
    for mine, missing in _holdings(at, answer) if answer else ():
        if not missing:
            if held:
                grand = support(key, grand_slam_values(at)), hcp(0)
                yield say(bid(7, key), "Grand slam", *grand, mine, force=STOP, leeway=3)
            yield say(_stop_in(at, key, 6), "Slam", mine, force=STOP)
    yield say(_stop_in(at, key, 6 if held else 5), "Slam" if held else "Signs off", force=STOP)


def after_a_sign_off(at: Position) -> Iterator[Rule]:
    """The asker took an answer with two meanings for the lower. With the higher, bid the slam anyway."""
    suit = at.heard.suit
    answer = next((act for act in at.actions[ME] if act.kind == "aces"), None)
    if answer and suit is not None and len(answer.rules) == 2 and at.level < 6:
        yield say(bid(6, suit), "The higher number", answer.rules[1].shape[0], force=STOP, leeway=0)
    yield say(PASS, "Partner has decided", leeway=0)


def showing_kings(at: Position) -> Iterator[Rule]:
    assert at.heard.suit is not None
    trumps = _counted(at, at.heard.suit)
    counts = ((0, 4) if trumps == NOTRUMP else (0,), (1,), (2,), (3,))
    return _steps(at, [[(kings(trumps, n, n),) for n in ways] for ways in counts], "kings")


def after_kings(at: Position) -> Iterator[Rule]:
    """Bid seven with every king."""
    _, counted, shown, _ = at.heard.rules[0].shape[0]
    missing = (4 if counted == NOTRUMP else 3) - shown
    for suit, trumps in _trump_suits(at):
        yield say(bid(7, suit), "Grand slam", kings(counted, missing), *trumps, force=STOP)
        six = _stop_in(at, suit, 6)
        yield say(
            SIX_NOTRUMP if level_of(six) == 7 and at.bid < SIX_NOTRUMP else six, "Slam", *trumps, force=STOP
        )
        yield say(bid(7, suit), "Grand slam", kings(counted, missing - 1), *trumps, force=STOP, use=JUDGED)
