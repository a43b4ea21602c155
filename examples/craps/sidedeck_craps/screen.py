"""The table."""

from functools import partial

from sidedeck import Colour, Option, Result, Screen, Table
from sidedeck_craps.rules import TRUE_ODDS, State, refusal

CHIPS = {1: "#3d6fc4", 5: "#c8372d", 25: "#1f8a54", 100: "#23272b"}
# A spot's name, key and terms, then its centre and width on a layout 900 wide.
LAYOUT = {
    "come": ("Come", "c", "A pass bet of its own", 220, 190, 440),
    "field": ("Field", "f", "3 4 9 10 11 · 2 pays double, 12 triple", 680, 190, 440),
    "pass": ("Pass line", "p", "7 or 11, or the point", 145, 320, 290),
    "odds": ("Odds", "o", "True odds, up to 3×", 450, 320, 280),
    "dont": ("Don't pass", "d", "12 is a stand-off", 755, 320, 290),
}
PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}  # places on a three by three grid


def money(cents: int) -> str:
    return f"${cents / 100:,.2f}".removesuffix(".00")


class CrapsScreen(Screen[State]):
    offers = (Option("chip", "Chip", 5, tuple(CHIPS)),)
    help = """
        Choose a chip, place it on a bet, and roll. Any first roll but 2, 3, 7, 11 or 12 sets the point.

        Pass line | Wins on a first 7 or 11, and loses on 2, 3 or 12. Then it needs the point before a 7.
        Don't pass | The opposite, except that a first 12 is a stand-off.
        Come | A pass bet made after the point is set. It travels to a point of its own.
        Field | One roll: 3, 4, 9, 10 or 11 pays evens, 2 pays double and 12 triple.
        Odds | Backs your line bet once there is a point, and pays the true odds.
    """

    def draw(self, table: Table) -> None:
        state, left, top = self.view, table.width / 2 - 450, table.height / 2 - 300
        rack = (left + 110, top + 545)
        for place, number in enumerate(TRUE_ODDS):
            x = left + 190 + place * 129
            table.panel(x, top + 68, 122, 96, Colour.WELL, outline=Colour.MARKING)
            table.text(str(number), x - 26, top + 72, 36, bold=True)
            self.draw_bet(table, str(number), x + 28, top + 84, (left + 390, top + 190), rack)
        puck = (
            (left + 222 + list(TRUE_ODDS).index(state.point) * 129, top + 32)
            if state.point
            else (left + 58, top + 68)
        )
        table.panel(
            *puck,
            52,
            52,
            Colour.PAPER if state.point else Colour.INK,
            outline=Colour.MUTED,
            radius=26,
            tag="puck",
        )
        table.text(
            "ON" if state.point else "OFF",
            *puck,
            16,
            Colour.INK if state.point else Colour.TEXT,
            bold=True,
            tag="on",
        )

        chip = self.preferences["chip"]
        for spot, (name, key, terms, across, down, width) in LAYOUT.items():
            x, y, bet = left + across, top + down, partial(self.play, f"bet {spot} {chip}")
            table.key(key, bet)
            shut = refusal(state, spot, 1)
            hot = table.area(x, y, width, 116, click=bet) and not shut
            table.panel(
                x, y, width, 116, Colour.WELL, outline=Colour.ACCENT if hot else Colour.MARKING, weight=2
            )
            edge = x - width / 2 + 20
            table.text(name, edge, y - 20, 28, Colour.FAINT if shut else Colour.TEXT, bold=True, anchor="w")
            table.text(f"{key.upper()} · {terms}", edge, y + 28, 16, Colour.MUTED, anchor="w")
            self.draw_bet(table, spot, x + width / 2 - 50, y - 14, rack, rack)

        for index, face in enumerate(state.dice):
            self.draw_die(table, face, left + 34 + index * 78, top + 440, (state.rolls, index))
        table.text(
            self.call(), left + (170 if state.dice else 0), top + 440, 24, bold=True, anchor="w", fit=480
        )
        table.text(money(state.cents), left + 900, top + 446, 32, Colour.ACCENT, bold=True, anchor="e")
        table.text("In your rack", left + 900, top + 414, 15, Colour.MUTED, anchor="e")
        for index, (dollars, colour) in enumerate(CHIPS.items()):
            x, choose = left + 34 + index * 78, partial(self.preferences.update, {"chip": dollars})
            table.area(x, rack[1], 70, 70, click=choose)
            table.key(str(index + 1), choose)
            if dollars == chip:
                table.panel(x, rack[1] - 8, 72, 72, Colour.ACCENT, radius=36, tag="chosen")
            table.chip(str(dollars), x, rack[1] - 8, 62, colour)
            table.text(str(index + 1), x, rack[1] + 38, 14, Colour.MUTED)
        if self.result.finished:
            table.button(
                "New game", left + 800, rack[1], self.new_game, "Return", width=200, height=52, primary=True
            )
        else:
            table.button(
                "Take down",
                left + 590,
                rack[1],
                partial(self.play, "clear"),
                "BackSpace",
                width=190,
                height=52,
            )
            table.button(
                "Roll",
                left + 800,
                rack[1],
                partial(self.play, "roll"),
                "space",
                width=200,
                height=52,
                primary=True,
                faded=not state.bets,
            )

    def draw_bet(
        self,
        table: Table,
        spot: str,
        x: float,
        y: float,
        origin: tuple[float, float],
        rack: tuple[float, float],
    ) -> None:
        if dollars := self.view.bets.get(spot, 0) // 100:
            colour = CHIPS[max(value for value in CHIPS if value <= dollars)]
            table.chip(
                str(dollars),
                x,
                y,
                56,
                colour,
                tag=spot,
                origin=origin,
                exit=rack if self.view.won >= 0 else (x, -100),
            )

    def draw_die(self, table: Table, face: int, x: float, y: float, throw: tuple[int, int]) -> None:
        table.panel(x, y, 66, 66, Colour.PAPER, radius=13, tag=throw, origin=(x + 500, y))
        for place in map(int, PIPS[face]):
            at = (x + (place % 3 - 1) * 18, y + (place // 3 - 1) * 18)
            table.panel(*at, 12, 12, Colour.INK, radius=6, tag=(throw, place), origin=(at[0] + 500, at[1]))

    def call(self) -> str:
        state = self.view
        if self.result.finished:
            return "You are out of chips."
        if not state.dice:
            return "Place your bets, and roll."
        outcome = f" You {'win' if state.won > 0 else 'lose'} {money(abs(state.won))}." * bool(state.won)
        return f"{sum(state.dice)}.{outcome}" + f" The point is {state.point}." * bool(state.point)

    def moved(self, move: str, seat: int, before: State) -> None:
        won = self.view.won if move == "roll" else 0
        self.sound("win" if won > 0 else "lose" if won else "chip")
        if won:
            self.record("won" if won > 0 else "lost", "Rolls")

    def finished(self, result: Result) -> None:
        """Rolls are counted as they happen."""
