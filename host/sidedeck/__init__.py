"""Sidedeck's public names. Each is imported when first used, so importing this starts nothing."""

from importlib import import_module

__version__ = "0.3.0"

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sidedeck.cards import Card as Card
    from sidedeck.cards import Chance as Chance
    from sidedeck.cards import deck as deck
    from sidedeck.guest.embedding import Guest as Guest
    from sidedeck.guest.embedding import embed as embed
    from sidedeck.guest.embedding import window as window
    from sidedeck.guest.hot_key import HotKey as HotKey
    from sidedeck.guest.hot_key import set_key as set_key
    from sidedeck.play.bot import Bot as Bot
    from sidedeck.play.bot import Hint as Hint
    from sidedeck.play.files import write_file as write_file
    from sidedeck.play.match import Match as Match
    from sidedeck.play.match import Notes as Notes
    from sidedeck.play.options import Option as Option
    from sidedeck.play.rules import IllegalMove as IllegalMove
    from sidedeck.play.rules import MalformedMove as MalformedMove
    from sidedeck.play.rules import Result as Result
    from sidedeck.play.rules import Rules as Rules
    from sidedeck.play.saves import Saved as Saved
    from sidedeck.play.storage import Store as Store
    from sidedeck.plugins import Check as Check
    from sidedeck.plugins import Command as Command
    from sidedeck.plugins import Game as Game
    from sidedeck.plugins import hookimpl as hookimpl
    from sidedeck.problem import Problem as Problem
    from sidedeck.system import print_pdf as print_pdf
    from sidedeck.ui.box import Box as Box
    from sidedeck.ui.canvas.inputs import Place as Place
    from sidedeck.ui.clock import Timer as Timer
    from sidedeck.ui.colour import Colour as Colour
    from sidedeck.ui.screen import Screen as Screen
    from sidedeck.ui.sheets.menu import Item as Item
    from sidedeck.ui.sheets.pages import Pages as Pages
    from sidedeck.ui.sheets.sheet import Sheet as Sheet
    from sidedeck.ui.table import Table as Table
    from sidedeck.workers.child import freeze_support as freeze_support
    from sidedeck.workers.parallel import parallel_map as parallel_map
    from sidedeck.workers.worker import Thought as Thought

_HOMES = {
    "cards": "Card Chance deck",
    "play.bot": "Bot Hint",
    "play.files": "write_file",
    "play.match": "Match Notes",
    "play.storage": "Store",
    "ui.canvas.inputs": "Place",
    "play.saves": "Saved",
    "play.options": "Option",
    "play.rules": "IllegalMove MalformedMove Result Rules",
    "plugins": "Check Command Game hookimpl",
    "problem": "Problem",
    "system": "print_pdf",
    "ui.box": "Box",
    "ui.colour": "Colour",
    "guest.embedding": "Guest embed window",
    "guest.hot_key": "HotKey set_key",
    "ui.screen": "Screen",
    "ui.sheets.menu": "Item",
    "ui.sheets.sheet": "Sheet",
    "ui.sheets.pages": "Pages",
    "ui.table": "Table",
    "ui.clock": "Timer",
    "workers.child": "freeze_support",
    "workers.parallel": "parallel_map",
    "workers.worker": "Thought",
}
_NAMES = {name: home for home, names in _HOMES.items() for name in names.split()}

if not TYPE_CHECKING:
    __all__ = sorted(_NAMES)

    def __getattr__(name: str) -> object:
        if name not in _NAMES:
            raise AttributeError(f"module 'sidedeck' has no attribute {name!r}")
        return getattr(import_module(f"sidedeck.{_NAMES[name]}"), name)
