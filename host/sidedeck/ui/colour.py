"""The palette. Its values are those of the felt, and the plain look swaps each for its own when drawing."""

from functools import lru_cache


class Colour:
    FELT = "#15593f"  # at the centre of the table
    FELT_EDGE = "#0b3526"
    MARKING = "#4f9476"  # lines and words printed on the felt
    WELL = "#0e4330"  # an empty place for a card
    PANEL = "#0c221b"
    INSET = "#06140f"  # behind what is typed or listed
    CONTROL = "#1d3f34"
    LINE = "#35604f"
    ACCENT = "#f2c14e"
    TEXT = "#f4f1e8"
    MUTED = "#a9c4b7"
    FAINT = "#6c8c7e"
    INK = "#16201c"  # on paper and on the accent
    PAPER = "#fdfaf3"
    GOOD = "#86dfa6"
    BAD = "#ff9b8a"

    @staticmethod
    def mix(first: str, second: str, share: float) -> str:
        """`first`, moved `share` of the way to `second`. Both are `#rrggbb`."""
        try:
            mixed = blend(first, second, share)
        except ValueError:
            raise ValueError(
                f"Colour.mix needs two colours like '#rrggbb', not {first!r} and {second!r}."
            ) from None
        if mixed not in _PLAIN_INKS and (first in _PLAIN_INKS or second in _PLAIN_INKS):
            for plain in _PLAIN_INKS, _PLAIN_FILLS:  # so that a mixture follows the look too
                plain[mixed] = blend(plain.get(first, first), plain.get(second, second), share)
        return mixed


_PLAIN_INKS = {
    Colour.FELT: "#f6f7f8",
    Colour.FELT_EDGE: "#eceef0",
    Colour.MARKING: "#7d8590",
    Colour.WELL: "#eceef1",
    Colour.PANEL: "#fcfcfd",
    Colour.INSET: "#ffffff",
    Colour.CONTROL: "#e9ebee",
    Colour.LINE: "#c6cbd2",
    Colour.ACCENT: "#2b5797",
    Colour.TEXT: "#24292f",
    Colour.MUTED: "#57606a",
    Colour.FAINT: "#8c949e",
    Colour.INK: "#1f2328",
    Colour.PAPER: "#ffffff",
    Colour.GOOD: "#286b3c",
    Colour.BAD: "#a8322a",
}
# On the light table, these colours need a dark version for words and a pale one to lie behind words.
_PLAIN_FILLS = _PLAIN_INKS | {
    Colour.ACCENT: "#bcd2ee",
    Colour.GOOD: "#b5d9bf",
    Colour.BAD: "#ebbcb7",
    Colour.MARKING: "#c6cbd2",
}


def plain_ink(colour: str) -> str:
    """The plain look's colour for words and lines. One that is not from the palette stays as it is."""
    return _PLAIN_INKS.get(colour, colour)


def plain_fill(colour: str) -> str:
    """The plain look's colour for the inside of a panel."""
    return _PLAIN_FILLS.get(colour, colour)


@lru_cache(256)
def blend(first: str, second: str, share: float) -> str:
    """As `Colour.mix`, but the plain look does not learn a version of the result."""
    pairs = zip(bytes.fromhex(first[1:]), bytes.fromhex(second[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


@lru_cache(256)
def lightness(colour: str) -> float:
    """From 0 for black to 1 for white. A colour that is not `#rrggbb` counts as mid grey."""
    if len(colour) != 7 or colour[0] != "#":
        return 0.5
    red, green, blue = bytes.fromhex(colour[1:])
    return (0.3 * red + 0.59 * green + 0.11 * blue) / 255
