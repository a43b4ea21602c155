"""Positions written as text, and games played at random."""

from random import Random

from sidedeck import Card, Chance
from sidedeck_spite_malice.rules import CENTRE, Player, SpiteRules, State
from sidedeck_spite_malice.screen.layout import layout_for

RULES = SpiteRules()


def cards(text):
    """`A 5 X` is an ace, a five and a joker; the last is the top."""
    return tuple(Card("XR" if name == "X" else name.ljust(2, "S")) for name in text.split())


def player(pile="9 9 9", hand="Q Q Q Q Q", discards=""):
    heaps = [*discards.split("|"), "", "", ""][:4]
    return Player(cards(pile), (*cards(hand), *[None] * 5)[:5], tuple(map(cards, heaps)))


def position(first=None, second=None, heights=(0, 0, 0, 0), stock="J " * 20, leftovers="", aces=False):
    centre = tuple(cards("A 2 3 4 5 6 7 8 9 T J")[:height] for height in heights)
    players = (first or player(), second or player())
    return State(
        players, cards(stock), 0, centre, cards(leftovers), start_heights=heights, compulsory_aces=aces
    )


def after(state, moves):
    for move in moves.split():
        state = RULES.play(state, move, Chance(0))
    return state


def card_at(person, spot):
    """The middle of a place's top card. Its tag alone would find the margin around it."""
    viewport = person.host.surface.viewport
    return layout_for(viewport.width, viewport.height)[spot]


def random_game(seed, eagerness=0.9, **options):
    """Every state of a game in which a card that fits is played this often."""
    random, chance = Random(seed), Chance(seed)
    yield (state := SpiteRules(options).start(chance))
    while moves := RULES.moves(state):
        plays = [move for move in moves if move.endswith(CENTRE)]
        keen = plays and random.random() < eagerness
        move = plays[0] if keen else random.choice([move for move in moves if move not in plays] or plays)
        yield (state := RULES.play(state, move, chance))
