"""How to bind `sidedeck toggle` by hand, on a desktop that gives out no hotkeys."""

import os
import shlex
import shutil
import sys
from pathlib import Path

from sidedeck.children import python
from sidedeck.desktop.chord import MODIFIERS, Chord

_STEPS = {
    "gnome": "In Settings > Keyboard > Keyboard Shortcuts > Custom Shortcuts, add {chord} for: {run}",
    "kde": "In System Settings > Shortcuts > Add New > Command, add {chord} for: {run}",
    "x-cinnamon": "In System Settings > Keyboard > Shortcuts > Custom Shortcuts, add {chord} for: {run}",
    "xfce": "In Settings > Keyboard > Application Shortcuts, add {chord} for: {run}",
    "sway": "Add this to ~/.config/sway/config: bindsym --no-repeat {sway} exec {run}",
    "hyprland": "Add this to ~/.config/hypr/hyprland.conf: bind = {hyprland}, exec, {run}",
}
_ELSEWHERE = "In your desktop's keyboard settings, add the shortcut {chord} for: {run}"


def bind_by_hand(chord: Chord) -> str:
    desktops = os.getenv("XDG_CURRENT_DESKTOP", "").lower().split(":")
    steps = next((_STEPS[name] for name in desktops if name in _STEPS), _ELSEWHERE)
    held = [name for name in MODIFIERS if name in chord.modifiers]
    return steps.format(
        chord=chord,
        run=shlex.join([*_program(), "toggle"]),
        sway="+".join([*held, chord.keysym]).replace("Alt", "Mod1").replace("Super", "Mod4"),
        hyprland=f"{' '.join(held).upper()}, {chord.keysym}",
    )


def _program() -> list[str]:
    """In full, since a desktop's PATH is seldom the shell's."""
    script = shutil.which("sidedeck", path=Path(sys.executable).parent)
    return [script] if script else python("sidedeck")
