"""Turning drags, clicks and keys into moves."""

from collections.abc import Callable
from functools import partial

from sidedeck import Hint, Table
from sidedeck_spite_malice.rules import CENTRE, DISCARDS, HAND, PILE, SOURCES, View, best_stack
from sidedeck_spite_malice.screen.layout import LABEL, Layout, Spot
from sidedeck_spite_malice.screen.privacy import Privacy
from sidedeck_spite_malice.screen.seats import Seats
from sidedeck_spite_malice.screen.tableau import Marks

_SPOTS = [Spot(place, seat) for seat in range(2) for place in SOURCES] + [Spot(place) for place in CENTRE]
# The keys of the hand are 1 to 5, from the left.
_KEYS = dict(zip((PILE, *DISCARDS, *CENTRE), "tqwerasdf", strict=True))


class CardInput:
    """`view` gives the position as it now stands.

    `refuse` gets the occasion that the computer may remark on, such as "illegal", and the reason to show.
    """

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
            return Marks(self._touch, self._play_at_once, movable)

        hand = sorted((Spot(place, view.turn) for place in HAND), key=layout.__getitem__)
        keys = {Spot.of(place, view.turn): key for place, key in _KEYS.items()}
        keys |= {spot: str(number) for number, spot in enumerate(hand, 1)}
        self._listen_to_keys(table, keys, hint)
        along = [Spot(PILE, view.turn), *hand, *(Spot(place, view.turn) for place in DISCARDS)]
        table.key("Left", partial(self._pick_next, along, -1))
        table.key("Right", partial(self._pick_next, along, 1))
        lit: list[Spot] = []
        raised = None if dragged else self.picked
        if (held := dragged or self.picked) and not forbidden:
            targets = self._targets(held)
            lit = [held, *([spot for spot in targets if spot in over] or targets)]
        elif hint:
            raised, target = (Spot.of(place, view.turn) for place in hint.move.split("-"))
            lit = [raised, target]
        return Marks(self._touch, self._play_at_once, movable, raised, lit, keys)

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

    def _play_at_once(self, spot: Spot) -> None:
        """A double or right click. It does nothing unless the player has a card there to move."""
        view = self._view()
        ready = spot.seat == view.seat and spot.place in view.available and not self._face_down(spot.place)
        if self._may_move and ready:
            self._play_where_it_fits(spot)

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
        """A region somewhat larger than the place, so that a card need only be dropped roughly."""
        x, y = layout[spot]
        width, height = layout.step, layout.tall + LABEL
        if spot.place in HAND and spot.seat != layout.near:
            width, height = layout.small_card, layout.far_hand.height
        elif spot.place in DISCARDS:
            height, y = layout.tall + layout.fan_room, y - layout.fan_room / 2
        click, drop = partial(self._touch, spot), partial(self._drop, spot)
        play = partial(self._play_at_once, spot)
        return table.area(x, y, width, height, click=click, right=play, double=play, drop=drop, tag=spot)

    def _dropped_nowhere(self, source: Spot) -> None:
        self.put_back()
        places = "a centre stack" + " or one of your discard piles" * (source.place in HAND)
        self._refuse("illegal", f"Drop that card on {places}.")

    def _listen_to_keys(self, table: Table, keys: dict[Spot, str], hint: Hint | None) -> None:
        for spot, key in keys.items():
            table.key(key, partial(self._touch, spot))
        table.key("space", partial(self._privacy.turn_all_over, self._view()))
        if self.picked:
            table.key("Escape", self.put_back)
            table.key("Return", partial(self._play_where_it_fits, self.picked))
        elif hint:
            table.key("Return", partial(self._play, hint.move))

    def _pick_next(self, along: list[Spot], by: int) -> None:
        """Pick the next card along. The first to be picked is the pile card."""
        available = self._view().available
        spots = [spot for spot in along if spot.place in available and not self._face_down(spot.place)]
        self.picked = spots[(spots.index(self.picked) + by) % len(spots) if self.picked in spots else 0]

    def _play_where_it_fits(self, source: Spot) -> None:
        view = self._view()
        stack = best_stack(view.available[source.place], view.centre, view.mine.top, view.theirs.top)
        if stack is None:
            self._refuse("illegal", "That card fits on no stack.")
        else:
            self._drop(Spot(CENTRE[stack]), source)

    def _drop(self, target: Spot, source: Spot) -> None:
        self.put_back()
        turn = self._view().turn
        if target.seat not in (None, turn):
            self._refuse("illegal", f"That side of the table is {self._seats[1 - turn].name}'s.")
        elif target != source:
            self._play(f"{source.place}-{target.place}")
