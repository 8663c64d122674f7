"""The Bead Lab: classic cups that play many games on the wall."""
