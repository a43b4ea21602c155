"""The resident program chooses its platform's code, and starts its helpers, by name."""

from PyInstaller.utils.hooks import collect_submodules

from sidedeck.system import PLATFORM

_OTHER_PLATFORMS = {"linux", "macos", "windows"} - {PLATFORM.lower()}

hiddenimports = collect_submodules(
    "sidedeck.desktop", lambda name: _OTHER_PLATFORMS.isdisjoint(name.split("."))
)
if PLATFORM == "Linux":  # pynput's own hook finds these only on a machine with a display
    hiddenimports += ["pynput.keyboard._xorg", "pynput.mouse._xorg"]
