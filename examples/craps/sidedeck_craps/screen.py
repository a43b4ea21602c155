"""The table."""

from functools import partial

from sidedeck import Colour, Option, Place, Result, Screen, Table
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
        left, top = table.width / 2 - 450, table.height / 2 - 300
        rack = (left + 110, top + 545)
        self.draw_numbers(table, left, top + 68, rack)
        self.draw_spots(table, left, top, rack)
        self.draw_roll(table, left, top + 440)
        self.draw_rack(table, left, top + 545)

    def draw_numbers(self, table: Table, left: float, y: float, rack: Place) -> None:
        """The six points, each with the come bet that has travelled to it, and the puck."""
        point, puck = self.view.point, (left + 58, y)
        for place, number in enumerate(TRUE_ODDS):
            x = left + 190 + place * 129
            table.panel(x, y, 122, 96, Colour.WELL, outline=Colour.MARKING)
            table.text(str(number), x - 26, y + 4, 36, bold=True)
            self.draw_bet(table, str(number), (x + 28, y + 16), (left + 390, y + 122), rack)
            if number == point:
                puck = (x + 32, y - 38)
        word, fill, ink = ("ON", Colour.PAPER, Colour.INK) if point else ("OFF", Colour.INK, Colour.TEXT)
        table.panel(*puck, 52, 52, fill, outline=Colour.MUTED, radius=26, tag="puck")
        table.text(word, *puck, 16, ink, bold=True, tag="word")

    def draw_spots(self, table: Table, left: float, top: float, rack: Place) -> None:
        for spot, (name, key, terms, across, down, width) in LAYOUT.items():
            x, y, refused = left + across, top + down, refusal(self.view, spot, 1)
            bet = partial(self.play, f"bet {spot} {self.preferences['chip']}")
            table.key(key, bet)
            hovered = table.area(x, y, width, 116, click=bet) and not refused
            outline, edge = Colour.ACCENT if hovered else Colour.MARKING, x - width / 2 + 20
            table.panel(x, y, width, 116, Colour.WELL, outline=outline, weight=2)
            ink = Colour.FAINT if refused else Colour.TEXT
            table.text(name, edge, y - 20, 28, ink, bold=True, anchor="w")
            table.text(f"{key.upper()} · {terms}", edge, y + 28, 16, Colour.MUTED, anchor="w")
            self.draw_bet(table, spot, (x + width / 2 - 50, y - 14), rack, rack)

    def draw_bet(self, table: Table, spot: str, at: Place, origin: Place, rack: Place) -> None:
        if dollars := self.view.bets.get(spot, 0) // 100:
            colour = CHIPS[max(value for value in CHIPS if value <= dollars)]
            exit = rack if self.view.won >= 0 else (at[0], -100)
            table.chip(str(dollars), *at, 56, colour, tag=spot, origin=origin, exit=exit)

    def draw_roll(self, table: Table, left: float, y: float) -> None:
        state = self.view
        for index, face in enumerate(state.dice):
            x, die = left + 34 + index * 78, (state.rolls, index)
            table.panel(x, y, 66, 66, Colour.PAPER, radius=13, tag=die, origin=(x + 500, y))
            for place in map(int, PIPS[face]):
                at = (x + (place % 3 - 1) * 18, y + (place // 3 - 1) * 18)
                table.panel(*at, 12, 12, Colour.INK, radius=6, tag=(die, place), origin=(at[0] + 500, at[1]))
        table.text(self.message(), left + 170 * bool(state.dice), y, 24, bold=True, anchor="w", fit=480)
        table.text("In your rack", left + 900, y - 26, 15, Colour.MUTED, anchor="e")
        table.text(money(state.cents), left + 900, y + 6, 32, Colour.ACCENT, bold=True, anchor="e")

    def draw_rack(self, table: Table, left: float, y: float) -> None:
        for index, (dollars, colour) in enumerate(CHIPS.items()):
            x, choose = left + 34 + index * 78, partial(self.preferences.update, {"chip": dollars})
            table.area(x, y, 70, 70, click=choose)
            table.key(str(index + 1), choose)
            if dollars == self.preferences["chip"]:
                table.panel(x, y - 8, 72, 72, Colour.ACCENT, radius=36, tag="chosen")
            table.chip(str(dollars), x, y - 8, 62, colour)
            table.text(str(index + 1), x, y + 38, 15, Colour.MUTED)
        button = partial(table.button, width=200, height=52)
        if self.result.finished:
            button("New game", left + 800, y, self.new_game, "Return", primary=True)
        else:
            clear, roll = partial(self.play, "clear"), partial(self.play, "roll")
            button("Take down", left + 585, y, clear, "BackSpace", faded="clear" not in self.moves)
            button("Roll", left + 800, y, roll, "space", primary=True, faded="roll" not in self.moves)

    def message(self) -> str:
        state = self.view
        if self.result.finished:
            return "You are out of chips."
        if not state.dice:
            return "Place your bets, and roll."
        outcome = f" You {'win' if state.won > 0 else 'lose'} {money(abs(state.won))}." * bool(state.won)
        return f"Rolled {sum(state.dice)}.{outcome}" + f" The point is {state.point}." * bool(state.point)

    def moved(self, move: str, seat: int, before: State) -> None:
        won = self.view.won if move == "roll" else 0
        self.sound("win" if won > 0 else "lose" if won else "chip")
        if won:
            self.record("won" if won > 0 else "lost", "Rolls")

    def finished(self, result: Result) -> None:
        """Rolls are counted as they happen."""
