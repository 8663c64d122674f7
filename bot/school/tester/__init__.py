"""The challenge in which students test Nim programs."""
