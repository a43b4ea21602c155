"""The commands that need no display. Those that do are tested with each desktop."""

import subprocess
import sys

import pytest

import sidedeck
from sidedeck import cli
from sidedeck.desktop.protocol import StartRequest
from tests.support.plugins import install

DICE = """
from sidedeck import Command, Game, Problem, hookimpl

@hookimpl
def sidedeck_game():
    return Game("dice", "Liar's Dice", "plug_dice:Screen")

@hookimpl
def sidedeck_commands():
    return [Command("roll", "100% fair", "plug_dice:roll"), Command("heavy", "never loaded", "nowhere:heavy")]

def roll(parser):
    parser.add_argument("count", type=int)

    def run(given):
        if given.count < 1:
            raise Problem("Roll at least one die.\\nNone is too few.")
        print("rolled", given.count)
        return 3 if given.count == 13 else None

    return run
"""


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """The exit status, and what was printed to each stream. No copy is running."""
    install(tmp_path, "dice", DICE)
    install(tmp_path, "broken", "raise SystemExit('out of\\norder')")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(cli.this_channel(), "ask", lambda *_: None)

    def run(*words):
        try:
            status = cli.main(words)
        except SystemExit as end:
            status = end.code
        return status, *capsys.readouterr()

    return run


def test_version_and_help(run):
    assert run("--version") == (0, f"sidedeck {sidedeck.__version__}\n", "")
    status, out, _ = run("--help")
    assert status == 0
    assert all(word in out for word in ("--hidden", "--hotkey", "play", "toggle", "quit", "list", "doctor"))
    assert run("help") == (0, out, "")


def test_list_gives_the_games_and_what_failed(run):
    status, out, _ = run("list")
    rows = dict(line.split(maxsplit=1) for line in out.splitlines())
    assert (status, rows["blackjack"], rows["dice"]) == (0, "Blackjack", "Liar's Dice")
    assert rows["broken"] == "failed to load: SystemExit: out of order"


def test_a_plugins_own_commands(run):
    assert run("dice", "roll", "2") == (0, "rolled 2\n", "")
    assert run("dice", "roll", "13")[0] == 3
    assert "100% fair" in run("dice")[1]
    assert "usage: sidedeck dice roll" in run("dice", "roll", "--help")[1]
    assert run("dice", "juggle")[0] == run("dice", "roll", "many")[0] == 2


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("dice roll 0", "Roll at least one die. None is too few."),
        ("poker", "There is no game 'poker'"),
        ("broken roll", "broken could not be loaded"),
        ("spite_malice", "To play it: sidedeck play spite_malice"),
        ("--hotkey Ctrl+Banana", "unknown key, 'banana'"),
        ("--hotkey=", "has no key"),
    ],
)
def test_a_problem_is_one_line(run, words, cause):
    status, out, error = run(*words.split())
    assert (status, out, error.count("\n")) == (1, "", 1)
    assert error.startswith("sidedeck: ")
    assert cause in error


@pytest.mark.parametrize(
    ("words", "asked"),
    [
        ("", StartRequest()),
        ("show", StartRequest()),
        ("--hidden", StartRequest(hidden=True)),
        ("play dice", StartRequest(game="dice")),
        ("--hidden play dice --seed 3", StartRequest(hidden=True, game="dice", seed=3)),
    ],
)
def test_a_launch_passes_its_request_to_the_running_copy(run, monkeypatch, words, asked):
    sent = []
    monkeypatch.setattr(cli.this_channel(), "acquire", lambda: None)
    monkeypatch.setattr(cli.this_channel(), "ask", lambda request: sent.append(request) or "")
    assert run(*words.split()) == (0, "", "")
    assert sent == [f"{sidedeck.__version__} start {asked.encode()}"]


def test_help_for_play_is_not_taken_for_a_game(run):
    status, out, _ = run("play", "--help")
    assert (status, "--seed" in out) == (0, True)


def test_quit_with_nothing_to_quit(run):
    assert run("quit") == (0, "Sidedeck is not running.\n", "")


def test_commands_import_no_tk():
    script = "import sys; from sidedeck.cli import main; main(['list']); sys.exit('tkinter' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], capture_output=True).returncode == 0
