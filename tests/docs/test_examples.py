"""The docs' code, and the examples, really run."""

import os
import re
import runpy
import subprocess
import sys
import tkinter as tk
import tomllib
from pathlib import Path

import pytest

import sidedeck
from tests.support.desktop import wait_for
from tests.support.plugins import EXAMPLES, register

PROJECT = Path(__file__).parents[2]
GAMES = sorted(file.parent for file in EXAMPLES.glob("*/pyproject.toml"))


def page(name):
    return (PROJECT / name).read_text(encoding="utf-8")


def write_tutorial(folder):
    for name, code in re.findall(r"^`(\S+)`\n```\w+\n(.*?)```", page("docs/plugins.md"), re.S | re.M):
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(code, encoding="utf-8")


def output_of(command, project, site):
    """What a Python module prints when it is run in a plugin's folder, with that plugin installed."""
    run = subprocess.run(
        [sys.executable, "-m", *command.split()],
        cwd=project,
        env=os.environ | {"PYTHONPATH": site},
        capture_output=True,
        text=True,
    )
    assert run.returncode == 0, run.stdout + run.stderr
    return run.stdout


def test_the_tutorial_gives_a_listed_game_that_passes_its_tests(display, tmp_path):
    write_tutorial(tmp_path)
    site = register(tmp_path, tmp_path)
    assert "2 passed" in output_of("pytest", tmp_path, site)
    assert "Last Card" in output_of("sidedeck list", tmp_path, site)


@pytest.mark.parametrize("project", GAMES, ids=lambda project: project.name)
def test_an_example_game_passes_its_own_tests(display, tmp_path, project):
    assert " passed" in output_of("pytest -p no:cacheprovider tests", project, register(tmp_path, project))


def test_the_example_games_import_only_public_names():
    sources = [file for project in GAMES for file in project.glob("sidedeck_*/*.py")]
    assert sources
    assert [file for file in sources if re.search(r"\bsidedeck\.\w", page(file))] == []


def test_no_plugin_makes_pip_look_for_sidedeck(tmp_path):
    write_tutorial(tmp_path)
    for project in tmp_path, *GAMES:
        assert "dependencies" not in tomllib.loads(page(project / "pyproject.toml"))["project"]


BLOCKS = [
    block
    for name in ("README.md", "docs/embedding.md")
    for block in re.findall(r"```python\n(.*?)```", page(name), re.S)
]


@pytest.fixture
def own_root(root, monkeypatch):
    """Scripts get the test's application, and their main loop returns at once."""
    monkeypatch.setattr(tk, "Tk", lambda: root)
    monkeypatch.setattr(root, "mainloop", root.update)
    return root


@pytest.mark.parametrize("code", BLOCKS, ids=range(len(BLOCKS)))
def test_an_embedding_example_opens_its_game(own_root, code):
    exec(code, names := {})
    assert names["game"].result.score is not None
    assert not own_root.tk.call("grab", "current")


def test_the_ledger_keeps_its_keys_beside_the_games(own_root):
    root = own_root
    runpy.run_path(str(PROJECT / "examples/ledger.py"), run_name="__main__")
    tabs = root.children["!notebook"]
    ledger = tabs.children["!ledger"]
    ledger.entries["Amount"].insert(0, "12.5")
    tabs.select(1)
    root.update()
    game = next(child for child in tabs.children["!frame"].winfo_children() if isinstance(child, tk.Canvas))
    game.focus_force()
    wait_for(lambda: root.focus_get() is game, pump=root.update)
    game.event_generate("<F10>")
    assert ledger.total == 0
    tabs.select(0)
    ledger.entries["Payee"].focus_force()
    wait_for(lambda: root.focus_get() is ledger.entries["Payee"], pump=root.update)
    root.event_generate("<F10>")
    assert ledger.total == 12.5
    root.event_generate("<F9>")
    assert [child.title() for child in root.winfo_children() if isinstance(child, tk.Toplevel)] == [
        "Blackjack"
    ]


def test_every_public_name_is_documented():
    manual = page("docs/reference.md") + page("docs/embedding.md")
    assert [
        name
        for name in sidedeck.__all__
        if not (getattr(sidedeck, name) and re.search(rf"[`@.]{name}\b", manual))
    ] == []


def test_every_link_between_pages_leads_somewhere():
    pages = [PROJECT / "README.md", *PROJECT.glob("docs/*.md")]
    links = [(each, link) for each in pages for link in re.findall(r"\]\((?!http)([^)#]+)", page(each))]
    assert [(each.name, link) for each, link in links if not (each.parent / link).exists()] == []
