"""Random play against a game's rules, with no display."""

from collections.abc import Mapping
from copy import deepcopy
from pathlib import Path
from random import Random, getstate
from tempfile import TemporaryDirectory
from typing import Any

from sidedeck.play.match import Match
from sidedeck.play.rules import IllegalMove, MalformedMove, Rules
from sidedeck.plugins import Game
from sidedeck.plugins.discovery import resolve
from sidedeck.problem import Problem

_LONGEST = 2000  # moves. Random play may never finish a game that is sound, such as a patience.
_NONSENSE = ("", "no such move", "[$\x00{")


def check_rules(game: Game, options: Mapping[str, Any] | None, seed: int) -> list[str]:
    """Play one match at random, checking as it goes. Returns the moves that were played."""
    rules: Rules[Any] = resolve(str(game.rules), Rules)(options)
    shared_state, random = getstate(), Random(seed)
    match = Match(game.id, rules, seed)
    played: list[str] = []
    while not match.result.finished and len(played) < _LONGEST:
        where = f"with seed {seed}, after {len(played)} moves ending {played[-5:]}"
        moves = rules.moves(match.state)
        assert moves, f"There is no legal move, yet the game is not finished, {where}."
        thorough = len(played) < 20 or random.random() < 0.02  # the slow checks
        if thorough:
            no_longer_legal = [] if rules.sampled else [move for move in played[-30:] if move not in moves]
            _check_refusals(match, no_longer_legal, where)
            _check_save(match, where)
        state, copy = match.state, deepcopy(match.state) if thorough else None
        played.append(random.choice(moves))
        _play(match, played[-1], f"`moves` offered {played[-1]!r}, but `play` refused it, {where}")
        assert not thorough or _same(state, copy), f"`play` changed the state that it was given, {where}."
    assert not (match.result.finished and rules.moves(match.state)), "A finished game still has moves."
    assert getstate() == shared_state, "The game used the `random` module's shared state. Use `chance`."
    _check_save(match, f"at the end with seed {seed}")
    replay = Match(game.id, type(rules)(options), seed)
    for move in played:
        _play(replay, move, f"A replay with seed {seed} went differently")
    assert _same(replay.state, match.state), f"A replay with seed {seed} gave a different state."
    return played


def _play(match: Match[Any], move: str, complaint: str) -> None:
    try:
        match.play(move)
    except Problem as refusal:
        raise AssertionError(f"{complaint}: {refusal}") from None


def _check_refusals(match: Match[Any], illegal: list[str], where: str) -> None:
    before = deepcopy(match.state)
    for move in (*_NONSENSE, *illegal):
        try:
            match.play(move)
        except (IllegalMove, MalformedMove):
            continue
        except Exception as error:
            raise AssertionError(
                f"{move!r} must raise IllegalMove or MalformedMove, not {error!r}, {where}."
            ) from error
        raise AssertionError(
            f"{move!r} is not among `moves`, but was accepted, {where}. If it is legal, set Rules.sampled."
        )
    assert _same(match.state, before), f"A refused move changed the state, {where}."


def _check_save(match: Match[Any], where: str) -> None:
    with TemporaryDirectory() as folder:
        try:
            match.save(path := Path(folder, "check.sidedeck"))
            opened = Match.open(match.game, type(match.rules), path)
        except (Problem, TypeError, NotImplementedError) as error:
            raise AssertionError(f"A save does not round-trip, {where}: {error}") from error
    assert _same(opened.state, match.state), f"A save opens in a different state, {where}."


def _same(one: Any, other: Any) -> bool:
    """Whether two states are equal. Objects with no `__eq__` are compared by their attributes."""
    if one == other:
        return True
    if type(one) is not type(other):
        return False
    if isinstance(one, dict):
        return one.keys() == other.keys() and all(_same(one[key], other[key]) for key in one)
    if isinstance(one, list | tuple):
        return len(one) == len(other) and all(map(_same, one, other))
    insides = object.__getstate__(one)  # None for a number or a string
    return insides is not None and _same(insides, object.__getstate__(other))
