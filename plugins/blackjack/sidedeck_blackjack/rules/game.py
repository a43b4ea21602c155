"""Which moves are allowed, and why the others are not."""

import json
from collections import Counter
from collections.abc import Mapping
from typing import Any

from sidedeck import Chance, IllegalMove, MalformedMove, Problem, Result, Rules, Saved, deck
from sidedeck_blackjack.rules import dealing
from sidedeck_blackjack.rules.dealing import ACTIONS
from sidedeck_blackjack.rules.hand import PIPS
from sidedeck_blackjack.rules.house import CLASSIC, OPTIONS, House
from sidedeck_blackjack.rules.money import cents, dollars
from sidedeck_blackjack.rules.records import round_from_data, round_to_data
from sidedeck_blackjack.rules.state import LEAST_BET, Phase, Round, State, View


class Blackjack(Rules[State]):
    """The moves are `bet 25`, `hit`, `stand`, `double`, `split`, `surrender`, `insure` and `decline`.

    The options choose the first table. The move `table {"decks":6}` walks to another, with the money.
    """

    version = 2
    undo = False
    sampled = True
    offers = OPTIONS

    def __init__(self, options: Mapping[str, Any] | None = None) -> None:
        super().__init__(options)
        self.house = House(**self.options)
        if self.house.min_bet > self.house.max_bet:
            raise Problem("The minimum bet cannot be more than the maximum.")

    def start(self, chance: Chance) -> State:
        return State(house=self.house)

    def moves(self, state: State) -> list[str]:
        if state.round.phase is not Phase.BET:
            return legal_actions(state)
        least, most = state.house.min_bet, min(state.house.max_bet, state.bankroll // 100)
        bets = [f"bet {bet}" for bet in (least, 2 * least, 5 * least, 25 * least) if bet <= most]
        return bets or ([f"table {CLASSIC.code}"] if state.bankroll >= LEAST_BET else [])

    def play(self, state: State, move: str, chance: Chance) -> State:
        match move.lower().split(maxsplit=1):
            case ["bet", amount]:
                bet = cents(amount)
                if reason := bet_refusal(state.house, state.bankroll, state.round, bet):
                    raise IllegalMove(reason)
                shoe = state.shoe or tuple(chance.shuffled(deck(state.house.decks)))
                return dealing.deal(state._replace(shoe=shoe), bet)
            case ["table", code]:
                house = read_house(code)
                if reason := table_refusal(house, state.bankroll, state.round):
                    raise IllegalMove(reason)
                return State(state.bankroll, Round(state.round.number), (), house)
            case [action] if action in ACTIONS:
                if reason := refusal(state.house, state.bankroll, state.round, action):
                    raise IllegalMove(reason)
                return dealing.act(state, action)
        raise MalformedMove(
            f"{move!r} is not a move. The moves are: bet AMOUNT, {', '.join(ACTIONS)}, table RULES."
        )

    def result(self, state: State) -> Result:
        return Result(finished=not self.moves(state), score=state.bankroll / 100)

    def summary(self, state: State) -> str:
        round = state.round
        in_play = round.phase is not Phase.BET
        money, played = state.bankroll + round.staked * in_play, round.number - in_play
        rounds = "1 round" if played == 1 else f"{played:,} rounds"
        ending = ", and one in play" if in_play else "" if self.moves(state) else ", broke"
        return f"{state.house.name} table: {dollars(money)} after {rounds}{ending}"

    def view(self, state: State, seat: int) -> View:
        round, unseen = state.round, state.shoe or tuple(deck(state.house.decks))
        if round.phase is not Phase.BET:
            unseen = (*state.shoe, *round.dealer[1:])
            round = round._replace(dealer=round.dealer[:1])
        counts = Counter(map(PIPS.get, unseen))
        by_pips = tuple(counts[pips] for pips in range(1, 11))
        return View(state.house, state.bankroll, round, tuple(legal_actions(state)), by_pips)

    def checkpoint(self, state: State) -> Any:
        """A checkpoint is made just before each shuffle, when there is no shoe to store."""
        if state.shoe or state.round.phase is not Phase.BET or not state.round.hands:
            return None
        data = round_to_data(state.bankroll, state.round)
        return data if state.house == self.house else data | {"table": state.house.code}

    def restore(self, data: Any) -> State:
        bankroll, round = round_from_data(data)
        if round.phase is not Phase.BET:
            raise ValueError("a checkpoint comes between rounds")
        return State(bankroll, round, (), read_house(data["table"]) if "table" in data else self.house)

    @classmethod
    def migrate(cls, saved: Saved) -> Saved:
        """Version 1's moves play as they did. Its games had one table, and were graded by exact play."""
        notes = dict(saved.notes)
        if isinstance(totals := notes.get("totals"), dict):
            notes["wagers"] = {cls(saved.options).house.code: totals.get("wagered", 0)}
        if isinstance(mistakes := notes.get("mistakes"), dict):
            notes["mistakes"] = {f"{name} (exact play)": cost for name, cost in mistakes.items()}
        return saved._replace(notes=notes)


def read_house(code: str) -> House:
    """The table that `House.code` names. Raises `MalformedMove`."""
    try:
        return Blackjack(dict(json.loads(code))).house
    except (Problem, ValueError, TypeError, RecursionError) as error:
        raise MalformedMove(f"{code!r:.60} is not a table: {error}") from None


def legal_actions(state: State) -> list[str]:
    return [action for action in ACTIONS if not refusal(state.house, state.bankroll, state.round, action)]


def table_refusal(house: House, bankroll: int, round: Round) -> str | None:
    """Why the player cannot walk to this table, if they cannot."""
    if round.phase is not Phase.BET:
        return "Finish this hand before you change table."
    if bankroll < house.min_bet * 100:
        return f"The minimum bet there is {dollars(house.min_bet * 100)}, and you have {dollars(bankroll)}."
    return None


def bet_refusal(house: House, bankroll: int, round: Round, bet: int) -> str | None:
    """Why this bet cannot be made, if it cannot."""
    if round.phase is not Phase.BET:
        return "Finish this hand before you bet again."
    if bet < house.min_bet * 100:
        return f"The minimum bet is {dollars(house.min_bet * 100)}."
    if bet > house.max_bet * 100:
        return f"The house limit is {dollars(house.max_bet * 100)}."
    if bet > bankroll:
        return f"You have only {dollars(bankroll)}."
    return None


def refusal(house: House, bankroll: int, round: Round, action: str) -> str | None:
    """Why this action cannot be taken, if it cannot."""
    if round.phase is Phase.BET:
        return "Place a bet first."
    if action in ("insure", "decline"):
        return None if round.phase is Phase.INSURANCE else "Insurance is not on offer."
    if round.phase is Phase.INSURANCE:
        return "Take or decline insurance first."
    hand, was_split = round.hand, len(round.hands) > 1
    match action:
        case "hit" | "double" if dealing.is_held_ace(house, round):
            return "Split aces get one card each at this table."
        case "double" | "surrender" if len(hand.cards) > 2:
            return f"You can {action} only on your first two cards."
        case "double" if not house.allows_double(hand.total.points):
            return f"This table lets you double only on a hard {house.double.replace('-', ' to ')}."
        case "double" if was_split and not house.das:
            return "This table allows no doubling after a split."
        case "split" if house.hands == 1:
            return "This table allows no splitting."
        case "split" if not hand.is_pair:
            return "You can split only two cards of the same value."
        case "split" if not dealing.has_room(house, round):
            return f"This table lets you split these to {len(round.hands)} hands, no more."
        case "double" | "split" if hand.bet > bankroll:
            return f"It takes {dollars(hand.bet)} more to {action}, and you have {dollars(bankroll)}."
        case "surrender" if not house.allows_surrender:
            return "This table allows no surrender."
        case "surrender" if was_split:
            return "You cannot surrender after a split."
    return None
