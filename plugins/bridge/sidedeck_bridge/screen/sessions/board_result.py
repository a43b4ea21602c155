"""The end of a board in a session: its traveller, and any commentary or verdicts beside the four hands."""

from collections.abc import Callable
from functools import partial

from sidedeck import Colour, Table
from sidedeck_bridge.commentary import commentary
from sidedeck_bridge.duplicate.scorecard import Traveller
from sidedeck_bridge.duplicate.traveller import Line, compared
from sidedeck_bridge.rules import AUCTION_COLUMNS, counted, last_bid, side
from sidedeck_bridge.rules.in_play import BoardInPlay, Task
from sidedeck_bridge.rules.session import Records
from sidedeck_bridge.screen.sessions.wording import difference, figure, ink_of, short_contract, signed
from sidedeck_bridge.screen.table.places import Places
from sidedeck_bridge.screen.widgets import diagram
from sidedeck_bridge.screen.widgets.controls import button_row
from sidedeck_bridge.screen.widgets.rows import HEADING, STEP, Cell, Column, Rows

_WIDTH, _HEIGHT = 670, 548  # of all that is drawn on the felt, with the buttons
_BODY = 104  # the top of the traveller, or of the notes
_SHORT_TRAVELLER = 5  # rows, under which there is still room for the four hands
_DIAGRAM = 2 * diagram.WIDTH + 6
_LONGEST_PIECE = 420  # characters of a paragraph, so that any piece fits on a page


class BoardResult:
    """`traveller` gives the results so far, which may still be coming in."""

    def __init__(self, traveller: Callable[[], Traveller], records: Records) -> None:
        self._traveller = traveller
        hand = traveller().hand
        self._from_file = [*_differences(hand), *(commentary(records[0]) if records else ())]
        self._on_notes = hand.task is Task.BID or (hand.task is Task.LESSON and bool(self._from_file))
        self._rows = Rows(1)
        self._page = 0
        self._listed: list[Line] = []  # the other tables, as they were last shown

    @property
    def chosen(self) -> Line | None:
        """The other table whose row is chosen; None for the person's own."""
        others = self._others()
        return None if self._on_notes or not self._rows.chosen else others[self._rows.chosen - 1]

    def _others(self) -> list[Line]:
        """Best first. The table that is chosen stays so when another comes in above it."""
        traveller = self._traveller()
        lines = sorted(traveller.others, key=lambda line: line.score, reverse=not side(traveller.hand.player))
        if self._rows.chosen and len(lines) > len(self._listed):
            self._rows.chosen = 1 + lines.index(self._listed[self._rows.chosen - 1])
        self._listed = lines
        return lines

    def draw(self, table: Table, places: Places) -> float:
        """Returns the height at which the buttons go."""
        traveller = self._traveller()
        left, top = places.x - _WIDTH / 2, (places.height - _HEIGHT) / 2
        self._draw_heading(table, places.x, top, traveller)
        notes = [*traveller.verdicts, *self._from_file]
        label = "Commentary" if notes else "The deal"
        if traveller.hand.task is Task.BID:
            label, notes = "Verdicts", notes or ["Weighing your calls…"]
        flip = partial(setattr, self, "_on_notes", not self._on_notes)
        buttons = [("Traveller" if self._on_notes else label, flip, "t")]
        button_row(table, buttons, left, top + _HEIGHT - 76, 0, height=32)
        if not self._on_notes:
            self._draw_traveller(table, left, top + _BODY, traveller)
        elif notes:
            self._draw_hands(table, left + _DIAGRAM / 2, top + _BODY, _DIAGRAM, traveller.hand)
            self._draw_notes(table, left + _DIAGRAM + 10, top + _BODY, notes)
        else:
            self._draw_hands(table, places.x, top + _BODY, 3 * diagram.WIDTH + 12, traveller.hand)
        return top + _HEIGHT - 22

    def _draw_heading(self, table: Table, x: float, top: float, traveller: Traveller) -> None:
        hand, own, result = traveller.hand, traveller.own, traveller.result
        headline = (own or hand.board).headline
        if own and own.contract and hand.task is Task.BID:
            headline += " with best play"
        table.text(headline, x, top + 20, 25, bold=True, fit=_WIDTH)
        if own is None:
            return
        words = f"Your score {signed(own.score_for(side(hand.player)))}"
        if result is not None:
            words += f"  ·  {figure(hand.scoring, result, unit=True)}" + " so far" * bool(traveller.missing)
        table.text(words, x, top + 60, 21, ink_of(hand.scoring, result), bold=True)

    def _draw_traveller(self, table: Table, left: float, top: float, traveller: Traveller) -> None:
        hand, own = traveller.hand, traveller.own
        lines = [Line("You", own or hand.board, (own or hand.board).score), *self._others()]
        self._rows.count = len(lines)
        columns = (
            Column("Table", 292),
            Column("Contract", 92),
            Column("Lead", 62),
            Column("Tricks", 66, "e"),
            Column("Score", 78, "e"),
            Column("%" if hand.scoring == "matchpoints" else "IMPs", 80, "e"),
        )

        def cells(index: int) -> tuple[str | Cell, ...]:
            line, pair = lines[index], side(hand.player)
            rest = [*lines[:index], line._replace(tables=line.tables - 1), *lines[index + 1 :]]
            result = compared(hand.scoring, line.score, pair, rest) if own and lines[1:] else None
            who = line.who or counted(line.tables, "table")
            return (
                Cell(who, Colour.ACCENT * (index == 0)),
                short_contract(line.board),
                line.board.cards[0].label if line.board.cards else "",
                "" if line.board.result is None else str(line.board.result),
                signed(-line.score if pair else line.score) if index or own else "…",
                Cell(figure(hand.scoring, result), ink_of(hand.scoring, result)),
            )

        shown = min(11, max(2, len(lines) + len(traveller.missing)))
        self._rows.draw(table, left, top - 8, shown, columns, cells)
        steps = any(len(line.board.cards) > 1 or last_bid(line.board.calls) for line in lines[1:])
        note = "Choose a table, then Post-mortem, to step through it." * steps
        if traveller.missing:
            note = f"{counted(len(traveller.missing), 'table')} still to play. You need not wait."
        foot = top + HEADING + shown * STEP + 14
        table.text(note, left + _WIDTH, foot, 15, Colour.MUTED, anchor="e")
        if shown <= _SHORT_TRAVELLER:
            self._draw_hands_in_a_row(table, left, foot + 32 + diagram.HEIGHT / 2, hand)

    def _draw_hands_in_a_row(self, table: Table, left: float, y: float, hand: BoardInPlay) -> None:
        step = (_WIDTH - diagram.WIDTH) / 3
        for place, seat in enumerate(AUCTION_COLUMNS):
            diagram.draw_hand(table, hand.board.hands[seat], seat, left + diagram.WIDTH / 2 + step * place, y)

    def _draw_hands(self, table: Table, x: float, top: float, width: float, hand: BoardInPlay) -> None:
        """With the person's at the bottom, as at the table."""
        across, down = (width - diagram.WIDTH) / 2, diagram.HEIGHT + 6
        for turn, (right, row) in enumerate(((0, 2), (-1, 1), (0, 0), (1, 1))):
            seat = (hand.player + turn) % 4
            y = top + diagram.HEIGHT / 2 + down * row
            diagram.draw_hand(table, hand.board.hands[seat], seat, x + across * right, y)

    def _draw_notes(self, table: Table, left: float, top: float, notes: list[str]) -> None:
        width, height = _WIDTH - _DIAGRAM - 10, 3 * diagram.HEIGHT + 12
        table.panel(left + width / 2, top + height / 2, width, height, Colour.PANEL, radius=8)
        pages = _paginate(table, notes, width - 28, height - 24)
        self._page = min(self._page, len(pages) - 1)
        for text, y in pages[self._page]:
            ink = Colour.GOOD if text.startswith("✓") else Colour.TEXT
            table.text(text, left + 14, top + 12 + y, 16, ink, anchor="nw", wrap=width - 28)
        if len(pages) > 1:
            back, on = (
                partial(setattr, self, "_page", page) if 0 <= page < len(pages) else None
                for page in (self._page - 1, self._page + 1)
            )
            y = top + height + 32
            table.text(f"Page {self._page + 1} of {len(pages)}", left + 14, y, 15, Colour.MUTED, anchor="w")
            button_row(table, [("Back", back, "Up"), ("More", on, "Down")], left + width, y, 1, height=32)
            for turn, keys in ((back, ("Prior", "WheelUp")), (on, ("Next", "WheelDown", "space"))):
                if turn:
                    for key in keys:
                        table.key(key, turn)


def _paginate(table: Table, notes: list[str], width: float, height: float) -> list[list[tuple[str, float]]]:
    """Each page's paragraphs, with how far down they start."""
    pages: list[list[tuple[str, float]]] = [[]]
    y = 0.0
    for note in notes:
        for text in (piece for line in note.splitlines() for piece in _pieces(line)):
            tall = table.measure(text, 16, wrap=width)[1]
            if y and y + tall > height:
                pages.append([])
                y = 0
            pages[-1].append((text, y))
            y += tall
        y += 9
    return pages


def _pieces(line: str) -> list[str]:
    """A long one is cut between sentences, or else between words."""
    pieces = []
    while len(line) > _LONGEST_PIECE:
        start = line[:_LONGEST_PIECE]
        cut = start.rfind(". ") + 1 or start.rfind(" ") + 1 or _LONGEST_PIECE
        pieces.append(line[:cut])
        line = line[cut:].lstrip()
    return [*pieces, line]


def _differences(hand: BoardInPlay) -> list[str]:
    """How the person's calls and lead compare with the teacher's."""
    said = [f"✗ {difference(hand, place)}" for place, _ in hand.differences]
    turns = range((hand.player - hand.board.dealer) % 4, min(len(hand.script), len(hand.board.calls)), 4)
    if hand.task is Task.LESSON and not said and any(place >= hand.given for place in turns):
        return ["✓ Every call of yours was the teacher's."]
    return said
