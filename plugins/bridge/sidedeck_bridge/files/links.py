"""Links to Bridge Base Online's hand viewer. The board is in the link itself, so nothing is fetched."""

import re
from collections.abc import Iterator
from urllib.parse import parse_qsl, unquote, unquote_plus

from sidedeck_bridge.files.reading import harmless

_LINK = re.compile(r"^[^|?\n]{0,200}?(?:https?:/|www\.)[^|?\n]{0,200}+\?(.*)", re.IGNORECASE | re.MULTILINE)
_LIN = re.compile(r"(?:^|[&;])lin=(.*)", re.IGNORECASE)
_SEATS = "swne"  # in LIN's order
# An auction or a play, in pieces: an explanation in brackets, a comment in braces, or calls or cards.
_PIECE = re.compile(r"\(([^)]{0,4000}+)\)|\{([^}]{0,4000}+)\}|([^({]++)")
_CARD = re.compile(r"[SHDC](?:10|\w)|[^\s,]", re.IGNORECASE)


def decode_links(text: str) -> str:
    """The text with LIN in place of each line that is a link."""
    return _LINK.sub(lambda link: harmless(_lin(link[1].strip()).replace("\n", " ")), text)


def _lin(query: str) -> str:
    if lin := _LIN.search(query):
        # Where the bars are encoded and no space is, a plus sign stands for one.
        return unquote(lin[1]) if "|" in query or "%20" in query else unquote_plus(lin[1])
    fields = {name.lower(): value.replace("|", "/") for name, value in parse_qsl(query.replace("&amp;", "&"))}
    if not fields.keys() & set(_SEATS):
        return ""
    return "".join(f"{command}|{value}|" for command, value in _pairs(fields))


def _pairs(fields: dict[str, str]) -> Iterator[tuple[str, str]]:
    """The other form of link, with a field for each hand, the dealer, the auction and so on."""
    dealer = _SEATS.find(fields.get("d", "?")[0].lower()) + 1
    yield "pn", ",".join(fields.get(seat + "n", "").replace(",", " ") for seat in _SEATS)
    yield "md", f"{dealer}" + ",".join(fields.get(seat, "") for seat in _SEATS)
    yield "ah", fields.get("b", "")
    yield "sv", fields.get("v", "")
    for explanation, comment, calls in _PIECE.findall(fields.get("a", "")):
        yield ("mb", calls) if calls else ("an", explanation) if explanation else ("nt", comment)
    for explanation, comment, cards in _PIECE.findall(fields.get("p", "")):
        yield "nt", explanation or comment
        yield from (("pc", card) for card in _CARD.findall(cards))
    if "c" in fields:
        yield "mc", fields["c"]
