"""Is play by the chart graded right? python -m benchmarks.blackjack_chart [--rounds N]

At each table it reads the letters off the Chart sheet as drawn, plays them with the keys, and reads the
accuracy off the Statistics sheet. Fails unless every decision was right.
"""

import argparse
import sys

from sidedeck.testing import Player, application, widgets
from sidedeck_blackjack.rules import PRESETS, House
from sidedeck_blackjack.rules.hand import PIPS

TABLES = PRESETS | {"Early surrender": House(decks=2, early_surrender=True, double="10-11", das=False)}
ACTIONS = {"h": "hit", "s": "stand", "d": "double", "p": "split", "r": "surrender"}
UPCARDS = (2, 3, 4, 5, 6, 7, 8, 9, 10, 1)


def read_chart(player):
    """Each row's label is drawn just before its ten cells."""
    player.press("c")
    player.wait(lambda: "Hard totals" in player.text)
    words = [text.lower() for text, _ in widgets.texts(player.host.canvas)]
    player.press("Escape")
    rows = {words[at]: words[at + 1 : at + 11] for at in range(len(words) - 10)[::-1] if is_row(words, at)}
    return {label: dict(zip(UPCARDS, cells, strict=True)) for label, cells in rows.items()}


def is_row(words, at):
    return all(cell and set(cell) <= ACTIONS.keys() for cell in words[at + 1 : at + 11])


def key_for(view, chart):
    """Where the first letter is not allowed, it follows the note under the chart."""
    if "decline" in view.actions:
        return "n"
    hand, upcard = view.round.hand, PIPS[view.round.dealer[0]]
    points, soft = hand.total
    row = (
        f"a,{max(points - 11, 2)}"
        if soft
        else "≤7"
        if points <= 7
        else "18+"
        if points >= 18
        else f"{points}"
    )
    if hand.is_pair:
        name = str(pips) if (pips := PIPS[hand.cards[0]]) > 1 else "a"
        letters = chart[f"{name},{name}"][upcard]
        if "split" in view.actions or "p" not in letters:
            row = f"{name},{name}"
    return next(key for key in chart[row][upcard] + "h" if ACTIONS[key] in view.actions)


def graded(root, house, rounds, seed):
    with Player(root, "blackjack", options=house._asdict(), seed=seed) as player:
        chart, decisions = read_chart(player), 0
        for _ in range(rounds):
            player.press("Return")
            while (view := player.screen.view).actions:
                player.press(key_for(view, chart))
                decisions += 1
            player.wait(lambda made=decisions: player.screen.coach.ledger["decisions"] == made)
        player.press("F4")
        return decisions, next(line for line in player.text.splitlines() if line.startswith("Accuracy"))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    arguments, wrong = parser.parse_args(), False
    with application() as root:
        for name, house in TABLES.items():
            decisions, accuracy = graded(root, house, arguments.rounds, arguments.seed)
            print(f"{name:<16}{accuracy}", flush=True)
            wrong |= accuracy != f"Accuracy: {decisions:,} of {decisions:,}"
    return wrong


if __name__ == "__main__":
    sys.exit(main())
