"""What Tk cannot ask of the window manager and the server."""

import time
from contextlib import closing, suppress
from functools import cached_property

from Xlib import X, Xutil
from Xlib.error import XError
from Xlib.protocol.event import ClientMessage, UnmapNotify
from Xlib.xobject.drawable import Window

from sidedeck.desktop.linux.x_connection import connect
from sidedeck.desktop.monitors import Rect

_RELEASE_TIMEOUT = 0.5  # seconds
_EVERY_WORKSPACE = 0xFFFFFFFF
_TO_THE_MANAGER = X.SubstructureRedirectMask | X.SubstructureNotifyMask
_BY_THE_USER = 2  # a request from a pager, which no manager takes for focus stealing


class Manager:
    """Its connection is kept, since making one takes longer than showing the window may."""

    def __init__(self, tk_window: int) -> None:
        self._display = connect()
        self._root = self._display.screen().root
        self._tk_window = self._display.create_resource_object("window", tk_window)
        self._can_activate = False  # as last found; asking again would hold up the table's painting

    @cached_property
    def _window(self) -> Window:
        """The wrapper that Tk puts around its window, which is what the manager knows."""
        wrapper: Window = self._tk_window.query_tree().parent
        return wrapper

    def monitors(self) -> list[Rect]:
        """Empty on a server that is older than RandR 1.5."""
        if not hasattr(self._root, "xrandr_get_monitors"):
            return []
        found = sorted(self._root.xrandr_get_monitors().monitors, key=lambda each: not each.primary)
        while self._display.pending_events():  # every client is told of keyboard changes, asked or not
            self._display.next_event()
        return [Rect(each.x, each.y, each.width_in_pixels, each.height_in_pixels) for each in found]

    def conceals(self) -> bool:
        """GNOME and Plasma keep a window mapped when it is out of sight, so as to draw previews of it."""
        if self.has_focus():
            return False
        if self._is_marked_hidden():
            return True
        ours = self._property(self._window, "_NET_WM_DESKTOP")
        current = self._property(self._root, "_NET_CURRENT_DESKTOP")  # GNOME's comes with the first switch
        return bool(current) and ours not in ([], [_EVERY_WORKSPACE], current)

    def is_viewable(self) -> bool:
        return bool(self._window.get_attributes().map_state == X.IsViewable)

    def is_minimised(self) -> bool:
        """Neither sign is enough alone: other workspaces are iconic too, and i3 marks its tabs as hidden."""
        state = self._window.get_wm_state()
        return bool(state and state.state == Xutil.IconicState and self._is_marked_hidden())

    def is_covered(self) -> bool:
        """Of unmanaged windows, only those of the screen's own depth count: the rest are clear overlays."""
        managed = self._property(self._root, "_NET_CLIENT_LIST_STACKING")
        above = managed[managed.index(self._window.id) + 1 :] if self._window.id in managed else []
        ours, siblings = self._area(self._window), self._root.query_tree().children
        frame = self._window
        while (parent := frame.query_tree().parent) != self._root:
            frame = parent
        unmanaged = siblings[siblings.index(frame) + 1 :] if frame in siblings else []
        for window in [*(self._display.create_resource_object("window", each) for each in above), *unmanaged]:
            with suppress(XError):  # it may be closing
                facts = window.get_attributes()
                opaque = (
                    facts.override_redirect
                    and window.get_geometry().depth == self._display.screen().root_depth
                )
                in_view = facts.map_state == X.IsViewable and (window.id in above or opaque)
                if in_view and self._area(window).covers(ours) and not self._is_marked_hidden(window):
                    return True
        return False

    def has_focus(self) -> bool:
        return bool(self._display.get_input_focus().focus == self._window)

    def idle_seconds(self) -> float:
        if not self._display.has_extension("MIT-SCREEN-SAVER"):
            return 0
        return float(self._root.screensaver_query_info().idle / 1000)

    def withdraw(self) -> None:
        """Hide the window without Tk's help, in the way that ICCCM 4.1.4 sets out."""
        if self.has_focus():
            # Managers have the focus fall to whatever is under the pointer. If that is our own vanishing
            # window, Tk takes the focus and then drops it, and the manager never gives it to another.
            self._window.set_input_focus(X.RevertToParent, X.CurrentTime)
        self._withdraw(self._window)
        for window in self._other_windows():
            self._withdraw(window)
        self._check_can_activate()  # which also waits until the server has done the rest

    def _withdraw(self, window: Window) -> None:
        window.unmap()
        self._display.flush()
        notice = UnmapNotify(event=self._root, window=window, from_configure=False)
        self._root.send_event(notice, _TO_THE_MANAGER)

    def _other_windows(self) -> list[Window]:
        """Those that a widget game has opened. The high bits of a window's id name its client."""
        client = ~self._display.display.info.resource_id_mask
        return [
            self._display.create_resource_object("window", each)
            for each in self._property(self._root, "_NET_CLIENT_LIST")
            if each != self._window.id and each & client == self._window.id & client
        ]

    def frame(self) -> list[int]:
        """How far our visible frame reaches to the left and above, if the manager says."""
        return self._property(self._window, "_NET_FRAME_EXTENTS")[::2]

    def wait_until_released(self) -> None:
        """A window that is mapped again before the manager has let go of it may be lost (ICCCM 4.1.4)."""
        deadline = time.monotonic() + _RELEASE_TIMEOUT
        while time.monotonic() < deadline:
            state = self._window.get_wm_state()
            if state is None or state.state == Xutil.WithdrawnState:
                return
            time.sleep(0.001)

    def activate(self) -> bool:
        """Ask for our window to be raised and focused. False if no manager takes such requests."""
        active = self._display.get_atom("_NET_ACTIVE_WINDOW")
        if not (self._can_activate or self._check_can_activate()):
            return False
        request = ClientMessage(
            window=self._window, client_type=active, data=(32, [_BY_THE_USER, 0, 0, 0, 0])
        )
        self._root.send_event(request, _TO_THE_MANAGER)
        self._display.flush()
        return True

    def _check_can_activate(self) -> bool:
        supported = self._property(self._root, "_NET_SUPPORTED")
        self._can_activate = self._display.get_atom("_NET_ACTIVE_WINDOW") in supported
        return self._can_activate

    def restore_focus(self) -> None:
        """If nobody has the focus, give it to the top window: a minimised window can leave it so."""
        if self._display.get_input_focus().focus not in (X.NONE, X.PointerRoot):
            return
        for number in reversed(self._property(self._root, "_NET_CLIENT_LIST_STACKING")):
            window = self._display.create_resource_object("window", number)
            with suppress(XError):  # it may be closing
                kinds = map(self._display.get_atom_name, self._property(window, "_NET_WM_WINDOW_TYPE"))
                ordinary = next(kinds, "_NORMAL").endswith(("_NORMAL", "_DIALOG"))
                if ordinary and window.get_attributes().map_state == X.IsViewable:
                    window.set_input_focus(X.RevertToPointerRoot, X.CurrentTime)
                    self._display.sync()
                    return

    def _is_marked_hidden(self, window: Window | None = None) -> bool:
        states = self._property(window or self._window, "_NET_WM_STATE")
        return self._display.get_atom("_NET_WM_STATE_HIDDEN") in states

    def _area(self, window: Window) -> Rect:
        corner, size = self._root.translate_coords(window, 0, 0), window.get_geometry()
        return Rect(corner.x, corner.y, size.width, size.height)

    def _property(self, window: Window, name: str) -> list[int]:
        found = window.get_full_property(self._display.get_atom(name), X.AnyPropertyType)
        return list(found.value) if found else []


def find_resident_window() -> tuple[str, bool] | None:
    with closing(connect()) as display:
        windows = [display.screen().root]
        for window in windows:
            with suppress(XError):  # it may be closing
                name, kind = window.get_wm_class() or ("", "")
                # A guest's window has the same class, but another name.
                if kind == "Sidedeck" and name.split()[:1] == ["sidedeck"]:
                    title = window.get_full_text_property(display.get_atom("_NET_WM_NAME"))
                    return str(title), window.get_attributes().map_state == X.IsViewable
                if not kind:
                    windows += window.query_tree().children
    return None
