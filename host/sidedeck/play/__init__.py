"""Matches, saves, bots and statistics. Nothing here touches Tk."""
