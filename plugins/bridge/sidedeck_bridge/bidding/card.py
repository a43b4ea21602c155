"""A pair's convention card: the choices that it offers, the presets, and the card as text."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from sidedeck import Problem


class ConventionCard(NamedTuple):
    """The defaults are classic Acol's. `CHOICES` says what each field may be, and what it means."""

    notrump: str = "13-15"
    majors: str = "four"
    twos: str = "strong"
    jump_overcalls: str = "intermediate"
    blackwood: str = "plain"
    stayman: bool = True
    transfers: bool = False
    gerber: bool = True
    quantitative: bool = False
    negative_doubles: bool = False
    fourth_suit: bool = False
    jacoby: bool = False
    splinters: bool = False
    michaels: bool = False
    unusual_notrump: bool = False
    landy: bool = False
    partner_asks: bool = False

    @property
    def notrump_range(self) -> tuple[int, int]:
        least, most = self.notrump.split("-")
        return int(least), int(most)

    @property
    def strong_notrump(self) -> bool:
        return self.notrump == "15-17"

    @property
    def five_card_majors(self) -> bool:
        return self.majors == "five"

    @property
    def two_notrump_range(self) -> tuple[int, int]:
        return (20, 21) if self.strong_notrump else (20, 22)

    @property
    def rebid_range(self) -> tuple[int, int]:
        """The high-card points of a balanced hand that opens a suit and rebids no-trumps cheaply."""
        return (12, 14) if self.strong_notrump else (self.notrump_range[1] + 1, 17)

    @property
    def title(self) -> str:
        """A preset's title, or else that of the nearest preset, marked as changed."""
        name = self.nearest_preset
        return SYSTEMS[name] if PRESETS[name] == self else f"{SYSTEMS[name]}, changed"

    @property
    def nearest_preset(self) -> str:
        return min(PRESETS, key=lambda name: len(self._differences(PRESETS[name])))

    @property
    @lru_cache(maxsize=4)  # noqa: B019 (every frame asks, and a card is only a few words)
    def text(self) -> str:
        """As it is stored: the nearest preset's name, and a line for each difference from it."""
        name = self.nearest_preset
        lines = (f"{field} = {_word(getattr(self, field))}" for field in self._differences(PRESETS[name]))
        return "\n".join([name, *lines])

    def _differences(self, other: "ConventionCard") -> list[str]:
        return [field for field in self._fields if getattr(self, field) != getattr(other, field)]

    def offers(self, field: str) -> bool:
        """False for a convention that depends on another, while that other is off."""
        needed = CHOICES[field].needs
        return not needed or bool(getattr(self, needed))

    def choosing(self, field: str, value: Any) -> "ConventionCard":
        """The card with one choice changed, and without any convention that no longer makes sense."""
        card = self._replace(**{field: value})
        dropped: dict[str, Any] = {name: False for name in CHOICES if not card.offers(name)}
        return card._replace(**dropped)


class Choice(NamedTuple):
    label: str
    options: Mapping[Any, tuple[str, str]]  # by value: its caption, and a line on what it means
    needs: str = ""  # the convention that must be on for this one to be offered


def _switch(label: str, on: str, off: str, needs: str = "") -> Choice:
    return Choice(label, {False: ("Off", off), True: ("On", on)}, needs)


CHOICES = {
    "notrump": Choice(
        "1NT opening",
        {
            "12-14": ("12–14", "Weak. A 1NT rebid shows 15–17."),
            "13-15": ("13–15", "Medium. A 1NT rebid shows 16–17."),
            "15-17": ("15–17", "Strong. A 1NT rebid shows 12–14."),
        },
    ),
    "majors": Choice(
        "Majors",
        {
            "four": ("Four-card", "1♥ and 1♠ may be four cards."),
            "five": ("Five-card", "1♥ and 1♠ show five; a minor may be three."),
        },
    ),
    "twos": Choice(
        "Twos",
        {
            "strong": ("Strong", "2♦, 2♥ and 2♠ show eight playing tricks."),
            "weak": ("Weak", "2♦, 2♥ and 2♠ show six cards and 5–10 HCP."),
            "benjamin": ("Benjamin", "2♣ is strong, 2♦ forces to game, 2♥ and 2♠ are weak."),
        },
    ),
    "jump_overcalls": Choice(
        "Jump overcalls",
        {
            "intermediate": ("Intermediate", "A good six-card suit and an opening hand."),
            "weak": ("Weak", "A six-card suit and 5–10 HCP."),
        },
    ),
    "blackwood": Choice(
        "Blackwood",
        {
            "plain": ("Plain", "4NT asks for aces: 5♣ shows none or four."),
            "0314": ("0314", "4NT asks for key cards: 5♣ shows none or three."),
            "1430": ("1430", "4NT asks for key cards: 5♣ shows one or four."),
        },
    ),
    "stayman": _switch(
        "Stayman", "2♣ over 1NT asks for a four-card major.", "2♣ over 1NT is a weak take-out."
    ),
    "transfers": _switch(
        "Transfers",
        "Over 1NT, 2♦ shows hearts and 2♥ shows spades.",
        "Over 1NT, 2♦, 2♥ and 2♠ are weak take-outs.",
        needs="stayman",
    ),
    "gerber": _switch(
        "Gerber", "A jump to 4♣ over no-trumps asks for aces.", "4♣ over no-trumps shows clubs."
    ),
    "quantitative": _switch(
        "Quantitative 4NT", "A raise of no-trumps to 4NT invites a slam.", "4NT is always Blackwood."
    ),
    "negative_doubles": _switch(
        "Negative doubles",
        "A double of an overcall shows the unbid major.",
        "A double of an overcall is for penalties.",
    ),
    "fourth_suit": _switch(
        "Fourth suit forcing",
        "The fourth suit is artificial, and forces to game.",
        "The fourth suit is natural.",
    ),
    "jacoby": _switch(
        "Jacoby 2NT", "2NT over a major is a raise that forces to game.", "2NT over a major invites 3NT."
    ),
    "splinters": _switch(
        "Splinters", "A double jump is a raise with a singleton or void.", "A double jump shows a long suit."
    ),
    "michaels": _switch(
        "Michaels",
        "Two of opener's suit shows a major two-suiter.",
        "Two of opener's suit shows a huge hand.",
    ),
    "unusual_notrump": _switch(
        "Unusual no-trump",
        "A jump to 2NT shows the two lowest unbid suits.",
        "A jump to 2NT is 20–22, balanced.",
    ),
    "landy": _switch("Landy", "2♣ over their 1NT shows both majors.", "2♣ over their 1NT shows clubs."),
    "partner_asks": _switch(
        "Partner asks too",
        "Your partner starts Stayman and Blackwood.",
        "Your partner only answers Stayman and Blackwood.",
    ),
}

_EVERY_CONVENTION: dict[str, Any] = {
    field: True for field, choice in CHOICES.items() if True in choice.options
}
_MODERN = ConventionCard("12-14", "four", "weak", "weak", "0314", **_EVERY_CONVENTION)
PRESETS = {
    "classic": ConventionCard(),
    "modern": _MODERN,
    "benji": _MODERN._replace(twos="benjamin", jacoby=False),
    "standard": _MODERN._replace(notrump="15-17", majors="five", landy=False),
}
SYSTEMS = {
    "classic": "Classic Acol",
    "modern": "Modern Acol",
    "benji": "Benji Acol",
    "standard": "Standard American",
}

_SWITCH_WORDS = {"yes": True, "on": True, "true": True, "no": False, "off": False, "false": False}
_SYNONYMS = {"4": "four", "5": "five", "benji": "benjamin", "3014": "0314", "3041": "0314", "4130": "1430"}


def _word(value: Any) -> str:
    return value if isinstance(value, str) else "yes" if value else "no"


def _plain(text: str) -> str:
    """Without case, spaces, quotes or dashes, so that `Four-card` and `12 – 14` are known."""
    return re.sub(r"[\W_]", "", text.lower())


_FIELDS = {_plain(name): field for field, choice in CHOICES.items() for name in (field, choice.label)}


def _value(field: str, text: str) -> Any:
    options, word = CHOICES[field].options, _SYNONYMS.get(_plain(text), _plain(text))
    for value, (caption, _) in options.items():
        if word in (_plain(_word(value)), _plain(caption)) or _SWITCH_WORDS.get(word) is value:
            return value
    *others, last = map(_word, options)
    raise Problem(f"{field} is {', '.join(others)} or {last}, not {text.strip()[:30]!r}")


def _entry(line: str) -> tuple[str, Any]:
    """A line's field and value. A preset has the field `system`."""
    name, sign, text = line.replace(":", "=", 1).partition("=")
    if not sign or _plain(name) in ("system", "preset"):
        preset = _plain(text if sign else name)
        if preset in PRESETS:
            return "system", preset
        hint = "" if sign else ", nor a choice such as `transfers = yes`"
        raise Problem(f"{(text or name).strip()[:30]!r} is not a preset ({', '.join(PRESETS)}){hint}")
    if _plain(name) not in _FIELDS:
        raise Problem(f"{name.strip()[:30]!r} is not on the card, which has {', '.join(CHOICES)}")
    return _FIELDS[_plain(name)], _value(_FIELDS[_plain(name)], text)


@lru_cache(maxsize=64)
def parse_convention_card(text: str) -> ConventionCard:
    """A card from a preset's name, lines such as `landy = yes`, or both. `#` starts a comment."""
    chosen: dict[str, Any] = {}
    lines: dict[str, int] = {}
    for number, line in enumerate(text.splitlines(), 1):
        if entry := line.partition("#")[0].strip():
            try:
                field, value = _entry(entry)
            except Problem as problem:
                raise Problem(f"line {number}: {problem}.") from None
            if chosen.setdefault(field, value) != value:
                raise Problem(f"line {number}: {field} was set otherwise on line {lines[field]}.")
            lines[field] = number
    if not chosen:
        raise Problem("it names no preset and makes no choice.")
    card = PRESETS[chosen.pop("system", "classic")]
    wanted = card._replace(**chosen)
    for field, value in chosen.items():
        if value and not wanted.offers(field):
            raise Problem(f"line {lines[field]}: {field} cannot be played without {CHOICES[field].needs}.")
    return wanted.choosing("stayman", wanted.stayman)
