"""Installing plugins in a scratch folder, as pip would."""

GOOD = """
from sidedeck import Game, hookimpl

@hookimpl
def sidedeck_game():
    return {}
"""


def install(folder, name, source):
    (folder / f"plug_{name}.py").write_text(source)
    info = folder / f"plug_{name}-1.0.dist-info"
    info.mkdir()
    (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: plug-{name}\nVersion: 1.0\n")
    (info / "entry_points.txt").write_text(f"[sidedeck]\n{name} = plug_{name}\n")
