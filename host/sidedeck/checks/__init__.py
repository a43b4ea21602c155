"""The parts of `sidedeck.testing`."""
