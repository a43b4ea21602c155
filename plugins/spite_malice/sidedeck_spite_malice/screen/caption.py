"""How a remark looks: a bubble beside the computer's face or, in the plain look, a quotation."""

from PIL import Image, ImageDraw

from sidedeck import Box, Colour, Table
from sidedeck_spite_malice.levels import MALICE

_FINE = 4  # the face is painted this many times larger, to smooth its edges


def draw_speech(table: Table, box: Box, words: str, malice: str, *, silenced: bool) -> None:
    """The face shows its malice even when it says nothing."""
    face, level = min(box.height, box.width / 7, 64), list(MALICE.choices or ()).index(malice)
    skin = Colour.FAINT if silenced else Colour.mix(Colour.ACCENT, Colour.BAD, level / 3)
    table.picture(_paint_face, box.left + face / 2, box.y, face, face, level, skin, Colour.INK)
    if words:
        room = box.width - face - 32
        size = next((n for n in (20, 17) if table.measure(words, n, wrap=room)[1] <= box.height - 8), 15)
        across, down = table.measure(words, size, wrap=room)
        x, height = box.left + face + 20 + across / 2, min(down + 18, max(box.height, down + 4))
        start = x - 20, box.y  # each new remark slides out from the face
        table.panel(x, box.y, across + 24, height, Colour.PAPER, outline=Colour.INK, origin=start, tag=words)
        table.text(words, x, box.y, size, Colour.INK, wrap=room, origin=start, tag=(words,))


def draw_quotation(table: Table, box: Box, words: str) -> None:
    if words:
        room = box.width - 14
        size = 17 if table.measure(words, 17, wrap=room)[1] <= box.height else 15
        height = table.measure(words, size, wrap=room)[1] + 4
        table.panel(box.left + 2, box.y, 3, height, Colour.LINE, radius=0)
        table.text(words, box.left + 14, box.y, size, anchor="w", wrap=room)


def _paint_face(width: int, height: int, malice: int, skin: str, ink: str) -> Image.Image:
    """`malice` runs from 0, a smile, to 3, with horns. Distances are in hundredths of the picture."""
    image = Image.new("RGBA", (width * _FINE, height * _FINE), skin + "00")
    pen, unit = ImageDraw.Draw(image), width * _FINE / 100
    stroke = round(6 * unit)

    def at(*values: float) -> list[float]:
        return [value * unit for value in values]

    pen.ellipse(at(7, 12, 93, 98), skin)
    for side in (-1, 1):
        eye = 50 + 17 * side
        pen.ellipse(at(eye - 6, 44, eye + 6, 57), ink)
        if malice == 1:  # one eyebrow raised
            pen.line(at(eye - 10, 37 - 5 * side, eye + 10, 36 - 7 * side), ink, stroke)
        elif malice > 1:
            pen.line(at(eye - 11 * side, 46, eye + 12 * side, 34), ink, stroke)
        if malice == 3:
            pen.polygon(at(50 + 14 * side, 17, 50 + 44 * side, 0, 50 + 38 * side, 38), skin)
    if malice == 0:
        pen.arc(at(27, 40, 73, 82), 30, 150, ink, stroke)
    elif malice < 3:
        pen.arc(at(14, 36, 76, 80), 15, 105, ink, stroke)
    else:
        pen.chord(at(24, 42, 76, 88), 0, 180, ink)
        for fang in (38, 62):
            pen.polygon(at(fang - 6, 64, fang + 6, 64, fang, 77), skin)
    return image.reduce(_FINE)
