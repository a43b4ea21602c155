"""One frame of the table: what is drawn at each stage of a hand."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from sidedeck import Card, Colour, Problem, Table
from sidedeck_bridge.rules import SEAT_NAMES, Board, Trick, call_label, parse_call, side, typed_card
from sidedeck_bridge.rules.sitting import PLAYER, Stage
from sidedeck_bridge.screen import column, ending
from sidedeck_bridge.screen.auction import Auction
from sidedeck_bridge.screen.claiming import ask_claim
from sidedeck_bridge.screen.felt import Felt
from sidedeck_bridge.screen.places import COLUMN, Places

if TYPE_CHECKING:
    from sidedeck_bridge.screen.screen import BridgeScreen

Button = tuple[str, Callable[[], object], str]  # its label, what it does, and its key

_FACTS = 258  # the foot of the score, the contract and the tricks


class Frame:
    def __init__(self, screen: BridgeScreen, table: Table) -> None:
        self._screen, self._table, self._view = screen, table, screen.view
        self._places = Places(table)
        self._auction = Auction(screen.view, screen.adviser())
        self._hint = None if screen.typed else screen.hint
        self._previous = table.height - 180  # the top of the previous trick

    def draw(self) -> None:
        screen, table, places, view = self._screen, self._table, self._places, self._view
        column.draw_heading(table, places, view)
        if screen.review:
            screen.review.draw(table, places)
            return
        column.draw_score(table, places, view)
        if view.stage is Stage.OVER and view.board:
            self._over(view.board)
            return
        {Stage.CHOICE: self._choice, Stage.AUCTION: self._bidding}.get(view.stage, self._play)()
        if view.practice:
            self._foot(1, "Rubber", screen.to_rubber, "F8")
        else:
            self._foot(1, "Next", screen.ask_next, "F8")
        table.typing(screen.type)
        table.key("Return", screen.enter)
        if screen.typed:
            table.key("Escape", partial(setattr, screen, "typed", ""))

    def _choice(self) -> None:
        screen, table, places, view = self._screen, self._table, self._places, self._view
        self._as_dealt()
        screen.choosing.draw(table, places)
        buttons: list[Button] = [("Play North-South", screen.enter, "Return")]
        if view.practice and side(screen.choosing.contract.declarer) != column.WE:
            buttons = [
                ("Defend as South", screen.enter, "Return"),
                ("Play North-South", partial(screen.begin, "TWO", screen.typed.strip()), "o"),
            ]
        buttons.append(("Play all four", partial(screen.begin, "FOUR", screen.typed.strip()), "f"))
        if view.practice:
            buttons += [
                ("Bid it", partial(screen.send, "BID"), "b"),
                ("Post-mortem", screen.open_review, "m"),
            ]
        self._stack(buttons)
        self._foot(0, "Print", lambda: screen.paperwork.print(), "p")
        self._prompt("Choose the contract", "", "4S N, 3NX W")
        if self._hint:
            places.tell(table, f"Hint: {self._hint.reason}")

    def _bidding(self) -> None:
        screen, table, places, deal = self._screen, self._table, self._places, self._view.deal
        Felt(table, places, deal, deal.turn).draw_hands()
        self._auction.draw_latest(table, places)
        typed = ""
        with suppress(Problem):
            typed = parse_call(screen.typed)
        hinted = self._hint.move if self._hint else ""
        words = self._auction.draw_box(table, places, screen.send, typed, hinted)
        if self._hint and not words:
            words = f"Hint: {call_label(hinted)}. {self._hint.reason}"
        bottom = places.height - 52
        if words:
            bottom -= self._advise(words, bottom)
        elif self._view.has_last and not self._view.practice:
            y, bottom = bottom - 14, bottom - 32
            table.button(
                "Last hand", places.column, y, screen.last_hand, "Ctrl+l", width=COLUMN, height=34, size=15
            )
        self._auction.draw_calls(table, places.column, 172, bottom - 4)
        self._foot(0, "Explain", screen.explain, "F5")
        self._prompt("Your call", f"{SEAT_NAMES[deal.turn]} to call…", "2N, 6S, P, D, R")

    def _play(self) -> None:
        screen, deal = self._screen, self._view.deal
        playing, trick = screen.turn == PLAYER, self._record()
        lit: list[Card] = []
        if playing and (wanted := self._hint.move if self._hint else screen.typed):
            with suppress(Problem):
                lit = [typed_card(wanted, deal.remaining(deal.turn), deal.turn)]
        felt = Felt(self._table, self._places, deal, deal.turn, screen.send if playing else None, lit)
        felt.draw_hands()
        felt.draw_trick(trick)
        self._foot(0, "Claim", partial(ask_claim, screen, screen.send) if playing else None, "F7")
        verb, name = "play" if deal.tricks[-1].cards else "lead", SEAT_NAMES[deal.turn]
        yours = f"Your {verb}" if deal.turn == PLAYER else f"{verb.title()} from {name}"
        waiting = "Checking the claim…" if self._view.stage is Stage.CLAIM else f"{name} to {verb}…"
        self._prompt(yours, waiting, "HJ, H10, H")
        if self._hint:
            self._advise(f"Hint: the {lit[0].label}. {self._hint.reason}", self._previous - 4)

    def _over(self, board: Board) -> None:
        screen, table, places = self._screen, self._table, self._places
        buttons: list[Button] = [
            ("Replay", partial(screen.play, "REPLAY"), "r"),
            ("Post-mortem", screen.open_review, "m"),
            ("Print", lambda: screen.paperwork.print(), "p"),
            ("Save", lambda: screen.paperwork.save(), "s"),
            ("To the rubber" if self._view.detour else "Next hand", screen.next_hand, "n"),
        ]
        if not board.contract:
            self._auction.draw_calls(table, places.column, 172, places.height)
        else:
            trick = self._record()
            if screen.lingering:
                felt = Felt(table, places, self._view.deal)
                felt.draw_hands()
                felt.draw_trick(trick)
                for _, do, key in buttons:
                    table.key(key, do)
                return
        table.key("Return", screen.next_hand)
        if self._view.practice:  # which has no place on the score sheet
            self._as_dealt()
            self._stack([buttons[-1], *buttons[:-1]])
            places.tell(table, ending.summary(self._view, board))
            return
        y = ending.draw(table, places, self._view, board) + 40
        widths = [table.button_width(label, key, 16) for label, _, key in buttons]
        x = places.x - (sum(widths) + 8 * (len(widths) - 1)) / 2
        for (label, do, key), width in zip(buttons, widths, strict=True):
            table.button(label, x + width / 2, y, do, key, width=width, size=16, primary=key == "n")
            x += width + 8

    def _as_dealt(self) -> None:
        Felt(self._table, self._places, self._view.deal._replace(cards=(), contract=None)).draw_hands()

    def _stack(self, buttons: list[Button]) -> None:
        """Between the four hands."""
        x, middle = self._places.x, self._places.y + 4
        for index, (label, do, key) in enumerate(buttons):
            y = middle + 46 * (index - (len(buttons) - 1) / 2)
            self._table.button(label, x, y, do, key, width=224, height=40, size=16, primary=not index)

    def _record(self) -> Trick:
        """Draw the contract, the auction and the previous trick. Returns the trick on the table."""
        table, places, deal = self._table, self._places, self._view.deal
        tricks = deal.tricks[:-1] if self._screen.lingering else deal.tricks
        column.draw_contract(table, places, self._view)
        if deal.calls and not (self._hint and self._view.stage is Stage.PLAY):  # a hint takes its place
            self._auction.draw_calls(table, places.column, _FACTS, self._previous - 4)
        column.draw_previous(table, places, tricks[-2] if len(tricks) > 1 else None, self._previous)
        return tricks[-1]

    def _foot(self, half: int, label: str, do: Callable[[], object] | None, key: str) -> None:
        x = self._places.column + (COLUMN / 4 + 1) * (1 if half else -1)
        self._table.button(
            label, x, self._places.height - 26, do, key, width=COLUMN / 2 - 3, height=34, size=15
        )

    def _prompt(self, yours: str, waiting: str, examples: str) -> None:
        """Whose turn it is, and what has been typed."""
        table, places, typed = self._table, self._places, self._screen.typed
        mine, x, y = self._screen.turn == PLAYER, places.width - 108, places.prompt
        ink = Colour.ACCENT if mine else Colour.MUTED
        table.text(yours if mine else waiting, places.x, y, 18, ink, bold=mine, fit=260)
        if mine or typed:
            table.panel(x, y, 180, 30, Colour.WELL, outline=Colour.ACCENT if typed else "", radius=8)
        if typed:
            table.text(typed, x - 80, y, 18, bold=True, anchor="w", fit=116)
            table.text("Enter", x + 82, y, 14, Colour.MUTED, anchor="e")
        elif mine:
            how = f"Enter plays {card.label}" if (card := self._screen.forced_card) else f"Type {examples}"
            table.text("Enter takes the hint" if self._hint else how, x, y, 15, Colour.MUTED, fit=166)

    def _advise(self, text: str, bottom: float) -> float:
        """In the column, where it hides no card. Returns its height."""
        table, wrap = self._table, COLUMN - 28
        size = 15 if table.measure(text, 15, wrap=wrap)[1] + 16 < bottom - _FACTS else 13
        table.bubble(text, self._places.column, bottom, anchor="s", wrap=wrap, size=size, width=COLUMN)
        return table.measure(text, size, wrap=wrap)[1] + 16
