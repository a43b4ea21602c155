"""Somebody at a Windows desk: a keyboard, and another application to type into."""

import ctypes
import json
import os
import subprocess
import sys
import threading
import time
from pathlib import Path

from sidedeck.desktop import GUARD, windows_channel
from tests.support import hung_game
from tests.support.desktop import wait_for
from tests.support.plugins import install

user32 = ctypes.WinDLL("user32")
CTRL, RIGHT_CTRL, ALT, RIGHT_ALT, SHIFT, CAPS_LOCK, F9 = 0xA2, 0xA3, 0xA4, 0xA5, 0xA0, 0x14, 0x78
B, X, ENTER = ord("B"), ord("X"), 0x0D

_EDITOR = """
import tkinter as tk
from sidedeck.desktop.windows import screen
root = tk.Tk()
root.bind("<Key>", lambda event: print(event.keycode, flush=True) or "break")
root.update()
screen.bring_to_front(screen.window_of(root))
root.focus_force()
root.update()
print(screen.window_of(root), flush=True)
root.mainloop()
"""


def send(key, up=False):
    extended = key in (RIGHT_CTRL, RIGHT_ALT)
    user32.keybd_event(key, user32.MapVirtualKeyW(key, 0) & 0xFF, extended | up << 1, None)


def press(*keys):
    for key in keys:
        send(key)
    for key in reversed(keys):
        send(key, up=True)


def front():
    return user32.GetForegroundWindow()


def title(window):
    text = ctypes.create_unicode_buffer(200)
    user32.GetWindowTextW(window, text, len(text))
    return text.value


def opacity(window):
    alpha = ctypes.c_ubyte(255)
    user32.GetLayeredWindowAttributes(window, None, ctypes.byref(alpha), None)
    return alpha.value


def shown(game):
    """The window is in front before it has finished taking the focus, so wait for the program too."""
    wait_for(lambda: title(front()).startswith(game), seconds=60)
    time.sleep(0.3)  # when X's focus follows, Wine lets go of every modifier that the real keyboard has up
    windows_channel.ask('start {"hidden": true}')
    return front()


class HungCopy:
    """Sidedeck with the game that hangs on a key, and with sound on. `home` must be LOCALAPPDATA."""

    def __init__(self, home):
        self._mark = home / "hung"
        if not (home / "plug_hung.py").exists():
            install(home, "hung", Path(hung_game.__file__).read_text())
            (home / "sidedeck").mkdir(exist_ok=True)
            (home / "sidedeck/settings.json").write_text('{"sound": true}')
        environment = os.environ | {"PYTHONPATH": str(home), "USERPROFILE": str(home)}
        command = [sys.executable, "-m", "sidedeck", "play", "hung"]
        self.process = subprocess.Popen(command, env=environment, stdin=subprocess.DEVNULL)
        try:
            wait_for(lambda: json.loads(windows_channel.ask("status") or '[""]')[0], seconds=60)
            self.window = shown("Hung")
            wait_for(lambda: windows_channel.ask("status", name=GUARD) is not None)
        except BaseException:
            self.close()
            raise

    def hang(self, key):
        self._mark.unlink(missing_ok=True)
        press(ord(key.upper()))
        wait_for(self._mark.exists)

    def recover(self):
        self._mark.unlink()

    def close(self):
        self.process.kill()
        self.process.wait()


class Editor:
    """Another application, in front."""

    def __init__(self):
        self._process = subprocess.Popen([sys.executable, "-c", _EDITOR], stdout=subprocess.PIPE)
        self.window = int(self._process.stdout.readline())
        self._keys = []
        threading.Thread(
            target=lambda: self._keys.extend(map(int, self._process.stdout)), daemon=True
        ).start()
        wait_for(lambda: front() == self.window)

    def typed(self):
        """The letters that it has been sent since last asked. An X is typed to mark the end."""
        press(X)
        wait_for(lambda: X in self._keys)
        letters = "".join(chr(key) for key in self._keys if ord("A") <= key <= ord("Z"))
        self._keys.clear()
        return letters.removesuffix("X")

    def close(self):
        self._process.kill()
        self._process.wait()
