"""Cutting Portable Bridge Notation into games, each a set of tags. Regular expressions do the bulk of it."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import Final, NamedTuple

UNCLOSED = "unclosed_comment"  # the name of the tag that stands in for a `{` with no `}`
MARKER = "\0"  # stands in for a comment, followed by its index

# Most values are plain. The rest hold escapes, or quotes that their writer failed to escape.
_VALUE = r'[^"\\\n]{0,4000}+(?:[^\\\n]|\\.){0,4000}?'
_QUOTED = r'"(?:[^"\n]{0,200}+")?'  # as a name in a row of a table is
# Everything up to the next comment, and then that comment. A `%` after a digit is a percentage.
_COMMENT = re.compile(
    rf'((?:[^\[{{;%"]++|\[\s*+\w++\s*+"{_VALUE}"\s*+\]|\[.*+|{_QUOTED}|(?<=\d)%)*+)'
    r"(\{[^}]*+\}|[;%].*+|\{(?s:.*+)|\Z)"
)
_TAG = re.compile(rf'\[\s*+(\w*+)(?:\s*+"({_VALUE})"\s*+\]|(.*+\n?))((?:[^\["]++|{_QUOTED})*+)')
# An empty line, then any comments that stand directly over the next tag.
_GAP = re.compile(r"\n[^\S\n]*+\n\s*+((?:\0\d++[^\S\n]*+(?:\n[^\S\n]*+(?!\n))?)*+)")

# A name, a value, the rest of the line if the tag is malformed, and the lines that follow it.
# It is a plain tuple, as `findall` gives it, since a long file has a million.
Tag = tuple[str, str, str, str]
NAME: Final = 0
VALUE: Final = 1
MALFORMED: Final = 2
LINES: Final = 3


class Game(NamedTuple):
    tags: dict[str, Tag]  # by name, in lower case
    listed: list[Tag]  # in order, with the notes, whose name repeats
    start: int  # its place in the text
    preamble: str = ""  # what stands before its first tag

    def place(self, text: str, key: str) -> tuple[int, int]:
        """Where a tag is, and the lines that follow it; or the game, if it has no such tag of its own."""
        names = [tag[NAME].lower() for tag in self.listed]
        found = next(islice(_TAG.finditer(text, self.start), names.index(key) if key in names else 0, None))
        return found.start(), found.start(4)


def lift_comments(text: str) -> tuple[str, list[str]]:
    """The text with a marker in place of each comment, and the comments.

    A comment's line ends stay as vertical tabs, which count as lines but end no game.
    """
    comments: list[str] = []

    def lift(found: re.Match[str]) -> str:
        before, comment = found.groups()
        if not comment:
            return before
        if comment[0] == "{" and comment[-1] != "}":
            return f'{before}[{UNCLOSED} ""]'
        comments.append(comment)
        return f"{before} {MARKER}{len(comments) - 1} " + "\v" * comment.count("\n")

    return _COMMENT.sub(lift, text), comments


def games(text: str) -> Iterator[Game]:
    """An empty line ends a game, unless what follows can only be the rest of the same one."""
    game = None
    for part in _paragraphs(text):
        if game and _continues(game, part):
            if part.preamble:
                name, value, malformed, lines = game.listed[-1]
                game.listed[-1] = name, value, malformed, lines + part.preamble
                if name.lower() in game.tags:
                    game.tags[name.lower()] = game.listed[-1]
            game.tags.update(part.tags)
            game.listed.extend(part.listed)
        else:
            if game:
                yield game
            game = part
    if game:
        yield game


def _continues(game: Game, part: Game) -> bool:
    """No tag is repeated, and no deal follows an auction."""
    return game.tags.keys().isdisjoint(part.tags) and not ("deal" in part.tags and "auction" in game.tags)


def _paragraphs(text: str) -> Iterator[Game]:
    start = max(0, text.find("["))
    preamble = text[:start]
    for gap in _GAP.finditer(text, start):
        if text.startswith("[", gap.end()):
            yield from _parts(text, start, gap.start(1), preamble)
            start, preamble = gap.end(), gap[1]
    yield from _parts(text, start, len(text), preamble)


def _parts(text: str, start: int, end: int, preamble: str) -> Iterator[Game]:
    """One game, unless the file has no empty line between games: then one ends where its tags begin again."""
    listed: list[Tag] = _TAG.findall(text, start, end)
    tags = {tag[NAME].lower(): tag for tag in listed}
    if len(tags) == len(listed) and "note" not in tags:
        if tags:
            yield Game(tags, listed, start, preamble)
        return
    game = Game({}, [], start, preamble)
    for tag, found in zip(listed, _TAG.finditer(text, start, end), strict=True):
        key = tag[NAME].lower()
        if key in game.tags and "deal" in game.tags and key in ("deal", next(iter(game.tags))):
            yield game
            game = Game({}, [], found.start())
        game.listed.append(tag)
        if key != "note":
            game.tags.setdefault(key, tag)
    yield game
