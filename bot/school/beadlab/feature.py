"""What the Bead Lab adds to the bot."""
