import tkinter as tk
from contextlib import ExitStack

import pytest

from sidedeck.testing import Player
from sidedeck.workers.worker import Worker
from sidedeck_bridge.screen import preferences


@pytest.fixture
def window(root, tmp_path, monkeypatch):
    """Opens one more window on the same folder, with quick robots that never pause."""
    monkeypatch.setattr(preferences, "PAUSES", dict.fromkeys(preferences.PAUSES, 0))
    # The other tables would give way to every other process, and so wait for the rest of the tests.
    monkeypatch.setattr("sidedeck.play.session.Worker", lambda post, after, *_: Worker(post, after))
    with ExitStack() as owner:

        def another(**terms):
            (frame := tk.Frame(root)).place(relwidth=1, relheight=1)
            player = owner.enter_context(Player(frame, "bridge", folder=tmp_path, **terms))
            player.screen.preferences["level"] = "beginner"
            player.host.chooser.folder = tmp_path
            return player

        yield another
