"""What is always on the table: its rules, the shoe, and the line that says what is happening."""

from collections.abc import Sequence

from sidedeck import Colour, Item, Table
from sidedeck_blackjack.coach.counting import Count
from sidedeck_blackjack.rules import House, View
from sidedeck_blackjack.screen import words
from sidedeck_blackjack.screen.layout import ASPECT, HEADER, MIDDLE, Layout
from sidedeck_blackjack.screen.tray import draw_tray

_LETTERING = Colour.mix(Colour.FELT, Colour.ACCENT, 0.85)


def draw_legend(table: Table, layout: Layout, house: House) -> None:
    if layout.legend is None:
        return
    x, y = layout.x, layout.legend - 11
    pays = f"Blackjack pays {house.pays.replace(':', ' to ')}"
    if table.plain:
        table.text(pays, x, y + 2, 16, Colour.MUTED)
    else:
        table.text(pays.upper(), x, y, 20, _LETTERING, bold=True)
        edge = table.measure(pays.upper(), 20, bold=True)[0] / 2
        for side, suit in ((-1, "S"), (1, "H")):
            table.suit(suit, x + side * (edge + 20), y, 15, _LETTERING)
            table.line([(x + side * (edge + 38), y), (x + side * (MIDDLE / 2 - 8), y)], Colour.MARKING)
    small_print = words.dealer_rule(house) + " · Insurance pays 2 to 1" * house.insurance
    table.text(small_print, x, y + 23, 16, Colour.MUTED, fit=MIDDLE)


def draw_terms(table: Table, layout: Layout, house: House, menu: Sequence[Item]) -> None:
    """The table's name and rules, and the game's own menu. The first item changes table."""
    if layout.narrow:
        _draw_header(table, layout, house, menu)
        return
    x, terms = layout.left, [words.limits(house), *words.terms(house)]
    table.text(house.name, x, 24, 20, _LETTERING, bold=True, anchor="w")
    step = min(19, 128 / (len(terms) - 1))
    for line, term in enumerate(terms):
        table.text(term, x, 48 + step * line, 16 if step > 17 else 15, Colour.MUTED, anchor="w")
    for place, item in enumerate(menu):
        at = x + 56 + 118 * (place % 2), 207 + 40 * (place // 2)
        table.button(item.label, *at, item.do, item.key, width=112, height=34, size=16)


def _draw_header(table: Table, layout: Layout, house: House, menu: Sequence[Item]) -> None:
    x, y = layout.left, HEADER / 2 + 1
    after = x + table.measure(house.name, 18, bold=True)[0] + 10
    table.area(x + 140, y, 280, HEADER, click=menu[0].do, tip=" · ".join(words.all_terms(house)))
    table.text(house.name, x, y, 18, _LETTERING, bold=True, anchor="w")
    room = layout.right - 150 - after
    table.text(words.limits(house), after, y + 1, 15, Colour.MUTED, anchor="w", fit=room)
    if layout.menu is not None:
        for line, term in enumerate(words.terms(house)[:4]):
            table.text(term, x, HEADER + 8 + 18 * line, 15, Colour.MUTED, anchor="w")
        step = (layout.width + 6) / len(menu)
        for place, item in enumerate(menu):
            at = x - 3 + step * (place + 0.5), layout.menu
            table.button(item.label, *at, item.do, item.key, width=step - 6, height=34, size=16)


def draw_shoe(table: Table, layout: Layout, view: View, show_count: bool) -> None:
    """A pile that thins as it is dealt, beside a tray that fills. Numbers appear only with `show_count`."""
    (x, y), count, card = layout.shoe, Count.of(view), layout.shoe_card
    for depth in reversed(range(1 + round(3 * (1 - count.dealt)))):
        table.card(None, x - card / 21 * depth, y + card / 31 * depth, card)
    draw_tray(table, count, *layout.tray, 22, ASPECT * card + 4)
    lines = ["Shuffle next"] if view.shuffle_due and view.round.hands else []
    if show_count:
        lines = lines or [f"{count.decks_left:.1f} decks left"]
        lines += [f"Running {words.signed(count.running)}", f"True {words.signed(count.true, 1)}"]
    below = layout.narrow and layout.menu is None
    x, y = (layout.right + 4, y + 50) if below else (layout.tray[0] - 24, y - 21)
    size, room = 15 if layout.narrow else 16, 98 if below else 112
    for line, text in enumerate(lines):
        colour = Colour.TEXT if line else Colour.MUTED
        table.text(text, x, y + 21 * line, size, colour, anchor="e", fit=room, tag=("shoe", line))


def draw_message(table: Table, layout: Layout, headline: str, detail: str, colour: str) -> None:
    size, width = (23, layout.width) if layout.narrow else (26, MIDDLE + 10)
    if table.plain:  # a result must not be legible from across the room
        size, colour = 20, Colour.TEXT
    table.text(headline, layout.x, layout.message, size, colour, bold=True, fit=width)
    table.text(detail, layout.x, layout.message + max(size, 23) + 3, 17, fit=width)


def draw_remark(table: Table, layout: Layout, text: str) -> None:
    """A remark covers words and not cards: the legend if there is one, else the message."""
    y, height = (layout.message + 13, 58) if layout.legend is None else (layout.legend, 52)
    width = layout.width if layout.narrow else MIDDLE + 30
    lines = table.measure(text, 16, wrap=width - 28)[1]
    rise = 0 if layout.legend is None else max(0, lines + 16 - height) / 2  # so that the result stays in view
    table.bubble(text, layout.x, y - rise, wrap=width - 28, size=16, width=width, height=height)
