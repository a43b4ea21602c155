"""Keeping each hand that is played, with where its points went, for Progress."""

import os
import time
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Any

from sidedeck import Notes, Thought
from sidedeck_bridge.progress import log
from sidedeck_bridge.rules.in_play import Task
from sidedeck_bridge.rules.records import board_data
from sidedeck_bridge.rules.state import MatchState

_MATCH = "id"  # the note that tells this match's hands from those of another with the same deals


class Keeper:
    """With no `folder`, nothing is kept."""

    def __init__(
        self,
        folder: Path | None,
        notes: Notes,
        think: Callable[..., Thought],
        remark: Callable[[str], object],
    ) -> None:
        self.path = folder and folder / log.NAME
        self._notes, self._think, self._remark = notes, think, remark
        self._unwritten: list[Mapping[str, Any]] = []

    def name_the_match(self) -> None:
        """Call it at every move, so that the name is saved before any hand is kept under it."""
        if self.path and _MATCH not in self._notes:
            self._notes[_MATCH] = os.urandom(8).hex()

    def keep(self, state: MatchState) -> None:
        """The hand that has just ended. If it ends again after an undo, that takes its place."""
        hand, session = state.hand, state.session
        game = "Replay" if state.unscored else session.title if session else state.rubber.title
        name = (
            f"replay {time.time_ns()}"
            if state.unscored
            else str(session.current if session else state.number)
        )
        name = f"{self._notes.get(_MATCH)}/{name}"
        board = hand.board._replace(tags=(), comments=(), tables=())
        when = time.strftime("%Y-%m-%d %H:%M")
        self._add(name, {"when": when, "game": game, "player": hand.player, "board": board_data(board)})
        if self.path and not state.unscored and len(hand.taken) == 1:  # so no other hand had been seen
            bid = hand.task in (Task.WHOLE, Task.BID)
            arguments = board, hand.player, hand.controls, bid, len(hand.script) > len(board.calls)
            work = "sidedeck_bridge.progress.losses:losses"
            self._think(work, *arguments, then=partial(self._add, name), background=True)

    def compared(self, index: int, scoring: str, result: float | None) -> None:
        """A session's board has its percentage or IMPs."""
        self._add(f"{self._notes.get(_MATCH)}/{index}", {scoring: result})

    def _add(self, name: str, facts: Mapping[str, Any]) -> None:
        """What cannot be written is tried again with the next."""
        if self.path:
            self._unwritten.append({"id": name, **facts})
            try:
                log.add(self.path, *self._unwritten)
                self._unwritten.clear()
            except OSError as error:
                self._remark(f"This hand cannot be kept in {self.path}: {error.strerror}.")
