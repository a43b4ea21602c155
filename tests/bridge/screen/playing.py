"""Playing bridge through the window."""

from sidedeck_bridge.rules.in_play import PERSON, Stage

PATIENCE = 100  # seconds, for a robot on a busy machine


def enter(player, *entries):
    for entry in entries:
        player.type(entry)
        player.press("Return")


def wait_for_turn(player):
    player.wait(lambda: player.screen.turn == PERSON, PATIENCE)
    return player.screen.view.stage


def wait_to_read(player, words):
    player.wait(lambda: words in player.text, PATIENCE)


def give_up(player):
    """Pass throughout, and concede at the first chance."""
    while (stage := wait_for_turn(player)) is not Stage.OVER:
        enter(player, "p" if stage is Stage.AUCTION else "claim 0")


def call_and_concede(player, calls):
    """Make every seat's calls, and then give up."""
    player.screen.robot_delay = lambda seat: None
    for call in calls.split():
        player.host.run(lambda call=call: player.screen.play(call, out_of_turn=True))
    del player.screen.robot_delay
    player.hide()  # showing prompts the robots again
    player.show()
    give_up(player)


def new_game(player, title, *keys):
    """Start it, with any keys that change its settings."""
    screen = player.screen
    player.press("F2")
    player.click(title)
    player.press(*keys, "Return")
    player.wait(lambda: player.screen is not screen or "Deal to order" in player.text, PATIENCE)


def play_file(player, path, *keys):
    screen = player.screen
    player.host.open("bridge", file=path)
    wait_to_read(player, "Type a number")
    player.press(*keys)
    player.wait(lambda: player.screen is not screen, PATIENCE)
