"""Noticing what is worth a remark."""

from sidedeck_spite_malice.rules import DISCARDS, PILE, View, distance, rank_name

RUN = 3  # playing this many pile cards in one turn earns a remark
FINISH = 3  # a pile that is down to this many cards earns one too
LEAD = 2  # a lead of this many pile cards is worth a jibe
# After this many turns with nothing to remark on, a malicious computer makes a jibe.
PATIENCE = {"Mean": 5, "Nasty": 3, "Terrible": 2}


def occasion_of(view: View, speaker: int) -> tuple[str, str] | None:
    """What the last move gives the player in seat `speaker` to talk about, and the rank concerned."""
    if view.result.finished:
        return {None: "drawn", speaker: "won"}.get(view.result.winner, "lost"), ""
    if view.last is None:
        return "greeting", ""
    own = view.last.seat == speaker
    mover, other = view.sides[view.last.seat], view.sides[1 - view.last.seat]
    if view.last.source == PILE and mover.left == FINISH:
        return "my finish" if own else "your finish", ""
    if view.last.source == PILE and view.last.run == RUN:
        return "my run" if own else "your run", ""
    if view.last.target in DISCARDS and mover.top and other.top:
        # The discard has begun the next turn, so `start_heights` are the stacks as the mover left them.
        if not own and distance(mover.top, view.start_heights) == 0:
            return "missed", rank_name(mover.top.rank)
        if view.last.block:
            return "my block" if own else "your block", rank_name(other.top.rank)
    return None


def jibes(view: View, speaker: int) -> list[tuple[str, str]]:
    """The occasions, each with its rank, that any turn gives when it ends."""
    last, listener = view.last, view.sides[1 - speaker]
    if last is None or last.target not in DISCARDS or listener.top is None:
        return []
    if last.seat == speaker:
        found = [("my card" if last.run else "your move", "")]
    else:
        progress = ("your card", "") if last.run else ("stuck", rank_name(listener.top.rank))
        found = [progress, ("your discard", rank_name(last.card.rank))]
    lead = listener.left - view.sides[speaker].left
    if abs(lead) >= LEAD:
        found.append(("my lead" if lead > 0 else "your lead", ""))
    return found
