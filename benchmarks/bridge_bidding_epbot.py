"""Our contracts against those of recorded auctions, scored double dummy.

    python benchmarks/bridge_bidding_epbot.py epbot_auctions.jsonl --system modern --set final

Each line of the file has a PBN `deal`, the `dealer`, `vul` and the `auction`. A record cannot answer new
calls, so this is no match. It takes the deals on which one side never spoke, and has our robots bid the
other side's cards against the same silence. The first half of the file is for tuning, the second is not.

With --contested it takes the other deals, and our robots bid all four hands. The swing is then charged to
the side that first left the record: a rough figure, whose use is to find bad auctions with --worst.
"""

import argparse
import json
from pathlib import Path

from bridge_bidding import Robot, auction, interval, show_worst, swing

from sidedeck_bridge.bidding import LEVELS, SYSTEMS
from sidedeck_bridge.rules import PASS, SEATS, VULNERABILITIES, parse_hand


def records(path, part):
    lines = path.read_text().splitlines()
    for line in lines[: len(lines) // 2] if part == "tuning" else lines[len(lines) // 2 :]:
        record = json.loads(line)
        hands = tuple(map(parse_hand, record["deal"].removeprefix("N:").split()))
        yield (
            (hands, SEATS.index(record["dealer"]), VULNERABILITIES[record["vul"]]),
            record["auction"].split(),
        )


def compare(deal, recorded, robot, contested):
    """The swing to our robots and their auction, or None if the deal is of the other kind."""
    dealer = deal[1]
    speakers = {(dealer + turn) % 2 for turn, call in enumerate(recorded) if call != PASS}
    if len(speakers) != 1 + contested:
        return None
    calls = auction(*deal, [robot if side in speakers else lambda *_: PASS for side in (0, 1)])
    differences = (turn for turn, pair in enumerate(zip(calls, recorded, strict=False)) if pair[0] != pair[1])
    side = (dealer + next(differences, 0)) % 2
    return swing(deal, calls, recorded) * (-1) ** side, deal, calls, recorded


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("file", type=Path)
    parser.add_argument("--system", choices=SYSTEMS, default="modern")
    parser.add_argument("--level", choices=LEVELS, default="expert")
    parser.add_argument("--set", choices=["tuning", "final"], default="tuning")
    parser.add_argument("--contested", action="store_true")
    parser.add_argument("--worst", type=int, default=0, help="print this many of the worst boards")
    options = parser.parse_args()
    robot = Robot(options.system, options.level)
    compared = (compare(*record, robot, options.contested) for record in records(options.file, options.set))
    results = list(filter(None, compared))
    show_worst(results, options.worst)
    print(f"{options.system} {options.level} against the record: {interval([r[0] for r in results])}")


if __name__ == "__main__":
    main()
