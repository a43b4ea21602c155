"""The screen: what happens after each move, and what the player's keys and clicks do."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from sidedeck import Hint, Item, Option, Pages, Problem, Screen, Table, Timer
from sidedeck_bridge.rules import SEAT_NAMES, Board, side
from sidedeck_bridge.rules.match import opening
from sidedeck_bridge.rules.sitting import PLAYER, Outlook, Stage
from sidedeck_bridge.screen import ending, preferences, statistics
from sidedeck_bridge.screen.auction import Auction
from sidedeck_bridge.screen.choosing import Choosing
from sidedeck_bridge.screen.frame import Frame
from sidedeck_bridge.screen.help import HELP
from sidedeck_bridge.screen.places import Places
from sidedeck_bridge.screen.review import Review
from sidedeck_bridge.screen.score_sheet import ScoreSheet
from sidedeck_bridge.settings import CONVENTIONS, LEVEL, SYSTEM, conditions

if TYPE_CHECKING:
    from sidedeck_bridge.screen.paperwork import Paperwork

_LONGEST_ENTRY = 24


class BridgeScreen(Screen[Outlook]):
    help = HELP
    offers = preferences.OFFERS
    suffixes = (".pbn", ".lin")

    def opened(self) -> None:
        self.typed = ""
        self.lingering: Timer | None = None  # while a finished trick stays on the table
        self.review: Review | None = None
        self.choosing = Choosing(self.view.deal.contract)
        self._solver_checked = False

    def draw(self, table: Table) -> None:
        Frame(self, table).draw()

    def draw_remark(self, table: Table, text: str) -> None:
        places = Places(table)
        table.bubble(text, places.x, places.prompt + 20, anchor="s", wrap=places.width - 60, size=16)

    def menu(self) -> Sequence[Item]:
        return (
            Item("Explain the auction", self.explain, "F5"),
            Item("Score sheet", lambda: self.show(ScoreSheet(self.view.rubber, self.view.number)), "F6"),
            Item("Boards from a file…", lambda: self.paperwork.choose_board(), "Ctrl+b"),
            Item("Save this hand…", lambda: self.paperwork.save(), "Ctrl+e"),
            Item("Print this hand…", lambda: self.paperwork.print(), "Ctrl+p"),
            Item("Bridge settings…", partial(preferences.ask_settings, self), "Ctrl+t"),
        )

    # The robots

    @property
    def seat(self) -> int:
        return PLAYER

    def robot(self, seat: int) -> Mapping[str, Any] | None:
        return None if seat == PLAYER else self.adviser()

    def adviser(self) -> Mapping[str, Any]:
        return {option.name: self.preferences[option.name] for option in (SYSTEM, LEVEL, CONVENTIONS)}

    def robot_delay(self, seat: int) -> float | None:
        return self._beat * (2.5 if self.lingering else 1)

    @property
    def _beat(self) -> float:
        return preferences.BEATS[self.preferences[preferences.PACE.name]]

    # What happens

    def moved(self, move: str, seat: int, before: Outlook) -> None:
        view = self.view
        self._settle()
        word, _, reason = move.partition(" ")
        if word == "DISPUTE":
            self.remark(reason)
        elif view.number != before.number:
            self.sound("deal")
            if word.upper() != "NEXT":
                self.remark("Everyone passed, so the cards are dealt again.")
        elif before.stage is Stage.PLAY and view.deal.cards[:-1] == before.deal.cards != view.deal.cards:
            self._card_played()
        if view.stage is Stage.OVER and view.board:
            if tune := ending.tune(view, view.board):
                self.sound(tune, 2 * self._beat if self.lingering else 0)
            statistics.count(self, view.board)

    def undone(self) -> None:
        self._settle()
        self.typed = ""
        statistics.note_help(self)

    def hinted(self, hint: Hint) -> None:
        self.typed = ""
        statistics.note_help(self)
        if self.view.stage is Stage.CHOICE:
            self.choosing.take_typed(" ".join(hint.move.split()[1:3]))
        elif self.view.stage is Stage.OVER:
            self.remark(hint.reason)

    def _settle(self) -> None:
        """Put away whatever belonged to the last position."""
        self._gather()
        self.close_review()
        if self.view.stage is Stage.CHOICE:
            self.choosing = Choosing(self.view.deal.contract)
        if self.view.stage is Stage.PLAY and not self._solver_checked:
            self._solver_checked = True
            self.think("sidedeck_bridge.postmortem:check_solver", then=self._solver_found)

    def _solver_found(self, fault: str | None) -> None:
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
            self.lingering = self.after(2 * self._beat, self._gather)

    def _gather(self) -> None:
        if self.lingering:
            self.lingering.cancel()
        self.lingering = None

    # What the player does

    def send(self, move: str) -> None:
        self.typed = ""
        self.play(move)

    def type(self, letter: str) -> None:
        self.remark("")
        typed = self.typed[:-1] if letter == "\b" else self.typed + letter.upper()
        self.typed = typed.lstrip()[:_LONGEST_ENTRY]
        if self.view.stage is Stage.CHOICE:
            with suppress(Problem):
                self.choosing.take_typed(self.typed)

    def enter(self) -> None:
        typed, self.typed = self.typed.strip(), ""
        if typed == "NEXT":
            self.next_hand()
        elif self.view.stage is Stage.CHOICE:
            self.begin("ONE" if self.view.practice else "TWO", typed)
        elif typed:
            self.play(typed)
        elif self.hint:
            self.play(self.hint.move)

    def begin(self, taken: str, typed: str = "") -> None:
        """A contract that is mistyped is refused, and the one last understood is not played in its place."""
        self.typed = ""
        if typed:
            self.choosing.take_typed(typed)
        self.send(self.choosing.move(taken))

    def next_hand(self) -> None:
        self.typed = ""
        self.play("NEXT" if self.view.detour else f"NEXT {preferences.next_style(self)}", out_of_turn=True)

    def ask_next(self) -> None:
        if self.view.practice:
            self.next_hand()
        else:
            self.ask(
                "Abandon this hand?", "It will not be scored.", {"Abandon": self.next_hand, "Cancel": None}
            )

    def ask_claim(self) -> None:
        deal = self.view.deal
        left = 13 - len(deal.cards) // 4
        some = {tricks: f"{tricks} of {left}" for tricks in range(left - 1, 0, -1)}
        choices = {left: f"All {left}" if left > 1 else "The last", **some, 0: "None: concede"}
        field = Option("tricks", f"Tricks for {SEAT_NAMES[deal.turn]}'s side", left, choices)
        text = "A claim stands if it is safe against any defence, with no guess to make."
        self.form(
            "Claim", [field], lambda values: self.send(f"CLAIM {values['tricks']}"), text=text, ok="Claim"
        )

    def explain(self) -> None:
        self.show(Pages("The auction", Auction(self.view, self.adviser()).explained()))

    def open_review(self) -> None:
        view = self.view
        if view.board:
            self._gather()
            agreed = conditions(view.deal, self.adviser()) if view.notes is None else None
            self.review = Review(self, view.board, agreed, self.close_review)

    def close_review(self) -> None:
        if self.review:
            self.review.stop()
        self.review = None

    # Files

    def open_file(self, path: Path) -> None:
        self.paperwork.open(path)

    @cached_property
    def paperwork(self) -> Paperwork:
        from sidedeck_bridge.screen.paperwork import Paperwork

        return Paperwork(self, self._take_board)

    def _take_board(self, board: Board, purpose: str) -> None:
        self.play(opening(board), out_of_turn=True)
        if purpose == "bid":
            self.send("BID")
        elif purpose == "review":
            self.open_review()
        elif board.contract:
            self.begin("ONE")
