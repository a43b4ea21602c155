"""What the computer says, and when. Its lines are in a text file for each level of malice."""

from sidedeck_spite_malice.talk.occasions import PATIENCE, jibes, occasion_of
from sidedeck_spite_malice.talk.remarks import Remarks

__all__ = ["PATIENCE", "Remarks", "jibes", "occasion_of"]
