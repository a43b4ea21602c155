"""The hooks, and the records that they return. Code is named as `module:name` and imported on use."""

from collections.abc import Sequence
from os import PathLike
from typing import NamedTuple

import pluggy

hookspec = pluggy.HookspecMarker("sidedeck")
hookimpl = pluggy.HookimplMarker("sidedeck")


class Game(NamedTuple):
    """A game, as the launcher lists it."""

    id: str
    title: str
    screen: str | None = None
    rules: str | None = None
    bot: str | None = None
    blurb: str = ""
    cards: Sequence[str] = ()  # fanned on its tile
    needs: str = "0.1"  # the oldest Sidedeck that it runs on
    picture: str | PathLike[str] | None = None  # an image file for its tile, in place of the cards
    widget: str | None = None  # in place of a screen: a function that fills a frame with Tk widgets


class Command(NamedTuple):
    """`sidedeck GAME NAME ...`

    `setup` names a function that adds its arguments to an `argparse.ArgumentParser`, and returns the
    function to call with the parsed arguments. That one may return an exit status, or raise `Problem`.
    """

    name: str
    help: str
    setup: str


class Check(NamedTuple):
    """A line of `sidedeck doctor`. `run` names a function that returns None, or how to mend a fault."""

    name: str
    run: str


@hookspec
def sidedeck_game() -> Game:
    """The plugin's game."""
    raise NotImplementedError


@hookspec
def sidedeck_commands() -> Sequence[Command]:
    """The plugin's own commands."""
    raise NotImplementedError


@hookspec
def sidedeck_checks() -> Sequence[Check]:
    """What `sidedeck doctor` should try for this game."""
    raise NotImplementedError
