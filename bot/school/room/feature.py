"""What asking the room adds to the bot."""
