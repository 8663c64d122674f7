"""Three ways in which a machine can come to know things."""

from bot.chat.text import Text, bold, fill, paragraphs
from bot.i18n import _


def how_it_learns() -> Text:
    return paragraphs(
        # Translators: {term} is "Reinforcement learning".
        fill(
            "{term} is what your machine does. It tries moves, and all it is ever told is how the "
            "game ended. Under most rules, moves from wins get likelier and moves from losses "
            "rarer.",
            term=bold(_("Reinforcement learning")),
        ),
        # Translators: {term} is "Solving the game".
        fill(
            "{term} needs no experience: work back from the end, as [/solve] does. That "
            "is exact, but only for small games.",
            term=bold(_("Solving the game")),
        ),
        # Translators: {term} is "Learning from labelled examples".
        fill(
            "{term} needs a teacher who gives the right answer each time, as with photos tagged "
            "“cat”. Nobody ever tells your machine the right move.",
            term=bold(_("Learning from labelled examples")),
        ),
    )
