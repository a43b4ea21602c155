"""The dealer's work: one round, from the bet to the payout."""

from sidedeck import Card
from sidedeck_blackjack.rules.hand import (
    PIPS,
    Hand,
    Outcome,
    could_make_blackjack,
    dealer_draws,
    is_blackjack,
    total,
)
from sidedeck_blackjack.rules.house import House
from sidedeck_blackjack.rules.money import share
from sidedeck_blackjack.rules.state import Phase, Round, State


def deal(state: State, bet: int) -> State:
    house, count = state.house, 4 if state.house.hole_card else 3
    first, up, second, *hole = state.shoe[:count]
    dealt = Round(state.round.number + 1, Phase.INSURANCE, bet, (up, *hole), (Hand((first, second), bet),))
    state = State(state.bankroll - bet, dealt, state.shoe[count:], house)
    can_insure = offers_even_money(house, dealt) or state.bankroll >= premium(dealt)
    return state if house.insurance and PIPS[up] == 1 and can_insure else begin_play(state)


def premium(round: Round) -> int:
    """What insurance costs."""
    return share(round.bet, 1, 2)


def offers_even_money(house: House, round: Round) -> bool:
    """Even money is a blackjack insured, and that comes to 1:1 only where blackjack pays 3:2."""
    return house.pays == "3:2" and is_blackjack(round.hand.cards)


def insure(state: State) -> State:
    if offers_even_money(state.house, state.round):
        return pay_out(state, Outcome.EVEN_MONEY)
    cost = premium(state.round)
    insured = state.round._replace(insurance=cost, insurance_won=-cost)
    return begin_play(state._replace(bankroll=state.bankroll - cost, round=insured))


def begin_play(state: State) -> State:
    """The player's blackjack ends the round at once. So does the dealer's, if it is checked for now."""
    if is_blackjack(state.round.hand.cards):
        state = _check_for_blackjack(state)
        return pay_out(state, Outcome.PUSH if is_blackjack(state.round.dealer) else Outcome.BLACKJACK)
    if is_blackjack(state.round.dealer) and not state.house.early_surrender:
        return pay_out(state, Outcome.LOSE)
    return state._replace(round=state.round._replace(phase=Phase.PLAY))


def blackjack_possible(house: House, round: Round) -> bool:
    """True while the player must decide without knowing whether the dealer has blackjack."""
    unchecked = not house.hole_card or (house.early_surrender and round.untouched)
    return unchecked and could_make_blackjack(PIPS[round.dealer[0]])


def act(state: State, action: str) -> State:
    """Take a legal action. With early surrender, the dealer checks the hole card once the player plays on."""
    if action in ("hit", "stand", "double", "split") and is_blackjack(state.round.dealer):
        return pay_out(state, Outcome.LOSE)
    return ACTIONS[action](state)


def hit(state: State) -> State:
    state = _draw(state)
    house, round = state.house, state.round
    stuck = is_held_ace(house, round) and not (round.hand.is_pair and has_room(house, round))
    return stand(state) if round.hand.total.points >= 21 or stuck else state


def double(state: State) -> State:
    hand = state.round.hand
    raised = _with_hands(state, hand._replace(bet=2 * hand.bet))
    return stand(_draw(raised._replace(bankroll=state.bankroll - hand.bet)))


def split(state: State) -> State:
    hand = state.round.hand
    parted = _with_hands(state, *(Hand((card,), hand.bet) for card in hand.cards))
    return hit(parted._replace(bankroll=state.bankroll - hand.bet))


def surrender(state: State) -> State:
    """A late surrender saves nothing from a blackjack, even one that the dealer has yet to draw."""
    if not state.house.early_surrender:
        state = _check_for_blackjack(state)
        if is_blackjack(state.round.dealer):
            return pay_out(state, Outcome.LOSE)
    return pay_out(state, Outcome.SURRENDER)


def stand(state: State) -> State:
    """Move on to the next split hand, which now gets its second card. After the last, the dealer plays."""
    round = state.round
    if round.active + 1 < len(round.hands):
        return hit(state._replace(round=round._replace(active=round.active + 1)))
    if any(hand.total.points <= 21 for hand in round.hands):
        while dealer_draws(total(state.round.dealer), state.house.h17):
            state = _draw_for_dealer(state)
    return pay_out(state)


ACTIONS = {
    "hit": hit,
    "stand": stand,
    "double": double,
    "split": split,
    "surrender": surrender,
    "insure": insure,
    "decline": begin_play,
}


def is_held_ace(house: House, round: Round) -> bool:
    """Is the hand in play a split ace, at a table that gives it one card only?"""
    return not house.hit_split_aces and len(round.hands) > 1 and PIPS[round.hand.cards[0]] == 1


def has_room(house: House, round: Round) -> bool:
    """Would the table allow the pair in play to make one more hand?"""
    return len(round.hands) < house.most_hands(PIPS[round.hand.cards[0]])


def pay_out(state: State, outcome: Outcome | None = None) -> State:
    """Pay each hand: by `outcome` if the round ended early, else by its total."""
    if state.round.insurance:
        state = _check_for_blackjack(state)
    bankroll, round, shoe, house = state
    hands = tuple(_paid(house, hand, outcome or _compare(hand, round.dealer)) for hand in round.hands)
    insurance_won = round.insurance * (2 if is_blackjack(round.dealer) else -1)
    round = round._replace(phase=Phase.BET, hands=hands, insurance_won=insurance_won)
    return State(
        bankroll + round.staked + round.won, round, () if _needs_shuffle(house, shoe) else shoe, house
    )


def _compare(hand: Hand, dealer: tuple[Card, ...]) -> Outcome:
    points, to_beat = hand.total.points, total(dealer).points
    if points > 21:
        return Outcome.BUST
    if is_blackjack(dealer) or points < to_beat <= 21:
        return Outcome.LOSE
    return Outcome.PUSH if points == to_beat else Outcome.WIN


def _paid(house: House, hand: Hand, outcome: Outcome) -> Hand:
    match outcome:
        case Outcome.BLACKJACK:
            won = share(hand.bet, *house.odds)
        case Outcome.WIN | Outcome.EVEN_MONEY:
            won = hand.bet
        case Outcome.PUSH:
            won = 0
        case Outcome.SURRENDER:
            won = share(hand.bet, 1, 2) - hand.bet
        case Outcome.LOSE | Outcome.BUST:
            won = -hand.bet
    return hand._replace(outcome=outcome, won=won)


def _needs_shuffle(house: House, shoe: tuple[Card, ...]) -> bool:
    """Is the cut card out, or could another round empty the shoe?"""
    if 100 * len(shoe) <= (100 - house.cut) * 52 * house.decks:
        return True
    most_pips = 30 * house.hands + 26  # a hand can draw a ten to 20, and the dealer to 16
    return len(shoe) < most_pips and sum(PIPS[card] for card in shoe) < most_pips


def _check_for_blackjack(state: State) -> State:
    """A dealer with no hole card must draw a second card to know."""
    dealer = state.round.dealer
    return _draw_for_dealer(state) if len(dealer) == 1 and could_make_blackjack(PIPS[dealer[0]]) else state


def _draw_for_dealer(state: State) -> State:
    dealer = (*state.round.dealer, state.shoe[0])
    return state._replace(round=state.round._replace(dealer=dealer), shoe=state.shoe[1:])


def _draw(state: State) -> State:
    hand = state.round.hand
    return _with_hands(state, hand._replace(cards=(*hand.cards, state.shoe[0])))._replace(shoe=state.shoe[1:])


def _with_hands(state: State, *hands: Hand) -> State:
    """Put `hands` in place of the hand in play."""
    old, at = state.round.hands, state.round.active
    return state._replace(round=state.round._replace(hands=(*old[:at], *hands, *old[at + 1 :])))
