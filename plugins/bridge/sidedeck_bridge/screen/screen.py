"""The screen. It owns the parts, and joins them to the host and to each other.

To keep launching quick, what the first frame does not need is imported where it is used.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

from sidedeck import Hint, Item, Pages, Screen, Table, Timer
from sidedeck_bridge import bidding
from sidedeck_bridge.rules import Board, counted
from sidedeck_bridge.rules.in_play import PERSON, BoardInPlay, Stage
from sidedeck_bridge.rules.match import STYLE, open_move
from sidedeck_bridge.rules.state import DIRECTOR, MatchState, TableView
from sidedeck_bridge.screen import preferences, statistics
from sidedeck_bridge.screen.match_cards import Cards, MatchCards
from sidedeck_bridge.screen.move_entry import MoveEntry
from sidedeck_bridge.screen.news import News
from sidedeck_bridge.screen.recorder import HandRecorder
from sidedeck_bridge.screen.services import SUFFIXES, Services
from sidedeck_bridge.screen.table import column, ending
from sidedeck_bridge.screen.table.auction import Auction
from sidedeck_bridge.screen.table.frame import Actions, Frame, Moment
from sidedeck_bridge.screen.table.places import Places
from sidedeck_bridge.screen.table.score_sheet import ScoreSheet
from sidedeck_bridge.settings import LEVEL, settings_for

if TYPE_CHECKING:
    from sidedeck_bridge.screen.file_actions import FileActions
    from sidedeck_bridge.screen.sessions.parts import SessionParts
    from sidedeck_bridge.screen.table.review import Review


class BridgeScreen(Screen[TableView]):
    offers = preferences.OFFERS
    suffixes = SUFFIXES

    def opened(self) -> None:
        self.lingering: Timer | None = None  # while a finished trick stays on the table
        self.review: Review | None = None
        self._entry = MoveEntry(self.view)
        self._solver_checked = False
        self._services = Services(self.think, self.show, self.ask, self.form, self.choose_file, self.remark)
        self._state = self._whole_state()
        self._cards = MatchCards(self.notes, self.preferences, self._state)
        self._recorder = HandRecorder(self.folder, self.notes, self.think, self.remark)
        self._recorder.opened(self._state)
        self._sessions = self._session_parts()
        self._actions = Actions(
            send=self._send,
            type=self._type,
            enter=self._enter,
            clear_typing=self._entry.clear,
            play_contract=lambda how_many: self._send(self._entry.contract_move(how_many)),
            next_hand=self._next_hand,
            abandon=self._ask_to_abandon,
            last_hand=partial(self._change_hand, "LAST"),
            back=partial(self._change_hand, "BACK"),
            claim=self._ask_claim,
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
        from sidedeck_bridge.screen.sessions.parts import SessionParts

        compared = self._recorder.compared
        return SessionParts(self._state, self.notes, self._settings_on, self._services, compared)

    def draw(self, table: Table) -> None:
        places = Places(table, self.view.player)
        sessions = self._sessions
        column.draw_heading(table, places, self.view, sessions.place if sessions else self.view.rubber.title)
        table.key("Ctrl+v", lambda: self.files.paste(table.clipboard))
        if self.review:
            self.review.draw(table, places)
            return
        if sessions:
            tables = sessions.tables
            column.draw_standing(table, places, self.view, tables.session.title, tables.standing)
        else:
            column.draw_score(table, places, self.view)
        Frame(table, places, self._moment(), self._actions).draw()

    def draw_remark(self, table: Table, text: str) -> None:
        """Over the prompt, unless it would hide other words or the bidding box there."""
        view, places = self.view, Places(table, self.view.player)
        if self.review:
            places.tell_aside(table, text, places.height - 92)
        elif view.stage is Stage.AUCTION and not places.is_short(table, text):
            places.tell_aside(table, text, places.height - 52)
        elif view.stage is not Stage.OVER:
            places.tell(table, text)
        elif view.in_session or view.unscored:
            places.tell_aside(table, text, places.height - 8)
        else:
            ending.draw_remark(table, places, text)

    def _moment(self) -> Moment:
        hint = None if self._entry.typed else self.hint
        result = self._sessions and self._sessions.result
        return Moment(
            self.view,
            self._auction(),
            self._entry.chooser,
            self._entry.typed,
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
        from sidedeck_bridge.screen.sheets.new_game import NewGame

        notrump = self._cards.for_new_match.ours.notrump
        elsewhere = {"file": lambda: self.files.choose_file(), "enter": self._enter_hand}
        style, warning = self._next_style, self._displacement_warning
        self.show(NewGame(self._services, self.preferences, style, notrump, warning, self.start, elsewhere))

    @property
    def _displacement_warning(self) -> str:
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
        from sidedeck_bridge.screen.sheets.progress_sheet import ProgressSheet

        show_wins = super().show_statistics
        if path := self._recorder.path:
            self.show(ProgressSheet(path, self.think, lambda: self.files.list(path), show_wins))
        else:
            show_wins()

    def show_help(self) -> None:
        from sidedeck_bridge.screen.help import help_text

        self.help = help_text(self._cards_in_force)
        super().show_help()

    @property
    def _cards_in_force(self) -> Cards:
        return self._cards.of(self._state.hand, self.view.unscored)

    def _edit_cards(self) -> None:
        from sidedeck_bridge.screen.sheets.card_sheet import CardSheet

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
        news, view = News(move, before, self.view), self.view
        self._state = state = self._whole_state()
        if news.hand_ended:
            systems = None if state.hand.from_file else self._cards.systems(state.hand, view.unscored)
            self._recorder.keep(state, systems)
        self._position_changed()
        if news.remark:
            self.remark(news.remark)
        if news.sound:
            self.sound(news.sound)
        if news.trick_ended:
            self.lingering = self.after(2 * self._pause, self._clear_trick)
        if news.closing_tune:
            self.sound(news.closing_tune, 2 * self._pause if self.lingering else 0)
        if self._sessions:
            self._sessions.moved(news)
        if news.hand_ended:
            statistics.count(view, self.notes, self.record, self.assist)

    def hidden(self) -> None:
        bidding.forget()

    def undone(self) -> None:
        before, self._state = self._state, self._whole_state()
        self._recorder.undone(before, self._state)
        self._cards.undone(self._state)
        self._position_changed()
        self._entry.clear()
        statistics.note_help(self.view, self.notes)

    def hinted(self, hint: Hint) -> None:
        self._entry.hinted(hint)
        statistics.note_help(self.view, self.notes)
        if self.view.stage is Stage.OVER:
            self.remark(hint.reason)

    def _position_changed(self) -> None:
        """Put away whatever belonged to the last position."""
        self._clear_trick()
        self._close_review()
        self._entry.follow(self.view)
        if self._sessions:
            self._sessions.follow(self._state)
        if self.view.stage is Stage.PLAY and not self._solver_checked:
            self._solver_checked = True
            self.think("sidedeck_bridge.solver:fault", then=self._warn_if_no_solver)

    def _warn_if_no_solver(self, fault: str | None) -> None:
        if fault:
            self.ask("The robots will play by rules of thumb", fault)

    def _clear_trick(self) -> None:
        if self.lingering:
            self.lingering.cancel()
        self.lingering = None

    # What the player does

    def _send(self, move: str) -> None:
        self._entry.clear()
        self.play(move)

    def _change_hand(self, move: str) -> None:
        """Another hand is put on the table, whoever is on turn in this one."""
        self._entry.clear()
        self.play(move, out_of_turn=True)

    def _type(self, letter: str) -> None:
        self.remark("")
        self._entry.type(letter)

    def _enter(self) -> None:
        if self._entry.typed.strip() == "NEXT":
            self._next_hand()
        elif move := self._entry.move_on_enter(self.hint, self._moment().forced_card):
            self._send(move)

    def _next_hand(self) -> None:
        if self.view.hand_waits:
            self._change_hand("BACK")
        elif self._sessions and not self._sessions.more_boards and self.view.stage is Stage.OVER:
            self._show_score()
        else:
            self._change_hand(f"NEXT {self._next_style}")

    def _go(self, index: int) -> None:
        self._change_hand(f"GO {index + 1}")

    def _ask_to_abandon(self) -> None:
        self.ask("Abandon this hand?", "It will not be scored.", {"Abandon": self._next_hand, "Cancel": None})

    def _ask_claim(self) -> None:
        from sidedeck_bridge.screen.sheets.claiming import ask_claim

        ask_claim(self.view.deal, self.form, self._send)

    def _explain(self) -> None:
        self.show(Pages("The auction", self._auction().explained()))

    def _open_review(self) -> None:
        from sidedeck_bridge.screen.table.review import Review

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
        from sidedeck_bridge.screen.file_actions import FileActions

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
        if self._displacement_warning and not self.folder:
            self.ask("Play these boards?", self._displacement_warning, {"Play": start, "Cancel": None})
        else:
            start()

    def _save_hand(self) -> None:
        from sidedeck_bridge.screen.paper_actions import save_hand

        save_hand(self._services, self._auction())

    def _print_hand(self) -> None:
        from sidedeck_bridge.screen.paper_actions import print_hand

        print_hand(self._services, self._auction())

    def _review_board(self, board: Board, player: int) -> None:
        self._change_hand(open_move(board, player))
        self._open_review()

    def _enter_hand(self) -> None:
        from sidedeck_bridge.screen.sheets.hand_entry import HandEntry

        def entered(board: Board, player: int, at_random: int) -> None:
            self._change_hand(open_move(board, player))
            if at_random:
                self.remark(f"{counted(at_random, 'card')} that you did not give were dealt at random.")

        self.show(HandEntry(entered))
