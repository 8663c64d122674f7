"""The Coach challenge: its terms, and what people are told of it."""

from bot.i18n import lazy
from bot.school.classes.rules.format import Format, winning_chance
from engine.games.nim import Pile

FORMAT = Format(
    name="coach",
    # Translators: A challenge's name: the student is the machine's trainer.
    title=lazy("Coach", context="challenge"),
    summary=lazy("Teach a machine to play Nim"),
    teaches=lazy("A machine learns only what its rewards teach it"),
    minutes=15,
    brief=lazy(
        "Teach a fresh machine to play Nim. You score its chance of beating a perfect "
        "player from piles 5, 6, 8 and 9, so your own wins count for nothing."
    ),
    moral=lazy(
        "Perfect play teaches nothing: the machine never wins, so no good move gains a "
        "bead. Throwing games is little better: bad moves win too, and gain beads as well."
        " A good coach slips once and then plays perfectly, so that it wins only when it "
        "deserves to."
    ),
    meaning=lazy(
        "The score is not a percentage mark. It is how often the taught program would "
        "beat an expert, given 100 chances. Untaught, it scores 26."
    ),
    game="nim",
    rule="cups",
    starts=[Pile(10)],
    games=30,
    score=lambda learner, before, lesson: winning_chance(learner, map(Pile, (5, 6, 8, 9))),
    medals=(61, 57),
    shown_every=5,
    needs_wins=True,
)
