"""The hands, auction, contract and play of a board, laid out as a bridge book would."""

import textwrap

from sidedeck_bridge.alerts import ALERT_MARK, alerts_among
from sidedeck_bridge.commentary import with_signs
from sidedeck_bridge.printing.pdf import Paper
from sidedeck_bridge.rules import (
    AUCTION_COLUMNS,
    EAST,
    NORTH,
    SEAT_NAMES,
    SEATS,
    SIGNS,
    SOUTH,
    SUITS,
    WEST,
    Board,
    auction_rows,
    call_label,
    counted,
    holding,
    points,
    tricks_of,
    vulnerability_label,
)

_LEFT, _RIGHT, _LOWER = 60, 310, 470  # where the auction and the play begin, across and down
_FOOT = 756  # the lowest line
_NOTE_LETTERS, _NOTE_STEP = 50, 10  # the length of a line of an alert, and the points between two
_HANDS = {NORTH: (255, 128), WEST: (95, 228), EAST: (385, 228), SOUTH: (255, 328)}


def page(board: Board, title: str) -> bytes:
    """A PDF of one page. What it holds also fits on US Letter."""
    paper = Paper()
    paper.text(title[:36], _LEFT, 72, 20, bold=True)
    paper.text(f"Dealer {SEAT_NAMES[board.dealer]}. {vulnerability_label(board.vul)}.", _LEFT, 92)
    paper.rule(_LEFT, 102, 475)
    _hands(paper, board)
    paper.rule(_LEFT, 414, 475)
    summary = "Passed out" if board.passed_out else "No contract yet"
    if board.contract:
        summary = board.contract.label
        if board.result is not None:
            summary += f", {board.outcome} ({counted(board.result, 'trick')})"
    paper.text(summary, _LEFT, 438, 14, bold=True)
    _auction(paper, board)
    _play(paper, board)
    return paper.pdf()


def _hands(paper: Paper, board: Board) -> None:
    for seat, (x, y) in _HANDS.items():
        hand = board.hands[seat]
        paper.text(SEAT_NAMES[seat], x, y, bold=True)
        paper.text(counted(points(hand), "point"), x + 38, y, 9)
        for row, suit in enumerate(SUITS, 1):
            ranks = " ".join(card.label[:-1] for card in holding(hand, suit))
            paper.text(SIGNS[suit], x, y + 17 * row, 12)
            paper.text(ranks or "—", x + 15, y + 17 * row, 13)
    paper.box(260, 222, 72, 72)
    for name, place in zip(SEATS, ((292, 237), (319, 262), (292, 287), (265, 262)), strict=True):
        paper.text(name, *place)


def _heading(paper: Paper, title: str, x: float, indent: float) -> None:
    paper.text(title, x, _LOWER, 12, bold=True)
    for column, seat in enumerate(AUCTION_COLUMNS):
        paper.text(SEAT_NAMES[seat], x + indent + 50 * column, _LOWER + 20, 10, bold=True)
    paper.rule(x, _LOWER + 26, indent + 200)


def _auction(paper: Paper, board: Board) -> None:
    if not board.calls:
        return
    _heading(paper, "Auction", _LEFT, 0)
    rows = auction_rows(board.dealer, board.calls)
    alerts = alerts_among(board.notes_so_far, len(board.calls))
    labels = [call_label(call) + ALERT_MARK * (place in alerts) for place, call in enumerate(board.calls)]
    top = _LOWER + 26
    step = min(17, (_FOOT - top) / len(rows))
    for row, places in enumerate(rows):
        for column, place in enumerate(places):
            if place is not None:
                paper.text(labels[place], _LEFT + 50 * column, top + step * (row + 1), min(10.5, step))
    _alerts(paper, [(labels[place], note) for place, note in alerts.items()], top + step * len(rows) + 20)


def _alerts(paper: Paper, alerts: list[tuple[str, str]], y: float) -> None:
    """Each alerted call with its meaning. They share the lines that are left, and a long one is cut short."""
    room = max(0, int((_FOOT - y) / _NOTE_STEP) + 1)
    for label, note in alerts[:room]:
        most = max(1, room // len(alerts))
        paper.text(label, _LEFT, y, 8, bold=True)
        for line in textwrap.wrap(with_signs(note), _NOTE_LETTERS, max_lines=most, placeholder="…") or [""]:
            paper.text(line, _LEFT + 42, y, 8)
            y += _NOTE_STEP


def _play(paper: Paper, board: Board) -> None:
    if not board.contract or not board.cards:
        return
    _heading(paper, "Play", _RIGHT, 25)
    tricks = [trick for trick in tricks_of(board.contract, board.cards) if trick.cards]
    for number, trick in enumerate(tricks, 1):
        y = _LOWER + 26 + 17 * number
        paper.text(str(number), _RIGHT, y, 9)
        for seat, card in trick.plays:
            x = _RIGHT + 25 + 50 * AUCTION_COLUMNS.index(seat)
            paper.text(card.label, x, y, 10.5, bold=seat == trick.winner and len(trick.cards) == 4)
            if seat == trick.leader:
                paper.rule(x, y + 3, 22 if card[0] == "T" else 16)
    paper.text("Leads are underlined, and winners are bold.", _RIGHT, _LOWER + 46 + 17 * len(tricks), 8)
