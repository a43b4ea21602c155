"""When the machine fails the resident program, the player is told and nothing is lost."""

import os
import resource
import signal
import sys
from pathlib import Path

import pytest

from tests.audio.studio import Studio
from tests.desktop.linux import soak
from tests.desktop.linux.office import BOSS_KEY, Office
from tests.support.desktop import wait_for

READABLE = (sys.executable, Path(__file__).with_name("readable.py"))
# Root may write anywhere, unless it gives up the right.
POWERLESS = ("setpriv", "--bounding-set=-dac_override") if os.getuid() == 0 else ()
DEAL = "2", "5", "Return"


@pytest.fixture
def office(office):
    office.command = (*POWERLESS, *READABLE)
    office.settings(sound=False, animation="off")
    return office


def told(office, *words):
    wait_for(lambda: all(word in office.ask("read") for word in words))


def fill_disk(office, full):
    unlimited = resource.RLIM_INFINITY
    resource.prlimit(office.app.pid, resource.RLIMIT_FSIZE, (0 if full else unlimited, unlimited))


def lock_folders(office, locked):
    data = office.home / ".local/share/sidedeck"
    for path in data, *data.rglob("*"):
        path.chmod(0o500 if locked else 0o700)


@pytest.mark.parametrize(("mishap", "cause"), [(fill_disk, "too large"), (lock_folders, "Permission denied")])
def test_what_could_not_be_written_is_saved_once_it_can_be(office, mishap, cause):
    app = office.launch("play", "blackjack", "--seed", "1")
    office.press(*DEAL)
    wait_for(lambda: office.saved().moves == ("bet $25",))
    mishap(office, True)
    office.press("s")
    told(office, "blackjack.sidedeck cannot be written", cause)
    assert office.saved().moves == ("bet $25",)
    office.press(BOSS_KEY)
    office.wait_hidden()
    office.catch_up()
    mishap(office, False)
    office.sidedeck("quit")
    assert app.wait(20) == 0
    assert office.saved().moves == ("bet $25", "stand")
    assert "lost" in (office.home / ".local/share/sidedeck/statistics/blackjack.json").read_text()


def test_a_data_folder_that_is_read_only_from_the_start(office):
    (office.home / ".local/share/sidedeck").mkdir(0o500, parents=True)
    app = office.launch("play", "blackjack", "--seed", "1")
    told(office, "cannot be written: Permission denied", "You can play on")
    office.press("Return", *DEAL)
    told(office, "$25")
    office.press("Control_L+q")
    told(office, "quitting will lose the latest moves")
    office.press("Right", "Return")  # No
    assert app.wait(20) == 0


def test_damaged_files_are_named_and_kept(office):
    config, data = office.home / ".config/sidedeck", office.home / ".local/share/sidedeck"
    damage = {
        config / "settings.json": b'{"sound": fal',
        config / "window.json": b"",
        config / "games/blackjack.json": b"[]",
        data / "statistics/blackjack.json": b'{"alone": 3}',
        data / "saves/blackjack.sidedeck": bytes(range(256)),
    }
    for file, content in damage.items():
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content)
    office.launch("play", "blackjack", "--seed", "1")
    told(office, *(f"{name} is damaged" for name in ("settings.json", "window.json", "blackjack.sidedeck")))
    told(office, "statistics/blackjack.damaged-1.json")
    office.press("Return", *DEAL, "s")
    wait_for(lambda: office.saved().moves == ("bet $25", "stand"))
    assert sorted(file.read_bytes() for file in office.home.rglob("*.damaged-1.*")) == sorted(damage.values())


def test_a_bot_that_is_killed_is_replaced_and_one_that_keeps_dying_is_reported(office):
    def kill_bot():
        for helper in set(office.family()) - {app.pid, guard}:
            os.kill(helper, signal.SIGKILL)
            return True
        return False

    app = office.launch("play", "spite_malice", "--seed", "1")
    office.wait_guarded()
    guard = int(next(office.home.glob("sidedeck-*/*guard.lock")).read_text())
    soak.advance(office, "spite_malice")
    wait_for(kill_bot)
    soak.advance(office, "spite_malice")
    moves = office.saved("spite_malice").moves
    office.press("F3")
    wait_for(lambda: "keeps dying" in office.ask("read"), pump=lambda: kill_bot() or office.press("F3"))
    assert office.saved("spite_malice").moves[: len(moves)] == moves


def test_when_the_sound_device_goes(office):
    studio = Studio(office.home)
    office.env |= studio.environment
    office.settings(sound=True)
    try:
        studio.plug_in()
        office.launch("play", "blackjack", "--seed", "1")
        office.press(*DEAL)
        wait_for(lambda: studio.last_sound and not any(studio.roll(0.7)))
        office.press(BOSS_KEY)  # which ends the deal's sounds
        wait_for(lambda: office.family() == [office.app.pid])
    finally:
        studio.unplug()
    office.summon()
    office.wait_guarded()  # by when the game has resumed
    office.press("s")
    told(office, "The sound device has gone")
    assert office.saved().moves == ("bet $25", "stand")


@pytest.mark.parametrize("while_hiding", [False, True])
def test_when_the_x_server_goes(while_hiding):
    with Office() as office:
        app, server = office.launch("play", "blackjack", "--seed", "1"), office.processes[0]
        office.press(*DEAL)
        wait_for(lambda: office.saved().moves)
        if while_hiding:  # which then waits for an answer on a connection that is not Tk's
            server.send_signal(signal.SIGSTOP)
            office.ask("hide")
        server.terminate()
        server.send_signal(signal.SIGCONT)
        assert app.wait(20) == 1
        assert office.errors() == "sidedeck: The display has gone. Your games are saved.\n"
        wait_for(lambda: not office.family())
        assert office.saved().moves == ("bet $25",)
