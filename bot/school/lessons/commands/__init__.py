"""A lesson in a chat, and on the class's page."""
