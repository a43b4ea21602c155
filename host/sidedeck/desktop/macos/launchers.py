"""A launch agent that starts Sidedeck at login, and an application in the user's Applications folder."""

import plistlib
import shlex
import shutil
from pathlib import Path

from sidedeck.desktop.interface import Painter
from sidedeck.desktop.launching import APP_ID, changing
from sidedeck.system.program import sidedeck_command


class LoginAgent:
    def __init__(self) -> None:
        self._file = Path.home() / "Library" / "LaunchAgents" / f"{APP_ID}.plist"

    def exists(self) -> bool:
        return self._file.exists()

    def add(self, paint: Painter) -> None:
        agent = {
            "Label": APP_ID,
            "ProgramArguments": [*sidedeck_command(), "--hidden"],
            "RunAtLoad": True,
            "LimitLoadToSessionType": "Aqua",
            "ProcessType": "Interactive",  # or launchd throttles it
        }
        with changing(self._file):
            self._file.parent.mkdir(parents=True, exist_ok=True)
            self._file.write_bytes(plistlib.dumps(agent))

    def repaint(self, paint: Painter) -> None:
        """It has no icon."""

    def remove(self) -> None:
        with changing(self._file):
            self._file.unlink(missing_ok=True)


class Bundle:
    def __init__(self) -> None:
        self._folder = Path.home() / "Applications" / "Sidedeck.app"

    def exists(self) -> bool:
        return self._folder.exists()

    def add(self, paint: Painter) -> None:
        contents = self._folder / "Contents"
        script, icon = contents / "MacOS" / "Sidedeck", contents / "Resources" / "Sidedeck.icns"
        facts = {
            "CFBundleIdentifier": APP_ID,
            "CFBundleName": "Sidedeck",
            "CFBundlePackageType": "APPL",
            "CFBundleExecutable": script.name,
            "CFBundleIconFile": icon.name,
            "LSApplicationCategoryType": "public.app-category.card-games",
            # The executable is a script, and without this macOS would start it under Rosetta.
            "LSArchitecturePriority": ["arm64", "x86_64"],
        }
        with changing(self._folder):
            for file in script, icon:
                file.parent.mkdir(parents=True, exist_ok=True)
            (contents / "Info.plist").write_bytes(plistlib.dumps(facts))
            script.write_text(f"#!/bin/sh\nexec {shlex.join(sidedeck_command())}\n", encoding="utf-8")
            script.chmod(0o755)
            paint(512).save(icon)

    def repaint(self, paint: Painter) -> None:
        if self.exists():
            self.add(paint)

    def remove(self) -> None:
        with changing(self._folder):
            if self.exists():
                shutil.rmtree(self._folder)
