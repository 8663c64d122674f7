"""A bot imagines the position after each move, predicts how the game will end, and scores that."""

import json
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import asdict
from functools import cached_property, partial
from math import log
from random import Random
from typing import Self
from zlib import crc32

from engine.evidence import BotLesson, Forecast, Pattern, Prospect, Rethink, Skipped
from engine.game import Ending, Game, Move, Position, Result, Seat
from engine.games.lines import ACCEPT, DECLINE, OFFER, LineGame, Marks, Offer
from engine.impulses import Impulse
from engine.jobs import Job, Step
from engine.learner import Data
from engine.learners.named import NamedBot
from engine.learners.teachable.course import Prepared, absorb, memorise, with_repeats
from engine.learners.teachable.file import read_habits, read_log, read_settings
from engine.learners.teachable.habits import Chances, Habits
from engine.learners.teachable.lessons import MAX_LESSONS, Entry, Source, played
from engine.learners.teachable.memory import Memory, blend
from engine.learners.teachable.portrait import SAMPLED, Portrait, mean_habit, running_accuracy
from engine.learners.teachable.senses import Imagined, features, notice
from engine.learners.teachable.settings import CHOICES, NOTCHES, Algorithm, Senses, Settings
from engine.learners.teachable.strategy import DELAY, Career
from engine.match import Backdrop, Choice, Match, Player
from engine.ratings import Ratings

# Its own name among its opponents' ratings.
SELF = "self"
# A sure draw scores 0. It offers one only when it is this far behind, and then only once.
OFFERS_BELOW = -0.3
PROSPECTS_KEPT = 5
LESSONS_A_STEP = 50


class TeachableBot(NamedBot):
    rule, plays = "teachable", LineGame
    shown_by = "bot.views.machines.teachable:TeachableView"
    adjustable, keeps_log = (*NOTCHES, *CHOICES), True
    usual_training = ("teacher", 100)
    yardsticks, test_games = ("random", "teacher"), 50
    pace = 20
    # From the empty board, games with a teacher are soon all draws, and teach it no way to win.
    random_opening = range(5)
    game: LineGame

    def __init__(self, game: Game[Position], settings: Settings | None = None) -> None:
        super().__init__(game)
        self.settings = settings or Settings()
        self.log: list[Entry] = []
        self.habits = Habits()

    def __getstate__(self) -> dict[str, object]:
        """The state to pickle, less its memory, which is many times the size of its log."""
        return {name: value for name, value in vars(self).items() if name != "memory"}

    def blank(self) -> Self:
        return type(self)(self.game, self.settings)

    def copy(self, settings: Settings | None = None) -> Self:
        """`settings` must learn like its own. For any others, have a new bot study its log."""
        twin = type(self)(self.game, settings or self.settings)
        twin.log, twin.habits, twin.record = list(self.log), self.habits, self.record
        return twin

    def rewinding(self, lessons: int) -> Job["TeachableBot"]:
        return studying(self.blank(), self.log[:lessons])

    def restudying(self, settings: Settings) -> Job["TeachableBot"] | None:
        if settings.learns_like(self.settings) or not self.log:
            return None
        return studying(TeachableBot(self.game, settings), self.log)

    @property
    def lessons(self) -> int:
        return len(self.log)

    @property
    def room(self) -> int:
        return MAX_LESSONS - len(self.log)

    @cached_property
    def memory(self) -> Memory:
        memory = Memory(self.game, self.settings.impulses)
        for entry, repeats, _ in with_repeats([], self.log):
            for each in (entry, *repeats):
                memory.note(each)
        return memory

    @cached_property
    def standing(self) -> tuple[Career, Ratings]:
        career, ratings = Career(), Ratings()
        for entry in played(self.log):
            _rate(entry, career, ratings)
        return career, ratings

    def habit(self, imagined: Imagined) -> Chances:
        seen = features(self.game.geometry, imagined, self.settings)
        return self.habits.chances(seen, self.settings)

    def score(self, chances: Chances, days: int = 0) -> float:
        """`days` is how long ago it last met the position. Rounded, so that equals tie."""
        faith: float = self.settings.faith ** (log(days + 20) / 3)
        return round(faith * appeal(chances, self.settings), 12)

    def weigh(self, move: Move, imagined: Imagined, day: int = 0) -> Prospect:
        counts, seen_on = self.memory.recall(imagined)
        chances = self.habit(imagined)
        if self.settings.memory:
            chances = blend(chances, counts)
        days = 0 if seen_on is None else max(day - seen_on, 0)
        pattern = notice(self.game.geometry, imagined.cells, imagined.mover)[0]
        seen = sum(counts) * self.settings.memory
        return Prospect(move, self.score(chances, days), tuple(chances), pattern, seen)

    def prospects(
        self, position: Marks, impulse: Impulse = Impulse.BASIC_COMMON, day: int = 0
    ) -> list[Prospect]:
        """Each cell that it could mark, best first."""
        shape, cells, seat = self.game.geometry, position.cells, position.turn
        weighed = (
            self.weigh(move, Imagined.after(shape, cells, move, seat, impulse), day)
            for move in shape.free(cells)
        )
        return sorted(weighed, key=lambda prospect: -prospect.score)

    def player(self, match: Match, seat: Seat) -> Player:
        return partial(self.choose, impulse=match.backdrop.impulse(seat), day=match.backdrop.day)

    def choose(
        self, position: Marks, rng: Random, impulse: Impulse = Impulse.BASIC_COMMON, day: int = 0
    ) -> Choice:
        felt = impulse if self.settings.impulses else None
        if position.offer == Offer.OFFERED:
            staying = self.weigh(DECLINE, Imagined(position.cells, position.turn, impulse), day)
            return Choice(ACCEPT if staying.score < 0 else DECLINE, Forecast((staying,), felt))
        ranked = self.prospects(position, impulse, day)
        tied = [each for each in ranked if each.score == ranked[0].score]
        best = rng.choice(tied)
        others = [each for each in ranked[:PROSPECTS_KEPT] if each != best]
        why = Forecast((best, *others[: PROSPECTS_KEPT - 1]), felt, len(tied))
        may_offer = self.game.draw_offers and not position.offer and OFFER not in position.trail
        return Choice(OFFER if may_offer and best.score < OFFERS_BELOW else best.move, why)

    def learn(self, match: Match, seat: Seat) -> BotLesson | None:
        if match.outcome is None or match.outcome.reason == Ending.RESIGNED:
            return None
        if not self.settings.learning:
            return BotLesson(match.result_for(seat), skipped=Skipped.OFF)
        return self._learn_anyway(match, seat)

    def practise(
        self, opponent: Player | None, seat: Seat, backdrop: Backdrop, rng: Random
    ) -> Result:
        """Training is its owner's wish, so it learns even with continuous learning off."""
        return self._learn_anyway(self._training_game(opponent, seat, backdrop, rng), seat).result

    def study(self, entries: Iterable[Entry]) -> None:
        """Add to its log, as far as there is room."""
        lessons = _prepared(self, list(entries)[: self.room])
        self.habits, logged = absorb(self.game, self.settings, self.habits, lessons)
        career, ratings = self.standing
        for entry in played(logged):
            self.record = self.record.after(_rate(entry, career, ratings))
        self.log += logged

    def rethinking(self, entry: Entry, seat: Seat) -> tuple[Rethink, ...]:
        """Study `entry`, and say how the scores of `seat`'s moves in it changed."""
        moves = [each for each, _ in entry.only(seat).examples(self.game)]
        before = [self.weigh("", each, entry.day).score for each in moves]
        self.study([entry])
        match = Match.begin(self.game, self.game.start()).with_moves(entry.moves.split())
        own = [t.move for t in match.turns[entry.since :] if t.seat == seat]
        names = [move for move in own if move in self.game.geometry.cells]
        return tuple(
            Rethink(name, old, self.weigh(name, each, entry.day).score)
            for name, old, each in zip(names, before, moves, strict=True)
        )

    def describe(self) -> Portrait:
        shape, expected = self.game.geometry, dict[Pattern, list[Chances]]()
        for entry in self.log[-SAMPLED:]:
            for imagined, _ in entry.examples(self.game):
                pattern = notice(shape, imagined.cells, imagined.mover)[0]
                expected.setdefault(pattern, []).append(self.habit(imagined))
        last_day = max((entry.day for entry in self.log), default=0)
        return Portrait(
            shape,
            self.settings,
            [mean_habit(pattern, expected.get(pattern, [])) for pattern in Pattern],
            len(self.memory) * self.settings.memory,
            self.prospects(self.game.start(), day=last_day),
            Counter(entry.source for entry in self.log),
            [rating.shown for rating in self.standing[0].ratings],
            list(running_accuracy(played(self.log))),
        )

    def dump(self) -> Data:
        return {
            "settings": asdict(self.settings) | {"pinned": list(self.settings.pinned)},
            "habits": {"weights": list(self.habits.weights), "biases": list(self.habits.biases)},
            "lessons": [entry.dump() for entry in self.log],
        }

    def load(self, data: Data) -> None:
        given = Settings(**data["settings"])
        self.settings = given.but(
            algorithm=Algorithm(given.algorithm),
            senses=Senses(given.senses),
            pinned=tuple(given.pinned),
        )
        self.habits, self.log = Habits(**data["habits"]), list(map(Entry.load, data["lessons"]))

    def write(self) -> Data:
        data = self.dump()
        return {**data, "habits": {"learned_from": fingerprint(self), **data["habits"]}}

    def read(self, file: Data) -> None:
        self.settings, self.log = read_settings(file), read_log(file, self.game)
        self.habits = read_habits(file, self.game, self.settings, fingerprint(self))

    def relearning(self) -> Job["TeachableBot"] | None:
        return _relearned(self) if self.log and not self.habits.weights else None

    def _learn_anyway(self, match: Match, seat: Seat) -> BotLesson:
        result = match.result_for(seat)
        if not self.room:
            return BotLesson(result, skipped=Skipped.FULL)
        entry = Entry.of(
            match, Source.PLAYED, seat=seat, opponent=match.backdrop.players[seat.other]
        )
        career, ratings = self.standing
        # The verdict on an earlier game needs the rating after this one.
        ahead = Career(list(career.results), list(career.ratings))
        _rate(entry, ahead, Ratings(ratings))
        verdict = ahead.verdict(len(career.results) - DELAY)
        return BotLesson(result, self.rethinking(entry._replace(verdict=verdict), seat), verdict)


def appeal(chances: Chances, settings: Settings) -> float:
    """How much a bot of this personality likes these chances."""
    win, lose, _, hollow_win, useful_loss, hollow_draw = chances
    now = settings.offense * (win + hollow_win) - (1 - settings.offense) * (lose + useful_loss)
    later = win + useful_loss - (lose + hollow_win + hollow_draw)
    return settings.tactical * now + (1 - settings.tactical) * later


def _result(entry: Entry) -> Result:
    label = entry.labels[entry.seat or 0]
    assert label
    return label.result


def _rate(entry: Entry, career: Career, ratings: Ratings) -> Result:
    ratings.note(SELF, entry.opponent, result := _result(entry))
    career.note(SELF, result, ratings)
    return result


def studying(
    bot: TeachableBot, entries: Sequence[Entry], findings: Sequence[object] = ()
) -> Job[TeachableBot]:
    """Does what `bot.study` does. No step but the first carries the log or builds the memory."""
    entries = entries[: bot.room]
    if bot.settings.memory and played(entries):
        lessons = yield Step(partial(_prepared, bot.copy(), entries), 0, len(entries), findings)
    else:
        lessons = list(with_repeats(bot.log, entries))
    habits, log = bot.habits, list(bot.log)
    for at in range(0, len(lessons), LESSONS_A_STEP):
        work = partial(absorb, bot.game, bot.settings, habits, lessons[at : at + LESSONS_A_STEP])
        habits, logged = yield Step(work, at, len(lessons), findings)
        log += logged
    bot.habits, bot.log = habits, log
    for entry in played(entries):
        bot.record = bot.record.after(_result(entry))
    for outdated in ("memory", "standing"):
        vars(bot).pop(outdated, None)
    return bot


def _prepared(bot: TeachableBot, entries: Sequence[Entry]) -> list[Prepared]:
    """Adds the entries to its memory, and to nothing else."""
    return [memorise(bot.game, bot.memory, each) for each in with_repeats(bot.log, entries)]


def _relearned(parsed: TeachableBot) -> Job[TeachableBot]:
    bot = yield from studying(parsed.blank(), parsed.log)
    bot.record = parsed.record if parsed.record.games else bot.record
    return bot


def fingerprint(bot: TeachableBot) -> str:
    """A checksum of all that its habits come from, to tell an edited file from an export."""
    source = [bot.settings.way_of_learning, [entry.dump() for entry in bot.log]]
    return f"{crc32(json.dumps(source).encode()):08x}"
