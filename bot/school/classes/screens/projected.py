"""Word that a command has also changed what the projector shows."""

from dataclasses import replace

from bot.chat.actions import Action, Run
from bot.chat.screen import Button, Screen
from bot.chat.text import paragraphs
from bot.i18n import _, reading_in


class OpenLab(Action, code="openlab"):
    """Puts up the class's Bead Lab."""

    class_id: int


class StarBestMoves(Action, code="stars"):
    class_code: str
    challenge_id: int


def also_projected(screen: Screen) -> Screen:
    """The screen, with word that the projector now shows it too."""
    with reading_in(screen.language):
        way_back = Button(_("Projector"), Run("/class screen"))
        text = paragraphs(screen.text, _("This is on the projector too."))
    return replace(screen, text=text, buttons=[*screen.buttons, [way_back]])
