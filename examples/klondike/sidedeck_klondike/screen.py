"""The table."""

from collections.abc import Callable
from datetime import date
from functools import partial
from random import Random
from typing import Any

from sidedeck import Card, Colour, Hint, Item, Problem, Result, Screen, Table
from sidedeck_klondike.advice import finishing_move, stuck, winnable_seed
from sidedeck_klondike.layout import CARD_HEIGHT, CARD_WIDTH, SECOND_ROW, SIDE, SUIT_DEPTH, Layout
from sidedeck_klondike.rules import COLUMNS, SUITS, UP, State, destinations, runs

SEEDS_A_DAY = 1000  # the deal of the day is the first of them that can be won


def format_time(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


def draw_suit(table: Table, card: Card, x: float, y: float) -> None:
    """Show the suit of a court card that is mostly covered. Other cards have pips near their top edge."""
    if card.rank > 10 and not table.plain:
        x, y = x + CARD_WIDTH / 2 - 15, y - CARD_HEIGHT / 2 + 15
        table.panel(x, y, 24, 24, Colour.PAPER, radius=0)
        table.suit(card.suit, x, y, 18, table.suit_colour(card.suit))


class KlondikeScreen(Screen[State]):
    help = """
        Build each suit up from the ace, on the four foundations. Build the columns down, red and black in
        turn. A run moves as one, and only a king fills an empty column. Go through the stock as often as
        you like. Once the game cannot be lost, it finishes by itself.

        Drag | Move a card, with those that lie on it
        Click | Send it to its foundation, or to the next column that takes it
        Double-click | Send it to its foundation
        Right-click, U | Send up all that can go
        1 to 7, W | Play from that column, or from the waste
        Space | Draw

        The deal of the day is the same for everyone, and can always be won.
    """

    def opened(self) -> None:
        self.undone_moves: list[str] = []
        self.ticker = self.every(1, self.tick)
        self.finisher = self.after(0.5, self.finish)

    # Drawing

    def draw(self, table: Table) -> None:
        layout = Layout(table.width, table.height)
        table.area(table.width / 2, table.height / 2, table.width, table.height, right=self.send_all_up)
        self.draw_side(table, layout.side)
        if self.result.winner == 0:
            self.draw_win(table, layout)
            return
        for name in layout.piles:
            self.draw_pile(table, layout, name)
        for name in COLUMNS:
            table.key(name, partial(self.play_from, name))
        table.key("w", partial(self.play_from, "waste"))
        table.key("u", self.send_all_up)
        table.key("Space", partial(self.play, "draw"))
        if self.result.finished:
            self.draw_banner(table, layout, f"You got {self.view.cards_up} of the 52 cards up.")
        elif stuck(self.view):
            table.text("No move helps", layout.side, 470, 16, Colour.BAD, bold=True, fit=SIDE)
            table.button("Give up", layout.side, 510, partial(self.play, "resign"), "g", width=SIDE - 8)

    def draw_pile(self, table: Table, layout: Layout, name: str) -> None:
        state, (x, y) = self.view, layout.piles[name]
        pile, lit = state.piles[name], self.draw_target(table, layout, name)
        if name != "waste":
            label = "A" if name in SUITS else "K" if name in COLUMNS else "↻" * bool(state.piles["waste"])
            table.slot(x, y, CARD_WIDTH, label, glow=lit and not pile)
        hinted = self.hint.move.split()[0] if self.hint else None
        spots = layout.places(state, name)
        with table.stack():
            for index, (card, at) in enumerate(zip(pile, spots, strict=True)):
                on_top = index == len(pile) - 1
                shown = None if name == "stock" or card in state.face_down else card
                free = shown and (on_top or name in COLUMNS) and not self.result.finished
                glow = card == hinted or (lit and on_top)
                actions = self.pointer_actions(card, name) if free else {}
                dealt_from = None if state.moves else layout.piles["stock"]
                with table.later(0.05 * index if dealt_from and name in COLUMNS else 0):
                    table.card(shown, *at, CARD_WIDTH, glow=glow, tag=card, origin=dealt_from, **actions)
                if free and not on_top and spots[index + 1][1] - at[1] < SUIT_DEPTH:
                    draw_suit(table, card, *at)
        if name == "stock":
            table.area(x, y, CARD_WIDTH, CARD_HEIGHT, click=partial(self.play, "draw"), tag="stock")

    def pointer_actions(self, card: Card, source: str) -> dict[str, Any]:
        """What the pointer can do with a card that is free to move."""
        if source in SUITS:  # a stray click must not bring it down
            return {"drag": card}
        up = partial(self.play, f"{card} {UP}")
        return {"drag": card, "click": partial(self.send, card), "double": up, "right": self.send_all_up}

    def draw_target(self, table: Table, layout: Layout, name: str) -> bool:
        """Let a pile take drops. Returns whether the dragged card, or the hint, would go there."""
        (x, y), hint = layout.piles[name], self.hint.move if self.hint else ""
        if name in COLUMNS:
            height = table.height - y + CARD_HEIGHT / 2
            drop = partial(self.drop, name)
            over = table.area(x, table.height - height / 2, layout.pitch, height, drop=drop, tag=name)
            return hint.endswith(f" {name}") or (over and f"{table.dragged} {name}" in self.moves)
        if name in SUITS:  # a card that is dropped on any foundation goes to its own
            table.area(x, y, layout.pitch, CARD_HEIGHT, drop=partial(self.drop, UP), tag=name)
            move = f"{table.dragged} {UP}" if table.dragged else hint
            return move.endswith(f"{name} {UP}") and move in self.moves
        return name == "stock" and hint == "draw"

    def draw_side(self, table: Table, x: float) -> None:
        state, best = self.view, self.preferences.get(self.category)
        figures = {
            "Time": format_time(self.notes.get("seconds", 0)),
            "Moves": str(state.moves),
            "Stock": str(len(state.piles["stock"])),
            "Best": "–" if best is None else format_time(best),
        }
        table.text(self.notes.get("day", self.category), x, 26, 17, Colour.ACCENT, bold=True, fit=SIDE)
        for row, (name, figure) in enumerate(figures.items()):
            table.text(name, x - SIDE / 2 + 8, 64 + 28 * row, 15, Colour.MUTED, anchor="w")
            table.text(figure, x + SIDE / 2 - 8, 64 + 28 * row, 17, bold=True, anchor="e")
        playing, y = not self.result.finished, SECOND_ROW - CARD_HEIGHT / 2 + 21
        buttons = {
            ("Undo", "z"): self.undo if playing and state.moves else None,
            ("Redo", "y"): self.redo if self.undone_moves else None,
            ("Hint", "h"): self.ask_hint if playing else None,
            ("Restart", "r"): self.restart if state.moves else None,
            ("Daily", "d"): self.deal_of_the_day,
        }
        for row, ((label, key), do) in enumerate(buttons.items()):
            table.button(label, x, y + 50 * row, do, key, width=SIDE - 8)
        table.key("Ctrl+Y", self.redo)

    def draw_win(self, table: Table, layout: Layout) -> None:
        """The foundations spread out, a suit to a row."""
        for row, suit in enumerate(SUITS):
            for card in self.view.piles[suit]:
                with table.later(0.2 + 0.05 * (13 - card.rank) + 0.1 * row):
                    x = layout.middle + (card.rank - 7) * layout.pitch / 2
                    table.card(card, x, 90 + 108 * row, CARD_WIDTH, tag=card)
        time = format_time(self.notes.get("seconds", 0))
        self.draw_banner(table, layout, f"You won in {time}, with {self.view.moves} moves.")

    def draw_banner(self, table: Table, layout: Layout, words: str) -> None:
        x, y = layout.middle, table.height - 46
        table.panel(x, y, 700, 68, outline=Colour.LINE)
        table.text(words, x - 328, y, 20, bold=True, anchor="w", fit=460)
        table.button("New deal", x + 246, y, self.start, "Enter", width=180, primary=True)

    def draw_remark(self, table: Table, text: str) -> None:
        table.bubble(text, table.width / 2, table.height, anchor="s")  # at the top it would hide the waste

    # Moving

    def drop(self, to: str, card: Card) -> None:
        if card not in self.view.piles[card.suit if to == UP else to]:  # or it was only put back
            self.play(f"{card} {to}")

    def send(self, card: Card) -> None:
        source = next(name for name, pile in self.view.piles.items() if card in pile)
        self.play_from(source, card)

    def play_from(self, source: str, card: Card | None = None) -> None:
        """Move that card, or any: up if it can go, else to the next column along that takes it."""
        # Best first: going up, then the longest run, then a column to the right of the source.
        options = [
            (to != UP, -len(run), to <= source, to, run[0])
            for name, run in runs(self.view)
            if name == source and card in (None, run[0])
            for to in destinations(self.view, run)
        ]
        if not options:
            raise Problem(f"The {card.label} has nowhere to go." if card else "Nothing there can move.")
        *_, to, card = min(options)
        self.play(f"{card} {to}")

    def send_all_up(self) -> None:
        while move := next((each for each in self.moves if each.endswith(UP)), None):
            self.play(move)

    def finish(self) -> None:
        if not self.result.finished and (move := finishing_move(self.view)):
            self.play(move)

    def undo(self) -> None:
        move = self.history(0)[-1][0]
        super().undo()
        self.undone_moves.append(move)
        self.finisher.cancel()

    def redo(self) -> None:
        if self.undone_moves:
            self.play(self.undone_moves[-1])

    def moved(self, move: str, seat: int, before: State) -> None:
        redone = self.undone_moves[-1:] == [move]
        self.undone_moves = self.undone_moves[:-1] if redone else []
        self.sound("chip" if move.endswith(UP) else "deal")
        self.finisher.cancel()
        self.finisher = self.after(0.09, self.finish)

    def hinted(self, hint: Hint) -> None:
        self.remark(hint.reason)

    # The clock and the records

    @property
    def category(self) -> str:
        return "Draw one" if self.view.draw == 1 else "Draw three"

    def tick(self) -> None:
        if self.result.finished:
            self.ticker.cancel()
        elif self.view.moves:
            self.notes["seconds"] = self.notes.get("seconds", 0) + 1

    def finished(self, result: Result) -> None:
        won, seconds = result.winner == 0, self.notes.get("seconds", 0)
        self.record("won" if won else "lost", self.category)
        self.sound("win" if won else "lose")
        if won:
            self.preferences[self.category] = min(seconds, self.preferences.get(self.category, seconds))

    # Dealing

    def menu(self) -> list[Item]:
        winnable = partial(self.deal_winnable, Random().getrandbits(48), {})
        return [
            Item("Restart this deal", self.restart),
            Item("A deal that can be won", partial(self.confirm, "A deal that can be won", winnable)),
            Item("Deal of the day", self.deal_of_the_day),
        ]

    def restart(self) -> None:
        notes = {**self.notes, "seconds": 0}
        self.confirm("Restart this deal", partial(self.start, seed=self.seed, notes=notes))

    def deal_of_the_day(self) -> None:
        today = date.today()
        seed, notes = today.toordinal() * SEEDS_A_DAY, {"day": f"{today.day} {today:%B}"}
        self.confirm("Deal of the day", partial(self.deal_winnable, seed, notes))

    def confirm(self, title: str, deal: Callable[[], object]) -> None:
        if self.view.moves and not self.result.finished:
            self.ask(title, "Leave the game in progress?", {"Deal": deal, "Cancel": None})
        else:
            deal()

    def deal_winnable(self, first_seed: int, notes: dict[str, str]) -> None:
        """The search can take a moment, so it runs outside the window's process."""
        self.remark("Shuffling…")
        self.think(
            winnable_seed, self.view.draw, first_seed, then=lambda seed: self.start(seed=seed, notes=notes)
        )
