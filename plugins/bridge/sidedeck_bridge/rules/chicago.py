"""Chicago: four deals, scored like a rubber but with a bonus for each game."""

from sidedeck_bridge.rules.rubber import Entry, Rubber
from sidedeck_bridge.rules.seats import Vulnerability

DEALS = 4
# South always deals first. On the second and third deals, the dealer's side is vulnerable.
_VULNERABLE = ((False, False), (False, True), (True, False), (True, True))


class Chicago(Rubber):
    __slots__ = ()

    @property
    def kind(self) -> str:
        return "Chicago"

    @property
    def finished(self) -> bool:
        return self.deals == DEALS

    @property
    def vul(self) -> Vulnerability:
        return _VULNERABLE[self.deals % DEALS]

    def bonuses(self, hand: int, declarers: int, game: bool) -> list[Entry]:
        if game:
            return [Entry(hand, declarers, 500 if self.vul[declarers] else 300, "Game")]
        return [Entry(hand, declarers, 100, "Last part score")] * (self.deals == DEALS - 1)
