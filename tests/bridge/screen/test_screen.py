import subprocess
import sys
from random import Random
from types import SimpleNamespace

import pytest

from sidedeck.testing import Player, check_game
from sidedeck_bridge import files, postmortem
from sidedeck_bridge.postmortem import Verdict
from sidedeck_bridge.rules.in_play import PERSON, Stage
from sidedeck_bridge.rules.match import open_move
from sidedeck_bridge.screen import news
from sidedeck_bridge.screen.table.slip_verdicts import SlipVerdicts
from tests.bridge.boards import bid, played, random_board
from tests.bridge.screen.playing import call_and_concede, enter


@pytest.fixture
def player(root):
    with Player(root, "bridge", seed=1) as player:
        player.screen.preferences.update({"pace": "quick", "level": "beginner"})
        player.heard = []
        player.screen.sound = lambda tune, delay=0: player.heard.append(tune)
        yield player


def play_all_four(player, contract, board=None):
    player.play(open_move(board or bid("")))
    player.type(contract)
    player.press("f")


def play_out(player):
    """Straight through the match, so that only the last card is drawn."""
    screen = player.screen

    def cards():
        while screen.view.stage is Stage.PLAY:
            screen.play(screen.moves[0])

    player.host.run(cards)
    player.wait(lambda: not screen.lingering)


def test_the_game_keeps_the_hosts_promises(display):
    check_game("bridge", matches=1)


def test_no_sheet_loads_a_large_library_into_the_window():
    code = """
import pkgutil, sys, sidedeck_bridge.screen as screen
for module in pkgutil.walk_packages(screen.__path__, screen.__name__ + "."):
    __import__(module.name)
print({"numpy", "sidedeck_bridge.solver", "hashlib", "decimal", "bs4"} & set(sys.modules))
"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_launching_imports_no_sheet_and_no_post_mortem():
    code = "import sys, sidedeck_bridge.screen; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    later = [
        "screen.sheets",
        "screen.sessions",
        "postmortem",
        "commentary",
        "files",
        "printing",
        "dealing",
        "duplicate",
    ]
    assert {f"sidedeck_bridge.{name}" for name in later}.isdisjoint(loaded)


def test_a_call_explains_itself_before_and_after_it_is_made(player):
    player.hover(("box", "1NT"))
    assert "13–15" in player.text
    player.click(("box", "1NT"))
    player.wait(lambda: player.screen.turn == PERSON or player.screen.view.deal.contract)
    player.hover(("made", 0))
    assert "13–15" in player.text
    player.press("Ctrl+z")
    assert player.screen.view.deal.calls == ()


def test_artificial_calls_are_alerted(player):
    player.screen.robot_delay = lambda seat: None

    def call(*calls):
        for each in calls:
            player.host.run(lambda each=each: player.screen.play(each, out_of_turn=True))

    call("P", "1N", "P")
    assert "!" not in player.text
    call("2C")
    assert player.text.count("!") == 2  # in the column, and in front of East
    player.press("F5")
    assert {"West: 1NT", "East: 2♣!"} <= set(player.text.splitlines())


def test_a_saved_or_printed_hand_has_the_alerts_that_the_table_had(player, tmp_path):
    player.host.chooser.folder = tmp_path
    call_and_concede(player, "P 1N P 2C P 2D P 3N P P P")
    player.press("s", "Return", "s")
    enter(player, "Hand 1.lin")
    player.press("p", "Return", "Return")
    for name in "Hand 1.pbn", "Hand 1.lin":
        [board] = files.read(tmp_path / name).boards
        assert [place for place, _ in board.notes] == [3, 5] and "Stayman" in board.notes[0][1]
    assert "Pass 1NT Pass 2C =1=\nPass 2D =2= Pass" in (tmp_path / "Hand 1.pbn").read_text("utf-8")
    assert b"Stayman".hex().encode() in (tmp_path / "Hand 1.pdf").read_bytes()


@pytest.mark.parametrize(("noted", "marks"), [((2,), 1), (range(6), 0)])
def test_a_files_notes_are_alerts_unless_most_calls_have_one(player, noted, marks):
    player.play(open_move(bid("1NT Pass 2C Pass Pass Pass", notes=tuple((place, "Why") for place in noted))))
    player.press("m")
    assert player.text.splitlines().count("!") == marks


def test_the_slip_on_show_is_judged_first():
    asked, cancelled = [], []

    def judge(place, quick, then):
        asked.append((place, then))
        return SimpleNamespace(cancel=lambda: cancelled.append(place))

    verdicts = SlipVerdicts(judge)
    verdicts.start([3, 8, 20])
    for place in (3, 7, 8):
        verdicts.look_at(place)
    for _ in range(3):
        place, then = asked[-1]
        then(Verdict(f"on {place}", final=True))
    assert ([place for place, _ in asked], cancelled) == ([3, 8, 20, 3], [3])
    assert verdicts.known == {3: "on 3", 8: "on 8", 20: "on 20"}


def test_the_post_mortem_shows_the_slips_without_waiting_for_what_could_be_made(player):
    think = player.screen.think

    def never_the_table(work, *arguments, then):
        return think(work, *arguments, then=(lambda _: None) if postmortem.analyse in arguments else then)

    player.screen._services = player.screen._services._replace(think=never_the_table)
    player.play(open_move(played(bid("6S Pass Pass Pass"), "8H 2H 9H 3H QH 4H 7H AH 2C 7C 3C 5C")))
    player.press("m")
    player.wait(lambda: "The play has" in player.text)
    assert "Par" not in player.text


def test_a_slow_verdict_shows_its_odds_and_is_then_finished():
    asked = []
    verdicts = SlipVerdicts(lambda *question: asked.append(question))
    verdicts.start([3, 8])
    for verdict in Verdict("Odds", final=False), Verdict("A mistake", final=True):
        asked[-1][2](verdict)
        assert verdicts.known == {3: verdict.words}
    assert [question[:2] for question in asked] == [(3, True), (3, False), (8, True)]


def test_an_illegal_call_or_card_is_refused_with_the_reason(player):
    enter(player, "d")
    assert "Only an opponent's bid can be doubled." in player.text
    play_all_four(player, "4s s")
    enter(player, "h8")
    player.click("2S")
    assert "North must follow suit with a heart." in player.text


def test_next_works_while_a_robot_is_on_turn(player):
    player.screen.robot_delay = lambda seat: None
    enter(player, "1c", "p")
    assert "It is not your turn." in player.text
    enter(player, "next")
    assert {"Hand 2", "Dealer West"} <= set(player.text.splitlines())


def test_enter_takes_the_hint(player):
    player.press("F3")
    player.wait(lambda: player.screen.hint)
    hint = player.screen.hint
    assert hint.reason in player.text
    player.press("Return")
    assert player.screen.view.deal.calls[0] == hint.move


def test_a_defenders_ruff_beeps_and_declarers_does_not(player):
    play_all_four(player, "1d w")
    enter(player, "ha", "h", "h", "h", "hk", "h", "h", "h", "h2", "h")
    assert player.heard == []
    enter(player, "d")
    assert player.heard == ["beep"]
    play_all_four(player, "1ds")
    enter(player, "h", "ha", "h", "h", "hk", "h", "h", "h", "h2", "h", "d")
    assert (len(player.screen.view.deal.cards), player.heard) == (11, ["beep"])


def test_a_claimed_slam_gets_its_tune(player):
    cards = ["8H", "AH", "9H", "3H", "2S", "5S", "AS", "7S", "3C", "5C", "QC", "7C"]
    play_all_four(player, "6s s")
    enter(player, *cards, "claim")
    player.wait(lambda: "Those tricks are not certain" in player.text)
    enter(player, "claim 9")
    player.wait(lambda: player.screen.view.stage is Stage.OVER)
    assert "6♠ by South, made. We took 12 tricks. At duplicate that is 980 to us." in player.text
    assert player.heard == [news.SLAM]


@pytest.mark.parametrize(
    ("typed", "label"),
    [("4sd w", "4♠ doubled by West"), ("4d d", "4♦ doubled by South"), ("3nt rn", "3NT redoubled by North")],
)
def test_d_and_r_double_a_chosen_contract(player, typed, label):
    play_all_four(player, typed)
    assert player.screen.view.deal.contract.label == label


def test_a_mistyped_contract_is_not_played(player):
    play_all_four(player, "4s q")
    assert player.screen.view.stage is Stage.CHOICE
    assert "is not a contract" in player.text


def test_option_two_to_the_score_sheet_and_a_replay(player):
    player.press("Ctrl+t", "Right", "Return")
    enter(player, "next")
    player.type("7nxxe")
    player.click("Play all four")
    play_out(player)
    totals = player.screen.view.rubber.totals
    assert totals[0] > 0 and f"{totals[0]:,}" in player.text and "7NT XX down" in player.text
    assert player.heard[-1] == news.DEFEAT
    player.press("r", "f")
    play_out(player)
    player.press("n")
    assert (player.screen.view.name, player.screen.view.rubber.totals) == ("Hand 3", totals)
    assert [tuple(row) for row in player.session.statistics] == [("Hands defended", False, {"won": 1})]


def conceded(player):
    player.play("NEXT CHOOSE")
    player.type("7c s")
    player.press("f")
    player.play(player.screen.moves[0])
    enter(player, "claim 0")
    player.wait(lambda: player.screen.view.stage is Stage.OVER)


def test_replay_and_next_both_have_a_way_back(player):
    conceded(player)
    board, heard = player.screen.view.board, list(player.heard)
    player.press("r", "F8")
    assert (player.screen.view.stage, player.screen.view.board, player.heard) == (Stage.OVER, board, heard)
    player.press("n", "Ctrl+l")
    assert (player.screen.view.name, player.screen.view.board) == ("Hand 2", board)
    player.press("F8")
    assert (player.screen.view.name, player.screen.view.unscored) == ("Hand 3", False)


def test_the_claim_dialog_tells_each_outcome_and_a_concession_keeps_top_trumps(player):
    play_all_four(player, "4s s")
    player.press("F7", "Left")
    assert "12 of 13: down 9 at least" in player.text.splitlines()  # for the defence, which is on lead
    player.press("Escape")
    enter(player, "h")
    player.press("F7", *["Left"] * 3)
    assert "10 of 13: made at least" in player.text.splitlines()
    player.press(*["Left"] * 10)
    assert "Concede: down 10 at most" in player.text.splitlines()
    player.press("Return")
    player.wait(lambda: "You keep 6 tricks that no play could lose." in player.text)
    summary = next(line for line in player.text.splitlines() if line.startswith("4♠ by South, down 4"))
    assert player.find(player.host.overlay.remark)[1] > player.find(summary)[1] + 60  # clear of it


def test_enter_plays_the_only_legal_card(player):
    play_all_four(player, "4s s")
    enter(player, "h", "ha", "h", "h", "hk", "h", "")
    assert player.screen.view.deal.cards[-1] == "4H"
    enter(player, "")
    assert len(player.screen.view.deal.cards) == 7


def test_new_game_offers_the_option_last_chosen(player):
    player.press("Ctrl+t", "Right", "Return", "F2", "Return")
    player.wait(lambda: player.screen.view.style == "choose")
    player.press("F2")
    assert "Option 2. See all four hands" in player.text


def test_a_rubber_counts_once_however_often_its_last_hand_is_undone(player):
    def counts():
        return {
            (row.category, *pair)
            for row in player.session.statistics
            for pair in row.outcomes.items()
            if pair[1]
        }

    def claim(contract, tricks):
        for move in (f"CONTRACT {contract} FOUR", f"CLAIM {13 - tricks}"):  # the defence is on lead
            player.play(move)
        player.host.run(lambda: player.screen.play("AGREE", out_of_turn=True))

    player.screen.robot_delay = lambda seat: None
    player.play("NEXT CHOOSE")
    claim("3N S", 13)
    player.play("NEXT")
    claim("3N S", 0)
    assert counts() == {("Hands declared", "won", 1), ("Hands declared", "lost", 1)}
    for _ in range(2):
        player.press("Ctrl+z", "Ctrl+z")
        assert counts() == {("Hands declared", "won", 1)}
        claim("3N S", 13)
    for move in ("REPLAY", "BACK", "LAST", "BACK"):
        player.play(move)
    won = [
        row.outcomes.get("won", 0) for row in player.session.statistics if row.category == "Hands declared"
    ]
    assert (sum(won), ("Rubbers", "won", 1) in counts()) == (2, True)


def test_the_board_picker_shows_names_as_text_and_opens_another_file(player, tmp_path):
    name = '[exit] $x {"a"} \\ Иван'
    files.write(tmp_path / "one.pbn", [bid("", tags=(("North", name), ("South", "René")))])
    player.host.open("bridge", file=tmp_path / "one.pbn")
    player.wait(lambda: "1 of 1 board" in player.text)
    assert f"NS: {name} and René" in player.text.splitlines()
    player.press("o")
    assert "Open boards" in player.text


def test_a_board_from_a_file_is_reviewed_saved_and_printed(player, tmp_path):
    board = played(bid("1S Pass 6S Pass Pass Pass", number="12"), "8H AH 9H 3H QC 7C 3C KC")
    files.write(tmp_path / "club.lin", [random_board(1), board])
    player.host.chooser.folder = tmp_path
    player.press("Ctrl+b")
    enter(player, "club.lin")
    player.wait(lambda: "1 of 2 boards" in player.text)
    player.type("12r")
    player.wait(lambda: "Par: 6NT by NS, NS +990" in player.text)
    player.press("s")
    player.wait(lambda: "A mistake" in player.text, 100)
    assert "North's Q♣ cost 1 trick (best: any lit card)" in player.text
    player.press("Escape", "Ctrl+e", "Return", "p", "Return", "Return")
    assert files.read(tmp_path / "Board 12.pbn").boards == [board]
    assert (tmp_path / "Board 12.pdf").read_bytes().startswith(b"%PDF")


def test_a_board_to_bid_shows_only_souths_hand_and_its_notes_stay_text(player, tmp_path):
    note = "[exit] $x {a | b} 橋"
    files.write(tmp_path / "one.pbn", [bid("1S Pass Pass Pass", notes=((0, note),))])
    player.host.open("bridge", file=tmp_path / "one.pbn")
    player.wait(lambda: "1 of 1 board" in player.text)
    player.press("r")
    player.wait(lambda: player.screen.review)
    player.press("F5")
    assert note in player.text
    player.press("Escape", "Ctrl+b", "b")
    player.wait(lambda: player.screen.view.stage is Stage.AUCTION)
    player.press("Ctrl+p")
    assert [bool(hand) for hand in player.screen.view.deal.hands] == [False, False, True, False]
    assert "would show the hidden hands" in player.text


@pytest.mark.parametrize("start", ["NEXT BID", "NEXT CHOOSE"])
def test_random_input_breaks_nothing(player, start):
    player.screen._actions = player.screen._actions._replace(print=lambda: None)
    player.play(start)
    random = Random(start)
    for _ in range(80):
        player.mash(random)
    assert not player.host.faults.traceback
