"""The commands that look inside a learner, train it, and move it in and out of files."""
