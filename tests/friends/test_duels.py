import pytest

from tests.support.bots import until
from tests.support.games import perfectly


@pytest.fixture
def friends(world):
    group = world.group()
    return [world.person(name, group) for name in ("Annabelle", "Bob", "Cy")]


async def challenge_bob(world, ann, bob):
    if fake := world.bot.discord:
        return await ann.watch(
            ann.where, fake.slash(ann.user, ann.where, "duel", game="nim", friend=bob.user)
        )
    world.bot.telegram.usernames[bob.id] = "Bob_B"
    return await ann.say("/duel @bob_b nim")


async def test_a_duel(world, friends):
    ann, bob, cy = friends
    invitation = await ann.say("/duel nim")
    assert "someone else has to accept" in (await ann.press("Accept")).notice
    assert "stays open" in (await cy.press("Decline", on=invitation)).notice
    board = await bob.press("Accept", on=invitation)
    assert "Annabelle v Bob" in board.text
    assert "Cups" not in board.buttons
    assert "has been answered" in (await cy.press("Accept", on=invitation)).notice
    assert "other player's turn" in (await bob.press("Take 1")).notice
    assert "welcome to watch" in (await cy.press("Take 1", on=board)).notice
    await world.bot.restart()
    while board.moves:
        board = await ann.press(perfectly(board), on=board)
        board = await bob.press(board.moves[0], on=board)
    assert "Annabelle wins: Bob took the last piece." in board.text
    await world.bot.restart()
    board = await bob.press("Rematch", on=board)
    assert "Bob v Annabelle · 0\N{EN DASH}1" in board.text
    assert "Bob took 1." in (await bob.press("Take 1", on=board)).text
    assert sorted(world.bot.query("SELECT name FROM names")) == [("Annabelle",), ("Bob",)]
    assert not world.bot.query("SELECT * FROM learners")


async def test_only_the_named_friend_can_answer(world, friends):
    ann, bob, cy = friends
    invitation = await challenge_bob(world, ann, bob)
    for label in ("Accept", "Decline"):
        assert "someone else to answer" in (await cy.press(label, on=invitation)).notice
    assert "Bob declined" in (await bob.press("Decline", on=invitation)).text
    await bob.press("Accept", on=await challenge_bob(world, ann, bob))
    assert "Annabelle wins: Bob resigned." in (await bob.say("/resign")).text


async def test_a_frozen_copy_never_learns_and_can_be_withdrawn(world, friends):
    ann, bob, _ = friends
    await ann.say("/nim")
    await ann.finish(perfectly)
    original = await ann.learner("nim")
    offer = await ann.say("/duel machine")
    assert "someone else to answer" in (await bob.press("Withdraw", on=offer)).notice
    await bob.press("Play it", on=offer)
    end = await bob.finish(perfectly)
    assert "Bob v Annabelle's machine" in end.text
    assert "A frozen copy never learns" in end.text
    tallied = await until(lambda: ann.showing("Against 1 friend it has played 1 game: 0 won"))
    assert "Play it" in tallied.buttons
    assert not ann.showing("Be the first to try")
    assert "1 game: 0 won, 1 lost" in (await bob.press("Cups")).text
    assert await ann.learner("nim") == original
    assert "Against 1 friend" in (await ann.press("Withdraw", on=offer)).text
    assert "Play it" in (await ann.press("Keep it")).buttons
    await ann.press("Withdraw")
    await ann.press("Yes, withdraw it")
    assert "taken back" in (await bob.press("Play again", on=end)).notice


async def test_only_a_copy_that_nobody_has_played_lapses_in_a_group(chat):
    ann, bob = chat.person(), chat.person("Bob")

    async def offer():
        return await ann.say("/duel nim machine", in_group=True)

    def held():
        return [id_ for (id_,) in chat.query("SELECT id FROM invitations ORDER BY id")]

    offers = [await offer() for _ in range(10)]
    await bob.press("Play it", offers[0])
    await bob.say("/resign")
    offers.append(await offer())
    assert held() == [1, *range(3, 12)]

    for each in offers[2:]:
        await bob.press("Play it", each)
        await bob.say("/resign")
    await bob.press("Play it", offers[0])
    full = await offer()
    assert "Withdraw one first" in full.text
    assert full.text.count("Against 1 friend") == 10
    assert held() == [1, *range(3, 12)]
    assert chat.query("SELECT count(*) FROM matches") == [(11,)]

    assert "someone else to answer" in (await bob.press("Withdraw 1", full)).notice
    await ann.press("Withdraw 1", full)
    await ann.press("Yes, withdraw it")
    assert "Play it" in (await offer()).buttons
    assert held() == [1, *range(3, 11), 12]


async def test_naming_a_friend_needs_a_group(chat):
    seen = await chat.person().say("/duel @bob")
    assert "needs a group" in seen.notice
    assert "Code: " in seen.text
