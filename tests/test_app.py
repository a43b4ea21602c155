"""The resident program in this process, on a desktop that only keeps count."""

import json
from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from sidedeck import Problem, app
from sidedeck.desktop import auto_hide
from sidedeck.desktop.interface import Desktop
from sidedeck.desktop.root import open_root
from sidedeck.play.storage import Storage
from sidedeck.system import this_system
from sidedeck.ui.art import icon
from tests.support.arcade import ARCADE, Arcade
from tests.support.desktop import wait_for


class Entry:
    def __init__(self):
        self.there = self.locked = False

    def exists(self):
        return self.there

    def add(self, paint):
        if self.locked:
            raise Problem("It cannot be written.")
        self.there = True

    def repaint(self, paint):
        self.icon = paint(16)

    def remove(self):
        self.there = False


class Bare(Desktop):
    def __init__(self):
        self.held, self.icons, self.login, self.menu = {}, [], Entry(), Entry()
        self.tray_menu_open = False

    def hotkey(self, chords, notify):
        if (keys := str(chords.toggle)) in ("Ctrl+T", *self.held):
            raise Problem(f"{keys} is taken by another program.")
        self.held[keys] = notify
        return SimpleNamespace(keys=keys, overhear=None, close=lambda: self.held.pop(keys))

    def tray(self, root, icon):
        self.icons.append(icon)
        return SimpleNamespace(visible=True, refresh=self.take_tray_menu_down, close=self.icons.pop)

    def take_tray_menu_down(self):
        self.tray_menu_open = False

    def login_entry(self):
        return self.login

    def menu_entry(self):
        return self.menu


class User:
    def __init__(self, folder, owner):
        self.folder, self.owner, self.desktop = folder, owner, Bare()

    def start(self, hidden=False, chord=None, **settings):
        (self.folder / "settings.json").write_text(json.dumps({"sound": False} | settings), "utf-8")
        self.app = app.App(open_root(self.desktop), self.desktop, self.owner)
        self.host, self.root = self.app.host, self.app.window.root
        self.root.report_callback_exception = lambda kind, error, trace: pytest.fail(repr(error))
        self.app.start(app.StartRequest(hidden, chord))
        self.wait(lambda: self.desktop.icons)
        self.owner.callback(self._refocus)

    def _refocus(self):
        """Tk 8.6 may remember a window that went from under the pointer, and crash the next `Tk`."""
        if not self.app.window.showing:
            self.root.deiconify()
            self.wait(self.root.winfo_viewable)
        self.root.focus_force()

    def wait(self, condition):
        return wait_for(condition, pump=self.root.update)

    def press(self, *keys):
        for key in keys:
            self.wait(lambda: self.host.canvas.focus_force() or self.root.focus_get() is self.host.canvas)
            self.host.canvas.event_generate(f"<{key}>")

    def chord(self):
        before = self.app.window.showing
        (notify,) = self.desktop.held.values()
        notify("toggle")
        self.wait(lambda: self.app.window.showing == self.host.visible != before)

    def reads(self):
        canvas = self.host.canvas
        texts = set(canvas.find_all()) - set(canvas.find_withtag("ruler"))
        return "\n".join(canvas.itemcget(item, "text") for item in texts if canvas.type(item) == "text")

    def saved(self):
        return json.loads((self.folder / "settings.json").read_bytes())


@pytest.fixture
def user(display, tmp_path, monkeypatch):
    monkeypatch.setattr(app, "user_storage", lambda: Storage(tmp_path))
    monkeypatch.setattr(app, "PANIC", 0)
    with ExitStack() as owner:
        yield (user := User(tmp_path, owner))
    assert (user.desktop.held, user.desktop.icons) == ({}, [])


def test_the_chord_brings_the_game_that_was_hidden_else_the_chosen_one(user):
    user.start(hidden=True, game="spite_malice")
    assert "Spite and Malice" in user.reads(), "drawn before it is asked for"
    user.chord()
    user.host.open("blackjack")
    user.press("Return", "F1")
    session, sheets = user.host.session, list(user.host.sheets)
    user.chord()
    user.chord()
    assert (user.host.session, user.host.sheets) == (session, sheets)

    user.press("Escape", "Control-w")
    assert "Continue" in user.reads()
    assert user.root.title() == "Sidedeck"
    user.chord()
    user.chord()
    assert user.host.game.id == "spite_malice"


def test_showing_puts_up_the_table_without_waiting_for_the_event_loop(user):
    user.start(hidden=True)
    user.app.show()
    assert user.host.canvas.winfo_ismapped()


def test_a_key_that_the_chord_overtakes_does_not_bring_the_window_back(user):
    user.start(hidden=True)
    user.host.run(user.host.resident.show_settings)
    assert user.host.sheets
    assert user.root.state() == "withdrawn"


def test_settings_that_cannot_be_used(user):
    (user.folder / "window.json").write_text('{"place": ["left"]}', "utf-8")
    user.start(game="uninstalled", tray="purple", hotkey="Ctrl+Banana")
    assert "Choose a game" in user.reads()
    assert "Tray icon (tray) must be one of" in user.reads()
    assert "unknown key, 'banana'" in user.reads()
    assert list(user.desktop.held) == ["Ctrl+Alt+B"]


def test_choosing_a_chord_by_pressing_it(user):
    user.start()
    user.press("Control-comma", "space", "x")
    assert "X is needed for typing" in user.reads()
    user.press("Control-t")
    user.wait(lambda: "Ctrl+T is taken" in user.reads())
    assert list(user.desktop.held) == ["Ctrl+Alt+B"]
    user.press("Control-period")
    user.wait(lambda: "Change Ctrl+." in user.reads())
    user.press("space", "Control-Shift-F7")
    user.wait(lambda: "Change Ctrl+Shift+F7" in user.reads())
    assert list(user.desktop.held) == [user.saved()["hotkey"]] == ["Ctrl+Shift+F7"]


def test_asking_twice_for_a_chord_does_not_find_it_taken(user):
    user.start()
    answers = []
    for _ in range(2):
        user.app.key.choose(app.Chords(app.Chord.parse("F9")), answers.append)
    user.wait(lambda: len(answers) == 2)
    assert (answers, list(user.desktop.held)) == (["", ""], ["F9"])


def test_the_reminder_of_a_missing_hotkey_can_be_silenced(user, capsys):
    user.start(chord="Ctrl+T")
    assert "Ctrl+T is taken" in user.reads()
    user.press("Right", "Return")
    user.owner.close()
    user.start(chord="Ctrl+T")
    assert user.host.sheets == []
    assert capsys.readouterr().err.count("Ctrl+T is taken") == 2


def test_a_hotkey_that_breaks_does_not_stop_the_rest(user, monkeypatch):
    monkeypatch.setattr(user.desktop, "hotkey", lambda chord, pressed: {}["keys"])
    user.start()
    assert "hotkey failed: KeyError" in user.reads()


def test_a_line_to_bind_by_hand_can_be_copied(user, monkeypatch):
    def refuse(chord, pressed):
        raise Problem("Add this to your config: bind exec /opt/$bin/sidedeck toggle")

    monkeypatch.setattr(user.desktop, "hotkey", refuse)
    user.start()
    user.press("Return")
    assert user.root.clipboard_get() == "bind exec /opt/$bin/sidedeck toggle"
    assert "Copied" in user.reads()


def test_the_other_settings(user):
    user.start()
    user.press(
        "Control-comma", "Down", "Right", *["Down"] * 3, "Right", "Down", "Right", *["Down"] * 3, "space"
    )
    assert user.saved() == {"sound": False, "game": "bridge", "animation": "slow", "deck": "four"}
    assert user.desktop.login.there
    user.press("space")
    assert not user.desktop.login.there

    user.desktop.menu.locked = True
    user.press("Down", "space")
    assert "It cannot be written." in user.reads()
    assert user.host.sheets[-1].values["menu"] is False


def test_the_open_settings_follow_the_keys_for_sound_and_look(user):
    user.start()
    user.press("Control-comma", "F10", "Control-d")
    values = user.host.sheets[-1].values
    assert (values["sound"], values["look"]) == (True, "plain")


@pytest.mark.parametrize(
    "keys",
    [
        *([], ["Escape"], ["F1"], ["Control-o"], ["Control-w"], ["Control-comma"]),
        *(["Control-comma", "space", "x"], ["Control-comma", *["Down"] * 7, "space", "space"]),
    ],
    ids=str,
)
def test_no_words_run_off_the_smallest_window(user, keys):
    user.start()
    user.wait(lambda: user.host.chrome.note)
    width, height = user.root.minsize()
    user.root.geometry(f"{width}x{height}")
    user.wait(lambda: user.host.surface.viewport.size == (width, height) and user.host.surface.resting)
    user.press(*keys)
    canvas = user.host.canvas
    for item in set(canvas.find_all()) - set(canvas.find_withtag("ruler")):
        if canvas.type(item) == "text" and canvas.itemcget(item, "text") and (box := canvas.bbox(item)):
            left, top, right, bottom = box
            assert 2 <= left < right <= width - 2 and 0 <= top < bottom <= height, canvas.itemcget(
                item, "text"
            )


def test_the_chord_takes_down_an_open_tray_menu_but_not_one_opened_after_it(user):
    user.start(hidden=True)
    found_open = []

    def open_again():
        found_open.append(user.desktop.tray_menu_open)
        user.desktop.tray_menu_open = True

    user.desktop.tray_menu_open = True
    user.app.notify("toggle")
    user.host.mailbox.post(open_again)
    user.wait(lambda: found_open and user.host.visible)
    assert found_open == [False]
    assert user.desktop.tray_menu_open


def test_the_tray_menu(user):
    def items():
        return {item.label: item for group in user.desktop.icons[0].menu() for item in group}

    user.start(hidden=True)
    assert {"Blackjack", "Bridge", "Spite and Malice", "Sound", "Quit"} <= items().keys()
    assert items()["Sound"].checked is False
    items()["Sound"].action()
    user.wait(lambda: items()["Sound"].checked)
    assert not user.app.window.showing
    for _ in range(2):
        items()["Settings"].action()
    user.wait(lambda: user.app.window.showing)
    assert len(user.host.sheets) == 1


def test_the_first_showing_teaches_once_and_takes_no_keys(user):
    user.start(hidden=True)
    user.chord()
    user.wait(lambda: "Ctrl+Alt+B or the tray icon" in user.reads())
    assert all(words in user.reads() for words in ("close button", "Bridge", "Spite and Malice", "F10"))
    user.press("Return")
    assert user.host.session.match.moves
    user.owner.close()
    user.start()
    user.root.after(2 * app._TRAY_TIME, (waited := []).append, True)
    user.wait(lambda: waited)
    assert "close button" not in user.reads()


def test_the_plain_look_has_the_players_title_and_neutral_icons(user):
    user.start(title=" Q3\nforecast [exit] ")
    assert user.root.title() == "Blackjack – Sidedeck"
    user.press("Control-d")
    (tray,) = user.desktop.icons
    assert user.root.title() == tray.title == "Q3 forecast [exit]"
    assert tray.paint(16) == user.desktop.menu.icon == icon(16, plain=True)
    user.host.change_setting("title", "")
    user.host.redraw()
    assert user.root.title() == "Notes"


def test_hiding_when_idle(user, monkeypatch):
    user.start(hide_idle=2)
    user.press("x")
    now, idle = auto_hide.monotonic, [119]
    monkeypatch.setattr(auto_hide, "monotonic", lambda: now() + 500)
    monkeypatch.setattr(user.desktop, "idle_seconds", lambda root: idle.pop() if idle else 120)
    user.host.change_setting("deck", "four")  # any change has it look again
    user.host.redraw()
    user.wait(lambda: not idle)
    assert user.app.shown
    user.wait(lambda: not user.app.shown)


def test_choosing_and_dropping_the_key_that_only_hides(user):
    user.start()
    user.press("Control-comma", *["Down"] * 7, "space", "space", "F9")
    user.wait(lambda: user.saved().get("hide_key") == "F9")
    assert (str(user.app.key.chords.hide), user.app.key.keys) == ("F9", "Ctrl+Alt+B")
    user.press("space", "BackSpace")
    user.wait(lambda: user.saved()["hide_key"] == "")
    assert user.app.key.chords.hide is None


def test_a_widget_game_keeps_its_focus_and_its_message_box_does_not_hold_up_quitting(user):
    user.start()
    user.host.open(ARCADE)
    user.wait(lambda: isinstance(user.root.focus_get(), Arcade))
    game = user.root.focus_get()
    user.chord()
    user.app.show()
    user.wait(lambda: user.root.focus_get() is game)

    user.root.after(0, game.children["!button2"].invoke)  # Give up
    user.root.after(50, user.app.quit)
    user.wait(lambda: not user.app.running)
    assert game.answers == []


def test_a_chord_can_be_pressed_when_option_has_changed_its_letter(user):
    keycodes = []
    user.start(chord="F9")
    user.host.canvas.bind("<KeyRelease-b>", lambda event: keycodes.append(event.keycode))
    user.press("Control-comma", "space", "KeyRelease-b")
    bits = this_system().modifier_bits
    press = SimpleNamespace(keysym="integral", keycode=keycodes[0], state=bits["Ctrl"] | bits["Alt"])
    user.host.sheets[-1]._press(press)
    user.wait(lambda: user.app.key.keys == "Ctrl+Alt+B")
