import tracemalloc
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sidedeck import Match, Problem
from sidedeck.play import saves
from tests.support.heap import Heap

CLEAN = """{"sidedeck":1,"game":"g","version":1,"options":{"size":9},"seed":4,"lines":2}
["note","name","Zoë"]
["move","2"]
["move","3"]
"""


def opened(folder, content):
    path = folder / "mine.sidedeck"
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return Match.open("g", Heap, path)


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        "\ufeff" + CLEAN,
        CLEAN.strip(),
        "\n" + CLEAN.replace("\n", " \n\n"),
    ],
)
def test_a_save_opens_however_an_editor_stored_it(tmp_path, text):
    match = opened(tmp_path, text)
    assert (len(match.state.cards), match.notes["name"]) == (4, "Zoë")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "not a saved game"),
        (b"\xff\xfe\x00junk", "not a saved game"),
        ("[" * 100_000, "not a saved game"),
        (CLEAN.replace('"sidedeck":1', '"sidedeck":2'), "newer version of Sidedeck"),
        (CLEAN.replace('"version":1', '"version":2'), "newer version of this game"),
        (CLEAN.replace('"g"', '"bridge"'), "a game of bridge"),
        (CLEAN.replace('"2"', '"7"'), "cannot take 7"),
        (CLEAN.replace('["move","2"]', "oops"), "line 3"),
        (CLEAN.replace('"size":9', '"size":99'), "from 1 to 52"),
        (CLEAN[: CLEAN.index('["move"')], "end is missing"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) and value.isprintable() else "file",
)
def test_a_bad_file_is_refused_by_name_and_cause(tmp_path, content, cause):
    with pytest.raises(Problem, match=f"mine.sidedeck .*{cause}"):
        opened(tmp_path, content)


def test_a_file_past_the_limit_is_refused_unread(tmp_path):
    with (tmp_path / "huge").open("wb") as file:
        file.truncate(saves.LIMIT + 1)
    with pytest.raises(Problem, match="over 20 MB"):
        saves.read(tmp_path / "huge")


@settings(max_examples=300)
@given(st.integers(0, len(CLEAN)), st.integers(0, 6), st.text('[]{}",:0123-.e\nnul\x00', max_size=4))
def test_a_mangled_save_opens_to_a_real_position_or_is_refused(tmp_path_factory, at, cut, junk):
    with suppress(Problem):
        match = opened(tmp_path_factory.getbasetemp(), CLEAN[:at] + junk + CLEAN[at + cut :])
        assert len(match.state.cards) + sum(map(int, match.moves)) == match.rules.options["size"]


def test_junk_is_refused_at_its_first_line(tmp_path):
    for junk in (
        b"x\n" * 9_500_000,
        b"x" * 19_000_000,
        b"\n" * 19_000_000,
        CLEAN.encode() + b"x\n" * 9_000_000,
    ):
        (path := tmp_path / "junk").write_bytes(junk)
        tracemalloc.start()
        with pytest.raises(Problem, match="junk is damaged"):
            saves.read(path)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        assert peak < 4_000_000
