"""Write docs/acol.md from the convention card's choices and the table of agreements.

python scripts/write_acol.py
"""

from pathlib import Path

from sidedeck_bridge.bidding import CHOICES, PRESETS, Conditions, explain
from sidedeck_bridge.rules import call_label

NOTES = Path(__file__).parent.parent / "docs" / "acol.md"

TEMPLATE = Path(__file__).with_name("acol_template.md")
EXAMPLES = ("1S", "1S Pass 3S", "1H Pass 1NT Pass 2S", "1D X")


def table(*rows):
    lines = [f"| {' | '.join(row)} |" for row in rows]
    return "\n".join([lines[0], "|---" * len(rows[0]) + "|", *lines[1:]])


def presets():
    rows = (
        [choice.label, *(choice.options[getattr(card, field)][0] for card in PRESETS.values())]
        for field, choice in CHOICES.items()
    )
    return table(["", *(f"`{name}`: {card.title}" for name, card in PRESETS.items())], *rows)


def choices():
    def meanings(choice):
        words = {True: "yes", False: "no"}
        lines = [f"`{words.get(value, value)}`: {line}" for value, (_, line) in choice.options.items()]
        return "<br>".join(lines + [f"It needs `{choice.needs}`."] * bool(choice.needs))

    return table(
        ["In a file", "Values"], *([f"`{field}`", meanings(each)] for field, each in CHOICES.items())
    )


def examples():
    rows = (
        [" ".join(map(call_label, calls)), explain(calls[:-1], calls[-1], Conditions())]
        for calls in map(str.split, EXAMPLES)
    )
    return table(["In `classic`", "The last call"], *rows)


def notes():
    return TEMPLATE.read_text(encoding="utf-8").format(
        presets=presets(), choices=choices(), examples=examples()
    )


if __name__ == "__main__":
    NOTES.write_text(notes(), encoding="utf-8", newline="\n")
