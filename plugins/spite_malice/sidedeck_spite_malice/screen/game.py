"""The screen: it joins the table, the players and the talk to the host."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from sidedeck import Box, Hint, Item, Option, Pages, Result, Screen, Table
from sidedeck_spite_malice.rules import CENTRE, DISCARDS, HAND, PILE_SIZE, QUEEN, View
from sidedeck_spite_malice.screen import wording
from sidedeck_spite_malice.screen.alarm import Alarm
from sidedeck_spite_malice.screen.card_input import CardInput
from sidedeck_spite_malice.screen.hand_order import sorted_places
from sidedeck_spite_malice.screen.layout import SMALLEST, Layout, Spot, layout_for
from sidedeck_spite_malice.screen.privacy import Privacy
from sidedeck_spite_malice.screen.replay import Replay
from sidedeck_spite_malice.screen.rules_sheet import RulesSheet
from sidedeck_spite_malice.screen.seats import FIELDS, Seats
from sidedeck_spite_malice.screen.setup import Setup
from sidedeck_spite_malice.screen.status import Button, Status, draw_status
from sidedeck_spite_malice.screen.tableau import Hands, Marks, Tableau, draw_middle
from sidedeck_spite_malice.screen.voice import Voice


class SpiteScreen(Screen[View]):
    offers = (
        Option("speech", "Speech", True),
        Option("fast", "Fast play", False),
        Option("sorted", "Sorted hand", False),
        Option("heard", "Heard", ""),
        *FIELDS,
    )
    offers_to_save = True
    smallest = SMALLEST

    def opened(self) -> None:
        self.help = wording.help_for(self.rules.options)
        self._setup = Setup(
            self.rules.options, self.notes, self.preferences, form=self.form, start=self.start
        )
        self.seats = Seats(self._setup.players)
        self.privacy = Privacy(self.seats, self.notes, self.form)
        self.voice = Voice(
            self.seats,
            self.preferences,
            self.notes,
            lambda: self.view,
            after=self.after,
            say=self.say,
            hush=self.hush,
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
        self._hand_order: Sequence[str] = HAND
        self._remark_box = Box(0, 0, 0, 0)
        if self._setup.done or self.view.last:
            self._begin(self._setup.players)
        else:
            self._setup.ask_first(self.seed, self._begin)

    def draw(self, table: Table) -> None:
        if self.replay:
            view, hands, marks = self.replay.view, self.replay.hands, Marks()
            layout = self._layout(table, view, hands)
            self.replay.draw(table, layout, self.seats.names)
            status = Status("Replay", buttons=self.replay.buttons, urgent=False)
        else:
            view = self._with_full_stack or self.view
            # Behind the first sheet, nobody yet knows whose hand it will be.
            hands = {self.seat: self.privacy.visible_hand(self.view)} if self._setup.done else {}
            layout = self._layout(table, view, hands)
            marks = self.input.listen(table, layout, self.hint)
            status = self._status(table, layout)
            self.voice.draw(table, layout)
        draw_middle(table, layout)
        self._remark_box = draw_status(table, layout, view, self.seats, status, self.choose_players)
        self._tableau.draw(table, layout, view, hands, marks)

    def draw_remark(self, table: Table, text: str) -> None:
        """A remark covers the status's words, and so no card or button."""
        box = self._remark_box
        size = 17 if table.measure(text, 17, wrap=box.width - 28)[1] + 16 <= box.height else 15
        table.bubble(text, box.x, box.y, wrap=box.width - 28, size=size, width=box.width, height=box.height)

    def _layout(self, table: Table, view: View, hands: Hands) -> Layout:
        """The near side is the person's or, of two people, that of the one to move."""
        near = self.seat if self.seats.people else 0
        faces = hands.get(near, ())
        if not self.preferences["sorted"]:
            self._hand_order = HAND
        elif tuple(map(bool, faces)) == view.sides[near].held:
            self._hand_order = sorted_places(self._hand_order, faces)
        return layout_for(table.width, table.height, near, tuple(self._hand_order))

    def _status(self, table: Table, layout: Layout) -> Status:
        view, names = self.view, self.seats.names
        whose_turn = f"{names[view.turn]}'s turn"
        if view.result.finished:
            again = Button("New game", self.new_game, "F2", primary=True)
            return Status(wording.outcome(view, names), "", [Button("Replay", self._open_replay, "r"), again])
        if isinstance(spot := table.hovered, Spot) and spot.seat is not None and spot.place in DISCARDS:
            heap = view.sides[spot.seat].discards[DISCARDS.index(spot.place)]
            if layout.fan(spot, len(heap)).omitted:
                return Status("From the top", wording.from_the_top(heap), urgent=False)
        sort = [] if self.preferences["sorted"] else [Button("Sort", partial(self._switch, "sorted"), "o")]
        if view.turn not in self.seats.people:
            moving = view.last and view.last.seat == view.turn
            return Status(wording.report(view, names) if moving else whose_turn, "", sort, urgent=False)
        if self.privacy.is_locked(view.turn):
            label = "Enter your code" if self.privacy.has_code(view.turn) else "Choose a code"
            unlock = partial(self.privacy.unlock, view.turn)
            return Status(whose_turn, "", [Button(label, unlock, "Return", primary=True)])
        if picked := self.input.picked:
            return Status(*wording.picked(view, picked.place), sort)
        if self.hint:
            advice = wording.advice(view, self.hint.move)
            return Status(advice, f"{self.hint.reason} Enter takes the hint.", sort)
        if self.privacy.visible_hand(view) != list(view.hand):
            turn_over = Button("Turn all over", partial(self.privacy.turn_all_over, view), "space", True)
            return Status(whose_turn, "Click a card to turn it over.", [turn_over])
        return Status(whose_turn if self.seats.two_people else "Your turn", wording.prompt(view), sort)

    def menu(self) -> Sequence[Item]:
        speech, fast, in_order = (self.preferences[name] for name in ("speech", "fast", "sorted"))
        return [
            Item("Players…", self.choose_players, "F5"),
            Item(f"Speech: {'on' if speech else 'off'}", self._switch_speech, "F6"),
            Item(f"Play: {'fast' if fast else 'slow'}", partial(self._switch, "fast"), "F7"),
            Item(f"Hand: {'sorted' if in_order else 'as drawn'}", partial(self._switch, "sorted"), "o"),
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

    def new_game(self) -> None:
        self._setup.ask_for_new_game()

    def _begin(self, players: Mapping[str, Any]) -> None:
        self._seat_players(players)
        if self.view.last is None:
            self.after(0.3, self._greet)  # once the window shows, and sound is allowed
            self.privacy.choose_codes()

    def choose_players(self) -> None:
        both_coded = all(self.privacy.has_code(seat) for seat in range(2))  # a code lasts for the whole game
        self._setup.ask_for_players(self._players_chosen, with_privacy=not both_coded)

    def _players_chosen(self, values: Mapping[str, Any]) -> None:
        people, difficulties = self.seats.people, self.seats.difficulties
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
        self._setup.save_players(values)
        self.seats.assign(values)
        self.voice.restart_wait()

    def _greet(self) -> None:
        if self.view.last is None:
            self.sound("shuffle")
            self.voice.comment()

    # What happens

    def moved(self, move: str, seat: int, before: View) -> None:
        source, target = move.split("-")
        self.input.put_back()
        self._stop_showing_full_stack()
        self.privacy.face_up.discard(source)
        if target in DISCARDS:
            self.privacy.lock_if_shared()
        elif len(stack := before.centre[CENTRE.index(target)]) == QUEEN - 1 and (last := self.view.last):
            stacks = zip(CENTRE, before.centre, strict=True)
            centre = tuple((*stack, last.card) if place == target else other for place, other in stacks)
            self._with_full_stack = self.view._replace(centre=centre, leftovers=before.leftovers)
            self._stack_alarm.set(0.7, self._stop_showing_full_stack)
        self.sound("shuffle" if self.view.stock > before.stock else "deal")
        if self.view.stalls > before.stalls:
            self.remark("The buried discards have become the stock.")
        self.voice.comment()

    def refused(self, move: str, reason: str) -> None:
        self.voice.refuse("illegal", reason)

    def finished(self, result: Result) -> None:
        if len(self.seats.people) == 1:
            outcome = {None: "drawn", self.seat: "won"}.get(result.winner, "lost")
            size = self.rules.options[PILE_SIZE.name]  # luck counts for more in a shorter game
            length = "" if size == PILE_SIZE.default else f", pile of {size}"
            self.record(outcome, self.seats[1 - self.seat].difficulty + length)
        if result.winner in self.seats.people:
            self.sound("win")

    def hidden(self) -> None:
        self.input.put_back()
        self._stop_showing_full_stack()
        self.privacy.lock_if_shared()
        if self.seats.two_people:
            self.hint = None

    def _stop_showing_full_stack(self) -> None:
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
        if last.target in DISCARDS:
            self.privacy.face_up.clear()  # the turn goes back to the other player
        undo = partial(self.privacy.unlock, last.seat, super().undo)
        refilled = last.source in HAND and all(self.view.sides[last.seat].held)
        if refilled and self.seats.two_people:
            self.privacy.unlock(1 - last.seat, undo)
        else:
            undo()

    def undone(self) -> None:
        self.input.put_back()
        self._stop_showing_full_stack()
        self.hush()  # what it was saying may be about a move that is gone
        self.voice.clear_caption()
        self.voice.restart_wait()
        self.voice.speak("undo", interrupt=True)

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
            self.voice.restart_wait()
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

    def _switch(self, name: str) -> None:
        self.preferences[name] = not self.preferences[name]

    def _switch_speech(self) -> None:
        self._switch("speech")
        self.hush()

    def _list_discards(self) -> None:
        view = self.replay.view if self.replay else self.view
        self.show(Pages("The discards, from the top", wording.discards(view, self.seats.names)))

    def _read_rules(self) -> None:
        paragraphs = wording.rules(self.rules.options)
        self.show(RulesSheet(paragraphs, self.hush))
        if self.preferences["speech"]:
            self.say(" ".join(paragraphs))
