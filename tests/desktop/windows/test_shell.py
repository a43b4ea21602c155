import ctypes
import subprocess
import sys
import threading
from contextlib import closing
from queue import SimpleQueue

import pytest

from sidedeck import Problem, parallel_map
from sidedeck.audio import Speaker
from sidedeck.desktop.interface import MenuItem, TrayIcon
from sidedeck.desktop.windows import Windows
from sidedeck.desktop.windows.shortcuts import Shortcut
from sidedeck.ui.art import icon
from sidedeck.workers.worker import Worker
from tests.desktop.windows.user import ENTER, press, user32
from tests.support.desktop import wait_for

LEFT_CLICK, RIGHT_CLICK, DOWN = 0x202, 0x205, 0x28


def click(tray, button):
    """Send what the taskbar sends."""
    from pystray._util.win32 import WM_NOTIFY

    user32.PostMessageW(tray._icon._hwnd, WM_NOTIFY, 0, button)


def menu_is_open():
    return user32.IsWindowVisible(user32.FindWindowW("#32768", None))


def test_tray_icon_and_menu(root):
    done, threads = [], set(threading.enumerate())
    groups = [
        [MenuItem("Spite & Malice", lambda: done.append("game"))],
        [MenuItem("Sound", lambda: done.append("sound"), True)],
    ]
    with closing(
        Windows().tray(root, TrayIcon("Sidedeck", icon, lambda: done.append("click"), lambda: groups))
    ) as tray:
        assert tray.visible
        click(tray, LEFT_CLICK)
        wait_for(lambda: done == ["click"], pump=root.update)
        click(tray, RIGHT_CLICK)
        wait_for(menu_is_open, pump=root.update)
        groups.reverse()
        tray.refresh()
        wait_for(lambda: not menu_is_open(), pump=root.update)
        click(tray, RIGHT_CLICK)
        wait_for(menu_is_open, pump=root.update)
        press(DOWN)
        press(ENTER)
        wait_for(lambda: done == ["click", "sound"], pump=root.update)
        click(tray, RIGHT_CLICK)
        wait_for(menu_is_open, pump=root.update)
    assert not menu_is_open()
    assert set(threading.enumerate()) <= threads


def test_a_shortcut_is_added_and_removed(tmp_path):
    folder = tmp_path / "Start Menü"
    shortcut = Shortcut(folder, folder / "login.ico", ["--hidden"])
    assert not shortcut.exists()
    shortcut.add(icon)
    assert shortcut.exists()
    link = (folder / "Sidedeck.lnk").read_bytes()
    for text in "pythonw.exe", "-m sidedeck --hidden", "login.ico":
        assert text.encode("utf-16-le") in link or text.encode() in link
    shortcut.remove()
    shortcut.remove()
    assert not any(folder.iterdir())


def test_a_shortcut_that_cannot_be_written(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(Problem, match=r"Sidedeck\.lnk"):
        Shortcut(tmp_path / "file", tmp_path / "menu.ico", []).add(icon)


def test_shortcuts_go_to_the_start_menu():
    programs, startup = Windows().menu_entry()._link.parent, Windows().login_entry()._link.parent
    assert (programs.name, startup.name.lower(), startup.parent) == ("Programs", "startup", programs)


def test_the_primary_monitor_comes_first(root):
    first = Windows().monitors(root)[0]
    assert root.winfo_screenwidth() * 0.8 < first.width <= root.winfo_screenwidth()
    assert root.winfo_screenheight() * 0.8 < first.height <= root.winfo_screenheight()


def test_real_pixels_on_every_monitor():
    script = """
import ctypes, sidedeck.desktop.root
sidedeck.desktop.root.open_root(sidedeck.desktop.this_desktop())
user = ctypes.WinDLL("user32")
print(user.GetAwarenessFromDpiAwarenessContext(user.GetThreadDpiAwarenessContext()))
"""
    assert subprocess.check_output([sys.executable, "-c", script]).strip() == b"2"


def ask_kernel(function):
    return getattr(ctypes.WinDLL("kernel32"), function)(ctypes.c_void_p(-1))


def test_helpers_have_no_console_window():
    assert list(parallel_map(ask_kernel, ["GetConsoleWindow"], 1)) == [0]


@pytest.mark.parametrize(
    ("priority", "expected"),
    [("low", subprocess.BELOW_NORMAL_PRIORITY_CLASS), ("idle", subprocess.IDLE_PRIORITY_CLASS)],
)
def test_a_worker_gives_way(priority, expected):
    mail, answers = SimpleQueue(), []
    with closing(Worker(mail.put, print, priority)) as worker:
        worker.resume()
        worker.think(ask_kernel, ("GetPriorityClass",), answers.append)
        mail.get(timeout=60)()
    assert answers == [expected]


def test_the_speaker_comes_to_rest():
    threads = set(threading.enumerate())
    with closing(Speaker()) as speaker:
        speaker.play("C5:200")
        speaker.say("<silence msec='600000'/>")  # text, which is soon said, and not markup
        wait_for(lambda: not speaker.speaking, seconds=60)
    assert set(threading.enumerate()) <= threads
