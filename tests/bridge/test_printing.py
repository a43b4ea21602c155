import os
import re
import shutil
import sys
from random import Random

import pytest

from sidedeck import Problem, print_pdf
from sidedeck_bridge import printing
from sidedeck_bridge.bidding import CHOICES, PRESETS
from sidedeck_bridge.rules import BIDS
from tests.bridge.boards import bid, played_out

BOARD = played_out(bid("1S Pass 4S X Pass Pass Pass"), Random(0))
TITLE = "Board 3 (a) \\ 橋"


def words(pdf):
    return [bytes.fromhex(code.decode()).decode("cp1252") for code in re.findall(rb"<([0-9a-f]+)> Tj", pdf)]


def test_the_page_has_the_hands_the_auction_and_the_contract():
    found = words(printing.page(BOARD, TITLE))
    assert {"Board 3 (a) \\ ?", "A K Q J 10 9", "K 10 6 5", "Double", "Pass"} <= set(found)
    assert any(text.startswith(f" doubled by South, {BOARD.outcome}") for text in found)


def test_the_index_of_the_pdf_points_at_its_objects():
    pdf = printing.page(BOARD, TITLE)
    index = pdf[int(pdf.split()[-2]) :]
    places = [int(place) for place in re.findall(rb"(\d{10}) 00000 n", index)]
    assert index.startswith(b"xref")
    assert [pdf[place : place + 7] for place in places] == [b"%d 0 obj" % number for number in (1, 2, 3, 4)]


def test_hand_records_go_eighteen_to_a_page_with_what_each_seat_makes():
    pdf = printing.hand_records("Tuesday", [bid("")] * 19, [printing.makeable(BOARD)] * 19)
    found = words(pdf)
    assert pdf.count(b"/Type /Page ") == found.count("Tuesday") == 2
    assert {"Board 19", "Page 2 of 2", "AKQJ109"} <= set(found)
    *_, south, _, _ = (found[start : start + 6] for start in range(len(found) - 24, len(found), 6))
    assert (south[0], south[4:]) == ("S", ["6", "6"])


def test_the_longest_auction_stays_on_the_page():
    calls = (
        "Pass Pass Pass " + " ".join(f"{call} Pass Pass X Pass Pass XX Pass Pass" for call in BIDS) + " Pass"
    )
    pdf = printing.page(bid(calls), TITLE)
    heights = [float(height) for height in re.findall(rb"BT \S+ (\S+) Td", pdf)]
    assert len(heights) > 319 and min(heights) > 70


def test_the_page_goes_to_the_systems_printer(tmp_path, monkeypatch):
    if sys.platform == "win32":
        monkeypatch.setattr(os, "startfile", lambda path, verb: shutil.move(path, tmp_path / verb))
    else:
        (tmp_path / "lp").write_text(f"#!/bin/sh\n/bin/cat > '{tmp_path}/print'\n")
        (tmp_path / "lp").chmod(0o755)
        monkeypatch.setenv("PATH", str(tmp_path))
    assert print_pdf("Bridge", printing.page(BOARD, TITLE)) == "Sent to the printer."
    assert (tmp_path / "print").read_bytes() == printing.page(BOARD, TITLE)


def test_with_no_way_to_print_it_says_so(tmp_path, monkeypatch):
    def refuse(*_):
        raise OSError(1155, "No application is associated")

    monkeypatch.setattr(os, "startfile", refuse, raising=False)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(Problem, match="Cannot print"):
        print_pdf("Bridge", printing.page(BOARD, TITLE))


@pytest.mark.parametrize("card", PRESETS.values(), ids=PRESETS)
def test_a_convention_card_fits_on_one_page_of_us_letter(card):
    pdf = printing.card_page(card)
    heights = [float(height) for height in re.findall(rb"BT \S+ (\S+) Td", pdf)]
    assert pdf.count(b"/Type /Page ") == 1 and min(heights) > 70
    assert {choice.label for choice in CHOICES.values()} | {card.notrump.replace("-", "–")} <= set(words(pdf))
    assert "A high spot card encourages" in words(pdf)


def test_an_alerted_call_is_marked_and_explained_under_the_auction():
    board = bid("1NT Pass 2NT Pass Pass Pass", notes=((2, "Asks for a minor"),))
    found = words(printing.page(board, TITLE))
    assert (found.count("2NT!"), found[-1], found.count("1NT")) == (2, "Asks for a minor", 1)
    explained = board._replace(notes=tuple((place, "Natural") for place in range(6)))
    assert printing.page(explained, TITLE) == printing.page(board._replace(notes=()), TITLE)


@pytest.mark.parametrize("bids", [1, 9, 20, 28, 35])
def test_long_alerts_stay_on_the_page(bids):
    calls = " Pass ".join(BIDS[:bids]) + " Pass Pass Pass"
    notes = tuple((2 * place, "word " * 800) for place in range(bids))
    pdf = printing.page(bid(calls, notes=notes), TITLE)
    assert min(float(height) for height in re.findall(rb"BT \S+ (\S+) Td", pdf)) > 70
