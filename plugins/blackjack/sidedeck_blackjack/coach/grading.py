"""What should have been played, by the standard that the player chose."""

from enum import StrEnum
from typing import NamedTuple

from sidedeck_blackjack.coach.chart import (
    Column,
    IndexPlay,
    Row,
    best_of,
    chart_action,
    row_of,
    total_row,
)
from sidedeck_blackjack.coach.counting import TRUE_COUNT_SLACK
from sidedeck_blackjack.coach.decision import Decision, Values, best

_TIE = 1e-9  # actions of equal worth differ in the last digits


class Standard(StrEnum):
    """What a move is graded against. Each standard takes more into account than the one before it."""

    CHART = "chart"
    INDEX = "index"  # the chart, with Hi-Lo index plays
    EXACT = "exact"  # the best for the very cards left


class Mistake(NamedTuple):
    decision: Decision
    played: str
    better: str
    kind: Standard  # the simplest standard that would have avoided it
    loss: float  # in bets, for the cards that were left; 0 if they happened to favour what was played
    index_play: IndexPlay | None = None  # the one that was missed


class Advice(NamedTuple):
    """One decision, as each standard sees it."""

    decision: Decision
    values: Values  # exact
    column: Column
    index_plays: list[IndexPlay]  # those that apply to this hand

    @property
    def row(self) -> Row | None:
        """The hand's row in the chart. Insurance has none."""
        return None if self.decision.insuring else row_of(self.decision, self.column)

    def action(self, standard: Standard) -> str:
        if standard is Standard.CHART:
            return chart_action(self.decision, self.column)
        return self._by_count(self.decision.true_count) if standard is Standard.INDEX else best(self.values)

    def mistake(self, played: str, standard: Standard) -> Mistake | None:
        if self._allows(played, standard):
            return None
        better = self.action(standard)
        loss = max(0.0, self.values[better] - self.values[played])
        kind, index_play = Standard.CHART, None
        if standard is not Standard.CHART:
            index_play = self._missed_index_play(played, better)
            if index_play:
                kind = Standard.INDEX
            elif better != self.action(Standard.CHART):
                kind = Standard.EXACT
        return Mistake(self.decision, played, better, kind, loss, index_play)

    def _missed_index_play(self, played: str, better: str) -> IndexPlay | None:
        """The index play that was taken too soon or passed over, if that is what went wrong."""
        if better != self._by_count(self.decision.true_count):
            return None
        off_the_chart = better != self.action(Standard.CHART)
        for play in self.index_plays:
            sides = {play.action, play.otherwise or self._playing_on}
            if sides == {played, better} or (off_the_chart and better in sides):
                return play
        return None

    def _allows(self, played: str, standard: Standard) -> bool:
        if standard is Standard.EXACT:
            return max(self.values.values()) - self.values[played] < _TIE
        if standard is Standard.INDEX:
            true = self.decision.true_count
            return any(played == self._by_count(true + TRUE_COUNT_SLACK * side) for side in (-1, 0, 1))
        return played == self.action(standard)

    def _by_count(self, true: float) -> str:
        """What a card counter does at this true count."""
        surrenders, action = self.action(Standard.CHART) == "surrender", self._playing_on
        for play in self.index_plays:
            if play.action == "surrender":
                surrenders = true >= play.threshold
            else:
                action = play.action if true >= play.threshold else play.otherwise
        return "surrender" if surrenders else action

    @property
    def _playing_on(self) -> str:
        """What the chart says if the hand is not surrendered."""
        actions = tuple(action for action in self.decision.actions if action != "surrender")
        return chart_action(self.decision._replace(actions=actions), self.column)


def applies(play: IndexPlay, decision: Decision, column: Column) -> bool:
    """Whether an index play is for this decision. A pair counts as its total if the chart plays it so."""
    if play.upcard != decision.upcard or play.action not in decision.actions:
        return False
    if play.row is None or play.row == row_of(decision, column):
        return True
    as_total = total_row(decision.hand)
    if play.row != as_total:
        return False
    return best_of(column[as_total], decision.actions) == chart_action(decision, column)
