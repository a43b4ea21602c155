"""The resident program: one window with a `GameHost`, and the chord, tray and commands that summon it."""

import faulthandler
import gc
import json
import os
import signal
import sys
import tkinter as tk
from collections.abc import Callable
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path
from queue import SimpleQueue
from time import monotonic

from sidedeck.audio import processes as sound_processes
from sidedeck.desktop import protocol
from sidedeck.desktop.auto_hide import AutoHide
from sidedeck.desktop.boss_key import BossKey
from sidedeck.desktop.chord import Chord, Chords
from sidedeck.desktop.guard import Guard
from sidedeck.desktop.interface import QUIT_TIMEOUT, Action, Desktop, InstanceLock, KeyEvent, MenuItem
from sidedeck.desktop.protocol import StartRequest
from sidedeck.desktop.remote import run_detached
from sidedeck.desktop.settings import GAME, OFFERS, TRAY, TRAY_HIDDEN, plain_title, saved_chords, user_storage
from sidedeck.desktop.tray_slot import Menu, TrayLook, TraySlot
from sidedeck.desktop.window import Window
from sidedeck.links import is_link
from sidedeck.plugins.discovery import PluginRegistry
from sidedeck.problem import Problem
from sidedeck.shell.game_host import GameHost
from sidedeck.shell.menu import Resident
from sidedeck.system.memory import release_memory
from sidedeck.system.program import code_changed
from sidedeck.ui.canvas import keys
from sidedeck.ui.interpreter import holds_focus
from sidedeck.ui.sheets.dialog import Dialog

_FIRST_FRAME = 0.04  # seconds left to the first frame, before the chord and the tray are loaded
_PAINT_TIME = 20  # milliseconds
_TRAY_TIME = 300  # milliseconds between looks at whether a panel has taken the icon
PANIC = 0.4  # seconds after hiding in which another press is taken for an accident, and does not show
_STALE_PRESS = 3  # seconds; if a busy game has kept a press waiting this long, showing would be a surprise


def run(root: tk.Tk, desktop: Desktop, lock: InstanceLock, request: StartRequest) -> None:
    """Run until told to quit."""

    def exit_if_hung() -> None:
        # This timer is a C thread, so it fires whatever Python is doing. Every move is saved already.
        faulthandler.dump_traceback_later(QUIT_TIMEOUT, file=os.open(os.devnull, os.O_WRONLY), exit=True)

    with ExitStack() as owner:
        app = App(root, desktop, owner, quitting=exit_if_hung)
        # Python handles a signal only when it next runs, so the signal must wake Tk.
        owner.callback(signal.set_wakeup_fd, signal.set_wakeup_fd(app.host.mailbox.wakeup_socket.fileno()))
        for number in signal.SIGINT, signal.SIGTERM:
            signal.signal(number, lambda *_: app.request_quit())
        app.wait_for_signal = desktop.relay_signals()
        app.start(request)
        gc.freeze()  # so that no collection in mid-game has to look through all that was imported
        gc.enable()
        lock.serve(app.answer)
        while app.running:  # with Tcl 9, some Pythons' `mainloop` polls fifty times a second
            root.tk.dooneevent()


class App:
    """While it is hidden a game stands ready, so that showing has only to map the window.

    `answer`, `notify` and `request_quit` may be called on any thread, and the rest only on Tk's.
    """

    def __init__(
        self, root: tk.Tk, desktop: Desktop, owner: ExitStack, quitting: Action = lambda: None
    ) -> None:
        self.running = True
        self.shown = False  # as last asked for: the window may yet be minimised, or hidden by the guard
        self.wait_for_signal: Action | None = None
        self._desktop, self._quitting = desktop, quitting
        self._storage = user_storage()
        self._window_store = self._storage.store("window")
        self._started = self._told_of_upgrade = False
        self._welcomed = bool(self._window_store.get("welcomed"))
        self._hidden_at = -PANIC
        self._last_settings: dict[str, object] = {}
        self._openings: dict[str, str] = {}  # by number: the answer for a command that has opened a game

        owner.callback(root.destroy)
        self.window = Window(root, desktop, self._window_store)
        resident = Resident(
            OFFERS, self._show_settings, self.hide, self.quit, lambda: self.key.keys, self._update_desktop
        )
        self.host = owner.enter_context(closing(GameHost(root, self._storage, PluginRegistry(), resident)))
        self._post = self.host.mailbox.post
        self._guard = owner.enter_context(closing(Guard(self._post, self.hide)))
        sound_processes.listeners.append(self._guard.follow_sounds)
        owner.callback(sound_processes.listeners.remove, self._guard.follow_sounds)
        self.key = owner.enter_context(closing(BossKey(desktop, self._post, self.notify)))
        click = partial(self.notify, "toggle")
        self._tray = owner.enter_context(closing(TraySlot(root, desktop, click, self._tray_menu)))
        self._auto_hide = AutoHide(root, desktop, self.host.settings, self._hide_if_way_back)
        self.host.canvas.pack(fill="both", expand=True)
        # This replaces the host's own binding, which would resume the game before the guard has started.
        self.host.canvas.bind("<Map>", lambda _: root.after(_PAINT_TIME, root.after_idle, self._resume))
        root.protocol("WM_DELETE_WINDOW", lambda: self.hide() if self._has_way_back() else self.quit())

    # Starting and quitting

    def start(self, request: StartRequest) -> None:
        chords = saved_chords(self.host.settings, self._storage)
        if request.hotkey:
            chords = chords._replace(toggle=Chord.parse(request.hotkey))
        if request.game:
            self._open(request.game, request.file, request.seed)
            self.host.when_read(lambda refusal: refusal and print("sidedeck:", refusal, file=sys.stderr))
        else:
            self._open_default_game_if_none()
        self.host.surface.resize(self.window.place.width, self.window.place.height)  # which draws it
        if not request.hidden:
            self.show()
        self.key.choose(chords, self._finish_starting)
        self.key.begin(0 if request.hidden else _FIRST_FRAME)

    def _finish_starting(self, refusal: str) -> None:
        """Do the rest of starting, once the chord has been granted or refused."""
        self._started = True
        self.window.check_monitors()
        actions = self.show, self._hide_if_way_back, self._summon_settings, self.quit
        self._desktop.adopt(self.window.root, *(partial(self._post, action) for action in actions))
        if refusal:
            from sidedeck.desktop.dialogs import explain_refusal

            print(
                "sidedeck:", refusal if self.key.keys else f"There is no hotkey. {refusal}", file=sys.stderr
            )
            if refusal != self._window_store.get("understood"):
                understood = partial(self._window_store.update, {"understood": refusal})
                explain_refusal(self.host, self.key, understood)
        self.host.redraw()

    def request_quit(self) -> None:
        self._quitting()
        self._guard.alert()
        self._post(self.quit)

    def quit(self) -> None:
        self._hide_and_pause()
        self.running = False
        self.host.close()  # a widget game's message box runs an event loop of its own, which this ends

    # Showing and hiding

    def notify(self, event: KeyEvent) -> None:
        """Take a press of the boss key, or the same request from the tray or a command."""
        if event == "changed":
            self._guard.overhear(self.key.overhear)
            self._post(self._update_desktop)
        else:
            was_shown = self.shown
            self._post(partial(self._pressed, event, monotonic()))
            if was_shown:
                self._guard.alert()

    def _pressed(self, event: KeyEvent, when: float) -> None:
        may_show = event == "toggle" and when > self._hidden_at + PANIC and monotonic() - when < _STALE_PRESS
        if may_show and (not self.shown or self._desktop.conceals(self.window.root)):
            self.show()
        else:
            self.hide()
        self._tray.refresh()

    def show(self) -> None:
        if not self.window.showing:
            self._guard.stop()
        self.shown = True
        self.window.show()
        if not holds_focus(self.host.canvas):  # a widget game's focus is on one of its own widgets
            self.host.canvas.focus_set()
        self._auto_hide.start()
        self.host.canvas.pack()  # again: on Windows, Tk would not map it until the next event
        self.host.surface.paint_now()

    def _resume(self) -> None:
        """Once the window is painted, start the guard and then the game, which might hang at once."""
        if self.shown and self.host.canvas.winfo_ismapped():
            self._guard.start(self._desktop.window_handle(self.window.root), self.wait_for_signal)
            self.host.resume()
            self._update_desktop()

    def hide(self) -> None:
        if self.shown:
            self._hide_and_pause()
            self._open_default_game_if_none()
            self._guard.stop()  # only now, since the game's own code has just run and might have hung
            self._update_desktop()
            self.host.surface.free_unused()
            release_memory()

    def _hide_and_pause(self) -> None:
        self.window.hide()
        self.shown, self._hidden_at = False, monotonic()
        self._auto_hide.stop()
        self.host.pause()
        self.window.remember()

    def _hide_if_way_back(self) -> None:
        if self._has_way_back():
            self.hide()
        elif self.shown:
            self.window.root.iconify()

    def _has_way_back(self) -> bool:
        """Whether the player could show the window again, by the hotkey or the tray."""
        return bool(self.key.keys) or self._tray.visible

    # Commands

    def answer(self, request: str) -> str:
        """Answer a request from the command line. `protocol` lists them."""
        verb, details = protocol.parse(request)
        match verb:
            case protocol.OUTDATED:
                return verb
            case "status":
                return json.dumps(
                    [self.key.keys if self._started else "", self.key.refusal, self._tray.visible]
                )
            case "describe":
                game, chords = self.host.game, self.key.chords
                return StartRequest(not self.shown, chords and str(chords.toggle), game and game.id).encode()
            case "start":
                answers: SimpleQueue[str] = SimpleQueue()
                self._post(partial(self._start_again, StartRequest.decode(details), answers.put))
                return answers.get()
            case protocol.OPENING:
                return self._openings.get(details, "Sidedeck restarted before the game had opened.")
            case "toggle" | "hide":
                self.notify(verb)
            case "show":
                self._post(self.show)
            case "rescan":
                self._post(self._find_new_games)
            case "home":
                self._post(self.host.leave)
            case "quit":
                self.request_quit()
            case _:
                return f"The running copy cannot {verb!r}. Quit it, and start again."
        return ""

    def _start_again(self, request: StartRequest, answer: Callable[[str], object]) -> None:
        number = str(len(self._openings)) if request.game else ""

        def chosen(refusal: str) -> None:
            answer(refusal or self._openings.get(number, ""))
            self.host.redraw()

        try:
            if request.game:
                self._open(request.game, request.file, request.seed)
                self._openings[number] = f"{protocol.OPENING} {number}"
                self.host.when_read(partial(self._openings.__setitem__, number))
            if not request.hidden:
                self.show()
            if request.hotkey:
                held = self.key.chords
                self.key.choose(Chords(Chord.parse(request.hotkey), held and held.hide), chosen)
            else:
                answer(self._openings.get(number, ""))
        except Problem as problem:
            answer(str(problem))
        except Exception as error:  # without an answer, no later command would be heard
            answer(f"The running copy failed: {error!r}")
            raise

    def _open(self, game: str, file: str | None = None, seed: int | None = None) -> None:
        self.host.open(game, file=Path(file) if file and not is_link(file) else file, seed=seed)

    def _find_new_games(self) -> None:
        self.host.registry.rescan()
        self._tray.close()  # it returns with the new games in its menu
        if self.host.game:
            self.host.redraw()
        else:
            self.host.leave()  # which makes the home screen afresh

    def _open_default_game_if_none(self) -> None:
        if not (self.host.game or self.host.sheets):
            try:
                self._open(self.host.settings[GAME.name])
            except Problem:  # the home screen says what did not load
                if not self.host.sheets:
                    self.host.leave()

    # Settings, the title and the tray

    def _summon_settings(self) -> None:
        self._show_settings()
        self.show()

    def _show_settings(self) -> None:
        """This must not show the window: a key that was typed before the chord may be handled after it."""
        from sidedeck.desktop.dialogs import show_settings

        if not any(isinstance(sheet, Dialog) and sheet.title == "Settings" for sheet in self.host.sheets):
            show_settings(self.host, self._desktop, self.key)

    def _update_desktop(self) -> None:
        """Keep the title, the icons and the tray in step with the game and the settings."""
        game, settings = self.host.game, dict(self.host.settings)
        plain = settings["look"] == "plain"
        name = plain_title(settings) if plain else "Sidedeck"
        self.window.set_title(f"{game.title} – {name}" if game and not plain else name)
        self.window.fit(self.host.smallest, plain)
        if not (self._started and self.running):
            return
        self.window.set_icon(plain)
        # The icon leaves with the window only while the hotkey can bring both back.
        wanted = settings[TRAY.name] != "off" and (
            self.shown or settings[TRAY_HIDDEN.name] or not self.key.keys
        )
        self._tray.show(TrayLook(name, plain or settings[TRAY.name] == "plain") if wanted else None)
        if settings != self._last_settings:
            self._last_settings = settings
            self._tray.refresh()
            self._auto_hide.check_soon()
        if self.host.visible and not self._welcomed:
            self._welcomed = True
            self.window.root.after(_TRAY_TIME, self._welcome)
        if not self._told_of_upgrade and code_changed():
            self._told_of_upgrade = True
            self.host.post(self._offer_restart)

    def _welcome(self, tries_left: int = 4) -> None:
        """On the very first start, explain hiding and the other games. It waits a little for the tray."""
        if not self.host.visible:
            self._welcomed = False
            return
        if tries_left and not self._tray.visible:
            self.window.root.after(_TRAY_TIME, self._welcome, tries_left - 1)
            return
        ways_back = [way for way in (self.key.keys, self._tray.visible and "the tray icon") if way]
        hiding = f"To hide the game and bring it back: {' or '.join(ways_back)}. The close button hides too."
        others = [
            each.game.title for each in self.host.registry.plugins.values() if each.game != self.host.game
        ]
        more = f"{keys.label('Ctrl+w')} leads to {_listed(others)}. " if others and self.host.game else ""
        more += f"{keys.label('Ctrl+d')} changes the look, and F10 the sound."
        self.host.chrome.note = f"{hiding}\n{more}" if ways_back else more
        self._window_store["welcomed"] = True
        self.host.redraw()

    def _offer_restart(self) -> None:
        text = "It has been upgraded or removed since it started. Restart it to go on. Your games are saved."
        # Any command from the new code replaces this copy.
        buttons = {"Restart": partial(run_detached, "show"), "Later": None}
        self.host.show(Dialog("Sidedeck has changed", text, buttons))

    def _tray_menu(self) -> Menu:
        def item(label: str, action: Action, checked: bool | None = None) -> MenuItem:
            return MenuItem(label, partial(self.host.post, action), checked)

        def play(game: str) -> None:
            self._post(self.show)  # once the game is drawn, or the reason why it did not open
            self._open(game)

        def menu() -> list[list[MenuItem]]:
            sound = self.host.settings["sound"]
            return [
                [MenuItem("Show or hide", partial(self.notify, "toggle"))],
                games,
                [
                    item("Sound", partial(self.host.change_setting, "sound", not sound), sound),
                    item("Settings", self._summon_settings),
                ],
                [MenuItem("Quit", self.request_quit)],
            ]

        plugins = self.host.registry.plugins
        games = [item(plugin.game.title, partial(play, name)) for name, plugin in plugins.items()]
        return menu


def _listed(titles: list[str]) -> str:
    named = titles if len(titles) <= 3 else [*titles[:2], f"{len(titles) - 2} more games"]
    return f"{', '.join(named[:-1])}, and {named[-1]}" if len(named) > 1 else named[0]
