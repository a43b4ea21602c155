"""A point in an auction, as the player whose turn it is sees it."""

from collections.abc import Sequence
from functools import cached_property

from sidedeck_bridge.bidding.calls import (
    DOUBLE,
    DOWNWARDS,
    NOTRUMP,
    PASS,
    REDOUBLE,
    SEVEN_NOTRUMP,
    bid,
    game_in,
    level_of,
    strain_of,
)
from sidedeck_bridge.bidding.conditions import Conditions
from sidedeck_bridge.bidding.known import Known
from sidedeck_bridge.bidding.meaning import GAME, ROUND, Meaning, chief, say
from sidedeck_bridge.bidding.needs import Need, length, stopper
from sidedeck_bridge.rules import GAME as GAME_POINTS
from sidedeck_bridge.rules import STRAINS, Contract, trick_points

SILENCE = say(PASS, "Nothing")


class Position:
    """Every sequence of four starts with the player to call: me, my left, my partner, my right."""

    def __init__(
        self, conditions: Conditions, before: "Position | None" = None, call: Sequence[Meaning] = ()
    ):
        """The start of an auction, or else what follows `before` after a call with those meanings."""
        self.conditions = conditions
        self.modern = conditions.system == "modern"
        self.said: tuple[Meaning, ...] = ()
        self.known = (Known(),) * 4
        self.acts: tuple[tuple[Meaning, ...], ...] = ((),) * 4  # each player's calls other than passes
        self.game_forces = (False, False)  # ours and theirs
        self.top = SILENCE  # the highest bid
        self.ours = self.we_opened = False
        self.doubled = self.passes = 0
        if before:
            self._follow(before, call)
        self.seat = (conditions.dealer + len(self.said)) % 4
        self.me, _, self.partner, _ = self.known
        self.bid = self.top.call
        self.level, self.strain = level_of(self.bid), strain_of(self.bid)
        _, _, self.heard, self.right = (*(SILENCE,) * 4, *self.said[-3:])[-4:]
        self.contested = bool(self.acts[1] or self.acts[3])
        self.over = self.passes == (3 if self.bid >= 0 else 4)
        self.partscore = conditions.partscore[self.seat % 2] if conditions.partscore else 0
        self.in_game = self.ours and self.bid >= self.game(self.strain)
        self.forced = self._forced()

    def _follow(self, before: "Position", meanings: Sequence[Meaning]) -> None:
        said = chief(meanings)
        self.said = (*before.said, said)
        self.known = (*before.known[1:], before.me.after(meanings))
        self.acts = (*before.acts[1:], before.acts[0] + (() if said.call == PASS else (said,)))
        # A 2♣ opener's 2NT is the one call that ends a game force.
        forcing = said.force == GAME or (before.game_forces[0] and said.cue != "notrump")
        self.game_forces = (before.game_forces[1], forcing)
        self.we_opened = before.bid >= 0 and not before.we_opened
        self.passes = before.passes + 1 if said.call == PASS else 0
        if said.call >= 0:
            self.top = said
        else:
            self.top, self.ours = before.top, before.bid >= 0 and not before.ours
            self.doubled = {DOUBLE: 1, REDOUBLE: 2}.get(said.call, before.doubled)

    @cached_property
    def theirs(self) -> tuple[int, ...]:
        """The suits that the opponents have made their own, unless partner has shown more of one."""
        one, other, acts = self.known[1], self.known[3], self.acts[1] + self.acts[3]
        named = {strain_of(act.call) for act in acts if act.call >= 0 and not act.artificial}
        return tuple(
            suit
            for suit in DOWNWARDS
            if max(one.least[suit], other.least[suit]) >= (4 if suit in named else 5)
            and self.partner.least[suit] < 5
        )

    def allows(self, call: int) -> bool:
        """Whether the call is legal, and is no pass of a forcing bid."""
        if call >= 0:
            return self.bid < call <= SEVEN_NOTRUMP
        if call == DOUBLE:
            return self.bid >= 0 and not self.ours and not self.doubled
        if call == REDOUBLE:
            return self.ours and self.doubled == 1
        return not self.forced

    def _forced(self) -> bool:
        if self.bid in (PASS, SEVEN_NOTRUMP):
            return False
        if not self.ours:
            return self.game_forces[0] and self.passes == 2 and not self.doubled and self.level < 5
        # My own natural bid comes back to me only if partner was content with it.
        asked = self.top.force >= ROUND and (self.top.artificial or self.top is self.heard)
        return asked or (self.game_forces[0] and not self.in_game)

    @property
    def passed(self) -> bool:
        """Whether this player has passed up the chance to open."""
        return len(self.said) >= 4 and all(said.call == PASS for said in self.said[: len(self.said) % 4 + 1])

    @property
    def doubled_for_take_out(self) -> bool:
        """Whether that is all I have done, so that a suit of my own would now show a very good hand."""
        return [act.cue for act in self.acts[0]] == ["take-out"]

    def opened_below(self, suit: int) -> bool:
        """Whether I opened one of a lower suit, so that this one is no longer than that."""
        return any(act.cue == "one of a suit" and strain_of(act.call) < suit for act in self.acts[0][:1])

    @property
    def conventional(self) -> bool:
        """Whether this player starts Stayman and Blackwood."""
        return self.seat not in self.conditions.natural

    @property
    def vulnerable(self) -> bool:
        return self.conditions.vulnerable[self.seat % 2]

    def game(self, strain: int) -> int:
        """The lowest bid that makes game, counting our part score."""
        call = game_in(strain)
        while self.partscore and call >= 5:
            if self.partscore + trick_points(Contract(level_of(call) - 1, STRAINS[strain], 0)) < GAME_POINTS:
                break
            call -= 5
        return call

    def cheapest(self, strain: int, jump: int = 0) -> int:
        return self.bid + 1 + (strain - self.bid - 1) % 5 + 5 * jump

    def fit(self, suit: int) -> int:
        """How many cards our side has shown in a suit."""
        return self.me.least[suit] + self.partner.least[suit]

    @cached_property
    def trumps(self) -> int | None:
        """The suit that we have agreed: a major if there is a choice."""
        return next((suit for suit in DOWNWARDS if self.fit(suit) >= 8), None)

    @cached_property
    def fits(self) -> list[tuple[int, Need]]:
        """Each suit that might be trumps, the highest first, with the length that I need in it."""
        me, partner, fits = self.me, self.partner, []
        for suit in DOWNWARDS:
            cards = min(8 - partner.least[suit], 6 if me.least[suit] >= 6 and partner.most[suit] > 1 else 7)
            if suit not in self.theirs and cards <= me.most[suit]:
                fits.append((suit, length(suit, cards)))
        return fits

    @property
    def unbid(self) -> list[int]:
        """Suits that nobody has claimed, clubs first."""
        mine, partners = self.me.least, self.partner.least
        return [s for s in range(NOTRUMP) if mine[s] < 4 and partners[s] < 4 and s not in self.theirs]

    @property
    def guards(self) -> list[Need]:
        """The stoppers that I need for no-trumps."""
        return [stopper(suit) for suit in self.theirs if suit not in self.partner.stoppers]

    @property
    def cue_bid(self) -> int | None:
        """The cheapest bid of an opponent's suit, if there is one below 3NT."""
        call = min(map(self.cheapest, self.theirs), default=SEVEN_NOTRUMP)
        return call if call < bid(3, NOTRUMP) else None

    @property
    def contract(self) -> Contract | None:
        if self.bid < 0:
            return None
        last = self.said.index(self.top)
        first = next(
            turn
            for turn in range(last % 2, last + 1, 2)
            if self.said[turn].call >= 0 and strain_of(self.said[turn].call) == self.strain
        )
        return Contract(self.level, STRAINS[self.strain], (self.conditions.dealer + first) % 4, self.doubled)
