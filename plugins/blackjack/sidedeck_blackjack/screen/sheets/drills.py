"""Practice, with no money at stake."""

from random import Random

from sidedeck import Colour, Sheet, Store, Table
from sidedeck_blackjack.coach.chart import ALL_ROWS, ROWS
from sidedeck_blackjack.coach.drills import WeakHands
from sidedeck_blackjack.rules import House
from sidedeck_blackjack.screen.analyses import Analyses
from sidedeck_blackjack.screen.sheets.count_drills import After, CountdownDrill, SpeedDrill
from sidedeck_blackjack.screen.sheets.hand_drill import HandDrill
from sidedeck_blackjack.screen.sheets.parts import TABS, draw_tabs, fits, footer, open_box

_WIDTH = 760
_HANDS = {"Hard": ROWS["hard"], "Soft": ROWS["soft"], "Pairs": ROWS["pair"], "Mixed": ALL_ROWS, "Index": []}
_CHART_KEYS = {"Hard": "a", "Soft": "o", "Pairs": "i", "Mixed": "m"}
_COUNT_KEYS = {"Index": "x", "Counting": "c", "Countdown": "t"}


class Drills(Sheet):
    def __init__(self, house: House, analyses: Analyses, preferences: Store, after: After) -> None:
        random, weak_hands = Random(), WeakHands(preferences)
        self.drills: dict[str, HandDrill | SpeedDrill | CountdownDrill] = {
            name: HandDrill(house, analyses, weak_hands, rows, random) for name, rows in _HANDS.items()
        }
        self.drills["Counting"] = SpeedDrill(house.decks, preferences, after, random)
        self.drills["Countdown"] = CountdownDrill(preferences, random)
        self._chosen = "Hard"
        analyses.request_strategy(house)

    def pause(self) -> None:
        self.drills[self._chosen].pause()

    def close(self) -> None:
        self.pause()
        super().close()

    def draw(self, table: Table) -> None:
        rows = [_CHART_KEYS | _COUNT_KEYS] if fits(self, table, _WIDTH) else [_CHART_KEYS, _COUNT_KEYS]
        box = open_box(self, table, "Drills", _WIDTH, 450 if len(rows) == 1 else 500)
        for line, keys in enumerate(rows):
            draw_tabs(table, box.inset(top=(TABS + 6) * line), keys, self._chosen, self._choose)
        drill = self.drills[self._chosen]
        drill.draw(table, box.inset(top=(TABS + 6) * len(rows) + 4))
        if drill.marks:
            score = f"{sum(drill.marks)} of {len(drill.marks)} right"
            table.text(score, box.left, footer(box), 17, Colour.MUTED, anchor="w")
        table.button("Close", box.right - 60, footer(box), self.cancel, "Escape", width=120)

    def _choose(self, name: str) -> None:
        self.pause()
        self._chosen = name
