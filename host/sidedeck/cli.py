"""The command line. Each command imports what it needs, since `toggle` must be as quick as a key."""

import sys

from sidedeck import __version__
from sidedeck.desktop import alert_guard, this_channel, this_desktop
from sidedeck.problem import Problem

_COMMANDS = ("doctor", "help", "hide", "install", "list", "play", "quit", "show", "toggle", "uninstall")

TYPE_CHECKING = False
if TYPE_CHECKING:
    from argparse import ArgumentParser
    from collections.abc import Sequence


def main(arguments: "Sequence[str] | None" = None) -> int:
    words = list(sys.argv[1:] if arguments is None else arguments)
    try:
        if words in (["toggle"], ["hide"]):  # the short way, if a copy of this version is running
            was_shown = alert_guard()
            if this_channel().ask(f"{__version__} {words[0]}") == "":
                return 0
            if was_shown:  # that copy was outdated or has been killed, and the next must not show
                words = ["hide"]
        status = _dispatch(words)
        print(end="", flush=True)
    except Problem as problem:
        print("sidedeck:", *str(problem).splitlines(), file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # as after `| head`
        sys.stdout = None  # or Python would complain of it as it exits
        return 141
    return status or 0


def _dispatch(words: list[str]) -> int | None:
    from io import TextIOWrapper

    from sidedeck.system.unused_modules import defer_unused_modules

    defer_unused_modules()
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, TextIOWrapper):
            # Windows would write a file or pipe in a code page that has no suit signs.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    if words and not words[0].startswith("-") and words[0] not in _COMMANDS:
        return _game_command(words[0], words[1:])
    match words:  # the usual launches do without argparse, which is slow to load
        case [] | ["--hidden"]:
            return _start(None, hidden=bool(words))
        case ["play", game] if not game.startswith("-"):
            return _start("play", game=game)
    parser = _parser()
    given = parser.parse_args(words)
    match given.command:
        case "help":
            parser.print_help()
        case "list":
            _list()
        case "hide":
            from sidedeck.desktop.remote import send

            send("hide")
        case "quit":
            from sidedeck.desktop.remote import quit_copy

            if not quit_copy():
                print("Sidedeck is not running.")
        case "install":
            from sidedeck.desktop.installing import install

            install(given.sources, given.editable)
        case "uninstall":
            from sidedeck.desktop.installing import uninstall

            uninstall(given.games)
        case "doctor":
            from sidedeck.desktop.doctor import examine

            return examine()
        case _:
            return _start(**vars(given))
    return 0


def _parser() -> "ArgumentParser":
    from argparse import ArgumentParser

    parser = ArgumentParser(
        prog="sidedeck",
        description="Card games behind a boss key. With no command, show a game and stay resident.",
        epilog="A game may have commands of its own: sidedeck GAME --help",
    )
    parser.add_argument("--version", action="version", version=f"sidedeck {__version__}")
    parser.add_argument("--hidden", action="store_true", help="stay out of sight until summoned")
    parser.add_argument("--hotkey", metavar="CHORD", help="the boss key for this run, such as Ctrl+Alt+B")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", title="commands")
    play = commands.add_parser("play", help="open a game, in the running copy if there is one")
    play.add_argument("game", metavar="GAME", help="an id from `sidedeck list`")
    play.add_argument("file", metavar="FILE", nargs="?", help="a saved game, or a file or link that it reads")
    play.add_argument("--seed", metavar="N", type=int, help="begin a new game, dealt from this number")
    commands.add_parser("toggle", help="do what the hotkey does")
    commands.add_parser("hide", help="hide the running copy, if there is one")
    commands.add_parser("show", help="show the running copy, or start one")
    commands.add_parser("quit", help="end the running copy")
    commands.add_parser("list", help="list the games, and any plugin that failed to load")
    install = commands.add_parser("install", help="add or upgrade a game")
    install.add_argument("sources", metavar="PATH|URL|NAME", nargs="+", help="a package, as pip takes it")
    install.add_argument(
        "-e", "--editable", action="store_true", help="run it from its folder, to work on it"
    )
    uninstall = commands.add_parser("uninstall", help="remove a game, and keep its saves")
    uninstall.add_argument("games", metavar="GAME", nargs="+", help="its id, or its package's name")
    commands.add_parser("doctor", help="say what works on this desktop, and how to mend what does not")
    commands.add_parser("help")
    return parser


def _start(
    command: str | None,
    hidden: bool = False,
    hotkey: str | None = None,
    game: str | None = None,
    file: str | None = None,
    seed: int | None = None,
) -> int:
    """Pass the request to the resident copy or, if there is none, become it.

    It imports as little as it can before Tk is started, since the rest is imported meanwhile.
    """
    import gc
    from contextlib import closing
    from importlib import import_module
    from pathlib import Path

    from sidedeck.desktop.protocol import StartRequest
    from sidedeck.links import is_link

    if hotkey is not None:
        from sidedeck.desktop.chord import Chord

        hotkey = str(Chord.parse(hotkey))
    if file and not is_link(file):
        file = str(Path(file).absolute())
    request = StartRequest(hidden, hotkey, game, file, seed)
    if not (lock := this_channel().acquire()):
        from sidedeck.desktop.remote import send_or_acquire

        if not (lock := send_or_acquire(request, toggle=command == "toggle")):
            return 0
    with closing(lock):
        from sidedeck.desktop.root import open_root

        gc.disable()  # until the first frame: starting makes many objects, and no garbage
        desktop = this_desktop()
        root = open_root(desktop, meanwhile=lambda: import_module("sidedeck.app"))
        from sidedeck.app import run

        run(root, desktop, lock, request)
    return 0


def _list() -> None:
    from sidedeck.plugins.discovery import PluginRegistry

    registry = PluginRegistry()
    rows = [(name, plugin.game.title) for name, plugin in registry.plugins.items()]
    rows += [(name, f"failed to load: {' '.join(reason.split())}") for name, reason in registry.failures]
    width = max((len(name) for name, _ in rows), default=0)
    for name, words in rows:
        print(f"{name:{width}}  {words}")


def _game_command(game: str, words: list[str]) -> int | None:
    import os
    from argparse import ArgumentParser
    from pkgutil import resolve_name

    from sidedeck.plugins.discovery import PluginRegistry

    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # on small arrays, numpy's threads only cost time
    plugin = PluginRegistry().find(game)
    parser = ArgumentParser(
        prog=f"sidedeck {game}", epilog=f"To play {plugin.game.title}: sidedeck play {game}"
    )
    if not plugin.commands:
        raise Problem(f"{plugin.game.title} has no commands of its own. To play it: sidedeck play {game}")
    commands = parser.add_subparsers(metavar="COMMAND", title="commands", required=True)
    for command in plugin.commands:
        own = commands.add_parser(
            command.name, help=command.help.replace("%", "%%"), description=command.help
        )
        if words[:1] == [command.name]:  # the others' code is not imported
            action = resolve_name(command.setup)(own)
            status: int | None = action(own.parse_intermixed_args(words[1:]))
            return status
    parser.parse_args(words or ["--help"])  # which exits, with help or with what is wrong
    return 2
