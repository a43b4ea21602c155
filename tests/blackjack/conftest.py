from contextlib import ExitStack

import pytest

from sidedeck.testing import Player
from sidedeck_blackjack.rules import Blackjack, State
from tests.blackjack.stacked import shoe


@pytest.fixture
def sit(root, monkeypatch, tmp_path):
    """Opens the table with these ranks on top of the shoe."""
    with ExitStack() as players:

        def sit(ranks, bankroll=500_000, beneath="", **options):
            monkeypatch.setattr(
                Blackjack,
                "start",
                lambda rules, _: State(bankroll, shoe=shoe(ranks, beneath), house=rules.house),
            )
            return players.enter_context(Player(root, "blackjack", options=options, folder=tmp_path))

        yield sit
