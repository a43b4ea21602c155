"""The screen: it joins the table, the players and the talk to the host."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from sidedeck import Hint, Item, Option, Pages, Result, Screen, Table
from sidedeck_spite_malice.rules import CENTRE, DISCARDS, HAND, QUEEN, View
from sidedeck_spite_malice.screen import wording
from sidedeck_spite_malice.screen.alarm import Alarm
from sidedeck_spite_malice.screen.card_input import CardInput
from sidedeck_spite_malice.screen.layout import Layout
from sidedeck_spite_malice.screen.privacy import Privacy
from sidedeck_spite_malice.screen.replay import Replay
from sidedeck_spite_malice.screen.rules_sheet import PARAGRAPHS, RulesSheet
from sidedeck_spite_malice.screen.seats import FIELDS, Seats, check_names, values_of
from sidedeck_spite_malice.screen.status import Button, Status, draw_names, draw_status
from sidedeck_spite_malice.screen.tableau import Marks, Tableau
from sidedeck_spite_malice.screen.voice import Voice


class SpiteScreen(Screen[View]):
    help = wording.HELP
    offers = (
        Option("speech", "Speech", True),
        Option("fast", "Fast play", False),
        Option("heard", "Heard", ""),
        *FIELDS,
    )
    offers_to_save = True

    def opened(self) -> None:
        players = values_of(self.preferences, self.notes)
        self.seats = Seats(players)
        self.privacy = Privacy(self.seats, self.notes, self.form)
        self.voice = Voice(
            self.seats,
            self.preferences,
            lambda: self.view,
            after=self.after,
            say=self.say,
            speaking=lambda: self.speaking,
            remark=self.remark,
        )
        self.input = CardInput(
            self.seats,
            self.privacy,
            lambda: self.view,
            play=self.play,
            refuse=self.voice.refuse,
            remark=self.remark,
        )
        self.replay: Replay | None = None
        self._tableau = Tableau()
        self._with_full_stack: View | None = None  # shown for a moment, before a finished stack is cleared
        self._stack_alarm = Alarm(self.after)
        self._seat_players(players)
        if self.view.last is None:
            self.after(0.3, self._greet)  # once the window shows, and sound is allowed
            self.privacy.choose_codes()

    def draw(self, table: Table) -> None:
        layout = self._layout(table)
        if self.replay:
            view, hands, marks = self.replay.view, self.replay.hands, Marks()
        else:
            view, hands = (
                self._with_full_stack or self.view,
                {self.seat: self.privacy.visible_hand(self.view)},
            )
            marks = self.input.listen(table, layout, self.hint)
        draw_names(table, layout, view, self.seats, self.choose_players)
        if self.replay:
            self.replay.draw(table, layout, self.seats.names)
        else:
            status = self._status()
            if self.preferences["speech"] and not self.seats.two_people:
                status = status._replace(buttons=[Button("Shut up!", self.hush, "x"), *status.buttons])
            draw_status(table, layout, status)
        self._tableau.draw(table, layout, view, hands, marks)
        if not self.replay:
            self.voice.draw(table, layout)

    def _status(self) -> Status:
        view, names = self.view, self.seats.names
        whose_turn = f"{names[view.turn]}'s turn"
        if view.result.finished:
            again = Button("New game", self.new_game, "F2", primary=True)
            return Status(wording.outcome(view, names), "", [again, Button("Replay", self._open_replay, "r")])
        if view.turn not in self.seats.people:
            moving = view.last and view.last.seat == view.turn
            return Status(wording.report(view, names) if moving else whose_turn, urgent=False)
        if self.privacy.is_locked(view.turn):
            label = "Enter your code" if self.privacy.has_code(view.turn) else "Choose a code"
            unlock = partial(self.privacy.unlock, view.turn)
            return Status(whose_turn, "", [Button(label, unlock, "Return", primary=True)])
        if picked := self.input.picked:
            return Status(f"Where does the {view.available[picked.place].label} go?", "Esc puts it back.")
        if self.hint:
            return Status(wording.advice(view, self.hint.move), f"{self.hint.reason} Enter takes the hint.")
        if self.privacy.visible_hand(view) != list(view.hand):
            turn_over = Button("Turn all over", partial(self.privacy.turn_all_over, view), "space")
            return Status(whose_turn, "Click a card to turn it over.", [turn_over])
        return Status(whose_turn if self.seats.two_people else "Your turn", wording.prompt(view.moves))

    def draw_remark(self, table: Table, text: str) -> None:
        """A remark covers the headline, and stays clear of the buttons under it."""
        layout = self._layout(table)
        at, width = (layout.middle, layout.status - 1), layout.side
        table.bubble(text, *at, anchor="s", wrap=width - 28, size=15, width=width)

    def _layout(self, table: Table) -> Layout:
        return Layout(table.width, table.height, near=int(self.seats.people == [1]))

    def menu(self) -> Sequence[Item]:
        speech, fast = self.preferences["speech"], self.preferences["fast"]
        return [
            Item("Players…", self.choose_players, "F5"),
            Item(f"Speech: {'on' if speech else 'off'}", self._switch_speech, "F6"),
            Item(
                f"Play: {'fast' if fast else 'slow'}",
                partial(self.preferences.update, {"fast": not fast}),
                "F7",
            ),
            Item("List the discards", self._list_discards, "F8"),
            Item("Rules", self._read_rules, "Shift+F1"),
        ]

    # The players

    @property
    def seat(self) -> int:
        return self.seats.people[0] if len(self.seats.people) == 1 else self.turn

    @property
    def pace(self) -> float:
        return 0.25 if self.preferences["fast"] else 1.0

    def robot(self, seat: int) -> Mapping[str, Any] | None:
        player = self.seats[seat]
        return None if player.human else {"difficulty": player.difficulty, "spite": player.spite}

    def robot_delay(self, seat: int) -> float:
        return self.pace * (1 if self.view.last else 2)

    def choose_players(self) -> None:
        text = "Difficulty, spite and malice apply only to the computer."
        self.form("Players", FIELDS, self._players_chosen, values_of(self.notes), text)

    def _players_chosen(self, values: Mapping[str, Any]) -> None:
        check_names(values)
        people, difficulties = self.seats.people, self.seats.difficulties
        self.preferences.update(values)
        self._seat_players(values)
        if people != self.seats.people:
            self.privacy.lock()
            self.hint = None
            self.input.put_back()
            self.voice.clear_caption()
        if not self.result.finished:
            if self.view.turns > 1 and difficulties != self.seats.difficulties:
                self.assist()
            self.privacy.choose_codes()

    def _seat_players(self, values: Mapping[str, Any]) -> None:
        for name, value in values.items():
            if self.notes.get(name) != value:
                self.notes[name] = value
        self.seats.assign(values)
        self.voice.time_the_think()

    def _greet(self) -> None:
        if self.view.last is None:
            self.sound("shuffle")
            self.voice.comment()

    # What happens

    def moved(self, move: str, seat: int, before: View) -> None:
        source, target = move.split("-")
        self.input.put_back()
        self._clear_stack()
        self.privacy.face_up.discard(source)
        if target in DISCARDS:
            self.privacy.lock_if_shared()
        elif len(stack := before.centre[CENTRE.index(target)]) == QUEEN - 1 and (last := self.view.last):
            stacks = zip(CENTRE, before.centre, strict=True)
            centre = tuple((*stack, last.card) if place == target else other for place, other in stacks)
            self._with_full_stack = self.view._replace(centre=centre, leftovers=before.leftovers)
            self._stack_alarm.set(0.7, self._clear_stack)
        self.sound("shuffle" if self.view.stock > before.stock else "deal")
        if self.view.stalls > before.stalls:
            self.remark("The buried discards have become the stock.")
        self.voice.comment()

    def refused(self, move: str, reason: str) -> None:
        self.voice.refuse("illegal", reason)

    def finished(self, result: Result) -> None:
        if len(self.seats.people) == 1:
            outcome = {None: "drawn", self.seat: "won"}.get(result.winner, "lost")
            self.record(outcome, self.seats[1 - self.seat].difficulty)
        if result.winner in self.seats.people:
            self.sound("win")

    def hidden(self) -> None:
        self.input.put_back()
        self._clear_stack()
        self.privacy.lock_if_shared()
        if self.seats.two_people:
            self.hint = None

    def _clear_stack(self) -> None:
        self._stack_alarm.cancel()
        self._with_full_stack = None

    # Aids

    def undo(self) -> None:
        """Taking back a move needs the code of whoever made it.

        If that move drew a new hand, it needs the other person's code too: those cards have been seen,
        and go back to the stock.
        """
        last = self.view.last
        if not last or self.result.finished:
            super().undo()
            return
        undo = partial(self.privacy.unlock, last.seat, super().undo)
        refilled = last.source in HAND and all(self.view.sides[last.seat].held)
        if refilled and self.seats.two_people:
            self.privacy.unlock(1 - last.seat, undo)
        else:
            undo()

    def undone(self) -> None:
        self.input.put_back()
        self._clear_stack()
        self.voice.time_the_think()
        self.voice.speak("undo")

    def ask_hint(self) -> None:
        if self.turn in self.seats.people and not self.result.finished:
            self.privacy.unlock(self.turn, super().ask_hint)
        else:
            super().ask_hint()

    def hinted(self, hint: Hint) -> None:
        self.input.put_back()
        if self.privacy.is_locked(self.turn):  # the game was hidden while the hint was being found
            self.hint = None
        else:
            self.privacy.face_up.add(hint.move.partition("-")[0])
            self.voice.speak("hint")

    def _open_replay(self) -> None:
        self.hush()
        self.replay = Replay(
            [[view for _, view in self.history(seat)] for seat in range(2)],
            # A hand with a code stays hidden, since an earlier save of this game may still be played.
            [seat for seat in range(2) if not self.privacy.has_code(seat)],
            after=self.after,
            pace=lambda: self.pace,
            close=self._close_replay,
        )

    def _close_replay(self) -> None:
        self.replay = None

    def _switch_speech(self) -> None:
        self.preferences["speech"] = not self.preferences["speech"]
        self.hush()

    def _list_discards(self) -> None:
        view = self.replay.view if self.replay else self.view
        self.show(Pages("The discards, from the top", wording.discards(view, self.seats.names)))

    def _read_rules(self) -> None:
        self.show(RulesSheet(self.hush))
        if self.preferences["speech"]:
            self.say(" ".join(PARAGRAPHS))
