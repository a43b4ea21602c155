import io
import json
import subprocess
import sys
from random import Random
from urllib.parse import quote

import pytest

from sidedeck.cli import main
from sidedeck_bridge import files
from sidedeck_bridge.rules import points
from tests.bridge.boards import bid, played, played_out, random_board

SLAM = bid("1S Pass 6S Pass Pass Pass", number="1")


@pytest.fixture
def bridge(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(line, lines=()):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO("\n".join(lines).encode())))
        return main(["bridge", *line.split()]) or 0, *capsys.readouterr()

    return run


def test_convert_keeps_the_auction_the_play_and_the_result(bridge):
    files.write("in.pbn", boards := [random_board(seed) for seed in range(12)])
    assert bridge("convert in.pbn out.LIN") == (0, "Wrote 12 boards to out.LIN.\n", "")
    bridge("convert out.LIN back.pbn")
    assert files.read("back.pbn").boards == boards


def test_convert_names_each_fault_and_sums_up_those_that_repeat(bridge, tmp_path):
    (tmp_path / "in.lin").write_text(
        files.write_lin([SLAM] * 8).replace("6S", "1C") + files.write_lin([SLAM])
    )
    warnings = bridge("convert in.lin out.pbn")[2].splitlines()
    assert warnings[0].startswith("in.lin: line 1, board 1: 1♣ is not higher than 1♠, so the auction is left")
    assert warnings[5].startswith("in.lin: on 3 more boards: 1♣") and len(warnings) == 6
    assert files.read("out.pbn").boards == [SLAM.before_auction()] * 8 + [SLAM]


@pytest.mark.parametrize("command", ["convert", "robots"])
@pytest.mark.parametrize("target", ["in.pbn", "folder/../in.pbn", "linked.pbn", "locked.pbn"])
def test_the_input_and_a_read_only_file_are_never_replaced(bridge, tmp_path, command, target):
    (tmp_path / "folder").mkdir()
    for name in ("in.pbn", "locked.pbn"):
        (tmp_path / name).write_text(text := "{Mine}" + files.write_pbn([SLAM]))
    (tmp_path / "linked.pbn").hardlink_to("in.pbn")
    (tmp_path / "locked.pbn").chmod(0o444)
    status, _, error = bridge(f"{command} in.pbn {target}")
    assert status and ("read-only" if target == "locked.pbn" else "the file being read") in error
    assert (tmp_path / target).read_text() == text


def test_a_link_serves_as_a_file_and_its_escape_codes_stay_out_of_the_terminal(bridge, tmp_path):
    lin = files.write_lin([SLAM._replace(tags=(("South", "\x1b[2J\x9b"),))])
    assert bridge(f"convert https://www.bridgebase.com/tools/handviewer.html?lin={quote(lin)} a.pbn")[0] == 0
    assert files.read("a.pbn").boards == [SLAM._replace(tags=(("South", "[2J"),))]
    (tmp_path / "b.pbn").write_text(files.write_pbn([SLAM._replace(number="\x1b]0;x\a")]).replace("6S", "?"))
    assert all(line.isprintable() for line in "".join(bridge("analyse b.pbn")[1:]).splitlines())


def test_unknown_hands_stay_unknown_until_they_must_be_played(bridge):
    files.write("in.pbn", [lesson := SLAM._replace(hands=(SLAM.hands[0], (), SLAM.hands[2], ()))])
    bridge("convert in.pbn out.pbn")
    assert files.read("out.pbn").boards == [lesson]
    assert "needs all four hands" in bridge("analyse in.pbn")[2]
    assert "are dealt" in bridge("robots in.pbn out.pbn --play --level beginner")[2]
    assert len(files.read("out.pbn").boards[0].cards) == 52


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("convert in.pbn out.txt", "must end in .pbn or .lin"),
        ("robots in.pbn nowhere/out.pbn", "folder is missing"),
        ("analyse gone.pbn", "Cannot read gone.pbn"),
        ("call KQ3.AJ4.Q982.K7", "12 cards"),
        ("call KQ3.AJ4.Q982.K72 1S 1H", "1♥ is not higher than 1♠"),
        ("call KQ3.AJ4.Q982.K72 1S P P P", "auction is over"),
    ],
)
def test_bad_input_is_refused_with_its_cause(bridge, line, cause):
    status, _, error = bridge(line)
    assert status and cause in error


def test_deal_writes_boards_to_order_or_their_hand_records(bridge, tmp_path):
    assert bridge("deal out.pbn --count 3 --seed 1 --south 20-22 balanced --north 6+H")[0] == 0
    assert [20 <= points(board.hands[2]) <= 22 for board in files.read("out.pbn").boards] == [True] * 3
    assert "at least 14 hearts" in bridge("deal out.pbn --south 8H --north 6+H")[2]
    assert bridge("deal out.pdf --count 1 --topic slams")[0] == 0
    assert (tmp_path / "out.pdf").read_bytes().startswith(b"%PDF")


def test_analyse_finds_the_card_that_threw_the_slam_away(bridge):
    files.write("in.pbn", [played(SLAM, "8H AH 9H 3H QC 7C 3C KC")])
    [found] = json.loads(bridge("analyse in.pbn --json")[1])
    assert (found["makeable"]["S"]["S"], found["double_dummy"]) == (12, 12)
    assert found["par"] == {"score": 990, "contracts": ["6NT by NS"]}
    assert found["costly"] == [{"trick": 2, "seat": "N", "card": "CQ", "cost": 1}]
    assert "Trick 2: North's CQ cost 1 trick" in bridge("analyse in.pbn")[1]


def test_robots_play_alone_keeps_the_auction(bridge):
    files.write(
        "in.pbn", [played_out(SLAM, Random(0))._replace(tags=(("Score", "NS -100"),)), bid("", number="2")]
    )
    _, _, warning = bridge("robots in.pbn out.pbn --play --level beginner --jobs 1")
    board, unbid = files.read("out.pbn").boards
    assert (board.calls, len(board.cards), "Score" in dict(board.tags)) == (SLAM.calls, 52, False)
    assert unbid.calls == () and "Board 2 has no contract" in warning


def test_robots_bid_the_same_with_one_process_or_two(bridge):
    files.write("in.pbn", [random_board(seed) for seed in range(4)])
    for jobs in (1, 2):
        bridge(f"robots in.pbn {jobs}.lin --bid --system modern --level club --seed 5 --jobs {jobs}")
    boards = files.read("1.lin").boards
    assert boards == files.read("2.lin").boards
    assert all((board.contract or board.passed_out) and not board.cards for board in boards)


def test_call_follows_the_system(bridge):
    assert bridge("call KQ3.AJ4.Q982.K72 --level club")[1].startswith("1NT: ")
    assert bridge("call KQ3.AJ4.Q982.K72 --level club --system modern")[1].startswith("1D: ")


@pytest.mark.parametrize(
    "typed",
    [
        "-.KQ32.AJ432.K972 1S P --vul both --dealer south",
        "- KQ32 AJ432 K972 1♠ pass --vul All --dealer s",
        "♥KQ32 ♦AJ432 ♣K972 1s-p --level CLUB",
        "--dealer W .kq32.aj432.k972 1sp",
    ],
)
def test_call_takes_hands_calls_and_seats_as_people_type_them(bridge, typed):
    assert bridge(f"call {typed} --level club") == bridge("call .KQ32.AJ432.K972 1S Pass --level club")
    assert bridge(f"call {typed}")[1].startswith("2D: ")


def test_call_refuses_a_key_that_it_does_not_know(bridge):
    status, output, _ = bridge("call -", ['{"hand": "KQ3.AJ4.Q982.K72", "calls": ["7NT"]}'])
    assert status == 1
    assert "'calls' is not a key" in json.loads(output)["error"]


def test_call_says_all_that_the_hand_has_shown(bridge):
    reply = json.loads(bridge("call -", ['{"hand": "KQ32.AJ4.Q98.K72", "auction": "1NT P 2C P"}'])[1])
    assert reply["shows"] == {"hcp": [13, 15], "S": [4, 5], "H": [2, 3], "D": [2, 5], "C": [2, 5]}


def test_a_system_may_be_a_file_and_each_side_may_have_its_own(bridge, tmp_path):
    (tmp_path / "ours.txt").write_text("# Tuesdays\r\nSystem: Modern\r\n", encoding="utf-16")
    assert bridge("call KQ3.AJ4.Q982.872 --system ours.txt")[1].startswith("1NT: ")
    assert bridge("call KQ3.AJ4.Q982.872 Pass --ew-system ours.txt")[1].startswith("1NT: ")
    (tmp_path / "bad.txt").write_text("modern\nlandy = maybe\n")
    status, _, error = bridge("call KQ3.AJ4.Q982.872 --system bad.txt")
    assert status != 0
    assert "bad.txt: line 2: landy is no or yes, not 'maybe'." in error


def test_a_humans_partner_does_not_start_stayman(bridge):
    question = {"hand": "KQ32.AJ42.K98.72", "auction": ["1NT", "Pass"]}
    lines = [json.dumps(question), json.dumps(question | {"partner": "human"})]
    robot, human = map(json.loads, bridge("call - --level club", lines)[1].splitlines())
    assert robot["call"] == "2C" != human["call"]


def test_a_bad_line_gets_an_error_and_the_next_an_answer(bridge):
    hand = '{"hand": "432.432.432.5432"'
    bad = ["{", "[]", hand + ', "vul": 3}', hand + ', "partscore": 100}', hand + ', "auction": [7]}']
    good = [hand + ', "partscore": 60}', hand + ', "partscore": {"EW": 40}, "vul": "ns"}']
    status, output, _ = bridge("call - --level club", [*bad, "", *good])
    answers = list(map(json.loads, output.splitlines()))
    assert [answer["error"][:6] for answer in answers[:5]] == [f"Line {number}" for number in range(1, 6)]
    assert (status, [answer["call"] for answer in answers[5:]]) == (1, ["Pass", "Pass"])


def test_each_line_is_answered_before_the_next_is_sent():
    command = [sys.executable, "-m", "sidedeck", "bridge", "call", "-"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        question = {"hand": "KQ3.AJ4.Q982.K72", "auction": ["Pass", "Pass", "1NT", "Pass", "2C", "Pass"]}
        print(json.dumps(question), file=process.stdin, flush=True)
        assert json.loads(process.stdout.readline())["call"] == "2D"
