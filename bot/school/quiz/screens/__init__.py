"""A quiz in words: its questions, and the screens of students and teachers."""
