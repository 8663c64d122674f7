from bot.school.format import Format, strength
from engine.games.nim import Pile

FORMAT = Format(
    name="coach",
    title="Coach",
    summary="Teach a fresh Nim learner as well as you can",
    brief="Teach a fresh learner to play Nim. You score its chance of beating a perfect player "
    "from piles 5, 6, 8 and 9, so your own wins count for nothing.",
    moral="Perfect play teaches nothing: the learner never wins, so no good move gains a bead. "
    "Throwing games is little better: bad moves win too, and gain beads as well. A good coach "
    "slips once and then plays perfectly, so that it wins only when it deserves to.",
    game="nim",
    rule="cups",
    starts=[Pile(10)],
    games=20,
    score=lambda learner, before, lesson: strength(learner, map(Pile, (5, 6, 8, 9))),
    medals=(50, 45),
    shown_every=5,
    needs_wins=True,
)
