"""The post-mortem: the play card by card, with what each cost double dummy, and what could be made."""

from collections.abc import Callable
from functools import partial

from sidedeck import Colour, Pages, Table, Thought
from sidedeck_bridge import postmortem
from sidedeck_bridge.postmortem import Analysis, Play, Slip, Verdict
from sidedeck_bridge.rules import (
    EAST,
    NORTH,
    SEAT_NAMES,
    SEATS,
    SOUTH,
    STRAINS,
    WEST,
    Board,
    View,
    auction_rows,
    call_label,
    counted,
    tricks_of,
    tricks_won,
)
from sidedeck_bridge.screen.services import Services
from sidedeck_bridge.screen.table.auction import Auction
from sidedeck_bridge.screen.table.column import rule
from sidedeck_bridge.screen.table.felt import Felt
from sidedeck_bridge.screen.table.places import COLUMN, Places
from sidedeck_bridge.screen.table.slip_verdicts import SlipVerdicts
from sidedeck_bridge.screen.widgets.controls import small_button
from sidedeck_bridge.screen.widgets.tiles import card_tile, draw_strain
from sidedeck_bridge.settings import conditions

_COSTLY = "#ffc9bd"
_MOST_NAMED = 3  # of the better cards: a longer list would push the commentary over the hands


class Review:
    def __init__(
        self, board: Board, auction: Auction, services: Services, close: Callable[[], object]
    ) -> None:
        self._board, self._auction, self._close = board, auction, close
        self._think, self._show = services.think, services.show
        self._agreed = auction.agreed
        self._shown = 0  # cards played so far
        self._play: Play | None = None  # it comes first, since the analysis can take seconds
        self._analysis: Analysis | None = None
        self._trouble = ""
        self._slips: dict[int, Slip] = {}
        self._verdicts = SlipVerdicts(self._judge)
        self._thoughts = [
            self._think(postmortem.if_able, work, board, then=self._analysed)
            for work in (postmortem.analyse_play, postmortem.analyse)
        ]
        self._calls: list[tuple[str, str]] = []  # the verdicts on the person's calls
        view = auction.view
        self._called = bool(view.bidders) and (view.player - board.dealer) % 4 < len(board.calls)
        if self._called:
            # A file's auction is judged by the person's own cards, since its systems are unknown.
            agreed = conditions(view.deal._replace(humans=view.bidders), auction.settings)
            work, then = "sidedeck_bridge.call_review:review_calls", self._calls.extend
            self._thoughts.append(self._think(work, board, view.player, agreed, then=then))

    def stop(self) -> None:
        self._verdicts.stop()
        for thought in self._thoughts:
            thought.cancel()

    def _analysed(self, found: Play | Analysis | str) -> None:
        if isinstance(found, str):
            self._trouble = found
        elif isinstance(found, Analysis):
            self._analysis = found
        else:
            self._play, self._slips = found, {slip.place: slip for slip in found.slips}
            self._verdicts.start(self._slips)
            self._verdicts.look_at(self._shown - 1)

    def _judge(self, place: int, quick: bool, then: Callable[[Verdict], object]) -> Thought:
        scoring = self._auction.view.deal.scoring
        return self._think(postmortem.verdict, self._board, place, self._agreed, scoring, quick, then=then)

    def _go(self, shown: int) -> None:
        self._shown = max(0, min(shown, len(self._board.cards)))
        self._verdicts.look_at(self._shown - 1)

    def _next_slip(self) -> None:
        later = [place for place in self._slips if place >= self._shown]
        self._go((later or list(self._slips))[0] + 1)

    def draw(self, table: Table, places: Places) -> None:
        board, shown = self._board, self._shown
        deal = View(0, board.hands, board.dealer, board.vul, board.calls, board.contract, board.cards[:shown])
        slip = self._slips.get(shown - 1)
        felt = Felt(table, places, deal, lit=slip.better if slip else ())
        felt.draw_hands()
        if shown:
            felt.draw_trick(deal.tricks[(shown - 1) // 4])
        elif board.calls:
            self._draw_auction(table, places)
        if self._calls:
            table.key("c", self._show_calls)
        self._draw_makeable(table, places)
        self._draw_play(table, places)
        self._draw_controls(table, places)
        places.tell(table, self._commentary(slip), 15)

    def _commentary(self, slip: Slip | None) -> str:
        board, play = self._board, self._play
        if not play or not (board.contract or self._analysis):
            return self._trouble or "Working out the best play…"
        if slip:
            better = ", ".join(card.label for card in slip.better)
            if len(slip.better) > _MOST_NAMED:
                better = "any lit card"
            cost = f"{SEAT_NAMES[slip.seat]}'s {slip.card.label} cost {counted(slip.cost, 'trick')}"
            verdict = self._verdicts.known.get(slip.place, "Weighing what could be known…")
            return f"{cost} (best: {better}). {verdict}"
        if not board.contract:
            return f"{board.headline or 'No contract yet'}. What each seat can make is on the right."
        best = f"With best play from here, declarer takes {counted(play.trace[self._shown], 'trick')}."
        if self._shown == len(board.cards) and board.result is not None:
            if self._shown == 52:
                return f"{board.headline}."
            why = "That was by a claim." if self._claimed else "The play is not recorded."
            return f"{board.headline}. {why} {best}"
        if self._shown:
            won, lost = tricks_won(board.contract, board.cards[: self._shown])
            return f"Declarer has {counted(won, 'trick')} and the defence {lost}. {best}"
        if not board.cards:
            return f"{board.contract.label}. {best}"
        slips = f"The play has {counted(len(self._slips), 'slip')}" if self._slips else "No card cost a trick"
        given_away = abs(play.trace[-1] - board.result) if board.result is not None else 0
        claim = (
            f" The claim gave away {counted(given_away, 'trick')}." if given_away and self._claimed else ""
        )
        return f"{board.contract.label}. {best} {slips}.{claim}"

    @property
    def _claimed(self) -> bool:
        """Whether a play that stops short ended in a claim. A club's traveller gives at most the lead."""
        return len(self._board.cards) > 1 or self._auction.view.notes is None

    def _draw_auction(self, table: Table, places: Places) -> None:
        """Where the tricks will lie."""
        height = min(176, 24 + 28 * len(auction_rows(self._board.dealer, self._board.calls)))
        y = places.y - 30
        table.panel(places.x, y, COLUMN + 12, height + 12, radius=12)
        self._auction.draw_calls(table, places.x, y - height / 2, y + height / 2)
        if self._called:
            others = sum(not call.startswith("✓") for call, _ in self._calls)
            label = self._whose + (f": {others} differ{'s' * (others == 1)}" if others else "")
            show = self._show_calls if self._calls else None
            small_button(table, label, places.x, y + height / 2 + 28, show, "c", COLUMN + 12)

    @property
    def _whose(self) -> str:
        return "Your calls" if self._agreed else f"{SEAT_NAMES[self._auction.view.player]}'s calls"

    def _show_calls(self) -> None:
        about = "Beside an expert robot's with the same hand: ✓ the same, ? another choice, ✗ misleading."
        about += "" if self._agreed else " They are read by your own convention card."
        self._show(Pages(self._whose, "\n".join([about, *map(" | ".join, self._calls)])))

    def _draw_makeable(self, table: Table, places: Places) -> None:
        rule(table, places, 87)
        rule(table, places, 219)
        if not (analysis := self._analysis):
            return
        rows = {seat: 122 + 19 * row for row, seat in enumerate((NORTH, SOUTH, EAST, WEST))}
        table.text("Makes", places.left, 102, 15, Colour.MUTED, anchor="w")
        for seat, y in rows.items():
            table.text(SEAT_NAMES[seat], places.left, y, 15, Colour.MUTED, anchor="w")
        for column, strain in enumerate(STRAINS):
            x = places.right - 14 - 34 * (4 - column)
            draw_strain(table, "", strain, x, 102, 16, Colour.BAD if strain in "HD" else Colour.TEXT)
            for seat, y in rows.items():
                if (level := analysis.makeable[strain][seat] - 6) > 0:
                    table.text(str(level), x, y, 16, bold=True)
                else:
                    table.text("–", x, y, 16, Colour.FAINT)
        table.area(places.column, 203, COLUMN, 22, tip=f"Par at duplicate: {analysis.par(call_label)}")
        first = analysis._replace(par_contracts=analysis.par_contracts[:1]).par(call_label)
        table.text(f"Par: {first}", places.left, 203, 15, Colour.ACCENT, anchor="w", fit=COLUMN)

    def _draw_play(self, table: Table, places: Places) -> None:
        board = self._board
        if not board.contract:
            return
        across, down = (COLUMN - 20) / 4, min(26, (places.height - 334) / 13)
        xs = [places.left + 20 + across * ((seat - WEST) % 4 + 0.5) for seat in range(4)]
        for x, name in zip(xs, SEATS, strict=True):
            table.text(name, x, 232, 15, Colour.MUTED)
        for row, trick in enumerate(tricks_of(board.contract, board.cards)):
            y = 243 + down * (row + 0.5)
            for index, (seat, card) in enumerate(trick.plays):
                x, place = xs[seat], 4 * row + index
                hot = table.area(x, y, across, down, click=partial(self._go, place + 1))
                costly = place in self._slips
                fill, current = _COSTLY if costly else Colour.PAPER, place == self._shown - 1
                if current:
                    table.panel(x, y, across + 1, down + 2, Colour.TEXT, radius=6)
                card_tile(table, card, x, y, across - 3, down - 2, Colour.ACCENT if hot or current else fill)
                if costly:
                    table.text("?", x + across / 2 - 6, y, 14, Colour.INK, bold=True)
                if not index:
                    table.text("►", x - across / 2 + 6, y, 9, Colour.INK)
                    table.text(str(row + 1), places.left + 16, y, 14, Colour.MUTED, anchor="e")

    def _draw_controls(self, table: Table, places: Places) -> None:
        shown, played = self._shown, len(self._board.cards)
        left, right, width = places.left + COLUMN / 4 - 1, places.right - COLUMN / 4 + 1, COLUMN / 2 - 3
        button = partial(small_button, table, width=width)
        y = places.height - 66
        button("Back", left, y, partial(self._go, shown - 1) if shown else None, "Left")
        button("On", right, y, partial(self._go, shown + 1) if shown < played else None, "Right")
        button("Next slip", left, y + 40, self._next_slip if self._slips else None, "s")
        button("Close", right, y + 40, self._close, "Escape", primary=True)
        table.key("m", self._close)
        steps = {
            "Down": shown // 4 * 4 + 4,
            "Up": (shown - 1) // 4 * 4,
            "Home": 0,
            "End": played,
            "WheelDown": shown + 1,
            "WheelUp": shown - 1,
        }
        for key, place in steps.items():
            table.key(key, partial(self._go, place))
