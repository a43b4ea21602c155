"""`set_key`, from each kind of wait state."""

import sys
import tkinter as tk
from tkinter import messagebox, ttk

import pytest

import sidedeck
from sidedeck import Problem
from sidedeck.testing import Player, nothing_left
from tests.support.desktop import wait_for
from tests.support.heap import SOLO


def focus(root):
    return str(root.tk.call("focus"))


def grab(root):
    held = str(root.tk.call("grab", "current", "."))
    return held and (held, str(root.tk.call("grab", "status", held)))


def press(root, key):
    root.tk.call("event", "generate", focus(root), key)


def visit(root, key):
    """Open the game, take a card, and put it away."""
    before = wait_for(lambda: focus(root), pump=root.update), grab(root)
    press(root, "<F9>")
    wait_for(
        lambda: focus(root).startswith(f"{key.guest.window}.") and key.guest._host.visible, pump=root.update
    )
    assert bool(grab(root)) == bool(before[1])
    left = key.guest.result.score
    press(root, "<Key-1>")
    assert key.guest.result.score == left - 1
    press(root, "<F9>")
    wait_for(lambda: (focus(root), grab(root)) == before, pump=root.update)
    assert key.guest.window.state() == "withdrawn"


def during(root, wait, work, end):
    """Do `work` inside a blocking call."""

    def inside():
        try:
            work()
        finally:
            end()

    root.after(100, inside)
    wait()


@pytest.fixture
def entry(root):
    entry = tk.Entry(root)
    entry.pack()
    entry.focus_force()
    root.update()
    return entry


def test_it_displaces_every_binding_of_that_key_until_closed(root, entry):
    heard = []
    root.bind_all("<F9>", lambda _: heard.append("all"))
    root.bind("<F9>", lambda _: heard.append("window"))
    entry.bind("<F9>", lambda _: heard.append("entry"))
    root.bind_all("<F8>", lambda _: heard.append("other"))
    with nothing_left(root), sidedeck.set_key(root, "<F9>", SOLO) as key:
        visit(root, key)
        visit(root, key)
        assert key.guest.result.score == 19
        press(root, "<F8>")
    press(root, "<F9>")
    assert heard == ["other", "entry", "window", "all"]


def test_bindings_made_meanwhile_survive(root, entry):
    heard = []
    with sidedeck.set_key(root, "<F9>", SOLO) as key:
        root.bind_all("<FocusIn>", "+set later 1")
        late = tk.Entry(root)
        late.bind("<F9>", lambda _: heard.append("late") or "break")
        late.pack()
        late.focus_set()
        root.update()
        visit(root, key)
    press(root, "<F9>")
    assert heard == ["late"]
    assert root.bind_all("<FocusIn>").strip() == "set later 1"


@pytest.mark.parametrize("take", [tk.Misc.grab_set, tk.Misc.grab_set_global])
def test_from_a_modal_dialog(root, take):
    with sidedeck.set_key(root, "<F9>", SOLO) as key:
        dialog = tk.Toplevel(root)
        dialog.wait_visibility()
        dialog.focus_force()
        wait_for(lambda: focus(root) == str(dialog), pump=root.update)
        take(dialog)
        during(root, dialog.wait_window, lambda: visit(root, key), dialog.destroy)


def test_from_wait_variable(root, entry):
    done = tk.BooleanVar(root)
    with sidedeck.set_key(root, "<F9>", SOLO) as key:
        during(root, lambda: root.wait_variable(done), lambda: visit(root, key), lambda: done.set(True))


def test_from_a_combobox_list(root):
    box = ttk.Combobox(root, values=["a", "b"])
    box.pack()
    root.update()
    with sidedeck.set_key(root, "<F9>", SOLO) as key:
        root.tk.call("ttk::combobox::Post", box)
        wait_for(lambda: "popdown" in focus(root), pump=root.update)
        press(root, "<F9>")
        wait_for(lambda: focus(root).startswith(f"{key.guest.window}."), pump=root.update)
        press(root, "<F9>")
        wait_for(lambda: focus(root) == str(box), pump=root.update)
        assert not grab(root)


if (
    sys.platform == "linux"
):  # elsewhere, menus and message boxes are the system's, and Tk hears no keys in them

    def test_from_a_message_box(root, entry):
        def work():
            wait_for(lambda: "messagebox" in focus(root) and grab(root), pump=root.update)
            visit(root, key)

        with sidedeck.set_key(root, "<F9>", SOLO) as key:
            during(
                root,
                lambda: messagebox.showinfo(parent=root),
                work,
                lambda: root.tk.call("destroy", ".__tk__messagebox"),
            )

    def test_from_a_posted_menu(root, entry):
        menu, chosen = tk.Menu(root, tearoff=False), []
        menu.add_command(label="Post", command=lambda: chosen.append("post"))
        with sidedeck.set_key(root, "<F9>", SOLO) as key:
            menu.tk_popup(100, 100)
            wait_for(lambda: focus(root) == str(menu), pump=root.update)
            visit(root, key)
            assert menu.winfo_viewable()
            press(root, "<Down>")
            press(root, "<Return>")
            wait_for(lambda: chosen and not grab(root), pump=root.update)


def test_it_works_from_an_embedded_game(root):
    with Player(root, SOLO), sidedeck.set_key(root, "<F9>", SOLO) as key:
        visit(root, key)


def test_leaving_the_game_gives_the_grab_back_and_the_key_opens_another(root, entry):
    results = []
    root.grab_set()
    with sidedeck.set_key(root, "<F9>", SOLO, on_exit=results.append) as key:
        key.toggle()
        wait_for(
            lambda: focus(root).startswith(f"{key.guest.window}.") and key.guest._host.visible,
            pump=root.update,
        )
        press(root, "<Control-w>")
        wait_for(lambda: (focus(root), grab(root)) == (str(entry), (".", "local")), pump=root.update)
        assert (key.guest, len(results)) == (None, 1)
        visit(root, key)


@pytest.mark.parametrize(
    "sequence", ["F9", "<Nonsense>", "", "<Button-1>", "<KeyRelease-a>", "<<Paste>>", "[exit]"]
)
def test_a_bad_sequence_is_refused(root, sequence):
    with nothing_left(root), pytest.raises(Problem, match="not one key press"):
        sidedeck.set_key(root, sequence, SOLO)


def test_two_keys_close_in_any_order_but_one_key_opens_one_game(root, entry):
    with nothing_left(root):
        first, second = sidedeck.set_key(root, "<F8>", SOLO), sidedeck.set_key(root, "<F9>", SOLO)
        with pytest.raises(Problem, match="already opens"):
            sidedeck.set_key(root, "<Key-F9>", SOLO)
        first.close()
        visit(root, second)
        second.close()


def test_the_key_with_another_modifier_stays_the_applications(root, entry):
    heard = []
    for sequence in ("<Shift-F9>", "<Control-F9>"):
        root.bind(sequence, lambda _, sequence=sequence: heard.append(sequence))
    with sidedeck.set_key(root, "<F9>", SOLO) as key:
        press(root, "<Shift-F9>")
        press(root, "<Control-F9>")
        assert (key.guest, heard) == (None, ["<Shift-F9>", "<Control-F9>"])


def test_a_binding_added_to_the_key_meanwhile_works_afterwards(root, entry):
    heard = []
    with sidedeck.set_key(root, "<F9>", SOLO):
        root.bind_all("<F9>", lambda _: heard.append("added"), add=True)
    press(root, "<F9>")
    assert heard == ["added"]


@pytest.mark.parametrize("put_away", [lambda key: key.toggle(), lambda key: key.guest.hide()])
def test_no_grab_is_left_when_the_dialog_has_gone_meanwhile(root, entry, put_away):
    with sidedeck.set_key(root, "<F9>", SOLO) as key:
        dialog = tk.Toplevel(root)
        dialog.wait_visibility()
        dialog.grab_set()
        key.toggle()
        wait_for(lambda: key.guest._host.visible, pump=root.update)
        dialog.destroy()
        put_away(key)
        wait_for(lambda: not grab(root), pump=root.update)


def test_a_dialog_that_opened_meanwhile_keeps_the_keyboard(root, entry):
    with sidedeck.set_key(root, "<F9>", SOLO) as key:
        key.toggle()
        dialog = tk.Toplevel(root)
        dialog.wait_visibility()
        dialog.grab_set()
        key.toggle()
        wait_for(lambda: (focus(root), grab(root)) == (str(dialog), (str(dialog), "local")), pump=root.update)


def test_the_close_button_puts_the_game_away(root, entry):
    with sidedeck.set_key(root, "<F9>", SOLO) as key:
        key.toggle()
        root.tk.eval(key.guest.window.protocol("WM_DELETE_WINDOW"))
        assert (key.guest.closed, key.guest.window.state()) == (False, "withdrawn")
