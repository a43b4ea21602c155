"""Windows' own keys work over a game, although it keeps the application's bindings out."""

import pytest

import sidedeck
from sidedeck.desktop.windows import screen
from tests.desktop.windows.user import ALT, front, press
from tests.support.arcade import ARCADE
from tests.support.desktop import wait_for

F4 = 0x73


@pytest.mark.parametrize("game", ["blackjack", ARCADE], ids=["table", "widgets"])
def test_alt_f4_asks_the_window_to_close(root, game):
    asked = []
    root.protocol("WM_DELETE_WINDOW", lambda: asked.append(True))
    with sidedeck.embed(root, game, focus=True):
        screen.bring_to_front(window := screen.window_of(root))
        wait_for(lambda: front() == window and root.focus_get() not in (None, root), pump=root.update)
        press(ALT, F4)
        wait_for(lambda: asked, pump=root.update)
