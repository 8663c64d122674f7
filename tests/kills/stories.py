"""What people do during the kills. Each story has new people, and checks what was stored of them.

A reply may come twice, so no two steps of a story wait for the same words.
"""

import json
import re

from tests.kills.witnesses import FORGOTTEN
from tests.support.people import MOVE_LABEL

OVER = r"\[Play again\]"
A_BOARD = r"Pile: \d+|\+---|\[[a-c][1-3]\]"
OWN = "JOIN people ON people.id = person_id WHERE account = ?"


def stored(witness, select):
    return witness.bot.query(f"{select} {OWN}", witness.account)


def moves_on(shown):
    return [label for label in shown.buttons if MOVE_LABEL.fullmatch(label)]


def ply_of(shown):
    """-1 unless it has moves to make."""
    return int(shown.buttons[moves[0]].split(":")[2]) if (moves := moves_on(shown)) else -1


def pile_of(shown):
    return int(shown.says(r"Pile: (\d+)")[1])


def check_moves(witness, made):
    turns = stored(witness, "SELECT ply, move FROM turns JOIN seats USING (match_id, seat)")
    assert [move for _, move in sorted(turns)] == [each.split()[-1] for each in made], (turns, made)
    witness.trial.counts["moves"] += len(made)


async def play_out(me, board):
    """Against a machine. Every Nim board must show the pile that the stored moves leave."""
    rng, made, piles = me.trial.rng, [], {}
    me.foreseen |= {A_BOARD, OVER}
    while not board.says(OVER):
        made.append(move := rng.choice(moves_on(board)))
        if move.startswith("Take"):
            piles[ply_of(board)] = pile_of(board)

        def is_next(shown, ply=ply_of(board)):  # noqa: B008 (this turn's)
            return shown.says(OVER) or ply_of(shown) > ply

        typed = rng.random() < 0.5
        board = await (me.say(move, is_next) if typed else me.press(board, move, is_next))
    check_moves(me, made)
    turns = stored(me, "SELECT ply, move FROM turns JOIN seats USING (match_id)")
    for ply, pile in piles.items():
        assert pile == piles[min(piles)] - sum(int(move) for _, move in sorted(turns)[:ply])


def games_learned(me):
    [(state,)] = stored(me, "SELECT state FROM learners")
    return sum(json.loads(state)["record"].values())


async def game(me, friend):
    name = me.trial.rng.choice(["nim", "tictactoe"])
    await play_out(me, await me.say(f"/play {name} first", moves_on))
    assert games_learned(me) == 1


async def training(me, friend):
    me.foreseen |= {"training a copy", "Before and after"}
    for games, total in ((20, 20), (30, 50)):
        draft = await me.say(f"/train nim {games}", rf"played {games} games against.*\[Keep\]")
        assert games_learned(me) == total - games
        await me.press(draft, "Keep", f"Kept.*played {total} games")
        assert games_learned(me) == total


async def bot(me, friend):
    def names():
        rows = stored(me, "SELECT name FROM bots JOIN learners ON learners.id = learner_id")
        return sorted(name for (name,) in rows)

    await me.say("/bot new tictactoe Rex", "your new bot.*Rex")
    await me.say("/bot rename Max", "Renamed.*Max")
    await play_out(me, await me.say("/bot play first", moves_on))
    assert (names(), games_learned(me)) == (["Max"], 1)
    await me.say("/bot fork 0 Kit", "Kit · ")
    assert names() == ["Kit", "Max"]
    await me.press(await me.say("/bot delete Max", "Delete Max"), "Yes, delete it", "(?i)deleted")
    assert names() == ["Kit"]


async def challenge(teacher, pupil):
    teacher.foreseen |= {"no longer in use", "Closed: Coach"}
    pupil.foreseen |= {"New challenge: Coach", "Your result: Coach"}
    await teacher.say("/class new Year 9", "Code: |card is (up|on its way)", teacher.new_group())
    assert teacher.find("Code: ") or not teacher.find("card is up")
    card = await teacher.sees("Code: ")
    await pupil.say("/join " + card.says(r"Code: (\w+)")[1], "You are in Year 9")
    await teacher.say("/challenge coach 3", r"\b3 games each\. Gold")
    await play_out(pupil, await pupil.say("/challenge play", moves_on))
    for total in (8, 13):
        await teacher.say("/challenge extend 5", rf"\b{total} games each\. Gold")
    await teacher.say("/challenge end", r"Ended\. The reveal")
    await teacher.sees("the reveal")
    await pupil.sees("Your result: Coach.*1 of 13 games finished")
    await teacher.sees("Closed: Coach.*1 game played")
    await teacher.sees(r"Code: .*\b1 student.*\[Results\]")
    select = "SELECT games, extra_games FROM challenges JOIN members USING (class_id)"
    assert stored(teacher, select) == [(3, 10)]
    assert len(stored(teacher, "SELECT 1 FROM members")) == 1
    select = "SELECT started, finished FROM entries JOIN members ON members.id = member_id"
    assert stored(pupil, select) == [(1, 1)]


async def duel(first, second):
    """Nim from 10. Both players must be shown every pile that it is their turn to move from."""
    rng, pile, made = first.trial.rng, 10, {first: [], second: []}
    for each in made:
        each.foreseen |= {A_BOARD, OVER, "That duel is over"}
    if type(first) is type(second) and first.fake:
        second.chats.append(group := first.new_group())
        second.foreseen.add("challenges anyone")
        invitation = await first.say("/duel nim", "challenges anyone", group)
        await second.press(invitation, "Accept", r"Pile: 10\b")
    else:
        invitation = await first.say("/duel nim", r"Code: (\w+)")
        await second.say("/join " + invitation.says(r"Code: (\w+)")[1], r"Pile: 10\b")
    mover, other = first, second
    while not (board := await mover.sees(rf"Pile: {pile}\b.*\[Take 1\]|{OVER}")).says(OVER):
        made[mover].append(move := rng.choice(moves_on(board)))
        pile -= int(re.sub(r"\D", "", move))
        await mover.press(board, move, rf"Pile: {pile}\b|{OVER}")
        mover, other = other, mover
    for each, moves in made.items():
        await each.sees(OVER)
        check_moves(each, moves)


async def forget(me):
    question = await me.say("/forget", "Delete everything")
    await me.press(question, "Yes, delete everything", FORGOTTEN)
    assert not me.bot.query("SELECT 1 FROM people WHERE account = ?", me.account)


STORIES = (game, training, bot, challenge, duel)
