"""Which moves are allowed, and why the others are not."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from sidedeck import Card, Chance, IllegalMove, MalformedMove, Problem, Result, Rules, deck
from sidedeck_blackjack.rules import dealing
from sidedeck_blackjack.rules.hand import PIPS, Hand, Outcome
from sidedeck_blackjack.rules.house import OPTIONS, House
from sidedeck_blackjack.rules.money import cents, dollars
from sidedeck_blackjack.rules.state import Phase, Round, State, View

ACTIONS = {
    "hit": dealing.hit,
    "stand": dealing.stand,
    "double": dealing.double,
    "split": dealing.split,
    "surrender": dealing.surrender,
    "insure": dealing.insure,
    "decline": dealing.peek,
}


class Blackjack(Rules[State]):
    """The moves are `bet 25`, `hit`, `stand`, `double`, `split`, `surrender`, `insure` and `decline`."""

    undo = False
    sampled = True
    offers = OPTIONS

    def __init__(self, options: Mapping[str, Any] | None = None) -> None:
        super().__init__(options)
        self.house = House(**self.options)
        if self.house.min_bet > self.house.max_bet:
            raise Problem("The minimum bet cannot be more than the maximum.")

    def start(self, chance: Chance) -> State:
        return State()

    def moves(self, state: State) -> list[str]:
        if state.round.phase is not Phase.BET:
            return self._actions(state)
        least, most = self.house.min_bet, min(self.house.max_bet, state.bankroll // 100)
        return [f"bet {bet}" for bet in (least, 2 * least, 5 * least, 25 * least) if bet <= most]

    def play(self, state: State, move: str, chance: Chance) -> State:
        match move.lower().split(maxsplit=1):
            case ["bet", amount]:
                bet = cents(amount)
                if reason := bet_refusal(self.house, state.bankroll, state.round, bet):
                    raise IllegalMove(reason)
                shoe = state.shoe or tuple(chance.shuffled(deck(self.house.decks)))
                return dealing.deal(self.house, state._replace(shoe=shoe), bet)
            case [action] if action in ACTIONS:
                if reason := refusal(self.house, state.bankroll, state.round, action):
                    raise IllegalMove(reason)
                return ACTIONS[action](self.house, state)
        raise MalformedMove(f"{move!r} is not a move. The moves are: bet AMOUNT, {', '.join(ACTIONS)}.")

    def result(self, state: State) -> Result:
        return Result(finished=not self.moves(state), score=state.bankroll / 100)

    def summary(self, state: State) -> str:
        round = state.round
        in_play = round.phase is not Phase.BET
        money, played = state.bankroll + round.staked * in_play, round.number - in_play
        rounds = "1 round" if played == 1 else f"{played:,} rounds"
        ending = ", and one in play" if in_play else "" if self.moves(state) else ", broke"
        return f"{self.house.name} table: {dollars(money)} after {rounds}{ending}"

    def view(self, state: State, seat: int) -> View:
        round, unseen = state.round, state.shoe or tuple(deck(self.house.decks))
        if round.phase is not Phase.BET:
            unseen = (*state.shoe, round.dealer[1])
            round = round._replace(dealer=round.dealer[:1], insurance_won=-round.insurance)
        counts = Counter(map(PIPS.get, unseen))
        by_pips = tuple(counts[pips] for pips in range(1, 11))
        return View(self.house, state.bankroll, round, tuple(self._actions(state)), by_pips)

    def checkpoint(self, state: State) -> Any:
        """A checkpoint is made just before each shuffle, when there is no shoe to store."""
        round = state.round
        if state.shoe or round.phase is not Phase.BET or not round.hands:
            return None
        return {
            "sums": [state.bankroll, round.number, round.bet, round.insurance, round.insurance_won],
            "dealer": " ".join(round.dealer),
            "hands": [[" ".join(hand.cards), hand.bet, hand.outcome, hand.won] for hand in round.hands],
        }

    def restore(self, data: Any) -> State:
        bankroll, number, bet, *insurance = map(int, data["sums"])
        hands = tuple(
            Hand(_cards(cards), int(stake), Outcome(outcome), int(won))
            for cards, stake, outcome, won in data["hands"]
        )
        if bankroll < 0 or min(number, bet, len(hands)) < 1:
            raise ValueError("no round could have ended like that")
        return State(
            bankroll, Round(number, Phase.BET, bet, _cards(data["dealer"]), hands, len(hands) - 1, *insurance)
        )

    def _actions(self, state: State) -> list[str]:
        return [action for action in ACTIONS if not refusal(self.house, state.bankroll, state.round, action)]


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
        case "surrender" if not house.surrender:
            return "This table allows no surrender."
        case "surrender" if was_split:
            return "You cannot surrender after a split."
    return None


def _cards(names: str) -> tuple[Card, ...]:
    cards = tuple(map(Card, names.split()))
    if len(cards) < 2 or not PIPS.keys() >= set(cards):
        raise ValueError(f"{names!r} is not a hand")
    return cards
