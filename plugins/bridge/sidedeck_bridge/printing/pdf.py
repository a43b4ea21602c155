"""Pages of text and lines as a PDF, in the fonts that every reader and printer has."""

import re
from itertools import accumulate

WIDTH, HEIGHT = 595, 842  # A4, in points

_FONTS = {
    "Plain": "/Helvetica /Encoding /WinAnsiEncoding",
    "Bold": "/Helvetica-Bold /Encoding /WinAnsiEncoding",
    "Signs": "/ZapfDingbats",
}
# Each suit's code in ZapfDingbats, and its colour as red, green and blue.
_SIGNS = {"♣": ("a8", "0 0 0"), "♦": ("a9", ".75 0 0"), "♥": ("aa", ".75 0 0"), "♠": ("ab", "0 0 0")}


class Paper:
    """Places are in points from the top left."""

    def __init__(self) -> None:
        self._marks: list[str] = []  # the drawing commands of the last page
        self._pages = [self._marks]

    def new_page(self) -> None:
        self._marks = []
        self._pages.append(self._marks)

    def text(self, text: str, x: float, y: float, size: float = 11, *, bold: bool = False) -> None:
        self._marks.append(f"BT {x:g} {HEIGHT - y:g} Td")
        for run in filter(None, re.split("([♣♦♥♠])", text)):
            if run in _SIGNS:
                font, (code, ink) = "Signs", _SIGNS[run]
            else:
                font, code, ink = "Bold" if bold else "Plain", run.encode("cp1252", "replace").hex(), "0 0 0"
            self._marks.append(f"/{font} {size:g} Tf {ink} rg <{code}> Tj")
        self._marks.append("ET")

    def rule(self, x: float, y: float, width: float) -> None:
        self.box(x, y, width, 0)

    def box(self, x: float, y: float, width: float, height: float) -> None:
        self._marks.append(f".6 w .4 G {x} {HEIGHT - y - height} {width} {height} re S")

    def pdf(self) -> bytes:
        fonts = " ".join(
            f"/{name} << /Type /Font /Subtype /Type1 /BaseFont {font} >>" for name, font in _FONTS.items()
        )
        # Objects count from 1: the catalogue, the list of pages, and then each page and its contents.
        kids = " ".join(f"{3 + 2 * page} 0 R" for page in range(len(self._pages)))
        objects = [
            "<< /Type /Catalog /Pages 2 0 R >>",
            f"<< /Type /Pages /Kids [{kids}] /Count {len(self._pages)} /MediaBox [0 0 {WIDTH} {HEIGHT}] >>",
        ]
        for marks in map("\n".join, self._pages):
            contents = f"/Contents {len(objects) + 2} 0 R"
            objects.append(f"<< /Type /Page /Parent 2 0 R {contents} /Resources << /Font << {fonts} >> >> >>")
            objects.append(f"<< /Length {len(marks)} >>\nstream\n{marks}\nendstream")
        parts = [
            "%PDF-1.4\n",
            *(f"{number} 0 obj\n{each}\nendobj\n" for number, each in enumerate(objects, 1)),
        ]
        *starts, end = accumulate(map(len, parts))
        index = "".join(f"{start:010} 00000 n \n" for start in starts)
        parts.append(f"xref\n0 {len(parts)}\n0000000000 65535 f \n{index}")
        parts.append(f"trailer\n<< /Size {len(objects) + 1} /Root 1 0 R >>\nstartxref\n{end}\n%%EOF\n")
        return "".join(parts).encode()
