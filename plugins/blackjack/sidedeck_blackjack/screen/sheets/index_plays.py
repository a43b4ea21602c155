"""A counter's crib: the index plays for this table, and the betting ramp."""

from sidedeck import Box, Colour, Sheet, Store, Table
from sidedeck_blackjack.coach.chart import IndexPlay
from sidedeck_blackjack.coach.counting import RAMPS
from sidedeck_blackjack.rules import House
from sidedeck_blackjack.rules.money import dollars
from sidedeck_blackjack.screen import words
from sidedeck_blackjack.screen.analyses import Analyses
from sidedeck_blackjack.screen.settings import practice_ramp
from sidedeck_blackjack.screen.sheets.parts import SHADED, draw_heading, draw_waiting, footer, open_box

_NOTE = (
    "Make each play at this Hi-Lo true count or more. Below it, hit; but stand on tens, and do not insure."
)
_LINE = 26
_COUNTS = ("≤ +1", "+2", "+3", "+4", "≥ +5")


class IndexPlays(Sheet):
    def __init__(self, house: House, analyses: Analyses, preferences: Store) -> None:
        self._house, self._analyses, self._preferences = house, analyses, preferences

    def draw(self, table: Table) -> None:
        box = open_box(self, table, f"Index plays: {self._house.name}", 640, 500)
        self.close_button(table, box.right, footer(box))
        table.key("x", self.cancel)
        table.text(_NOTE, box.left, box.top, 15, Colour.MUTED, anchor="nw", wrap=box.width)
        self._draw_ramp(table, box.inset(top=364))
        if (plays := self._analyses.index_plays.get(self._house)) is None:
            draw_waiting(table, box, "the index plays")
            return
        width, lines = (box.width - 14) / 2, (len(plays) + 1) // 2
        for place, play in enumerate(plays):
            left, y = box.left + (width + 14) * (place // lines), box.top + 66 + _LINE * (place % lines)
            if place % lines % 2 == 0:
                table.panel(left + width / 2, y, width, _LINE, SHADED, radius=0)
            _draw_play(table, play, left + 6, y, width - 12)

    def _draw_ramp(self, table: Table, box: Box) -> None:
        unit, step = max(self._preferences["unit"], self._house.min_bet), (box.width - 90) / len(_COUNTS)
        draw_heading(table, "Betting ramp", box.left, box.top + 4)
        for line, label in enumerate(("True count", "Bet")):
            table.text(label, box.left, box.top + 32 + 24 * line, 16, Colour.MUTED, anchor="w")
        ramp = RAMPS[practice_ramp(self._preferences)]
        for place, (count, units) in enumerate(zip(_COUNTS, ramp, strict=True)):
            x, bet = box.left + 90 + step * (place + 1) - 6, 100 * min(unit * units, self._house.max_bet)
            table.text(count, x, box.top + 32, 16, Colour.MUTED, anchor="e")
            table.text(dollars(bet), x, box.top + 56, 16, bold=True, anchor="e", fit=step - 6)


def _draw_play(table: Table, play: IndexPlay, left: float, y: float, width: float) -> None:
    name = play.name if width > 250 else play.name.replace("against", "v")
    table.text(name, left, y, 16, anchor="w")
    table.text(play.action.capitalize(), left + width - 32, y, 16, Colour.MUTED, anchor="e")
    table.text(words.signed(play.threshold), left + width, y, 16, bold=True, anchor="e")
