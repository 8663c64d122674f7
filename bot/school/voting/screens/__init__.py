"""What people read of the room's game."""
