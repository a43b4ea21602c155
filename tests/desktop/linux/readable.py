"""The `sidedeck` command, except that the running copy also answers "read" with the text on its table."""

from queue import SimpleQueue

from sidedeck.app import App
from sidedeck.cli import main


def answer(app, request, usual=App.answer):
    if request != "read":
        return usual(app, request)
    canvas, read = app.host.canvas, SimpleQueue()

    def look():
        items = sorted(set(canvas.find_all()) - set(canvas.find_withtag("ruler")))
        read.put("\n".join(canvas.itemcget(item, "text") for item in items if canvas.type(item) == "text"))

    app.host.mailbox.post(look)
    return read.get()


App.answer = answer
raise SystemExit(main())
