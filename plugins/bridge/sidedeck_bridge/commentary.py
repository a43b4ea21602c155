"""A file's commentary, as plain paragraphs for a person to read."""

import re

from sidedeck_bridge.rules import SIGNS, Board, call_label

# PBN writes a spade sign as `\S`, and BBO as `!S`.
_SIGN = re.compile(r"\\([SHDCshdc])|!([SHDC])(?![a-z]{2})|!([shdc])(?![a-z]{2})")
_BREAK = re.compile(r"\\n|<br\s*/?>|</p>|\^\^?-|\^\^", re.IGNORECASE)
_MARKUP = re.compile(r"</?(?:[abipu]|em|strong|span|font|div|h\d)\b[^<>]{0,200}>|\^\*?[A-Za-z]|\[/?[biu]\]")
_SHORT_LINE = 45  # characters; a line that stops sooner was ended on purpose


def with_signs(text: str) -> str:
    return _SIGN.sub(lambda found: SIGNS[found[found.lastindex or 0].upper()], text)


def paragraphs(text: str) -> list[str]:
    """Lines that were broken only to fit a page are joined. Lists and diagrams keep their lines."""
    from html import unescape  # only now: its table of names is large

    text = unescape(_MARKUP.sub("", with_signs(_BREAK.sub("\n", text))))
    found = []
    for block in re.split(r"\n\s*\n", text):
        lines = [line.strip() for line in block.splitlines() if line.strip(" \t-=_*")]
        ends = ("\n" if len(line) < _SHORT_LINE or "   " in line else " " for line in lines)
        found.append("".join(line + end for line, end in zip(lines, ends, strict=True)).strip())
    return list(filter(None, found))


def commentary(board: Board) -> list[str]:
    """All that the file says of a board, in the order of the hand."""
    labels = {"Auction": list(map(call_label, board.calls)), "Play": [card.label for card in board.cards]}
    said = [(after, place, text) for text, after, place, _ in board.commentary]
    said += [("Auction", place, note) for place, note in board.notes]
    said += [("Play", place, note) for place, note in board.card_notes]
    order = {"Auction": 1, "Play": 2}
    found = []
    for after, place, text in sorted(said, key=lambda each: (order.get(each[0], 0), each[1])):
        about = f"{labels[after][place]}: " if 0 <= place < len(labels.get(after, ())) else ""
        found += paragraphs(about + text.strip())
    return found
