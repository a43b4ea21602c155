import gc
import sys
import weakref

import pytest

from sidedeck import Problem
from sidedeck.play.storage import Storage
from sidedeck.plugins.discovery import PluginRegistry
from sidedeck.shell.game_host import GameHost
from sidedeck.shell.menu import Resident
from tests.support.plugins import GOOD, install


@pytest.fixture
def host(root, tmp_path, monkeypatch):
    heap = "__import__('tests.support.heap', fromlist=['SOLO']).SOLO"
    install(tmp_path, "heap", GOOD.format(heap))
    install(tmp_path, "hollow", GOOD.format("Game('hollow', 'Hollow', 'no.such:Screen', picture='gone.png')"))
    install(tmp_path, "broken", "raise SystemExit('No licence')")
    monkeypatch.syspath_prepend(tmp_path)
    host = GameHost(
        root,
        Storage(tmp_path),
        PluginRegistry(),
        Resident((), print, print, print, lambda: "Ctrl+Alt+B", lambda: None),
    )
    host.canvas.pack(fill="both", expand=True)
    root.update()
    host.leave()
    yield host
    host.close()
    for name in ("heap", "hollow", "broken"):
        sys.modules.pop(f"plug_{name}", None)


def words(host):
    canvas = host.canvas
    shown = (
        item
        for item in canvas.find_all()
        if canvas.type(item) == "text" and "ruler" not in canvas.gettags(item)
    )
    return "\n".join(canvas.itemcget(item, "text") for item in shown)


def test_it_names_a_plugin_that_failed_and_says_why(host):
    assert "did not load: broken" in words(host)
    host.run(host.surface.listener.inputs.keys["d"])
    assert "SystemExit: No licence" in words(host)


def test_leaving_frees_the_game_and_its_tile_offers_to_continue(host):
    assert "Continue" not in words(host)
    host.open("heap")
    host.run(lambda: host.running.screen.play("2"))
    held = [weakref.ref(each) for each in (host.running.screen, host.session.match)]
    host.leave()
    gc.collect()
    assert [each() for each in held] == [None, None]
    assert "F1" not in host.surface.listener.inputs.keys
    assert "Continue\nNew\nF2" in words(host)
    host.run(host.surface.listener.inputs.keys["Return"])
    assert "19 left" in words(host)


def test_a_game_that_cannot_open_says_where_its_traceback_is(host, tmp_path):
    with pytest.raises(Problem, match="Hollow failed"):
        host.open("hollow")
    assert str(tmp_path / "logs" / "hollow.log") in words(host)
    assert "Choose a game" in words(host)


@pytest.mark.parametrize("saved", [True, False])
def test_a_failure_with_a_long_cause_still_says_where_the_traceback_is_and_what_is_kept(
    host, tmp_path, saved
):
    host.open("heap")
    host.run(lambda: host.running.screen.play("2"))
    if not saved:
        (tmp_path / "saves/heap.sidedeck").unlink()
    host.run(lambda: {}["x" * 2000])
    assert str(tmp_path / "logs" / "heap.log") in words(host)
    assert ("The game's last good save is kept." in words(host).splitlines()) is saved


def test_a_damaged_save_is_announced_and_an_orphan_is_untouched(host, tmp_path):
    (tmp_path / "saves").mkdir()
    for name in ("heap", "uninstalled"):
        (tmp_path / f"saves/{name}.sidedeck").write_text("junk")
    host.open("heap")
    assert "heap.sidedeck is damaged" in words(host)
    assert (tmp_path / "saves/uninstalled.sidedeck").read_text() == "junk"


def test_a_finished_games_tile_starts_another_and_offers_the_earlier_ones(host):
    host.open("heap", options={"size": 2})
    host.run(lambda: host.running.screen.play("2"))
    host.leave()
    assert "Continue" not in words(host)
    host.run(host.surface.listener.inputs.keys["Return"])
    assert "2 left" in words(host)
    host.leave()
    host.run(host.surface.listener.inputs.keys["e"])
    assert "1 of 1" in words(host)


def test_a_tiles_missing_picture_is_named(host):
    assert "Hollow's picture" in words(host)
    host.run(host.surface.listener.inputs.keys["d"])
    assert "gone.png cannot be read" in words(host)
