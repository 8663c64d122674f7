"""Arthur Samuel's three ways of learning checkers (1959, 1967), and what they share."""
