"""The computer player: a search of the whole turn, judged by a network that learned from self-play."""
