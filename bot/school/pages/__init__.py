"""A class's pages: its teachers' home in a browser."""
