"""Screens for classes and their challenges."""
