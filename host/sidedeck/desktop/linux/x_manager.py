"""What Tk cannot ask of the window manager and the server."""

import time
import tkinter as tk
from contextlib import closing, suppress

from Xlib import X, Xutil
from Xlib.error import XError
from Xlib.protocol.event import ClientMessage
from Xlib.xobject.drawable import Window

from sidedeck.desktop.linux.x_connection import connect
from sidedeck.desktop.monitors import Rect

_PATIENCE = 0.5  # seconds
_EVERY_WORKSPACE = 0xFFFFFFFF
_BY_THE_USER = 2  # a request from a pager, which no manager takes for focus stealing


class Manager:
    """Its connection is kept, since making one takes longer than showing the window may."""

    def __init__(self, root: tk.Tk) -> None:
        self._display = connect()
        self._desktop = self._display.screen().root
        root.update_idletasks()  # when Tk puts a wrapper around the window, which is what the manager knows
        self._window = self._display.create_resource_object("window", root.winfo_id()).query_tree().parent

    def monitors(self) -> list[Rect]:
        """Empty on a server that is older than RandR 1.5."""
        if not hasattr(self._desktop, "xrandr_get_monitors"):
            return []
        found = sorted(self._desktop.xrandr_get_monitors().monitors, key=lambda each: not each.primary)
        while self._display.pending_events():  # every client is told of keyboard changes, asked or not
            self._display.next_event()
        return [Rect(each.x, each.y, each.width_in_pixels, each.height_in_pixels) for each in found]

    def conceals(self) -> bool:
        """GNOME and Plasma keep a window mapped when it is out of sight, so as to draw previews of it."""
        if self._display.get_atom("_NET_WM_STATE_HIDDEN") in self._listed(self._window, "_NET_WM_STATE"):
            return True
        ours = self._listed(self._window, "_NET_WM_DESKTOP")
        current = self._listed(self._desktop, "_NET_CURRENT_DESKTOP")  # GNOME's comes with the first switch
        return bool(current) and ours not in ([], [_EVERY_WORKSPACE], current)

    def frame(self) -> list[int]:
        """How far our visible frame reaches to the left and above, if the manager says."""
        return self._listed(self._window, "_NET_FRAME_EXTENTS")[::2]

    def wait_until_released(self) -> None:
        """A window that is mapped again before the manager has let go of it may be lost (ICCCM 4.1.4)."""
        deadline = time.monotonic() + _PATIENCE
        while time.monotonic() < deadline:
            state = self._window.get_wm_state()
            if state is None or state.state == Xutil.WithdrawnState:
                return
            time.sleep(0.001)

    def activate(self) -> bool:
        """Ask for our window to be raised and focused. False if no manager takes such requests."""
        active = self._display.get_atom("_NET_ACTIVE_WINDOW")
        if active not in self._listed(self._desktop, "_NET_SUPPORTED"):
            return False
        request = ClientMessage(
            window=self._window, client_type=active, data=(32, [_BY_THE_USER, 0, 0, 0, 0])
        )
        self._desktop.send_event(request, X.SubstructureRedirectMask | X.SubstructureNotifyMask)
        self._display.sync()
        return True

    def prepare_to_go(self) -> None:
        """Keep the focus from falling to whatever is under the pointer, as managers have it do.

        If that is our own vanishing window, Tk takes the focus and then drops it, over the manager's head.
        """
        if self._display.get_input_focus().focus == self._window:
            self._window.set_input_focus(X.RevertToParent, X.CurrentTime)
            self._display.sync()

    def mend_focus(self) -> None:
        """If nobody has the focus, give it to the top window: being minimised allows no `prepare_to_go`."""
        if self._display.get_input_focus().focus not in (X.NONE, X.PointerRoot):
            return
        for number in reversed(self._listed(self._desktop, "_NET_CLIENT_LIST_STACKING")):
            window = self._display.create_resource_object("window", number)
            with suppress(XError):  # it may be closing
                kinds = map(self._display.get_atom_name, self._listed(window, "_NET_WM_WINDOW_TYPE"))
                ordinary = next(kinds, "_NORMAL").endswith(("_NORMAL", "_DIALOG"))
                if ordinary and window.get_attributes().map_state == X.IsViewable:
                    window.set_input_focus(X.RevertToPointerRoot, X.CurrentTime)
                    self._display.sync()
                    return

    def _listed(self, window: Window, name: str) -> list[int]:
        found = window.get_full_property(self._display.get_atom(name), X.AnyPropertyType)
        return list(found.value) if found else []


def find_resident_window() -> tuple[str, bool] | None:
    with closing(connect()) as display:
        windows = [display.screen().root]
        for window in windows:
            with suppress(XError):  # it may be closing
                name, kind = window.get_wm_class() or ("", "")
                if kind == "Sidedeck" and name.split()[:1] == [
                    "sidedeck"
                ]:  # a guest's window has another name
                    title = window.get_full_text_property(display.get_atom("_NET_WM_NAME"))
                    return str(title), window.get_attributes().map_state == X.IsViewable
                if not kind:
                    windows += window.query_tree().children
    return None
