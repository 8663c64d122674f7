"""What the lessons add to the bot."""
