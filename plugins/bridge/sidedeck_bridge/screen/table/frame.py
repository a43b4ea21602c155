"""One frame of the table: what is drawn at each stage of a hand."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from sidedeck import Card, Colour, Hint, Problem, Table
from sidedeck_bridge.rules import (
    SEAT_NAMES,
    SIDE_NAMES,
    Board,
    Trick,
    call_label,
    parse_call,
    side,
    typed_card,
)
from sidedeck_bridge.rules.in_play import Stage
from sidedeck_bridge.rules.state import TableView
from sidedeck_bridge.screen.services import Action
from sidedeck_bridge.screen.table import column, ending
from sidedeck_bridge.screen.table.auction import Auction
from sidedeck_bridge.screen.table.contract_chooser import ContractChooser
from sidedeck_bridge.screen.table.felt import Felt
from sidedeck_bridge.screen.table.places import COLUMN, Places
from sidedeck_bridge.screen.widgets.controls import Button, button_row, small_button

_FACTS = 258  # the foot of the score, the contract and the tricks


class Moment(NamedTuple):
    """What there is to draw."""

    view: TableView
    auction: Auction
    chooser: ContractChooser
    typed: str
    hint: Hint | None
    my_turn: bool
    lingering: bool  # a finished trick is still on the table
    result: Callable[[Table, Places], float] | None  # draws a session's board that is over; gives its foot
    more_boards: bool  # in a session: another is still to be played

    @property
    def forced_card(self) -> Card | None:
        """The player's card, when only one is legal."""
        legal = self.view.deal.legal_cards if self.view.stage is Stage.PLAY and self.my_turn else ()
        return legal[0] if len(legal) == 1 else None


class Actions(NamedTuple):
    """What the keys and buttons do."""

    send: Callable[[str], object]  # makes a move
    type: Callable[[str], object]
    enter: Action
    clear_typing: Action
    play_contract: Callable[[str], object]  # the one chosen, with the person in ONE, TWO or FOUR seats
    next_hand: Action
    abandon: Action
    last_hand: Action
    back: Action  # to the scored hand
    claim: Action
    explain: Action
    review: Action
    save: Action
    print: Action


class Frame:
    def __init__(self, table: Table, places: Places, moment: Moment, actions: Actions) -> None:
        self._table, self._places, self._moment, self._do = table, places, moment, actions
        self._view, self._auction, self._hint = moment.view, moment.auction, moment.hint
        self._previous = table.height - 180  # the top of the previous trick

    def draw(self) -> None:
        table, view, do = self._table, self._view, self._do
        if view.stage is Stage.OVER and view.board:
            self._over(view.board)
            return
        if view.stage is Stage.CHOICE:
            self._choice()
        elif view.stage is Stage.AUCTION:
            self._bidding()
        else:
            self._play()
        if view.unscored:
            self._foot(1, "Back" if view.in_session else view.rubber.kind, do.back, "F8")
        elif view.in_session:
            self._foot(1, "Skip", do.next_hand if self._moment.more_boards else None, "F8")
        else:
            self._foot(1, "Next", do.abandon, "F8")
        table.typing(do.type)
        table.key("Return", do.enter)
        if self._moment.typed:
            table.key("Escape", do.clear_typing)

    def _choice(self) -> None:
        view, do, chooser = self._view, self._do, self._moment.chooser
        self._as_dealt()
        chooser.draw(self._table, self._places)
        both = f"Play {SIDE_NAMES[side(view.player)]}"
        buttons: list[Button] = [(both, do.enter, "Return")]
        if view.unscored and side(chooser.contract.declarer) != side(view.player):
            defend = f"Defend as {SEAT_NAMES[view.player]}"
            buttons = [(defend, do.enter, "Return"), (both, partial(do.play_contract, "TWO"), "o")]
        buttons.append(("Play all four", partial(do.play_contract, "FOUR"), "f"))
        if view.unscored:
            buttons += [("Bid it", partial(do.send, "BID"), "b"), ("Post-mortem", do.review, "m")]
        self._stack(buttons)
        self._foot(0, "Print", do.print, "p")
        self._prompt("Choose the contract", "", "4S N, 3NX W")
        if self._hint:
            self._places.tell(self._table, f"Hint: {self._hint.reason}")
        elif view.board and view.board.passed_out:
            self._places.tell(self._table, "Everyone passed.")

    def _bidding(self) -> None:
        table, places, deal, do = self._table, self._places, self._view.deal, self._do
        Felt(table, places, deal, deal.turn).draw_hands()
        self._auction.draw_latest(table, places)
        typed = ""
        with suppress(Problem):
            typed = parse_call(self._moment.typed)
        hinted = self._hint.move if self._hint else ""
        if self._view.bidders:
            words = self._auction.draw_box(table, places, do.send, typed, hinted)
        else:
            words = ""
            table.text("The robots are bidding", places.x, places.y, 22, Colour.MUTED)
        if self._hint and not words:
            words = f"Hint: {call_label(hinted)}. {self._hint.reason}"
        bottom = places.height - 52
        if words:
            bottom -= self._advise(words, bottom)
        elif self._view.has_last and not self._view.unscored:
            y, bottom = bottom - 14, bottom - 32
            small_button(table, "Last hand", places.column, y, do.last_hand, "Ctrl+l", COLUMN)
        self._auction.draw_calls(table, places.column, 172, bottom - 4)
        self._foot(0, "Explain", do.explain, "F5")
        self._prompt("Your call", f"{SEAT_NAMES[deal.turn]} to call…", "2N, 6S, P, D, R")

    def _play(self) -> None:
        deal, do, playing = self._view.deal, self._do, self._moment.my_turn
        trick, turn = self._draw_record(), deal.turn
        lit: list[Card] = []
        if playing and (wanted := self._hint.move if self._hint else self._moment.typed):
            with suppress(Problem):
                lit = [typed_card(wanted, deal.remaining(turn), turn)]
        felt = Felt(self._table, self._places, deal, turn, do.send if playing else None, lit)
        felt.draw_hands()
        felt.draw_trick(trick)
        self._foot(0, "Claim", do.claim if playing else None, "F7")
        verb, name = "play" if len(deal.cards) % 4 else "lead", SEAT_NAMES[turn]
        yours = f"Your {verb}" if turn == self._view.player else f"{verb.title()} from {name}"
        waiting = "Checking the claim…" if self._view.stage is Stage.CLAIM else f"{name} to {verb}…"
        self._prompt(yours, waiting, "HJ, H10, H")
        if self._hint:
            self._advise(f"Hint: the {lit[0].label}. {self._hint.reason}", self._previous - 4)

    def _over(self, board: Board) -> None:
        table, places, view, do = self._table, self._places, self._view, self._do
        onward = "Next hand"
        if view.in_session:
            onward = "Back" if view.hand_waits else "Next board" if self._moment.more_boards else "Scorecard"
        elif view.hand_waits:
            onward = "Back to the game"
        buttons: list[Button] = [
            ("Replay", partial(do.send, "REPLAY"), "r"),
            ("Post-mortem", do.review, "m"),
            ("Print", do.print, "p"),
            ("Save", do.save, "s"),
            (onward, do.next_hand, "n"),
        ]
        if self._moment.lingering:
            felt = Felt(table, places, view.deal)
            felt.draw_hands()
            felt.draw_trick(self._draw_record())
            for _, action, key in buttons:
                if action:
                    table.key(key, action)
            return
        table.key("Return", do.next_hand)
        if self._moment.result:  # the column shows the auction of whichever table is chosen
            column.draw_contract(table, places, self._auction.view)
            if self._auction.view.deal.calls:
                self._auction.draw_calls(table, places.column, _FACTS, places.height - 8)
            button_row(table, buttons, places.x, self._moment.result(table, places), 0.5, "n")
            return
        if board.contract:
            self._draw_record()
        else:
            self._auction.draw_calls(table, places.column, 172, places.height)
        if view.unscored:  # which has no place on the score sheet
            self._as_dealt()
            self._stack([buttons[-1], *buttons[:-1]])
            places.tell(table, ending.summary(view, board))
        else:
            button_row(table, buttons, places.x, ending.draw(table, places, view, board) + 40, 0.5, "n")

    def _as_dealt(self) -> None:
        Felt(self._table, self._places, self._view.deal._replace(cards=(), contract=None)).draw_hands()

    def _stack(self, buttons: list[Button]) -> None:
        """Buttons between the four hands. The first stands out."""
        x, middle = self._places.x, self._places.y + 4
        for index, (label, do, key) in enumerate(buttons):
            y = middle + 46 * (index - (len(buttons) - 1) / 2)
            self._table.button(label, x, y, do, key, width=224, height=40, size=16, primary=not index)

    def _draw_record(self) -> Trick:
        """Draw the contract, the auction and the previous trick. Returns the trick on the table."""
        table, places, deal = self._table, self._places, self._view.deal
        tricks = deal.tricks[:-1] if self._moment.lingering else deal.tricks
        column.draw_contract(table, places, self._view)
        if deal.calls and not (self._hint and self._view.stage is Stage.PLAY):  # a hint takes its place
            self._auction.draw_calls(table, places.column, _FACTS, self._previous - 4)
        if len(tricks) > 1 or self._view.stage is not Stage.OVER:
            column.draw_previous(table, places, tricks[-2] if len(tricks) > 1 else None, self._previous)
        return tricks[-1]

    def _foot(self, half: int, label: str, do: Action | None, key: str) -> None:
        """A button in the left (0) or right (1) half of the column's foot."""
        x = self._places.column + (COLUMN / 4 + 1) * (1 if half else -1)
        small_button(self._table, label, x, self._places.height - 26, do, key, COLUMN / 2 - 3)

    def _prompt(self, yours: str, waiting: str, examples: str) -> None:
        """Whose turn it is, and what has been typed."""
        table, places, typed = self._table, self._places, self._moment.typed
        mine, x, y = self._moment.my_turn, places.width - 108, places.prompt
        ink = Colour.ACCENT if mine else Colour.MUTED
        table.text(yours if mine else waiting, places.x, y, 18, ink, bold=mine, fit=260)
        if mine or typed:
            table.panel(x, y, 180, 30, Colour.WELL, outline=Colour.ACCENT if typed else "", radius=8)
        if typed:
            table.text(typed, x - 80, y, 18, bold=True, anchor="w", fit=116)
            table.text("Enter", x + 82, y, 14, Colour.MUTED, anchor="e")
        elif mine:
            how = f"Enter plays {card.label}" if (card := self._moment.forced_card) else f"Type {examples}"
            table.text("Enter takes the hint" if self._hint else how, x, y, 15, Colour.MUTED, fit=166)

    def _advise(self, text: str, bottom: float) -> float:
        """Words in the column, where they hide no card. Returns their height."""
        table, wrap = self._table, COLUMN - 28
        size = 15 if table.measure(text, 15, wrap=wrap)[1] + 16 < bottom - _FACTS else 13
        self._places.tell_aside(table, text, bottom, size)
        return table.measure(text, size, wrap=wrap)[1] + 16
