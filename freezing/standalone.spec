"""PyInstaller's recipe for the standalone program. scripts/bundle runs it."""

import shutil
import sys
from pathlib import Path

import sidedeck
from sidedeck.desktop.launching import APP_ID
from sidedeck.ui.art import icon

project = Path(SPECPATH).parent
script, picture = Path(workpath, "standalone.py"), Path(workpath, "icon.png")
script.write_text("from sidedeck.cli import main\n\nraise SystemExit(main())\n")
icon(512).save(picture)

# Nothing that a player does imports these, though some of the libraries name them.
unused = ["evdev", "hypothesis", "mypy", "pytest", "readline", "setuptools"]
found = Analysis([str(script)], excludes=unused)
code = PYZ(found.pure)


def program(name, **options):
    options["icon"] = None if sys.platform == "linux" else str(picture)
    return EXE(code, found.scripts, name=name, exclude_binaries=True, **options)


if sys.platform == "win32":  # where a program either prints to a console or starts without one
    programs = [program("sidedeck", hide_console="hide-early"), program("sidedeckw", console=False)]
else:
    programs = [program("sidedeck", console=sys.platform == "linux")]
folder = COLLECT(*programs, found.binaries, found.datas, name="sidedeck")
for page in "LICENSE", "docs/licences.md":
    shutil.copy(project / page, folder.name)

if sys.platform == "darwin":
    BUNDLE(folder, name="Sidedeck.app", icon=str(picture), bundle_identifier=APP_ID, version=sidedeck.__version__)
