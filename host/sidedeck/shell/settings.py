"""The settings that every game obeys."""

from collections.abc import Mapping
from typing import Any

from sidedeck.play.options import Option
from sidedeck.ui.canvas.viewport import Style

TEMPOS = {"off": 0.0, "fast": 0.55, "normal": 1.0, "slow": 1.7}  # each multiplies the animations' times

SETTINGS = (
    Option("sound", "Sound", False),
    Option("look", "Look", "felt", {"felt": "Felt", "plain": "Plain"}),
    Option("animation", "Animation", "normal", {name: name.capitalize() for name in TEMPOS}),
    Option("deck", "Deck colours", "two", {"two": "Two colours", "four": "Four colours"}),
)


def style_of(settings: Mapping[str, Any]) -> Style:
    return Style(four_colour=settings["deck"] == "four", plain=settings["look"] == "plain")
