"""The strip of controls along the bottom."""

from collections.abc import Callable
from functools import partial

from sidedeck import Colour, Table
from sidedeck_blackjack.rules import STAKE, House, Phase, View
from sidedeck_blackjack.rules.money import dollars
from sidedeck_blackjack.screen import chips, words
from sidedeck_blackjack.screen.layout import DOCK, Layout
from sidedeck_blackjack.screen.wager import Wager

_BUTTON = 50


def draw_dock(table: Table, layout: Layout) -> None:
    table.panel(layout.x, layout.dock + 2, table.width + 4, DOCK + 4, radius=0)


def draw_sum(table: Table, x: float, y: float, caption: str, amount: int, anchor: str) -> None:
    table.text(caption, x, y - 16, 15, Colour.MUTED, anchor=anchor)
    table.text(dollars(amount), x, y + 10, 26, bold=True, anchor=anchor, fit=150, tag=caption)


def draw_betting(
    table: Table,
    layout: Layout,
    view: View,
    wager: Wager,
    add: Callable[[int], object],
    deal: Callable[[], object],
) -> None:
    y, high_stakes = layout.dock, view.house.min_bet >= 5 and view.house.max_bet > 1000
    for place, value in enumerate((5, 25, 100, 500, 1000) if high_stakes else (1, 5, 25, 100, 500)):
        x = layout.x - 262 + 61 * place
        hot = table.area(x, y, 61, DOCK, click=partial(add, 100 * value))
        colour = chips.COLOURS[value]
        if not wager.affords(100 * value):
            hot, colour = False, Colour.mix(colour, Colour.PANEL, 0.7)
        table.chip(chips.label(value), x, y - 4 * hot, 56, colour, tag=("tray", value))
    _draw_amount(table, layout.x + 100, y, wager)
    table.button("Clear", layout.x + 234, y, wager.clear, "Delete", width=112, height=_BUTTON)
    label = "Rebet" if not wager.touched and wager.amount == view.round.bet else "Deal"
    # No action's button lies here, so a double click does no harm.
    table.button(label, layout.x + 384, y, deal, "Return", width=156, height=_BUTTON, size=19, primary=True)
    table.key("space", deal)
    for key in ("Up", "WheelUp", "+", "Down", "WheelDown", "-"):
        table.key(key, partial(wager.step, key.endswith(("Up", "+"))))
    table.typing(wager.type)


def _draw_amount(table: Table, x: float, y: float, wager: Wager) -> None:
    text = f"${wager.text}"
    width = min(table.measure(text, 22, bold=True)[0], 110)
    table.area(x, y, 136, _BUTTON, tip="Type an amount, or step it with ↑ and ↓")
    table.panel(x, y, 136, _BUTTON, Colour.mix(Colour.PANEL, "#000000", 0.45), outline=Colour.LINE, radius=9)
    if not wager.touched:
        table.panel(x, y, width + 6, 30, Colour.CONTROL, radius=3)
    table.text(text, x, y, 22, bold=True, fit=110)
    table.panel(x + width / 2 + 4, y, 2, 26, Colour.ACCENT, radius=0)


def draw_broke(table: Table, layout: Layout, view: View, new_game: Callable[[], object]) -> None:
    x, y = layout.x, layout.dock
    plight = "You cannot meet the minimum" if view.bankroll else "You are broke"
    table.text(f"{plight}. A new game starts with {dollars(STAKE)}.", x - 20, y, 19, fit=570)
    table.button("New game", x + 372, y, new_game, "Return", width=180, height=_BUTTON, primary=True)


def table_actions(house: House) -> list[str]:
    return ["hit", "stand", "double"] + ["split"] * (house.hands > 1) + ["surrender"] * house.surrender


def draw_actions(
    table: Table, layout: Layout, view: View, play: Callable[[str], object], best: str | None
) -> None:
    """An action that is not allowed is faded, and says why not when it is tried."""
    insuring = view.round.phase is Phase.INSURANCE
    actions = list(view.actions) if insuring else table_actions(view.house)
    shares = [1.3 if action == "surrender" else 1 for action in actions]
    unit = min(180 if insuring else 146, 604 / sum(shares))
    button = partial(table.button, height=_BUTTON, size=19 if unit > 130 else 17)
    left = layout.x - unit * sum(shares) / 2
    for action, share in zip(actions, shares, strict=True):
        label, width = words.action_name(action, view), unit * share
        button(
            label,
            left + width / 2,
            layout.dock,
            partial(play, action),
            words.KEYS[action],
            width=width - 8,
            primary=action == best,
            faded=action not in view.actions,
        )
        left += width
    draw_sum(table, layout.right, layout.dock, "On the table", view.round.staked, "e")
