"""What /build adds to the bot."""
