from random import Random

import pytest

from sidedeck import Problem
from sidedeck_bridge import files
from sidedeck_bridge.rules.records import board_data, board_from
from tests.bridge.boards import random_board

PIECES = [
    *'[]{}"\\|;%^*#=-!$ \n.:,',
    "AP",
    "10",
    "9" * 30,
    "²",
    "ß",
    "\0",
    "md|",
    "mb|",
    "pc|",
    '[Deal "#"]',
    "\n\n",
]


def damaged(text, random):
    for _ in range(random.randint(1, 4)):
        start = random.randrange(len(text))
        lifted = text[(source := random.randrange(len(text))) : source + random.randrange(30)]
        text = (
            text[:start] + random.choice(["", lifted, *PIECES]) + text[start + random.choice((0, 1, 1, 9)) :]
        )
    return text


@pytest.mark.parametrize("write", [files.write_pbn, files.write_lin])
def test_whatever_survives_damage_is_a_legal_board_that_can_be_written(write, rounds=400):
    text, random, faults = write([random_board(seed) for seed in range(3)]), Random(0), 0
    for _ in range(rounds):
        reading = files.parse(damaged(text, random))
        faults += len(reading.faults)
        for board in filter(lambda board: all(board.hands), reading.boards):
            assert board_from(board_data(board))[:7] == board[:7]
        if reading.boards:
            again = files.parse(files.write_pbn(reading.boards))
            assert [board[:7] for board in again.boards] == [board[:7] for board in reading.boards]
    assert faults > rounds / 4


@pytest.mark.parametrize("write", [files.write_pbn, files.write_lin])
def test_a_name_that_looks_like_the_other_format_is_only_a_name(write):
    board = random_board(1)._replace(tags=(("South", '[Deal "N:"] md|1|'),))
    assert files.parse(write([board])).boards[0][:7] == board[:7]


@pytest.mark.parametrize("write", [files.write_pbn, files.write_lin])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "latin-1", "utf-16"])
def test_names_keep_their_accents(tmp_path, write, encoding):
    board = random_board(1)._replace(tags=(("South", "Søren Lévy"),))
    (path := tmp_path / "club").write_bytes(write([board]).encode(encoding))
    assert files.read(path).boards[0].tags == board.tags


def test_a_file_over_the_limit_is_refused_unread(tmp_path):
    with (path := tmp_path / "large.pbn").open("wb") as file:
        file.truncate(files.LARGEST_FILE + 1)
    with pytest.raises(Problem, match="over the limit of 100 MB"):
        files.read(path)


@pytest.mark.parametrize("content", [b"", b"\x89PNG\xff\x00", b"a,b\n1,2\n"])
def test_a_file_of_another_kind_is_refused(tmp_path, content):
    (path := tmp_path / "other.pbn").write_bytes(content)
    with pytest.raises(Problem, match="holds no deal"):
        files.read(path)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(Problem, match=r"Cannot read .*gone\.lin"):
        files.read(tmp_path / "gone.lin")
