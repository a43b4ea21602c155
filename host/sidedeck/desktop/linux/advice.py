"""How to bind `sidedeck toggle` by hand, on a desktop that gives out no hotkeys."""

import os
import shlex
import shutil
import sys
from pathlib import Path

from platformdirs import user_config_path

from sidedeck.desktop.chord import MODIFIERS, Chord
from sidedeck.system.program import sidedeck_command

_STEPS = {
    "gnome": (
        "In Settings > Keyboard > View and Customize Shortcuts > Custom Shortcuts, add {chord} for: {run}"
    ),
    "kde": "In System Settings > Keyboard > Shortcuts > Add New > Command or Script, add {chord} for: {run}",
    "x-cinnamon": "In System Settings > Keyboard > Shortcuts > Custom Shortcuts, add {chord} for: {run}",
    "xfce": "In Settings > Keyboard > Application Shortcuts, add {chord} for: {run}",
    "sway": "Add this to ~/.config/sway/config: bindsym --no-repeat {sway} exec {run}",
    "hyprland": "Add this to ~/.config/hypr/hyprland.conf: bind = {hyprland}, exec, {run}",
}
_HYPRLAND_LUA = 'Add this to ~/.config/hypr/hyprland.lua: hl.bind("{lua}", hl.dsp.exec_cmd([[{run}]]))'
_ELSEWHERE = "In your desktop's keyboard settings, add the shortcut {chord} for: {run}"


def desktops() -> list[str]:
    """The names that this one goes by, such as "ubuntu" and "gnome"."""
    return os.getenv("XDG_CURRENT_DESKTOP", "").lower().split(":")


def bind_by_hand(chord: Chord) -> str:
    """The steps end with a colon, and the line to paste."""
    steps = next((_STEPS[name] for name in desktops() if name in _STEPS), _ELSEWHERE)
    if "hyprland" in desktops() and user_config_path("hypr").joinpath("hyprland.lua").exists():  # since 0.55
        steps = _HYPRLAND_LUA
    held = [name for name in MODIFIERS if name in chord.modifiers]
    return steps.format(
        chord=chord,
        run=shlex.join([*_program(), "toggle"]),
        sway="+".join([*held, chord.keysym]).replace("Alt", "Mod1").replace("Super", "Mod4"),
        hyprland=f"{' '.join(held).upper()}, {chord.keysym}",
        lua=" + ".join([*map(str.upper, held), chord.keysym]),
    )


def _program() -> list[str]:
    """In full, since a desktop's PATH is seldom the shell's."""
    script = shutil.which("sidedeck", path=Path(sys.executable).parent)
    return [script] if script else sidedeck_command()
