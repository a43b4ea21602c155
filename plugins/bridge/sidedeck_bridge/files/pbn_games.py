"""Cutting Portable Bridge Notation into games, each a set of tags. Regular expressions do the bulk of it."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

# Most values are plain. The rest hold escapes, or quotes that their writer failed to escape.
_VALUE = r'[^"\\\n]{0,4000}+(?:[^\\\n]|\\.){0,4000}?'
_COMMENT = re.compile(
    rf'((?:[^\[{{;%]++|\[\s*+\w++\s*+"{_VALUE}"\s*+\]|\[.*+)*+)(\{{[^}}]*+\}}|[;%].*+|\{{(?s:.*+)|\Z)'
)
_TAG = re.compile(rf'\[\s*+(\w*+)(?:\s*+"({_VALUE})"\s*+\]|(.*+\n?))([^\[]*+)')
_GAP = re.compile(r"\n[^\S\n]*+\n\s*+")

UNCLOSED = "Unclosed_comment"  # the name of the tag that stands for one

# A name, a value, the rest of the line if the tag is malformed, and the lines that follow it.
Tag = tuple[str, str, str, str]


class Game(NamedTuple):
    tags: dict[str, Tag]  # by name, in lower case
    listed: list[Tag]  # in order, with the notes, whose name repeats
    start: int  # its place in the text

    def place(self, text: str, key: str) -> tuple[int, int]:
        """Where a tag is, and the lines that follow it; or the game, if it has no such tag of its own."""
        names = [tag[0].lower() for tag in self.listed]
        found = next(islice(_TAG.finditer(text, self.start), names.index(key) if key in names else 0, None))
        return found.start(), found.start(4)


def uncommented(text: str) -> str:
    """The line ends of comments are left as vertical tabs, which count as lines but end no game."""
    return _COMMENT.sub(_without_comment, text.replace("\v", " "))


def _without_comment(found: re.Match[str]) -> str:
    before, comment = found.groups()
    if comment.startswith("{") and not comment.endswith("}"):
        return f'{before}[{UNCLOSED} ""]'
    if comment and (trimmed := before.rstrip(" \t")).endswith("\n"):
        before = trimmed[:-1] + "\v"
    return before + " " + "\v" * comment.count("\n")


def games(text: str) -> Iterator[Game]:
    """An empty line ends a game, unless what follows can only be the rest of the same one."""
    game = None
    for part in _paragraphs(text):
        if (
            game
            and game.tags.keys().isdisjoint(part.tags)
            and not ("deal" in part.tags and "auction" in game.tags)
        ):
            game.tags.update(part.tags)
            game.listed.extend(part.listed)
        else:
            if game:
                yield game
            game = part
    if game:
        yield game


def _paragraphs(text: str) -> Iterator[Game]:
    start = 0
    for gap in _GAP.finditer(text):
        if text.startswith("[", gap.end()):
            yield from _parts(text, start, gap.end())
            start = gap.end()
    yield from _parts(text, start, len(text))


def _parts(text: str, start: int, end: int) -> Iterator[Game]:
    """One game, unless the file has no empty line between games: then one ends where its tags begin again."""
    listed: list[Tag] = _TAG.findall(text, start, end)
    tags = {tag[0].lower(): tag for tag in listed}
    if len(tags) == len(listed) and "note" not in tags:
        if tags:
            yield Game(tags, listed, start)
        return
    game = Game({}, [], start)
    for tag, found in zip(listed, _TAG.finditer(text, start, end), strict=True):
        key = tag[0].lower()
        if key in game.tags and "deal" in game.tags and key in ("deal", next(iter(game.tags))):
            yield game
            game = Game({}, [], found.start())
        game.listed.append(tag)
        if key != "note":
            game.tags.setdefault(key, tag)
    yield game
