"""What a table says is true, whoever leaves and comes back, and there is always a way back."""

import re
from collections import defaultdict
from itertools import product
from random import Random

import pytest

from engine.games import GAMES
from tests.friends.test_codes import code_in
from tests.friends.test_tables import NAMES, Friends, moves

NICKNAMES = ("Fox", "Owl", "Bear")
RESULTS = {"won": 1, "drew": 0, "lost": -1}


class Witness:
    """Three people at a table's first round, and its own record of what each really did."""

    def __init__(self, chat, friends, rng):
        self.chat, self.friends, self.rng = chat, friends, rng
        self.away, self.own_moves = set(), defaultdict(list)
        [(self.match_id,)] = chat.query("SELECT max(id) FROM matches")

    def query(self, sql):
        return self.chat.query(sql.replace("?", str(self.match_id)))

    async def act(self):
        seat = self.rng.randrange(len(self.friends.people))
        person, ply = self.friends.people[seat], len(self.turns())
        await person.press("Refresh")
        if seat in self.away:
            self.away.remove(seat)
            await person.press("I'm back")
        elif self.rng.random() < 0.25:
            self.away.add(seat)
            await person.press("Leave")
        elif offered := moves(person.last):
            self.own_moves[seat].append(ply)
            await person.press(self.rng.choice(offered))
        await self.friends.news()
        return seat

    def turns(self):
        return self.query("SELECT seat, move FROM turns WHERE match_id = ? ORDER BY ply")

    def is_over(self):
        return self.query("SELECT status FROM matches WHERE id = ?") == [("finished",)]

    def name(self, seat, reader, in_person=True):
        if in_person:
            return "You" if seat == reader else NICKNAMES[seat]
        return "The bot in your seat" if seat == reader else f"The bot in {NICKNAMES[seat]}'s seat"

    def check(self, reader, is_secret):
        text, turns = self.friends.people[reader].last.text, self.turns()
        for who, square in re.findall(r"([A-Z][\w' ]+) played (\w+)\.", text):
            [(ply, seat)] = [(at, by) for at, (by, move) in enumerate(turns) if move == square]
            assert who == self.name(seat, reader, ply in self.own_moves[seat]), text
        gone = re.findall(r"🤖 (\w+) left", text)
        assert gone == [self.name(seat, reader) for seat in sorted(self.away)], text
        if mover := re.search(r"It is (.+)'s turn", text):
            assert mover[1] == NICKNAMES[len(turns) % 3], text
        if waited := re.search(r"Waiting for (.+)\.", text):
            seats = [at for at in range(3) if not (at in self.away or self.own_moves[at])]
            assert waited[1].split(" and ") == [NICKNAMES[at] for at in seats], text
        if self.is_over():
            self.check_result(reader, text, is_secret)

    def check_result(self, reader, text, is_secret):
        results = self.query("SELECT seat, result FROM seats WHERE match_id = ? ORDER BY seat")
        told = re.findall(r"[🏆🤝💥] (.*)\b(won|drew|lost)\.", text)
        last = {seat: ply for ply, (seat, _) in enumerate(self.turns())}
        for (seat, result), (deed, verb) in zip(results, told, strict=True):
            own = self.own_moves[seat]
            in_person = bool(own) if is_secret else last[seat] in own
            assert deed.startswith(f"{self.name(seat, reader, in_person)} "), text
            assert RESULTS[verb] == result, text
        debts = re.findall(r"(\w+) owes? (\w+) 1 favour", text)
        assert {(debtor, creditor.title()) for debtor, creditor in debts} == {
            (self.name(better, reader), self.name(worse, reader))
            for (better, high), (worse, low) in product(results, repeat=2)
            if high > low
        }, text


@pytest.mark.parametrize("game", ["notakto3", "most3", "volunteer"])
async def test_all_that_a_table_says_is_true(chat, game):
    assert len(GAMES[game].seats) == len(NICKNAMES)
    stand_ins = 0
    for seed in range(5):
        friends = await Friends(chat, [f"{name}{seed}" for name in NAMES]).sit(game)
        witness = Witness(chat, friends, Random(seed))
        while not witness.is_over():
            reader = await witness.act()
            witness.check(reader, game == "volunteer")
            stand_ins += "The bot in" in friends.people[reader].last.text
        for reader in set(range(3)) - witness.away:
            witness.check(reader, game == "volunteer")
    assert stand_ins


async def test_your_own_code_leads_back_to_the_table_in_any_round(chat):
    ann, bob, cy = friends = Friends(chat)
    code = code_in(await ann.say("/duel notakto3"))
    assert "Two seats are free" in (await ann.say(f"/join {code}")).text
    for guest in (bob, cy):
        await guest.say(f"/join {code}")
    await ann.say("/nim")
    assert "a1" in (await ann.say(f"/join {code}")).buttons
    await friends.news()
    await friends.finish()
    await bob.press("Play again")
    await cy.say("/nim")
    assert "you, then Fox, then Owl" in (await cy.say(f"/start join-{code}")).text
    assert "No game has that code" in (await chat.person("Dee").say(f"/join {code}")).notice


async def test_a_duels_code_leads_both_players_back(chat):
    ann, bob = chat.person("Ann"), chat.person("Bob")
    code = code_in(await ann.say("/duel nim 12"))
    await bob.say(f"/join {code}")
    for person in (ann, bob):
        await person.say("/hexapawn")
        assert "Pile: 12" in (await person.say(f"/join {code}")).text


@pytest.mark.parametrize(("seat", "has_moved"), [("first", True), ("second", False)])
async def test_a_dared_machine_keeps_its_seat_and_pile(chat, seat, has_moved):
    code = code_in(await chat.person("Ann").say(f"/duel nim machine 13 {seat}"))
    board = await chat.person("Bob").say(f"/join {code}")
    assert chat.query("SELECT start FROM matches") == [("13",)]
    assert ("Pile: 13" not in board.text) == has_moved
