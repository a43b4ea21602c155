"""The rules, the help, and moves put into words. What the computer says is in `talk`."""

from collections.abc import Mapping, Sequence
from typing import Any

from sidedeck import Card
from sidedeck_spite_malice.rules import ACES, CENTRE, DISCARDS, HAND, PILE, PILE_SIZE, View

_RULES = """
Be the first to play out your pile of {size} cards. Only its top card shows, and the higher one starts.

The four centre stacks are shared. Each builds from ace to queen, in any suits. Kings and jokers are wild,
and stand for any rank. A finished stack goes to the leftovers.

In your turn, play as many cards to the centre as you like: from your pile, from your hand, or from the top
of your own four discard piles. If you play out your hand, you draw five more at once.{aces}

End your turn by putting a card from your hand on one of your discard piles. A discard can only leave for
the centre. Your hand is refilled to five when your next turn begins.

When the stock runs out, the leftovers are shuffled to replace it. With no leftovers, the cards under the
tops of all the discard piles are used. If that happens twice with nothing played to the centre, the game
ends, and the smaller pile wins.

The spite lies in building past the rank that the other player's pile card needs.
"""

_ACES = " You must play an ace to an empty stack, if you can, before you discard."

_HELP = """
# Moving a card

Drag it to its place. Or pick it and then its place, with two clicks or two keys. A double or right click
plays it to a stack where it fits.

1 to 5 | Your hand, from the left
Q W E R | Your discard piles
T | The top of your pile
A S D F | The centre stacks
← → | Pick the next card along
Enter | Play the picked card where it fits, or follow the hint
Esc | Put the picked card back
X | Shut up! It stays quiet for this game, or until you press X again.

The deepest cards of a long discard pile become small tabs. They read like text, from the first that was
discarded to the last.

# The computer

Click a name to change either player, at any moment.

Difficulty | How well it plays.
Spite | How much of its own progress it gives up to block you.
Malice | How it talks, and how often.

# Two people

The table turns to face the player to move. Click your cards to turn them over, or press Space for all five.
They go face down when you discard.

You can just pass the keyboard, or each choose a secret code and enter it at every turn. Taking back a move
then needs the code of whoever made it, and both codes if it drew a new hand.

# Replay

When a game is over, R replays it. ← and → step by a move, ↑ and ↓ by a turn; Home and End go to either end.
"""


def rules(options: Mapping[str, Any]) -> list[str]:
    """The paragraphs of the rules, as this game is played."""
    text = _RULES.format(size=options[PILE_SIZE.name], aces=_ACES if options[ACES.name] else "")
    return [" ".join(paragraph.split()) for paragraph in text.split("\n\n")]


def help_for(options: Mapping[str, Any]) -> str:
    return "\n\n".join(["# The rules", *rules(options), _HELP])


def advice(view: View, move: str) -> str:
    source, target = move.split("-")
    card = view.available[source].label
    if target in DISCARDS:
        under = view.available.get(target)
        return f"Discard the {card} on {f'the {under.label}' if under else 'an empty pile'}."
    stack = view.centre[CENTRE.index(target)]
    onto = f"the {stack[-1].label}" if stack else "an empty stack"
    return f"Play the {card} from your {_origin(source)} on {onto}."


def report(view: View, names: Sequence[str]) -> str:
    """The last move."""
    if view.last is None:
        return f"{names[view.turn]} starts"
    seat, card, source, target, *_ = view.last
    if target in CENTRE:
        return f"{names[seat]} plays {card.label} from the {_origin(source)}"
    return f"{names[seat]} discards {card.label}"


def outcome(view: View, names: Sequence[str]) -> str:
    winner = view.result.winner
    if winner is None:
        return "Nobody built: a draw"
    lead = view.sides[1 - winner].left - view.sides[winner].left
    stalled = "Nobody built: " if view.sides[winner].left else ""
    return f"{stalled}{names[winner]} wins by {lead} card{'s' * (lead > 1)}"


def discards(view: View, names: Sequence[str]) -> str:
    """Every discard pile in full, as pages."""
    lines = []
    for name, side in zip(names, view.sides, strict=True):
        lines.append(f"# {name.replace('|', '¦')}")
        for number, heap in enumerate(side.discards, 1):
            lines.append(f"Pile {number} | {from_the_top(heap) or 'empty'}")
    return "\n".join(lines)


def from_the_top(heap: Sequence[Card]) -> str:
    return ", ".join(card.label for card in reversed(heap))


def prompt(view: View) -> str:
    if view.aces_due:
        return "Play your ace before you discard."
    if any(move.endswith(CENTRE) for move in view.moves):
        return "Build in the centre, then discard."
    return "Nothing fits, so discard from your hand."


def picked(view: View, source: str) -> tuple[str, str]:
    """A headline and a detail for the card that has been picked up."""
    card = view.available[source].label
    if any(move.startswith(f"{source}-") for move in view.moves):
        return f"Where does the {card} go?", "Esc puts it back."
    return f"The {card} fits nowhere", prompt(view) if view.aces_due else "Esc puts it back."


def _origin(source: str) -> str:
    return "pile" if source == PILE else "hand" if source in HAND else "discards"
