"""/bot and its subcommands."""
