"""One row of the table of agreements: a call, the hands that make it, and what it asks of partner."""

from collections.abc import Sequence
from operator import attrgetter
from typing import NamedTuple

from sidedeck_bridge.bidding.calls import PASS
from sidedeck_bridge.bidding.needs import Need
from sidedeck_bridge.bidding.wording import summary

# How hard a call pushes partner.
STOP, FREE, INVITE, ROUND, GAME_FORCE = range(5)
_PUSHES = {
    STOP: " Partner should pass.",
    FREE: "",
    INVITE: " Invites partner to bid on.",
    ROUND: " Forcing.",
    GAME_FORCE: " Forcing to game.",
}

# Who uses a row. Partner assumes the usual ones; a last resort is for a hand that fits none of them;
# and a judged call is made only by an expert who finds it better than the book's. So is a sacrifice, but
# partner allows for that, and does not take it for strength.
USUAL, RESORT, JUDGED, SACRIFICE = range(4)


class Meaning(NamedTuple):
    call: int
    name: str
    needs: tuple[Need, ...]
    force: int
    cue: str  # the agreement by which partner replies, if there is a special one
    suit: int | None  # the suit that a convention is about
    artificial: bool
    use: int
    stretch: int  # by how many points judgement may stray; 0 leaves it no say


def say(
    call: int,
    name: str,
    *needs: Need,
    force: int = FREE,
    cue: str = "",
    suit: int | None = None,
    artificial: bool = False,
    use: int = USUAL,
    stretch: int = 2,
) -> Meaning:
    return Meaning(call, name, needs, force, cue, suit, artificial, use, stretch)


def describe(meanings: Sequence[Meaning], strength: tuple[int, int]) -> str:
    """A call in words, from all the rows that make it and the strength that the player has shown before."""

    def facts(rows: Sequence[Meaning]) -> list[str]:
        roughly = any(row.stretch and row.call != PASS for row in rows)
        return summary([row.needs for row in rows], strength, roughly)

    def sentence(name: str, rows: Sequence[Meaning]) -> str:
        return f"{name}: {', '.join(words)}." if (words := facts(rows)) else f"{name}."

    kinds: dict[str, list[Meaning]] = {}
    for meaning in sorted(meanings, key=attrgetter("use")):
        kinds.setdefault(meaning.name, []).append(meaning)
    told: list[str] = []
    for name, rows in kinds.items():  # leave out a kind of hand that an earlier one covers
        if not any(set(facts(kinds[earlier])) <= set(facts(rows)) for earlier in told):
            told.append(name)
    first, *others = told
    text = sentence(first, kinds[first])
    if others:  # one sentence, of what they have in common
        names = ", or ".join(name[0].lower() + name[1:] for name in others[:2])
        text += " Or " + sentence(names, [row for name in others for row in kinds[name]])
    return text + _PUSHES[chief(meanings).force]


def chief(meanings: Sequence[Meaning]) -> Meaning:
    """The row by which partner replies to a call that has several."""
    return min(meanings, key=attrgetter("use"))
