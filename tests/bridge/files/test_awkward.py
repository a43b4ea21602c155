"""Files of kinds that teachers and robots write. All hold the same deal."""

from pathlib import Path
from random import Random

import pytest

from sidedeck import Problem
from sidedeck_bridge import files
from sidedeck_bridge.dealing.unknown import complete
from sidedeck_bridge.rules import parse_hand
from tests.bridge.boards import bid, played, played_out

HANDS = tuple(
    map(parse_hand, ("K72.853.AQ84.T62", "J84.T74.T62.QJ95", "A65.AK2.KJ73.A83", "QT93.QJ96.95.K74"))
)
TWO_HANDS = (HANDS[0], (), HANDS[2], ())
DEALT = bid("", hands=HANDS)
BID = bid("1D Pass 2D Pass 3NT Pass Pass Pass", hands=HANDS)
VIEWER = "https://www.bridgebase.com/tools/handviewer.html?"


def read(name):
    return files.read(Path(__file__).with_name("awkward") / name)


@pytest.mark.parametrize(
    ("name", "board", "notes", "warning"),
    [
        ("star-alert.pbn", BID, {2: "Alert"}, ""),
        ("auction-dashes.pbn", BID, {}, ""),
        ("wrong-declarer.pbn", played(BID, "QH 3H 4H AH"), {}, "the Declarer tag says East"),
        ("play-unfinished.pbn", played(BID, "QH 3H 4H 2H"), {}, ""),
        ("link-half-encoded.lin", BID, {2: "A raise"}, ""),
        ("link-encoded.lin", DEALT, {}, ""),
        ("link-md-first.lin", DEALT, {}, ""),
        ("calls-run-together.lin", BID, {}, ""),
        ("auction-all-pass.pbn", BID, {}, ""),
        ("auction-extra-pass.pbn", BID, {}, ""),
        ("auction-open-note.pbn", BID, {2: "A raise"}, ""),
        ("auction-blank.pbn", bid("1D Pass 2D Pass", hands=HANDS), {}, ""),
        ("auction-any-call.pbn", DEALT, {}, "'AC' is not a call, so the auction is left out"),
        ("suit-letters.pbn", DEALT, {}, ""),
        ("extra-dot.pbn", DEALT, {}, ""),
        ("two-hands.pbn", BID._replace(hands=TWO_HANDS), {}, ""),
        ("two-hands-blank.pbn", DEALT._replace(hands=TWO_HANDS), {}, ""),
        ("lesson-lead.pbn", played(BID, "4C"), {}, ""),
    ],
)
def test_each_is_read_as_its_writer_meant_and_survives_both_formats(name, board, notes, warning):
    [found], faults = read(name)
    assert (found[:7], dict(found.notes)) == (board[:7], notes)
    assert [warning in fault.cause for fault in faults] == [True] * bool(warning)
    for write in (files.write_pbn, files.write_lin):
        [again], faults = files.parse(write([found]))
        assert (again[:7], again.notes, faults) == (found[:7], found.notes, [])
        assert len(again.commentary) == len(found.commentary)


def test_a_tag_with_two_hashes_carries_on():
    assert [board.tags for board in read("repeated-tag.pbn").boards] == [(("Event", "Club pairs"),)] * 2


def test_a_heading_may_come_before_its_deal():
    found = [(board.number, board.vul) for board in read("heading-first.lin").boards]
    assert found == [("1", (False, False)), ("2", (True, True))]


def test_a_links_spaces_are_decoded():
    [board] = read("link-half-encoded.lin").boards
    assert (board.number, dict(board.tags)["South"]) == ("7", "Ann A")


def test_a_link_with_a_field_for_each_hand():
    hands = "s=sa65hak2dkj73ca83&w=SQT93HQJ96D95CK74&n=SK72H853DAQ84CT62&d=s&v=e&b=3"
    [board], faults = files.read(f"{VIEWER}{hands}&sn=Ann&a=1dp2d(A%20raise)p3n!ppp&p=C4{{Low}}C2&c=9")
    assert board[:7] == played(BID, "4C 2C")._replace(vul=(False, True), result=9)[:7]
    assert (board.number, board.tags, faults) == ("3", (("South", "Ann"),), [])
    assert (dict(board.notes), board.comments[0][:3]) == ({2: "A raise", 4: "Alert"}, ("Low", "Play", 0))
    assert files.read(f"{VIEWER}{hands}&a=-3ns").boards[0].contract == BID.contract


@pytest.mark.parametrize("link", [f"{VIEWER}linurl=https://example.org/a.lin", "https://example.org/x7"])
def test_a_link_that_only_points_to_a_deal_is_refused(link):
    with pytest.raises(Problem, match="never fetched"):
        files.read(link)


@pytest.mark.parametrize("cards", [0, 1, 30, 52])
def test_unknown_hands_are_dealt_so_that_the_recorded_play_stands(cards):
    record = played_out(BID, Random(cards), cards)._replace(hands=TWO_HANDS)
    [read_back], faults = files.parse(files.write_pbn([record]))
    board = complete(read_back, Random(1))
    assert (board.hands[::2], len(set().union(*board.hands)), faults) == (HANDS[::2], 52, [])
    assert played(board.before_play(), " ".join(record.cards))[:7] == board[:7]
