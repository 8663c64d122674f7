"""The tests of a Nim page, what its results point to, and the log that keeps them."""
