"""The computer's face, which shows its malice even when it says nothing."""

from PIL import Image, ImageDraw

_FINE = 4  # it is drawn this many times larger, to smooth its edges


def paint_face(width: int, height: int, malice: int, skin: str, ink: str) -> Image.Image:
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
