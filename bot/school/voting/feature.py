"""What the room's game adds to the bot."""
