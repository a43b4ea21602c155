"""Reading a table, and any widgets that lie on it. Points are in pixels from the given widget's corner."""

import tkinter as tk
from collections.abc import Iterator

from sidedeck.ui.canvas.viewport import Point


def texts(widget: tk.Misc) -> Iterator[tuple[str, Point]]:
    """Each line of text and its centre, from the bottom up."""
    if isinstance(widget, tk.Canvas):
        for item in widget.find_all():
            if str(widget.type(item)) == "text" and "ruler" not in widget.gettags(item):
                left, top, right, bottom = widget.bbox(item)
                if words := str(widget.tk.call(widget, "itemcget", item, "-text")):
                    yield words, ((left + right) // 2, (top + bottom) // 2)
    elif "text" in tk.Misc.keys(widget) and (words := str(widget.cget("text"))):
        yield words, (widget.winfo_width() // 2, widget.winfo_height() // 2)
    for child in _showing(widget):
        for words, (x, y) in texts(child):
            yield words, (x + child.winfo_x(), y + child.winfo_y())


def widget_at(widget: tk.Misc, point: Point) -> tuple[tk.Misc, Point]:
    """The innermost widget at a point, and that point within it."""
    for child in reversed(_showing(widget)):
        x, y = point[0] - child.winfo_x(), point[1] - child.winfo_y()
        if 0 <= x < child.winfo_width() and 0 <= y < child.winfo_height():
            return widget_at(child, (x, y))
    return widget, point


def _showing(widget: tk.Misc) -> list[tk.Misc]:
    children = widget.children.values()
    return [child for child in children if not isinstance(child, tk.Toplevel) and child.winfo_ismapped()]
