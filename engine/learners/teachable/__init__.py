"""Teachable bots, after the "Teachable AI" chapter of Chris Santos-Lang's redscience."""
