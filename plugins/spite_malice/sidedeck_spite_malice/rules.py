"""The rules.

A move names two places: `p-c1` plays the pile card to the first centre stack, `d3-c1` the top of the
third discard pile, and `h2-d4` discards the second card of the hand.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeVar

from sidedeck import Card, Chance, IllegalMove, MalformedMove, Result, Rules, deck

T = TypeVar("T")
Cards = tuple[Card, ...]  # the top card is the last

PILE_SIZE, QUEEN = 25, 12
NEAR = 3  # a stack that is at most this many cards short of a pile card
PILE = "p"
HAND = ("h1", "h2", "h3", "h4", "h5")
DISCARDS = ("d1", "d2", "d3", "d4")
CENTRE = ("c1", "c2", "c3", "c4")
SOURCES = (PILE, *HAND, *DISCARDS)
PLACES = (*SOURCES, *CENTRE)

_RANK_NAMES = "joker ace two three four five six seven eight nine ten jack queen king"


def is_wild(card: Card) -> bool:
    return card[0] in "KX"


def fits(card: Card, stack: Cards) -> bool:
    return is_wild(card) or card.rank == len(stack) + 1


def strength(card: Card) -> int:
    """The rank, with both kinds of wild card highest."""
    return card.rank or 13


def distance(card: Card | None, heights: Iterable[int]) -> int:
    """How many cards must be built on the nearest of these stacks before this one fits."""
    return min((card.rank - 1 - height) % QUEEN for height in heights) if card and not is_wild(card) else 0


def blocked(card: Card | None, before: Iterable[int], after: Iterable[int]) -> bool:
    """Whether building has gone past this pile card, when a stack was near it."""
    return distance(card, after) > distance(card, before) <= NEAR


def rank_name(rank: int) -> str:
    return _RANK_NAMES.split()[rank]


def a_rank(rank: int) -> str:
    """`an ace`, `a seven`."""
    name = rank_name(rank)
    return f"an {name}" if name[0] in "ae" else f"a {name}"


class Player(NamedTuple):
    pile: Cards
    hand: tuple[Card | None, ...]  # five places: a card keeps its own until it is played
    discards: tuple[Cards, ...] = ((),) * 4


class Played(NamedTuple):
    """A move, as both players saw it."""

    seat: int
    card: Card
    source: str
    target: str
    run: int  # pile cards played in that turn so far
    block: bool  # whether it ended a turn that blocked the other's pile card


class State(NamedTuple):
    players: tuple[Player, ...]
    stock: Cards
    turn: int
    centre: tuple[Cards, ...] = ((),) * 4
    leftovers: Cards = ()
    found: tuple[int, ...] = (0,) * 4  # the stacks' heights when this turn began
    last: Played | None = None
    turns: int = 0  # finished so far
    gathered: int = 0  # times that the discards have become the stock since a card went to the centre


class Side(NamedTuple):
    """What anyone can see of a player."""

    top: Card | None
    left: int
    held: tuple[bool, ...]
    discards: tuple[Cards, ...]


class View(NamedTuple):
    seat: int
    turn: int
    hand: tuple[Card | None, ...]
    sides: tuple[Side, ...]
    centre: tuple[Cards, ...]
    stock: int
    leftovers: Cards
    found: tuple[int, ...]
    last: Played | None
    turns: int
    gathered: int
    result: Result

    @property
    def mine(self) -> Side:
        return self.sides[self.seat]

    @property
    def theirs(self) -> Side:
        return self.sides[1 - self.seat]

    @property
    def offered(self) -> dict[str, Card]:
        """This seat's cards that could be moved, by place."""
        return _offered(self.mine.top, self.hand, self.mine.discards)


class SpiteRules(Rules[State]):
    def start(self, chance: Chance) -> State:
        pack = chance.shuffled(deck(3, jokers=True))
        players = tuple(
            Player(tuple(pack.pop() for _ in range(PILE_SIZE)), tuple(pack.pop() for _ in HAND))
            for _ in range(2)
        )
        first, second = (strength(player.pile[-1]) for player in players)
        return State(
            players, tuple(pack), turn=chance.roll(2) - 1 if first == second else int(second > first)
        )

    def turn(self, state: State) -> int:
        return state.turn

    def result(self, state: State) -> Result:
        first, second = (len(player.pile) for player in state.players)
        if first and second and state.gathered < 2:
            return Result()
        return Result(finished=True, winner=None if first == second else int(second < first))

    def view(self, state: State, seat: int) -> View:
        sides = tuple(
            Side(_top(pile), len(pile), tuple(map(bool, hand)), discards)
            for pile, hand, discards in state.players
        )
        return View(
            seat=seat,
            turn=state.turn,
            hand=state.players[seat].hand,
            sides=sides,
            centre=state.centre,
            stock=len(state.stock),
            leftovers=state.leftovers,
            found=state.found,
            last=state.last,
            turns=state.turns,
            gathered=state.gathered,
            result=self.result(state),
        )

    def moves(self, state: State) -> list[str]:
        return legal_moves(self.view(state, state.turn))

    def play(self, state: State, move: str, chance: Chance) -> State:
        source, _, target = move.partition("-")
        if source not in PLACES or target not in PLACES:
            raise MalformedMove(f"{move!r} is not a move: name two places, as in p-c1, d3-c2 or h2-d4.")
        if self.result(state).finished:
            raise IllegalMove("The game is over.")
        pile, hand, discards = player = state.players[state.turn]
        card = _checked(_offered(_top(pile), hand, discards).get(source), source, target, state.centre)
        player = _without(player, source)
        state = state._replace(last=_played(state, card, source, target))
        if target in DISCARDS:
            heap = DISCARDS.index(target)
            player = player._replace(discards=_with(discards, heap, (*discards[heap], card)))
            state = state._replace(
                players=_with(state.players, state.turn, player),
                turn=1 - state.turn,
                turns=state.turns + 1,
                found=tuple(map(len, state.centre)),
            )
            return _refilled(state, chance)
        stack = (*state.centre[CENTRE.index(target)], card)
        finished = len(stack) == QUEEN
        state = state._replace(
            players=_with(state.players, state.turn, player),
            centre=_with(state.centre, CENTRE.index(target), () if finished else stack),
            leftovers=state.leftovers + stack if finished else state.leftovers,
            gathered=0,
        )
        return state if any(player.hand) else _refilled(state, chance)


def legal_moves(view: View) -> list[str]:
    if view.result.finished or view.turn != view.seat:
        return []
    offered, stacks = view.offered, list(zip(CENTRE, view.centre, strict=True))
    plays = [
        f"{source}-{to}" for source, card in offered.items() for to, stack in stacks if fits(card, stack)
    ]
    return plays + [f"{source}-{to}" for source in offered if source in HAND for to in DISCARDS]


def _checked(card: Card | None, source: str, target: str, centre: Sequence[Cards]) -> Card:
    if source in CENTRE:
        raise IllegalMove("A card played to the centre stays there.")
    if card is None:
        raise IllegalMove("There is no card there.")
    if target in CENTRE:
        stack = centre[CENTRE.index(target)]
        if not fits(card, stack):
            raise IllegalMove(f"That stack needs {a_rank(len(stack) + 1)}, not {a_rank(card.rank)}.")
    elif source == PILE:
        raise IllegalMove("The pile card can only go to the centre.")
    elif source in DISCARDS:
        raise IllegalMove("A discard can only go to the centre.")
    elif target not in DISCARDS:
        raise IllegalMove("A card from the hand goes to the centre or to a discard pile.")
    return card


def _played(state: State, card: Card, source: str, target: str) -> Played:
    run = state.last.run if state.last and state.last.seat == state.turn else 0
    block = target in DISCARDS and blocked(
        state.players[1 - state.turn].pile[-1], state.found, map(len, state.centre)
    )
    return Played(state.turn, card, source, target, run + (source == PILE), block)


def _offered(top: Card | None, hand: Sequence[Card | None], discards: Sequence[Cards]) -> dict[str, Card]:
    cards = (top, *hand, *map(_top, discards))
    return {place: card for place, card in zip(SOURCES, cards, strict=True) if card}


def _without(player: Player, source: str) -> Player:
    if source == PILE:
        return player._replace(pile=player.pile[:-1])
    if source in HAND:
        return player._replace(hand=_with(player.hand, HAND.index(source), None))
    heap = DISCARDS.index(source)
    return player._replace(discards=_with(player.discards, heap, player.discards[heap][:-1]))


def _refilled(state: State, chance: Chance) -> State:
    hand = []
    for card in state.players[state.turn].hand:
        if card is None:
            state = state if state.stock else _restocked(state, chance)
            card, state = state.stock[-1], state._replace(stock=state.stock[:-1])
        hand.append(card)
    player = state.players[state.turn]._replace(hand=tuple(hand))
    return state._replace(players=_with(state.players, state.turn, player))


def _restocked(state: State, chance: Chance) -> State:
    """From the leftovers or, with none, from under the tops of the discards, where fifty cards then lie."""
    if state.leftovers:
        return state._replace(stock=tuple(chance.shuffled(state.leftovers)), leftovers=())
    buried = [card for player in state.players for heap in player.discards for card in heap[:-1]]
    players = tuple(p._replace(discards=tuple(heap[-1:] for heap in p.discards)) for p in state.players)
    return state._replace(stock=tuple(chance.shuffled(buried)), players=players, gathered=state.gathered + 1)


def _top(cards: Cards) -> Card | None:
    return cards[-1] if cards else None


def _with(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])
