"""Canned experiments: make a guess, and then see what happens."""
