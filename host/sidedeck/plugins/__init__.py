"""How a plugin makes itself known."""

from sidedeck.plugins.hooks import Check, Command, Game, hookimpl

__all__ = ["Check", "Command", "Game", "hookimpl"]
