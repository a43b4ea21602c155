"""Check card values, tables, par and play traces against a list of solved deals from the DDS project.

python benchmarks/bridge_cardplay_solver.py list1000.txt [--deals N]
"""

import argparse
import shlex
from collections import Counter
from pathlib import Path

from sidedeck import Card
from sidedeck_bridge import solver
from sidedeck_bridge.rules import STRAINS
from sidedeck_bridge.rules.encoding import NUMBERED_CARDS, numbers
from sidedeck_bridge.solver.search import DDS_ORDER

VULNERABLE = [(False, False), (True, True), (True, False), (False, True)]


def records(path):
    for block in path.read_text().split("PBN ")[1:]:
        yield {name: fields for name, *fields in map(shlex.split, f"PBN {block}".strip().splitlines())}


def read_hands(text):
    hands = [
        [Card(rank + suit) for suit, ranks in zip("SHDC", hand.split("."), strict=True) for rank in ranks]
        for hand in text[2:].split()
    ]
    return [hands[(seat - "NESW".index(text[0])) % 4] for seat in range(4)]


def read_values(fields):
    count, *rest = map(int, fields)
    columns = [rest[start : start + count] for start in range(0, 4 * count, count)]
    return {
        NUMBERED_CARDS[card]: tricks
        for suit, rank, equals, tricks in zip(*columns, strict=True)
        for card in numbers((1 << rank | equals) >> 2 << 13 * DDS_ORDER[suit])
    }


def par_text(contract):
    seats = "".join("NESW"[seat] for seat in contract.declarers)
    return f"{contract.bid[:2]}{'*' * contract.doubled}-{seats}{contract.overtricks:+}".removesuffix("+0")


def agreements(record):
    dealer, vulnerable, trump, leader = map(int, record["PBN"][:4])
    hands, strain = read_hands(record["PBN"][4]), STRAINS[DDS_ORDER[trump]]
    table = solver.table(hands)
    par = solver.par(table, dealer, VULNERABLE[vulnerable])
    text = record["PLAY"][1]
    played = [Card(rank + suit) for suit, rank in zip(text[::2], text[1::2], strict=True)]
    trace = [int(tricks) for tricks in record["TRACE"][1:]]
    return {
        "card values": solver.card_values(hands, strain, leader) == read_values(record["FUT"]),
        "tables": [str(tricks) for strain in DDS_ORDER for tricks in table[STRAINS[strain]]]
        == record["TABLE"],
        "par": [str(par.score), *(map(par_text, par.contracts) if par.contracts else ["pass"])]
        == record["PAR2"],
        "play traces": solver.trace(hands, strain, (leader - 1) % 4, played)[: len(trace)] == trace,
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("file", type=Path)
    parser.add_argument("--deals", type=int)
    arguments = parser.parse_args()
    chosen = list(records(arguments.file))[: arguments.deals]
    agreed = Counter()
    for number, record in enumerate(chosen, 1):
        for name, agrees in agreements(record).items():
            agreed[name] += agrees
            if not agrees:
                print(f"deal {number} differs: {name}")
    for name, count in agreed.items():
        print(f"{name}: {count} of {len(chosen)} agree")
    return any(count < len(chosen) for count in agreed.values())


if __name__ == "__main__":
    raise SystemExit(main())
