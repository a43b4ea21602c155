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
# What Tcl and Tk make for themselves. Tk 9 keeps the picture of each check box that it has drawn.
_TKS_OWN = ("variable errorInfo", "variable errorCode", "image ::tk::icons::")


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
        elif _is_write(words):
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
    left, gone = {each for each in after - before | writes if not each.startswith(_TKS_OWN)}, before - after
    assert not left and not gone, f"Left behind: {sorted(left)}. Taken away: {sorted(gone)}."


def _is_write(words: list[str]) -> bool:
    """Whether these arguments of `option` or `ttk::style` change something, and do not only ask."""
    verb = words[0]
    if verb in ("configure", "map"):
        return len(words) > 3
    return len(words) > 2 if verb == "layout" else verb in ("add", "clear", "readfile")


def _census(root: tk.Misc, tags: set[str]) -> set[str]:
    """A line for each thing that now exists. `tags` gains every bindtag that is found."""

    def ask(*command: str) -> list[str]:
        answer = root.tk.call(*command)
        items = root.tk.splitlist(answer) if isinstance(answer, str | tuple) else [answer]
        return [str(each) for each in items]

    found = {f"{kind} {name}" for kind, command in _LISTS.items() for name in ask(*command)}
    widgets = ["."]
    for widget in widgets:
        widgets += ask("winfo", "children", widget)
        found.add(f"widget {widget} with bindtags {ask('bindtags', widget)}")
        tags.update(ask("bindtags", widget))
    for tag in tags:
        if not tag.startswith(".") or tag in widgets:
            for event in ask("bind", tag):
                found.add(f"binding {tag} {event} {root.tk.call('bind', tag, event)}")
    found |= {f"thread {thread.name} {thread.ident}" for thread in threading.enumerate()}
    children = (each for each in gc.get_objects() if issubclass(type(each), subprocess.Popen))
    found |= {f"process {child.pid} {child.args}" for child in children if child.poll() is None}
    return found | {f"global random state {hash(random.getstate()[1])}"}
