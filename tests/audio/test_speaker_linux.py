import os
import subprocess
import sys
import threading
from itertools import pairwise
from statistics import median

import pytest

from sidedeck.audio import Speaker, check_sound, check_speech
from tests.audio.studio import RATE, Studio, alive, family, until

LONG_TUNE = "C5:2 E5:2 G5:2 " * 30
LONG_SPEECH = "All along the way a row of lovely yellow willows were waving " * 20


@pytest.fixture
def unplugged(tmp_path_factory, monkeypatch):
    studio = Studio(tmp_path_factory.mktemp("pa"))
    for name, value in studio.environment.items():
        monkeypatch.setenv(name, value)
    yield studio
    studio.unplug()


@pytest.fixture
def studio(unplugged):
    unplugged.plug_in()
    return unplugged


@pytest.fixture
def complaints():
    return []


@pytest.fixture
def speaker(complaints):
    speaker = Speaker(complaints.append)
    yield speaker
    speaker.close()


def keep_playing(studio, speaker):
    """Until it is heard."""
    until(lambda: speaker.play("beep") or any(studio.roll(0.2)))


def test_a_note_is_heard_at_its_pitch(studio, speaker):
    speaker.play("A4:24")
    studio.wait_for_sound()
    heard = [sample for sample in studio.roll(0.5) if sample]  # a busy machine leaves gaps
    rises = [at for at, (before, after) in enumerate(pairwise(heard)) if before < 0 < after]
    period = median(second - first for first, second in pairwise(rises))  # which a gap does not change
    assert RATE / period == pytest.approx(440, rel=0.02)


def test_hush_stops_tunes_speech_and_what_was_to_come_and_leaves_nothing(studio, speaker):
    processes, threads = set(family(os.getpid())), set(threading.enumerate())
    speaker.play(LONG_TUNE)
    studio.wait_for_sound()
    speaker.say(LONG_SPEECH)
    until(lambda: len(set(family(os.getpid())) - processes) == 3)
    started = set(family(os.getpid())) - processes
    speaker.play(LONG_TUNE, delay=0.6)
    speaker.hush()
    assert not speaker.speaking
    until(lambda: not any(map(alive, started)) and set(threading.enumerate()) <= threads, seconds=5)
    studio.roll(0.3)
    assert not any(studio.roll(0.6))
    keep_playing(studio, speaker)


def test_a_delayed_tune_waits(studio, speaker):
    speaker.play("beep", delay=0.8)
    assert not any(studio.roll(0.4))
    studio.wait_for_sound()


def test_speech_is_heard_and_ends(studio, speaker):
    speaker.say(LONG_SPEECH)
    speaker.say("Go.")
    assert speaker.speaking
    studio.wait_for_sound()
    until(lambda: not speaker.speaking)
    studio.roll(0.3)
    assert not any(studio.roll(0.2))


def test_hush_straight_after_play_leaves_no_child(unplugged, speaker):
    before = family(os.getpid())
    for _ in range(20):
        speaker.play("deal")
        speaker.say("Never mind")
        speaker.hush()
    speaker.close()
    assert set(family(os.getpid())) <= set(before)


def test_children_do_not_outlive_a_killed_parent(studio):
    script = (
        f"from sidedeck.audio import *; s = Speaker(); s.play({LONG_TUNE!r}); s.say({LONG_SPEECH!r}); input()"
    )
    with subprocess.Popen([sys.executable, "-c", script], stdin=subprocess.PIPE) as parent:
        until(lambda: len(family(parent.pid)) == 3)
        children = family(parent.pid)
        studio.wait_for_sound()
        parent.kill()
    until(lambda: not any(map(alive, children)), seconds=5)


def test_sound_comes_back_with_the_device_and_nothing_is_printed(studio, speaker, complaints, capfd):
    speaker.play("beep")
    speaker.say("Go.")
    until(lambda: len(speaker._working) == 2)
    speaker.play(LONG_TUNE)
    studio.wait_for_sound()
    assert complaints == []
    studio.unplug()
    speaker.play("win")
    speaker.say("Anybody there?")
    until(lambda: all(any(word in line for line in complaints) for word in ("sound device", "voice")))
    studio.plug_in()
    keep_playing(studio, speaker)
    assert capfd.readouterr() == ("", "")


def test_a_player_that_died_is_replaced(studio, speaker, complaints):
    before = set(family(os.getpid()))
    speaker.play("beep")
    studio.wait_for_sound()
    (player,) = set(family(os.getpid())) - before
    os.kill(player, 9)
    until(lambda: not alive(player))
    until(lambda: not any(studio.roll(0.1)))
    keep_playing(studio, speaker)
    assert complaints == []


def test_the_speech_program_gets_plain_text(speaker, tmp_path, monkeypatch):
    program = tmp_path / "espeak-ng"
    program.write_text(f"#!/bin/sh\n/bin/cat > '{tmp_path}/heard'\n")
    program.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    speaker.say("--help $HOME\n[[slnc 900]] \x0150S café \udc80")
    until(lambda: not speaker.speaking)
    heard = (tmp_path / "heard").read_text(encoding="utf-8")
    assert heard.split() == ["--help", "$HOME", "((slnc", "900))", "50S", "café", "\0"]


def test_checks_pass_inaudibly(studio):
    assert (check_sound(), check_speech()) == (None, None)
    assert studio.last_sound == 0


def test_checks_notice_that_there_is_no_device(unplugged):
    assert "sound device" in check_sound()
    assert "sound device" in check_speech()


def test_without_a_speech_program(studio, speaker, complaints, tmp_path, monkeypatch, capfd):
    monkeypatch.setenv("PATH", str(tmp_path))
    speaker.say("Hello")
    until(lambda: not speaker.speaking)
    assert complaints == [], "it never worked"
    assert "install espeak-ng" in check_speech()
    assert capfd.readouterr() == ("", "")
