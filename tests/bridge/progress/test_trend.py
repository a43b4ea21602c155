from sidedeck_bridge.progress import log
from sidedeck_bridge.progress.losses import caught_up, losses
from sidedeck_bridge.progress.trend import trend
from sidedeck_bridge.rules import EAST, NORTH, SOUTH
from sidedeck_bridge.rules.records import board_data
from tests.bridge.boards import bid, played

# Par is 6NT, for 990.
GAME = bid("1S Pass 4S Pass Pass Pass")._replace(result=12)
SLAM_LOST = played(bid("1S Pass 6S Pass Pass Pass"), "8H AH 9H 3H QC 7C 3C KC")._replace(result=11)


def test_a_missed_slam_is_charged_to_the_bidding():
    assert losses(GAME, SOUTH, (NORTH, SOUTH), True, True) == {
        "bidding": 11,
        "par": -11,
        "leads": 0,
        "declarer": 0,
    }


def test_a_slam_thrown_away_is_charged_to_declarer_and_not_to_the_defence():
    assert losses(SLAM_LOST, SOUTH, (NORTH, SOUTH), False, True) == {"leads": 0, "declarer": 14}
    assert losses(SLAM_LOST, EAST, (EAST,), False, True) == {"leads": 0, "defence": 0}


def test_a_lead_is_charged_only_to_one_who_chose_it():
    board = bid("Pass 1NT Pass Pass Pass")
    led = [played(board, card)._replace(result=0) for card in board.hands[NORTH]]
    given, chosen = (
        {losses(each, NORTH, (NORTH,), False, own)["leads"] for each in led} for own in (False, True)
    )
    assert given == {0} and given < chosen


def test_practice_at_bidding_does_not_flatter_the_card_play(tmp_path):
    path = tmp_path / log.NAME
    log.add(path, {"id": 1, "board": {}, "leads": 0, "declarer": 6}, {"id": 2, "board": {}, "bidding": 3})
    lost = {part: change.recent for part, change in trend(path).lost.items()}
    assert lost == {"bidding": 3, "leads": 0, "declarer": 6, "defence": 0}


def test_the_trend_sets_the_last_fifty_beside_those_before(tmp_path):
    path = tmp_path / log.NAME
    log.add(
        path, *({"id": hand, "board": {}, "par": -4 * (hand < 50), "imps": hand // 50} for hand in range(100))
    )
    found = trend(path)
    assert (found.against_par, found.imps) == ([-4] * 10 + [0] * 10, (1, 0))


def test_a_hand_that_was_never_judged_is_judged_later(tmp_path):
    path, chose = tmp_path / log.NAME, {"seats": [NORTH, SOUTH], "calls": True, "lead": True}
    log.add(path, {"id": "a", "board": board_data(GAME), "player": SOUTH, "chose": chose})
    assert trend(path).unjudged == 1
    assert (caught_up(path).lost["bidding"].recent, trend(path).unjudged) == (11, 0)


def test_a_line_that_was_cut_short_costs_no_other(tmp_path):
    path = tmp_path / log.NAME
    log.add(path, {"id": "a", "board": {}}, {"id": "b", "board": {}})
    path.write_bytes(path.read_bytes()[:-3])
    log.add(path, {"id": "c", "board": {}})
    assert [entry["id"] for entry in log.entries(path)] == ["a", "c"]
