"""A private desktop with a user of its own, seen and worked from outside as a person would."""

import json
import os
import re
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from unittest import mock

from Xlib import XK, X
from Xlib.display import Display
from Xlib.error import ConnectionClosedError, XError
from Xlib.protocol.event import ClientMessage

from sidedeck.app import PANIC
from sidedeck.desktop import GUARD, unix_channel
from sidedeck.play import saves
from tests.support import hung_game
from tests.support.desktop import Desktop, wait_for
from tests.support.plugins import install

SIDEDECK = str(Path(sys.executable).with_name("sidedeck"))
BOSS_KEY = "Control_L+Alt_L+b"
MANAGERS = {
    "openbox": ("openbox",),
    "icewm": ("icewm",),
    "i3": ("i3", "-c", str(Path(__file__).with_name("i3.config"))),
}


def private_environment(home):
    """Nothing in it leads to the real user's files, desktop, bus or loudspeakers."""
    theirs = ("XDG_", "DBUS_", "DISPLAY", "WAYLAND_", "PULSE_", "PIPEWIRE_", "SWAYSOCK", "I3SOCK")
    kept = {name: value for name, value in os.environ.items() if not name.startswith(theirs)}
    kept.pop("PYTHONDONTWRITEBYTECODE", None)
    ours = {"HOME": home, "XDG_RUNTIME_DIR": home, "ALSA_CONFIG_PATH": os.devnull, "NO_AT_BRIDGE": 1}
    return kept | {name: str(value) for name, value in ours.items()}


class Office(Desktop):
    def __init__(self, manager="openbox", size="1280x900", home=None):
        """Given another office's `home`, it is a second display of the same user."""
        super().__init__(size, manager=None)
        self._folder = tempfile.TemporaryDirectory()  # short: the path of a socket has a limit
        self.home = home or Path(self._folder.name)
        self.env = private_environment(self.home) | {"DISPLAY": self.name}
        self.command = (SIDEDECK,)
        (self.home / "errors").touch()
        self.x = Display(self.name)
        self.x.set_error_handler(lambda *_: None)
        self.root = self.x.screen().root
        if manager:
            self.start(*MANAGERS[manager])
            wait_for(lambda: self.property(self.root, "_NET_SUPPORTING_WM_CHECK"))

    def close(self):
        with suppress(ConnectionClosedError):
            self.x.close()
        super().close()
        self._folder.cleanup()

    # Programs

    def open_editor(self):
        self._typed = self.home / "typed"
        with self._typed.open("w") as log:
            self.start(sys.executable, Path(__file__).with_name("editor.py"), stdout=log)
        wait_for(lambda: self.focus() == "Editor")

    def typed(self):
        """The keys that the editor has had since the last call, apart from modifiers and locks."""
        self.press("F12")
        keys = wait_for(lambda: (keys := self._typed.read_text().split())[-1:] == ["F12"] and keys)
        with self._typed.open("r+") as log:
            log.write(" " * self._typed.stat().st_size)
        return [key for key in keys[:-1] if not key.endswith(("_L", "_R", "_Lock", "_Group"))]

    def editor_has_posted(self):
        return "posted" in self._typed.read_text()

    def saved(self, game="blackjack"):
        """The game in progress, as a restart would find it."""
        file = self.home / f".local/share/sidedeck/saves/{game}{saves.SUFFIX}"
        return saves.read(file) if file.exists() else saves.Saved(game, 0, {}, 0)

    def start_bus(self):
        """A session bus that can start no service."""
        config = Path(__file__).with_name("bus.conf")
        options = [f"--config-file={config}", f"--address=unix:path={self.home}/bus", "--print-address"]
        daemon = self.start("dbus-daemon", "--nofork", *options, stdout=subprocess.PIPE)
        self.env["DBUS_SESSION_BUS_ADDRESS"] = address = daemon.stdout.readline().decode().strip()
        return address

    def launch(self, *arguments, wait=True):
        """Start Sidedeck, and wait until it has been granted or refused its hotkey."""
        with (self.home / "errors").open("a") as errors:
            self.app = self.start(*self.command, *arguments, stderr=errors)
        if wait:
            wait_for(lambda: self.app.poll() is not None or any(self.status()[:2]))
            assert self.app.poll() is None, self.errors()
            self.catch_up()
            if "--hidden" not in arguments:
                self.wait_shown()
        return self.app

    def install_hung_game(self):
        if not (self.home / "plug_hung.py").exists():
            install(self.home, "hung", Path(hung_game.__file__).read_text())
        self.env["PYTHONPATH"] = str(self.home)

    def launch_hung_game(self):
        self.install_hung_game()
        app = self.launch("play", "hung")
        self.wait_guarded()
        return app

    def wait_guarded(self):
        """Until the guard's process hears the chord."""
        wait_for(lambda: self.ask("status", GUARD) == "listening")

    def hang(self, key):
        (mark := self.home / "hung").unlink(missing_ok=True)
        self.press(key)
        wait_for(mark.exists)

    def sidedeck(self, *arguments):
        return subprocess.run(
            [SIDEDECK, *arguments], env=self.env, capture_output=True, text=True, timeout=60
        )

    def status(self):
        """The running copy's hotkey, why it has none, and whether its tray icon shows."""
        return json.loads(self.ask("status") or '["", "", false]')

    def catch_up(self):
        """Wait until the running copy has done all that it has been told."""
        assert self.ask('start {"hidden": true}') == ""

    def ask(self, request, name=""):
        with mock.patch.dict(os.environ, self.env):
            return unix_channel.ask(request, name=name)

    def errors(self):
        return (self.home / "errors").read_text()

    def settings(self, **changes):
        file = self.home / ".config/sidedeck/settings.json"
        values = json.loads(file.read_text()) if file.exists() else {}
        if changes:
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(json.dumps(values | changes))
        return values | changes

    def family(self):
        """Every living process that Sidedeck started, however remotely, and Sidedeck itself."""
        others = {process.pid for process in self.processes if self.command[-1] not in process.args}
        found = []
        for folder in Path("/proc").glob("[0-9]*"):
            with suppress(OSError):
                ours = f"HOME={self.home}\0".encode() in (folder / "environ").read_bytes()
                if ours and int(folder.name) not in others and _is_sidedeck(folder):
                    found.append(int(folder.name))
        return found

    def wakings(self):
        """How often the kernel has run any thread of the family."""
        threads = [file for pid in self.family() for file in Path(f"/proc/{pid}/task").glob("*/status")]
        return sum(
            int(n) for file in threads for n in re.findall(r"ctxt_switches:\s*(\d+)", file.read_text())
        )

    # Hands

    def press(self, *strokes):
        for keys in strokes:
            self.hold(keys)
            self.release(keys)

    def calm_down(self):
        """Wait until a press would no longer be taken for panic."""
        self.catch_up()
        time.sleep(PANIC)

    def summon(self, keys=BOSS_KEY):
        self.calm_down()
        self.press(keys)
        self.wait_shown()

    def hold(self, keys):
        for keycode in self._keycodes(keys):
            self.x.xtest_fake_input(X.KeyPress, keycode)
        self.x.sync()

    def release(self, keys):
        for keycode in reversed(self._keycodes(keys)):
            self.x.xtest_fake_input(X.KeyRelease, keycode)
        self.x.sync()

    def _keycodes(self, keys):
        """A key is named as on a US keyboard, or by `#` and its keycode."""
        named = self.x.keysym_to_keycode
        return [int(key[1:]) if key[0] == "#" else named(XK.string_to_keysym(key)) for key in keys.split("+")]

    def click(self, x, y, button=1):
        self.x.xtest_fake_input(X.MotionNotify, x=x, y=y)
        for kind in X.ButtonPress, X.ButtonRelease:
            self.x.xtest_fake_input(kind, button)
        self.x.sync()

    def ask_manager(self, window, request, *details):
        data = (32, [*details, 0, 0, 0, 0, 0][:5])
        message = ClientMessage(window=window, client_type=self.x.get_atom(request), data=data)
        self.root.send_event(message, event_mask=X.SubstructureRedirectMask | X.SubstructureNotifyMask)
        self.x.sync()

    # Eyes

    def property(self, window, name):
        found = window.get_full_property(self.x.get_atom(name), X.AnyPropertyType)
        return found.value if found else []

    def taskbar(self):
        """The windows that the manager lists, by class."""
        listed = [
            self.x.create_resource_object("window", n) for n in self.property(self.root, "_NET_CLIENT_LIST")
        ]
        return {_class(window): window for window in listed}

    def on_screen(self, kind="Sidedeck", under=None):
        """Every window of that class that can be seen, managed or not."""
        found = []
        with suppress(XError):
            for window in (under or self.root).query_tree().children:
                with suppress(XError):
                    if window.get_attributes().map_state == X.IsViewable:
                        found += [window] if _class(window) == kind else self.on_screen(kind, window)
        return found

    def menus(self):
        """Whoever's they are."""
        found = []
        for window in self.root.query_tree().children:
            with suppress(XError):
                kinds = [self.x.get_atom_name(kind) for kind in self.property(window, "_NET_WM_WINDOW_TYPE")]
                if (
                    any("MENU" in kind for kind in kinds)
                    and window.get_attributes().map_state == X.IsViewable
                ):
                    found.append(window)
        return found

    def focus(self):
        """The class of the application that has the keyboard."""
        window = self.x.get_input_focus().focus
        with suppress(XError):
            while not isinstance(window, int) and window != self.root:
                if kind := _class(window):
                    return kind
                window = window.query_tree().parent
        return None

    def title(self):
        return bytes(self.property(self.taskbar()["Sidedeck"], "_NET_WM_NAME")).decode()

    def place(self, window=None):
        window = window or self.taskbar()["Sidedeck"]
        corner, shape = self.root.translate_coords(window, 0, 0), window.get_geometry()
        return corner.x, corner.y, shape.width, shape.height

    def keyboard_is_free(self):
        grabbed = self.root.grab_keyboard(False, X.GrabModeAsync, X.GrabModeAsync, X.CurrentTime)
        self.x.ungrab_keyboard(X.CurrentTime)
        self.x.sync()
        return grabbed == X.GrabSuccess

    def wait_shown(self):
        wait_for(lambda: self.on_screen() and self.focus() == "Sidedeck" and "Sidedeck" in self.taskbar())

    def wait_hidden(self):
        """And the editor, if it is open, has the focus again."""
        wait_for(lambda: not (self.on_screen() or "Sidedeck" in self.taskbar()))
        wait_for(lambda: "Editor" not in self.taskbar() or self.focus() == "Editor")

    def colours(self, window, corner=None):
        """What a window shows, or a top left corner of that size, as a set of `#rrggbb`."""
        data = window.get_image(0, 0, *(corner or self.place(window)[2:]), X.ZPixmap, 0xFFFFFF).data
        return {f"#{pixel & 0xFFFFFF:06x}" for pixel in set(memoryview(data).cast("I"))}


def _class(window):
    with suppress(XError):
        return (window.get_wm_class() or [None])[-1]
    return None


def _is_sidedeck(process):
    return any(name in (process / "cmdline").read_bytes() for name in (b"sidedeck", b"espeak", b"readable"))
