"""Random clicks, drags, keys and resizes in each game, during animation and thinking too.

python benchmarks/soak_games.py [--inputs 20000] [--seed N] [GAME ...]

It fails on a traceback, a card stuck to the pointer, an autosave that does not open as the match, or a leak.
"""

import argparse
import tempfile
import time
from random import Random

from sidedeck import Match
from sidedeck.testing import Player, application, nothing_left


def soak(root, game, inputs, seed):
    """Returns how many positions were reached, and how many results recorded."""
    luck, positions = Random(seed), set()
    with (
        tempfile.TemporaryDirectory() as folder,
        nothing_left(root),
        Player(root, game, seed=seed, folder=folder) as player,
    ):
        host = player.host
        host.settings["animation"] = "fast"
        for number in range(inputs):
            player.mash(luck)
            if number % 50 == 0:  # give the bots a moment
                until = time.monotonic() + 0.1
                player.wait(lambda until=until: time.monotonic() > until)
            if number % 5 == 0:
                push_on(host, luck)
            match = host.session.match
            positions.add((match.seed, match.changes))
            assert host.surface.listener.pointer.carried is None, "A card is stuck to the pointer."
            if number % 25 == 0:
                opened = Match.open(game, type(match.rules), host.storage.autosave(game))
                assert opened.state == match.state, "The autosave differs from the match."
        return len(positions), sum(sum(row.outcomes.values()) for row in host.session.statistics)


def push_on(host, luck):
    """A legal move for whoever is to play, since random input alone seldom gets to the end of a game."""
    match = host.session.match
    if not host.sheets and (moves := match.rules.moves(match.state)):
        # Early in the list are the pass, the low bids and the moves that build.
        move = moves[int(len(moves) * luck.random() ** 4)]
        host.run(lambda: host.running.play_for_bot(move))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=["blackjack", "bridge", "spite_malice"])
    parser.add_argument("--inputs", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    for game in given.games:
        with application() as root:
            positions, results = soak(root, game, given.inputs, given.seed)
        print(
            f"{game}: {given.inputs:,} inputs, {positions:,} positions, {results:,} results, no fault",
            flush=True,
        )
