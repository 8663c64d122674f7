"""Scripted students who note down what they were shown and did, for the second marker."""

import re
from collections import Counter
from fractions import Fraction
from random import Random

from tests.support import quiz_student, tester_student
from tests.support.games import perfectly
from tests.support.marking import Cups, percent, pile_on


def perfectionist(seen, rng):
    return perfectly(seen)


def thrower(seen, rng):
    return rng.choice([move for move in seen.moves if move != perfectly(seen)] or seen.moves)


def coach(seen, rng):
    return (thrower if pile_on(seen) == 10 else perfectionist)(seen, rng)


class Pupil:
    def __init__(self, person, name):
        self.person, self.name, self.rng = person, name, Random(name)
        self.alias, self.team, self.style, self.board = None, None, coach, None
        self.own_cups, self.draws, self.moves = Cups(), [], 0
        # By format.
        self.finished, self.scores = Counter(), {}

    async def tap(self, label, on=None):
        self.board = await self.person.press(label, on)
        return self.board

    async def enter(self, title):
        """Picks it out, if other work is open too."""
        self.draws, self.board = [], await self.person.say("/challenge")
        return await self.tap(title) if title in self.board.buttons else self.board

    async def move(self, format_, cups):
        """One move at Nim. If it ends the game, `cups` learn from it."""
        label = self.style(self.board, self.rng)
        left = pile_on(self.board) - int(label.split()[1])
        await self.tap(label, self.board)
        self.moves += 1
        if left > 1:
            self.draws.append((left, pile_on(self.board)))
        else:
            cups.learn(self.draws, won=not left)
            self.draws = []
            self.finished[format_] += 1

    async def climb(self):
        """One game of ladder, from the screen that asks for a pile."""
        pile = self.rng.randrange(4, 10)
        self.draws = [(pile, pile_on(await self.tap(f"Pile {pile}")))]
        while self.board.moves:
            await self.move("ladder", self.own_cups)

    async def sit_quiz(self, care, length, most=None):
        def choose(text):
            is_careful = self.rng.random() < care
            return (quiz_student.understanding if is_careful else quiz_student.mistaken)(text)

        await self.enter("Quiz")
        steps = (await quiz_student.take_quiz(self.person, choose, most or length)).steps
        right = sum(letter == quiz_student.understanding(asked.text) for asked, letter, _ in steps)
        self.finished["quiz"], self.scores["quiz"] = len(steps), percent(Fraction(right, length))

    async def try_programs(self, way, count, most=None):
        """`way` gives its verdict on one program, and the stars that its tests deserve."""
        stars, tried = 0, most or count
        await self.enter("Tester")
        for number in range(tried):
            if number:
                await self.tap(tester_student.NEXT)
            verdict, for_tests = await way(self)
            told = await tester_student.judge(self.person, verdict)
            fault = re.search(r"Its fault: ([^.]+)\.", told.text)
            stars += for_tests + 2 * (verdict == (fault[1] if fault else tester_student.PASS))
        self.finished["tester"], self.scores["tester"] = tried, percent(Fraction(stars, 5 * count))

    async def thorough(self):
        return await self._test_all(tester_student.expectation), 3

    async def muddled(self):
        def wrongly(text):
            right = tester_student.expectation(text)
            return next(label for label in self.person.last.buttons if label not in (right, "Back"))

        return await self._test_all(wrongly), 0

    async def hasty(self):
        return self.rng.choice([*tester_student.suspects(self.board.text), tester_student.PASS]), 0

    async def _test_all(self, expect):
        failed = []
        for name in tester_student.suspects(self.board.text):
            area, inputs = tester_student.PLANS[name]
            for given in inputs:
                if not await tester_student.run(self.person, area, given, expect):
                    failed.append(name)
        return failed[0] if failed else tester_student.PASS
