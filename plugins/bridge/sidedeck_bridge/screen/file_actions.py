"""Boards coming from files, from links and from the hands played."""

from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from sidedeck import Notes, Problem
from sidedeck_bridge import files
from sidedeck_bridge.dealing.from_file import FileSession
from sidedeck_bridge.listing import Listed, Listing, Source
from sidedeck_bridge.rules import Board
from sidedeck_bridge.rules.in_play import Task
from sidedeck_bridge.rules.records import UNREADABLE
from sidedeck_bridge.rules.session import Session
from sidedeck_bridge.screen import paper_actions
from sidedeck_bridge.screen.services import SUFFIXES, Action, Services
from sidedeck_bridge.screen.sheets.board_list import BoardList, ListActions

_NOTE = "file"
_MOST_PRINTED = 72  # rows at a time


class Origin(NamedTuple):
    """Where a session's boards came from. It is kept in the match's notes."""

    keys: list[int]
    rows: list[int]
    task: Task
    player: int
    following: int | None  # the row with which the file goes on
    path: str  # empty if they were pasted
    size: int
    time: int


class FileActions:
    """`session` gives the one being played, if any. `go` turns to one of its boards, by its index.

    `start` begins another, given its first move and its notes.
    """

    def __init__(
        self,
        services: Services,
        notes: Notes,
        session: Callable[[], Session | None],
        start: Callable[[str, Mapping[str, Any]], object],
        go: Callable[[int], object],
        review: Callable[[Board, int], object],
    ) -> None:
        self._services, self._session = services, session
        self._start, self._go, self._review = start, go, review
        self._origin = _origin(notes)
        self._list: BoardList | None = None
        self._board_last_listed: int | None = None  # the session's board when the list was last shown

    def open(self, source: Source) -> None:
        """What plainly holds no boards is refused at once. The reading is left to a helper process."""
        files.check_source(source)
        self.list(source)

    def list(self, source: Source) -> None:
        work = "sidedeck_bridge.listing:list_boards"
        self._services.wait_for("Reading the boards", work, source, then=self._show)

    def paste(self, text: str) -> None:
        if not text.strip():
            raise Problem("Nothing is copied. A hand viewer link, PBN or LIN can be pasted here.")
        self.open(text)

    def choose_board(self) -> None:
        """From the file that was opened last, or that this session came from."""
        if self._list:
            self._show_list(self._list)
        elif self._origin and self._origin.path and Path(self._origin.path).is_file():
            self.list(Path(self._origin.path))
        else:
            self.choose_file()

    def choose_file(self) -> None:
        self._services.choose_file("Open boards", SUFFIXES, self.open)

    @property
    def next_part(self) -> Action | None:
        """Starts a session of the boards that follow this one's in a long file."""
        origin = self._origin
        if not origin or origin.following is None or not origin.path:
            return None
        listed = Listed(Path(origin.path), origin.size, origin.time)
        return partial(self._new_session, listed, origin.following, origin.task, origin.player)

    def _show(self, listing: Listing) -> None:
        listed = listing.listed
        actions = ListActions(
            play=partial(self._play, listing),
            review=partial(self._fetch, listed),
            print=partial(self._print, listing),
            export=partial(self._export, listed),
            other_file=self.choose_file,
            show=self._services.show,
            played=self._played,
        )
        self._list, self._board_last_listed = BoardList(listing, actions), None
        self._show_list(self._list)

    def _show_list(self, boards: BoardList) -> None:
        """A session's own file opens at its board, seat and task, so that Enter goes on with that session."""
        session, origin = self._session(), self._origin
        if session and origin and session.current != self._board_last_listed:
            self._board_last_listed = index = session.current
            with suppress(IndexError):  # it is another file, which is shorter
                if boards.listing.row(origin.rows[index]).key == origin.keys[index]:
                    boards.resume(origin.rows[index], origin.task, origin.player)
        self._services.show(boards)

    def _played(self) -> Collection[int]:
        session, origin = self._session(), self._origin
        if not session or not origin:
            return ()
        return {key for index, key in enumerate(origin.keys) if index in session.played}

    def _play(self, listing: Listing, row: int, task: Task, player: int) -> None:
        origin, key = self._origin, listing.row(row).key
        if origin and key in origin.keys and (origin.task, origin.player) == (task, player):
            self._go(origin.keys.index(key))
        else:
            self._new_session(listing.listed, row, task, player)

    def _new_session(self, listed: Listed, row: int, task: Task, player: int) -> None:
        def start(ready: FileSession) -> None:
            path = str(listed.source) if isinstance(listed.source, Path) else ""
            origin = Origin(
                ready.keys, ready.rows, task, player, ready.following, path, listed.size, listed.time
            )
            self._start(ready.move, {_NOTE: origin})

        work = "sidedeck_bridge.dealing.from_file:session_from_file"
        self._services.wait_for("Laying out the boards", work, listed, row, task, player, then=start)

    def _fetch(self, listed: Listed, row: int, player: int) -> None:
        def review(board: Board) -> None:
            self._review(board, player)

        work = "sidedeck_bridge.dealing.from_file:board_to_review"
        self._services.wait_for("Fetching the board", work, listed, row, then=review)

    def _print(self, listing: Listing, row: int) -> None:
        """A long file is printed from the chosen row."""
        first = 0 if listing.length <= _MOST_PRINTED else row
        count = min(_MOST_PRINTED, listing.length - first)
        deals = len({listing.row(index).key for index in range(first, first + count)})
        work, name = "sidedeck_bridge.listing:records_pdf", listing.listed.name
        paper_actions.print_records(self._services, name, deals, work, listing.listed, first, count)

    def _export(self, listed: Listed) -> None:
        def write(path: Path) -> None:
            said = partial(self._services.ask, "Exported")
            self._services.wait_for("Exporting", "sidedeck_bridge.listing:export", listed, path, then=said)

        name = paper_actions.file_name(listed.name, "exported")
        self._services.choose_file("Export all", SUFFIXES, write, name)


def _origin(notes: Notes) -> Origin | None:
    try:
        keys, rows, task, player, following, path, size, time = notes[_NOTE]
        row = None if following is None else int(following)
        rows, seat = list(map(int, rows)), range(4).index(player)
        return Origin(list(keys), rows, Task(task), seat, row, str(path), size, time)
    except UNREADABLE:
        return None
