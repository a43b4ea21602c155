"""What the table says."""

from collections.abc import Iterable

from sidedeck_blackjack.rules import Hand, House, Outcome, Phase, Round, View
from sidedeck_blackjack.rules.dealing import blackjack_possible, offers_even_money, premium
from sidedeck_blackjack.rules.game import bet_refusal
from sidedeck_blackjack.rules.hand import is_blackjack, total
from sidedeck_blackjack.rules.money import dollars

KEYS = {
    "hit": "h",
    "stand": "s",
    "double": "d",
    "split": "p",
    "surrender": "r",
    "insure": "y",
    "decline": "n",
}

HELP = """
Get closer to 21 than the dealer, without going over. Faces count 10, and an ace counts 11 or 1, whichever
serves you: a total is soft while an ace counts 11. An ace and a ten-value as your first two cards is
blackjack. The dealer draws to 17 after you, and at most tables checks for blackjack before you act. Where
there is no hole card, a blackjack takes your doubles and splits too. Tables (T) gives each table's rules,
and your money goes with you from one to the next.

# Betting

Chips, 0 to 9 | Click chips or type an amount. Either replaces the last bet.
↑ ↓ | Raise or lower the bet. Del clears it.
Enter, Space | Deal. With nothing changed, that repeats the last bet.

# Playing

H | Hit: take a card.
S | Stand: take no more.
D | Double the bet on your first two cards, and take exactly one more.
P | Split two cards of the same value into two hands, with a bet on each.
R | Surrender your first two cards for half the bet, where the table allows.
Y, N | Take or decline insurance: half your bet on a dealer's blackjack.

# The coach

Hint (F3) shows what each action wins or loses on average, worked out exactly from the cards that you have
not seen, and Enter then takes the hint. The coach knows neither the hole card nor the order of the shoe.

Hints and grades go by the chart. In Coach (O), a counter can add index plays, or ask for exact play.

C | The chart for this table, and its index plays.
L | Drills: hands, index plays, counting and a timed countdown.
I | History: step through the latest rounds.
F4 | Statistics, for this game and for all.

# Counting

In the Hi-Lo count, 2 to 6 add one, and tens and aces take one away. The true count is that running count
divided by the decks left, which you judge from the discard tray: its marks are whole decks, or quarters of
a single deck. The higher the true count, the better the next hand is for you, and the more to bet.
"""


def action_name(action: str, view: View) -> str:
    if action == "insure" and offers_even_money(view.house, view.round):
        return "Even money"
    return action.capitalize()


def limits(house: House) -> str:
    return f"{dollars(100 * house.min_bet)} to {dollars(100 * house.max_bet)}"


def terms(house: House) -> list[str]:
    """The table's terms, with the cut card beside the decks."""
    decks, *others = house.terms()
    return [f"{decks}, {house.cut}% dealt" if house.cut else f"{decks}, always shuffled", *others]


def all_terms(house: House) -> list[str]:
    decks, *others = terms(house)
    return [decks, f"Pays {house.pays}", dealer_rule(house), *["Insurance"] * house.insurance, *others]


def listed(terms: Iterable[str]) -> str:
    """Terms on one line, which wraps only between them."""
    return "\N{NO-BREAK SPACE}· ".join(term.replace(" ", "\N{NO-BREAK SPACE}") for term in terms)


def dealer_rule(house: House) -> str:
    return "Dealer hits soft 17" if house.h17 else "Dealer stands on all 17s"


def signed(number: float, places: int = 0) -> str:
    return f"{number:+.{places}f}".replace("-", "−") if round(number, places) else f"{0:.{places}f}"


def hand_label(hand: Hand) -> str:
    if hand.outcome is Outcome.BLACKJACK:
        return "Blackjack"
    points = str(hand.total).capitalize()
    return f"{points} · {hand.outcome.capitalize()}" if hand.outcome else points


def dealer_label(round: Round) -> str:
    if is_blackjack(round.dealer):
        return "Blackjack"
    if len(round.dealer) == 1:
        return "Ace" if round.dealer[0].rank == 1 else str(total(round.dealer))
    return str(total(round.dealer)).capitalize() + " · Bust" * (total(round.dealer).points > 21)


def invitation(view: View, bet: int) -> str:
    """What goes under "Place your bet"."""
    too_much = bet_refusal(view.house, view.bankroll, view.round, bet)
    if too_much and bet > 100 * view.house.min_bet:  # one that is too small may still be being typed
        return too_much
    if view.round.hands:  # a stray click on a chip clears the felt, so the last result stays in words
        return f"Last round: {dollars(view.round.won, signed=True)}. {_reason(view)}"
    return "Click or type an amount, then deal."


def message(view: View) -> tuple[str, str]:
    """A headline, and a line to go under it."""
    round = view.round
    if round.phase is Phase.INSURANCE:
        if offers_even_money(view.house, round):
            return "Even money?", f"Take {dollars(round.bet)} now, or risk a push."
        return "Insurance?", f"Bet {dollars(premium(round))} that the dealer has blackjack."
    if round.phase is Phase.PLAY:
        turn = f"Hand {round.active + 1} of {len(round.hands)}" if len(round.hands) > 1 else "Your move"
        if blackjack_possible(view.house, round):
            return turn, "The dealer may yet have blackjack."
        lost = f"No blackjack, so the {dollars(round.insurance)} insurance is lost."
        return turn, lost if round.insurance else ""
    if round.hand.outcome is Outcome.BLACKJACK:
        headline = f"Blackjack! You win {dollars(round.won)}"
    elif round.won:
        headline = f"You {'win' if round.won > 0 else 'lose'} {dollars(abs(round.won))}"
    else:
        headline = "Push" if all(hand.outcome is Outcome.PUSH for hand in round.hands) else "You break even"
    insurance = " Your insurance pays." if round.insurance_won > 0 else " Insurance lost."
    return headline, _reason(view) + insurance * bool(round.insurance)


def _reason(view: View) -> str:
    round = view.round
    mine, dealer = round.hand.total.points, total(round.dealer).points
    if len(round.hands) > 1:
        if all(hand.outcome is Outcome.BUST for hand in round.hands):
            return "Every hand busts."
        if is_blackjack(round.dealer):
            return "The dealer has blackjack."
        return f"The dealer {'busts with' if dealer > 21 else 'has'} {dealer}."
    match round.hand.outcome:
        case Outcome.BLACKJACK:
            return f"Your {dollars(round.bet)} is paid {view.house.pays.replace(':', ' to ')}."
        case Outcome.EVEN_MONEY:
            return "You took even money."
        case Outcome.SURRENDER:
            return "You surrendered half your bet."
        case Outcome.BUST:
            return f"You bust with {mine}."
        case Outcome.PUSH:
            return f"You both have {'blackjack' if is_blackjack(round.dealer) else mine}."
        case Outcome.WIN if dealer > 21:
            return f"The dealer busts with {dealer}."
        case Outcome.WIN:
            return f"Your {mine} beats the dealer's {dealer}."
        case _ if is_blackjack(round.dealer):
            return "The dealer has blackjack."
        case _:
            return f"The dealer's {dealer} beats your {mine}."
