"""The Ladder challenge: its terms, and what people are told of it."""

from bot.i18n import lazy
from bot.school.classes.rules.format import Format, winning_chance
from engine.game import Seat
from engine.games.nim import Pile

PILES = [Pile(pieces) for pieces in range(4, 20)]
WINNABLE = [pile for pile in PILES if pile.pieces not in (7, 15)]

FORMAT = Format(
    name="ladder",
    # Translators: A challenge's name: climbing from small piles to big ones.
    title=lazy("Ladder", context="challenge"),
    summary=lazy("Teach Nim pile by pile, as homework"),
    teaches=lazy("Easy cases first: hard ones build on them"),
    brief=lazy(
        "Teach a fresh machine to play Nim, picking the pile that it moves from in each "
        "game. You score its chance of beating a perfect player, over every pile that can "
        "be won."
    ),
    moral=lazy(
        "It gains beads only by winning. Against perfect play from a big pile it almost "
        "never wins, and if you throw games its bad moves gain beads too. Teach the small "
        "piles first and play them well: each pile then stands on the ones below."
    ),
    meaning=lazy(
        "The score is not a percentage mark. It is how often the taught program would "
        "beat an expert, given 100 chances. Untaught, it scores 14."
    ),
    game="nim",
    rule="cups",
    starts=PILES,
    games=100,
    score=lambda learner, before, lesson: winning_chance(learner, WINNABLE),
    medals=(46, 37),
    seat=Seat.SECOND,
    games_a_day=20,
    needs_wins=True,
)
