"""Points people who play alone in a group to the board that it shares."""

from bot.chat.actions import Run
from bot.chat.screen import Button, Screen, Tone
from bot.chat.text import fill, lines
from bot.i18n import _
from bot.views.voice import CARRY_ON


def play_together() -> Button:
    return Button(_("Play together"), Run("/together"), Tone.PRIMARY)


def challenge_someone() -> Button:
    # Translators: A button that starts a duel with a friend. It is not a class's challenge.
    return Button(_("Challenge someone"), Run("/duel"))


def crowded(private_link: str, may_share: bool) -> Screen:
    """Its words are whole without the buttons, since it may come as a pop-up."""
    in_private = Button(str(CARRY_ON), Run("/start"), link=private_link)
    cause = _("With several games at once, boards here will soon have to wait.")
    if not may_share:
        return Screen(
            lines(cause, _("There is no waiting in a private chat with me.")), [[in_private]]
        )
    text = lines(
        cause, _("Share one board with `/together`, or carry on in a private chat with me.")
    )
    return Screen(text, [[play_together(), in_private]])


def no_class_here() -> Screen:
    """For /challenge in a group of friends, who may well mean a duel."""
    text = fill("Challenges are for classes, and you are in none. Here, you can play your friends.")
    return Screen(text, [[play_together(), challenge_someone()]])


def by_buttons_only() -> Screen:
    """For a typed move, hint or resignation from someone who has no game of their own."""
    text = fill("You have no game of your own. The group's board is played with its buttons.")
    return Screen(text, [[play_together()]])
