"""Boards and convention cards on paper, as PDF."""

from sidedeck_bridge.printing.card import card_page
from sidedeck_bridge.printing.page import page
from sidedeck_bridge.printing.records import hand_records, makeable

__all__ = ["card_page", "hand_records", "makeable", "page"]
