"""A con played by hand, and the contests that compare bots and curricula."""

from random import Random

import pytest

from engine.game import Result
from engine.games import GAMES
from engine.games.lines import THREE_ON_FIFTEEN
from engine.jobs import finish
from engine.learners.teachable.bot import TeachableBot
from engine.match import PLAIN
from engine.players.cons import CONS
from engine.teaching import race
from engine.teaching.conning import prompt, set_table, was_thrown
from engine.teaching.tournament import Rules, tournament


@pytest.mark.parametrize(("game", "house"), CONS)
def test_following_the_prompts_the_first_time_pays_the_victim(game, house):
    for seed in range(10):
        match = set_table(GAMES[game], house, True, PLAIN, Random(seed))
        while not match.outcome:
            match = match.with_moves([prompt(match, house).move])
        assert match.result_for(house) == Result.LOSS
        assert was_thrown(match, house)


@pytest.mark.long
@pytest.mark.parametrize("own", [True, False])
@pytest.mark.parametrize("learning", [True, False, None])
def test_a_tournament_can_overrule_each_bots_learning(own, learning):
    bot = TeachableBot(THREE_ON_FIFTEEN)
    bot.settings = bot.settings.but(learning=own)
    job = tournament({"bot": bot, "random": None}, Rules(bot.game, 2, learning=learning), 1)
    entrants, _ = next(job).work()
    assert len(entrants["bot"].log) == 2 * (own if learning is None else learning)
    assert not bot.log


def test_every_bot_in_a_race_has_had_as_many_lessons(monkeypatch):
    sizes = {}

    def watched(entrants, rules, seed):
        sizes.update({name: len(bot.log) for name, bot in entrants.items() if bot})
        return tournament(entrants, rules._replace(games=1), seed)

    monkeypatch.setattr(race, "tournament", watched)
    monkeypatch.setattr(TeachableBot, "test_games", 2)
    names = ["taught", "self-taught", "masters", "mediocrity", "benchmarks", "social"]
    finish(race.race(TeachableBot(THREE_ON_FIFTEEN), names, 10, [], 0, 1))
    assert sizes == dict.fromkeys(names, 10)
