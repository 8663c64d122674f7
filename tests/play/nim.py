"""Playing Nim and Last Wins through the conversation."""

import re

import engine


def pile_in(seen):
    return int(re.search(r"Pile: (\d+)", seen.text)[1])


async def play_out(person, seen, rng=None, game="nim"):
    """The last screen of a game played perfectly or, with `rng`, slipping one move in four."""
    rules = engine.GAMES[game]
    while not seen.is_over:
        position = rules.read_position(str(pile_in(seen)))
        moves = engine.solve(rules).best_moves(position)
        if rng:
            moves = [rng.choice(rules.moves(position) if rng.random() < 0.25 else moves)]
        seen = await person.press(f"Take {moves[0]}", on=seen)
    return seen


async def beat_it(person, line="/nim"):
    return await play_out(person, await person.say(line))
