"""The latest rounds, to step through move by move."""

from functools import partial
from typing import NamedTuple

from sidedeck import Box, Card, Colour, Sheet, Table
from sidedeck_blackjack.coach.counting import Count
from sidedeck_blackjack.coach.history import History, PlayedRound, Step
from sidedeck_blackjack.rules import Phase, Round, View
from sidedeck_blackjack.rules.money import dollars
from sidedeck_blackjack.screen import words
from sidedeck_blackjack.screen.hands import fan, gain_colour
from sidedeck_blackjack.screen.layout import ASPECT
from sidedeck_blackjack.screen.sheets.parts import SHADED, fits, footer, open_box

_WIDTH, _HEIGHT, _LIST = 860, 510, 270
_LINE, _CARD = 30, 78


class Position(NamedTuple):
    """A round just before one of its moves or, with no `step`, as it ended."""

    played: PlayedRound
    round: Round
    step: Step | None


class HistorySheet(Sheet):
    """It opens at the end of the last finished round."""

    def __init__(self, history: History, last: int) -> None:
        self._rounds = [played for played in history.up_to(last) if played.end]
        self._positions: list[Position] = []
        self._starts = []  # each round's first position
        for played in self._rounds:
            assert played.end
            self._starts.append(len(self._positions))
            self._positions += [Position(played, step.view.round, step) for step in played.steps]
            self._positions.append(Position(played, played.end, None))
        self._at = len(self._positions) - 1

    def draw(self, table: Table) -> None:
        wide = fits(self, table, _WIDTH)
        box = open_box(self, table, "History", _WIDTH if wide else 560, _HEIGHT if self._rounds else 120)
        table.key("i", self.cancel)
        if not self._rounds:
            note = "Rounds appear here as you finish them."
            table.text(note, box.left, box.top + 20, anchor="w", fit=box.width)
            self.close_button(table, box.right, footer(box))
            return
        position = self._positions[self._at]
        chosen = self._rounds.index(position.played)
        if wide:
            self._draw_list(table, box._replace(width=_LIST), chosen)
            box = box._replace(left=box.left + _LIST + 30, width=box.width - _LIST - 30)
        _draw_position(table, box, position)
        self._draw_buttons(table, box)
        for key, by in {"Up": 1, "WheelUp": 1, "Down": -1, "WheelDown": -1}.items():
            table.key(key, partial(self._go, self._starts[min(max(chosen + by, 0), len(self._starts) - 1)]))

    def _draw_list(self, table: Table, box: Box, chosen: int) -> None:
        """The newest is at the top. The list turns a page at a time, so that it holds still for clicks."""
        lines = int(box.height // _LINE)
        newest = len(self._rounds) - 1
        first = newest - (newest - chosen) // lines * lines
        for line, index in enumerate(range(first, max(first - lines, -1), -1)):
            played, y = self._rounds[index], box.top + _LINE * (line + 0.5)
            won = played.end.won if played.end else 0
            hovered = table.area(box.x, y, box.width, _LINE, click=partial(self._go, self._starts[index]))
            if hovered or index == chosen:
                outline = Colour.ACCENT if index == chosen else ""
                table.panel(box.x, y, box.width, _LINE - 2, SHADED, outline=outline, radius=7)
            table.text(f"Round {played.number:,}", box.left + 10, y, 16, anchor="w", fit=106)
            table.text("" if played.faultless else "mistake", box.left + 120, y, 15, Colour.BAD, anchor="w")
            table.text(dollars(won, signed=True), box.right - 10, y, 16, gain_colour(won), anchor="e", fit=80)

    def _draw_buttons(self, table: Table, box: Box) -> None:
        mistakes = [at for at, position in enumerate(self._positions) if _corrections(position)]
        earlier = [at for at in mistakes if at < self._at] or mistakes
        buttons = [
            ("Back", "Left", self._at - 1 if self._at else None),
            ("Next", "Right", self._at + 1 if self._at + 1 < len(self._positions) else None),
            ("Last mistake", "m", earlier[-1] if earlier else None),
        ]
        left, unit = box.left, (box.width - 16) / 3.6
        for (label, key, at), width in zip(buttons, (unit, unit, 1.6 * unit), strict=True):
            go = None if at is None else partial(self._go, at)
            table.button(label, left + width / 2, footer(box), go, key, width=width)
            left += width + 8

    def _go(self, at: int) -> None:
        self._at = at


def _corrections(position: Position) -> list[str]:
    """A wrong bet is shown with the round's first position."""
    played, _, step = position
    first = step == (played.steps[0] if played.steps else None)
    verdicts = [played.bet_verdict if first else None, step and step.verdict]
    return [verdict.correction for verdict in verdicts if verdict and not verdict.right]


def _draw_position(table: Table, box: Box, position: Position) -> None:
    played, round, step = position
    title = f"Round {played.number:,} · {played.house.name} · {dollars(round.bet)}"
    table.text(title, box.left, box.top + 8, 17, Colour.ACCENT, bold=True, anchor="w", fit=box.width - 130)
    if step:
        true = words.signed(Count.of(step.view).true, 1)
        table.text(f"True count {true}", box.right, box.top + 8, 15, Colour.MUTED, anchor="e")
    _draw_cards(table, round.dealer, f"Dealer: {words.dealer_label(round)}", box.inset(top=28), Colour.MUTED)
    width = box.width / len(round.hands)
    for index, hand in enumerate(round.hands):
        in_play = round.phase is not Phase.BET and index == round.active
        column = Box(box.left + width * index, box.top + 170, width, 0)
        ink = Colour.ACCENT if in_play else Colour.MUTED
        _draw_cards(table, hand.cards, words.hand_label(hand), column, ink)

    lines, colour = _corrections(position), Colour.BAD
    if step:
        headline = f"You chose: {words.action_name(step.move, step.view)}"
        if step.verdict and not lines:
            lines, colour = ["Right."], Colour.GOOD
    else:
        headline, reason = words.message(View(played.house, 0, round, (), ()))
        lines, colour = (lines, colour) if lines else ([reason], Colour.TEXT)
    table.text(headline, box.x, box.top + 332, 20, bold=True, fit=box.width)
    table.text("\n".join(lines), box.x, box.top + 352, 16, colour, anchor="n", wrap=box.width)


def _draw_cards(table: Table, cards: tuple[Card, ...], label: str, box: Box, colour: str) -> None:
    width, height = min(_CARD, 0.56 * box.width), ASPECT * _CARD
    places = fan(len(cards), box.x, box.top + height / 2, width, (box.width - 10, height))
    for card, place in zip(cards, places, strict=True):
        table.card(card, *place, width)
    table.text(label, box.x, box.top + height + 15, 16, colour, bold=True, fit=box.width - 4)
