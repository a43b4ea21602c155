"""Takes the README's pictures: python scripts/screenshots.py [WIDTHxHEIGHT [FOLDER]]"""

import sys
import time
from pathlib import Path

from PIL import ImageGrab

from sidedeck.testing import Player, application


def follow_hints(player, moves):
    """Play as the adviser would, until it is our turn after that many moves."""
    screen, match = player.screen, player.session.match
    screen.robot_delay = lambda seat: 0
    while True:
        player.wait(lambda: screen.robot(screen.turn) is None, 120)
        if match.changes >= moves:
            return
        player.press("F3")
        player.wait(lambda: screen.hint, 120)
        player.play(screen.hint.move)


def blackjack(player):
    player.type("150")
    player.press("Return", "p", "F3")
    player.wait(lambda: not player.session.worker.busy)


def spite_malice(player):
    player.press("Return")
    follow_hints(player, 60)


SCENES = {
    "blackjack": (8419, blackjack),
    "bridge": (2, lambda player: follow_hints(player, 22)),
    "spite_malice": (5, spite_malice),
}

if __name__ == "__main__":
    size = sys.argv[1] if len(sys.argv) > 1 else "1280x800"
    folder = Path(sys.argv[2]) if len(sys.argv) > 2 else Path(__file__).parents[1] / "docs/pictures"
    for game, (seed, play) in SCENES.items():
        with application() as root, Player(root, game, seed=seed) as player:
            root.geometry(size)
            play(player)
            until = time.monotonic() + 2
            player.wait(lambda until=until: time.monotonic() > until)
            left, top = root.winfo_rootx(), root.winfo_rooty()
            box = (left, top, left + root.winfo_width(), top + root.winfo_height())
            picture = ImageGrab.grab(box, xdisplay=root.winfo_screen())
            picture.convert("RGB").save(folder / f"{game}.png", optimize=True)
