"""What is kept about a person, and being forgotten."""
