"""The older tray of X11: a little window of ours that a panel embeds.

pystray's back end for it gets no clicks under some panels, has no menu, and misses a panel that starts late.
"""

from collections.abc import Callable
from typing import Any

from PIL import Image
from Xlib import X, Xutil
from Xlib.protocol.event import ClientMessage

from sidedeck.desktop.interface import TrayIcon
from sidedeck.desktop.linux.x_connection import EventThread, connect

_SIZE = 24  # until the panel says otherwise


class EmbeddedIcon:
    def __init__(self, icon: TrayIcon, ask_for_menu: Callable[[int, int], None]) -> None:
        self.visible = False
        self._icon = icon
        self._ask_for_menu = ask_for_menu
        self._display = connect()
        self._root = self._display.screen().root
        self._tray = self._display.get_atom(f"_NET_SYSTEM_TRAY_S{self._display.get_default_screen()}")
        self._brush = self._root.create_gc()
        self._window: Any = None
        self._panel: Any = None
        self._root.change_attributes(event_mask=X.StructureNotifyMask)  # a new panel announces itself here
        self._dock()
        self._events = EventThread(self._display, self._handle)

    def close(self) -> None:
        self._events.close(self._undock)

    def _dock(self) -> None:
        self._undock()
        self._panel = self._display.get_selection_owner(self._tray)
        if not self._panel:
            return
        self._panel.change_attributes(event_mask=X.StructureNotifyMask)
        events = X.ExposureMask | X.StructureNotifyMask | X.ButtonPressMask | X.ButtonReleaseMask
        self._window = window = self._root.create_window(
            0, 0, _SIZE, _SIZE, 0, X.CopyFromParent, background_pixmap=X.ParentRelative, event_mask=events
        )
        atom = self._display.get_atom
        window.set_wm_class("tray", "SidedeckTray")
        window.change_property(atom("_NET_WM_NAME"), atom("UTF8_STRING"), 8, self._icon.title.encode())
        window.set_wm_normal_hints(flags=Xutil.PMinSize, min_width=_SIZE, min_height=_SIZE)
        window.change_property(atom("_XEMBED_INFO"), atom("_XEMBED_INFO"), 32, [0, 1])  # version 0, mapped
        dock = (32, [X.CurrentTime, 0, window.id, 0, 0])
        request = ClientMessage(window=self._panel, client_type=atom("_NET_SYSTEM_TRAY_OPCODE"), data=dock)
        self._panel.send_event(request)

    def _undock(self) -> None:
        if self._window:
            self._window.destroy()
        self._window, self.visible = None, False

    def _handle(self, event: Any) -> None:
        if event.type == X.ClientMessage:
            if event.client_type == self._display.get_atom("MANAGER") and event.data[1][1] == self._tray:
                self._dock()
        elif event.type == X.DestroyNotify and event.window == self._panel:
            self._dock()
        elif self._window and getattr(event, "window", None) == self._window:
            self._handle_own(event)

    def _handle_own(self, event: Any) -> None:
        if event.type == X.ReparentNotify:
            self.visible = event.parent != self._root
            if not self.visible:  # a panel that dies leaves its icons on the desktop
                self._undock()
        elif event.type == X.Expose and event.count == 0:
            self._draw()
        # On the release, since the pointer is ours until then and a menu could not take it.
        elif event.type == X.ButtonRelease and event.detail == X.Button1:
            self._icon.click()
        elif event.type == X.ButtonRelease and event.detail == X.Button3:
            self._ask_for_menu(event.root_x, event.root_y)

    def _draw(self) -> None:
        """The window has no alpha channel, so blend the icon with the panel that shows through it."""
        shape = self._window.get_geometry()
        size = min(shape.width, shape.height)
        x, y = (shape.width - size) // 2, (shape.height - size) // 2
        self._window.clear_area()
        behind = self._window.get_image(x, y, size, size, X.ZPixmap, 0xFFFFFFFF)
        if behind.depth == 24:
            picture = Image.frombytes("RGB", (size, size), behind.data, "raw", "BGRX")
            icon = self._icon.paint(size)
            picture.paste(icon, mask=icon)
            self._window.put_pil_image(self._brush, x, y, picture)
