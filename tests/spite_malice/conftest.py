from contextlib import ExitStack

import pytest

from sidedeck.testing import Player
from sidedeck_spite_malice.rules import SpiteRules
from sidedeck_spite_malice.screen import SpiteScreen


@pytest.fixture
def said(monkeypatch):
    """What the voice was given, with None for each hush."""
    said = []
    monkeypatch.setattr(SpiteScreen, "say", lambda _, text: said.append(text))
    monkeypatch.setattr(SpiteScreen, "hush", lambda _: said.append(None))
    return said


@pytest.fixture
def held(monkeypatch):
    """The calls of the screen's longer timers, by delay. They never fire, however slow the machine."""
    held, after = {}, SpiteScreen.after

    def hold(screen, seconds, do):
        held[seconds] = do
        return after(screen, seconds if seconds < 0.5 else 9999, do)

    monkeypatch.setattr(SpiteScreen, "after", hold)
    return held


@pytest.fixture
def sit(root, tmp_path, monkeypatch, said, held):
    """Opens the game, or opens it again. The computer is held still unless a `pace` is given.

    If the first sheet shows, its `answers` are typed and Enter is pressed. With None, it is left open.
    """
    with ExitStack() as open_game:

        def sit(state=None, pace=999, answers=(), **terms):
            open_game.close()
            monkeypatch.setattr(SpiteScreen, "pace", pace)
            if state:
                monkeypatch.setattr(SpiteRules, "start", lambda *_: state)
            person = open_game.enter_context(Player(root, "spite_malice", folder=tmp_path, **terms))
            if answers is not None and "Compulsory aces" in person.text:
                person.press(*answers, "Return")
                person.wait(lambda: person.screen.voice.caption or person.screen.seats.two_people)
            return person

        yield sit
