"""A call's meaning in words, as a teacher would give it. Every fact in them is promised, unless "usually"."""

from collections.abc import Iterator

from sidedeck_bridge.bidding.calls import PASS, SUIT_SIGNS, game_in, level_of, strain_of
from sidedeck_bridge.bidding.known import Known, Span
from sidedeck_bridge.bidding.meaning import FORCING, GAME_FORCE, INVITE, STOP, Meaning
from sidedeck_bridge.bidding.position import ME, Position
from sidedeck_bridge.rules.encoding import MAJORS, NOTRUMP, SUITS_DOWN

_NO_LIMIT = 25  # a range of points that reaches this has no top worth telling
_ANSWERS = ("stayman answer", "aces", "queen", "kings", "feature")  # nobody calls these forcing


def describe(meaning: Meaning, at: Position) -> str:
    before = at.promised[ME]
    promised, usual = before.after(meaning.rules), before.after(meaning.usual_rules)
    facts = [
        *_strength(meaning, before, promised, usual),
        *_lengths(meaning, before, promised, usual),
        *_holdings(meaning),
    ]
    return f"{meaning.name}{': ' if facts else ''}{', '.join(facts)}.{_push(meaning, at)}"


def _push(meaning: Meaning, at: Position) -> str:
    if meaning.call < 0 or meaning.kind in _ANSWERS:
        return ""
    below_game = meaning.call < game_in(strain_of(meaning.call))
    if meaning.force == GAME_FORCE and not at.game_force and (below_game or meaning.artificial):
        return " Forcing to game."
    if meaning.force >= FORCING and (below_game or meaning.artificial):
        return " Forcing."
    if meaning.force == INVITE and below_game:
        return " Invites game."
    return " Partner should pass." if meaning.force == STOP and below_game else ""


def _span(span: Span, top: int) -> str:
    least, most = span
    return f"{least}+" if most >= top else str(most) if least >= most else f"{least}–{most}"


def _strength(meaning: Meaning, before: Known, promised: Known, usual: Known) -> Iterator[str]:
    told, typical = _span(promised.hcp, _NO_LIMIT), _span(usual.hcp, _NO_LIMIT)
    differs = usual.hcp[0] - promised.hcp[0] > 2 or min(promised.hcp[1], _NO_LIMIT) - usual.hcp[1] > 2
    width = usual.hcp[1] - usual.hcp[0]
    differs &= (1 < width < 9 or usual.hcp[1] >= _NO_LIMIT) and meaning.kind != "competing"
    if meaning.kind == "one of a suit":
        yield f"{told} HCP (usually 12+)"
    elif told != _span(before.hcp, _NO_LIMIT):
        yield f"{told} HCP (usually {typical})" if differs else f"{told} HCP"
    elif differs and meaning.call != PASS and level_of(meaning.call) < 5:
        yield f"usually {typical} HCP"


def _lengths(meaning: Meaning, before: Known, promised: Known, usual: Known) -> Iterator[str]:
    stated = {need[1] for rule in meaning.rules for need in rule.shape if need[0] == "length"}
    balanced = promised.balanced and not before.balanced
    if balanced:
        yield "balanced"
    elif usual.balanced and not before.balanced:
        yield "usually balanced"
    named = strain_of(meaning.call) if meaning.call >= 0 and not meaning.artificial else None
    usually, short = [], []
    for suit in sorted(stated, key=lambda suit: (suit != named, -usual.least[suit], -suit)):
        least, most, sign = promised.least[suit], promised.most[suit], SUIT_SIGNS[suit]
        if least > max(before.least[suit], 2 * balanced, 1) or (suit == named and least > 2):
            cards = _span((least, most), least + 2 if most > 4 else 13)
            yield (
                f"{cards} {sign} (usually {usual.least[suit]})"
                if usual.least[suit] > least
                else f"{cards} {sign}"
            )
        elif usual.least[suit] > max(before.least[suit], 2):
            usually.append(f"{usual.least[suit]}+ {sign}")
        elif most < min(before.most[suit], 4):
            short.append(suit)
    if all(suit in short and promised.most[suit] == 3 for suit in MAJORS):
        short = [suit for suit in short if suit not in MAJORS]
        yield "at most 3 ♠ and 3 ♥" if "major" in meaning.name else "no four-card major"
    for suit in (suit for suit in SUITS_DOWN if suit in short):
        most, sign = promised.most[suit], SUIT_SIGNS[suit]
        yield f"at most {most} {sign}" if most else f"a {sign} void"
    if usually:
        yield f"usually {', '.join(usually)}"


def _holdings(meaning: Meaning) -> Iterator[str]:
    """The promises, other than of points and lengths, that every rule of the meaning makes."""
    ways = [{need[:2]: need[2:] for need in rule.shape} for rule in meaning.rules]
    for measure, suit in ways[0]:
        if all((measure, suit) in way for way in ways):
            spans = sorted({way[measure, suit] for way in ways})
            if words := _holding(measure, suit, spans, answer=meaning.kind in _ANSWERS):
                yield words


def _holding(measure: str, suit: int, spans: list[Span], answer: bool) -> str:
    """Empty for a need that only settles a choice between calls."""
    least = spans[0][0]
    match measure:
        case "honours" if least > 1:
            return "a good suit"
        case "stopper":
            return f"a {SUIT_SIGNS[suit]} stopper"
        case "feature":
            return f"the {SUIT_SIGNS[suit]} ace or king"
        case "control" if least == 2:
            return f"first-round control of {SUIT_SIGNS[suit]}"
        case "playing_tricks":
            return f"{least}+ playing tricks"
        case "key_cards" | "kings" if answer:
            noun = "king" if measure == "kings" else "ace" if suit == NOTRUMP else "key card"
            counts = " or ".join(str(span[0]) for span in spans)
            return f"{counts} {noun}{'s' * (counts != '1')}"
        case "king":
            return f"the {SUIT_SIGNS[suit]} king"
        case "queen" if answer and len(spans) == 1:
            return f"{'with' if least else 'without'} the {SUIT_SIGNS[suit]} queen"
    return ""
