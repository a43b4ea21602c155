"""The screen: what happens after each move, and what the player's keys and clicks do."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from sidedeck import Hint, Item, Pages, Problem, Screen, Table, Timer
from sidedeck_bridge.rules import Board, counted, side, suit_first
from sidedeck_bridge.rules.in_play import PERSON, Stage
from sidedeck_bridge.rules.match import opening
from sidedeck_bridge.rules.state import TableView
from sidedeck_bridge.screen import column, ending, preferences, statistics
from sidedeck_bridge.screen.auction import Auction
from sidedeck_bridge.screen.claiming import ask_claim
from sidedeck_bridge.screen.contract_chooser import ContractChooser
from sidedeck_bridge.screen.frame import Actions, Frame, Moment
from sidedeck_bridge.screen.help import HELP
from sidedeck_bridge.screen.places import Places
from sidedeck_bridge.screen.review import Review
from sidedeck_bridge.screen.score_sheet import ScoreSheet
from sidedeck_bridge.screen.services import Services
from sidedeck_bridge.settings import CONVENTIONS, LEVEL, SYSTEM

if TYPE_CHECKING:
    from sidedeck_bridge.screen.file_actions import FileActions

_LONGEST_ENTRY = 24


class BridgeScreen(Screen[TableView]):
    help = HELP
    offers = preferences.OFFERS
    suffixes = (".pbn", ".lin")

    def opened(self) -> None:
        self.typed = ""
        self.lingering: Timer | None = None  # while a finished trick stays on the table
        self.review: Review | None = None
        self._chooser = ContractChooser(self.view)
        self._solver_checked = False
        self._services = Services(self.think, self.show, self.ask, self.form, self.choose_file, self.remark)
        self._actions = Actions(
            send=self._send,
            type=self._type,
            enter=self._enter,
            clear_typing=partial(setattr, self, "typed", ""),
            begin=self._begin,
            next_hand=self._next_hand,
            abandon=self._ask_to_abandon,
            last_hand=partial(self._turn_to, "LAST"),
            back=partial(self._turn_to, "BACK"),
            claim=lambda: ask_claim(self.view.deal, self.form, self._send),
            explain=self._explain,
            review=self._open_review,
            save=lambda: self.files.save(self.view),
            print=lambda: self.files.print(self.view),
        )

    def draw(self, table: Table) -> None:
        places = Places(table, self.view.player)
        column.draw_heading(table, places, self.view)
        table.key("Ctrl+v", lambda: self.files.paste(table.clipboard))
        if self.review:
            self.review.draw(table, places)
        else:
            Frame(table, places, self._moment(), self._actions).draw()

    def draw_remark(self, table: Table, text: str) -> None:
        places = Places(table, self.view.player)
        if self.view.stage is Stage.OVER and not (self.view.unscored or self.review):
            ending.draw_remark(table, places, text)
        else:
            places.tell(table, text)

    def _moment(self) -> Moment:
        hint = None if self.typed else self.hint
        my_turn, lingering = self.turn == PERSON, bool(self.lingering)
        return Moment(self.view, self._auction(), self._chooser, self.typed, hint, my_turn, lingering)

    def _auction(self) -> Auction:
        return Auction(self.view, self.adviser())

    def new_game(self) -> None:
        preferences.ask_new_game(self.form, self.view, self._next_style, self.start)

    def menu(self) -> Sequence[Item]:
        return (
            Item("Explain the auction", self._explain, "F5"),
            Item("Score sheet", lambda: self.show(ScoreSheet(self.view.rubber, self.view.number)), "F6"),
            Item("Last hand", self._actions.last_hand, "Ctrl+l"),
            Item("Boards from a file…", lambda: self.files.choose_board(), "Ctrl+b"),
            Item("Save this hand…", self._actions.save, "Ctrl+e"),
            Item("Print this hand…", self._actions.print, "Ctrl+p"),
            Item("Bridge settings…", self._ask_settings, "Ctrl+t"),
        )

    def _ask_settings(self) -> None:
        preferences.ask_settings(self.form, self.preferences, self.notes, self._next_style)

    @property
    def _next_style(self) -> str:
        return preferences.next_style(self.notes, self.view)

    # The robots

    @property
    def seat(self) -> int:
        return PERSON

    def robot(self, seat: int) -> Mapping[str, Any] | None:
        return None if seat == PERSON else self.adviser()

    def adviser(self) -> Mapping[str, Any]:
        return {option.name: self.preferences[option.name] for option in (SYSTEM, LEVEL, CONVENTIONS)}

    def robot_delay(self, seat: int) -> float | None:
        return self._pause * (2.5 if self.lingering else 1)

    @property
    def _pause(self) -> float:
        return preferences.PAUSES[self.preferences[preferences.PACE.name]]

    # What happens

    def moved(self, move: str, seat: int, before: TableView) -> None:
        view = self.view
        self._position_changed()
        word, _, rest = move.partition(" ")
        if word == "DISPUTE":
            self.remark(rest)
        elif word == "AGREE" and rest not in ("", str(before.claim)):
            self.remark(f"You keep {counted(int(rest), 'trick')} that no play could lose.")
        elif view.number != before.number:
            self.sound("deal")
            if word.upper() != "NEXT":
                self.remark("Everyone passed, so the cards are dealt again.")
        elif before.stage is Stage.PLAY and view.deal.cards[:-1] == before.deal.cards != view.deal.cards:
            self._card_played()
        if view.stage is Stage.OVER and view.board and word != "BACK":
            if tune := ending.tune(view, view.board):
                self.sound(tune, 2 * self._pause if self.lingering else 0)
            statistics.count(view, self.notes, self.record, self.assist)

    def undone(self) -> None:
        self._position_changed()
        self.typed = ""
        statistics.note_help(self.view, self.notes)

    def hinted(self, hint: Hint) -> None:
        self.typed = ""
        statistics.note_help(self.view, self.notes)
        if self.view.stage is Stage.CHOICE:
            self._chooser.take_typed(" ".join(hint.move.split()[1:3]))
        elif self.view.stage is Stage.OVER:
            self.remark(hint.reason)

    def _position_changed(self) -> None:
        """Put away whatever belonged to the last position."""
        self._clear_trick()
        self._close_review()
        if self.view.stage is Stage.CHOICE:
            self._chooser = ContractChooser(self.view)
        if self.view.stage is Stage.PLAY and not self._solver_checked:
            self._solver_checked = True
            self.think("sidedeck_bridge.solver:fault", then=self._warn_if_no_solver)

    def _warn_if_no_solver(self, fault: str | None) -> None:
        if fault:
            self.ask("The robots will play by rules of thumb", fault)

    def _card_played(self) -> None:
        deal, contract = self.view.deal, self.view.deal.contract
        trick = deal.tricks[(len(deal.cards) - 1) // 4]
        seat, card = trick.plays[-1]
        if (
            contract
            and side(seat) != side(contract.declarer)
            and contract.trump == card.suit != trick.cards[0].suit
        ):
            self.sound("beep")
        if len(trick.cards) == 4:
            self.lingering = self.after(2 * self._pause, self._clear_trick)

    def _clear_trick(self) -> None:
        if self.lingering:
            self.lingering.cancel()
        self.lingering = None

    # What the player does

    def _send(self, move: str) -> None:
        self.typed = ""
        self.play(move)

    def _turn_to(self, move: str) -> None:
        """Another hand is put on the table, whoever is on turn in this one."""
        self.typed = ""
        self.play(move, out_of_turn=True)

    def _type(self, letter: str) -> None:
        self.remark("")
        typed = self.typed[:-1] if letter == "\b" else self.typed + letter.upper()
        self.typed = typed.lstrip()[:_LONGEST_ENTRY]
        if self.view.stage is Stage.CHOICE:
            with suppress(Problem):
                self._chooser.take_typed(self.typed)

    def _enter(self) -> None:
        typed = self.typed.strip()
        if typed == "NEXT":
            self._next_hand()
        elif self.view.stage is Stage.CHOICE:
            self._begin("ONE" if self.view.unscored else "TWO")
        elif typed:
            self._send(typed)
        elif self.hint:
            self._send(self.hint.move)
        elif card := self._moment().forced_card:
            self._send(suit_first(card))

    def _begin(self, how_many: str) -> None:
        """A contract that is mistyped is refused, and the one last understood is not played in its place."""
        typed, self.typed = self.typed.strip(), ""
        if typed:
            self._chooser.take_typed(typed)
        self._send(self._chooser.move(how_many))

    def _next_hand(self) -> None:
        self._turn_to("BACK" if self.view.hand_waits else f"NEXT {self._next_style}")

    def _ask_to_abandon(self) -> None:
        self.ask("Abandon this hand?", "It will not be scored.", {"Abandon": self._next_hand, "Cancel": None})

    def _explain(self) -> None:
        self.show(Pages("The auction", self._auction().explained()))

    def _open_review(self) -> None:
        if board := self.view.board:
            self._clear_trick()
            self.review = Review(board, self._auction(), self.think, self._close_review)

    def _close_review(self) -> None:
        if self.review:
            self.review.stop()
        self.review = None

    # Files

    def open_file(self, path: Path) -> None:
        self.files.open(path)

    def open_link(self, link: str) -> None:
        self.files.open(link)

    @cached_property
    def files(self) -> FileActions:
        from sidedeck_bridge.screen.file_actions import FileActions  # only now, to keep launching quick

        return FileActions(self._services, self._take_board)

    def _take_board(self, board: Board, purpose: str) -> None:
        self._turn_to(opening(board))
        if purpose == "bid":
            self._send("BID")
        elif purpose == "review":
            self._open_review()
        elif board.contract:
            self._begin("ONE")
