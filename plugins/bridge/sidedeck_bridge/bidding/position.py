"""A point in an auction, as the player whose turn it is sees it."""

from functools import cache

from sidedeck_bridge.bidding.calls import (
    DOUBLE,
    JUMP,
    PASS,
    REDOUBLE,
    SEVEN_NOTRUMP,
    THREE_NOTRUMP,
    TWO_NOTRUMP,
    bid,
    game_in,
    level_of,
    strain_of,
)
from sidedeck_bridge.bidding.conditions import Conditions
from sidedeck_bridge.bidding.known import Known
from sidedeck_bridge.bidding.meaning import FORCING, GAME_FORCE, INVITE, SILENCE, Meaning
from sidedeck_bridge.bidding.needs import Need, length, stopper
from sidedeck_bridge.rules import GAME, STRAINS, Contract, trick_points
from sidedeck_bridge.rules.encoding import MAJORS, SUITS_DOWN, SUITS_UP

ME, LEFT, PARTNER, RIGHT = range(4)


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
    """Every tuple of four is indexed by ME, LEFT, PARTNER and RIGHT."""

    history: tuple[Meaning, ...]
    promised: tuple[Known, ...]  # what is certain of each hand, if its player keeps to the card
    expected: tuple[Known, ...]  # what is usual for its calls, which is what the others bid on
    actions: tuple[tuple[Meaning, ...], ...]  # each player's calls other than passes
    named: tuple[tuple[int, ...], ...]  # the strains that each has bid naturally, in order
    game_forces: tuple[bool, bool]  # ours and theirs
    top: Meaning  # the highest bid
    ours: bool  # whether that is our side's
    opener: int | None
    doubled: int  # 1 if doubled, 2 if redoubled
    passes: int  # in a row

    def __init__(self, conditions: Conditions, before: "Position | None" = None, said: Meaning = SILENCE):
        """The start of an auction, or else what follows `before` once its player has `said` something."""
        self.conditions, self.before = conditions, before
        if before:
            self._follow(before, said)
        else:
            self._begin()
        self.seat: int = (conditions.dealer + len(self.history)) % 4
        self.card = conditions.cards[self.seat % 2]
        self.me, _, self.partner, _ = self.expected
        self.bid: int = self.top.call
        self.level, self.strain = level_of(self.bid), strain_of(self.bid)
        self.right: Meaning = said  # the last call
        self.heard: Meaning = before.right if before else SILENCE  # partner's last call
        self.contested = bool(self.actions[LEFT] or self.actions[RIGHT])
        self.last_chance = self.passes == (2 if self.bid >= 0 else 3)  # a pass would end the auction
        self.partscore = conditions.partscore[self.seat % 2] if conditions.partscore else 0
        self.games = _games(self.partscore)
        self.game_force = self.game_forces[0]
        self.in_game = self.ours and self.bid >= self.games[self.strain] and not self.top.artificial
        self.forced = self._forced()
        self.theirs = self._their_suits()
        self.trumps = self._trumps()
        self.fits = self._fits()
        self.unbid = [suit for suit in SUITS_UP if self._is_unbid(suit)]
        # The stoppers that I need in order to bid no-trumps.
        self.guards = [stopper(suit) for suit in self.theirs if suit not in self.partner.stoppers]

    def _begin(self) -> None:
        self.history, self.actions, self.named = (), ((),) * 4, ((),) * 4
        self.promised = self.expected = (Known(),) * 4
        self.game_forces, self.top = (False, False), SILENCE
        self.ours, self.opener = False, None
        self.doubled = self.passes = 0

    def _follow(self, before: "Position", said: Meaning) -> None:
        call = said.call
        self.history = (*before.history, said)
        self.promised = (*before.promised[1:], before.promised[ME].after(said.rules))
        self.expected = (*before.expected[1:], before._expected_before(said).after(said.usual_rules))
        self.actions = (*before.actions[1:], before.actions[ME] + (() if call == PASS else (said,)))
        natural = (strain_of(call),) if call >= 0 and not said.artificial else ()
        self.named = (*before.named[1:], before.named[ME] + natural)
        # A strong opener's rebid in no-trumps is the one call that ends a game force.
        forcing = said.force == GAME_FORCE or (before.game_force and said.kind != "notrump")
        self.game_forces = (before.game_forces[1], forcing)
        opener = ME if before.opener is None and call >= 0 else before.opener
        self.opener = None if opener is None else (opener - 1) % 4
        self.passes = before.passes + 1 if call == PASS else 0
        if call >= 0:
            self.top, self.ours, self.doubled = said, False, 0
        else:
            self.top, self.ours = before.top, before.bid >= 0 and not before.ours
            self.doubled = {DOUBLE: 1, REDOUBLE: 2}.get(call, before.doubled)

    def _expected_before(self, said: Meaning) -> Known:
        """A doubler who bids a strain of their own was too strong to overcall, and may have any shape."""
        own_strain = said.call >= 0 and strain_of(said.call) not in self.named[PARTNER]
        if self.only_doubled and own_strain and not self.forced:
            return self.me._replace(least=self.promised[ME].least, most=self.promised[ME].most)
        return self.me

    def _forced(self) -> bool:
        if self.bid in (PASS, SEVEN_NOTRUMP):
            return False
        if not self.ours:
            return self.game_force and self.passes == 2 and not self.doubled and self.level < 5
        # My own natural bid comes back to me only if partner was content with it.
        asked = self.top.force >= FORCING and (self.top.artificial or self.top is self.heard)
        # An answer to Blackwood in the trump suit is artificial, yet may be passed.
        return asked or (self.game_force and self.bid < self.games[self.strain])

    def _their_suits(self) -> tuple[int, ...]:
        """The suits that the opponents have made their own, unless our side has shown five cards in one."""
        if not self.contested:
            return ()
        left, right, named = self.expected[LEFT], self.expected[RIGHT], self.named[LEFT] + self.named[RIGHT]
        return tuple(
            suit
            for suit in SUITS_DOWN
            if max(left.least[suit], right.least[suit]) >= (3 if suit in named else 5)
            and max(self.partner.least[suit], self.me.least[suit]) < 5
        )

    def _trumps(self) -> int | None:
        """The suit in which we are known to have eight cards: a major for choice, and then the longest."""
        fits = [(suit in MAJORS, self.fit(suit), suit) for suit in SUITS_UP if self.fit(suit) >= 8]
        return max(fits)[-1] if fits else None

    def _fits(self) -> list[tuple[int, Need]]:
        """Each suit that might be trumps, the likeliest first, with the length that I need in it."""
        me, partner, fits = self.me, self.partner, []
        chose_notrump = self.heard.call in (TWO_NOTRUMP, THREE_NOTRUMP) and not self.heard.artificial
        for suit in sorted(SUITS_DOWN, key=lambda suit: (suit != self.trumps, -partner.least[suit])):
            tolerated = (
                partner.most[suit] > 1 and max(partner.least) < 6 and (me.least[suit] >= 6 or chose_notrump)
            )
            cards = min(8 - partner.least[suit], 6 if tolerated else 7)
            if suit not in self.theirs and cards <= self.promised[ME].most[suit]:
                fits.append((suit, length(suit, cards)))
        return fits

    def _is_unbid(self, suit: int) -> bool:
        if suit in self.theirs or suit in self.named[ME] or suit in self.named[PARTNER]:
            return False
        return self.me.least[suit] < 4 and self.partner.least[suit] < 4

    def allows(self, call: int) -> bool:
        """Whether the call is legal, and is no pass of a forcing bid."""
        if call >= 0:
            return self.bid < call <= SEVEN_NOTRUMP
        if call == DOUBLE:
            return self.bid >= 0 and not self.ours and not self.doubled
        if call == REDOUBLE:
            return self.ours and self.doubled == 1
        return not self.forced

    def cheapest(self, strain: int, jump: int = 0) -> int:
        return self.bid + 1 + (strain - self.bid - 1) % JUMP + JUMP * jump

    def fit(self, suit: int) -> int:
        """How many cards our side has shown in a suit."""
        return self.me.least[suit] + self.partner.least[suit]

    def their_fit(self, suit: int) -> int:
        """How many cards the opponents have shown in a suit."""
        return self.expected[LEFT].least[suit] + self.expected[RIGHT].least[suit]

    @property
    def passed(self) -> bool:
        """Whether this player has passed up the chance to open."""
        first_round = self.history[: len(self.history) % 4 + 1]
        return len(self.history) >= 4 and all(said.call == PASS for said in first_round)

    @property
    def only_doubled(self) -> bool:
        """Whether a take-out double is all that I have done, so that a suit would now show a big hand."""
        mine = self.actions[ME]
        return len(mine) == 1 and mine[0].kind == "take-out" and self.promised[ME].hcp[1] >= 18

    @property
    def forced_a_reply(self) -> bool:
        """Whether I have only doubled, and partner's reply may have been made on nothing."""
        return self.only_doubled and not self.partner.points[0]

    @property
    def gave_up_on_game(self) -> bool:
        """Whether I passed or merely competed last time, and partner has shown no more since."""
        competed = self.heard.kind == "competing" and bool(self.actions[ME])
        passed = len(self.history) > 3 and self.history[-4].call == PASS
        spent = len(self.history) > 3 and self.history[-4].kind == "competing" and self.heard.call == PASS
        stopped = spent or (passed and (self.heard.call == PASS or competed))
        return stopped and bool(self.actions[PARTNER]) and self.bid < game_in(self.strain)

    @property
    def invited(self) -> bool:
        return self.heard.force == INVITE

    @property
    def may_ask(self) -> bool:
        """Whether this player starts Stayman, Gerber and Blackwood."""
        return self.seat not in self.conditions.natural

    @property
    def vulnerable(self) -> bool:
        return self.conditions.vulnerable[self.seat % 2]

    @property
    def cue_bid(self) -> int | None:
        """The cheapest bid of an opponent's suit, if there is one below 3NT."""
        call = min(map(self.cheapest, self.theirs), default=SEVEN_NOTRUMP)
        return call if call < THREE_NOTRUMP else None

    @property
    def contract(self) -> Contract | None:
        if self.bid < 0:
            return None
        last = self.history.index(self.top)
        first = next(
            turn
            for turn in range(last % 2, last + 1, 2)
            if self.history[turn].call >= 0 and strain_of(self.history[turn].call) == self.strain
        )
        return Contract(self.level, STRAINS[self.strain], (self.conditions.dealer + first) % 4, self.doubled)
