"""Play through a game's screen, with its bots in their own process."""

from random import Random

from sidedeck.testing.player import Player


def check_opening(player: Player) -> None:
    """A dozen moves, a hint, the help, hiding, and some random input."""
    luck, sitting = Random(0), player.host.sitting
    assert sitting
    screen, match = player.screen, sitting.match
    screen.robot_delay = lambda seat: 0

    def settled() -> bool:
        if player.host.sheets:  # they hold the bots
            player.host.run(player.host.sheets.clear)
        assert match
        return match.result.finished or match.changes >= 12 or screen.robot(screen.turn) is None

    while match:
        player.wait(settled, 120)
        if match.result.finished or match.changes >= 12:
            break
        if match.changes < 3:
            player.press("F3")
            player.wait(lambda: not sitting.thinker.busy, 120)
        changes = match.changes
        player.play(luck.choice(match.rules.moves(match.state)))
        assert match.changes > changes, f"The screen did not take a legal move. It reads:\n{player.text}"
    player.press("F1", "Escape")
    player.guest.hide()
    player.guest.show()
    player.wait(lambda: player.host.visible)
    for _ in range(80):
        if not player.guest.closed:
            player.mash(luck, resize=False)


def check_ending(player: Player, moves: list[str]) -> None:
    """The last of these moves, and the table that it leaves."""
    sitting = player.host.sitting
    assert sitting
    for move in moves[:-1]:
        sitting.played.play(move)
    player.host.run(lambda: sitting.move(moves[-1]))
    player.wait(lambda: True)
