"""What a teacher can do with a lesson, and what its steps do to the class."""
