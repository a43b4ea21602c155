"""Comparing an application before and after a game."""

import gc
import random
import subprocess
import threading
import tkinter as tk
from collections.abc import Iterator
from contextlib import contextmanager

_LISTS = {
    "command": ("info", "commands"),
    "timer": ("after", "info"),
    "image": ("image", "names"),
    "font": ("font", "names"),
    "variable": ("info", "globals"),
    "channel": ("file", "channels"),
    "grab": ("grab", "current"),
    "theme": ("ttk::style", "theme", "use"),
    "scaling": ("tk", "scaling"),
}
_TCLS_OWN = {"variable errorInfo", "variable errorCode"}


@contextmanager
def nothing_left(root: tk.Misc) -> Iterator[None]:
    """Raise `AssertionError` if the block leaves the interpreter or the process changed."""
    call = root.tk.call
    tags = {"all", "Menu"}
    writes: set[str] = set()

    def traced(line: str, _: str) -> None:
        """Styles, options and unused bindtags cannot be listed, so writes to them are watched."""
        command, *words = map(str, root.tk.splitlist(line))
        if command.endswith("bind"):
            tags.add(words[0])
        elif (
            words[0] in ("add", "clear", "readfile")
            or (words[0] in ("configure", "map") and len(words) > 3)
            or (words[0] == "layout" and len(words) > 2)
        ):
            writes.add(f"{command} {' '.join(words)}")

    root.tk.createcommand("sidedeck_traced", traced)
    watched = ("bind", "option", "ttk::style")
    call("auto_load", "tk_focusNext")  # Tk defines it on first use, which is no leak
    before = _census(root, tags)
    for command in watched:
        call("trace", "add", "execution", command, "enter", "sidedeck_traced")
    try:
        yield
    finally:
        for command in watched:
            call("trace", "remove", "execution", command, "enter", "sidedeck_traced")
        after = _census(root, tags)
        root.tk.deletecommand("sidedeck_traced")
    left, gone = (after - before | writes) - _TCLS_OWN, before - after
    assert not left and not gone, f"Left behind: {sorted(left)}. Taken away: {sorted(gone)}."


def _census(root: tk.Misc, tags: set[str]) -> set[str]:
    def ask(*command: str) -> list[str]:
        answer = root.tk.call(*command)
        return [
            str(each) for each in (root.tk.splitlist(answer) if isinstance(answer, str | tuple) else [answer])
        ]

    found = {f"{kind} {name}" for kind, command in _LISTS.items() for name in ask(*command)}
    widgets = ["."]
    for widget in widgets:
        widgets += ask("winfo", "children", widget)
        found.add(f"widget {widget} with bindtags {ask('bindtags', widget)}")
        tags.update(ask("bindtags", widget))
    for tag in tags:
        if not tag.startswith(".") or tag in widgets:
            found |= {
                f"binding {tag} {event} {root.tk.call('bind', tag, event)}" for event in ask("bind", tag)
            }
    found |= {f"thread {thread.name} {thread.ident}" for thread in threading.enumerate()}
    children = (each for each in gc.get_objects() if issubclass(type(each), subprocess.Popen))
    found |= {f"process {child.pid} {child.args}" for child in children if child.poll() is None}
    return found | {f"global random state {hash(random.getstate()[1])}"}
