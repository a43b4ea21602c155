"""What is drawn on the table: the felt, the column beside it, the end of a hand, and the post-mortem."""
