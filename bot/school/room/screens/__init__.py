"""What people read when the room is asked."""
