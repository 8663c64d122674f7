"""What a group is told first."""

from collections.abc import Sequence

from bot.chat.actions import Run
from bot.chat.screen import Button, Screen, Tone
from bot.chat.text import fill, join, lines, quoted
from bot.play.screens.groups import CHALLENGE_SOMEONE, PLAY_TOGETHER
from storage.classes import Class


def to_a_group() -> Screen:
    text = lines(
        "Hello! I've brought this group a machine that learns from every game.",
        "Beat it together while you still can, or play each other.",
    )
    return Screen(text, [[PLAY_TOGETHER, CHALLENGE_SOMEONE]])


def to_a_class(classes: Sequence[Class]) -> Screen:
    names = join(", ", (quoted(each.name) for each in classes))
    text = lines(
        fill("Hello, {names}!", names=names),
        "Your teacher sets the challenges here. In between, you can play each other.",
    )
    challenge = Button("Class challenge", Run("/challenge"), Tone.PRIMARY)
    return Screen(text, [[challenge, CHALLENGE_SOMEONE]])
