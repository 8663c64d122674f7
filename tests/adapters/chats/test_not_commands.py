"""Telegram messages that are not their sender's own command."""

import pytest

from tests.adapters.chats.test_telegram import raw_message
from tests.school.conftest import open_school

SOMEONE = {"id": 5, "is_bot": False, "first_name": "Bo"}
FORWARDED = {"forward_origin": {"type": "user", "date": 1, "sender_user": SOMEONE}}
FILE = {"file_id": "f", "file_unique_id": "u"}
CLIP = FILE | {"width": 9, "height": 9, "duration": 1}
GIF = {"animation": CLIP, "document": FILE | {"file_name": "clap.gif.mp4"}}
STICKER = CLIP | {"type": "regular", "is_animated": False, "is_video": False}
END = "/challenge end"


def styled(kind, offset=0, length=14):
    return {"entities": [{"type": kind, "offset": offset, "length": length}]}


SECOND_HAND = [
    ("message", FORWARDED, "another chat or bot"),
    ("message", {"is_automatic_forward": True}, "another chat or bot"),
    ("message", {"via_bot": SOMEONE | {"is_bot": True}}, "another chat or bot"),
    *(
        ("message", styled(kind), "a quote or a code block")
        for kind in ("blockquote", "expandable_blockquote", "code", "pre")
    ),
    ("edited_message", {}, "don't act on edits"),
]


async def send(person, text, kind="message", **extra):
    if not person.fake.messages(person.id):
        await person.say("/help", person.id)  # a bot may write only to someone who has written
    update = {kind: raw_message(person.id, person.id, text, **extra)}
    return await person.watch(person.id, lambda: person.fake.push(**update))


async def test_a_second_hand_command_is_not_run_and_only_a_private_chat_hears_why(telegram):
    school = await open_school(telegram)
    teacher = school.teacher
    await teacher.say("/challenge coach")
    for kind, extra, words in SECOND_HAND:
        teacher.fake.push(**{kind: raw_message(teacher.id, school.group, END, **extra)})
        assert words in (await send(teacher, END, kind, **extra)).said
        assert not teacher.showing(words, school.group)
    assert "paused" in (await teacher.say("/challenge pause")).said.lower()


@pytest.mark.parametrize(
    "media",
    [GIF, {"sticker": STICKER}, {"video": CLIP}, {"voice": CLIP}, {"photo": [CLIP]}],
    ids=["gif", "sticker", "video", "voice", "photo"],
)
async def test_pictures_and_sound_are_not_imported(telegram, media):
    seen = await send(telegram.person(), None, caption="/import", **media)
    assert ("can't see pictures" in seen.said, seen.buttons) == (True, ["Pick a game", "Help"])


async def test_a_forwarded_file_or_a_gif_replied_to_is_not_imported(telegram):
    ann = telegram.person()
    seen = await send(ann, None, document=FILE | {"file_name": "cups.csv"}, **FORWARDED)
    assert "reply to it with /import" in seen.said
    seen = await send(ann, "/import", reply_to_message=raw_message(ann.id, ann.id, None, **GIF))
    assert seen.said == (await ann.say("/import")).said


async def test_a_pasted_command_and_a_styled_option_still_run(telegram):
    ann = telegram.person("Ann", telegram.group())
    assert "Pile: 12" in (await send(ann, "/nim 12 first", **styled("code", 5, 2))).text
    await ann.say("/resign")
    assert "Pile: 19" in (await ann.say("\u200f／ｎｉｍ@fake_bot ۱۹ first")).text
