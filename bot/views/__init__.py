"""The words and pictures that features share."""
