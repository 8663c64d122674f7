"""A module for each format, which defines its `FORMAT`."""
