"""`sidedeck install` and `uninstall`: pip, run in Sidedeck's own environment."""

import json
import os
import re
import subprocess
from collections.abc import Sequence
from importlib.metadata import distribution, distributions
from pathlib import Path
from tempfile import TemporaryDirectory

from sidedeck.desktop import remote
from sidedeck.plugins.discovery import Failure, PluginRegistry
from sidedeck.problem import Problem
from sidedeck.system.program import FROZEN, python_command
from sidedeck.workers.parallel import parallel_map

_LOOKS_LIKE_A_PATH = re.compile(r"[.~]|[^:@]*[/\\]|[A-Za-z]:[/\\]")  # and not like a name or a URL


def install(sources: Sequence[str], editable: bool) -> None:
    _refuse_if_frozen()
    wanted = [f"--editable={each}" if editable else each for each in map(_requirement, sources)]
    before = {_normalised(each.name) for each in distributions() if each.name}
    with TemporaryDirectory() as folder:
        limits, report = Path(folder, "constraints.txt"), Path(folder, "report.json")
        # These keep pip from replacing Sidedeck with a namesake from an index, or breaking what it needs.
        ours = distribution("sidedeck")
        limits.write_text("\n".join([f"sidedeck=={ours.version}", *(ours.requires or ())]), "utf-8")
        _pip("install", "--upgrade", f"--constraint={limits}", f"--report={report}", *wanted)
        installed = json.loads(report.read_bytes())["install"]
    if not installed:
        print("That is installed already, and up to date.")
        return
    packages = {_normalised(each["metadata"]["name"]): each.get("requested", False) for each in installed}
    if before & packages.keys():
        remote.restart()  # it may have imported the code that has been replaced
    else:
        remote.send("rescan")
    (findings,) = parallel_map(_find_games, [packages], jobs=1)  # only a new process sees an editable one
    lines, faults = findings
    for line in lines:
        print(line)
    if faults:
        raise Problem(" ".join(faults))


def uninstall(names: Sequence[str]) -> None:
    """Each name is a game's id, or its package's name."""
    _refuse_if_frozen()
    owners: dict[str, str] = {}
    for package, loaded in PluginRegistry().by_package():
        name = loaded.name if isinstance(loaded, Failure) else loaded.game.id
        for alias in package, name:
            if owners.get(_normalised(alias), "sidedeck") == "sidedeck":  # a namesake of ours can be removed
                owners[_normalised(alias)] = package
    for name in names:
        if _normalised(name) not in owners:
            raise Problem(f"No plugin is called {name!r}. To see those that are installed: sidedeck list")
        if owners[_normalised(name)] == "sidedeck":
            raise Problem(f"{name} is part of Sidedeck, and cannot be uninstalled by itself.")
    packages = sorted({owners[_normalised(name)] for name in names})
    _pip("uninstall", "--yes", *packages)
    remote.restart()
    print(f"Uninstalled {', '.join(packages)}. Saved games and statistics are kept.")


def _refuse_if_frozen() -> None:
    if FROZEN:
        raise Problem(
            "The standalone program has only the games that it was built with. "
            "To add others, install Sidedeck with Python."
        )


def _requirement(source: str) -> str:
    """pip would take a folder's bare name for a name in the index, and fetch somebody else's package."""
    if source and os.path.exists(source):  # noqa: PTH110 (it takes any text, where `Path.exists` may raise)
        return str(Path(source).absolute())
    if _LOOKS_LIKE_A_PATH.match(source):
        raise Problem(f"There is no file or folder {source}.")
    if not source[:1].isalnum():
        raise Problem(f"{source!r} is not a path, a URL or the name of a package.")
    return source


def _pip(command: str, *arguments: str) -> None:
    quietly = "--quiet", "--disable-pip-version-check"
    if subprocess.run([*python_command("pip"), command, *quietly, *arguments]).returncode:
        raise Problem(f"pip could not {command} that. Its reason is above.")


def _find_games(packages: dict[str, bool]) -> tuple[list[str], list[str]]:
    """What to say of the new games, and of the faults. A package is True if it was asked for by name."""
    lines, faults = [], []
    gameless = {package for package, asked_for in packages.items() if asked_for}
    for package, loaded in PluginRegistry().by_package():
        if _normalised(package) in packages:
            gameless.discard(_normalised(package))
            if isinstance(loaded, Failure):
                faults.append(f"{package} is installed, but failed to load: {loaded.reason.rstrip('.')}.")
            else:
                lines.append(f"Installed {loaded.game.title}. To play it: sidedeck play {loaded.game.id}")
    faults += [
        f"{package} is installed, but has no game: it needs an entry point in the group 'sidedeck'."
        for package in sorted(gameless)
    ]
    return lines, faults


def _normalised(package: str) -> str:
    return re.sub(r"[-_.]+", "-", package).lower()
