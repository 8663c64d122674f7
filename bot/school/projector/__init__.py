"""A class's projector."""
