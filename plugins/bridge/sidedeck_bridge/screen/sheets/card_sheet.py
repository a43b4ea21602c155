"""The convention card: every choice on one sheet, each with a line on what it means."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from sidedeck import Colour, Sheet, Table
from sidedeck_bridge import files
from sidedeck_bridge.bidding import CHOICES, PRESETS, ConventionCard
from sidedeck_bridge.screen import paper_actions
from sidedeck_bridge.screen.match_cards import Cards
from sidedeck_bridge.screen.services import Services
from sidedeck_bridge.screen.widgets.controls import Button, button_row, stepper

_WIDTH, _HEIGHT = 880, 520
_LABELS, _OPTIONS = 178, 264  # the widths of the first two columns
_FIRST, _STEP = 44, 25.2  # the top of the choices, and the height of each
_PRESET = ""  # the line above the choices
_LINES = (_PRESET, *CHOICES)
_SUFFIXES = (".txt",)


class CardSheet(Sheet):
    """Nothing changes until OK, which gives the cards to `then`."""

    def __init__(self, services: Services, cards: Cards, then: Callable[[Cards], object]) -> None:
        self._services, self._cards, self._then = services, cards, then
        self._theirs = False  # whose card is shown
        self._line = 0

    @property
    def _card(self) -> ConventionCard:
        return (self._theirs and self._cards.theirs) or self._cards.ours

    def draw(self, table: Table) -> None:
        left, top = self.frame(table, "Convention card", _WIDTH, _HEIGHT)
        self._draw_heading(table, left, top + 16)
        for row, field in enumerate(CHOICES):
            self._draw_choice(table, field, left, top + _FIRST + _STEP * (row + 0.5))
        y = top + _HEIGHT - 18
        tools: list[Button] = [
            ("Print…", lambda: paper_actions.print_card(self._services, self._card), "p"),
            ("Open…", partial(self._services.choose_file, "Open a card", _SUFFIXES, self._open), "o"),
            ("Save as…", self._save, "s"),
        ]
        button_row(table, tools, left, y, 0, height=36)
        table.text("↑ ↓ choose, ← → change", left + 520, y, 15, Colour.MUTED)
        ways_out = [("OK", self._accept, "Return"), ("Cancel", self.cancel, "Escape")]
        button_row(table, ways_out, left + _WIDTH, y, 1, "Return", height=36)
        for key, by in {"Up": -1, "Down": 1}.items():
            table.key(key, partial(self._move, by))
        for key, by in {"Left": -1, "Right": 1, "space": 1}.items():
            table.key(key, partial(self._step, _LINES[self._line], by))

    def _draw_heading(self, table: Table, left: float, y: float) -> None:
        x, chosen = left + _LABELS + _OPTIONS / 2, _LINES[self._line] == _PRESET
        table.text("System", left + 8, y, 17, Colour.ACCENT if chosen else Colour.TEXT, bold=True, anchor="w")
        if chosen:
            table.panel(x, y, _OPTIONS + 4, 40, Colour.ACCENT, radius=10)
        caption = "The same as ours" if self._theirs and not self._cards.theirs else self._card.title
        stepper(table, caption, x, y, _OPTIONS, partial(self._step, _PRESET), ())
        for theirs, label in enumerate(("Our card", "Opponents' card")):
            shown, turn = theirs == self._theirs, partial(setattr, self, "_theirs", bool(theirs))
            x, key = left + _WIDTH - 316 + 212 * theirs, "" if shown else "Tab"
            table.button(label, x, y, turn, key, width=206, height=36, size=16, primary=shown)

    def _draw_choice(self, table: Table, field: str, left: float, y: float) -> None:
        choice, card = CHOICES[field], self._card
        chosen, offered = _LINES[self._line] == field, card.offers(field)
        if chosen:
            table.panel(left + _WIDTH / 2, y, _WIDTH, _STEP + 2, "", outline=Colour.ACCENT, radius=6)
        ink = Colour.TEXT if offered else Colour.MUTED
        table.text(choice.label, left + 8, y, 15, ink, bold=chosen, anchor="w", fit=_LABELS - 12)
        width = _OPTIONS / len(choice.options)
        for place, (value, (caption, _)) in enumerate(choice.options.items() if offered else ()):
            x, taken = left + _LABELS + width * (place + 0.5), value == getattr(card, field)
            choose = partial(self._choose, field, value)
            hot = table.area(x, y, width, _STEP, click=choose, tag=(field, value))
            fill, words = Colour.CONTROL if hot else Colour.WELL, Colour.MUTED
            if taken:  # a convention that is off is marked quietly, so that those in use stand out
                fill, words = (Colour.ACCENT, Colour.INK) if value else (Colour.LINE, Colour.TEXT)
            table.panel(x, y, width - 3, _STEP - 4, fill, radius=5)
            table.text(caption, x, y, 15, words, bold=taken, fit=width - 6)
        meaning = choice.options[getattr(card, field)][1]
        if not offered:
            meaning = f"Not played without {CHOICES[choice.needs].label}."
        x = left + _LABELS + _OPTIONS + 12
        table.text(meaning, x, y, 15, ink, anchor="w", fit=left + _WIDTH - x - 4)

    def _move(self, by: int) -> None:
        self._line = (self._line + by) % len(_LINES)

    def _step(self, field: str, by: int) -> None:
        card = self._card
        if field == _PRESET:
            cards = [None] * self._theirs + [*PRESETS.values()]
            now = PRESETS[card.nearest_preset] if self._cards[self._theirs] else None
            self._line = 0
            self._take(cards[(cards.index(now) + by) % len(cards)])
        elif card.offers(field):
            values = list(CHOICES[field].options)
            self._choose(field, values[(values.index(getattr(card, field)) + by) % len(values)])

    def _choose(self, field: str, value: Any) -> None:
        self._line = _LINES.index(field)
        self._take(self._card.choosing(field, value))

    def _take(self, card: ConventionCard | None) -> None:
        ours, theirs = self._cards
        self._cards = Cards(ours, card) if self._theirs else Cards(card or ours, theirs)

    def _open(self, path: Path) -> None:
        work = "sidedeck_bridge.card_file:read_card"
        self._services.wait_for("Reading the card", work, path, then=self._take)

    def _save(self) -> None:
        def write(path: Path) -> None:
            files.save(path, f"{self._card.text}\n".encode())
            self._services.remark(f"Saved as {path.name}.")

        name = paper_actions.file_name(self._card.title)
        self._services.choose_file("Save the card", _SUFFIXES, write, name)

    def _accept(self) -> None:
        self.close()
        self._then(self._cards)
