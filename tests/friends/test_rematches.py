"""Names, the running score and rematches."""

import asyncio
from dataclasses import replace

import pytest

from bot.chat.request import Pressed, Request, Room, Typed
from bot.chat.text import Style
from bot.views.actions import Rematch
from tests.friends.test_codes import code_in, forget
from tests.support.audit import audit

MATCHES, OWED = "SELECT count(*) FROM matches", "SELECT person_id FROM owed_messages"


class Member:
    """Someone in a group, who presses there too."""

    def __init__(self, chat, name, account=None):
        self.alone = chat.person(account or name)
        self.sender = replace(self.alone.sender, name=name)

    async def send(self, given, room="group"):
        request = Request(self.sender, given, in_group=True, room=Room(room))
        reply = await self.alone.conversation.answer(request)
        return reply.screen or reply.notice

    async def say(self, line, room="group"):
        return await self.send(Typed(line), room)

    async def press(self, label, screen):
        (button,) = (each for row in screen.buttons for each in row if each.label == label)
        return await self.send(Pressed(button.action.encode()))


def labels(screen):
    return [each.label for row in screen.buttons for each in row]


async def won_by_guest(host, guest):
    await guest.press("Accept", await host.say("/duel nim 10"))
    return await host.say("/resign")


@pytest.fixture
def trio(chat):
    return [Member(chat, name) for name in ("Ann", "Bob", "Cy")]


async def test_one_rematch_however_many_press(chat, trio):
    ann, bob, cy = trio
    end = await won_by_guest(ann, bob)
    assert str(end.text).endswith("Bob wins: Ann resigned.\n\nScore: Ann 0, Bob 1.")
    assert labels(end) == ["Rematch"]
    assert "welcome to watch" in str((await cy.press("Rematch", end)).text)
    boards = await asyncio.gather(*(each.press("Rematch", end) for each in (ann, bob, ann, bob)))
    assert chat.query(MATCHES) == [(2,)]
    assert all("Bob v Ann · 1\N{EN DASH}0" in str(board.text) for board in boards)
    assert "Bob took 3." in str((await bob.press("Take 3", boards[0])).text)
    second = await ann.say("/resign")
    assert "Score: Bob 2, Ann 0." in str(second.text)
    assert (await ann.press("Rematch", end)).text == second.text
    assert chat.query(MATCHES) == [(2,)]
    audit(chat.path)


async def test_a_rematch_that_is_not_taken_up_counts_for_nobody(chat, trio):
    ann, bob, _ = trio
    asked = await ann.press("Rematch", await won_by_guest(ann, bob))
    assert "Ann wants a rematch." in str(asked.text)
    assert "your friend's" in str((await ann.press("Not now", asked)).text)
    passed = await bob.press("Not now", asked)
    assert "Bob passed on the rematch." in str(passed.text)
    assert "their turn to ask" in str((await ann.press("Rematch", passed)).text)
    assert "Bob wants a rematch." in str((await bob.press("Rematch", passed)).text)
    assert "Score: Ann 0, Bob 1." in str((await ann.say("/resign")).text)


async def test_a_rematch_does_not_take_over_a_game_of_ones_own(trio):
    ann, bob, _ = trio
    end = await won_by_guest(ann, bob)
    await bob.say("/play tictactoe")
    await ann.press("Rematch", end)
    assert "Tic-tac-toe" in str((await bob.say("/move b2")).text)


async def test_a_rematch_by_code_names_nobody_and_cannot_be_used_to_pester(chat):
    ann, bob = chat.person("Annabelle"), chat.person("Bobbington")
    code = code_in(await ann.say("/duel nim 10"))
    await bob.say(f"/join {code}")
    assert "Score: you 0, your friend 1." in (await ann.say("/resign")).text
    assert not (await ann.press("Rematch")).moves
    assert chat.query(OWED) == [(2,), (2,)]
    theirs = await bob.say(f"/join {code}")
    assert "Your friend wants a rematch." in theirs.text
    assert (len(theirs.moves), theirs.buttons[-2:]) == (5, ["Refresh", "Not now"])
    await ann.say("/resign")
    assert "their turn to ask" in (await ann.press("Rematch")).notice
    assert chat.query(MATCHES) == [(2,)]
    assert not chat.query("SELECT name FROM names UNION SELECT name FROM posted_invitations")


async def test_draws_are_in_the_score(trio):
    ann, bob, _ = trio
    await bob.press("Accept", await ann.say("/duel tictactoe"))
    for ply, move in enumerate(["b2", "a1", "a2", "c2", "b1", "b3", "a3", "c1", "c3"]):
        end = await (ann, bob)[ply % 2].say(f"/move {move}")
    assert "Score: Ann 0, Bob 0, drawn 1." in str(end.text)


async def test_a_verdict_names_its_winner_once(trio):
    ann, bob, _ = trio
    await bob.press("Accept", await ann.say("/duel tictactoe"))
    for ply, move in enumerate(["a1", "b1", "a2", "b2", "a3"]):
        end = await (ann, bob)[ply % 2].say(f"/move {move}")
    assert "Ann wins: they made three in a line." in str(end.text)


async def test_only_a_duel_has_a_rematch(chat):
    ann = chat.person()
    await ann.say("/nim")
    await ann.say("/resign")
    assert (await ann.forge(Rematch(1).encode())).notice
    assert chat.query(MATCHES) == [(1,)]


async def test_names_stay_text(chat):
    names = ["ann [/forget]", "@all {x} `/reset`"]
    ann, bob = (Member(chat, name) for name in names)
    await bob.press("Accept", await ann.say("/duel nim 10"))
    for board in (await ann.say("/move 1"), await bob.say("/resign")):
        spans = board.text.spans
        assert {each.content for each in spans if each.style == Style.QUOTED} == set(names)
        assert not any(
            set(each.content) & set("/@") for each in spans if each.style != Style.QUOTED
        )


async def test_namesakes_are_told_apart(chat):
    end = await won_by_guest(Member(chat, "Alex", "one"), Member(chat, "Alex", "two"))
    assert "Alex 2 wins: Alex 1 resigned." in str(end.text)


async def test_a_name_is_shown_only_where_it_was_used_and_goes_with_forget(chat, trio):
    ann, bob, cy = trio
    await cy.press("Decline", await cy.say("/duel nim"))
    await bob.press("Accept", await ann.say("/duel nim 10"))
    assert "Ann v the second player" in str((await ann.say("/move 1", "elsewhere")).text)
    assert "you v your friend" in (await bob.alone.say("/move 1")).text
    await forget(ann.alone)
    kept = "SELECT chat, name FROM names UNION SELECT chat, name FROM posted_invitations"
    assert chat.query(kept) == [("group", "Bob")]


async def test_challenge_someone_leads_to_a_game_by_taps(trio):
    ann, bob, _ = trio
    menu = await ann.send(Pressed("run:/duel"))
    assert "Blind tic-tac-toe" not in labels(menu)
    invitation = await ann.press(labels(menu)[0], menu)
    assert invitation.shares.query == "tictactoe"
    assert "Ann v Bob" in str((await bob.press("Accept", invitation)).text)


@pytest.mark.parametrize("game", ["nim", "hexapawn", "tictactoe"])
async def test_a_result_is_short(trio, game):
    ann, bob, _ = trio
    board, ply = await bob.press("Accept", await ann.say(f"/duel {game}")), 0
    while "Rematch" not in labels(board):
        move = labels(board)[ply if game == "tictactoe" else 0]
        board, ply = await (ann, bob)[ply % 2].press(move, board), ply + 1
    assert sum(any(map(str.isalnum, word)) for word in str(board.beside_board()).split()) < 35


@pytest.mark.parametrize("line", ["/duel nim", "/duel nim machine", "/duel notakto3"])
async def test_every_invitation_can_be_passed_on(chat, line):
    ann = chat.person()
    seen = await ann.say(line)
    assert seen.message.shares.query == code_in(seen)
    assert code_in(seen) in seen.message.copies
    assert (await ann.say(line, in_group=True)).message.shares.query == line.removeprefix("/duel ")
