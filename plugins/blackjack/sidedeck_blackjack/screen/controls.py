"""The dock: the strip of controls along the bottom."""

from collections.abc import Callable, Sequence
from functools import partial

from sidedeck import Colour, Place, Table
from sidedeck_blackjack.coach.decision import Values
from sidedeck_blackjack.rules import STAKE, House, Phase, View
from sidedeck_blackjack.rules.money import dollars
from sidedeck_blackjack.screen import chips, words
from sidedeck_blackjack.screen.layout import Layout
from sidedeck_blackjack.screen.wager import Wager

_BUTTON, _NARROW_BUTTON = 50, 46  # heights
_GAP = 8

Action = Callable[[], object]


def draw_dock(table: Table, layout: Layout) -> None:
    table.panel(layout.x, layout.dock + 2, table.width + 4, layout.bottom - layout.dock_top + 4, radius=0)
    if table.plain:
        table.line([(0, layout.dock_top), (table.width, layout.dock_top)])


def _rows(layout: Layout) -> tuple[float, float]:
    """The y of each of the two rows of a narrow dock."""
    return layout.dock - 26, layout.dock + 27


def draw_bankroll(table: Table, layout: Layout, amount: int) -> None:
    if layout.narrow:
        y = layout.bankroll[1] + 1
        table.text(dollars(amount), layout.right, y, 21, bold=True, anchor="e", fit=140, tag="Bankroll")
    else:
        _draw_sum(table, layout.left, layout.dock, "Bankroll", amount, "w")


def _draw_sum(table: Table, x: float, y: float, caption: str, amount: int, anchor: str) -> None:
    table.text(caption, x, y - 16, 15, Colour.MUTED, anchor=anchor)
    size = 21 if table.plain else 26
    table.text(dollars(amount), x, y + 10, size, bold=True, anchor=anchor, fit=150, tag=caption)


def draw_betting(
    table: Table, layout: Layout, view: View, wager: Wager, add: Callable[[int], object], deal: Action
) -> None:
    x, label = layout.x, "Rebet" if not wager.touched and wager.amount == view.round.bet else "Deal"
    if layout.narrow:
        (chips_y, y), height = _rows(layout), _NARROW_BUTTON
        _draw_chips(table, view.house, wager, add, (x, chips_y), 50, 76)
        deal_width = layout.width - 264
        amount_x, clear_x, deal_x = layout.left + 68, layout.left + 200, layout.right - deal_width / 2
    else:
        y, height = layout.dock, _BUTTON
        _draw_chips(table, view.house, wager, add, (x - 140, y), 56, 61)
        amount_x, clear_x, deal_x, deal_width = x + 100, x + 234, x + 384, 156
    _draw_amount(table, amount_x, y, height, wager)
    table.button("Clear", clear_x, y, wager.clear, "Delete", width=112, height=height)
    table.button(label, deal_x, y, deal, "Return", width=deal_width, height=height, size=19, primary=True)
    table.key("space", deal)
    for key in ("Up", "WheelUp", "+", "Down", "WheelDown", "-"):
        table.key(key, partial(wager.step, key.endswith(("Up", "+"))))
    table.typing(wager.type)


def _draw_chips(
    table: Table,
    house: House,
    wager: Wager,
    add: Callable[[int], object],
    at: Place,
    size: float,
    step: float,
) -> None:
    high_stakes = house.min_bet >= 5 and house.max_bet > 1000
    for place, value in enumerate((5, 25, 100, 500, 1000) if high_stakes else (1, 5, 25, 100, 500)):
        x, y = at[0] + step * (place - 2), at[1]
        add_chip = partial(add, 100 * value)
        if table.plain:
            label, faded = f"+{chips.label(value)}", not wager.affords(100 * value)
            table.button(label, x, y, add_chip, width=step - 4, height=size - 8, size=15, faded=faded)
            continue
        hovered = table.area(x, y, step, size + 6, click=add_chip)
        colour = chips.COLOURS[value]
        if not wager.affords(100 * value):
            hovered, colour = False, Colour.mix(colour, Colour.PANEL, 0.7)
        table.chip(chips.label(value), x, y - 4 * hovered, size, colour, tag=("tray", value))


def _draw_amount(table: Table, x: float, y: float, height: float, wager: Wager) -> None:
    text = f"${wager.text}"
    width = min(table.measure(text, 22, bold=True)[0], 110)
    table.area(x, y, 136, height, tip="Type an amount, or step it with ↑ and ↓")
    table.panel(x, y, 136, height, Colour.INSET, outline=Colour.LINE, radius=9)
    if not wager.touched:  # shown as selected, since typing replaces it
        table.panel(x, y, width + 6, 30, Colour.CONTROL, radius=3)
    table.text(text, x, y, 22, bold=True, fit=110)
    table.panel(x + width / 2 + 4, y, 2, 26, Colour.ACCENT, radius=0)


def draw_no_bet(table: Table, layout: Layout, view: View, change_table: Action, new_game: Action) -> None:
    """What takes the place of the betting controls for a player who cannot meet the table's minimum."""
    text, label, do = "You cannot meet this table's minimum.", "Change table", change_table
    if view.broke:
        text, label, do = f"You are broke. A new game starts with {dollars(STAKE)}.", "New game", new_game
    x, y = layout.x, layout.dock
    if layout.narrow:
        text_at, button_at = ((x, row) for row in _rows(layout))
    else:
        text_at, button_at = (x - 20, y), (x + 362, y)
    table.text(text, *text_at, 19, fit=min(550, layout.width))
    table.button(label, *button_at, do, "Return", width=200, height=_NARROW_BUTTON, primary=True)


def table_actions(house: House) -> list[str]:
    return ["hit", "stand", "double"] + ["split"] * (house.hands > 1) + ["surrender"] * house.allows_surrender


def draw_actions(
    table: Table, layout: Layout, view: View, play: Callable[[str], object], hint: str | None, values: Values
) -> None:
    """An action that is not allowed is faded, and says why not when it is tried.

    A narrow table has no room for the panel of odds, so its buttons show their `values`.
    """
    insuring = view.round.phase is Phase.INSURANCE
    actions = list(view.actions) if insuring else table_actions(view.house)

    def label_of(action: str) -> str:
        value = f" {words.signed(100 * values[action])}%" if layout.narrow and action in values else ""
        return words.action_name(action, view) + value

    def draw_row(row: Sequence[str], y: float, room: float, height: float) -> None:
        """The buttons are of one width, except for those whose words need more."""
        shares = [max(0.9 * room / len(row), table.button_width(label_of(action), "w")) for action in row]
        left = layout.x - room / 2
        for action, share in zip(row, shares, strict=True):
            width = room * share / sum(shares)
            table.button(
                label_of(action),
                left + width / 2,
                y,
                partial(play, action),
                words.KEYS[action],
                width=width - _GAP,
                height=height,
                size=19 if room / len(row) > 165 else 17,
                primary=action == hint,
                faded=action not in view.actions,
            )
            left += width

    if layout.narrow:
        for row, y in zip((actions[2:], actions[:2]), _rows(layout), strict=True):
            if row:
                draw_row(row, layout.dock if insuring else y, layout.width + _GAP, _NARROW_BUTTON)
    else:
        draw_row(actions, layout.dock, min(604, (180 if insuring else 146) * len(actions)), _BUTTON)
        _draw_sum(table, layout.right, layout.dock, "On the table", view.round.staked, "e")
