"""Points people who play alone in a group to the board that it shares."""

from bot.chat.actions import Run
from bot.chat.screen import Button, Screen, Tone
from bot.chat.text import lines
from bot.views.voice import CARRY_ON

PLAY_TOGETHER = Button("Play together", Run("/together"), Tone.PRIMARY)
CHALLENGE_SOMEONE = Button("Challenge someone", Run("/duel"))


def crowded(private_link: str, may_share: bool) -> Screen:
    """Its words are whole without the buttons, since it may come as a pop-up."""
    in_private = Button(CARRY_ON, Run("/start"), link=private_link)
    cause = "With several games at once, boards here will soon have to wait."
    if not may_share:
        return Screen(
            lines(cause, "There is no waiting in a private chat with me."), [[in_private]]
        )
    text = lines(cause, "Share one board with `/together`, or carry on in a private chat with me.")
    return Screen(text, [[PLAY_TOGETHER, in_private]])


def no_class_here() -> Screen:
    """For /challenge in a group of friends, who may well mean a duel."""
    text = lines(
        "Challenges are for classes, and you are in none. Here, you can play your friends."
    )
    return Screen(text, [[PLAY_TOGETHER, CHALLENGE_SOMEONE]])


def by_buttons_only() -> Screen:
    """For a typed move, hint or resignation from someone who has no game of their own."""
    text = lines("You have no game of your own. The group's board is played with its buttons.")
    return Screen(text, [[PLAY_TOGETHER]])
