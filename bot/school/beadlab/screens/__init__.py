"""What people are shown, and all its wording."""
