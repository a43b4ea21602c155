"""The Tk process's side of the hotkey and the menu bar icon."""

from base64 import b64encode
from io import BytesIO
from queue import Empty, SimpleQueue

from sidedeck.desktop.chord import Chord
from sidedeck.desktop.interface import Action, TrayIcon
from sidedeck.desktop.macos.line import Helper
from sidedeck.problem import Problem

_PATIENCE = 30  # seconds
_NO_LISTENER = "The hotkey listener did not start. Reinstall Sidedeck, which brings PyObjC."
_ICON_PIXELS = 36  # 18 points on a Retina display


class TappedHotkey:
    def __init__(self, chord: Chord, pressed: Action) -> None:
        self.keys = ""
        refusals: SimpleQueue[str] = SimpleQueue()

        def heard(message: str | None) -> None:
            if message == "pressed":
                pressed()
            elif message == "ready":
                self.keys = str(chord).replace("Alt", "Option").replace("Super", "Command")
                refusals.put("")
            else:
                self.keys = ""
                refusals.put(message or _NO_LISTENER)

        self._helper = Helper("sidedeck.desktop.macos.listener", heard, str(chord))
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
            "sidedeck.desktop.macos.menu_bar", self._heard, icon.title, b64encode(picture.getvalue()).decode()
        )
        self.refresh()

    def refresh(self) -> None:
        self._helper.send([[(item.label, item.checked) for item in group] for group in self._icon.menu()])

    def close(self) -> None:
        self._helper.close()

    def _heard(self, message: dict[str, str] | None) -> None:
        self.visible = message is not None
        chosen = message and message.get("chosen")
        for group in self._icon.menu():
            for item in group:
                if item.label == chosen:
                    item.action()
