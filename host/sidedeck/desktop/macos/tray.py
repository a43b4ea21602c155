"""The Tk process's side of the menu bar icon."""

from io import BytesIO

from sidedeck.desktop.interface import TrayIcon
from sidedeck.workers.helper import Ended, Helper

_ICON_PIXELS = 36  # 18 points on a Retina display


class MenuBarIcon:
    """As is usual on a Mac, a click opens the menu."""

    def __init__(self, icon: TrayIcon) -> None:
        self.visible = False
        self._icon = icon
        icon.paint(_ICON_PIXELS).save(picture := BytesIO(), "png")
        self._helper = Helper(
            "sidedeck.desktop.macos.menu_bar:serve", icon.title, picture.getvalue(), receive=self._heard
        )
        self.refresh()

    def refresh(self) -> None:
        self._helper.send([[(item.label, item.checked) for item in group] for group in self._icon.menu()])

    def close(self) -> None:
        self._helper.close()

    def _heard(self, chosen: str | Ended | None) -> None:
        """The helper sends None once the icon shows, and then the label of each item that is chosen."""
        self.visible = not isinstance(chosen, Ended)
        for group in self._icon.menu():
            for item in group:
                if item.label == chosen:
                    item.action()
