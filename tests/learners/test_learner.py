"""Looking at, resetting, exporting and deleting a learner."""

from tests.support.games import perfectly


def is_pictured(seen):
    """The page draws the cups itself, and a chat is sent a picture."""
    return (
        seen.file.data.startswith(b"\x89PNG") if seen.file else seen.message.soup.select(".stack")
    )


async def test_cups_is_a_picture_with_its_counts_a_button_away(ann):
    await ann.say("/play nim cups")
    await ann.finish(perfectly)
    cups = await ann.say("/cups")
    assert is_pictured(cups)
    assert "Nim machine" in cups.text
    assert "changed 2 cups" in cups.text
    assert "Cup 3: take 1 ×2 (was 3)" in (await ann.press("Counts as text")).text

    everything = await ann.press("Cups 2 to 20", on=cups)
    assert everything.edited
    assert is_pictured(everything)
    assert "Cup 20: take 1 ×3" in (await ann.press("Counts as text")).text


async def test_a_board_leads_to_its_cups_and_looking_changes_nothing(world, ann):
    board = await ann.say("/hexapawn")
    before = world.bot.dump()
    cups = await ann.press("Cups")
    assert not cups.edited
    assert "Your Hexapawn machine" in cups.text
    assert world.bot.dump() == before
    assert "19 boxes, 45 beads" in (await ann.press("Counts as text")).text
    assert (await ann.press("a1-a2", on=board)).edited


async def test_reset_asks_first(ann):
    await ann.say("/nim")
    await ann.finish()
    taught = await ann.learner("nim")
    assert "can't be undone" in (await ann.say("/reset")).text
    assert "Nothing changed" in (await ann.press("Cancel")).text
    assert await ann.learner("nim") == taught

    await ann.say("/reset nim")
    assert "as good as new" in (await ann.press("Yes, reset it")).text
    fresh = await ann.learner("nim")
    assert (fresh["cups"], sum(fresh["record"].values())) == ({}, 0)


async def test_an_old_yes_does_not_wipe_out_later_games(ann):
    question = await ann.say("/reset nim")
    await ann.say("/nim")
    await ann.finish()
    assert "changed since I asked" in (await ann.press("Yes, reset it", on=question)).text
    assert (await ann.learner("nim"))["cups"]


async def test_an_untouched_learner_exports(ann):
    assert await ann.learner("hexapawn") == {
        "format": "matchbox-learner",
        "version": 1,
        "game": "hexapawn",
        "rule": "prune",
        "record": {"wins": 0, "losses": 0, "draws": 0},
        "cups": {},
    }


async def test_forget_deletes_one_person_entirely(world):
    ann, bob = world.person("Annabelle"), world.person("Bob")
    for person in (ann, bob):
        await person.say("/nim")
        await person.finish()
    board, bobs = await ann.say("/hexapawn"), await bob.learner("nim")
    assert "/forget" in (await ann.say("/privacy")).text

    await ann.say("/forget")
    assert len(world.bot.query("SELECT * FROM people")) == 2
    assert "deleted" in (await ann.press("Yes, delete everything")).text

    on_disk = b"".join(path.read_bytes() for path in world.bot.database.parent.glob("*.db*"))
    assert str(bob.id).encode() in on_disk
    assert str(ann.id).encode() not in on_disk
    assert b"Annabelle" not in on_disk
    assert (
        world.bot.query("SELECT game FROM matches UNION ALL SELECT game FROM learners")
        == [("nim",)] * 2
    )
    assert await bob.learner("nim") == bobs
    assert "deleted" in (await ann.press("a1-a2", on=board)).notice
    assert "nothing to delete" in (await ann.say("/forget")).text


async def test_beads_drawn_before_a_reset_do_not_teach_after_it(ann):
    await ann.say("/nim")
    board = await ann.press("Take 1")
    await ann.say("/reset")
    await ann.press("Yes, reset it")
    assert "left unfinished" in (await ann.press("Take 1", on=board)).notice
