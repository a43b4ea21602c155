"""A link that is given where a file could be. It goes to the game as text, and is never fetched."""


def is_link(text: str) -> bool:
    return text.lower().startswith(("http://", "https://"))
