"""Keeping each hand that is played, with where its points went, for Progress."""

import os
import time
import zlib
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from sidedeck import Notes, Thought
from sidedeck_bridge.progress import log
from sidedeck_bridge.rules.in_play import BoardInPlay, Stage, Task
from sidedeck_bridge.rules.records import board_data
from sidedeck_bridge.rules.state import MatchState

_MATCH = "id"  # the note that tells this match's hands from those of another with the same deals


class HandRecorder:
    """With no `folder`, nothing is kept.

    A hand's id comes from its match and from how it was played. So the same ending, made again after a kill
    or in a second window, is one hand, and another way of playing it from a copy of the save is another.
    """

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

    def opened(self, state: MatchState) -> None:
        """The log is written before the save, so a kill during an undo can leave a hand marked as undone."""
        if self.path and _MATCH not in self._notes:
            self._notes[_MATCH] = os.urandom(8).hex()
        else:
            for name in self._finished(state):
                self._add(name, {"undone": False})

    def keep(self, state: MatchState, systems: tuple[str, str] | None) -> None:
        """The hand that has just ended. `systems` are the cards by which it was bid, if they are known."""
        hand, session, replay = state.hand, state.session, state.unscored is not None
        entry = {
            "when": time.strftime("%Y-%m-%d %H:%M"),
            "game": "Replay" if replay else session.title if session else state.rubber.title,
            "player": hand.player,
            "board": board_data(hand.board._replace(tags=(), comments=(), tables=())),
            "systems": systems,
            "undone": False,
        }
        name = self._id(hand, replay)
        if not replay and len(hand.taken) == 1:  # so no other hand had been seen
            bid, lead_given = hand.task in (Task.WHOLE, Task.BID), len(hand.script) > len(hand.board.calls)
            entry["chose"] = {"seats": hand.controls, "calls": bid, "lead": not lead_given}
        self._add(name, entry)
        if self.path and "chose" in entry:
            work = "sidedeck_bridge.progress.losses:judge"
            self._think(work, self.path, entry | {"id": name}, then=lambda _: None, background=True)

    def undone(self, before: MatchState, state: MatchState) -> None:
        for name in self._finished(before) - self._finished(state):
            self._add(name, {"undone": True})

    def compared(self, hand: BoardInPlay, result: float) -> None:
        """A session's board has its percentage or IMPs, against the tables that have played so far."""
        self._add(self._id(hand, replay=False), {hand.scoring: result})

    def _finished(self, state: MatchState) -> set[str]:
        hands = (state.scored, False), (state.unscored, True)
        return {self._id(hand, replay) for hand, replay in hands if hand and hand.stage is Stage.OVER}

    def _id(self, hand: BoardInPlay, replay: bool) -> str:
        board = hand.board
        facts = (board.number, *board.hands[0], *board.calls, *board.cards, board.headline, str(replay))
        return f"{self._notes.get(_MATCH)}/{zlib.crc32(' '.join(facts).encode(errors='replace')):08x}"

    def _add(self, name: str, facts: Mapping[str, Any]) -> None:
        """What cannot be written is tried again with the next."""
        if self.path:
            self._unwritten.append({"id": name, **facts})
            try:
                log.add(self.path, *self._unwritten)
                self._unwritten.clear()
            except OSError as error:
                self._remark(f"This hand cannot be kept in {self.path}: {error.strerror}.")
