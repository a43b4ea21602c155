"""Telling which card is which from one frame to the next, when three decks hold three of each."""

from collections.abc import Hashable, Mapping
from itertools import count

from sidedeck import Card

Faces = Mapping[Hashable, Card | None]  # by where they lie


class CardTags:
    def __init__(self) -> None:
        self._faces: Faces = {}
        self._tags: dict[Hashable, int] = {}
        self._fresh = count()

    def follow(self, faces: Faces) -> Mapping[Hashable, int]:
        """A tag for each card. One that has stayed, moved or been turned over keeps the tag that it had."""
        old, was = self._tags, self._faces
        tags = {where: old.pop(where) for where, face in faces.items() if where in old and was[where] == face}
        for where, face in faces.items():
            if face and where not in tags and (left := next((at for at in old if was[at] == face), None)):
                tags[where] = old.pop(left)
        for where in faces.keys() - tags.keys():
            tags[where] = old[where] if where in old else next(self._fresh)
        self._faces, self._tags = faces, tags
        return tags
