"""The rules of playing with friends, with no wording and no storage."""
