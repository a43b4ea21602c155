"""Whether bridge's robots keep to their pause after the table has been hidden, in a real window.

    python -m benchmarks.robots_after_showing [--hides N]

It hides at a random moment of a robot's turn, shows again, and times that robot and the next. Only the
auction and the first five tricks are played, since they are the slowest. It wants an idle machine.
"""

import argparse
import time
from collections import defaultdict
from itertools import count
from random import Random

from benchmarks.frames import idle
from benchmarks.robots import players_move
from benchmarks.timing import begin
from sidedeck.testing import Player, application
from sidedeck_bridge.cardplay.pondering import SLOW_TRICKS
from sidedeck_bridge.rules.in_play import PERSON, Stage

THINKING = 1  # seconds that the player takes over a move
SLACK = 0.05  # seconds; a move that is later than this counts as late
FIRST, SECOND, OTHER = "The first move after showing", "The next robot's move", "Any other move"


def lateness(player):
    """Wait for the robot's move. Returns how many seconds after its pause it came."""
    match = player.session.match
    began, before, pause = time.monotonic(), match.changes, player.screen.robot_delay(player.session.turn)
    player.wait(lambda: match.changes != before)
    return max(0, time.monotonic() - began - pause)


def play_board(player, luck, late):
    match, kind = player.session.match, OTHER
    player.host.run(player.host.overlay.clear)
    while (hand := match.state.hand).stage is not Stage.OVER and len(hand.board.cards) < 4 * SLOW_TRICKS:
        if hand.chooser == PERSON:
            idle(player, THINKING)
            player.play(players_move(match))
            kind = OTHER
            continue
        if kind == OTHER and luck.random() < 0.5:
            before = match.changes
            idle(player, luck.uniform(0, player.screen.robot_delay(hand.chooser)))
            if match.changes != before:
                continue
            player.hide()
            idle(player, 0.2)
            player.show()
            kind = FIRST
        late[kind].append(lateness(player))
        kind = SECOND if kind == FIRST else OTHER


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--hides", type=int, default=60)
    hides, late, luck, seeds = parser.parse_args().hides, defaultdict(list), Random(1), count()
    begin()
    while len(late[FIRST]) < hides:
        with application() as root, Player(root, "bridge", seed=next(seeds)) as player:
            play_board(player, luck, late)
    for kind in FIRST, SECOND, OTHER:
        on_time = sum(each <= SLACK for each in late[kind])
        print(f"{kind:30} {on_time} of {len(late[kind])} on time; at worst {max(late[kind]):.2f} s late")


if __name__ == "__main__":
    main()
