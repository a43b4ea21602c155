import subprocess
import sys

SCRIPT = """
import sys
from pkgutil import resolve_name
from sidedeck.plugins.discovery import PluginRegistry

games = [plugin.game for plugin in PluginRegistry().plugins.values()]
for name in [getattr(game, part) for game in games for part in sys.argv[1:]]:
    name and resolve_name(name)
print(*sorted({"tkinter", "numpy", "PIL"} & set(sys.modules)))
"""


def imported_by(*parts):
    return subprocess.check_output([sys.executable, "-c", SCRIPT, *parts], text=True).split()


def test_listing_the_games_imports_nothing_heavy():
    assert imported_by() == []


def test_rules_and_bots_import_no_tk():
    assert "tkinter" not in imported_by("rules", "bot")


def test_a_screen_imports_no_numpy():
    assert "numpy" not in imported_by("rules", "screen")
