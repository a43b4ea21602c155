"""What a call shows, as a player would say it."""

from collections.abc import Sequence

from sidedeck_bridge.bidding.calls import SUIT_SIGNS
from sidedeck_bridge.bidding.needs import STRENGTHS, Need

_NO_LIMIT = 25  # a range of points that reaches this has no top worth telling


def summary(ways: Sequence[Sequence[Need]], strength: tuple[int, int], roughly: bool) -> list[str]:
    """What is true of the hand, whichever of these ways it qualifies."""
    words = [_strength(ways, strength, roughly)]
    ranges = [{need[:2]: need[2:] for need in way if need[0] not in STRENGTHS} for way in ways]
    for key in ranges[0]:
        if all(key in way for way in ranges):
            words.append(_in_words(*key, [way[key] for way in ranges]))
    return list(filter(None, words))


def _strength(ways: Sequence[Sequence[Need]], known: tuple[int, int], roughly: bool) -> str:
    firsts = [next((need for need in way if need[0] in STRENGTHS), None) for way in ways]
    needs = [need for need in firsts if need]
    if len(needs) < len(ways):
        return ""
    least, most = max(0, min(need[2] for need in needs)), max(need[3] for need in needs)
    if least <= known[0] and most >= min(known[1], _NO_LIMIT):
        return ""
    if known[0] <= most:
        least = max(least, known[0])
    unit = "HCP" if all(need[0] == "hcp" for need in needs) else "points"
    return f"{'about ' if roughly else ''}{_span(least, most, _NO_LIMIT)} {unit}"


def _span(least: int, most: int, top: int) -> str:
    if most >= top:
        return f"{least}+"
    return str(most) if least >= most else f"{least}–{most}"


def _in_words(measure: str, suit: int, spans: Sequence[tuple[int, int]]) -> str:
    """Empty for a need that says nothing, or that only settles a choice between suits."""
    least, most = min(span[0] for span in spans), max(span[1] for span in spans)
    match measure:
        case "length" if least > 0 or most < 4:
            return f"{_span(least, most, 13)} {SUIT_SIGNS[suit]}"
        case "balanced" if least == most:
            return "balanced" if least else "unbalanced"
        case "honours" if least > 1:
            return "a good suit"
        case "stopper" | "control":
            return f"a {SUIT_SIGNS[suit]} {measure}"
        case "playing_tricks":
            return f"{least}+ playing tricks"
        case "aces" | "kings" | "key_cards":
            name = measure.replace("_", " ")
            counts = " or ".join(
                dict.fromkeys(_span(*span, 4 if span[0] < span[1] else 6) for span in sorted(spans))
            )
            return f"{counts} {name[:-1] if counts == '1' else name}"
        case "queen" if least == most:
            return f"{'the' if least else 'no'} {SUIT_SIGNS[suit]} queen"
    return ""
