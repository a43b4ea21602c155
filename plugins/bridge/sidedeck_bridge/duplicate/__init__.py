"""Comparing the person's results with other tables'.

traveller      one board's results, and matchpoints and IMPs against them
field          which robots sit at the other tables
robot_table    four robots playing a board, in a helper process
verdicts       judging an auction, in a helper process
scorecard      a whole session's travellers
"""
