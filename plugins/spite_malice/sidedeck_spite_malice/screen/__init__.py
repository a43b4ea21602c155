"""The table as people see and play it."""

from .game import SpiteScreen

__all__ = ["SpiteScreen"]
