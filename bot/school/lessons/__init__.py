"""The unit's lessons, which run from one Next button."""
