"""The quiz, the tester, /build and the community, tapped through in the pseudo-language."""

import re
from random import Random

import pytest

from bot.school.community.rules.bots import NAMES
from tests.school.rooms import open_room
from tests.support.pseudo import plain_words

# Commands and files' names stay as they are, and so do the names of bots and of the class.
_KEPT = re.compile(r"/\w+( (results|end|new|export))?|Year|\b(" + "|".join(NAMES.split()) + r")\b")


def english_on(seen):
    shown = " ".join((seen.text or "", seen.notice or "", *seen.buttons))
    return plain_words(_KEPT.sub("", shown))


@pytest.mark.parametrize(
    ("name", "taps"), [("quiz", 30), ("tester", 120), ("build", 220), ("community", 30)]
)
async def test_a_student_meets_no_english(chat, pseudo, name, taps):
    room, rng = await open_room(chat), Random(1)
    await room.teacher.say(f"/challenge {name}")
    ana = chat.person("Ана", pseudo)
    await ana.say(f"/join {room.code}")
    seen = await ana.say("/challenge")
    for _ in range(taps):
        assert not english_on(seen), seen.text
        if not seen.buttons:
            break
        seen = await ana.press(rng.choice(seen.buttons))
