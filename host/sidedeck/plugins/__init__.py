"""How a plugin makes itself known."""

from sidedeck.plugins.hooks import Command, Game, hookimpl

__all__ = ["Command", "Game", "hookimpl"]
