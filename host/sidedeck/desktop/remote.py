"""For the command line: sending requests to the resident copy, and ending or replacing it."""

import json
import os
import subprocess
import time
from collections.abc import Callable
from contextlib import suppress

from sidedeck import __version__
from sidedeck.desktop import alert_guard, this_channel, this_desktop
from sidedeck.desktop.interface import QUIT_TIMEOUT, InstanceLock
from sidedeck.desktop.protocol import OPENING, OUTDATED, StartRequest
from sidedeck.problem import Problem
from sidedeck.system import this_system
from sidedeck.system.program import sidedeck_command

START_TIMEOUT = 20  # seconds
_UNKNOWN_VERB = "The running copy does not know"  # how 0.1 and 0.2 answer a request that has a version


def send(verb: str, request: StartRequest | None = None) -> bool:
    """False if no copy is running. An outdated one is replaced first. Raises `Problem` for a refusal."""
    channel, details = this_channel(), request.encode() if request else ""
    answer = channel.ask(f"{__version__} {verb} {details}")
    if answer is not None and answer.startswith((OUTDATED, _UNKNOWN_VERB)):
        before = _describe()
        # The new copy starts hidden, so that a request to hide never flashes it up.
        _replace(before._replace(hidden=True))
        if verb == "toggle":
            verb = "show" if before.hidden else "hide"
        elif request and not before.hidden:
            channel.ask("show")
        answer = channel.ask(f"{verb} {details}")
    while answer and answer.partition(" ")[0] == OPENING:  # asking again leaves the channel free for others
        time.sleep(0.05)
        if (answer := channel.ask(answer)) is None:
            raise Problem("Sidedeck quit before the game had opened.")
    if answer:
        raise Problem(answer)
    return answer is not None


def send_or_acquire(request: StartRequest, toggle: bool) -> InstanceLock | None:
    """Pass the request to the resident copy. If that copy goes meanwhile, return the lock that it held."""
    deadline = time.monotonic() + START_TIMEOUT
    while not (send("toggle") if toggle else send("start", request)):
        if lock := this_channel().acquire():
            return lock
        if time.monotonic() > deadline:
            raise Problem("Another copy of Sidedeck is starting or quitting, and does not finish.")
        time.sleep(0.01)
    return None


def restart() -> None:
    """If a copy is running, replace it with a new one in the same state."""
    if this_channel().ask("status") is not None:
        _replace(state := _describe())
        if not (state.game or state.hidden):
            send("home")


def quit_copy() -> bool:
    """Return once the chord is free and the next copy can start. False if none was running."""
    channel, deadline = this_channel(), time.monotonic() + QUIT_TIMEOUT

    def gone() -> bool:
        if lock := channel.acquire():
            lock.close()
        return lock is not None

    alert_guard()
    with suppress(Problem):  # a hung copy does not answer
        if channel.ask("quit", QUIT_TIMEOUT) is None:
            return False
    if not _wait_for(gone, deadline):
        channel.kill()
        if not _wait_for(gone, time.monotonic() + START_TIMEOUT):
            raise Problem("Sidedeck does not quit. End its process.")
    return True


def run_detached(*arguments: str) -> subprocess.Popen[bytes]:
    """Run a `sidedeck` command that outlives this process and its terminal."""
    environment = {**os.environ, "PYINSTALLER_RESET_ENVIRONMENT": "1"}  # a one-file build must unpack afresh
    return subprocess.Popen(
        [*sidedeck_command(), *arguments],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        env=environment,
        start_new_session=True,
        creationflags=this_system().creation_flags,
    )


def _describe() -> StartRequest:
    answer = this_channel().ask("describe") or "{}"
    return _describe_from_outside() if answer.startswith(_UNKNOWN_VERB) else StartRequest.decode(answer)


def _describe_from_outside() -> StartRequest:
    """0.1 and 0.2 cannot describe themselves, but their window's title names the game."""
    from sidedeck.plugins.discovery import PluginRegistry

    desktop = this_desktop()
    title, shown = desktop.find_resident_window() or ("", False)
    games = {f"{plugin.game.title} – Sidedeck": name for name, plugin in PluginRegistry().plugins.items()}
    keys = json.loads(this_channel().ask("status") or '[""]')[0]
    # Under Wayland the keys are the desktop's choice, and asking for them would look like a new shortcut.
    return StartRequest(not shown, None if desktop.name == "Wayland" else keys or None, games.get(title))


def _replace(state: StartRequest) -> None:
    options = [*(["--hidden"] if state.hidden else []), *(["--hotkey", state.hotkey] if state.hotkey else [])]
    quit_copy()
    # The game may have been uninstalled, so the second try is without it.
    if not ((state.game and _start(*options, "play", state.game)) or _start(*options)):
        raise Problem("The old copy has quit, but a new one did not start. Run sidedeck to see why.")


def _start(*arguments: str) -> bool:
    process = run_detached(*arguments)
    _wait_for(
        lambda: process.poll() is not None or this_channel().ask("status") is not None,
        time.monotonic() + START_TIMEOUT,
    )
    return not process.poll()  # it exits with 0 if another copy got there first


def _wait_for(condition: Callable[[], bool], deadline: float) -> bool:
    while not condition():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.01)
    return True
