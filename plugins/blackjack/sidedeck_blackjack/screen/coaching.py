"""The window's side of the coach: it asks the worker process, and keeps the answers."""

from collections.abc import Callable, Iterable
from functools import partial

from sidedeck import Notes, Option, Store, Thought
from sidedeck_blackjack.coach.chart import Analysis, row_of
from sidedeck_blackjack.coach.decision import Decision, Values
from sidedeck_blackjack.coach.drills import WeakHands
from sidedeck_blackjack.coach.ledger import Ledger, stored_numbers
from sidedeck_blackjack.rules import House, View
from sidedeck_blackjack.screen import words

SETTINGS = (
    Option("odds", "Show the odds on every hand", False),
    Option("mistakes", "Point out mistakes", False),
    Option("count", "Hi-Lo count", "hidden", {"hidden": "Hidden", "shown": "Shown", "quiz": "Quiz me"}),
)

_EDGES_KEPT = 16


class Coach:
    """Every decision is valued while the player thinks, so a hint is ready and every move is graded."""

    def __init__(
        self,
        notes: Notes,
        preferences: Store,
        view: Callable[[], View],
        think: Callable[..., Thought],
        remark: Callable[[str], object],
    ) -> None:
        self._preferences, self._view, self._think, self._remark = preferences, view, think, remark
        self.ledger, self.weak_hands = Ledger(notes), WeakHands(preferences)
        self.analysis: Analysis | None = None  # of this table, once it has been worked out
        self._advised: tuple[Decision, Values] | None = None
        self._requests: list[Thought] = []

    @property
    def decision(self) -> Decision | None:
        view = self._view()
        return Decision.facing(view) if view.actions else None

    @property
    def advice(self) -> Values | None:
        """For the decision that faces the player, if it has come back."""
        return self._advised[1] if self._advised and self._advised[0] == self.decision else None

    def request_advice(self) -> None:
        if decision := self.decision:
            self._value(decision, lambda values: setattr(self, "_advised", (decision, values)))

    def grade(self, before: View, action: str) -> None:
        decision = Decision.facing(before)
        self._value(decision, partial(self._graded, decision, action, before.round.bet))

    def _value(self, decision: Decision, then: Callable[[Values], object]) -> None:
        if self._advised and self._advised[0] == decision:
            then(self._advised[1])
        else:
            self._think("sidedeck_blackjack.coach.exact:advise", decision, then=then)

    def _graded(self, decision: Decision, action: str, bet: int, values: Values) -> None:
        if mistake := self.ledger.add_decision(decision, values, action, bet):
            if not decision.insuring:
                self.weak_hands.mark(row_of(decision), decision.upcard, right=False)
            if self._preferences["mistakes"]:
                self._remark(words.correction(mistake))

    def edge(self, house: House) -> float | None:
        """The house edge, if it has ever been worked out."""
        return stored_numbers(self._preferences, "edges").get(_name(house))

    def request_chart(self) -> None:
        if not self.analysis:
            self._request_analyses([self._view().house])

    def request_edges(self, houses: Iterable[House]) -> None:
        self._request_analyses(house for house in dict.fromkeys(houses) if self.edge(house) is None)

    def cancel_requests(self) -> None:
        """Drop the analyses still to be done, so that advice does not queue behind them."""
        while self._requests:
            self._requests.pop().cancel()

    def _request_analyses(self, houses: Iterable[House]) -> None:
        self.cancel_requests()
        for house in houses:
            then = partial(self._analysed, house)
            self._requests.append(self._think("sidedeck_blackjack.coach.exact:analyse", house, then=then))

    def _analysed(self, house: House, analysis: Analysis) -> None:
        if house == self._view().house:
            self.analysis = analysis
        edges = stored_numbers(self._preferences, "edges") | {_name(house): analysis.edge}
        self._preferences["edges"] = dict(list(edges.items())[-_EDGES_KEPT:])


def _name(house: House) -> str:
    return " ".join(map(str, house))
