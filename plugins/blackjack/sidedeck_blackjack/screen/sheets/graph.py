"""A line graph of something against the rounds played."""

from collections.abc import Callable, Mapping

from PIL import Image, ImageDraw

from sidedeck import Box, Colour, Table
from sidedeck_blackjack.screen.sheets.parts import SHADED

_AXIS, _FOOT = 72, 24  # the room for labels, to the left and below


def draw_graph(
    table: Table,
    box: Box,
    values: Mapping[int, float],
    level: float,
    label: Callable[[float], str],
    title: str,
) -> None:
    """`values` are by round. `level`, such as the starting bankroll, is ruled across."""
    if len(values) < 2:
        table.panel(box.x, box.top + (box.height - 8) / 2, box.width, box.height - 8, SHADED)
        note = f"{title} is drawn here as you play."
        table.text(note, box.x, box.y - 4, 16, Colour.MUTED, fit=box.width - 16)
        return
    plot = Box(box.left + _AXIS, box.top, box.width - _AXIS, box.height - _FOOT)
    low, high = min(level, *values.values()), max(level, *values.values())
    first, last = min(values), max(values)

    def depth(value: float) -> float:
        """How far down the plot a value lies, as a fraction."""
        return 0.9 - 0.8 * ((value - low) / (high - low) if high > low else 0.5)

    points = tuple(((round - first) / (last - first), depth(values[round])) for round in sorted(values))
    inks = SHADED, Colour.FAINT, Colour.ACCENT
    table.picture(_paint, plot.x, plot.y, plot.width, plot.height, points, depth(level), *inks)
    for value in {low, high, level}:
        if value == level or abs(depth(value) - depth(level)) * plot.height > 17:
            y = plot.top + plot.height * depth(value)
            table.text(label(value), plot.left - 8, y, 15, Colour.MUTED, anchor="e", fit=_AXIS - 8)
    table.text(title, plot.left, plot.bottom + 12, 15, Colour.MUTED, anchor="w")
    table.text(f"Round {last:,}", plot.right, plot.bottom + 12, 15, Colour.MUTED, anchor="e")


def _paint(
    width: int,
    height: int,
    points: tuple[tuple[float, float], ...],
    level: float,
    ground: str,
    rule: str,
    ink: str,
) -> Image.Image:
    """`points` and `level` are fractions of the way across and down."""
    fine = 2 if width < 1600 else 1  # Pillow's lines have hard edges, so draw large and shrink
    image = Image.new("RGB", (width * fine, height * fine), ground)
    pen, line = ImageDraw.Draw(image), [(x * image.width, y * image.height) for x, y in points]
    ruled = [(image.width, level * image.height), (0, level * image.height)]
    weight = max(3, image.height // 70)
    pen.polygon([*line, *ruled], Colour.mix(ground, ink, 0.14))
    pen.line(ruled, rule, weight // 2)
    pen.line(line, ink, weight, joint="curve")
    return image.reduce(fine)
