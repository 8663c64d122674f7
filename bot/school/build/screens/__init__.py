"""What people read while they build and test a page."""
