"""All that a PBN game holds besides its bridge: other tags, tables, notes and commentary."""

import re

from sidedeck_bridge.files.pbn_games import MARKER, NAME, UNCLOSED, VALUE, Game
from sidedeck_bridge.files.pbn_sections import ALERTED, Marks
from sidedeck_bridge.rules import ALERT, Board, Comment, Notes, TagTable

# The standard fixes these tags and their order, and every game must have them.
MANDATORY = (
    *("Event", "Site", "Date", "Board", "West", "North", "East", "South"),
    *("Dealer", "Vulnerable", "Deal", "Scoring", "Declarer", "Contract", "Result"),
)
_SPELLED = {name.lower(): name for name in (*MANDATORY, "Auction", "Play", "Room", "ScoreTable")}
# What a Board holds in fields of its own.
_FIELDS = {
    *("board", "dealer", "vulnerable", "deal", "declarer", "contract", "result", "auction", "play"),
    *("ruled", "", UNCLOSED),
}
_ESCAPE = re.compile(r'\\([\\"])')
_MARKED = re.compile(r" ?\0(\d+) ?\v*")
_OUR_HEADING = re.compile(r"%\s*(PBN\s+[\d.]+\s*$|EXPORT\s*$|Content-type:)", re.IGNORECASE)


def unescaped(value: str) -> str:
    return (_ESCAPE.sub(r"\1", value) if "\\" in value else value).strip()


class Annotations:
    """`lifted` holds the file's comments, which its markers refer to."""

    def __init__(self, game: Game, lifted: list[str]) -> None:
        self._game, self._lifted = game, lifted
        self._comments: list[Comment] = []
        self._used_notes: set[str] = set()

    def keep_as_comment(self, key: str) -> None:
        """A part that cannot be read stays with the board as text, so that converting loses nothing."""
        name, value, _, lines = self._game.tags[key]
        lines = _MARKED.sub(lambda found: f" ({self._lifted[int(found[1])].strip('{}')}) ", lines)
        self._comments.append(Comment(f"Unread {name} {value}{lines}".rstrip(), "Result"))

    def added_to(self, board: Board, of_calls: Marks, of_cards: Marks) -> Board:
        tags, tables = [], []
        if self._game.preamble:
            self._free_text(self._game.preamble, "")
        for key, (name, value, malformed, lines) in self._game.tags.items():
            if lines == "\n" and key in _FIELDS and not malformed:  # the commonest case
                continue
            name = _SPELLED.get(key, name)
            if malformed:
                self._comments.append(Comment(f"Unread {name}{malformed}".rstrip(), "Result"))
            elif key.endswith("table") and key != "table":
                rows = (row.rstrip() for row in _MARKED.sub("", lines).splitlines())
                tables.append(TagTable(name, value, "\n".join(filter(None, rows))))
                lines = "".join(found[0] for found in _MARKED.finditer(lines))
            elif key not in _FIELDS and (value not in ("", "?") or name not in MANDATORY):
                tags.append((name, unescaped(value)))
            if lines != "\n" and key not in ("auction", "play"):
                self._free_text(lines, name)
        notes = self._notes("Auction", of_calls, len(board.calls))
        card_notes = self._notes("Play", of_cards, len(board.cards))
        if len(self._game.listed) > len(self._game.tags):
            self._other_notes(board)
        # The first eight fields are the bridge. This is quicker than `_replace`.
        return Board(*board[:8], tuple(tags), notes, card_notes, tuple(self._comments), tuple(tables))

    def _free_text(self, lines: str, after: str, place: int = -1) -> None:
        """Comments, and any words whose writer left out the braces."""
        for index, part in enumerate(_MARKED.split(lines)):
            if index % 2:
                self._comment(int(part), after, place)
            elif words := part.strip().strip("}"):
                self._comments.append(Comment(words, after, place))

    def _comment(self, index: int, after: str, place: int) -> None:
        text = self._lifted[index]
        if text[0] == "{":
            self._comments.append(Comment(text[1:-1], after, place))
        elif not _OUR_HEADING.match(text):
            self._comments.append(Comment(text[1:].rstrip(), after, place, text[0]))

    def _notes(self, section: str, marks: Marks, count: int) -> Notes:
        if not marks:
            return ()
        notes: dict[int, str] = {}
        texts = self._note_texts(section)
        for place, mark in marks:
            if mark[0] == MARKER:
                self._comment(int(mark[1:]), section, place)
            elif not 0 <= place < count:
                continue
            elif mark == ALERTED:
                notes.setdefault(place, ALERT)
            elif mark[0] != "=":
                self._comments.append(Comment(mark, section, place, "$"))
            elif text := texts.get(mark.strip("=")):
                self._used_notes.add(text)
                notes[place] = text if notes.get(place, ALERT) == ALERT else f"{notes[place]}; {text}"
        return tuple(sorted(notes.items()))

    def _note_texts(self, section: str) -> dict[str, str]:
        """The auction and the play number their notes afresh, so those nearest after the section count."""
        listed = self._game.listed
        start = [tag[NAME].title() for tag in listed].index(section)
        texts: dict[str, str] = {}
        for name, value, _, _ in listed[start:] + listed[:start]:
            if name.lower() == "note":
                number, _, text = value.partition(":")
                texts.setdefault(number.strip(), unescaped(text))
        return texts

    def _other_notes(self, board: Board) -> None:
        """Notes that nothing refers to, comments that follow a note, and tags that are given twice."""
        after, place = "Auction", len(board.calls)
        for name, value, _, lines in self._game.listed:
            key = name.lower()
            if key == "play":
                after, place = "Play", len(board.cards)
            elif key == "note":
                text = unescaped(value.partition(":")[2] or value)
                if text not in self._used_notes:
                    self._comments.append(Comment(f"Note {unescaped(value)}", after, place))
                self._free_text(lines, after, place)
            elif value != self._game.tags[key][VALUE] and value[:1] != "#":
                self._free_text(f"Repeated {name} {value}{lines}", "Result")
