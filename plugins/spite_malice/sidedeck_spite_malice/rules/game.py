"""The deal, the moves, and why the others are not allowed."""

from typing import TypeVar

from sidedeck import Card, Chance, IllegalMove, MalformedMove, Option, Result, Rules, deck
from sidedeck_spite_malice.rules.places import CENTRE, DISCARDS, HAND, PILE, PLACES
from sidedeck_spite_malice.rules.ranks import QUEEN, a_rank, blocked, fits, strength
from sidedeck_spite_malice.rules.state import Played, Player, Side, State, View, top

T = TypeVar("T")

PILE_SIZE = Option("pile", "Pile", 25, {size: f"{size} cards" for size in (10, 15, 20, 25)})
ACES = Option("compulsory_aces", "Compulsory aces", False)
STALLS_TO_END = 2
_UNFINISHED = Result()


class SpiteRules(Rules[State]):
    offers = (PILE_SIZE, ACES)

    def start(self, chance: Chance) -> State:
        pack = chance.shuffled(deck(3, jokers=True))
        players = tuple(
            Player(
                tuple(pack.pop() for _ in range(self.options[PILE_SIZE.name])),
                tuple(pack.pop() for _ in HAND),
            )
            for _ in range(2)
        )
        first, second = (strength(player.pile[-1]) for player in players)
        turn = chance.roll(2) - 1 if first == second else int(second > first)
        return State(players, tuple(pack), turn, compulsory_aces=self.options[ACES.name])

    def turn(self, state: State) -> int:
        return state.turn

    def result(self, state: State) -> Result:
        first, second = len(state.players[0].pile), len(state.players[1].pile)
        if first and second and state.stalls < STALLS_TO_END:
            return _UNFINISHED
        return Result(finished=True, winner=None if first == second else int(second < first))

    def view(self, state: State, seat: int) -> View:
        sides = tuple(
            Side(top(pile), len(pile), tuple(map(bool, hand)), discards)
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
            start_heights=state.start_heights,
            last=state.last,
            turns=state.turns,
            stalls=state.stalls,
            compulsory_aces=state.compulsory_aces,
            result=self.result(state),
        )

    def summary(self, state: State) -> str:
        first, second = (len(player.pile) for player in state.players)
        over = self.result(state).finished
        if first == second:
            standing = f"{'Drawn' if over else 'Level'} at {first} each"
        else:
            leader = f"Player {1 if first < second else 2} {'won' if over else 'leads'}"
            standing = f"{leader}, with {min(first, second)} left to {max(first, second)}"
        return f"{standing}, after {state.turns} turn{'s' * (state.turns != 1)}"

    def moves(self, state: State) -> list[str]:
        return self.view(state, state.turn).moves

    def play(self, state: State, move: str, chance: Chance) -> State:
        source, _, target = move.partition("-")
        if source not in PLACES or target not in PLACES:
            raise MalformedMove(f"{move!r} is not a move: name two places, as in p-c1, d3-c2 or h2-d4.")
        if self.result(state).finished:
            raise IllegalMove("The game is over.")
        played = _record_of(state, _legal_card(state, source, target), source, target)
        player = _without_card(state.players[state.turn], source)
        if target in DISCARDS:
            if state.compulsory_aces and self.view(state, state.turn).aces_due:
                raise IllegalMove("Aces are compulsory: play yours to an empty stack before you discard.")
            return _refill_hand(_after_discarding(state, player, played), chance)
        state = _after_building(state, player, played)
        return state if any(player.hand) else _refill_hand(state, chance)


def _legal_card(state: State, source: str, target: str) -> Card:
    """The card that this move takes. Raises `IllegalMove` if it cannot go there."""
    if source in CENTRE:
        raise IllegalMove("A card played to the centre stays there.")
    if (card := state.players[state.turn].card_at(source)) is None:
        raise IllegalMove("There is no card there.")
    if target in CENTRE:
        stack = state.centre[CENTRE.index(target)]
        if not fits(card, stack):
            raise IllegalMove(f"That stack needs {a_rank(len(stack) + 1)}, not {a_rank(card.rank)}.")
    elif source == PILE:
        raise IllegalMove("The pile card can only go to the centre.")
    elif source in DISCARDS:
        raise IllegalMove("A discard can only go to the centre.")
    elif target not in DISCARDS:
        raise IllegalMove("A card from the hand goes to the centre or to a discard pile.")
    return card


def _record_of(state: State, card: Card, source: str, target: str) -> Played:
    run = state.last.run if state.last and state.last.seat == state.turn else 0
    block = target in DISCARDS and blocked(
        state.players[1 - state.turn].pile[-1], state.start_heights, map(len, state.centre)
    )
    return Played(state.turn, card, source, target, run + (source == PILE), block)


def _after_building(state: State, player: Player, played: Played) -> State:
    at = CENTRE.index(played.target)
    stack = (*state.centre[at], played.card)
    finished = len(stack) == QUEEN
    return state._replace(
        players=_replaced(state.players, state.turn, player),
        centre=_replaced(state.centre, at, () if finished else stack),
        leftovers=state.leftovers + stack if finished else state.leftovers,
        last=played,
        stalls=0,
    )


def _after_discarding(state: State, player: Player, played: Played) -> State:
    at = DISCARDS.index(played.target)
    discards = _replaced(player.discards, at, (*player.discards[at], played.card))
    return state._replace(
        players=_replaced(state.players, state.turn, Player(player.pile, player.hand, discards)),
        turn=1 - state.turn,
        start_heights=tuple(map(len, state.centre)),
        last=played,
        turns=state.turns + 1,
    )


def _without_card(player: Player, source: str) -> Player:
    pile, hand, discards = player
    if source == PILE:
        return Player(pile[:-1], hand, discards)
    if source in HAND:
        return Player(pile, _replaced(hand, HAND.index(source), None), discards)
    at = DISCARDS.index(source)
    return Player(pile, hand, _replaced(discards, at, discards[at][:-1]))


def _refill_hand(state: State, chance: Chance) -> State:
    """Bring the hand of the player to move up to five."""
    hand = []
    for card in state.players[state.turn].hand:
        if card is None:
            state = state if state.stock else _restock(state, chance)
            card, state = state.stock[-1], state._replace(stock=state.stock[:-1])
        hand.append(card)
    player = state.players[state.turn]._replace(hand=tuple(hand))
    return state._replace(players=_replaced(state.players, state.turn, player))


def _restock(state: State, chance: Chance) -> State:
    """Shuffle the leftovers into a new stock. With no leftovers, take the cards buried in the discard piles.

    At least fifty cards are buried by then, so the new stock is never empty.
    """
    if state.leftovers:
        return state._replace(stock=tuple(chance.shuffled(state.leftovers)), leftovers=())
    buried = [card for player in state.players for heap in player.discards for card in heap[:-1]]
    players = tuple(p._replace(discards=tuple(heap[-1:] for heap in p.discards)) for p in state.players)
    return state._replace(stock=tuple(chance.shuffled(buried)), players=players, stalls=state.stalls + 1)


def _replaced(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])
