"""What people do during the kills. Each story has new people, and checks what was stored of them.

A reply may come twice, so no two steps of a story wait for the same words.
"""

import itertools
import json
import re
from collections import Counter

from tests.friends.pruner import Pruner, thrown_out_of
from tests.kills.witnesses import FORGOTTEN, OnDiscord, OnPage, OnTelegram
from tests.support.people import MOVE_LABEL

OVER = r"\[(?:Play again|Rematch)\]"
A_BOARD = r"Pile: \d+|\+---|\[[a-c][1-3]\]"
OWN = "JOIN people ON people.id = person_id WHERE account = ?"


def stored(witness, select):
    return witness.bot.query(f"{select} {OWN}", witness.account)


def moves_on(shown):
    return [label for label in shown.buttons if MOVE_LABEL.fullmatch(label)]


def ply_of(shown):
    """-1 unless it has moves to make."""
    return int(shown.buttons[moves[0]].split(":")[2]) if (moves := moves_on(shown)) else -1


def match_of(shown):
    """The id of the match whose board it is, or 0."""
    own = [*moves_on(shown), "Play again", "Rematch", "Refresh"]
    data = next(filter(None, map(shown.buttons.get, own)), ":0")
    return int(data.split(":")[1])


def showing(match_id, pattern):
    return lambda shown: match_of(shown) == match_id and shown.says(pattern)


def pile_of(shown):
    return int(shown.says(r"Pile: (\d+)")[1])


def check_moves(witness, made):
    select = "SELECT match_id, ply, move FROM turns JOIN seats USING (match_id, seat)"
    kept = [move for *_, move in sorted(stored(witness, select))]
    assert kept == [each.split()[-1] for each in made], (kept, made)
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
    pupil.foreseen |= {"New challenge: Coach", "Your result: Coach", "Your class has gone"}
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
    """In a group if they can share one, or else by code."""
    for each in (first, second):
        each.foreseen |= {A_BOARD, OVER, "That duel is over", "challenges anyone"}
    if type(first) is type(second) and first.fake:
        second.chats.append(group := first.new_group())
        invitation = await first.say("/duel nim", "challenges anyone", group)
        board = await second.press(invitation, "Accept", r"Pile: 10\b")
    else:
        invitation = await first.say("/duel nim", r"Code: (\w+)")
        board = await second.say("/join " + invitation.says(r"Code: (\w+)")[1], r"Pile: 10\b")
    await duel_and_rematch(first, second, match_of(board))


async def inline(first, second):
    """In a chat that the bot can't see."""
    chat = first.kind.group(first.bot)
    for each in (first, second):
        each.chats.append(chat)
        each.foreseen |= {A_BOARD, OVER}
    await first.post_inline("nim", "friend", chat)
    board = await second.press(await second.sees("challenges you"), "Accept", r"Pile: 10\b")
    await duel_and_rematch(first, second, match_of(board))


async def duel_and_rematch(first, second, match_id):
    made, wins = {first: [], second: []}, Counter()
    wins[await play_nim(first, second, match_id, made)] += 1
    asker = first.trial.rng.choice([first, second])
    result = await asker.sees(showing(match_id, OVER))
    board = await asker.press(result, "Rematch", lambda shown: match_of(shown) > match_id)
    wins[await play_nim(second, first, match_of(board), made)] += 1
    for each, moves in made.items():
        each.lasting.append(result := await each.sees(showing(match_of(board), OVER)))
        scores = result.says(r"Score: \D+(\d), \D+(\d)").groups()
        leader = each if "Score: you " in result.text else second
        assert scores == (str(wins[leader]), str(2 - wins[leader])), result
        check_moves(each, moves)
        assert len(stored(each, "SELECT 1 FROM seats")) == 2
    first.trial.counts["rematches"] += 1


async def play_nim(mover, other, match_id, made):
    """From 10. Each must be shown every pile that it is their turn to move from. Gives who won."""
    pile = 10
    while True:
        board = await mover.sees(showing(match_id, rf"Pile: {pile}\b.*\[Take 1\]|{OVER}"))
        if board.says(OVER):
            await other.sees(showing(match_id, OVER))
            assert not pile
            return mover  # since the last piece loses
        made[mover].append(move := mover.trial.rng.choice(moves_on(board)))
        pile -= int(re.sub(r"\D", "", move))
        await mover.press(board, move, showing(match_id, rf"Pile: {pile}\b|{OVER}"))
        mover, other = other, mover


async def together(me, friend):
    """Two games of Hexapawn against their group's machine, in which they take turns to tap."""
    friend.chats.append(group := me.new_group())
    for each in (me, friend):
        each.foreseen |= {"v this group's machine", OVER}
    turns, replay, points = itertools.cycle([friend, me]), Pruner(), Counter()
    board = await me.say("/together", moves_on, group)
    for is_last in (False, True):
        match_id, made = match_of(board), []
        while not board.says(OVER):

            def is_next(shown, match_id=match_id, ply=ply_of(board)):  # noqa: B008 (this turn's)
                return match_of(shown) == match_id and (shown.says(OVER) or ply_of(shown) > ply)

            mover, move = next(turns), me.trial.rng.choice(moves_on(board))
            board = await mover.press(board, move, is_next)
            made.append((mover.account, move))
        select = "SELECT move FROM turns WHERE match_id = ? ORDER BY ply"
        game, before = [move for (move,) in me.bot.query(select, match_id)], len(replay.thrown_out)
        assert game[::2] == [move for _, move in made], (game, made)
        replay.learn(game)
        points.update(account for account, _ in made if len(replay.thrown_out) > before)
        me.trial.counts["moves"] += len(made)
        if not is_last:
            board = await next(turns).press(
                board, "Play again", lambda shown, old=match_id: match_of(shown) > old
            )
    me.lasting.append(board)
    select = "SELECT state FROM learners JOIN matches USING (group_id) WHERE matches.id = ?"
    [(state,)] = me.bot.query(select, match_id)
    assert thrown_out_of(json.loads(state)["cups"]) == replay.thrown_out
    for each in (me, friend):
        assert stored(each, "SELECT total(points) FROM group_moves") == [(points[each.account],)]
        assert not stored(each, "SELECT 1 FROM learners")


async def forget(me):
    question = await me.say("/forget", "Delete everything")
    await me.press(question, "Yes, delete everything", FORGOTTEN)
    assert not me.bot.query("SELECT 1 FROM people WHERE account = ?", me.account)


IN_CHATS = (OnTelegram, OnDiscord)
ANYWHERE = (*IN_CHATS, OnPage)
# Where each story's first person may be. A teacher needs a group for the card.
STORIES = {
    game: ANYWHERE,
    training: ANYWHERE,
    bot: ANYWHERE,
    challenge: IN_CHATS,
    duel: ANYWHERE,
    together: IN_CHATS,
    inline: (OnTelegram,) * 2,
}
# In the others, the friend may be anywhere.
IN_ONE_CHAT = (together, inline)
