"""Hosting a game that is written with ordinary Tk widgets, and knows nothing of Sidedeck."""
