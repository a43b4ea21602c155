"""Rough use at random moments. The tests run a little of it, and benchmarks/soak_desktop.py a lot."""

import time
from collections import Counter
from itertools import cycle, islice

from sidedeck.play import saves
from tests.desktop.linux.office import BOSS_KEY, Office
from tests.support.desktop import wait_for
from tests.support.hung_game import SECONDS

GAMES = ("blackjack", "bridge", "spite_malice")
# Keys that play, and keys that open menus, help and settings. None of them quits.
KEYS = ["Return", "Return", "s", "h", "p", "1", "2", "Right", "F1", "F3", "F4", "Control_L+comma", "Escape"]
# Keys that sooner or later make a move. F3 asks for a hint, Return takes it, and N deals bridge's next hand.
PLAYING = {
    "blackjack": ["Return", "s", "Return", "h"],
    "bridge": ["F3", *["Return"] * 15, "n", "BackSpace"],
    "spite_malice": ["F3", *["Return"] * 15],
}


def presses(office, random, count):
    """A burst of presses hides, unless it is one press while hidden. Hidden means that nothing is left."""
    office.install_hung_game()
    app, shown, seen = office.launch("--hidden"), False, Counter()
    while seen["presses"] < count:
        hang = random.choice("lsc") if random.random() < 0.1 else None
        if hang:  # by way of another game, which closes whatever random keys had opened
            office.sidedeck("play", "blackjack")
        if hang or random.random() < 0.15:
            assert office.sidedeck("play", "hung" if hang else random.choice(GAMES)).returncode == 0
            office.wait_shown()
            shown = True
        if hang:
            office.wait_guarded()
            office.press("t")
            office.hang(hang)
            seen["hangs"] += 1
        elif shown:
            office.press(*random.choices(KEYS, k=random.randint(0, 3)))
        else:
            office.calm_down()
        burst = min(random.choice([1, 1, 1, 2, 3, 4]), count - seen["presses"])
        for _ in range(burst):
            time.sleep(random.choice([0, 0.002, 0.02, 0.05]) * random.random())
            office.press(BOSS_KEY)
        shown = burst == 1 and not shown
        seen["presses"] += burst
        if hang:
            office.wait_hidden()
            seen["hidden while still hung"] += time.time() < (office.home / "hung").stat().st_mtime + SECONDS
        time.sleep(0.03)
        office.catch_up()
        if shown:
            office.wait_shown()
        else:
            office.wait_hidden()
            wait_for(lambda: office.family() == [app.pid])  # so nothing sounds, speaks or thinks
            assert "b" not in office.typed()
        assert office.keyboard_is_free()
        seen["shown" if shown else "hidden"] += 1
    assert office.errors() == ""
    return seen


def advance(office, game):
    """Play until another move has been saved."""
    before, keys = _progress(office.saved(game)), cycle(PLAYING[game])

    def play():
        office.press(next(keys))
        time.sleep(0.2)

    wait_for(lambda: _progress(office.saved(game)) > before, seconds=60, pump=play)


def kills(office, random, count):
    """A restart continues with every move that was seen saved, and no helper outlives the kill."""
    seen = Counter()
    office.settings(animation="off")
    for turn in range(count):
        game = GAMES[turn % len(GAMES)]
        before = office.saved(game)
        early = random.random() < 0.25
        app = office.launch("play", game, wait=not early)
        if early:
            time.sleep(random.random() * 0.5)
        else:
            advance(office, game)
            assert _continues(before, office.saved(game))
            before = office.saved(game)
            for key in random.choices([*PLAYING[game][:4], BOSS_KEY], k=random.randint(0, 6)):
                office.press(key)
                time.sleep(random.choice([0, 0.01, 0.3]) * random.random())
        seen["helpers"] += len(set(office.family()) - {app.pid})
        app.kill()
        app.wait()
        wait_for(lambda: not office.family())
        assert _continues(before, office.saved(game))
        assert not list(office.home.rglob("*damaged*"))
        office.wait_hidden()
        seen["while starting" if early else f"while playing {game}"] += 1
    assert office.errors() == ""
    return seen


def two_windows(office, random, count):
    """Two copies on one folder play one match, by turns and at once. Neither loses what the other saved."""
    seen = Counter()
    office.settings(animation="off", look="felt", sound=False)
    with Office(home=office.home) as other:
        other.env = office.env | {"DISPLAY": other.name}
        for each in office, other:
            each.launch("play", "blackjack")
            advance(each, "blackjack")
        for event in islice(cycle(["by turns", "at once", "hidden", "killed", "settings"]), count):
            first, second = random.sample([office, other], 2)
            before, settings = office.saved(), office.settings()
            seen[event] += 1
            if event == "at once":
                for key in random.choices(PLAYING["blackjack"], k=6):
                    first.press(key)
                    second.press(key)
                    time.sleep(0.05 * random.random())
            elif event == "hidden":
                second.press(BOSS_KEY)
                second.wait_hidden()
                advance(first, "blackjack")
                second.summon()
            elif event == "killed":
                first.press("Return")
                second.press("Return")
                time.sleep(0.02 * random.random())
                second.app.kill()
                second.wait_hidden()
                second.launch("play", "blackjack")
            elif event == "settings":
                for each in first, second:  # in a game, a key that finds its window behind only catches it up
                    each.ask("home")
                    each.catch_up()
                first.press("Control_L+d")
                second.press("F10")
                look = "plain" if settings["look"] == "felt" else "felt"
                wanted = settings | {"look": look, "sound": not settings["sound"]}
                wait_for(lambda wanted=wanted: office.settings() == wanted)
                for each in first, second:
                    each.ask('start {"game": "blackjack"}')
            advance(second, "blackjack")
            # If both moved from one position, either line of play may have become an earlier game.
            earlier = [saves.read(file) for file in office.home.rglob("earlier/blackjack/*")]
            assert any(_continues(before, kept) for kept in [office.saved(), *earlier])
            assert not list(office.home.rglob("*damaged*"))
        seen["earlier games"] = len(earlier)
    assert office.errors() == ""
    return seen


def _progress(saved):
    return saved.draws, len(saved.moves)


def _continues(before, after):
    """A save keeps only the moves since its last checkpoint."""
    same_moves = after.draws == before.draws and after.moves[: len(before.moves)] == before.moves
    return _progress(before) == (0, 0) or (
        after.seed == before.seed and (same_moves or after.draws > before.draws)
    )
