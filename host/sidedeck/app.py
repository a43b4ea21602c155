"""The resident program: one window with a host in it, and the chord, tray and commands that summon it."""

import json
import signal
import sys
from collections.abc import Callable
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path
from queue import SimpleQueue

from sidedeck.desktop import protocol, remote
from sidedeck.desktop.boss_key import BossKey
from sidedeck.desktop.chord import Chord
from sidedeck.desktop.interface import Action, Desktop, InstanceLock, MenuItem, Tray, TrayIcon
from sidedeck.desktop.protocol import StartRequest
from sidedeck.desktop.settings import GAME, OFFERS, TRAY, saved_chord, user_storage
from sidedeck.desktop.window import Window
from sidedeck.links import is_link
from sidedeck.plugins.discovery import PluginRegistry
from sidedeck.problem import Problem
from sidedeck.shell.game_host import GameHost
from sidedeck.shell.menu import Resident
from sidedeck.system.program import code_changed
from sidedeck.ui.art import icon
from sidedeck.ui.sheets.dialog import Dialog

_FIRST_FRAME = 40  # milliseconds left to it, before the chord and the tray are loaded


def run(desktop: Desktop, lock: InstanceLock, request: StartRequest) -> None:
    """Run until told to quit."""
    with ExitStack() as owner:
        app = App(desktop, owner)
        # Python handles a signal only when it next runs, so the signal must wake Tk.
        owner.callback(signal.set_wakeup_fd, signal.set_wakeup_fd(app.host.mailbox.bell.fileno()))
        for number in signal.SIGINT, signal.SIGTERM:
            signal.signal(number, lambda *_: app.host.mailbox.post(app.quit))
        app.start(request)
        lock.serve(app.answer)
        while app.running:  # with Tcl 9, some Pythons' `mainloop` polls fifty times a second
            app.window.root.tk.dooneevent()


class App:
    """While it is hidden a game stands ready, so that showing has only to map the window."""

    def __init__(self, desktop: Desktop, owner: ExitStack) -> None:
        self.running = True
        self._desktop = desktop
        self._storage = user_storage()
        self._memory = self._storage.store("window")
        self._tray: Tray | None = None
        self._tray_style = "off"
        self._settled = self._told_of_upgrade = False
        self._seen: object = None

        self.window = Window(desktop, self._memory)
        root = self.window.root
        owner.callback(root.destroy)
        resident = Resident(
            OFFERS, self._show_settings, self.hide, self.quit, lambda: self.key.keys, self._changed
        )
        self.host = owner.enter_context(closing(GameHost(root, self._storage, PluginRegistry(), resident)))
        self._post = self.host.mailbox.post
        self.key = owner.enter_context(closing(BossKey(desktop, self._post, self.toggle)))
        owner.callback(self._place_tray, "off")
        self.host.canvas.pack(fill="both", expand=True)
        root.protocol("WM_DELETE_WINDOW", self._close_button)

    def start(self, request: StartRequest) -> None:
        hidden, hotkey = request.hidden, request.hotkey
        chord = Chord.parse(hotkey) if hotkey else saved_chord(self.host.settings, self._storage)
        if request.game:
            self._open(request.game, request.file, request.seed)
        else:
            self._have_game_ready()
        self.host.surface.resize(self.window.place.width, self.window.place.height)  # which draws it
        if not hidden:
            self.show()
        self.key.choose(chord, self._settle)
        self.window.root.after(0 if hidden else _FIRST_FRAME, self.key.begin)

    def toggle(self) -> None:
        if self.window.showing:
            self.hide()
        else:
            self.show()
        if self._tray:
            self._tray.refresh()  # which takes its menu down

    def show(self) -> None:
        self._notice_upgrade()
        self.window.show()
        if self.window.root.focus_lastfor() is not self.host.canvas:
            self.host.canvas.focus_set()

    def hide(self) -> None:
        self._vanish()
        self._have_game_ready()

    def quit(self) -> None:
        self._vanish()
        self.running = False

    def answer(self, request: str) -> str:
        """Called on the channel's thread. `protocol` lists the requests."""
        verb, details = protocol.parse(request)
        if verb == protocol.OUTDATED:
            return verb
        if verb == "describe":
            game, chord = self.host.game, self.key.chord
            return StartRequest(not self.host.visible, chord and str(chord), game and game.id).encode()
        if verb == "status":
            tray, keys = self._tray, self.key.keys if self._settled else ""
            return json.dumps([keys, self.key.refusal, bool(tray and tray.visible)])
        if verb == "start":
            answers: SimpleQueue[str] = SimpleQueue()
            self._post(partial(self._start_again, answers.put, StartRequest.decode(details)))
            return answers.get()
        if action := {"toggle": self.toggle, "show": self.show, "hide": self.hide, "quit": self.quit}.get(
            verb
        ):
            self._post(action)
            return ""
        return f"The running copy does not know {verb!r}. Quit it, and start again."

    def _start_again(self, answer: Callable[[str], object], request: StartRequest) -> None:
        def chosen(refusal: str) -> None:
            answer(refusal)
            self.host.redraw()

        try:
            if request.game:
                self._open(request.game, request.file, request.seed)
            if not request.hidden:
                self.show()
            if request.hotkey:
                self.key.choose(Chord.parse(request.hotkey), chosen)
            else:
                answer("")
        except Problem as problem:
            answer(str(problem))
        except Exception as error:  # or no later command would be heard
            answer(f"The running copy failed: {error!r}")
            raise

    def _open(self, game: str, file: str | None = None, seed: int | None = None) -> None:
        self.host.open(game, file=Path(file) if file and not is_link(file) else file, seed=seed)

    def _have_game_ready(self) -> None:
        if not (self.host.game or self.host.sheets):
            try:
                self._open(self.host.settings[GAME.name])
            except Problem:  # the home screen says what did not load
                if not self.host.sheets:
                    self.host.leave()

    def _vanish(self) -> None:
        self.window.hide()
        self.host.pause()
        self.window.remember()

    def _close_button(self) -> None:
        if self.key.keys or (self._tray and self._tray.visible):
            self.hide()
        else:
            self.quit()

    def _settle(self, refusal: str) -> None:
        """The rest of starting, once the chord has been granted or refused."""
        self._settled = True
        self.window.settle(icon)
        later = [partial(self._post, each) for each in (self.show, self._summon_settings, self.quit)]
        self._desktop.adopt(self.window.root, *later)
        if refusal:
            self._explain(refusal)
        self.host.redraw()

    def _explain(self, refusal: str) -> None:
        from sidedeck.desktop.dialogs import explain_refusal

        print(f"sidedeck: There is no hotkey. {refusal}", file=sys.stderr)
        if refusal != self._memory.get("understood"):
            understood = partial(self._memory.update, {"understood": refusal})
            explain_refusal(self.host, self.key, understood)

    def _summon_settings(self) -> None:
        self._show_settings()
        self.show()

    def _show_settings(self) -> None:
        """This must not show the window: a key that was typed before the chord may be handled after it."""
        from sidedeck.desktop.dialogs import show_settings

        if not any(isinstance(sheet, Dialog) and sheet.title == "Settings" for sheet in self.host.sheets):
            show_settings(self.host, self._desktop, self.key)

    def _changed(self) -> None:
        """Keep the title and the tray in step with the host."""
        self._notice_upgrade()
        game, settings = self.host.game, self.host.settings
        now = game, settings["sound"], settings[TRAY.name] if self._settled else "off"
        if now != self._seen:
            self._seen = now
            self.window.root.title(f"{game.title} – Sidedeck" if game else "Sidedeck")
            self._place_tray(now[-1])

    def _notice_upgrade(self) -> None:
        if not self._told_of_upgrade and code_changed():
            self._told_of_upgrade = True
            text = (
                "It has been upgraded or removed since it started. Restart it to go on. Your games are saved."
            )
            # Any command from the new code replaces this copy.
            buttons = {"Restart": partial(remote.run_detached, "show"), "Later": None}
            self.host.post(partial(self.host.show, Dialog("Sidedeck has changed", text, buttons)))

    def _place_tray(self, style: str) -> None:
        if style == self._tray_style:
            if self._tray:
                self._tray.refresh()
            return
        tray, self._tray, self._tray_style = self._tray, None, style
        if tray:
            tray.close()
        if style != "off":
            games = [plugin.game for plugin in self.host.registry.plugins.values()]
            menu = partial(self._tray_menu, {game.id: game.title for game in games})
            paint = partial(icon, plain=style == "plain")
            try:
                self._tray = self._desktop.tray(
                    self.window.root, TrayIcon("Sidedeck", paint, partial(self._post, self.toggle), menu)
                )
            except Problem as problem:
                print(f"sidedeck: There is no tray icon. {problem}", file=sys.stderr)

    def _tray_menu(self, games: dict[str, str]) -> list[list[MenuItem]]:
        def item(label: str, action: Action, checked: bool | None = None) -> MenuItem:
            return MenuItem(label, partial(self.host.post, action), checked)

        def play(game: str) -> None:
            self._post(self.show)  # once the game is drawn, or the reason why it did not open
            self._open(game)

        sound = self.host.settings["sound"]
        return [
            [MenuItem("Show or hide", partial(self._post, self.toggle))],
            [item(title, partial(play, game)) for game, title in games.items()],
            [
                item("Sound", partial(self.host.change, "sound", not sound), sound),
                item("Settings", self._summon_settings),
            ],
            [item("Quit", self.quit)],
        ]
