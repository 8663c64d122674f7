"""The welcome, help and the missions."""
