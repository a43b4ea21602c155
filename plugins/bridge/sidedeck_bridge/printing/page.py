"""The hands, auction, contract and play of a board, laid out as a bridge book would."""

from sidedeck_bridge.printing.pdf import Sheet
from sidedeck_bridge.rules import (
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

_LEFT, _RIGHT, _LOWER = 60, 310, 470
_COLUMNS = (WEST, NORTH, EAST, SOUTH)
_HANDS = {NORTH: (255, 128), WEST: (95, 228), EAST: (385, 228), SOUTH: (255, 328)}


def page(board: Board) -> bytes:
    """A PDF of one page. What it holds also fits on US Letter."""
    sheet = Sheet()
    sheet.text(f"Hand {board.number[:30]}", _LEFT, 72, 20, bold=True)
    sheet.text(f"Dealer {SEAT_NAMES[board.dealer]}. {vulnerability_label(board.vul)}.", _LEFT, 92)
    sheet.box(_LEFT, 102, 475)
    _hands(sheet, board)
    sheet.box(_LEFT, 414, 475)
    summary = "Passed out" if board.passed_out else "No contract yet"
    if board.contract:
        summary = board.contract.label
        if board.result is not None:
            summary += f", {board.outcome} ({counted(board.result, 'trick')})"
    sheet.text(summary, _LEFT, 438, 14, bold=True)
    _auction(sheet, board)
    _play(sheet, board)
    return sheet.pdf()


def _hands(sheet: Sheet, board: Board) -> None:
    for seat, (x, y) in _HANDS.items():
        hand = board.hands[seat]
        sheet.text(SEAT_NAMES[seat], x, y, bold=True)
        sheet.text(counted(points(hand), "point"), x + 38, y, 9)
        for row, suit in enumerate(SUITS, 1):
            ranks = " ".join(card.label[:-1] for card in holding(hand, suit))
            sheet.text(SIGNS[suit], x, y + 17 * row, 12)
            sheet.text(ranks or "—", x + 15, y + 17 * row, 13)
    sheet.box(260, 222, 72, 72)
    for name, place in zip(SEATS, ((292, 237), (319, 262), (292, 287), (265, 262)), strict=True):
        sheet.text(name, *place)


def _heading(sheet: Sheet, title: str, x: float, indent: float) -> None:
    sheet.text(title, x, _LOWER, 12, bold=True)
    for column, seat in enumerate(_COLUMNS):
        sheet.text(SEAT_NAMES[seat], x + indent + 50 * column, _LOWER + 20, 10, bold=True)
    sheet.box(x, _LOWER + 26, indent + 200)


def _auction(sheet: Sheet, board: Board) -> None:
    if not board.calls:
        return
    _heading(sheet, "Auction", _LEFT, 0)
    rows = auction_rows(board.dealer, board.calls)
    step = min(17, 260 / len(rows))
    for row, places in enumerate(rows):
        for column, place in enumerate(places):
            if place is not None:
                y = _LOWER + 26 + step * (row + 1)
                sheet.text(call_label(board.calls[place]), _LEFT + 50 * column, y, min(10.5, step))


def _play(sheet: Sheet, board: Board) -> None:
    if not board.contract or not board.cards:
        return
    _heading(sheet, "Play", _RIGHT, 25)
    tricks = [trick for trick in tricks_of(board.contract, board.cards) if trick.cards]
    for number, trick in enumerate(tricks, 1):
        y = _LOWER + 26 + 17 * number
        sheet.text(str(number), _RIGHT, y, 9)
        for seat, card in trick.plays:
            x = _RIGHT + 25 + 50 * _COLUMNS.index(seat)
            sheet.text(card.label, x, y, 10.5, bold=seat == trick.winner and len(trick.cards) == 4)
            if seat == trick.leader:
                sheet.box(x, y + 3, 22 if card[0] == "T" else 16)
    sheet.text("Leads are underlined, and winners are bold.", _RIGHT, _LOWER + 46 + 17 * len(tricks), 8)
