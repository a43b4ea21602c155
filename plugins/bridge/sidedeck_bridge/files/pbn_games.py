"""Cutting Portable Bridge Notation into games, each a set of tags."""

import re
from collections.abc import Iterator
from typing import NamedTuple

_TOKEN = re.compile(
    r"""
      \[\s*(?P<name>\w+)\s*"(?P<value>(?:[^\\\n]|\\.){0,4000}?)"\s*\]
    | (?P<gap>\n[^\S\n]*+(?=\n))
    | (?P<data>[^\[{;%\n]++)
    | \{[^}]*+\} | [;%].*                       # comments
    | (?P<unclosed>\{)
    | \[[^\S\n]*+(?P<broken>\w*+).*
    """,
    re.VERBOSE,
)
_ESCAPE = re.compile(r'\\([\\"])')


class Tag(NamedTuple):
    name: str
    value: str | None  # None if it is not written as a tag must be
    place: int
    data: list[tuple[int, str]]  # the lines that follow it, with their places


Game = dict[str, Tag]  # by name, in lower case. A note is filed as `auction 1` or `play 1`.


def games(text: str) -> Iterator[Game]:
    """An empty line ends a game, unless what follows can only be the rest of the same one."""
    game: Game = {}
    for paragraph in _paragraphs(text):
        if not game.keys().isdisjoint(paragraph) or ("deal" in paragraph and "auction" in game):
            yield game
            game = {}
        game |= paragraph
    if game:
        yield game


def _paragraphs(text: str) -> Iterator[Game]:
    tags: Game = {}
    data: list[tuple[int, str]] = []
    section = ""
    for token in _TOKEN.finditer(text):
        kind = token.lastgroup
        if kind == "data":
            if not token[0].isspace():
                data.append((token.start(), token[0]))
        elif kind == "gap":
            yield tags
            tags = {}
        elif kind == "unclosed":
            yield tags | {"{": Tag("{", None, token.start(), [])}
            return
        elif kind:
            name, value = token["name"] or token["broken"], token["value"]
            if value is not None:
                value = (_ESCAPE.sub(r"\1", value) if "\\" in value else value).strip()
            key = name.lower()
            if key == "note":
                number, _, value = (value or "").partition(":")
                tags[f"{section} {number.strip()}"] = Tag("Note", value.strip(), token.start(), [])
                continue
            if key in tags and "deal" in tags and key in ("deal", next(iter(tags))):
                yield tags  # the next game, with no empty line before it
                tags = {}
            data, section = [], key
            tags.setdefault(key, Tag(name, value, token.start(), data))
    yield tags
