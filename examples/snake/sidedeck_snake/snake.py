"""The snake and its apple, on a grid. It knows nothing of time or of drawing."""

from collections import deque
from itertools import product
from random import Random

Square = tuple[int, int]
COLUMNS, ROWS = 24, 14
LEFT, RIGHT, UP, DOWN = (-1, 0), (1, 0), (0, -1), (0, 1)
TURNS_AHEAD = 2  # so that a quick about-turn is not lost


class Snake:
    def __init__(self, random: Random) -> None:
        self.random = random
        self.body = deque((x, ROWS // 2) for x in (6, 5, 4, 3))  # from the head back
        self.vacated = (2, ROWS // 2)  # where the tail was before the last step
        self.heading = RIGHT
        self.turns: deque[Square] = deque()
        self.apple: Square | None = (16, ROWS // 2)  # None once the snake fills the field
        self.eaten = 0
        self.crashed = False

    @property
    def over(self) -> bool:
        return self.crashed or self.apple is None

    @property
    def growing(self) -> bool:
        """Whether it ate in the last step, so that its tail stayed where it was."""
        return self.vacated == self.body[-1] and not self.crashed

    def turn(self, to: Square) -> None:
        """It cannot turn back on itself."""
        x, y = self.turns[-1] if self.turns else self.heading
        if to not in ((x, y), (-x, -y)) and len(self.turns) < TURNS_AHEAD:
            self.turns.append(to)

    def step(self) -> None:
        if self.turns:
            self.heading = self.turns.popleft()
        head = x, y = self.body[0][0] + self.heading[0], self.body[0][1] + self.heading[1]
        # The tail moves out of the way in the same step.
        if not (0 <= x < COLUMNS and 0 <= y < ROWS) or (head in self.body and head != self.body[-1]):
            self.crashed = True
            return
        self.body.appendleft(head)
        if head == self.apple:
            self.eaten += 1
            self.vacated = self.body[-1]
            free = sorted(set(product(range(COLUMNS), range(ROWS))).difference(self.body))
            self.apple = self.random.choice(free) if free else None
        else:
            self.vacated = self.body.pop()
