"""What every game must obey. A new game is covered by being in the registry."""

from contextlib import suppress
from functools import cache
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.chat.actions import MAX_BYTES
from bot.views.actions import MakeMove
from bot.views.games import VIEWS, endings
from engine.game import BadPosition, IllegalMove, Result, Seat, SmallGame, UnreadableMove
from engine.games import GAMES
from engine.learner import dump_learner
from engine.learners import load_learner, new_learner
from engine.learners.samuel import player
from engine.match import Choice, Match
from engine.players import random_player

pytestmark = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


@cache
def random_matches(game, count=150):
    rng, moves = Random(1), 0
    players = dict.fromkeys(
        game.seats, lambda position, rng: Choice(rng.choice(game.moves(position)))
    )
    matches = []
    while len(matches) < count and moves < 600:
        matches.append(Match.begin(game, rng.choice(game.starts())).played_on(players, rng))
        moves += matches[-1].ply
    return matches


def positions(game):
    return {position for match in random_matches(game) for position in match.positions}


def test_a_game_is_over_exactly_when_there_are_no_moves(game):
    for position in positions(game):
        assert (game.outcome(position) is None) == bool(game.moves(position))


def test_moves_are_distinct_and_fit_a_button(game):
    for position in positions(game):
        moves = game.moves(position)
        assert len(set(moves)) == len(moves)
        assert all(len(MakeMove(2**40, 999, move).encode().encode()) <= MAX_BYTES for move in moves)


def test_positions_and_moves_survive_being_written(game):
    for position in positions(game):
        assert game.read_position(game.write_position(position)) == position
        for move in game.moves(position):
            assert game.find_move(position, move) == move
            assert game.find_move(position, VIEWS[game.name].label(move).upper()) == move


@pytest.mark.long
def test_a_move_from_elsewhere_is_refused_with_a_reason(game):
    every_move = {move for position in positions(game) for move in game.moves(position)}
    for position in positions(game):
        for move in every_move - set(game.moves(position)):
            with pytest.raises(IllegalMove, match=r"\w+\.$"):
                game.play(position, move)


def results_from_the_mover(game, position):
    results = [game.outcome(position).result_for(seat) for seat in game.seats]
    mover = 0 if game.turn(position) == Seat.CHANCE else game.turn(position)
    return results[mover:] + results[:mover]


def test_every_turn_is_a_seats_or_chances_and_every_seat_has_a_result(game):
    for match in random_matches(game):
        assert {turn.seat for turn in match.turns} <= {*game.seats, Seat.CHANCE}
        winners = [seat for seat in game.seats if match.result_for(seat) == Result.WIN]
        assert match.outcome.winner == (winners[0] if len(winners) == 1 else None)
    for seat in game.seats:
        resigned = game.resignation(seat)
        assert [each for each in game.seats if resigned.result_for(each) != Result.WIN] == [seat]


@pytest.mark.long
def test_symmetric_positions_play_alike(game):
    every = sorted(positions(game), key=game.write_position)
    for position in every if isinstance(game, SmallGame) else every[:: len(every) // 12 or 1]:
        twins = list(game.symmetries(position))
        assert twins[0][0] == position
        for twin, carry in twins:
            assert sorted(map(carry, game.moves(position))) == sorted(game.moves(twin))
            for move in game.moves(position):
                onward = [each for each, _ in game.symmetries(game.play(position, move))]
                assert game.play(twin, carry(move)) in onward
            if game.outcome(position):
                assert results_from_the_mover(game, twin) == results_from_the_mover(game, position)


def test_every_ending_has_words(game):
    for match in random_matches(game):
        if not match.outcome.results:  # those have a summing up instead
            assert VIEWS[game.name].reason_for(match.outcome.reason) != endings.OVER


@pytest.mark.long
@given(text=st.text() | st.text("abcx123 -/.wbo", max_size=14))
def test_any_text_is_read_or_refused(game, text):
    with suppress(UnreadableMove, IllegalMove):
        assert game.play(game.start(), game.find_move(game.start(), text)) != game.start()
    with suppress(BadPosition):
        position = game.read_position(text)
        assert (game.outcome(position) is None) == bool(game.moves(position))


def test_a_learner_changes_only_by_learning_and_survives_its_file(game, monkeypatch):
    monkeypatch.setattr(player, "FULL", player.QUICK)
    learner, rng = new_learner(game), Random(2)
    games = 40 if isinstance(game, SmallGame) else 3
    for number in range(games):
        seat, before = game.seats[number % len(game.seats)], dump_learner(learner)
        players = dict.fromkeys(game.seats, random_player(game)) | {seat: learner.choose}
        match = Match.begin(game, game.start()).played_on(players, rng)
        learner.describe()
        assert dump_learner(learner) == before
        learner.learn(match, seat)
        assert load_learner(dump_learner(learner)).describe() == learner.describe()
    assert learner.record.games == games
