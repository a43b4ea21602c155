"""A session's bots: what they see, when they move, and their pondering."""

from contextlib import closing
from types import SimpleNamespace

import pytest

from sidedeck.play import bot_turns
from tests.play.window import Window
from tests.support.heap import HEAP


def test_a_bot_sees_its_seat_and_legal_moves_and_waits_while_it_is_held(tmp_path):
    window = Window(tmp_path, HEAP._replace(bot="tests.support.heap:Reporter"), options={"size": 3}).play("1")
    session, moves = window.session, []
    session.resume()
    session.bots.prompt({}, lambda: 0, moves.append)
    window.posted.get(timeout=60)()
    session.bots.prompt({}, lambda: None, moves.append)
    assert window.timers == []
    session.bots.prompt({}, lambda: 0, moves.append)
    window.timers.pop()()
    session.close()
    assert moves == ["1 ['1', '2']"]


def test_a_bots_delay_counts_from_showing_and_includes_its_thinking(tmp_path, monkeypatch):
    now = SimpleNamespace(seconds=0)
    monkeypatch.setattr(bot_turns, "monotonic", lambda: now.seconds)
    window = Window(tmp_path, HEAP._replace(bot="tests.support.heap:Reporter")).play("1")
    with closing(window.session) as session:
        session.bots.prompt({}, lambda: 8, print)
        now.seconds = 100
        session.resume()
        window.posted.get(timeout=60)()
        now.seconds = 103
        session.bots.prompt({}, lambda: 8, print)
        session.pause()
        now.seconds = 200
        session.resume()
    assert (window.waits, len(window.timers)) == ([5, 8], 1)


def test_showing_readies_a_process_for_the_next_bot_and_keeps_the_move_that_was_chosen(tmp_path):
    window, moves = Window(tmp_path, HEAP._replace(bot="tests.support.heap:Signer")).play("1"), []
    with closing(window.session) as session:
        session.resume()
        session.bots.prompt({}, lambda: 0, moves.append)
        window.posted.get(timeout=60)()
        session.bots.prompt({}, lambda: 0, moves.append)
        window.timers[-1]()
        session.pause()
        window.posted.get(timeout=60)()  # the news that its process has ended
        session.resume()
        assert session.worker.busy
        window.posted.get(timeout=60)()
        session.bots.prompt({}, lambda: 0, moves.append)
        window.timers[-1]()
    assert moves == [moves[0]] * 2


def test_asking_again_for_a_hint_waits_for_the_same_one_until_it_has_come(tmp_path):
    window, heard = Window(tmp_path, HEAP), []
    with closing(window.session) as session:
        session.resume()
        for presses in ("first", "impatient"), ("later",):
            for press in presses:
                session.bots.ask_hint({}, lambda hint, press=press: heard.append(press))
            window.posted.get(timeout=60)()
    assert heard == ["first", "later"]


def pondering(folder, settings):
    """A window in which seat 1 has been asked to ponder."""
    window = Window(folder, HEAP._replace(bot="tests.support.heap:Ponderer"))
    window.session.resume()
    for _ in range(2):  # once for each frame
        window.session.bots.ponder(1, settings)
    window.timers.pop()()
    window.posted.get(timeout=60)()
    assert window.timers == []
    return window


def reply(window, settings):
    moves = []
    with closing(window.play("1").session) as session:
        session.bots.prompt(settings, lambda: 0, moves.append)
        window.posted.get(timeout=60)()
        session.bots.prompt(settings, lambda: 0, moves.append)
        window.timers.pop()()
    return moves


def test_a_bot_ponders_with_the_luck_of_its_next_move_and_stops_to_make_it(tmp_path):
    assert reply(pondering(tmp_path, {}), {}) == ["1 True"]


def test_pondering_ends_with_hiding_and_begins_again_with_showing(tmp_path):
    window = pondering(tmp_path, {})
    window.session.pause()
    window.posted.get(timeout=60)()  # the news that its process has ended
    assert window.timers == []
    window.session.resume()
    window.timers.pop()()
    window.posted.get(timeout=60)()
    assert reply(window, {}) == ["1 True"]


def test_a_fault_in_pondering_is_reported(tmp_path):
    with pytest.raises(RuntimeError, match="Lost in thought"):
        reply(pondering(tmp_path, {"fails": True}), {"fails": True})
