"""Word that a command has also changed what the projector shows."""

from dataclasses import replace

from bot.chat.actions import Run
from bot.chat.screen import Button, Screen
from bot.chat.text import paragraphs


def also_projected(screen: Screen) -> Screen:
    """The screen, with word that the projector now shows it too."""
    way_back = Button("Projector", Run("/class screen"))
    text = paragraphs(screen.text, "This is on the projector too.")
    return replace(screen, text=text, buttons=[*screen.buttons, [way_back]])
