"""The quiz, for practice and as a challenge."""
