"""Why `matchbox serve` or `matchbox chat` cannot start."""

NO_TOKEN = (
    "No token is set. Set MATCHBOX_TELEGRAM_TOKEN or MATCHBOX_DISCORD_TOKEN, or put one in "
    "config.toml. `matchbox web` and `matchbox chat` need none."
)
NO_USER = "--user needs a name."
