"""Boards on paper, as PDF."""

from sidedeck_bridge.printing.page import page

__all__ = ["page"]
