"""Calls that a partner must get right. The cases in `partner_cases.jsonl` are model-labelled."""

import json
from pathlib import Path

import pytest

from sidedeck_bridge.bidding import parse_convention_card
from sidedeck_bridge.rules import SEATS, VULNERABILITIES
from tests.bridge.bidding.table import choice

CASES = [
    json.loads(line) for line in Path(__file__).with_name("partner_cases.jsonl").read_text().splitlines()
]


@pytest.mark.parametrize("level", ["club", "expert"])
@pytest.mark.parametrize("case", CASES, ids=lambda case: case["why"])
def test_partner_case(case, level):
    ask = case["ask"]
    dealer = SEATS.index(ask.get("dealer", "N"))
    restrained = ask.get("partner") == "human" and not parse_convention_card(case["system"]).partner_asks
    made = choice(
        ask["hand"],
        " ".join(ask["auction"]),
        level,
        system=case["system"],
        dealer=dealer,
        vulnerable=VULNERABILITIES[ask.get("vul", "None")],
        natural=frozenset([(dealer + len(ask["auction"])) % 4] * restrained),
    )
    assert made.call in case["acceptable"]
