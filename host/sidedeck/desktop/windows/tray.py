"""The icon in the taskbar's notification area, through pystray."""

import ctypes
import sys
import threading
from collections.abc import Iterator
from ctypes import wintypes

import pystray

from sidedeck.desktop.interface import MenuItem, TrayIcon

assert sys.platform == "win32"

_user = ctypes.WinDLL("user32")
_WM_CANCELMODE = 0x1F
_SM_CXICON = 11  # the size at which pystray loads an icon


class NotificationIcon:
    def __init__(self, icon: TrayIcon) -> None:
        def items() -> Iterator[pystray.MenuItem]:
            yield pystray.MenuItem("", lambda: icon.click(), default=True, visible=False)
            for group in icon.menu():
                yield pystray.Menu.SEPARATOR  # pystray drops a leading one
                yield from map(_item, group)

        def show(_: pystray.Icon) -> None:
            try:
                self._icon.visible = True
            finally:
                shown.set()

        shown = threading.Event()
        picture = icon.paint(max(64, _user.GetSystemMetrics(_SM_CXICON)))
        self._icon = pystray.Icon("sidedeck", picture, icon.title, pystray.Menu(items))
        # Not `run_detached`, whose thread would keep the process alive.
        self._thread = threading.Thread(target=self._icon.run, args=[show], name="tray", daemon=True)
        self._thread.start()
        shown.wait(5)

    @property
    def visible(self) -> bool:
        return bool(self._icon.visible and _user.FindWindowW("Shell_TrayWnd", None))

    def refresh(self) -> None:
        self._take_menu_down()
        self._icon.update_menu()

    def close(self) -> None:
        self._take_menu_down()
        self._icon.stop()
        self._thread.join()

    def _take_menu_down(self) -> None:
        def cancel(window: int, _: int) -> bool:
            _user.SendMessageW(wintypes.HWND(window), _WM_CANCELMODE, None, None)
            return True

        visitor = ctypes.WINFUNCTYPE(wintypes.BOOL, wintypes.HWND, wintypes.LPARAM)
        _user.EnumThreadWindows(self._thread.native_id, visitor(cancel), None)


def _item(item: MenuItem) -> pystray.MenuItem:
    label = item.label.replace("&", "&&")  # one alone would underline the next letter
    return pystray.MenuItem(label, lambda: item.action(), checked=lambda _: item.checked)
