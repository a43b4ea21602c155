"""All that the screen has only in a session."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from sidedeck import Notes
from sidedeck_bridge.alerts import with_alerts
from sidedeck_bridge.bidding import Conditions
from sidedeck_bridge.commentary import with_signs
from sidedeck_bridge.rules import SEAT_NAMES, side
from sidedeck_bridge.rules.in_play import BoardInPlay, Stage, Task
from sidedeck_bridge.rules.state import MatchState
from sidedeck_bridge.screen.news import News
from sidedeck_bridge.screen.services import Action, Services
from sidedeck_bridge.screen.sessions.board_result import BoardResult
from sidedeck_bridge.screen.sessions.other_tables import OtherTables
from sidedeck_bridge.screen.sessions.scorecard import Scorecard, ScorecardActions
from sidedeck_bridge.screen.sessions.wording import difference
from sidedeck_bridge.settings import conditions

_LONGEST_NOTE = 200  # characters, in a remark


class SessionParts:
    def __init__(
        self,
        state: MatchState,
        notes: Notes,
        settings: Callable[[BoardInPlay], Mapping[str, Any]],
        services: Services,
        compared: Callable[[BoardInPlay, float], object],
    ) -> None:
        assert state.session
        self._services, self._settings = services, settings
        self.tables = OtherTables(state.session, notes, settings, services.think, compared)
        self.result: BoardResult | None = None  # while a board that is over is on the table
        self.follow(state)

    @property
    def place(self) -> str:
        session = self.tables.session
        return f"{session.current + 1} of {len(session.hands)}"

    @property
    def more_boards(self) -> bool:
        return self.tables.session.following is not None

    def follow(self, state: MatchState) -> None:
        """Call it whenever the position changes."""
        assert state.session
        session, self.result = state.session, None
        self.tables.follow(session)
        if state.scored.stage is Stage.OVER and not state.unscored:
            traveller = partial(self.tables.traveller, session.current)
            self.result = BoardResult(traveller, session.records[session.current])

    def moved(self, news: News) -> None:
        before, view = news.before, news.after
        if news.other_hand or view.unscored:
            return
        session, contract = self.tables.session, view.deal.contract
        hand = session.hands[session.current]
        if news.hand_ended:
            self.tables.report(session.current)
        elif contract and not before.controls:
            role = "declare" if side(contract.declarer) == side(view.player) else "defend"
            label = contract.label.removesuffix(f" by {SEAT_NAMES[view.player]}")
            self._services.remark(f"You are {SEAT_NAMES[view.player]}, and {role} {label}.")
        elif view.task is Task.LESSON:
            self._compare_with_teacher(hand, len(before.deal.calls) + len(before.deal.cards))

    def _compare_with_teacher(self, hand: BoardInPlay, place: int) -> None:
        if place < min(len(hand.script), hand.progress):
            differs = place in dict(hand.differences)
            verdict = difference(hand, place) if differs else "That is the teacher's choice too."
            note = with_signs(dict(hand.board.notes).get(place, ""))[:_LONGEST_NOTE]
            self._services.remark(f"{verdict} {note}".strip())

    def _agreed(self, hand: BoardInPlay) -> Conditions | None:
        view = hand.board.view(hand.player, hand.partscore, hand.bidders)._replace(scoring=hand.scoring)
        return None if hand.from_file else conditions(view, self._settings(hand))

    def show_scorecard(self, go: Callable[[int], object], new_game: Action, next_part: Action | None) -> None:
        from sidedeck_bridge.screen import paper_actions  # only now, since it brings in the file writers

        session, services = self.tables.session, self._services
        played = [self.tables.traveller(index).record(session.title) for index in session.played]

        def save() -> None:
            agreed = (self._agreed(session.hands[index]) for index in session.played)
            boards = list(map(with_alerts, played, agreed))
            paper_actions.save_boards(services, "Save the boards played", session.title, boards)

        records = "sidedeck_bridge.printing:hand_records", session.title, played
        print_records = partial(paper_actions.print_records, services, session.title, len(played), *records)
        services.show(Scorecard(self.tables, ScorecardActions(go, save, print_records, new_game, next_part)))
