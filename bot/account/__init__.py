"""Personal codes, and signing out."""
