"""Something laid over the table, which has the keys and the pointer until it is closed."""

from abc import ABC, abstractmethod

from sidedeck.ui.colour import Colour
from sidedeck.ui.table import Table

MARGIN = 28
HEADING = 66
LEAST_TABLE = (480, 582)  # units; the host's own sheets need a table of this size


class Sheet(ABC):
    closed = False
    stops_timers = False  # if True, the game's timers wait while this is the top sheet

    @abstractmethod
    def draw(self, table: Table) -> None:
        """Describe the sheet, and what answers to keys and clicks, as `Screen.draw` does."""

    def close(self) -> None:
        self.closed = True

    def cancel(self) -> None:
        """What Esc and the corner's cross do."""
        self.close()

    def room(self, table: Table, width: float) -> float:
        """`width`, or less if the table is too narrow for a `frame` of that width."""
        return min(width, table.width - 2 * MARGIN - 8)

    def headroom(self, table: Table, height: float) -> float:
        """`height`, or less if the table is too low for a `frame` of that height."""
        return min(height, table.height - table.top - HEADING - MARGIN - 16)

    def frame(self, table: Table, title: str, width: float, height: float) -> tuple[float, float]:
        """Draw a titled panel, centred, around `width` by `height` of room.

        Returns that room's left and top. `room` and `headroom` say how much will fit.
        """
        whole = height + HEADING + MARGIN
        x, y = table.width / 2, (table.top + table.height) / 2 + 2
        left, top = x - width / 2, y - whole / 2
        table.panel(x, y, width + 2 * MARGIN, whole, outline=Colour.LINE, radius=16)
        table.text(title, left, top + 36, 24, bold=True, anchor="w", fit=width - 50)
        hovered = table.area(left + width - 8, top + 34, 40, 40, click=self.cancel)
        table.text("×", left + width - 8, top + 34, 28, Colour.TEXT if hovered else Colour.MUTED)
        return left, top + HEADING

    def close_button(self, table: Table, right: float, y: float) -> None:
        """Draw a Close button that ends at `right`. Return presses it, as well as Esc."""
        table.button("Close", right - 60, y, self.cancel, "Escape", width=120, primary=True)
        table.key("Return", self.cancel)
