"""Deciding which match a game opens with. Nothing is displaced until that match is first saved."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from sidedeck.play import saves
from sidedeck.play.autosave import Autosave
from sidedeck.play.match import Match
from sidedeck.play.rules import Rules
from sidedeck.play.steps import Steps
from sidedeck.play.storage import Storage
from sidedeck.plugins import Game
from sidedeck.plugins.discovery import resolve
from sidedeck.problem import Problem


def stored_or_new(
    storage: Storage,
    game: Game,
    seed: int | None = None,
    options: Mapping[str, Any] | None = None,
    fresh: bool = False,
) -> Steps[Autosave | None]:
    """The stored match, unless a `fresh` one, a seed or other options are asked for.

    A game with no rules has no match, and gets None.
    """
    if game.rules is None:
        return None
    kind = _rules_of(game)
    rules = kind(options)
    stored = yield from Autosave.resuming(storage, game.id, kind)
    if stored:
        if stored.match.uncounted:  # the process that played it was killed
            stored.save()
        if options is None and seed is None:
            rules = stored.match.rules
        if not fresh and seed is None and rules.options == stored.match.rules.options:
            return stored
    return Autosave(storage, Match(game.id, rules, seed))


def from_file(storage: Storage, game: Game, path: Path) -> Steps[Autosave]:
    """A copy of the match in a file of the player's, which is left as it is."""
    saved = yield from saves.reading(path)
    return Autosave(storage, (yield from Match.resuming(game.id, _rules_of(game), saved, path.name)))


def from_storage(storage: Storage, game: Game, path: Path) -> Steps[Autosave]:
    """The match in the autosave, or an earlier game, which leaves that list once it is the autosave."""
    return Autosave.loading(storage, game.id, _rules_of(game), path)


def _rules_of(game: Game) -> type[Rules[Any]]:
    if game.rules is None:
        raise Problem(f"{game.title} has no files.")
    rules: type[Rules[Any]] = resolve(game.rules, Rules)
    return rules
