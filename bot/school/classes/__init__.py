"""Classes: rosters, teams, challenges of every format, notices and marks."""
