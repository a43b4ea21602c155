"""Play through a game's screen, with its bots in their own process."""

from random import Random

from sidedeck.testing.player import Player

_MOVES = 12


def check_opening(player: Player) -> None:
    """Try a dozen moves, a hint, the help, hiding, and some random input in each look."""
    random = Random(0)
    if player.session.has_match:
        _play_moves(player, random)
    player.press("F1", "Escape")
    player.hide()
    player.show()
    for look in "felt", "plain":
        player.host.settings.override({"look": look})
        for _ in range(40):
            if not player.guest.closed:
                player.mash(random, resize=False)


def _play_moves(player: Player, random: Random) -> None:
    screen, session, match = player.screen, player.session, player.session.match
    screen.robot_delay = lambda seat: 0

    def enough() -> bool:
        return match.result.finished or match.changes >= _MOVES

    def persons_turn() -> bool:
        if player.host.sheets:  # bots do not move while a sheet is open
            player.host.run(player.host.overlay.clear)
        return enough() or screen.robot(screen.turn) is None

    while True:
        player.wait(persons_turn, 120)
        if match.changes < 3 and not enough():
            player.press("F3")
            player.wait(lambda: not session.worker.busy, 120)
        if enough():
            return
        changes = match.changes
        player.play(random.choice(match.rules.moves(match.state)))
        assert match.changes > changes, f"The screen did not take a legal move. It reads:\n{player.text}"


def check_ending(player: Player, moves: list[str]) -> None:
    """Skip to the last of these moves, and have the screen hear of it and draw the end of the match."""
    running, match = player.host.running, player.session.match
    assert running
    if match.changes:  # the screen has made moves of its own, so these no longer follow
        return
    for move in moves[:-1]:
        match.play(move)
    player.host.run(lambda: running.play_for_bot(moves[-1]))
    player.wait(lambda: True)


def check_no_mistakes(player: Player) -> None:
    assert not player.host.faults.mistakes, " ".join(player.host.faults.mistakes)
