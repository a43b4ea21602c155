"""What the host draws around and over a game: the bar, sheets, remarks and tips."""

from collections.abc import Callable, Sequence
from typing import Protocol

from sidedeck.shell.bar import draw_bar
from sidedeck.ui.canvas import keys
from sidedeck.ui.canvas.frame import Frame
from sidedeck.ui.canvas.viewport import BAR
from sidedeck.ui.colour import Colour
from sidedeck.ui.overlay import Overlay
from sidedeck.ui.sheets.menu import Item, Menu
from sidedeck.ui.table import Table

_ON_THE_BAR = ("Ctrl+z", "F3", "F10", "F1", "Ctrl+w")
_ON_THE_HOME_BAR = ("F10", "Ctrl+d", "Ctrl+,", "Ctrl+q")
_KEYS_UNDER_SHEETS = ("F10", "Ctrl+d")  # sound and look must switch even while a dialog is open
_NOTE_HEIGHT = 60


class Content(Protocol):
    """A game's screen, or the home screen."""

    def draw(self, table: Table) -> None: ...

    def draw_remark(self, table: Table, text: str) -> None: ...


class Chrome:
    """Puts each frame together. `menu` gives the groups of menu items, whose keys it also listens for."""

    def __init__(self, overlay: Overlay, menu: Callable[[], Sequence[Sequence[Item]]]) -> None:
        self._overlay, self._menu = overlay, menu
        self.note = ""
        """Words in a strip above the bar, where they cover nothing. A click removes them."""
        self.has_bar = True

    @property
    def height(self) -> int:
        """The room that it needs above the table."""
        return BAR * self.has_bar + _NOTE_HEIGHT * bool(self.note)

    def key_help(self) -> str:
        """The list of menu keys that ends every game's help."""
        rows = (
            f"{keys.label(key)} | {item.label.rstrip('…').partition(':')[0]}\n"
            for key, item in self._items_by_key().items()
        )
        return "\n\n# Menu keys\n\nEsc | Menu\n" + "".join(rows)

    def draw(self, frame: Frame, content: Content | None, title: str | None) -> None:
        """Draw the bar, the content, and all that lies over it. `title` is None on the home screen."""
        table, items = Table(frame), self._items_by_key()
        sheets, remark = self._overlay.sheets, self._overlay.remark
        table.key("Escape", self._show_menu)
        for key, item in items.items():
            table.key(key, item.do)
        if self.has_bar:
            on_bar = [items[key] for key in (_ON_THE_BAR if title else _ON_THE_HOME_BAR) if key in items]
            draw_bar(table, "" if table.plain else title or "Sidedeck", self._show_menu, on_bar)
        if content:
            content.draw(table)
        if self.note:
            self._draw_note(table)
        if sheets:
            frame.cover()
            for key in _KEYS_UNDER_SHEETS:
                if key in items:
                    table.key(key, items[key].do)
            table.key("Escape", sheets[-1].cancel)
            sheets[-1].draw(table)
        if remark and content and not sheets:
            content.draw_remark(table, remark)
        elif remark:
            draw_remark_over_bar(table, remark)
        _draw_tip(table, frame)

    def _items_by_key(self) -> dict[str, Item]:
        return {item.key: item for group in self._menu() for item in group if item.key}

    def _show_menu(self) -> None:
        self._overlay.show(Menu(self._menu()))

    def _draw_note(self, table: Table) -> None:
        y, room = table.top + _NOTE_HEIGHT / 2, table.width - 64
        strip = (table.width / 2, y - 2, table.width + 4, _NOTE_HEIGHT + 4)
        table.panel(*strip, Colour.PAPER, radius=0, click=self._dismiss_note, tag="host's note")
        size = 17
        # Where its lines would wrap anyway, running them together saves room.
        note = self.note if table.measure(self.note, 13)[0] <= room else self.note.replace("\n", " ")
        while size > 9 and table.measure(note, size, wrap=room)[1] > _NOTE_HEIGHT - 4:
            size -= 1
        table.text(note, 19, y, size, Colour.INK, anchor="w", wrap=room)
        table.text("×", table.width - 24, y, 24, Colour.INK)

    def _dismiss_note(self) -> None:
        self.note = ""


def draw_remark_over_bar(table: Table, text: str) -> None:
    table.bubble(text, table.width / 2, table.top + 4, anchor="n")


def _draw_tip(table: Table, frame: Frame) -> None:
    if (hovered := table.hovered) is None:
        return
    region = next((each for each in reversed(frame.inputs.regions) if each.name == hovered), None)
    if region and region.tip:
        above = region.y - region.height / 2 > 90
        edge = region.y + (region.height / 2 + 6) * (-1 if above else 1)
        table.bubble(region.tip, region.x, edge, anchor="s" if above else "n", wrap=380, size=16)
