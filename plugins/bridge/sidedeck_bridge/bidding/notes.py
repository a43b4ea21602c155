"""A card's system notes, read from the table of agreements, so that they say what the robots really do."""

from collections.abc import Iterator

from sidedeck_bridge.bidding.book import path
from sidedeck_bridge.bidding.calls import NAMES, PASS
from sidedeck_bridge.bidding.card import CHOICES, ConventionCard
from sidedeck_bridge.bidding.conditions import Conditions
from sidedeck_bridge.bidding.meaning import USUAL
from sidedeck_bridge.rules import call_label

_EXAMPLES = {
    "Opening bids": "",
    "Replies to 1NT": "1NT Pass",
    "Replies to one of a suit, here 1♥": "1H Pass",
    "Opener's rebids, here after 1♦ – 1♠": "1D Pass 1S Pass",
    "When they open, here 1♥": "1H",
    "When they overcall, here 1♠ over partner's 1♦": "1D 1S",
}


def _choices(card: ConventionCard) -> Iterator[str]:
    for field, choice in CHOICES.items():
        value = getattr(card, field)
        caption, line = choice.options[value]
        if value:
            yield f"{choice.label} | {line}" if value is True else f"{choice.label} | {caption}. {line}"


def _calls(auction: str, conditions: Conditions) -> Iterator[str]:
    """A row for each meaning. Calls that differ only in their suit share one."""
    node = path(auction.split(), conditions)[-1]
    rows: dict[str, list[str]] = {}
    for call in sorted({rule.call for rule in node.rules if rule.use == USUAL} - {PASS}):
        label = call_label(NAMES[call])
        meaning = node.explain(call).replace(f"+ {label[-1]}", "+ cards").replace(f" {label[-1]},", " cards,")
        rows.setdefault(meaning, []).append(label)
    return (f"{', '.join(labels)} | {meaning}" for meaning, labels in rows.items())


def sections(card: ConventionCard) -> dict[str, Iterator[str]]:
    """The rows under each heading."""
    conditions = Conditions(cards=(card, card))
    examples = {heading: _calls(auction, conditions) for heading, auction in _EXAMPLES.items()}
    return {card.title: _choices(card), **examples}
