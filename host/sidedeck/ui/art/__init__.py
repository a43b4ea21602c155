"""Sidedeck's own deck, chips and icon, drawn with Pillow at the size needed. All sizes are in pixels."""

from sidedeck.ui.art.faces import face
from sidedeck.ui.art.inks import PAPER, ink_of
from sidedeck.ui.art.plain import plain_chip, plain_face, plain_ink_of
from sidedeck.ui.art.tokens import chip, icon, suit

__all__ = ["PAPER", "chip", "face", "icon", "ink_of", "plain_chip", "plain_face", "plain_ink_of", "suit"]
