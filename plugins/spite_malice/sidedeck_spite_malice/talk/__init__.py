"""What the computer says, and when. Its lines are in a text file for each level of malice."""

from .occasions import occasion_of
from .remarks import Remarks

__all__ = ["Remarks", "occasion_of"]
