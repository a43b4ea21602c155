"""The window's side of the coach: it has each decision valued, and grades and records each move."""

from collections.abc import Callable, Mapping
from functools import partial

from sidedeck import Notes, Store, Thought
from sidedeck_blackjack.coach.chart import cell_name
from sidedeck_blackjack.coach.counting import grade_bet
from sidedeck_blackjack.coach.decision import Decision, best
from sidedeck_blackjack.coach.drills import WeakHands
from sidedeck_blackjack.coach.grading import Advice, Standard
from sidedeck_blackjack.coach.history import History, PlayedRound, Step, Verdict
from sidedeck_blackjack.coach.ledger import Ledger
from sidedeck_blackjack.coach.lifetime import Lifetime, amounts_of
from sidedeck_blackjack.rules import View
from sidedeck_blackjack.screen import corrections


class Coach:
    """Every decision is valued while the player thinks, so a hint is ready and a correction comes at once."""

    def __init__(
        self,
        notes: Notes,
        preferences: Store,
        *,
        think: Callable[..., Thought],
        remark: Callable[[str], object],
        soon: Callable[[Callable[[], object]], object],
        totals: Callable[[], Mapping[str, float]],
        add_to_totals: Callable[[Mapping[str, float]], object],
    ) -> None:
        """`soon` calls a function once the present action has been drawn and saved."""
        self._preferences, self._think, self._remark, self._soon = preferences, think, remark, soon
        self.ledger, self.history = Ledger(notes), History(notes)
        self._totals, self._add_to_totals = totals, add_to_totals
        self._weak_hands = WeakHands(preferences)
        self._latest: Advice | None = None

    @property
    def standard(self) -> Standard:
        return Standard(self._preferences["standard"])

    @property
    def lifetime(self) -> Lifetime:
        return Lifetime(self._totals(), self._preferences)

    def advice(self, view: View) -> Advice | None:
        """For the decision that faces the player, if it has come back."""
        current = self._latest and view.actions and self._latest.decision == Decision.facing(view)
        return self._latest if current else None

    def request_advice(self, view: View) -> None:
        if view.actions:
            self._consult(view, partial(setattr, self, "_latest"))

    def resume(self, view: View) -> None:
        """Grade whatever was left undone when the game was last closed."""
        if self.ledger["rounds"] and not self.history.get(view.round.number):  # 0.2.0 kept no history
            self.lifetime.begin_with(self.ledger)
        for played in self.history.ungraded(view.round.number):
            for index, step in enumerate(played.steps):
                if not step.verdict:
                    self._grade(played, index)

    def moved(self, before: View, move: str, after: View, helped: bool) -> None:
        """Record a bet or an action. `helped` says that the odds were on show."""
        number = after.round.number
        if before.actions:
            played = self.history.get(number) or PlayedRound(number, after.house)
            played = played._replace(steps=(*played.steps, Step(before, move, helped)))
        else:
            played = PlayedRound(number, after.house, self._grade_bet(before, after.round.bet))
        if not after.actions:
            played = played._replace(end=after.round)
            self.ledger.add_round(after)
        self._store(played)
        if before.actions:
            self._grade(played, len(played.steps) - 1)

    def _grade(self, played: PlayedRound, index: int) -> None:
        self._consult(played.steps[index].view, partial(self._grade_move, played.number, index))

    def _consult(self, view: View, then: Callable[[Advice], object]) -> None:
        if advice := self.advice(view):
            then(advice)
        else:
            self._think("sidedeck_blackjack.coach.exact:consult", Decision.facing(view), then=then)

    def _grade_move(self, number: int, index: int, advice: Advice) -> None:
        if not (played := self.history.get(number)):
            return
        step, row, upcard = played.steps[index], advice.row, advice.decision.upcard
        took_the_odds = step.helped and step.move == best(advice.values)
        mistake = None if took_the_odds else advice.mistake(step.move, self.standard)
        correction = corrections.for_move(mistake, step.view.round.bet) if mistake else ""
        self.ledger.add_decision(mistake, step.view.round.bet)
        self._store(played.graded(index, Verdict(cell_name(row, upcard), not mistake, correction)))
        if mistake and row and mistake.kind is Standard.CHART:
            self._weak_hands.mark(row, upcard, right=False)
        if mistake and self._preferences["mistakes"]:
            self._remark(correction)

    def _grade_bet(self, before: View, bet: int) -> Verdict | None:
        if self._preferences["ramp"] == "off":
            return None
        grade = grade_bet(before, bet, self._preferences["ramp"], self._preferences["unit"])
        self.ledger.add_bet(grade.right)
        if grade.right:
            return Verdict("", True)
        self._remark(correction := corrections.for_bet(grade))
        return Verdict("", False, correction)

    def _store(self, played: PlayedRound) -> None:
        self.history.put(played)
        if played.complete:
            self._add_to_totals(amounts_of(played))
            self._soon(lambda: self.lifetime.extend_trends())
