import os
import socket
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from sidedeck import Problem
from sidedeck.desktop import unix_channel as channel


@pytest.fixture(autouse=True)
def folder(monkeypatch):
    with TemporaryDirectory() as runtime:
        monkeypatch.setenv("XDG_RUNTIME_DIR", runtime)
        monkeypatch.setenv("DISPLAY", ":5")
        yield Path(runtime, f"sidedeck-{os.getuid()}")


def test_one_copy_for_each_display(monkeypatch):
    assert channel.ask("anyone?") is None
    with closing(channel.acquire()) as lock:
        lock.serve(str.upper)
        assert [channel.ask(text) for text in ("café\n♠", "", "\udcff")] == ["CAFÉ\n♠", "", "\udcff"]
        for same in ":5", ":5.0", "unix:5":
            monkeypatch.setenv("DISPLAY", same)
            assert channel.acquire() is None
        monkeypatch.setenv("DISPLAY", ":50")
        assert channel.ask("anyone?") is None
        channel.acquire().close()


def test_a_copy_that_was_killed_does_not_block_the_next():
    script = (
        "import os, sidedeck.desktop.unix_channel as ours; held = ours.acquire(); os.kill(os.getpid(), 9)"
    )
    assert subprocess.run([sys.executable, "-c", script]).returncode == -9
    assert channel.ask("anyone?") is None
    with closing(channel.acquire()) as lock:
        lock.serve(str.upper)
        assert channel.ask("yes") == "YES"


def test_only_this_user_can_reach_it(folder):
    channel.acquire().close()
    assert folder.stat().st_mode & 0o777 == 0o700
    folder.chmod(0o777)
    for attempt in channel.acquire, lambda: channel.ask("toggle"):
        with pytest.raises(Problem, match="not yours alone"):
            attempt()


def test_a_command_that_breaks_off_or_runs_on_is_ignored(folder):
    heard = []
    with closing(channel.acquire()) as lock:
        lock.serve(lambda request: heard.append(request) or "")
        with socket.socket(socket.AF_UNIX) as line:
            line.connect(str(next(folder.glob("*.socket"))))
            line.sendall(b"qui")
        with pytest.raises(Problem, match="too long"):
            channel.ask("x" * 10**6)
        assert channel.ask("toggle") == ""
    assert heard == ["toggle"]


def test_a_copy_that_does_not_answer():
    with closing(channel.acquire()), pytest.raises(Problem, match="does not answer"):
        channel.ask("toggle", 0.05)


def test_a_folder_that_will_not_do(folder, monkeypatch):
    monkeypatch.setenv("XDG_RUNTIME_DIR", str(folder.parent / ("long" * 30)))
    with pytest.raises(Problem, match="Set XDG_RUNTIME_DIR"):
        channel.acquire()
