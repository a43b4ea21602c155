"""What the host draws around and over a game: the bar, the menu, sheets, remarks and tips."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING

from sidedeck.shell.bar import draw_bar
from sidedeck.shell.settings import SETTINGS
from sidedeck.ui.canvas.frame import Frame
from sidedeck.ui.sheets.dialog import Dialog
from sidedeck.ui.sheets.menu import Item, Menu
from sidedeck.ui.table import Table

if TYPE_CHECKING:
    from sidedeck.shell.game_host import GameHost
    from sidedeck.ui.clock import Timer


class Chrome:
    def __init__(self, host: GameHost) -> None:
        self._host = host
        self._remark = ""
        self._said: set[str] = set()
        self._fading: Timer | None = None

    def remark(self, text: str, seconds: float = 3) -> None:
        if self._fading:
            self._fading.cancel()
        self._remark = text
        if text:
            fade = partial(self._host.run, partial(self.remark, ""))
            self._fading = self._host.surface.clock.after(seconds + len(text) / 16, fade)

    def remark_once(self, text: str) -> None:
        if text not in self._said:
            self._said.add(text)
            self.remark(text)

    def key_help(self) -> str:
        """The end of every game's help."""
        label = Table(Frame(self._host.surface)).key_label
        rows = (
            f"{label(key)} | {item.label.rstrip('…').partition(':')[0]}\n"
            for key, item in self._keys().items()
        )
        return "\n\n# Menu keys\n\nEsc | Menu\n" + "".join(rows)

    def paint(self, frame: Frame) -> None:
        host, table, keys = self._host, Table(frame), self._keys()
        self._paint_table(table, keys)
        if host.sheets:
            frame.cover()
            table.key("F10", keys["F10"].do)
            table.key("Escape", host.sheets[-1].cancel)
            host.sheets[-1].draw(table)
        if self._remark and host.sitting and not host.sheets:
            host.sitting.screen.draw_remark(table, self._remark)
        elif self._remark:
            table.bubble(self._remark, table.width / 2, -44, anchor="n")
        under = (each for each in reversed(frame.inputs.regions) if each.name == table.hovered)
        if (region := next(under, None)) and region.tip:
            above = region.y - region.height / 2 > 90
            edge = region.y + (region.height / 2 + 6) * (-1 if above else 1)
            table.bubble(region.tip, region.x, edge, anchor="s" if above else "n", wrap=380, size=16)

    def _paint_table(self, table: Table, keys: Mapping[str, Item]) -> None:
        host = self._host
        for key, item in keys.items():
            table.key(key, item.do)
        shown = ("Ctrl+z", "F3", "F10", "F1", "Ctrl+w") if host.game else ("F10", "Ctrl+,", "Ctrl+q")
        title = host.game.title if host.game else "Sidedeck"
        draw_bar(
            table, title, lambda: host.show(Menu(self._menu())), [keys[key] for key in shown if key in keys]
        )
        if host.sitting:
            host.sitting.screen.draw(table)
        elif host.home and host.resident:
            host.home.draw(table, host.resident.chord())

    def _keys(self) -> dict[str, Item]:
        return {item.key: item for group in self._menu() for item in group if item.key}

    def _menu(self) -> list[list[Item]]:
        host = self._host
        sitting, resident, sound = host.sitting, host.resident, host.settings["sound"]
        general = [
            Item(
                "Sound: on" if sound else "Sound: off",
                lambda: host.change("sound", not host.settings["sound"]),
                "F10",
            ),
            Item("Settings", resident.settings if resident else self._show_settings, "Ctrl+,"),
        ]
        exits = []
        if sitting:
            general.append(Item("Help", sitting.screen.show_help, "F1"))
            exits.append(Item("Leave" if resident else "Quit", host.ask_to_leave, "Ctrl+w"))
        if resident:
            if resident.chord():
                exits.append(Item("Hide", partial(host.defer, resident.hide), resident.chord()))
            quit = partial(host.defer, resident.quit)
            exits.append(Item("Quit", partial(sitting.filing.offer, quit) if sitting else quit, "Ctrl+q"))
        return [*(sitting.menu() if sitting else ()), general, exits]

    def _show_settings(self) -> None:
        host = self._host
        host.show(Dialog("Settings", "", {"Done": None}, SETTINGS, host.settings, host.change))
