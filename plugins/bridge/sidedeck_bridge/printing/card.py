"""A convention card on one page: its choices, the opening bids that follow from them, and the leads."""

import textwrap

from sidedeck_bridge.bidding import CHOICES, Conditions, ConventionCard, explain
from sidedeck_bridge.leads_and_signals import LEADS_AND_SIGNALS
from sidedeck_bridge.printing.pdf import Paper
from sidedeck_bridge.rules import BIDS, call_label

_LEFT, _WIDTH = 60, 475
_LETTERS = 88  # that fit on a line beside a bid
_OPENINGS = BIDS[: BIDS.index("3NT")]


def card_page(card: ConventionCard) -> bytes:
    """A PDF. What it holds also fits on US Letter."""
    paper = Paper()
    paper.text(f"Convention card: {card.title}", _LEFT, 66, 18, bold=True)
    y = _heading(paper, "Agreements", 94)
    for field, choice in CHOICES.items():
        caption, meaning = choice.options[getattr(card, field)]
        paper.text(choice.label, _LEFT, y, 10)
        paper.text(caption, _LEFT + 105, y, 10, bold=True)
        paper.text(meaning, _LEFT + 180, y, 10)
        y += 15
    y = _heading(paper, "Opening bids", y + 14)
    for bid in _OPENINGS:
        paper.text(call_label(bid), _LEFT, y, 10, bold=True)
        for line in textwrap.wrap(explain((), bid, Conditions(cards=(card, card))), _LETTERS):
            paper.text(line, _LEFT + 36, y, 10)
            y += 12
        y += 3
    y = _heading(paper, "Leads and signals", y + 14)
    for when, what in LEADS_AND_SIGNALS.items():
        paper.text(when, _LEFT, y, 10)
        paper.text(what, _LEFT + 88, y, 9)
        y += 15
    return paper.pdf()


def _heading(paper: Paper, title: str, y: float) -> float:
    """Returns where the first line under it goes."""
    paper.text(title, _LEFT, y, 12, bold=True)
    paper.rule(_LEFT, y + 6, _WIDTH)
    return y + 22
