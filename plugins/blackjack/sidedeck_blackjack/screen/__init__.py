"""The table as the player sees it."""

from sidedeck_blackjack.screen.game import BlackjackScreen

__all__ = ["BlackjackScreen"]
