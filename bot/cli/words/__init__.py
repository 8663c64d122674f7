"""What the command line prints. A module here has the name of its subcommands' module."""
