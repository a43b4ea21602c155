"""The forms that choose the players and the rules."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from sidedeck import Notes, Store
from sidedeck_spite_malice.rules import SpiteRules
from sidedeck_spite_malice.screen.seats import CODES, FIELDS, PRIVACY, applies, check_names, values_of

Values = Mapping[str, Any]


class Setup:
    """A game's players are kept in its `notes`, and the last ones chosen in the `preferences`.

    `options` are this game's rules. `form` and `start` are the screen's.
    """

    def __init__(
        self,
        options: Values,
        notes: Notes,
        preferences: Store,
        *,
        form: Callable[..., object],
        start: Callable[..., object],
    ) -> None:
        self._options, self._notes, self._preferences = options, notes, preferences
        self._form, self._start = form, start

    @property
    def players(self) -> Values:
        # A saved game that does not say how hands are hidden uses codes, whatever is preferred now.
        return values_of(self._preferences, {PRIVACY.name: CODES}, self._notes)

    @property
    def done(self) -> bool:
        """Whether this game's players have been chosen."""
        return "kind1" in self._notes

    def save_players(self, players: Values) -> None:
        """Save these players with the game."""
        for name, value in players.items():
            if self._notes.get(name) != value:
                self._notes[name] = value

    def ask_first(self, seed: int, begin: Callable[[Values], object]) -> None:
        """For a game already dealt from `seed`. `begin` gets its players, unless new rules redeal it."""

        def answered(values: Values) -> None:
            if all(values[name] == value for name, value in self._options.items()):
                begin(self._remember(values))
            else:
                self._start_with(values, seed)

        players = values_of(self._preferences)
        self._ask(players, answered, cancelled=partial(begin, players))

    def ask_for_new_game(self) -> None:
        self._ask(self.players, self._start_with)

    def ask_for_players(self, then: Callable[[Values], object], *, with_privacy: bool) -> None:
        def answered(values: Values) -> None:
            then(self._remember({**self.players, **values}))

        fields = [field for field in FIELDS if with_privacy or field is not PRIVACY]
        self._form("Players", fields, answered, self.players, applies=applies)

    def _ask(
        self, players: Values, then: Callable[[Values], object], cancelled: Callable[[], object] | None = None
    ) -> None:
        fields, values = [*FIELDS, *SpiteRules.offers], {**players, **self._options}
        self._form("New game", fields, then, values, ok="Play", applies=applies, cancelled=cancelled)

    def _start_with(self, values: Values, seed: int | None = None) -> None:
        self._start({name: values[name] for name in self._options}, notes=self._remember(values), seed=seed)

    def _remember(self, values: Values) -> Values:
        """The players in a form's answers, checked and kept for later games."""
        check_names(values)
        self._preferences.update(players := values_of(values))
        return players
