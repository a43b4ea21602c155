"""What F1 shows."""

from sidedeck_bridge.bidding import system_notes
from sidedeck_bridge.leads_and_signals import LEADS_AND_SIGNALS
from sidedeck_bridge.screen.match_cards import Cards

_CARDING = "\n".join(f"{when} | {what}" for when, what in LEADS_AND_SIGNALS.items())
_PLAYING = f"""
Your partner and both opponents are robots. Click a call or a card, or type it in either case and press Enter.
When your side declares, you play both hands. New game (F2) has rubber, Chicago, duplicate and practice.

Point at any call to see what it means, even before you make it. F5 explains the whole auction. An
artificial call is alerted with a ! beside it.

# Typing

2N, 6S | A bid
P, D, R | Pass, double, redouble
HJ, H10 | A card: its suit, then its rank
H | The lowest heart
CLAIM, CLAIM 3 | Claim all the tricks left, or some of them. The claim is checked.
NEXT | Abandon the hand, unscored. In a session, leave the board until later.
Enter | With nothing typed, take the hint, or play the only legal card

# After a hand

N, Enter | Deal the next hand
R | Show the four hands and replay them, unscored
M | Post-mortem. The arrow keys step through the play, S finds a costly card, and C reviews your calls.
P | Print the hand, or save it as a PDF
S | Save the hand as PBN
Ctrl+L | Show the last hand again, even once the next is dealt

# The two options

In option 1 you bid and then play. In option 2 you see all four hands, choose the contract and declarer (or
type them, as in 4S N or 3NX W), and play North and South against the robots, or all four hands. Both are
scored. Change the option and the robots' level in the menu, under Bridge settings.

# Duplicate, lessons and practice

After each board, the traveller compares you with the other tables. They play while you do.

↑ ↓, then M | Choose another table, and step through its auction and play
T | The four hands, with a teacher's commentary or the verdicts on your calls
F6 | The scorecard, from which you can turn to any board
Ctrl+B | A file's boards, to play against its results or as lessons
F4 | Your progress, and every hand that you have played

# Leads and signals

{_CARDING}

# Scoring

Tricks bid and made go below the line: 20 each in clubs and diamonds, 30 in hearts and spades, and 40 then 30
in no-trumps. 100 below the line is game, and makes a side vulnerable. Two games win the rubber and 700, or
500 if the other side has a game. Overtricks, penalties, honours and slams go above the line.
"""


def help_text(cards: Cards) -> str:
    """With the system notes of our card."""
    theirs = cards.theirs.title if cards.theirs else "the same"
    systems = f"You play {cards.ours.title}, and your opponents {theirs}. Ctrl+K changes either card."
    return f"{_PLAYING}\n# Your system\n\n{systems}\n\n{system_notes(cards.ours)}\n"
