import pytest

from sidedeck_spite_malice.levels import MALICE
from sidedeck_spite_malice.talk import PATIENCE, Remarks, jibes, occasion_of
from sidedeck_spite_malice.talk.remarks import script
from tests.spite_malice.positions import RULES, after, player, position, random_game

JIBES = {"your discard", "stuck", "your card", "my card", "my lead", "your lead", "your move"}


def test_every_level_has_its_own_lines_for_every_occasion():
    assert len({tuple(script(malice)) for malice in PATIENCE}) == 1
    assert set(script("None")) == set(script("Mean")) - JIBES
    lines = [line for malice in MALICE.choices for group in script(malice).values() for line in group]
    assert len(set(lines)) == len(lines)
    assert all(line.format(name="Ann", rank="five")[-1] in ".?!" for line in lines)


@pytest.mark.parametrize("malice", MALICE.choices)
def test_only_occasions_about_a_card_name_its_rank(malice):
    ranked = {occasion for occasion, lines in script(malice).items() if "{rank}" in "".join(lines)}
    assert ranked == {"my block", "your block", "missed", "stuck", "your discard"} & set(script(malice))


def test_nothing_is_said_twice_in_a_game_and_a_new_game_starts_with_the_unheard():
    remarks, count = Remarks(), len(script("Nasty")["my block"])
    said = [remarks.line("Nasty", "my block", "Ann", "five") for _ in range(count - 1)]
    remarks = Remarks(remarks.heard)
    later = [remarks.line("Nasty", "my block", "Ann", "five") for _ in range(count + 1)]
    assert later[0] not in said
    assert len(set(later[:-1])) == count
    assert later[-1] == ""


def test_every_finished_turn_gives_a_jibe_that_is_true():
    used = set()
    for state in random_game(1):
        for speaker in range(2):
            found = dict(jibes(RULES.view(state, speaker), speaker))
            assert bool(found) == bool(state.last and state.last.seat != state.turn)
            lead = len(state.players[1 - speaker].pile) - len(state.players[speaker].pile)
            assert lead > 0 or "my lead" not in found
            assert lead < 0 or "your lead" not in found
            assert "stuck" not in found or (state.last.seat != speaker and not state.last.run)
            used |= found.keys()
    assert used == JIBES


def test_a_name_is_only_text():
    remarks = Remarks()
    assert any("{rank} [$x]" in remarks.line("None", "greeting", "{rank} [$x]") for _ in range(5))


@pytest.mark.parametrize(
    ("first", "moves", "mover_says", "other_says"),
    [
        (player(), "", ("greeting", ""), ("greeting", "")),
        (player(), "h1-d1", None, None),
        (player(hand="5 Q"), "h1-c1 h2-d1", ("my block", "five"), ("your block", "five")),
        (player("9 A"), "h1-d1", None, ("missed", "ace")),
        (player("9 9 9 9 9 3 2 A"), "p-c2 p-c2 p-c2", ("my run", ""), ("your run", "")),
        (player("9 9 9 A"), "p-c2", ("my finish", ""), ("your finish", "")),
        (player("A"), "p-c2", ("won", ""), ("lost", "")),
    ],
)
def test_the_occasion_fits_what_happened(first, moves, mover_says, other_says):
    view = RULES.view(after(position(first, player("5"), heights=(4, 0, 0, 0)), moves), 0)
    assert (occasion_of(view, 0), occasion_of(view, 1)) == (mover_says, other_says)
