"""For a group in which several people have started games of their own."""

from bot.chat.actions import Run
from bot.chat.screen import Button, Screen, Tone
from bot.chat.text import lines


def offer(private_link: str, may_share: bool) -> Screen:
    """Its words are whole without the buttons, since it may come as a pop-up."""
    in_private = Button("Carry on in private", Run("/start"), link=private_link)
    cause = "With several games at once, boards here will soon have to wait."
    if not may_share:
        return Screen(
            lines(cause, "There is no waiting in a private chat with me."), [[in_private]]
        )
    text = lines(cause, "Share one board with `/together`, or carry on in a private chat with me.")
    return Screen(text, [[Button("Play together", Run("/together"), Tone.PRIMARY), in_private]])
