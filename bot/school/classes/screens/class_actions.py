"""The buttons with which a teacher runs a class. Each knows its class or its student."""

from bot.chat.actions import Action


class ShowClass(Action, code="class"):
    """A teacher's home for that class."""

    class_id: int


class ShowSettings(Action, code="settings"):
    class_id: int
