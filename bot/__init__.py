"""The bot: adapters, the conversation, its commands and its views."""
