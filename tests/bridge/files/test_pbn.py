import pytest

from sidedeck_bridge import files
from tests.bridge.boards import bid, played, random_board

DEAL = "N:432.AK2.K432.AQ2 65.QJT9.QJT.J987 AKQJT9.43.A65.43 87.8765.987.KT65"
GAME = f"""[Event "Club night"]
[Board "7"]
[Dealer "S"]
[Vulnerable "All"]
[Deal "{DEAL}"]
[Declarer "S"]
[Contract "4S"]
[Result "12"]
[Auction "S"]
1S Pass 2C =1= Pass
4S Pass Pass Pass
[Note "1:may be short"]
[Play "W"]
H8 HA H9 H3
S7 S2 S5 SA
- - - SK
*
"""
BOARD = played(
    bid("1S Pass 2C Pass 4S Pass Pass Pass", vul=(True, True), number="7"), "8H AH 9H 3H 2S 5S AS 7S KS"
)._replace(result=12, tags=(("Event", "Club night"),), notes=((2, "may be short"),))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("", ""),
        ("\n", "\r\n"),
        ("\n", "\r"),
        ("\n", " \t\n"),
        ("\n", "\n\n"),
        ("]\n[", "] ["),
        ("[Event", "\ufeffHands from Tuesday\n\n% PBN 2.1\n[Event"),
        ('[Board "7"]', '[ board\n"7" ] ; the seventh {'),
        ("[Declarer", '{ a comment\n\n[Deal "N:"] }\n[Declarer'),
        ('"All"', '"both"'),
        ("AKQJT9", "9akqj10"),
        ("87.8765.987.KT65", "-"),
        ("Pass Pass Pass", "AP"),
        ("1S Pass 2C =1=", "1s! p $3 2c=1="),
        ('[Auction "S"]\n', '[Auction "W"]\n- - - '),
        ('"12"', '"EW 1"'),
        ('"12"', '"+2"'),
        ("[Event", "[EVENT"),
        ("1S Pass", "1♠ no bid"),
        ("Pass Pass Pass", "- - -\nAP"),
        ('[Dealer "S"]\n', ""),
        ('[Declarer "S"]\n[Contract "4S"]\n', ""),
        ("S7 S2 S5 SA", "S2 S5 SA S7"),
        ("- - - SK\n*", "- - - SK"),
        ("[Auction", '[ScoreTable "Pair;Score"]\n1 420\n[Auction'),
    ],
)
def test_a_game_reads_the_same_however_it_is_written(tmp_path, old, new):
    assert old in GAME
    (path := tmp_path / "game.PBN").write_bytes(GAME.replace(old, new).encode())
    [board], faults = files.read(path)
    assert (board._replace(comments=(), tables=()), faults) == (BOARD, [])


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("AQ2 65", "AQ3 65", "the 3♣ is dealt twice"),
        ("AQ2 65", "AQ 652", "the 2♠ is dealt twice"),
        ("AQ2 65.QJT9.QJT.J987", "AQ 65.QJT9.QJT.J9872", "North has 12 cards, not 13"),
    ],
)
def test_a_bad_deal_is_named_and_the_good_ones_are_kept(old, new, cause):
    boards, [fault] = files.parse("\n".join([GAME, GAME.replace(old, new), GAME]))
    assert boards == [BOARD, BOARD]
    assert fault == (23, "7", f"{cause}, so the board is left out")


NO_AUCTION = {"calls": (), "notes": ()}


@pytest.mark.parametrize(
    ("old", "new", "line", "cause", "cost"),
    [
        ("AQ2 65", "AQ 65", 5, "North has 12 cards, not 13", {}),
        ("AQ2 65", "AQZ 65", 5, "'Z' is not the rank of a card", {}),
        ('"All"', '"Some"', 4, "not a vulnerability, so it is taken as Both", {}),
        ('[Vulnerable "All"]', "", 1, "no vulnerability is given", {}),
        ('[Dealer "S"]', "[Dealer S]", 3, "the Dealer tag is not written as", {}),
        ('[Dealer "S"]', '[Dealer "N"]', 9, "South calls first but is not the Dealer", {}),
        ("4S Pass Pass", "1NT Pass Pass", 11, "1NT is not higher than 2♣", NO_AUCTION),
        ("4S Pass Pass", "4Z Pass Pass", 11, "'4Z' is not a call", NO_AUCTION),
        ("4S Pass Pass", "5S Pass Pass", 7, "the contract is 4S, but the auction ends in 5S", NO_AUCTION),
        ('"4S"', '"four"', 7, "is not a contract", {}),
        ('[Declarer "S"]', '[Declarer "E"]', 6, "says East, but the auction ends in 4♠ by South", {}),
        ('[Declarer "S"]', '[Declarer "N"]', 6, "says North", {}),
        ("H8 HA H9", "H8 HA DT", 14, "at trick 1, East must follow suit with a heart", {"cards": ()}),
        ("S5 SA", "S5 S8", 15, "at trick 2, South does not hold the 8♠", {"cards": BOARD.cards[:4]}),
        ("S5 SA", "S5 SZ", 15, "'SZ' is not a card", {"cards": BOARD.cards[:4]}),
        ("S7 S2", "- S2", 15, "a card is missing", {"cards": BOARD.cards[:7]}),
        ("H8 HA", "^R H8 HA", 14, "irregularity", {"cards": ()}),
        ('"12"', '"33"', 8, "cannot take 33 tricks", {"result": None}),
        ('"12"', '"1"', 8, "the cards played do not allow", {"result": None}),
    ],
)
def test_a_bad_word_costs_only_the_part_that_it_stands_in(old, new, line, cause, cost):
    [board], [fault] = files.parse(GAME.replace(old, new))
    assert board._replace(comments=()) == BOARD._replace(**cost)
    assert (fault.line, fault.board) == (line, "7")
    assert cause in fault.cause
    if cost:  # and even that part is kept, as a comment
        assert new.strip('"') in files.write_pbn([board])


def test_a_comment_that_is_never_closed_is_not_passed_over():
    boards, [fault] = files.parse(f"{GAME}\n{GAME.replace('[Declarer', '{ [Declarer')}\n{GAME}")
    assert (boards[0], len(boards), fault.line) == (BOARD, 2, 24)
    assert "the rest of the file is left out" in fault.cause


ANNOTATED = f"""%BoardsPerPage 1
{{Before the game.}}
[Event "Club night"]
{{Count your \\S tricks.

Then plan.}}
[Site "?"]
[Date "?"]
[Board "7"]
[West "?"]
[North "?"]
[East "?"]
[South "?"]
[Dealer "N"]
[Vulnerable "All"]
[Deal "{DEAL}"]
; to the end of the line
[Scoring "?"]
[Declarer "S"]
[Contract "4S"]
[Result "12"]
[Empty ""]
[Unheard_of "1\\S"]
[Auction "N"]
Pass Pass 1S! =1= $13 {{a call}} Pass
4S Pass Pass Pass
[Note "1:five"]
{{After the auction.}}
[Play "W"]
H8 =1= HA H9 {{a card}} H3
*
[Note "1:top of nothing"]
{{After the play.}}
[ScoreTable "Names\\12L;Percentage_NS\\4R"]
"A; [B]"   55%
 "C {{D}}"    45%
{{After the table.}}
"""


def test_pbn_to_pbn_keeps_everything_in_its_place():
    boards, faults = files.parse(f"{ANNOTATED}\n{ANNOTATED}")
    assert files.write_pbn(boards).split("\n", 3)[3] == f"{ANNOTATED}\n{ANNOTATED}"
    assert (boards[0].card_notes, faults) == (((0, "top of nothing"),), [])


def test_lin_says_what_it_cannot_hold(tmp_path):
    [line] = files.write(tmp_path / "out.lin", files.parse(ANNOTATED).boards)
    assert "the tags Empty, Event, ScoreTable, Unheard_of; marks" in line
    assert len(files.read(tmp_path / "out.lin").boards[0].commentary) == 9


def test_a_comment_that_stands_apart_belongs_to_the_game_before():
    first, second = files.parse(f"{GAME}\n{{One}}\n\n{{Two}}\n{GAME}").boards
    assert [[comment.text for comment in board.comments] for board in (first, second)] == [["One"], ["Two"]]


def test_a_board_passed_out_needs_no_auction():
    assert files.parse(f'[Deal "{DEAL}"] [Contract "Pass"]').boards[0].passed_out


def test_a_play_with_no_contract_is_not_dropped_in_silence():
    fault = files.parse(f'[Deal "{DEAL}"]\n[Play "W"]\nH8 HA H9 H3').faults[-1]
    assert fault == (2, "", "a card is played, but there is no contract, so the play is left out")


def test_the_opening_leader_tells_who_declared():
    [board] = files.parse(f'[Deal "{DEAL}"] [Contract "4S"] [Play "W"] H8 HA').boards
    assert (board.contract, board.cards) == (BOARD.contract, ("8H", "AH"))


def test_games_with_no_empty_line_between_them():
    assert files.parse(GAME * 3).boards == [BOARD] * 3


def test_a_second_table_takes_its_deal_from_the_first():
    marked = GAME.replace(DEAL, "#").replace("Club night", "#")
    bare = GAME[GAME.index("[Declarer") :]
    assert files.parse("\n".join([GAME, marked, bare])) == ([BOARD] * 3, [])


def test_opening_passes_that_an_archive_leaves_out_are_put_back_with_a_warning():
    [board], [fault] = files.parse(
        GAME.replace('Dealer "S"', 'Dealer "E"').replace('Auction "S"', 'Auction "E"')
    )
    assert "passes are added" in fault.cause
    assert board == BOARD._replace(dealer=1, calls=("Pass", *BOARD.calls), notes=((3, "may be short"),))


def test_a_directors_rulings_are_kept():
    swapped = BOARD._replace(contract=BOARD.contract._replace(declarer=0), cards=())
    boards = [swapped, BOARD._replace(result=1)]
    assert files.parse(files.write_pbn(boards)) == (boards, [])
    assert files.parse(GAME.replace('"12"', '"^1"')).boards == boards[1:]


def test_what_is_written_is_the_export_format():
    lines = files.write_pbn([BOARD]).splitlines()
    tags = (
        "Event Site Date Board West North East South Dealer Vulnerable Deal Scoring Declarer Contract Result"
    )
    assert [line[1:].split()[0] for line in lines[3:18]] == tags.split()
    assert lines[18:] == GAME.splitlines()[8:]


def test_any_board_is_read_back_as_it_was_written():
    boards = [random_board(seed) for seed in range(60)]
    boards.append(bid("", number="60")._replace(contract=BOARD.contract, result=9))
    boards.append(BOARD._replace(tags=(("Event", 'a "] {b} \\ ; % [c ☃ 橋'),)))
    assert files.parse(files.write_pbn(boards)) == (boards, [])
