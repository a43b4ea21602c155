"""The dealer's work: one round, from the bet to the payout."""

from sidedeck import Card
from sidedeck_blackjack.rules.hand import PIPS, Hand, Outcome, dealer_draws, is_blackjack, total
from sidedeck_blackjack.rules.house import House
from sidedeck_blackjack.rules.money import share
from sidedeck_blackjack.rules.state import Phase, Round, State


def deal(house: House, state: State, bet: int) -> State:
    first, up, second, hole = state.shoe[:4]
    dealt = Round(state.round.number + 1, Phase.INSURANCE, bet, (up, hole), (Hand((first, second), bet),))
    state = State(state.bankroll - bet, dealt, state.shoe[4:])
    can_insure = offers_even_money(house, dealt) or state.bankroll >= premium(dealt)
    return state if house.insurance and PIPS[up] == 1 and can_insure else peek(house, state)


def premium(round: Round) -> int:
    """What insurance costs."""
    return share(round.bet, 1, 2)


def offers_even_money(house: House, round: Round) -> bool:
    """Even money is a blackjack insured, and that comes to 1:1 only where blackjack pays 3:2."""
    return house.pays == "3:2" and is_blackjack(round.hand.cards)


def insure(house: House, state: State) -> State:
    if offers_even_money(house, state.round):
        return pay_out(house, state, Outcome.EVEN_MONEY)
    cost = premium(state.round)
    won = 2 * cost if is_blackjack(state.round.dealer) else -cost
    insured = state.round._replace(insurance=cost, insurance_won=won)
    return peek(house, State(state.bankroll - cost, insured, state.shoe))


def peek(house: House, state: State) -> State:
    """A blackjack on either side ends the round before the player acts."""
    player, dealer = is_blackjack(state.round.hand.cards), is_blackjack(state.round.dealer)
    if dealer:
        return pay_out(house, state, Outcome.PUSH if player else Outcome.LOSE)
    if player:
        return pay_out(house, state, Outcome.BLACKJACK)
    return state._replace(round=state.round._replace(phase=Phase.PLAY))


def hit(house: House, state: State) -> State:
    state = _draw(state)
    hand = state.round.hand
    stuck = is_held_ace(house, state.round) and not (hand.is_pair and has_room(house, state.round))
    return stand(house, state) if hand.total.points >= 21 or stuck else state


def double(house: House, state: State) -> State:
    hand = state.round.hand
    raised = _with_hands(state, hand._replace(bet=2 * hand.bet))
    return stand(house, _draw(raised._replace(bankroll=state.bankroll - hand.bet)))


def split(house: House, state: State) -> State:
    hand = state.round.hand
    parted = _with_hands(state, *(Hand((card,), hand.bet) for card in hand.cards))
    return hit(house, parted._replace(bankroll=state.bankroll - hand.bet))


def surrender(house: House, state: State) -> State:
    return pay_out(house, state, Outcome.SURRENDER)


def stand(house: House, state: State) -> State:
    """Move on to the next split hand, which now gets its second card. After the last, the dealer plays."""
    round, shoe = state.round, state.shoe
    if round.active + 1 < len(round.hands):
        return hit(house, state._replace(round=round._replace(active=round.active + 1)))
    dealer = round.dealer
    if any(hand.total.points <= 21 for hand in round.hands):
        while dealer_draws(total(dealer), house.h17):
            dealer, shoe = (*dealer, shoe[0]), shoe[1:]
    return pay_out(house, State(state.bankroll, round._replace(dealer=dealer), shoe))


def is_held_ace(house: House, round: Round) -> bool:
    """Is the hand in play a split ace, at a table that gives it one card only?"""
    return not house.hit_split_aces and len(round.hands) > 1 and PIPS[round.hand.cards[0]] == 1


def has_room(house: House, round: Round) -> bool:
    """Would the table allow the pair in play to make one more hand?"""
    return len(round.hands) < house.most_hands(PIPS[round.hand.cards[0]])


def pay_out(house: House, state: State, outcome: Outcome | None = None) -> State:
    """Pay each hand: by `outcome` if the round ended early, else by its total."""
    dealer = total(state.round.dealer).points
    hands = tuple(_paid(house, hand, outcome or _compare(hand, dealer)) for hand in state.round.hands)
    round = state.round._replace(phase=Phase.BET, hands=hands)
    return State(
        state.bankroll + round.staked + round.won,
        round,
        () if _needs_shuffle(house, state.shoe) else state.shoe,
    )


def _compare(hand: Hand, dealer: int) -> Outcome:
    points = hand.total.points
    if points > 21:
        return Outcome.BUST
    if points == dealer:
        return Outcome.PUSH
    return Outcome.LOSE if points < dealer <= 21 else Outcome.WIN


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


def _draw(state: State) -> State:
    hand = state.round.hand
    return _with_hands(state, hand._replace(cards=(*hand.cards, state.shoe[0])))._replace(shoe=state.shoe[1:])


def _with_hands(state: State, *hands: Hand) -> State:
    """Put `hands` in place of the hand in play."""
    old, at = state.round.hands, state.round.active
    return state._replace(round=state.round._replace(hands=(*old[:at], *hands, *old[at + 1 :])))
