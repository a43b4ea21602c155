"""Boards in PBN's export format."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from sidedeck_bridge.files.pbn_notes import MANDATORY
from sidedeck_bridge.rules import (
    PASS,
    SEATS,
    Board,
    Comment,
    Contract,
    Notes,
    auction_over,
    call_label,
    contract_of,
    counted,
    format_hand,
    suit_first,
    tricks_of,
    tricks_won,
    vulnerability_name,
)

_HEADING = "% PBN 2.1\n% EXPORT\n%Content-type: text/x-pbn; charset=UTF-8\n"
_LONGEST_VALUE = 4000  # the reader's limit
# A backslash before anything else stays single, as in `\S` for a spade sign.
_NEEDS_ESCAPE = re.compile(r'"|\\(?=[\\"]|$)')

Comments = dict[tuple[str, int], list[Comment]]  # by the tag, and the call or card, that they follow


def write_pbn(boards: Sequence[Board]) -> str:
    # Other programs need every board to have a number.
    numbered = (board._replace(number=board.number or str(place)) for place, board in enumerate(boards, 1))
    return _HEADING + "\n".join("".join(f"{line}\n" for line in _lines(board)) for board in numbered)


def pbn_changes(boards: Sequence[Board]) -> list[str]:
    """What writing these boards adds to them, in sentences."""
    unnumbered = sum(not board.number for board in boards)
    if not unnumbered:
        return []
    return [f"PBN numbers every board, so {counted(unnumbered, 'number')} had to be added."]


def _tag(name: str, value: str) -> str:
    escaped = _NEEDS_ESCAPE.sub(r"\\\g<0>", " ".join(value[:_LONGEST_VALUE].splitlines()))
    return f'[{name} "{escaped}"]'


def _written(comment: Comment) -> str:
    match comment.kind:
        case "{" | "|":
            return "{" + comment.text.replace("}", ")") + "}"
        case "$":
            return comment.text
    return comment.kind + comment.text


def _lines(board: Board) -> Iterator[str]:
    comments: Comments = defaultdict(list)
    for comment in board.comments:
        if comment.kind == "|":
            comment = _outside_section(board, comment)
        comments[comment.after, comment.place].append(comment)
    yield from map(_written, comments.pop(("", -1), ()))
    for name, value in _tags(board).items():
        yield _tag(name, value)
        yield from map(_written, comments.pop((name, -1), ()))
    if board.calls:
        rows = [range(start, min(start + 4, len(board.calls))) for start in range(0, len(board.calls), 4)]
        yield _tag("Auction", SEATS[board.dealer])
        yield from _section("Auction", board.calls, rows, auction_over(board.calls), board.notes, comments)
    if board.contract and board.cards:
        cards, rows_played = list(map(suit_first, board.cards)), _play_rows(board, board.contract)
        yield _tag("Play", SEATS[board.contract.leader])
        yield from _section("Play", cards, rows_played, len(cards) == 52, board.card_notes, comments)
    of_tables = [comments.pop((table.name, -1), ()) for table in board.tables]
    for unplaced in comments.values():  # their tag or section is not written
        yield from map(_written, unplaced)
    for table, following in zip(board.tables, of_tables, strict=True):
        yield f'[{table.name} "{table.columns}"]'
        yield from table.rows.splitlines()
        yield from map(_written, following)


def _outside_section(board: Board, comment: Comment) -> Comment:
    """Many programs refuse a comment among the calls or cards, so LIN's go above, with a label."""
    if comment.after not in ("Auction", "Play"):
        return comment
    in_play = comment.after == "Play"
    labels = [card.label for card in board.cards] if in_play else [*map(call_label, board.calls)]
    where = f"After {labels[comment.place]}: " if 0 <= comment.place < len(labels) else ""
    return Comment(where + comment.text, "Result")


def _tags(board: Board) -> dict[str, str]:
    contract = board.contract
    hands = (board.hands[(board.dealer + turn) % 4] for turn in range(4))
    tags = dict.fromkeys(MANDATORY, "?") | {
        "Board": board.number,
        "Dealer": SEATS[board.dealer],
        "Vulnerable": vulnerability_name(board.vul),
        "Deal": f"{SEATS[board.dealer]}:" + " ".join(format_hand(hand) if hand else "-" for hand in hands),
        "Declarer": SEATS[contract.declarer] if contract else "",
        "Contract": contract.name if contract else PASS if board.passed_out else "",
        "Result": "" if board.result is None else str(board.result),
    }
    if ruled := " ".join(_ruled(board)):
        tags["Ruled"] = ruled
    return tags | dict(sorted(board.tags))


def _ruled(board: Board) -> Iterator[str]:
    """The tags that a director must have changed, since they do not follow from the auction and the play."""
    if contract := board.contract:
        if auction_over(board.calls) and contract != contract_of(board.dealer, board.calls):
            yield "Declarer"
        won, lost = tricks_won(contract, board.cards)
        if board.result is not None and not won <= board.result <= 13 - lost:
            yield "Result"


def _play_rows(board: Board, contract: Contract) -> list[list[int | None]]:
    """Each trick's places in the play, in columns from the opening leader's. None is a card not played."""
    rows = []
    for number, trick in enumerate(tricks_of(contract, board.cards)):
        turns = ((contract.leader + column - trick.leader) % 4 for column in range(4))
        if trick.cards:
            rows.append([4 * number + turn if turn < len(trick.cards) else None for turn in turns])
    return rows


def _section(
    name: str,
    words: Sequence[str],
    rows: Sequence[Sequence[int | None]],
    complete: bool,
    notes: Notes,
    comments: Comments,
) -> Iterator[str]:
    """The calls or cards with their marks, and then their notes."""
    numbers = {place: number for number, (place, _) in enumerate(notes, 1)}

    def marked(place: int | None) -> str:
        if place is None:
            return "-"
        text, following = words[place], comments.pop((name, place), [])
        if following and following[0].kind == "$" and following[0].text[0] != "$":  # as in `2C!`
            text += following.pop(0).text
        text += f" ={numbers[place]}=" if place in numbers else ""
        for comment in following:
            # These two kinds run to the end of their line, and a `%` must begin one.
            text += {";": " {}\n", "%": "\n{}\n"}.get(comment.kind, " {}").format(_written(comment))
        return text

    yield from map(_written, comments.pop((name, -1), ()))
    for row in rows:
        yield " ".join(map(marked, row)).rstrip("\n").replace("\n\n%", "\n%")
    if not complete:
        yield "*"
    yield from (_tag("Note", f"{number}:{note}") for number, (_, note) in enumerate(notes, 1))
    yield from map(_written, comments.pop((name, len(words)), ()))
