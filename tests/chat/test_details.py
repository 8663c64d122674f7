"""The Details button, which keeps the technical part of a screen out of the way."""

import sqlite3
from contextlib import closing

from bot.chat.text import bold, details, lines, paragraphs


def test_details_take_no_room_and_survive_being_put_together():
    text = paragraphs(lines("Plain.", details(bold("F1"), "0.5")), details("FEN"), "Next.")
    assert str(text) == "Plain.\n\nNext."
    assert "".join(span.content for span in text.details) == "F1\n0.5\n\nFEN"


async def why_at_checkers(person):
    await person.say("/play checkers easy")
    await person.say("11-15")
    return await person.say("/why")


async def test_details_open_after_a_restart(world):
    ann = world.person()
    why = await why_at_checkers(ann)
    assert ":W" not in why.text
    await world.bot.restart()
    assert ":W" in (await ann.press("Details", on=why)).text


async def test_details_are_their_readers_alone_and_go_with_forget(chat):
    ann, bob = chat.person(), chat.person("Bob")
    why = await why_at_checkers(ann)
    await bob.say("/play nim")
    assert "for someone else" in (await bob.press("Details", on=why)).notice
    await ann.press((await ann.say("/forget")).buttons[0])
    with closing(sqlite3.connect(chat.path)) as database:
        assert not database.execute("SELECT 1 FROM details").fetchall()
