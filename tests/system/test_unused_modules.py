"""A deferred module costs nothing until it is used, and then works as if it had been imported as usual."""

import subprocess
import sys

import pytest

BEGIN = "from sidedeck.system.unused_modules import defer_unused_modules; defer_unused_modules()\n"


def run(script):
    done = subprocess.run([sys.executable, "-c", BEGIN + script], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()


def test_finding_the_games_and_painting_cards_loads_no_fonts_and_no_mail_parser():
    loaded = run("""
import sys
from sidedeck.plugins.discovery import PluginRegistry
from sidedeck.ui.canvas import card_items, pictures, viewport
assert PluginRegistry().plugins
for item in card_items.card(card_items.CardLook("KS", 90, viewport.Style(), "", False), ""):
    pictures.encode(item.ink.painter(*item.ink.arguments))
print(sorted({"PIL._imagingft", "email.message", "decimal"} & sys.modules.keys()))
""")
    assert loaded == "[]"


@pytest.mark.parametrize(
    ("script", "printed"),
    [
        (
            "from PIL import Image, ImageDraw\n"
            "ImageDraw.Draw(image := Image.new('L', (40, 20))).text((0, 0), 'Ace', 255)\n"
            "print(image.getextrema()[1] > 0)",
            "True",
        ),
        (
            "import io; from PIL import Image\n"
            "Image.new('RGB', (3, 2)).save(file := io.BytesIO(), 'png'); print(Image.open(file).size)",
            "(3, 2)",
        ),
        ("from importlib.metadata import metadata; print(metadata('sidedeck')['Name'])", "sidedeck"),
        ("from csv import *; print(next(reader(['a,b'])))", "['a', 'b']"),
        ("import csv; print(hasattr(csv, 'nonsense'), hasattr(csv, 'nonsense'))", "False False"),
        (
            "from PIL import ImageFile; ImageFile.LOAD_TRUNCATED_IMAGES = True\n"
            "print(ImageFile.MAXBLOCK > 0, ImageFile.LOAD_TRUNCATED_IMAGES)",
            "True True",
        ),
    ],
)
def test_a_game_can_still_use_them(script, printed):
    assert run(script) == printed
