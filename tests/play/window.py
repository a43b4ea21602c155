"""A session with no Tk, used as a window would use it."""

from queue import SimpleQueue
from types import SimpleNamespace

from sidedeck.play import opening, saves
from sidedeck.play.earlier import EarlierGames
from sidedeck.play.session import Session
from sidedeck.play.steps import finish
from sidedeck.play.storage import Storage
from tests.support.heap import SOLO

DICE = SOLO._replace(rules="tests.support.heap:Dice")
RELEASED = """{"sidedeck":1,"game":"heap","version":1,"options":{"size":9},"seed":4,"lines":1}
["move","2"]
["move","3"]
"""


class Window:
    """What a window does with a session: it saves after every action."""

    def __init__(self, folder, game=SOLO, **request):
        self.storage, self.game = Storage(folder), game
        self.posted, self.timers, self.waits = SimpleQueue(), [], []
        self.session = None
        self.take(opening.stored_or_new(self.storage, game, **request))

    def take(self, steps):
        autosave = finish(steps)
        if self.session:
            self.session.close()
        self.session = Session(self.game, self.storage, autosave, (), self.posted.put, self._after)
        self.match = self.session.match
        self.session.save()
        return self

    def _after(self, seconds, call):
        self.timers.append(call)
        self.waits.append(seconds)
        return SimpleNamespace(cancel=lambda: call in self.timers and self.timers.remove(call))

    def play(self, *moves, outcome=None):
        for move in moves:
            self.session.play(move, 0, by_person=True)
            if outcome:
                self.session.record(outcome, "")
            self.session.save()
        return self

    def undo(self):
        self.session.undo(lambda seat: True)
        self.session.save()
        return self

    def come_back(self):
        if path := self.session.newer_autosave(True, lambda header: True):
            self.take(opening.from_storage(self.storage, self.game, path))
        return self


def autosave(folder):
    return folder / "saves/heap.sidedeck"


def kept(folder):
    """The moves of the autosave, and of each earlier game."""
    games = EarlierGames(autosave(folder)).newest_first()
    return "".join(saves.read(autosave(folder)).moves), sorted(
        "".join(saves.read(g.path).moves) for g in games
    )


def stored(folder, text):
    autosave(folder).parent.mkdir(exist_ok=True)
    autosave(folder).write_bytes(text.encode())
