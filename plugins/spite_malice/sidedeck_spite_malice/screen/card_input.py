"""Turning drags, clicks and keys into moves."""

from collections.abc import Callable
from functools import partial

from sidedeck import Hint, Table
from sidedeck_spite_malice.rules import CENTRE, DISCARDS, HAND, PILE, SOURCES, View
from sidedeck_spite_malice.screen.layout import Layout, Spot
from sidedeck_spite_malice.screen.privacy import Privacy
from sidedeck_spite_malice.screen.seats import Seats
from sidedeck_spite_malice.screen.tableau import Marks
from sidedeck_spite_malice.screen.wording import KEYS

_SPOTS = [Spot(place, seat) for seat in range(2) for place in SOURCES] + [Spot(place) for place in CENTRE]


class CardInput:
    """`view` gives the position as it now stands, and `refuse` takes an occasion for talk and a reason."""

    def __init__(
        self,
        seats: Seats,
        privacy: Privacy,
        view: Callable[[], View],
        *,
        play: Callable[[str], object],
        refuse: Callable[[str, str], object],
        remark: Callable[[str], object],
    ) -> None:
        self._seats, self._privacy, self._view = seats, privacy, view
        self._play, self._refuse, self._remark = play, refuse, remark
        self.picked: Spot | None = None

    def listen(self, table: Table, layout: Layout, hint: Hint | None) -> Marks:
        """Declare this frame's regions and keys. Returns how the cards should be marked to match."""
        view = self._view()
        if not self._seats.people or view.result.finished:
            return Marks()
        dragged: Spot | None = table.dragged
        forbidden = dragged is not None and not (self._may_move and dragged.seat == view.turn)
        table.area(table.width / 2, table.height / 2, table.width, table.height, click=self.put_back)
        table.missed(self._touch if forbidden else self._dropped_nowhere)
        over = [spot for spot in _SPOTS if not forbidden and self._area(table, layout, spot)]
        face_down = [Spot(place, view.turn) for place in HAND if self._may_move and self._face_down(place)]
        movable = [spot for spot in _SPOTS if spot.seat is not None and spot not in face_down]
        if not self._may_move:
            return Marks(self._touch, movable)

        keys = {Spot.of(place, view.turn): key for place, key in KEYS.items()}
        self._listen_to_keys(table, keys, hint)
        lit: list[Spot] = []
        raised = None if dragged else self.picked
        if (held := dragged or self.picked) and not forbidden:
            targets = self._targets(held)
            lit = [held, *([spot for spot in targets if spot in over] or targets)]
        elif hint:
            raised, target = (Spot.of(place, view.turn) for place in hint.move.split("-"))
            lit = [raised, target]
        available = view.available
        shown = {spot: key for spot, key in keys.items() if spot.place not in HAND or spot.place in available}
        return Marks(self._touch, movable, raised, lit, shown)

    def put_back(self) -> None:
        self.picked = None

    def _touch(self, spot: Spot) -> None:
        """A click or a key: it turns a card over, picks it up, or puts down the picked one."""
        view, picked = self._view(), self.picked
        if spot.seat not in (None, view.seat):
            self._refuse("touch", f"Those cards are {self._seats[1 - view.seat].name}'s.")
        elif view.turn != view.seat:
            self._refuse("impatient", "It is not your turn.")
        elif self._privacy.is_locked(view.turn):
            self._privacy.unlock(view.turn)
        elif picked and (spot.place in CENTRE or (spot.place in DISCARDS and picked.place in HAND)):
            self._drop(spot, picked)
        elif spot.place not in view.available:
            self._remark("" if picked else "Pick one of your cards first, and then where it goes.")
        elif self._face_down(spot.place):
            self._privacy.face_up.add(spot.place)
        else:
            self.picked = None if spot == picked else spot

    @property
    def _may_move(self) -> bool:
        view = self._view()
        return view.turn == view.seat and not self._privacy.is_locked(view.turn)

    def _face_down(self, place: str) -> bool:
        return place in HAND and not self._privacy.visible_hand(self._view())[HAND.index(place)]

    def _targets(self, source: Spot) -> list[Spot]:
        view = self._view()
        moves = (move.split("-") for move in view.moves)
        return [Spot.of(target, view.turn) for place, target in moves if place == source.place]

    def _area(self, table: Table, layout: Layout, spot: Spot) -> bool:
        x, y = layout[spot]
        height, tip = layout.tall + 20, ""
        if spot.seat is not None and spot.place in DISCARDS:
            height, y = layout.column, y + (layout.column - layout.tall) / 2
            heap = self._view().sides[spot.seat].discards[DISCARDS.index(spot.place)]
            if len(heap) > 1 and layout.fan(len(heap))[1] < 0.28 * layout.card:
                tip = "From the top: " + "  ".join(card.label for card in reversed(heap))
        click, drop = partial(self._touch, spot), partial(self._drop, spot)
        return table.area(x, y, layout.step, height, click=click, drop=drop, tip=tip, tag=spot)

    def _dropped_nowhere(self, source: Spot) -> None:
        self.put_back()
        places = "a centre stack" + " or one of your discard piles" * (source.place in HAND)
        self._refuse("illegal", f"Drop that card on {places}.")

    def _listen_to_keys(self, table: Table, keys: dict[Spot, str], hint: Hint | None) -> None:
        for spot, key in keys.items():
            table.key(key, partial(self._touch, spot))
        table.key("space", partial(self._privacy.turn_all_over, self._view()))
        table.key("Left", partial(self._pick_next, -1))
        table.key("Right", partial(self._pick_next, 1))
        if self.picked:
            table.key("Escape", self.put_back)
            table.key("Return", partial(self._play_where_it_fits, self.picked))
        elif hint:
            table.key("Return", partial(self._play, hint.move))

    def _pick_next(self, by: int) -> None:
        """Pick the next card along, as they lie on the table."""
        view = self._view()
        places = [place for place in (*DISCARDS, PILE, *HAND) if place in view.available]
        spots = [Spot(place, view.turn) for place in places if not self._face_down(place)]
        at = spots.index(self.picked) + by if self.picked in spots else places.index(PILE)
        self.picked = spots[at % len(spots)]

    def _play_where_it_fits(self, source: Spot) -> None:
        if stacks := [spot for spot in self._targets(source) if spot.place in CENTRE]:
            self._drop(stacks[0], source)
        else:
            self._refuse("illegal", "That card fits on no stack.")

    def _drop(self, target: Spot, source: Spot) -> None:
        self.put_back()
        turn = self._view().turn
        if target.seat not in (None, turn):
            self._refuse("illegal", f"That side of the table is {self._seats[1 - turn].name}'s.")
        elif target != source:
            self._play(f"{source.place}-{target.place}")
