"""The bot: adapters, the conversation, and a folder for each feature."""
