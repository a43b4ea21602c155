import sys

import pytest

from sidedeck import Problem
from sidedeck.plugins.discovery import PluginRegistry
from tests.support.plugins import GOOD, install

BAD = {
    "missing": ("import no_such_module", "No module named 'no_such_module'"),
    "exits": ("raise SystemExit(3)", "SystemExit: 3"),
    "syntax": ("def (", "SyntaxError"),
    "hookless": ("", "one sidedeck_game hook"),
    "raises": (GOOD.format("1 / 0"), "ZeroDivisionError"),
    "string": (GOOD.format("'poker'"), "not a sidedeck.Game"),
    "eager": (GOOD.format("Game('x', 'X', object)"), "'module:name'"),
    "titleless": (GOOD.format("Game('x', None, 'a:b')"), "Game.title must be text"),
    "cards": (GOOD.format("Game('x', 'X', 'a:b', cards=['ZZ'])"), "'ZZ' is not a card"),
    "path": (GOOD.format("Game('../x', 'X', 'a:b')"), "small letters"),
    "aaa": (GOOD.format("Game('blackjack', 'Mine', 'a:b')"), "duplicate id"),
    "blackjack": (GOOD.format("Game('blackjack', 'Mine', 'a:b')"), "duplicate id"),
    "command": (GOOD.format("Game('quit', 'Quit', 'a:b')"), "own commands"),
    "future": (GOOD.format("Game('x', 'X', 'a:b', needs='12.0')"), "needs Sidedeck 12.0"),
    "typo": (
        GOOD.format("Game('x', 'X', 'a:b')") + "@hookimpl\ndef sidedeck_comands(): ...",
        "sidedeck_comands",
    ),
}


@pytest.fixture
def registry(tmp_path, monkeypatch):
    for name, (source, _) in BAD.items():
        install(tmp_path, name, source)
    install(tmp_path, "misnamed", GOOD.format("Game('snap', 'Snap', 'not.imported:Yet')"))
    monkeypatch.syspath_prepend(tmp_path)
    yield PluginRegistry()
    for name in [name for name in sys.modules if name.startswith("plug_")]:
        del sys.modules[name]


def test_each_bad_plugin_is_named_with_its_reason_and_harms_no_other(registry):
    reasons = dict(registry.failures)
    assert reasons.keys() == BAD.keys()
    assert [name for name, (_, cause) in BAD.items() if cause not in reasons[name]] == []
    assert {"blackjack", "bridge", "spite_malice", "snap"} <= registry.plugins.keys()
    assert registry.plugins["blackjack"].game.title == "Blackjack"


def test_finding_one_game_imports_no_other_plugin(registry):
    assert registry.find("blackjack").game.title == "Blackjack"
    assert not [name for name in sys.modules if name.startswith("plug_")]


def test_a_game_is_found_whatever_its_entry_point_is_called(registry):
    assert registry.find("snap").game.title == "Snap"


@pytest.mark.parametrize(
    ("game", "cause"), [("poker", "no game 'poker'.*bridge"), ("exits", "could not be loaded: SystemExit")]
)
def test_a_game_that_cannot_be_had_says_why(registry, game, cause):
    with pytest.raises(Problem, match=cause):
        registry.find(game)
