"""A match is its options, its seed and its moves. Saving, resuming, undo and replay follow from that."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from random import Random, SystemRandom
from typing import Any, Generic, Self

from sidedeck.cards import Chance
from sidedeck.play import saves
from sidedeck.play.rules import IllegalMove, Result, Rules, State
from sidedeck.play.saves import Count, Damaged, Record, Saved
from sidedeck.play.steps import Steps, finish
from sidedeck.problem import Problem


def check_seed(seed: object) -> None:
    if seed is not None and type(seed) is not int:
        raise Problem(f"A seed is a whole number, not {seed!r}.")


class Match(Generic[State]):
    """One game in progress. It needs no display."""

    def __init__(self, game: str, rules: Rules[State], seed: int | None = None) -> None:
        check_seed(seed)
        self.game, self.rules = game, rules
        self.seed = SystemRandom().getrandbits(63) if seed is None else seed
        self.id = saves.new_id()
        self.moves: list[str] = []  # since the last checkpoint
        self._unsaved: list[Record] = []
        self.notes = Notes(self._unsaved, {})
        self.assisted = False
        self.changes = 0  # counts moves and undos
        self.uncounted: list[Count] = []  # changes to the statistics that have yet to be made
        self._results: list[tuple[int, Count]] = []  # those an undo could reach, each with len(self.moves)
        self._stakes: dict[str, str] = {}  # as in `Saved`
        self._checkpoint: Any = None
        # Each state since the checkpoint, and how many times luck had been drawn by then.
        self._trail = [(rules.start(Chance(f"{self.seed}/0")), 1)]

    @classmethod
    def resume(cls, game: str, rules: type[Rules[State]], saved: Saved, name: str = "The save") -> Self:
        return finish(cls.resuming(game, rules, saved, name))

    @classmethod
    def resuming(cls, game: str, rules: type[Rules[State]], saved: Saved, name: str) -> Steps[Self]:
        """Raises `Problem` for a save that is not for these rules, `Damaged` for one that breaks them."""
        if saved.game != game:
            raise Problem(f"{name} is a game of {saved.game}, not of {game}.")
        if saved.version > rules.version:
            raise Problem(f"{name} was saved by a newer version of this game.")
        if saved.version < rules.version:
            try:
                saved = rules.migrate(saved)
            except Exception as error:
                raise Problem(f"{name} cannot be brought up to date: {error}.") from error
        try:
            match = cls(game, rules(saved.options), saved.seed)
            if saved.checkpoint is not None:
                match._checkpoint = saved.checkpoint
                match._trail = [(match.rules.restore(saved.checkpoint), saved.draws)]
                match.rules.result(match.state)
            for move in saved.moves:
                match.play(move)
                match._unsaved.clear()
                yield
        except Exception as error:  # a mangled checkpoint can make sound rules raise anything
            raise Damaged(f"{name} is damaged: it breaks the rules ({str(error).rstrip('.')}).") from error
        match.notes = Notes(match._unsaved, saved.notes)
        match.assisted, match.changes = saved.assisted, 0
        match.id = saved.id or f"{saved.seed}/{saved.draws}/{len(saved.moves)}"  # 0.1 and 0.2 gave none
        match._stakes = dict(saved.stakes)
        match._results = [(moves, count) for moves, count in saved.results if moves <= len(match.moves)]
        return match

    @classmethod
    def open(cls, game: str, rules: type[Rules[State]], path: Path) -> Self:
        return cls.resume(game, rules, saves.read(path), path.name)

    @property
    def state(self) -> State:
        return self._trail[-1][0]

    @property
    def states(self) -> list[State]:
        """Every position since the last checkpoint, oldest first."""
        return [state for state, _ in self._trail]

    @property
    def result(self) -> Result:
        return self.rules.result(self.state)

    @property
    def position(self) -> tuple[int, int]:
        """Where the match has got to, as the draws of luck and the moves since the last checkpoint.

        Unlike `changes`, it is the same after the match has been saved and resumed.
        """
        return self._trail[-1][1], len(self.moves)

    @property
    def begun(self) -> bool:
        return bool(self.moves) or self._checkpoint is not None

    def play(self, move: str) -> None:
        """Raises `IllegalMove` or `MalformedMove`, and then nothing has changed."""
        if self.result.finished:
            raise IllegalMove("The game is over.")
        state, draws = self._trail[-1]
        chance = Chance(f"{self.seed}/{draws}")
        state = self.rules.play(state, move, chance)
        draws += chance.used
        checkpoint = self.rules.checkpoint(state)
        self.changes += 1
        self._unsaved.append(["move", move])
        if checkpoint is None:
            self.moves.append(move)
            self._trail.append((state, draws))
        else:
            self._checkpoint, self.moves, self._trail = checkpoint, [], [(state, draws)]
            self._results.clear()
            self._unsaved.append(["checkpoint", draws, checkpoint])

    def undo(self, count: int = 1) -> None:
        if not self.rules.undo:
            raise IllegalMove("This game has no undo.")
        if not 0 < count <= len(self.moves):
            raise IllegalMove("There is nothing to undo.")
        del self.moves[-count:], self._trail[-count:]
        self.changes += 1
        self._unsaved.append(["undo", count])
        while self._results and self._results[-1][0] > len(self.moves):
            result = self._results.pop()[1]
            self.uncounted.append(result._replace(change=-1))
            self._play_for(result.stake, result.category)
        self.assist()

    def record(self, outcome: str, category: str) -> None:
        """Count a result of the latest move. Undoing that move takes it back."""
        self._count(Count.new(outcome, category, self.assisted, self._stake(str(category))))
        self.assist(False)

    def add_to_totals(self, amounts: Mapping[str, float]) -> None:
        """These are counted once, and taken back, just as a result is."""
        self._count(Count.adding(amounts, self._stake(saves.TOTALS)))

    def _stake(self, category: str) -> str:
        """A move's later results take their stakes from its first, so that every copy has the same."""
        for moves, result in reversed(self._results):
            if moves != len(self.moves):
                break
            if result.category == category:
                return _stake_from(result.stake)
        return self._stakes.get(category) or _stake_from(f"{self.id}/{category}")

    def _count(self, result: Count) -> None:
        self._play_for(saves.new_id(), result.category)
        self._results.append((len(self.moves), result))
        self._unsaved.append(["note", saves.RESULT, result])
        self.uncounted.append(result)

    def _play_for(self, stake: str, category: str) -> None:
        """Copies made from now on share this stake, so only one of them can count a result for it."""
        self._stakes = self._stakes | {category: stake}
        self._unsaved.append(["note", saves.STAKES, self._stakes])

    def assist(self, assisted: bool = True) -> None:
        """Mark that the player had a hint or an undo, for the statistics."""
        if assisted != self.assisted:
            self.assisted = assisted
            self._unsaved.append(["assisted", assisted])

    @property
    def saved(self) -> Saved:
        return Saved(
            self.game,
            self.rules.version,
            self.rules.options,
            self.seed,
            tuple(self.moves),
            self._checkpoint,
            self._trail[0][1],
            dict(self.notes),
            self.assisted,
            tuple(self._results),
            id=self.id,
            stakes=self._stakes,
        )

    def save(self, path: Path) -> None:
        saves.write(path, self.saved)

    def take_unsaved(self) -> list[Record]:
        """What has happened since the last call, as lines of a save."""
        records = self._unsaved.copy()
        self._unsaved.clear()
        return records


class Notes(Mapping[str, Any]):
    """JSON values that are saved with a match but are no part of its rules, such as players' names."""

    def __init__(self, unsaved: list[Record], values: Mapping[str, Any]) -> None:
        self._unsaved, self._values = unsaved, dict(values)

    def __getitem__(self, name: str) -> Any:
        return self._values[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)

    def __setitem__(self, name: str, value: Any) -> None:
        self._values[name] = value
        self._unsaved.append(["note", name, value])


def _stake_from(seed: str) -> str:
    return f"{Random(seed).getrandbits(48):x}"
