"""The challenge in which a class teaches a community of bots."""
