"""A point in an auction, as the player whose turn it is sees it."""

from collections.abc import Sequence
from functools import cache

from sidedeck_bridge.bidding.calls import DOUBLE, PASS, REDOUBLE, SEVEN_NOTRUMP, bid, level_of, strain_of
from sidedeck_bridge.bidding.conditions import Conditions
from sidedeck_bridge.bidding.known import Known
from sidedeck_bridge.bidding.meaning import GAME_FORCE, ROUND, Meaning, chief, say
from sidedeck_bridge.bidding.needs import Need, length, stopper
from sidedeck_bridge.rules import GAME, STRAINS, Contract, trick_points
from sidedeck_bridge.rules.encoding import NOTRUMP, SUITS_DOWN, SUITS_UP

SILENCE = say(PASS, "Nothing")


@cache
def _games(partscore: int) -> tuple[int, ...]:
    """The lowest bid in each strain that makes game, counting a part score."""

    def enough(level: int, strain: str) -> bool:
        return partscore + trick_points(Contract(level, strain, 0)) >= GAME

    return tuple(
        next(bid(level, number) for level in range(1, 6) if enough(level, strain))
        for number, strain in enumerate(STRAINS)
    )


class Position:
    """Every sequence of four starts with the player to call: me, my left, my partner, my right."""

    said: tuple[Meaning, ...]
    known: tuple[Known, ...]
    acts: tuple[tuple[Meaning, ...], ...]  # each player's calls other than passes
    game_forces: tuple[bool, bool]  # ours and theirs
    top: Meaning  # the highest bid
    ours: bool  # whether it is our side's
    we_opened: bool
    doubled: int
    passes: int  # in a row

    def __init__(
        self, conditions: Conditions, before: "Position | None" = None, call: Sequence[Meaning] = ()
    ):
        """The start of an auction, or else what follows `before` after a call with those meanings."""
        self.conditions, self.before = conditions, before
        self.modern = conditions.cards[
            (conditions.dealer + (len(before.said) + 1 if before else 0)) % 2
        ].transfers
        if before:
            self._follow(before, call)
        else:
            self._begin()
        self.seat: int = (conditions.dealer + len(self.said)) % 4
        self.me, _, self.partner, _ = self.known
        self.bid: int = self.top.call
        self.level, self.strain = level_of(self.bid), strain_of(self.bid)
        self.right: Meaning = self.said[-1] if before else SILENCE
        self.heard: Meaning = before.right if before else SILENCE  # partner's last call
        self.contested = bool(self.acts[1] or self.acts[3])
        self.last_chance = self.passes == (2 if self.bid >= 0 else 3)  # a pass would end the auction
        self.partscore = conditions.partscore[self.seat % 2] if conditions.partscore else 0
        self.games = _games(self.partscore)
        self.in_game = self.ours and self.bid >= self.games[self.strain]
        self.forced = self._forced()
        self.theirs = self._theirs()
        self.trumps = next((suit for suit in SUITS_DOWN if self.fit(suit) >= 8), None)  # a major for choice
        self.fits = self._fits()
        # The suits that nobody has claimed, clubs first, and the stoppers that I need for no-trumps.
        mine, partners = self.me.least, self.partner.least
        self.unbid = [s for s in SUITS_UP if mine[s] < 4 and partners[s] < 4 and s not in self.theirs]
        self.guards = [stopper(suit) for suit in self.theirs if suit not in self.partner.stoppers]

    def _begin(self) -> None:
        self.said, self.known, self.acts = (), (Known(),) * 4, ((),) * 4
        self.game_forces, self.top = (False, False), SILENCE
        self.ours = self.we_opened = False
        self.doubled = self.passes = 0

    def _follow(self, before: "Position", meanings: Sequence[Meaning]) -> None:
        said = chief(meanings)
        self.said = (*before.said, said)
        self.known = (*before.known[1:], before.me.after(meanings))
        self.acts = (*before.acts[1:], before.acts[0] + (() if said.call == PASS else (said,)))
        # A 2♣ opener's 2NT is the one call that ends a game force.
        forcing = said.force == GAME_FORCE or (before.game_forces[0] and said.cue != "notrump")
        self.game_forces = (before.game_forces[1], forcing)
        self.we_opened = before.bid >= 0 and not before.we_opened
        self.passes = before.passes + 1 if said.call == PASS else 0
        if said.call >= 0:
            self.top, self.ours, self.doubled = said, False, 0
        else:
            self.top, self.ours = before.top, before.bid >= 0 and not before.ours
            self.doubled = {DOUBLE: 1, REDOUBLE: 2}.get(said.call, before.doubled)

    def _theirs(self) -> tuple[int, ...]:
        """The suits that the opponents have made their own, unless partner has shown more of one."""
        if not self.contested:
            return ()
        one, other, acts = self.known[1], self.known[3], self.acts[1] + self.acts[3]
        named = {strain_of(act.call) for act in acts if act.call >= 0 and not act.artificial}
        return tuple(
            suit
            for suit in SUITS_DOWN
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

    def cheapest(self, strain: int, jump: int = 0) -> int:
        return self.bid + 1 + (strain - self.bid - 1) % 5 + 5 * jump

    def fit(self, suit: int) -> int:
        """How many cards our side has shown in a suit."""
        return self.me.least[suit] + self.partner.least[suit]

    def _fits(self) -> list[tuple[int, Need]]:
        """Each suit that might be trumps, the highest first, with the length that I need in it."""
        me, partner, fits = self.me, self.partner, []
        for suit in SUITS_DOWN:
            cards = min(8 - partner.least[suit], 6 if me.least[suit] >= 6 and partner.most[suit] > 1 else 7)
            if suit not in self.theirs and cards <= me.most[suit]:
                fits.append((suit, length(suit, cards)))
        return fits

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
