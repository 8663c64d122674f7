"""A social bot predicts how the game will end after each move, and plays the one it likes best."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache, partial
from random import Random
from typing import Self

from engine.evidence import Effect, Label, Option, Reading, Revision, SocialLesson
from engine.fields import checked
from engine.game import Ending, Game, Move, Position, Seat
from engine.games.social.base import SocialGame
from engine.games.social.boards import Grid
from engine.games.social.choices import Chosen, SecretGame
from engine.learner import Data
from engine.learners.named import NamedBot
from engine.learners.social.file import SLIDERS, File, check_names, every_table
from engine.learners.social.mind import Example, Mind
from engine.learners.social.portrait import Portrait
from engine.learners.social.senses import Types, senses_for, types_of
from engine.learners.student import ITSELF
from engine.learners.teachable.bot import appeal
from engine.learners.teachable.habits import DISCOUNT
from engine.learners.teachable.settings import Settings
from engine.match import Backdrop, Choice, Match, Player
from engine.social.company import Company, PlayerType

OPTIONS_KEPT = 5


class SocialBot(NamedBot):
    rule, plays, quick = "social", SocialGame, True
    shown_by = "bot.views.machines.social:SocialView"
    file_shape, adjustable = File, SLIDERS
    usual_training = (ITSELF, 300)
    test_games, pace = 120, 300

    def __init__(self, game: Game[Position], settings: Settings | None = None) -> None:
        super().__init__(game)
        self.settings = settings or Settings()
        self.mind = Mind()
        self.studied = 0

    @property
    def settings(self) -> Settings:
        return self._settings

    @settings.setter
    def settings(self, settings: Settings) -> None:
        # It passes no late verdicts, so their three labels have no chance.
        sure = ([label == each for each in Label] for label in (Label.WIN, Label.LOSE, Label.DRAW))
        self._settings, self._worth = settings, [appeal(each, settings) for each in sure]

    def blank(self) -> Self:
        return type(self)(self.game, self.settings)

    @property
    def lessons(self) -> int:
        return self.record.games + self.studied

    def copy(self, settings: Settings | None = None) -> Self:
        twin = type(self)(self.game, settings or self.settings)
        twin.mind, twin.studied, twin.record = self.mind.copy(), self.studied, self.record
        return twin

    def options(self, position: Position, types: Types = ()) -> list[Option]:
        """Each legal move, best first."""
        moves = senses_for(self.game).sights(position, types)
        weighed = (self._option(position, types, move) for move in moves)
        return sorted(weighed, key=lambda option: -option.score)

    def best_moves(self, position: Position, types: Types = ()) -> list[Move]:
        sights = senses_for(self._game).sights(position, types)
        scores = self.mind.scores(sights.values(), self._worth)
        best = max(scores)
        return [move for move, score in zip(sights, scores, strict=True) if score == best]

    def player(self, match: Match, seat: Seat) -> Player:
        return partial(self.choose, seen=match.types_seen_by(seat))

    def silent_player(self, match: Match, seat: Seat) -> Player:
        types = _types(match, seat)
        return lambda position, rng: Choice(rng.choice(self.best_moves(position, types)))

    def choose(
        self, position: Position, rng: Random, seen: dict[Seat, PlayerType] | None = None
    ) -> Choice:
        ranked = self.options(position, types_of((seen := seen or {}).values()))
        tied = [each for each in ranked if each.score == ranked[0].score]
        best = rng.choice(tied)
        kept = (best, *(each for each in ranked if each != best))[:OPTIONS_KEPT]
        return Choice(best.move, Reading(kept, tuple(map(seen.get, self.game.seats)), len(tied)))

    def learn(self, match: Match, seat: Seat) -> SocialLesson | None:
        if match.outcome is None or match.outcome.reason == Ending.RESIGNED:
            return None
        moves, examples = _moves_in(match), examples_in(match)
        before = [self._option(position, types, move) for _, position, types, move in moves]
        self.absorb(examples)
        self.record = self.record.after(result := match.result_for(seat))
        revisions = (
            Revision(mover, match.result_for(mover), types, old, self._option(at, types, move))
            for (mover, at, types, move), old in zip(moves, before, strict=True)
        )
        return SocialLesson(result, tuple(revisions))

    def study(self, matches: Iterable[Match]) -> None:
        """Learn from finished games that others played."""
        for match in matches:
            self.absorb(examples_in(match))
            self.studied += 1

    def absorb(self, examples: Sequence[Example]) -> None:
        self.mind.absorb(examples, self.settings.step)

    def describe(self) -> Portrait:
        game, mind = self.game, self.mind
        is_secret = isinstance(game, SecretGame)
        whole = [each for each in every_table(game) if len(each) in (0, len(game.seats) - 1)]
        tables = {each: self.options(game.start(), each) for each in (whole if is_secret else [()])}
        habits = {} if is_secret else {flag: mind.habit([flag]) for flag in mind.habits}
        return Portrait(game, self.studied, tables, habits)

    def dump(self) -> Data:
        return {
            "settings": {name: getattr(self.settings, name) for name in SLIDERS},
            "studied": self.studied,
            "habits": [[str(flag), *row] for flag, row in self.mind.habits.items()],
            "memory": [[key, *row] for key, row in self.mind.memory.items()],
        }

    def load(self, data: Data) -> None:
        self.settings, self.studied = Settings(**data["settings"]), data["studied"]
        self.mind = Mind(*({row[0]: row[1:] for row in data[k]} for k in ("habits", "memory")))

    def read(self, file: Data) -> None:
        check_names(self.game, given := checked(File, file))
        self.load(given.model_dump(mode="json"))

    def _option(self, position: Position, types: Types, move: Move) -> Option:
        senses, mind = senses_for(self.game), self.mind
        sight = senses.sights(position, types)[move]
        (score,), (helps, hurts) = mind.scores([sight], self._worth), senses.touched(position, move)
        effect = Effect(sight.flags[0]) if isinstance(position, Grid) else None
        return Option(move, score, mind.chances(sight), mind.seen(sight), helps, hurts, effect)


def examples_in(match: Match) -> Sequence[Example]:
    """Every seat's moves in a finished game, each as its maker saw it."""
    game, company = match.game, match.backdrop.company
    if game.hides and company:
        return _secret_examples(game, company.types, match.positions[-1])
    return _examples(match)


@lru_cache(maxsize=2048)
def _secret_examples(
    game: Game[Position], types: tuple[tuple[PlayerType | None, ...], ...], chosen: Chosen
) -> Sequence[Example]:
    """A community plays the same few games again and again."""
    start = Match.begin(game, game.start(), Backdrop(company=Company(types)))
    return _examples(start.with_moves(chosen))


def _examples(match: Match) -> Sequence[Example]:
    game, moves = match.game, _moves_in(match)
    last, seats = len(moves) - 1, len(game.seats)
    sights = senses_for(game).sights
    return [
        Example(
            sights(position, types)[move],
            match.result_for(seat),
            DISCOUNT ** ((last - number) // seats),
        )
        for number, (seat, position, types, move) in enumerate(moves)
    ]


def _moves_in(match: Match) -> list[tuple[Seat, Position, Types, Move]]:
    types = [_types(match, seat) for seat in match.game.seats]
    return [
        (turn.seat, position, types[turn.seat], turn.move)
        for position, turn in zip(match.positions, match.turns, strict=False)
        if turn.seat != Seat.CHANCE
    ]


def _types(match: Match, seat: Seat) -> Types:
    company = match.backdrop.company
    if company and company.types:
        return _in_order(company.types[seat])
    return types_of(match.types_seen_by(seat).values())


@cache
def _in_order(row: tuple[PlayerType | None, ...]) -> Types:
    return types_of(filter(None, row))
