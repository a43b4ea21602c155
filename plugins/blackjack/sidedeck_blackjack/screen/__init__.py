"""The table as the player sees it."""

from sidedeck_blackjack.screen.casino import BlackjackScreen

__all__ = ["BlackjackScreen"]
