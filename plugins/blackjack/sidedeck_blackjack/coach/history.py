"""The latest rounds, move by move. They are kept in the match's notes.

A move is stored before it is graded, so one that was made just before the game closed is graded when
it opens again.
"""

from typing import Any, NamedTuple

from sidedeck import Notes, Problem
from sidedeck_blackjack.rules import House, Round, State, View
from sidedeck_blackjack.rules.game import legal_actions, read_house
from sidedeck_blackjack.rules.records import round_from_data, round_to_data

ROUNDS_KEPT = 50


class Verdict(NamedTuple):
    hand: str  # its cell in the chart; empty for a bet
    right: bool
    correction: str = ""


class Step(NamedTuple):
    view: View  # what the player saw
    move: str
    helped: bool  # the odds were on show
    verdict: Verdict | None = None


class PlayedRound(NamedTuple):
    number: int
    house: House
    bet_verdict: Verdict | None = None  # only if bets are being graded
    steps: tuple[Step, ...] = ()
    end: Round | None = None  # None until it has been paid

    @property
    def verdicts(self) -> list[Verdict]:
        """The verdicts on the moves. That on the bet is not among them."""
        return [step.verdict for step in self.steps if step.verdict]

    @property
    def complete(self) -> bool:
        return self.end is not None and len(self.verdicts) == len(self.steps)

    @property
    def faultless(self) -> bool:
        return all(verdict.right for verdict in (*self.verdicts, self.bet_verdict) if verdict)

    def graded(self, index: int, verdict: Verdict) -> "PlayedRound":
        steps = list(self.steps)
        steps[index] = steps[index]._replace(verdict=verdict)
        return self._replace(steps=tuple(steps))


class History:
    """Each round has a note of its own, which is reused `ROUNDS_KEPT` rounds later."""

    def __init__(self, notes: Notes) -> None:
        self._notes = notes

    def put(self, played: PlayedRound) -> None:
        self._notes[_note_name(played.number)] = {
            "number": played.number,
            "table": played.house.code,
            "bet": played.bet_verdict,
            "steps": [
                [round_to_data(view.bankroll, view.round), view.unseen, move, helped, verdict]
                for view, move, helped, verdict in played.steps
            ],
            "end": played.end and round_to_data(0, played.end),
        }

    def get(self, number: int) -> PlayedRound | None:
        """None for a round that is not kept, or whose note is damaged."""
        data = self._notes.get(_note_name(number))
        if not isinstance(data, dict) or data.get("number") != number:
            return None
        try:
            house = read_house(data["table"])
            steps = tuple(_read_step(house, *step) for step in data["steps"])
            end = round_from_data(data["end"])[1] if data["end"] else None
            return PlayedRound(number, house, _read_verdict(data["bet"]), steps, end)
        except (Problem, ValueError, TypeError, LookupError, OverflowError):
            return None

    def up_to(self, last: int) -> list[PlayedRound]:
        """The latest rounds, oldest first."""
        numbers = range(last - ROUNDS_KEPT + 1, last + 1)
        return [played for number in numbers if (played := self.get(number))]

    def ungraded(self, last: int) -> list[PlayedRound]:
        """The latest rounds that lack a verdict. Only they are parsed, since a launch waits for it."""
        rounds = []
        for number in range(last - ROUNDS_KEPT + 1, last + 1):
            match self._notes.get(_note_name(number)):
                case {"steps": [*steps]} if any(map(_lacks_verdict, steps)):
                    rounds.append(self.get(number))
        return list(filter(None, rounds))


def _lacks_verdict(stored_step: object) -> bool:
    return isinstance(stored_step, list) and stored_step[-1:] == [None]


def _note_name(number: int) -> str:
    return f"round {number % ROUNDS_KEPT}"


def _read_step(house: House, position: Any, unseen: Any, move: str, helped: bool, verdict: Any) -> Step:
    bankroll, round = round_from_data(position)
    actions, unseen = legal_actions(State(bankroll, round, (), house)), tuple(map(int, unseen))
    is_shoe = len(unseen) == 10 and min(unseen) >= 0 and any(unseen)
    if not is_shoe or move not in actions or round.hand.total.points > 21:
        raise ValueError("no move could have been made like that")
    return Step(
        View(house, bankroll, round, tuple(actions), unseen), move, bool(helped), _read_verdict(verdict)
    )


def _read_verdict(data: Any) -> Verdict | None:
    return Verdict(str(data[0]), bool(data[1]), str(data[2])) if data else None
