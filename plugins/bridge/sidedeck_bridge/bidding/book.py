"""Reading an auction by the table of agreements."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache

from sidedeck_bridge.bidding import agreements
from sidedeck_bridge.bidding.calls import NUMBERS
from sidedeck_bridge.bidding.conditions import Conditions
from sidedeck_bridge.bidding.meaning import Meaning, describe
from sidedeck_bridge.bidding.position import SILENCE, Position


class Page:
    """The calls that have a meaning in one position, in order of preference. It leads on to other pages."""

    def __init__(self, position: Position) -> None:
        self.position = position

    @cached_property
    def special(self) -> list[Meaning]:
        return agreements.special(self.position)

    @cached_property
    def _general(self) -> list[Meaning]:
        return agreements.general(self.position, self.special)

    def __iter__(self) -> Iterator[Meaning]:
        """Every hand fits some row. The general ones are worked out only if they are reached."""
        yield from self.special
        yield from self._general

    def meanings(self, call: int) -> list[Meaning]:
        """What a legal call means: there is always an answer."""

        def of(rows: Iterable[Meaning]) -> list[Meaning]:
            return [row for row in rows if row.call == call]

        return of(self.special) or of(self._general) or [agreements.guess(self.position, call)]

    def explain(self, call: int) -> str:
        return describe(self.meanings(call), self.position.me.strength)

    def after(self, call: int) -> "Page":
        return _turn(self, call)

    def after_silence(self) -> "Page":
        """After a pass that says nothing, which needs no looking up."""
        return Page(Position(self.position.conditions, self.position, [SILENCE]))


# Recent pages are kept, since the four players and their simulations turn to the same ones.
@lru_cache(maxsize=1024)
def _turn(page: Page, call: int) -> Page:
    return Page(Position(page.position.conditions, page.position, page.meanings(call)))


@lru_cache(maxsize=16)
def first_page(conditions: Conditions) -> Page:
    return Page(Position(conditions))


def pages(auction: Sequence[str], conditions: Conditions) -> list[Page]:
    """The page before each call, and then the one after the last."""
    turned = [first_page(conditions)]
    for call in auction:
        turned.append(turned[-1].after(NUMBERS[call]))
    return turned
