"""Playing a game: the one play flow, its board, hints and long jobs."""
