"""The room against the machine, with a vote on each move."""
