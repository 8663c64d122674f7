"""The pages' words, and the values that their templates show."""
