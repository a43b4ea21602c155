"""The CPU time to draw a card, beside Pillow's own enlarging and shrinking of a blank one."""

import time

from PIL import Image

from sidedeck.cards import deck
from sidedeck.ui.art import face


def milliseconds(work, *arguments):
    start = time.process_time()
    work(*arguments)
    return (time.process_time() - start) * 1e3


def blank(width, height):
    Image.new("RGB", (width * 3, height * 3), "white").reduce(3)


def main():
    print("width  mean ms  worst ms  blank ms")
    for width in 50, 110, 400:  # each size starts with no stencils
        size = width, round(width * 1.4)
        times = [milliseconds(face, card, *size, False) for card in [*deck(jokers=True), None]]
        baseline = min(milliseconds(blank, *size) for _ in range(10))
        print(f"{width:5} {sum(times) / len(times):8.2f} {max(times):9.2f} {baseline:9.2f}")


if __name__ == "__main__":
    main()
