"""The coach's index plays, and the worth of each rule variant, beside the published figures.

OPENBLAS_NUM_THREADS=1 python -m benchmarks.blackjack_published
"""

from sidedeck_blackjack.coach.exact import analyse
from tests.blackjack.test_grading import FAB_4, ILLUSTRIOUS_18, SHOE, indices

# What each rule adds to the house edge, in percentage points, from the Wizard of Odds' "Blackjack Rule
# Variations". Its table has eight decks, standing on soft 17, doubling after a split, and four hands.
TABLE = SHOE._replace(surrender=False)
EFFECTS = [
    ({"hole_card": False}, 0.11),
    ({"double": "9-11"}, 0.09),
    ({"double": "10-11"}, 0.18),
    ({"early_surrender": True}, -0.39 - 0.24),  # against an ace, and against a ten
]


def main():
    for decks in (8, 6, 4):
        ours = indices(SHOE._replace(decks=decks))
        for title, published in ("Illustrious 18", ILLUSTRIOUS_18), ("Fab 4", FAB_4):
            others = [
                f"{play} at {ours.get(play)}, not {index}"
                for play, index in published.items()
                if ours.get(play) != index
            ]
            print(f"{decks} decks, {title}: {len(published) - len(others)} the same", *others, sep="; ")
    usual = analyse(TABLE).edge
    for rule, published in EFFECTS:
        effect = 100 * (analyse(TABLE._replace(**rule)).edge - usual)
        print(f"{rule}: {effect:+.3f} points, published {published:+.2f}")


if __name__ == "__main__":
    main()
