"""Finding the installed games. Each plugin is loaded by itself, so a bad one takes no other down."""

import re
import site
from collections.abc import Sequence
from functools import cached_property
from importlib import invalidate_caches
from importlib.metadata import EntryPoint, entry_points
from os import PathLike
from pkgutil import resolve_name
from typing import Any, NamedTuple, TypeVar

import pluggy

import sidedeck
from sidedeck.cards import Card
from sidedeck.plugins import hooks
from sidedeck.plugins.hooks import Check, Command, Game
from sidedeck.problem import Problem

# No game may have one of these ids. A game may share its id with a later command, which then comes first.
_RESERVED_IDS = ("doctor", "help", "list", "play", "quit", "toggle")

Record = TypeVar("Record", Game, Command, Check)


class Plugin(NamedTuple):
    game: Game
    commands: Sequence[Command] = ()
    checks: Sequence[Check] = ()


class Failure(NamedTuple):
    name: str
    reason: str


class PluginRegistry:
    """Loads no more than it is asked for: opening one game does not import the other plugins."""

    def __init__(self) -> None:
        self._loaded: dict[int, Plugin | Failure] = {}

    @property
    def plugins(self) -> dict[str, Plugin]:
        """By game id, in order of title."""
        plugins = [loaded for _, loaded in self._everything if isinstance(loaded, Plugin)]
        return {each.game.id: each for each in sorted(plugins, key=lambda each: each.game.title.casefold())}

    @property
    def failures(self) -> list[Failure]:
        return [loaded for _, loaded in self._everything if isinstance(loaded, Failure)]

    def by_package(self) -> list[tuple[str, Plugin | Failure]]:
        """Each plugin, after the name of the package that installed it."""
        return [(entry.dist.name, loaded) for entry, loaded in self._everything if entry.dist]

    def rescan(self) -> None:
        """Find the plugins that have been installed since this process started."""
        site.main()  # an editable install adds to the import path
        invalidate_caches()
        self._loaded.clear()
        for cached in "_entries", "_everything":
            vars(self).pop(cached, None)

    def find(self, game: str) -> Plugin:
        """Raises `Problem` if there is no such game, or it failed to load."""
        if plugin := self._namesake(game) or self.plugins.get(game):
            return plugin
        for failure in self.failures:
            if failure.name == game:
                raise Problem(f"{game} could not be loaded: {failure.reason}")
        raise Problem(f"There is no game {game!r}. The games are: {', '.join(self.plugins) or 'none'}.")

    def record(self, game: str | Game) -> Game:
        """The installed game with this id, or a record that was handed to us, checked."""
        return self.find(game).game if isinstance(game, str) else check(game)

    @cached_property
    def _entries(self) -> list[EntryPoint]:
        return list(entry_points(group="sidedeck"))

    def _load(self, entry: EntryPoint) -> Plugin | Failure:
        if id(entry) not in self._loaded:
            try:
                self._loaded[id(entry)] = load(entry.load())
            except Problem as problem:
                self._loaded[id(entry)] = Failure(entry.name, str(problem))
            except (Exception, SystemExit) as error:
                self._loaded[id(entry)] = Failure(entry.name, f"{type(error).__name__}: {error}")
        return self._loaded[id(entry)]

    def _namesake(self, game: str) -> Plugin | None:
        """An id goes first to an entry point of that name, and among those to our own."""
        entries = [entry for entry in self._entries if entry.name == game]
        if len(entries) > 1:
            entries.sort(key=lambda entry: (not entry.dist or entry.dist.name != "sidedeck", entry.value))
        loaded = map(self._load, entries)
        return next((each for each in loaded if isinstance(each, Plugin) and each.game.id == game), None)

    @cached_property
    def _everything(self) -> list[tuple[EntryPoint, Plugin | Failure]]:
        owners: dict[str, Plugin] = {}  # of each id
        found = []
        for entry in sorted(self._entries, key=lambda entry: (entry.name, entry.value)):
            loaded = self._load(entry)
            if isinstance(loaded, Plugin):
                game = loaded.game.id
                if (owner := owners.setdefault(game, self._namesake(game) or loaded)) is not loaded:
                    reason = f"{entry.value} has a duplicate id: {game!r} belongs to {owner.game.title}."
                    loaded = Failure(entry.name, reason)
            found.append((entry, loaded))
        return found


def load(module: object) -> Plugin:
    """Call one plugin's hooks, and check what they return."""
    manager = pluggy.PluginManager("sidedeck")
    manager.add_hookspecs(hooks)
    manager.register(module)
    games = manager.hook.sidedeck_game()
    if len(games) != 1:
        raise Problem("It must have one sidedeck_game hook, marked @sidedeck.hookimpl, that returns a Game.")
    game = check(games[0])
    manager.check_pending()
    return Plugin(
        game,
        [_record(Command, each, "setup") for given in manager.hook.sidedeck_commands() for each in given],
        [_record(Check, each, "run") for given in manager.hook.sidedeck_checks() for each in given],
    )


def check(record: object) -> Game:
    """Raises `Problem` for a record that the host could not list or open."""
    game = _record(Game, record, "screen", "rules", "bot", "widget")
    if not re.fullmatch(r"\d+(\.\d+)*", game.needs):
        raise Problem(f"Game.needs must be a version such as '0.1', not {game.needs!r}.")
    if _release(game.needs) > _release(sidedeck.__version__):
        raise Problem(f"It needs Sidedeck {game.needs} or newer, and this is {sidedeck.__version__}.")
    if not re.fullmatch(r"[a-z][a-z0-9_-]{0,39}", game.id):
        raise Problem(f"Its id {game.id!r} must be up to 40 small letters, digits, _ and -, a letter first.")
    if game.id in _RESERVED_IDS:
        raise Problem(f"Its id {game.id!r} is one of Sidedeck's own commands.")
    if not game.title.strip():
        raise Problem("Its title is empty.")
    if bool(game.screen) == bool(game.widget) or (game.widget and game.rules):
        raise Problem("It must have either a screen, with rules if it wishes, or only a widget.")
    if game.bot and not game.rules:
        raise Problem("It has a bot but no rules.")
    return game._replace(cards=tuple(map(Card, game.cards)))


def _release(version: str) -> list[int]:
    return [*map(int, re.findall(r"\d+", version)), 0, 0][:3]


def _record(kind: type[Record], record: Any, *code: str) -> Record:
    if not isinstance(record, kind):
        raise Problem(f"A hook returned {record!r:.60}, which is not a sidedeck.{kind.__name__}.")
    for field, value in record._asdict().items():
        if field == "picture" and isinstance(value, PathLike):
            continue
        if field == "cards" or (value is None and kind._field_defaults.get(field, "") is None):
            continue
        if not isinstance(value, str) or (field in code and not re.fullmatch(r"[\w.]+:[\w.]+", value)):
            wanted = "name its code as 'module:name'" if field in code else "be text"
            raise Problem(f"{kind.__name__}.{field} must {wanted}, not {value!r:.60}.")
    return record


def resolve(name: str, base: type[Any]) -> Any:
    """Import the class that a record names."""
    found = resolve_name(name)
    if not (isinstance(found, type) and issubclass(found, base)):
        raise TypeError(f"{name} is not a subclass of sidedeck.{base.__name__}.")
    return found
