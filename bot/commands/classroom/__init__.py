"""Classes and their challenges."""
