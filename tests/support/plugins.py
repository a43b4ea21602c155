"""Installing plugins in a scratch folder, as pip would."""

import os
import tomllib
from pathlib import Path

GOOD = """
from sidedeck import Game, hookimpl

@hookimpl
def sidedeck_game():
    return {}
"""

EXAMPLES = Path(__file__).parents[2] / "examples"


def register(folder, project):
    """Make a project's entry points known in `folder`. Returns the PYTHONPATH on which it is installed."""
    described = tomllib.loads((project / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    _describe(folder, described["name"], described["entry-points"]["sidedeck"])
    return os.pathsep.join((str(folder), str(project)))


def install(folder, name, source):
    (folder / f"plug_{name}.py").write_text(source)
    _describe(folder, f"plug-{name}", {name: f"plug_{name}"})


def _describe(folder, distribution, entry_points):
    info = folder / f"{distribution.replace('-', '_')}-1.0.dist-info"
    info.mkdir()
    (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {distribution}\nVersion: 1.0\n")
    lines = (f"{name} = {module}\n" for name, module in entry_points.items())
    (info / "entry_points.txt").write_text("[sidedeck]\n" + "".join(lines))
