"""Cents, to and from the way people write dollars."""

import re

from sidedeck import MalformedMove

_AMOUNT = re.compile(r"\$?\s*([0-9]{1,9}|[0-9]{1,3}(?:,[0-9]{3}){1,2}|(?=\.[0-9]))(?:\.([0-9]{0,2}))?")


def cents(text: str) -> int:
    """Reads `25`, `7.5` or `$1,000`."""
    found = _AMOUNT.fullmatch(text.strip())
    if not found:
        raise MalformedMove("A bet is an amount of dollars, such as 25 or 7.50.")
    whole, part = found.groups("")
    return int(whole.replace(",", "") + part.ljust(2, "0"))


def dollars(amount: float, *, signed: bool = False) -> str:
    """`$25`, `$7.50` or `−$1,000`. A signed gain is `+$25`."""
    amount = round(amount)
    sign = "−" if amount < 0 else "+" if signed and amount else ""
    return f"{sign}${abs(amount) / 100:,.2f}".removesuffix(".00")


def share(amount: int, top: int, bottom: int) -> int:
    """A fraction of an amount, to the nearest cent; half a cent rounds up."""
    return (2 * amount * top + bottom) // (2 * bottom)
