"""Someone uses every command and fills every table, and is then forgotten.

A command or table added later is either covered without a word here, or fails until it is.
"""

import re
import sqlite3

from bot.chat.browsers import Browsers
from bot.chat.request import Pressed, Request, Typed
from bot.features import ROUTER
from bot.housekeeping import Housekeeper
from bot.school.beadlab.operations import NEW_CUPS
from storage import page_links, people
from tests.friends.test_codes import code_in
from tests.guide.test_missions import beat_it
from tests.privacy.test_forgetting import forget, found_in
from tests.school.postbag import Postbag

NAME = "Zephyrine"
# For each option that is required.
VALUES = {
    "move": "1",
    "name": NAME,
    "zone": "Europe/London",
    "student": "Bob",
    "code": NAME,
    "gold": "9",
    "silver": "5",
}
# The inbox is searched on both platforms, beside this file, and seat requests and sign-in cards
# in tests/adapters/web. The others hold nothing of anyone's.
NOT_FILLED_HERE = {
    "absences",
    "greetings",
    "group_finishes",
    "inbox",
    "rehearsals",
    "reveals",
    "backups",
    "identity",
    "seat_requests",
    "sign_in_cards",
    "uptime",
}


def every_command():
    for command in ROUTER.commands.values():
        needed = [VALUES[option.name] for option in command.options if option.required]
        yield " ".join([f"/{command.name}", *needed])


async def press_in_group(person, label, seen):
    [button] = [each for row in seen.message.buttons for each in row if each.label == label]
    await person._send(Pressed(button.action.encode()), in_group=True)


async def watch_inserts(database):
    filled = set()

    def note(action, table, *_):
        if action == sqlite3.SQLITE_INSERT:
            filled.add(table)
        return sqlite3.SQLITE_OK

    await database.write(lambda tx: tx.set_authorizer(note))
    return filled


async def test_nothing_is_left_after_every_command(chat, caplog):
    services = chat.conversation.services
    zed, bob, other = chat.person(NAME), chat.person("Bob"), chat.person("Ms Other")
    filled = await watch_inserts(services.database)

    # As a student, a player and a bot's owner.
    code = re.search(r"Code: (\w+)", (await other.say("/class new Theirs")).text)[1]
    await zed.say(f"/join {code}")
    await zed.say("/counts 4: 7 1")
    await other.say("/class teams 2")
    await other.say("/challenge coach teams")
    await zed.say("/challenge play")
    await other.say("/challenge end")
    assert NAME in await Postbag(chat).deliver()
    await other.say("/challenge tester")
    await zed.say("/challenge play")
    await other.say("/challenge end")
    await other.say("/challenge community")
    await zed.say("/challenge play")
    for label in ("Help", "Teach my bot", "A caste"):
        await zed.press(label)
    await other.say("/challenge end")
    await other.say("/lesson 1")
    await other.say("/ask chances")
    await zed.say("/ask")
    await zed.press("A")
    await other.press("Cancel")
    await other.forge(f"beadlab:1:{NEW_CUPS}")
    await other.say("/together nim")
    await zed.say("/ask")
    await zed.press("Take 1")
    await zed.say("/build")
    await other.say("/challenge ladder")
    await zed.say("/challenge play 5")
    await other.say(f"/class remove {NAME}")
    await bob.say("/join " + re.search(r"/join (\w+)", (await zed.say("/duel nim")).text)[1])
    await beat_it(zed, "/nim perfect")
    for name in (NAME, "Second"):
        await zed.say(f"/bot new tictactoe {name}")
    for line in ("/train nim 50", "/bot tournament 2", "/bot teach"):
        await zed.say(line)

    # At social games: alone, at a table that has played and is playing, and at two that wait.
    await zed.say("/play volunteer turns turns")
    await zed.press("Help")
    await bob.say("/join " + code_in(await zed.say("/duel dilemma")))
    for player in (zed, bob):
        await player.say("/move help dilemma")
    await bob.press("Play again")
    await zed.say("/move shirk dilemma")
    await zed.say("/join " + code_in(await bob.say("/duel most3")))
    await zed.press("Take a seat", on=await bob.say("/duel wild3", in_group=True))

    # In a group: against its machine, and in a duel and its rematch.
    await press_in_group(zed, "a1-a2", await zed.say("/together", in_group=True))
    await press_in_group(zed, "Accept", await bob.say("/duel tictactoe", in_group=True))
    await press_in_group(zed, "Rematch", await zed.say("/resign", in_group=True))

    # In a browser as well.
    services.site.url = "https://matchbox.example"
    personal = re.search(r"code: (\S+)", (await zed.say("/code")).text)[1]
    browsers = Browsers(services, warning_of=str)
    stranger, _ = await browsers.welcome()
    assert await browsers.sign_in(personal, instead_of=stranger, is_sure=True)

    # Then as a teacher too, since /class new is among them.
    for line in every_command():
        # Long jobs are not run, since together they take minutes. Two were, above.
        reply = await chat.conversation.answer(Request(zed.sender, Typed(line)))
        if line.startswith("/class new"):
            await bob.say("/join " + re.search(r"Code: (\w+)", str(reply.screen.text))[1])
    await services.database.write(
        lambda tx: page_links.create(tx, people.find(tx, zed.sender.platform, NAME).id, b"link", 0)
    )
    assert found_in(chat.path.parent, NAME)

    [(zed_id,)] = chat.query(f"SELECT id FROM people WHERE account = '{NAME}'")
    await forget(zed)
    for table in (
        "favours",
        "regulars",
        "guests",
        "page_links",
        "seats",
        "names",
        "group_players",
        "group_moves",
    ):
        assert not chat.query(f"SELECT 1 FROM {table} WHERE person_id = {zed_id}")
    assert len(chat.query("SELECT 1 FROM sittings")) == 2, "Bob's table goes on."
    tables = chat.query("SELECT name FROM sqlite_master WHERE type = 'table'")
    unused = {name for (name,) in tables if not name.startswith("sqlite")} - filled
    assert unused <= NOT_FILLED_HERE, "Use the feature that fills it, above."
    await Housekeeper(services).tidy()
    assert not found_in(chat.path.parent, NAME)
    assert NAME not in caplog.text
