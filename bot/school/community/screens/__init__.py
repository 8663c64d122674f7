"""The community challenge. Labels and win rates are only ever put on bots, never on pupils."""
