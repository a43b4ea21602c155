"""Draws the game's two pictures, and makes its sound: python make_art.py"""

import struct
import wave
from math import exp, pi, sin
from pathlib import Path
from random import Random

from PIL import Image, ImageDraw

PACKAGE = Path(__file__).with_name("sidedeck_snake")
RATE = 22_050  # samples a second


def apple() -> Image.Image:
    image = Image.new("RGBA", (512, 512))
    pen = ImageDraw.Draw(image)
    pen.line([(256, 170), (250, 100), (224, 44)], "#8a5a33", 26, "curve")
    pen.chord((250, 40, 440, 230), 180, 300, "#5cb85f")
    pen.chord((204, -52, 394, 138), 0, 120, "#489c4f")
    for left in 50, 182:
        pen.ellipse((left, 130, left + 280, 470), "#e0483c")
    pen.ellipse((112, 196, 172, 296), "#f59a8c")
    return image


def tile() -> Image.Image:
    image = Image.new("RGBA", (1920, 1200))
    pen = ImageDraw.Draw(image)
    for step in range(401):  # discs along a wave, growing from the tail
        x, radius = 110 + 2.9 * step, 30 + step**0.75
        y = 640 + 300 * sin(step * pi / 100 + pi / 2) * (1 - step / 480)
        pen.circle((x, y), radius, "#3fa869" if step // 20 % 2 else "#6fd394")
    pen.line([(x, y), (x + 250, y)], "#e0483c", 22)
    pen.circle((x, y), 160, "#6fd394")
    for side in -72, 72:
        pen.circle((x + 40, y + side), 48, "#fdfaf3")
        pen.circle((x + 54, y + side), 26, "#16201c")
    image.alpha_composite(apple().resize((380, 380)), (1530, int(y) - 220))
    return image


def crunch() -> bytes:
    """Two bites of noise over a rising note."""
    random, samples = Random(0), []
    for index in range(RATE // 5):
        time = index / RATE
        bites = random.uniform(-1, 1) * exp(-70 * (time % 0.07)) * (time < 0.14)
        note = sin(2 * pi * (420 + 900 * time) * time) * sin(pi * time * 5) ** 2
        samples.append(round(7000 * bites + 6000 * note))
    return struct.pack(f"<{len(samples)}h", *samples)


apple().reduce(4).save(PACKAGE / "apple.png", optimize=True)
tile().reduce(4).save(PACKAGE / "tile.png", optimize=True)
with wave.open(str(PACKAGE / "crunch.wav"), "wb") as file:
    file.setparams((1, 2, RATE, 0, "NONE", ""))
    file.writeframes(crunch())
