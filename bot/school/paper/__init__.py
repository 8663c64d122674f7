"""The lesson with real cups: its sheets and its counts."""
