"""What a frame has drawn so far, as far as the next piece needs to know. Places are in table units."""

from sidedeck.ui.colour import Colour, lightness, plain_fill

_RECENT_FILLS = 6
_LARGE_FILL = 60_000  # square units; a panel this large is remembered for the whole frame

_Patch = tuple[float, float, float, float, str]  # a centre, a size, and a colour, or "" if it has many


class Backdrop:
    def __init__(self, plain: bool) -> None:
        self._plain = plain
        # The well's colour lies between the felt's and a panel's, so an edge blended with it suits both.
        self._ground = plain_fill(Colour.FELT) if plain else Colour.WELL
        self._standing_out: tuple[_Patch, ...] = ()  # fills that are much lighter or darker than the table
        self._large_fills: list[_Patch] = []
        self._recent_fills: list[_Patch] = []

    def note_fill(self, x: float, y: float, width: float, height: float, colour: str = "") -> None:
        """Remember a filled panel of one `colour`, or a card or picture."""
        patch = (x, y, width, height, colour)
        if not colour or abs(lightness(colour) - lightness(self._ground)) > 0.25:
            # Only the latest and the widest are kept, so that a frame's cost grows with its size.
            widest, latest = self._standing_out or (patch, patch)
            self._standing_out = latest if latest[2] > widest[2] else widest, patch
        if self._plain:
            if width * height > _LARGE_FILL:
                self._large_fills.append(patch)
            self._recent_fills = [*self._recent_fills[1 - _RECENT_FILLS :], patch]

    def behind(self, x: float, y: float, width: float, height: float) -> str:
        """The colour to blend a piece's smooth edges with, or "" if several colours lie behind it.

        Colours close to the table's own count as that one.
        """
        for other_x, other_y, other_width, other_height, colour in reversed(self._standing_out):
            across, down = 2 * abs(x - other_x), 2 * abs(y - other_y)
            if across < other_width + width and down < other_height + height and width <= 2 * other_width:
                return colour if across <= other_width - width and down <= other_height - height else ""
        return self._ground

    def readable(self, ink: str, x: float, y: float) -> str:
        """In the plain look: black or white in place of an ink that would be lost against what is there."""
        behind = self._ground
        for left, top, width, height, colour in reversed(self._large_fills + self._recent_fills):
            if abs(x - left) <= width / 2 and abs(y - top) <= height / 2:
                behind = colour or "#ffffff"
                break
        if abs(lightness(ink) - lightness(behind)) > 0.22:
            return ink
        return "#24292f" if lightness(behind) > 0.5 else "#ffffff"
