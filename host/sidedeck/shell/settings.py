"""The settings that every game obeys."""

from sidedeck.play.options import Option

TEMPOS = {"off": 0.0, "fast": 0.55, "normal": 1.0, "slow": 1.7}

SETTINGS = (
    Option("sound", "Sound", True),
    Option("animation", "Animation", "normal", {name: name.capitalize() for name in TEMPOS}),
    Option("deck", "Deck colours", "two", {"two": "Two colours", "four": "Four colours"}),
)
