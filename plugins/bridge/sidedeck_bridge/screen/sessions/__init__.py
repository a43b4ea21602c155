"""What a session adds to the screen: the other tables, each board's result, and the scorecard."""
