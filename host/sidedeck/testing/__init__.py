"""The check that any game can run on itself, in one line of pytest: `check_game("craps")`."""

import gc
import weakref
from collections.abc import Mapping
from typing import Any

from sidedeck.plugins import Game
from sidedeck.plugins.discovery import PluginRegistry
from sidedeck.testing.display import application
from sidedeck.testing.leaks import nothing_left
from sidedeck.testing.player import Player
from sidedeck.testing.rules import check_rules
from sidedeck.testing.screen import check_ending, check_no_mistakes, check_opening

__all__ = ["Player", "application", "check_game", "nothing_left"]


def check_game(game: str | Game, options: Mapping[str, Any] | None = None, *, matches: int = 3) -> None:
    """Raise `AssertionError`, saying what is wrong, unless the game keeps the host's promises.

    In random play, replays and saves give the same state, illegal moves are refused, and the bot's moves
    are legal. The screen names no key or sound that does not exist, and closing it leaves nothing behind.
    """
    record = PluginRegistry().record(game)
    played = [check_rules(record, options, seed) for seed in range(matches)] if record.rules else []
    with application() as root, nothing_left(root):
        with Player(root, record, seed=0, options=options) as player:
            held = weakref.ref(player.screen)
            check_opening(player)
            check_no_mistakes(player)
        gc.collect()
        # An existing Tk game may keep its widgets in a module, as `turtle` does.
        assert record.widget or held() is None, "Something still refers to the screen after it was closed."
        if played and played[0]:
            with Player(root, record, seed=0, options=options) as player:
                check_ending(player, played[0])
                check_no_mistakes(player)
