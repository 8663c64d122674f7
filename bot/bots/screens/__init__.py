"""Teachable bots, in words for a fifteen-year-old: one idea a screen."""
