"""A line of text as it is being typed."""


class LineEditor:
    """A text and a caret. The whole text is selected at first, so typing replaces it."""

    def __init__(self, text: str = "", longest: int = 200) -> None:
        self._longest = longest
        self.reset(text)

    def reset(self, text: str) -> None:
        self.text, self.caret, self.selected = text, len(text), True

    def move(self, to: int) -> None:
        self.caret, self.selected = max(0, min(to, len(self.text))), False

    def step(self, by: int) -> None:
        self.move((0 if by < 0 else len(self.text)) if self.selected else self.caret + by)

    def type(self, typed: str) -> None:
        if typed == "\b":
            self._replace(max(0, self.caret - 1), self.caret, "")
        else:
            self._replace(self.caret, self.caret, "".join(filter(str.isprintable, typed[: self._longest])))

    def delete(self) -> None:
        self._replace(self.caret, self.caret + 1, "")

    def _replace(self, start: int, end: int, new: str) -> None:
        before, after = ("", "") if self.selected else (self.text[:start], self.text[end:])
        before += new[: max(0, self._longest - len(before) - len(after))]
        self.text = before + after
        self.move(len(before))
