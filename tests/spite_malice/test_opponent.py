from itertools import islice, pairwise
from random import Random

import numpy as np
import pytest

from benchmarks.spite_yardsticks import Greedy, Planner, games
from sidedeck import Chance, Problem
from sidedeck_spite_malice.levels import DIFFICULTY, SPITE
from sidedeck_spite_malice.opponent import positions as pos
from sidedeck_spite_malice.opponent.bot import Opponent, position_of
from sidedeck_spite_malice.opponent.features import blocking, describe
from sidedeck_spite_malice.opponent.reasons import explain
from sidedeck_spite_malice.rules import fits
from tests.spite_malice.positions import RULES, after, player, position, random_game


def plan(state, **settings):
    return Opponent(settings).plan(RULES.view(state, state.turn), Random(0))


def features(state):
    return describe(position_of(RULES.view(state, state.turn))[:, None]).tolist()


def with_hidden_cards_reshuffled(state, seed):
    mine, theirs = state.players[state.turn], state.players[1 - state.turn]
    hidden = iter(
        Chance(seed).shuffled([*state.stock, *mine.pile[:-1], *theirs.pile[:-1], *filter(None, theirs.hand)])
    )
    mine, theirs = (p._replace(pile=(*islice(hidden, len(p.pile) - 1), p.pile[-1])) for p in (mine, theirs))
    theirs = theirs._replace(hand=tuple(card and next(hidden) for card in theirs.hand))
    return state._replace(players=(theirs, mine) if state.turn else (mine, theirs), stock=tuple(hidden))


@pytest.mark.parametrize("difficulty", DIFFICULTY.choices)
def test_reshuffling_the_hidden_cards_does_not_change_its_move(difficulty):
    for seed, state in enumerate(islice(random_game(2), 0, 200, 20)):
        other = with_hidden_cards_reshuffled(state, seed)
        assert other != state
        assert RULES.view(other, state.turn) == RULES.view(state, state.turn)
        assert plan(other, difficulty=difficulty) == plan(state, difficulty=difficulty)


def test_the_search_moves_cards_as_the_rules_do():
    def outline(column):
        return (
            *sorted(column[pos.HAND]),
            *sorted(column[pos.DISCARDS]),
            *sorted(column[pos.CENTRE]),
            column[pos.LEFT],
        )

    for state in islice(random_game(3), 0, 200, 4):
        root = position_of(RULES.view(state, state.turn))[:, None]
        if np.count_nonzero(root[pos.HAND]) > 1:  # the search stops short of drawing
            reached = [position_of(RULES.view(after(state, move), state.turn)) for move in RULES.moves(state)]
            searched = [*pos.plays(root).T, *pos.discards(root).T]
            assert set(map(outline, searched)) == set(map(outline, reached))


def test_a_position_looks_the_same_from_any_rank_and_in_any_order():
    low = position(player("5", "2 3 K 9", "4 3|8"), player("7", discards="6 5"), heights=(0, 1, 4, 9))
    high = position(player("9", "A K 7 6", "Q|8 7"), player("J", discards="|T 9"), heights=(8, 5, 1, 4))
    assert features(low) == features(high) != features(after(low, "h1-c2"))


def test_it_digs_with_one_stack_to_reach_its_pile_card_on_another():
    state = position(player("5", "2 4 Q Q", "3 8"), heights=(1, 7, 10, 10))
    assert plan(state)[-1] == "p-c1"


@pytest.mark.parametrize("difficulty", DIFFICULTY.choices)
def test_it_takes_a_win(difficulty):
    state = position(player("3", "K 2 9 9 9"))
    assert RULES.result(after(state, " ".join(plan(state, difficulty=difficulty)))).winner == 0


@pytest.mark.parametrize("settings", [{}, {"difficulty": "Easy"}, {"spite": SPITE.choices[-1]}])
def test_it_never_ends_a_turn_while_its_pile_card_fits(settings):
    for seat, _, turns in games(Opponent(settings), Planner(), 4, "test"):
        for _, state, _ in turns[:-1]:
            if state.last.seat == seat:
                assert not any(fits(state.players[seat].pile[-1], stack) for stack in state.centre)


@pytest.mark.parametrize("settings", [{}, {"difficulty": "Easy"}, {"spite": SPITE.choices[-1]}])
def test_it_plays_a_compulsory_ace_that_it_would_rather_keep(settings):
    bot, state = Opponent(settings), position(player("9", "A 6 7 8 J"), player("2"), heights=(0, 4, 4, 4))
    assert len(bot.plan(RULES.view(state, 0), Random(0))) == 1  # the ace would let the other's two in
    state = state._replace(compulsory_aces=True)
    assert after(state, " ".join(bot.plan(RULES.view(state, 0), Random(0)))).turn == 1
    played = games(bot, Planner(), 2, "test", {"pile": 10, "compulsory_aces": True})
    assert all(RULES.result(turns[-1][1]).finished for _, _, turns in played)


def test_the_most_spiteful_blocks_more_than_the_least():
    def blocks(spite):
        bot = Opponent({"spite": spite})
        turns = ((state, bot.plan(RULES.view(state, state.turn), Random(0))) for state in states)
        return sum(after(state, " ".join(moves)).last.block for state, moves in turns)

    states = [before for _, _, turns in games(Planner(), Planner(), 6, "test") for before, _, _ in turns[:40]]
    assert blocks(SPITE.choices[-1]) > blocks(SPITE.choices[0]) > 0


@pytest.mark.parametrize(
    ("first", "moves", "reason"),
    [
        (player("A"), "p-c2", "pile card fits"),
        (player("3", "A 2 7"), "h1-c2 h2-c2 p-c2", "in 3 moves"),
        (player(hand="A 2"), "h1-c2 h2-c2", "draw five"),
        (player(hand="5 J"), "h1-c1 h2-d1", "block"),
        (player("4", "A J"), "h1-c2 h2-d1", "nearer"),
        (player(hand="7", discards="7|8"), "h1-d1", "own rank"),
        (player(hand="7", discards="7|8"), "h1-d2", "in order"),
    ],
)
def test_a_hint_says_why(first, moves, reason):
    view = RULES.view(position(first, player("5"), heights=(4, 0, 0, 0)), 0)
    assert reason in explain(view, moves.split())


def test_the_search_knows_a_block_as_the_rules_do():
    ends = [state for state in random_game(4) if state.last and state.last.seat != state.turn]
    for earlier, state in pairwise(ends):
        view = RULES.view(state, state.last.seat)._replace(start_heights=earlier.start_heights)
        assert blocking(position_of(view)[:, None])[0] == state.last.block
    assert any(state.last.block for state in ends)


def test_an_unknown_level_is_refused_by_name():
    with pytest.raises(Problem, match="Difficulty"):
        Opponent({"difficulty": "Impossible"})


def test_the_weights_have_learned_the_game():
    assert sum(won for _, won, _ in games(Opponent(), Greedy(), 8, "test")) >= 7


@pytest.mark.parametrize(
    ("yardstick", "first", "move"),
    [
        (Greedy, player("9 A", "A"), "p-c1"),
        (Greedy, player(hand="5 K"), "h2-c1"),
        (Greedy, player(hand="5 J 3", discards="4|4||4"), "h2-d3"),
        (Planner, player("3", "K 7 2", "A"), "d1-c1"),
        (Planner, player(hand="A 5 K", discards="6|5"), "h2-d2"),  # the ace would let the other's two in
        (Planner, player(hand="5 8 K", discards="3|6"), "h1-d2"),
        (Planner, player(hand="5 8 K", discards="3|3"), "h2-d3"),
    ],
)
def test_the_yardsticks_play_as_documented(yardstick, first, move):
    assert yardstick().choose(RULES.view(position(first, player("2")), 0), Random(0)) == move
