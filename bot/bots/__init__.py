"""Teachable bots: /bot and its subcommands."""
