"""The screen: what happens after each move, and what the player's keys and clicks do."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

from sidedeck import Hint, Item, Pages, Problem, Screen, Table, Timer
from sidedeck_bridge import bidding
from sidedeck_bridge.rules import Board, counted, side, suit_first
from sidedeck_bridge.rules.in_play import PERSON, BoardInPlay, Stage
from sidedeck_bridge.rules.match import STYLE, opening
from sidedeck_bridge.rules.state import DIRECTOR, MatchState, TableView
from sidedeck_bridge.screen import column, ending, preferences, statistics
from sidedeck_bridge.screen.auction import Auction
from sidedeck_bridge.screen.claiming import ask_claim
from sidedeck_bridge.screen.contract_chooser import ContractChooser
from sidedeck_bridge.screen.frame import Actions, Frame, Moment
from sidedeck_bridge.screen.keeper import Keeper
from sidedeck_bridge.screen.match_cards import Cards, MatchCards
from sidedeck_bridge.screen.places import Places
from sidedeck_bridge.screen.review import Review
from sidedeck_bridge.screen.score_sheet import ScoreSheet
from sidedeck_bridge.screen.services import SUFFIXES, Services
from sidedeck_bridge.settings import LEVEL, settings_for

if TYPE_CHECKING:
    from sidedeck_bridge.screen.file_actions import FileActions
    from sidedeck_bridge.screen.sessions.parts import SessionParts

_LONGEST_ENTRY = 24
_TURNING = ("NEXT", "GO", "BACK", "LAST", "OPEN", "REPLAY")  # moves that put another hand on the table


class BridgeScreen(Screen[TableView]):
    offers = preferences.OFFERS
    suffixes = SUFFIXES

    def opened(self) -> None:
        self.typed = ""
        self.lingering: Timer | None = None  # while a finished trick stays on the table
        self.review: Review | None = None
        self._chooser = ContractChooser(self.view)
        self._solver_checked = False
        self._services = Services(self.think, self.show, self.ask, self.form, self.choose_file, self.remark)
        self._state = self._whole_state()
        self._cards = MatchCards(self.notes, self.preferences, self._state)
        self._keeper = Keeper(self.folder, self.notes, self.think, self.remark)
        self._keeper.opened(self._state)
        self._sessions = self._session_parts()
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
            save=self._save_hand,
            print=self._print_hand,
        )

    def _whole_state(self) -> MatchState:
        """With every hand in it. It is for the other tables and the records, and is never drawn."""
        return cast(MatchState, self.history(DIRECTOR)[-1][1])

    def _session_parts(self) -> SessionParts | None:
        if not self.view.in_session:
            return None
        from sidedeck_bridge.screen.sessions.parts import SessionParts  # only now, to keep launching quick

        return SessionParts(self._state, self.notes, self._settings_on, self._services, self._keeper.compared)

    def draw(self, table: Table) -> None:
        places = Places(table, self.view.player)
        sessions = self._sessions
        column.draw_heading(table, places, self.view, sessions.place if sessions else self.view.rubber.title)
        table.key("Ctrl+v", lambda: self.files.paste(table.clipboard))
        if self.review:
            self.review.draw(table, places)
            return
        if sessions:
            column.draw_standing(
                table, places, self.view, sessions.tables.session.title, sessions.tables.standing
            )
        else:
            column.draw_score(table, places, self.view)
        Frame(table, places, self._moment(), self._actions).draw()

    def draw_remark(self, table: Table, text: str) -> None:
        places = Places(table, self.view.player)
        if self.view.stage is not Stage.OVER or self.view.unscored or self.review:
            places.tell(table, text)
        elif self._sessions:
            ending.draw_remark_aside(table, places, text)
        else:
            ending.draw_remark(table, places, text)

    def _moment(self) -> Moment:
        hint = None if self.typed else self.hint
        result = self._sessions and self._sessions.result
        return Moment(
            self.view,
            self._auction(),
            self._chooser,
            self.typed,
            hint,
            my_turn=self.turn == PERSON,
            lingering=bool(self.lingering),
            result=result.draw if result else None,
            more_boards=bool(self._sessions and self._sessions.more_boards),
        )

    def _auction(self) -> Auction:
        """The person's own, unless another table is chosen on the traveller."""
        auction = Auction(self.view, self.adviser())
        line = self._sessions and self._sessions.result and self._sessions.result.chosen
        return auction.of_table(line.board, line.settings) if line else auction

    def new_game(self) -> None:
        from sidedeck_bridge.screen.new_game import NewGame

        notrump = self._cards.for_new_match.ours.notrump
        elsewhere = {"file": lambda: self.files.choose_file(), "enter": self._enter_hand}
        self.show(
            NewGame(
                self._services, self.preferences, self._next_style, notrump, self._fate, self.start, elsewhere
            )
        )

    @property
    def _fate(self) -> str:
        """What another game does to this one; empty if this has not begun."""
        if self._state.number == 1 and self._state.scored.progress <= self._state.scored.given:
            return ""
        return f"The game in progress will be {'kept under Earlier games' if self.folder else 'abandoned'}."

    def menu(self) -> Sequence[Item]:
        return (
            Item("Explain the auction", self._explain, "F5"),
            Item("Scorecard" if self._sessions else "Score sheet", self._show_score, "F6"),
            Item("Last hand", self._actions.last_hand, "Ctrl+l"),
            Item("Boards from a file…", lambda: self.files.choose_board(), "Ctrl+b"),
            Item("Save this hand…", self._actions.save, "Ctrl+e"),
            Item("Print this hand…", self._actions.print, "Ctrl+p"),
            Item("Convention card…", self._edit_cards, "Ctrl+k"),
            Item("Bridge settings…", self._ask_settings, "Ctrl+t"),
        )

    def _show_score(self) -> None:
        if self._sessions:
            self._sessions.show_scorecard(self._go, self.new_game, self.files.next_part)
        else:
            self.show(ScoreSheet(self.view.rubber, self.view.number))

    def show_statistics(self) -> None:
        if (path := self._keeper.path) is None:
            return super().show_statistics()
        from sidedeck_bridge.screen.progress_sheet import ProgressSheet

        return self.show(
            ProgressSheet(path, self.think, lambda: self.files.list(path), super().show_statistics)
        )

    def show_help(self) -> None:
        from sidedeck_bridge.screen.help import help_text

        self.help = help_text(self._cards_in_force)
        super().show_help()

    @property
    def _cards_in_force(self) -> Cards:
        return self._cards.of(self._state.hand, self.view.unscored)

    def _edit_cards(self) -> None:
        from sidedeck_bridge.screen.card_sheet import CardSheet

        def chosen(cards: Cards) -> None:
            self._cards.choose(cards, self._state)
            if self.view.stage is not Stage.OVER and self._cards_in_force != cards:
                self.remark("The bidding has begun, so the new card starts with the next hand.")

        self.show(CardSheet(self._services, self._cards.chosen, chosen))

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
        return self._settings_on(self._state.hand, self.view.unscored)

    def _settings_on(self, hand: BoardInPlay, replay: bool = False) -> Mapping[str, Any]:
        return settings_for(self._cards.systems(hand, replay), self.preferences[LEVEL.name])

    def robot_delay(self, seat: int) -> float | None:
        if not self.view.controls:  # all four are bidding, and the person is waiting to play
            return self._pause / 4
        return self._pause * (2.5 if self.lingering else 1)

    @property
    def _pause(self) -> float:
        return preferences.PAUSES[self.preferences[preferences.PACE.name]]

    # What happens

    def moved(self, move: str, seat: int, before: TableView) -> None:
        view, word, rest = self.view, move.partition(" ")[0].upper(), move.partition(" ")[2]
        self._state = state = self._whole_state()
        ended = view.stage is Stage.OVER and before.stage is not Stage.OVER and word not in _TURNING
        if ended:
            self._keeper.keep(
                state, None if state.hand.from_file else self._cards.systems(state.hand, view.unscored)
            )
        self._position_changed()
        if word == "DISPUTE":
            self.remark(rest)
        elif word == "AGREE" and rest not in ("", str(before.claim)):
            self.remark(f"You keep {counted(int(rest), 'trick')} that no play could lose.")
        elif view.number != before.number and view.stage is not Stage.OVER:
            self.sound("deal")
            if word not in _TURNING:
                self.remark("Everyone passed, so the cards are dealt again.")
        elif (
            word not in _TURNING
            and before.stage is Stage.PLAY
            and view.deal.cards[:-1] == before.deal.cards != view.deal.cards
        ):
            self._card_played()
        if self._sessions and word not in _TURNING:
            self._sessions.moved(view, before, ended)
        if ended and view.board:
            if tune := ending.tune(view, view.board):
                self.sound(tune, 2 * self._pause if self.lingering else 0)
            statistics.count(view, self.notes, self.record, self.assist)

    def hidden(self) -> None:
        bidding.forget()

    def undone(self) -> None:
        before, self._state = self._state, self._whole_state()
        self._keeper.undone(before, self._state)
        self._cards.undone(self._state)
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
        if self._sessions:
            self._sessions.follow(self._state)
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
        if self.view.hand_waits:
            self._turn_to("BACK")
        elif self._sessions and not self._sessions.more_boards and self.view.stage is Stage.OVER:
            self._show_score()
        else:
            self._turn_to(f"NEXT {self._next_style}")

    def _go(self, index: int) -> None:
        self._turn_to(f"GO {index + 1}")

    def _ask_to_abandon(self) -> None:
        self.ask("Abandon this hand?", "It will not be scored.", {"Abandon": self._next_hand, "Cancel": None})

    def _explain(self) -> None:
        self.show(Pages("The auction", self._auction().explained()))

    def _open_review(self) -> None:
        auction = self._auction()
        if board := auction.view.board:
            self._clear_trick()
            self.review = Review(board, auction, self._services, self._close_review)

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

        return FileActions(
            self._services,
            self.notes,
            lambda: self._state.session,
            self._start_from_file,
            self._go,
            self._review_board,
        )

    def _start_from_file(self, move: str, notes: Mapping[str, Any]) -> None:
        start = partial(self.start, {STYLE.name: "pairs"}, moves=[move], notes=notes)
        if self._fate and not self.folder:
            self.ask("Play these boards?", self._fate, {"Play": start, "Cancel": None})
        else:
            start()

    def _save_hand(self) -> None:
        from sidedeck_bridge.screen.paper_actions import save_hand

        save_hand(self._services, self._auction().view)

    def _print_hand(self) -> None:
        from sidedeck_bridge.screen.paper_actions import print_hand

        print_hand(self._services, self._auction().view)

    def _review_board(self, board: Board, player: int) -> None:
        self._turn_to(opening(board, player))
        self._open_review()

    def _enter_hand(self) -> None:
        from sidedeck_bridge.screen.hand_entry import HandEntry

        def entered(board: Board, player: int, at_random: int) -> None:
            self._turn_to(opening(board, player))
            if at_random:
                self.remark(f"{counted(at_random, 'card')} that you did not give were dealt at random.")

        self.show(HandEntry(entered))
