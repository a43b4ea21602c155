"""Write docs/acol.md, the system notes, from the table of agreements.

python scripts/write_acol.py
"""

from inspect import getdoc
from pathlib import Path

from sidedeck_bridge.bidding import SYSTEMS, Conditions, both_play
from sidedeck_bridge.bidding.agreements import (
    advances,
    competition,
    defence,
    games,
    notrump,
    openings,
    rebids,
    responses,
    score,
    slams,
    stopping,
    twos,
    ventures,
)
from sidedeck_bridge.bidding.book import pages
from sidedeck_bridge.bidding.calls import NAMES
from sidedeck_bridge.bidding.meaning import USUAL
from sidedeck_bridge.rules import CALLS, PASS, call_label

NOTES = Path(__file__).parent.parent / "docs" / "acol.md"

INTRODUCTION = """\
# Acol, as the robots bid it

<!-- Written by scripts/write_acol.py from the table of agreements. Change the table, not this page. -->

`classic` is the default system. `modern` has a 12–14 no-trump, transfers, weak twos, negative doubles,
fourth suit forcing, Jacoby 2NT, splinters, cue bids, Michaels, Landy, the unusual no-trump and Roman Key
Card, and shares the rest. At the table, hover over any call to see what it means.

- **HCP** are high-card points: 4, 3, 2 and 1 for ace, king, queen and jack.
- **Points** add one for each card over eight in the two longest suits. In support of a suit they add
  instead for short suits, aces and good trumps, and take off for queens and jacks.
- A **stopper** is A, Kx, Qxx or Jxxx. A **control** is an ace, a king, a singleton or a void.
- Each table shows one auction as an example, not vulnerable. The opponents' calls are in brackets.

A robot never passes a forcing bid. It takes a call that has no agreed meaning as natural, and a bid of the
opponents' suit as forcing. When a pair passes what would be a convention, such as a transfer, the bid is
taken to have been natural.

## Levels

- An **expert** keeps exactly to its no-trump openings, its transfers and its answers to Stayman and
  Blackwood. Where a range says "about", it may stray by a point or two, or up to five in placing a game or
  slam. Where the hand fits several calls, it may make any of them. It chooses by judgement learned in
  self-play, and tries close calls on up to 200 imagined deals that fit the auction, each bid to the end.
- A **club** player bids by the book, and values some hands a point out.
- A **beginner** bids by the book, but is often two or three points out, and more often too low.
"""

# An agreement, the example auction (None for no table), and the one system that has it, if only one does.
CHAPTERS = {
    "Opening bids": [(openings.openings, "", None)],
    "After 1NT": [
        (notrump.responses, "1NT Pass", None),
        (notrump.stayman, "1NT Pass 2C Pass", None),
        (notrump.after_stayman, "1NT Pass 2C Pass 2H Pass", None),
        (notrump.choice_of_games, "1NT Pass 3S Pass", "classic"),
        (notrump.transfers, "1NT Pass 2D Pass", "modern"),
        (notrump.after_a_minor_transfer, "1NT Pass 2S Pass 3C Pass", "modern"),
    ],
    "After one of a suit": [
        (responses.to_one_of_a_suit, "1H Pass", None),
        (None, "1D 1S", None),
        (rebids.after_a_new_suit, "1D Pass 1S Pass", None),
        (rebids.after_a_forcing_raise, "1S Pass 2NT Pass", "modern"),
        (rebids.after_a_negative_double, "1D 1S X Pass", "modern"),
    ],
    "After higher openings": [
        (twos.to_two_clubs, "2C Pass", None),
        (twos.after_two_diamonds, "2C Pass 2D Pass", None),
        (twos.second_negative, "2C Pass 2D Pass 2S Pass", None),
        (twos.to_a_strong_two, "2H Pass", "classic"),
        (twos.to_a_pre_empt, "3H Pass", None),
        (None, "2H Pass", "modern"),
        (twos.after_an_enquiry, "2H Pass 2NT Pass", "modern"),
    ],
    "Later bids": [
        (games.games, None, None),
        (games.invitations, None, None),
        (stopping.part_scores, "1H Pass 1S Pass 2C Pass", None),
        (score.adjust, None, None),
    ],
    "When they open": [
        (defence.overcalls, "1H", None),
        (None, "1NT", None),
        (advances.to_an_overcall, "1D 1S Pass", None),
        (advances.to_a_take_out_double, "1H X Pass", None),
        (advances.to_two_suits, "1H 2H Pass", "modern"),
        (advances.showing_the_minor, None, "modern"),
    ],
    "Competing": [
        (competition.competing, None, None),
        (competition.penalties, None, None),
        (competition.to_a_penalty_double, None, None),
        (ventures.ventures, None, None),
    ],
    "Slams": [
        (slams.slams, "1S Pass 3S Pass", None),
        (slams.asking, None, None),
        (slams.showing_aces, "1S Pass 3S Pass 4NT Pass", None),
        (None, "1S Pass 3S Pass 4NT 5D", None),
        (slams.after_aces, None, None),
        (slams.after_a_sign_off, None, None),
        (slams.showing_kings, "1S Pass 3S Pass 4NT Pass 5D Pass 5NT Pass", None),
        (slams.after_kings, None, None),
        (slams.to_an_invitation, "1NT Pass 4NT Pass", "modern"),
    ],
}


def usual_calls(auction, system):
    page = pages(auction, Conditions(cards=both_play(system)))[-1]
    calls = {row.call for row in (page.special or page.rows) if row.use == USUAL}
    return {NAMES[call]: page.explain(call) for call in calls}


def heading(auction, only):
    theirs = (len(auction) - 1) % 2
    calls = [
        f"({call_label(call)})" if turn % 2 == theirs else call_label(call)
        for turn, call in enumerate(auction)
        if call != PASS
    ]
    return [f"### {' – '.join(calls)}{f', in {only} Acol' if only else ''}", ""] if calls else []


def table(auction, only):
    meanings = {system: usual_calls(auction, system) for system in ([only] if only else SYSTEMS)}
    yield "| Call | Meaning |"
    yield "|---|---|"
    for call in CALLS:
        texts = {system: meanings[system].get(call) for system in meanings}
        if len(set(texts.values())) == 1:
            texts = {"": texts.popitem()[1]}
        for system, text in texts.items():
            if text:
                yield f"| {call_label(call)}{f' ({system})' if system else ''} | {text} |"
    yield ""


def notes():
    lines = [INTRODUCTION]
    for chapter, entries in CHAPTERS.items():
        lines += [f"## {chapter}", ""]
        for agreement, example, only in entries:
            if example is not None:
                lines += heading(example.split(), only)
            if agreement:
                lines += [getdoc(agreement), ""]
            if example is not None:
                lines += table(example.split(), only)
    return "\n".join(lines)


if __name__ == "__main__":
    NOTES.write_text(notes(), encoding="utf-8", newline="\n")
