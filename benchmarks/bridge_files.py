"""Check the PBN and LIN readers on real files, and time them against endplay's.

    python benchmarks/bridge_files.py FOLDER

Needs endplay (`pip install endplay`). Every board under FOLDER is read, written as PBN, and read back by
endplay, which must find the same deal, auction, play and result. Then both read the same 10,000 boards.
"""

import argparse
import itertools
import tempfile
import time
from pathlib import Path

from endplay.parsers import lin, pbn
from endplay.types import ContractBid, Vul

from sidedeck import Problem
from sidedeck_bridge import files
from sidedeck_bridge.rules import format_hand, vulnerability_name

STRAINS = ("S", "H", "D", "C", "NT")  # in endplay's order
CALLS = {"passed": "Pass", "doubled": "X", "redoubled": "XX"}
VULNERABLE = {Vul.none: "None", Vul.ns: "NS", Vul.ew: "EW", Vul.both: "All"}


def ours(board):
    contract = board.contract
    return {
        "deal": "N:" + " ".join(map(format_hand, board.hands)),
        "dealer": board.dealer,
        "vul": vulnerability_name(board.vul),
        "calls": list(board.calls),
        "contract": contract and (contract.name, contract.declarer),
        "cards": list(board.cards),
        "result": board.result,
    }


def theirs(board, has_result):
    contract = board.contract if board.contract and not board.contract.is_passout() else None
    doubled = contract and CALLS[contract.penalty.name].replace("Pass", "")
    return {
        "deal": board.deal.to_pbn(),
        "dealer": int(board.dealer),
        "vul": VULNERABLE[board.vul],
        "calls": [
            f"{call.level}{STRAINS[call.denom]}"
            if isinstance(call, ContractBid)
            else CALLS[call.penalty.name]
            for call in board.auction
        ],
        "contract": contract
        and (f"{contract.level}{STRAINS[contract.denom]}{doubled}", int(contract.declarer)),
        "cards": [card.rank.abbr + STRAINS[card.suit] for card in board.play],
        "result": contract.level + 6 + contract.result if contract and has_result else None,
    }


def disagreement(board):
    try:
        [read] = pbn.loads(files.write_pbn([board]))
    except Exception as error:
        return f"endplay refuses it: {error!r:.120}"
    found = theirs(read, board.result is not None)
    return ", ".join(name for name, value in ours(board).items() if found[name] != value)


def seconds(read):
    began = time.process_time()
    read()
    return time.process_time() - began


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--boards", type=int, default=10_000)
    arguments = parser.parse_args()
    paths = sorted(path for path in arguments.folder.rglob("*") if path.suffix.lower() in (".pbn", ".lin"))
    agreed, read, refused = [], 0, 0
    for path in paths:
        try:
            boards, faults = files.read(path)
        except Problem as problem:
            print(problem)
            continue
        read, refused = read + len(boards), refused + len(faults)
        for fault in faults:
            print(f"{path.name}: {fault}")
        for board in boards:
            if differs := disagreement(board):
                print(f"{path.name}: board {board.number} reads back differently: {differs}")
            else:
                agreed.append(board)
    print(
        f"{len(paths)} files: {read:,} boards read, {refused} warnings, {len(agreed):,} the same in endplay"
    )
    # endplay's LIN reader fails on commentary, and on a play with no result.
    played = [b for b in agreed if b.cards and b.finished and all(b.hands) and not b.commentary]
    sample = list(itertools.islice(itertools.cycle(played), arguments.boards))
    with tempfile.TemporaryDirectory() as folder:
        for name, peer in (("sample.pbn", pbn), ("sample.lin", lin)):
            files.write(path := Path(folder, name), sample)
            mine = seconds(lambda path=path: files.read(path))
            other = seconds(lambda path=path, peer=peer: peer.loads(path.read_text(encoding="utf-8")))
            times = f"endplay {other:.2f} s, {other / mine:.1f} times as long"
            print(f"{name}: {len(sample):,} boards in {mine:.2f} s; {times}")


if __name__ == "__main__":
    main()
