"""Sidedeck and its games name most of their code as text, which PyInstaller cannot follow."""

from importlib.metadata import entry_points

from PyInstaller.utils.hooks import collect_all, collect_submodules, copy_metadata

from sidedeck.plugins.discovery import PluginRegistry

# The resident program comes in only if the script imports it.
_NOT_FOR_A_GUEST = {"__main__", "app", "cli", "desktop", "testing"}

hiddenimports = collect_submodules("sidedeck", lambda name: _NOT_FOR_A_GUEST.isdisjoint(name.split(".")))
datas, binaries = [], []

_code = []
for _entry in entry_points(group="sidedeck"):
    _code.append(_entry.value)
    datas += copy_metadata(_entry.dist.name, recursive=True)  # the entry points, and the licences
for _game, _commands, _checks in PluginRegistry().plugins.values():
    _code += _game.screen, _game.rules, _game.bot, _game.widget
    _code += [command.setup for command in _commands] + [check.run for check in _checks]

for _package in {name.partition(":")[0].partition(".")[0] for name in _code if name}:
    _files, _libraries, _modules = collect_all(_package, include_py_files=False)
    datas += _files
    binaries += _libraries
    hiddenimports += [_package, *_modules]
