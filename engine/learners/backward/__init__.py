"""A Churr-Purr learner that starts at the end of the game, after Steven Adler, and works back."""
