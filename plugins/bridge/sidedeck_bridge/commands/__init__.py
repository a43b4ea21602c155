"""`sidedeck bridge ...`: one module to a command. None needs a display."""
