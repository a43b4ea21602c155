"""The Tk process's side of the hotkey and the menu bar icon."""

from io import BytesIO
from queue import Empty, SimpleQueue

from sidedeck.desktop.chord import Chord
from sidedeck.desktop.interface import Action, TrayIcon
from sidedeck.problem import Problem
from sidedeck.workers.helper import Ended, Helper

_PATIENCE = 30  # seconds
_NO_LISTENER = "The hotkey listener did not start. Reinstall Sidedeck, which brings PyObjC."
_ICON_PIXELS = 36  # 18 points on a Retina display


class TappedHotkey:
    def __init__(self, chord: Chord, pressed: Action) -> None:
        self.keys = ""
        refusals: SimpleQueue[str] = SimpleQueue()

        def heard(message: str | Ended) -> None:
            if message == "pressed":
                pressed()
            elif message == "ready":
                self.keys = str(chord).replace("Alt", "Option").replace("Super", "Command")
                refusals.put("")
            else:
                self.keys = ""
                refusals.put((message.refusal if isinstance(message, Ended) else message) or _NO_LISTENER)

        self._helper = Helper("sidedeck.desktop.macos.listener:serve", chord, receive=heard)
        try:
            refusal = refusals.get(timeout=_PATIENCE)
        except Empty:
            refusal = _NO_LISTENER
        if refusal:
            self.close()
            raise Problem(refusal)

    def close(self) -> None:
        self._helper.close()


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
