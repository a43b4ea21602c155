"""Boards on paper, as PDF."""

from sidedeck_bridge.printing.page import page
from sidedeck_bridge.printing.records import hand_records, makeable

__all__ = ["hand_records", "makeable", "page"]
