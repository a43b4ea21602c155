"""Boards as PBN's export format, and as LIN."""

from collections.abc import Iterator, Sequence

from sidedeck_bridge.files.lin import ALERT, ROOMS, VULNERABLE
from sidedeck_bridge.rules import (
    DOUBLE,
    PASS,
    REDOUBLE,
    SEAT_NAMES,
    SEATS,
    SOUTH,
    SUITS,
    Board,
    Contract,
    auction_over,
    contract_of,
    format_hand,
    suit_first,
    tricks_of,
    tricks_won,
    vulnerability_name,
)

PBN_HEADING = "% PBN 2.1\n% EXPORT\n%Content-type: text/x-pbn; charset=UTF-8\n"
_LONGEST_TEXT = 1000
_LIN_CALLS = {PASS: "p", DOUBLE: "d", REDOUBLE: "r"}
_LIN_VULNERABLE = {vul: letter for letter, vul in VULNERABLE.items()}


def write_pbn(boards: Sequence[Board]) -> str:
    # Other programs need every board to have a number.
    numbered = (board._replace(number=board.number or str(place)) for place, board in enumerate(boards, 1))
    return PBN_HEADING + "\n".join("".join(f"{line}\n" for line in _pbn_lines(board)) for board in numbered)


def write_lin(boards: Sequence[Board]) -> str:
    return "".join(
        "".join(f"{command}|{value}|" for command, value in _lin_pairs(board)) + "\n" for board in boards
    )


def fits_lin(board: Board) -> bool:
    """LIN knows a contract only by its auction, so a board must have one that leads to it."""
    return board.contract in (None, contract_of(board.dealer, board.calls))


def _one_line(text: str) -> str:
    return " ".join(text[:_LONGEST_TEXT].splitlines())


def _tag(name: str, value: str) -> str:
    escaped = _one_line(value).replace("\\", "\\\\").replace('"', '\\"')
    return f'[{name} "{escaped}"]'


def _pbn_lines(board: Board) -> Iterator[str]:
    contract = board.contract
    hands = " ".join(format_hand(board.hands[(board.dealer + turn) % 4]) for turn in range(4))
    # The standard fixes the first fifteen tags and their order.
    tags = dict.fromkeys(("Event", "Site", "Date", "Board", "West", "North", "East", "South"), "?") | {
        "Board": board.number,
        "Dealer": SEATS[board.dealer],
        "Vulnerable": vulnerability_name(board.vul),
        "Deal": f"{SEATS[board.dealer]}:{hands}",
        "Scoring": "?",
        "Declarer": SEATS[contract.declarer] if contract else "",
        "Contract": contract.name if contract else PASS if board.passed_out else "",
        "Result": "" if board.result is None else str(board.result),
    }
    if ruled := " ".join(_ruled(board)):
        tags["Ruled"] = ruled
    yield from (_tag(name, value) for name, value in (tags | dict(sorted(board.tags))).items())
    if board.calls:
        yield from _pbn_auction(board)
    if contract and board.cards:
        yield _tag("Play", SEATS[contract.leader])
        for trick in tricks_of(contract, board.cards):
            played = {seat: suit_first(card) for seat, card in trick.plays}
            if played:
                yield " ".join(played.get((contract.leader + turn) % 4, "-") for turn in range(4))
        if len(board.cards) < 52:
            yield "*"


def _ruled(board: Board) -> Iterator[str]:
    """The tags that a director must have changed, since they do not follow from the auction and the play."""
    if contract := board.contract:
        if auction_over(board.calls) and contract != contract_of(board.dealer, board.calls):
            yield "Declarer"
        won, lost = tricks_won(contract, board.cards)
        if board.result is not None and not won <= board.result <= 13 - lost:
            yield "Result"


def _pbn_auction(board: Board) -> Iterator[str]:
    calls = list(board.calls)
    for number, (place, _) in enumerate(board.notes, 1):
        calls[place] += f" ={number}="
    yield _tag("Auction", SEATS[board.dealer])
    yield from (" ".join(calls[start : start + 4]) for start in range(0, len(calls), 4))
    if not auction_over(board.calls):
        yield "*"
    yield from (_tag("Note", f"{number}:{note}") for number, (_, note) in enumerate(board.notes, 1))


def _lin_text(text: str) -> str:
    return _one_line(text).replace("|", "/")


def _lin_pairs(board: Board) -> Iterator[tuple[str, str]]:
    seats = [(SOUTH + turn) % 4 for turn in range(4)]
    tags, notes, calls, dealer = dict(board.tags), dict(board.notes), board.calls, board.dealer
    if board.contract and not fits_lin(board):
        notes, calls = {}, _straight_to(board.contract, dealer)
    while board.contract and not auction_over(calls):
        calls += (PASS,)
    for letter, room in ROOMS.items():
        if tags.get("Room") == room:
            yield "qx", letter + _lin_text(board.number)
    yield "pn", ",".join(_lin_text(tags.get(SEAT_NAMES[seat], "")).replace(",", " ") for seat in seats)
    yield "st", ""
    hands = (zip(SUITS, format_hand(board.hands[seat]).split("."), strict=True) for seat in seats)
    yield "md", str(seats.index(dealer) + 1) + ",".join("".join(map("".join, hand)) for hand in hands)
    yield "rh", ""
    if board.number:
        yield "ah", f"Board {_lin_text(board.number)}"
    yield "sv", _LIN_VULNERABLE[board.vul]
    for place, call in enumerate(calls):
        yield "mb", _LIN_CALLS.get(call, call[:2]) + ("!" if notes.get(place) == ALERT else "")
        if notes.get(place, ALERT) != ALERT:
            yield "an", _lin_text(notes[place])
    for place, card in enumerate(board.cards):
        if place % 4 == 0:
            yield "pg", ""
        yield "pc", suit_first(card)
    if board.result is not None:
        yield "mc", str(board.result)
    yield "pg", ""


def _straight_to(contract: Contract, dealer: int) -> tuple[str, ...]:
    """The shortest auction that reaches a contract."""
    waiting = (PASS,) * ((contract.declarer - dealer) % 4)
    doubles = (DOUBLE, REDOUBLE)[: contract.doubled]
    return (*waiting, f"{contract.level}{contract.strain}", *doubles, PASS, PASS, PASS)
