"""The one kind of error that is worded for a person."""


class Problem(ValueError):
    """Bad input. The message names the cause, and is shown without a traceback."""
