"""Asking the whole room one question at one moment."""
