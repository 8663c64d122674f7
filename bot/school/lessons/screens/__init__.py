"""The three lessons, and what their teacher sees."""
