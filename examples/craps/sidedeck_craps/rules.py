"""The rules. Moves are `roll`, `clear` and `bet SPOT DOLLARS`."""

from fractions import Fraction
from typing import Any, NamedTuple

from sidedeck import Chance, IllegalMove, MalformedMove, Option, Result, Rules

TRUE_ODDS = {
    4: Fraction(2),
    5: Fraction(3, 2),
    6: Fraction(6, 5),
    8: Fraction(6, 5),
    9: Fraction(3, 2),
    10: Fraction(2),
}
FIELD = {2: 2, 3: 1, 4: 1, 9: 1, 10: 1, 11: 1, 12: 3}
SPOTS = ("pass", "dont", "come", "field", "odds")
MOST_ODDS = 3  # times the line bet


class State(NamedTuple):
    cents: int  # in the rack, not on the table
    bets: dict[str, int]  # cents by spot; a come bet that has travelled is under its number
    point: int = 0
    dice: tuple[int, ...] = ()
    won: int = 0  # by the last roll
    rolls: int = 0


class Craps(Rules[State]):
    undo = False
    offers = (Option("stake", "Stake in dollars", 1000, range(5, 100_001)),)

    def start(self, chance: Chance) -> State:
        return State(self.options["stake"] * 100, {})

    def moves(self, state: State) -> list[str]:
        bets = [
            f"bet {spot} {dollars}"
            for spot in SPOTS
            for dollars in (1, 25, 100)
            if not refusal(state, spot, dollars * 100)
        ]
        return bets + ["roll"] * bool(state.bets) + ["clear"] * bool(removable(state))

    def play(self, state: State, move: str, chance: Chance) -> State:
        match move.split():
            case ["bet", spot, dollars] if spot in SPOTS and dollars.isdecimal():
                cents = int(dollars) * 100
                if why := refusal(state, spot, cents):
                    raise IllegalMove(why)
                return state._replace(
                    cents=state.cents - cents, bets=state.bets | {spot: state.bets.get(spot, 0) + cents}
                )
            case ["clear"]:
                if not (taken := removable(state)):
                    raise IllegalMove("There is no bet that you may take down.")
                bets = {spot: cents for spot, cents in state.bets.items() if spot not in taken}
                return state._replace(cents=state.cents + sum(taken.values()), bets=bets)
            case ["roll"]:
                if not state.bets:
                    raise IllegalMove("Place a bet first.")
                return settle(state, (chance.roll(), chance.roll()))
        raise MalformedMove(f"{move!r} is not a move in craps.")

    def result(self, state: State) -> Result:
        return Result(
            finished=state.cents < 100 and not state.bets,
            score=(state.cents + sum(state.bets.values())) / 100,
        )

    def checkpoint(self, state: State) -> Any:
        return list(state) if state.rolls and not state.bets else None

    def restore(self, data: Any) -> State:
        return State(*data)._replace(dice=tuple(data[3]))


def refusal(state: State, spot: str, cents: int) -> str:
    """Why this bet may not be made, if it may not."""
    line = state.bets.get("pass", 0) + state.bets.get("dont", 0)
    odds = state.bets.get("odds", 0) + cents
    reasons = {
        "You have too little for that bet.": not 0 < cents <= state.cents,
        "Line bets go down before the point is set.": spot in ("pass", "dont") and state.point,
        "Bet pass or don't pass, not both.": {spot, *state.bets} >= {"pass", "dont"},
        "That bet needs a point.": spot in ("come", "odds") and not state.point,
        f"Odds go up to {MOST_ODDS} times a line bet.": spot == "odds" and odds > MOST_ODDS * line,
    }
    return next((why for why, applies in reasons.items() if applies), "")


def removable(state: State) -> dict[str, int]:
    free = ("come", "field", "odds") if state.point else SPOTS
    return {spot: cents for spot, cents in state.bets.items() if spot in free}


def pass_line(point: int, total: int) -> int | None:
    """What a dollar on the pass line wins, or None while it stays."""
    return ({point: 1, 7: -1} if point else {7: 1, 11: 1, 2: -1, 3: -1, 12: -1}).get(total)


def payoff(state: State, spot: str, total: int) -> Fraction | int | None:
    """What a dollar on this spot wins with this roll, or None if the bet stays."""
    line = pass_line(state.point, total)
    match spot:
        case "field":
            return FIELD.get(total, -1)
        case "come":
            return pass_line(0, total)
        case "pass" | "dont" | "odds" if line is None:
            return None
        case "pass":
            return line
        case "dont":
            return 0 if total == 12 else -1 if line == 1 else 1
        case "odds" if "dont" in state.bets:
            return 1 / TRUE_ODDS[state.point] if line == -1 else -1
        case "odds":
            return TRUE_ODDS[state.point] if line == 1 else -1
    return pass_line(int(spot), total)


def settle(state: State, dice: tuple[int, int]) -> State:
    """Pay or take each bet that the roll decides, and move the point."""
    total, cents, won = sum(dice), state.cents, 0
    bets: dict[str, int] = {}
    for spot, stake in state.bets.items():
        if (rate := payoff(state, spot, total)) is None:
            spot = str(total) if spot == "come" else spot
            bets[spot] = bets.get(spot, 0) + stake
        else:
            won += int(stake * rate)
            cents += stake + int(stake * rate)
    point = (state.point or total) if pass_line(state.point, total) is None else 0
    return State(cents, bets, point, dice, won, state.rolls + 1)
