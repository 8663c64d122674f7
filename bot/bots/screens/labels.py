"""The labels of the buttons that several of a bot's screens have."""

from bot.i18n import lazy

PLAY = lazy("Play")
TRAIN = lazy("Train")
# Translators: A button: have the bot study other players' games.
STUDY = lazy("Study", context="verb")
# Translators: A button: let the bot look for better settings.
TUNE = lazy("Tune", context="verb")
# Translators: A button: make a "fork", which is a copy of a bot that then goes its own way.
FORK = lazy("Fork", context="verb")
SHARE = lazy("Share")
TOURNAMENT = lazy("Tournament")
