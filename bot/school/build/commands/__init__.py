"""Handlers: they load, ask the rules, save, and pick a screen."""
