"""Three ways in which a machine can come to know things."""

from bot.chat.text import Text, bold, fill, paragraphs


def how_it_learns() -> Text:
    return paragraphs(
        fill(
            "{term} is what your machine does. It tries moves, and all it is ever told is how the "
            "game ended. Under most rules, moves from wins get likelier and moves from losses "
            "rarer.",
            term=bold("Reinforcement learning"),
        ),
        fill(
            "{term} the game needs no experience: work back from the end, as [/solve] does. That "
            "is exact, but only for small games.",
            term=bold("Solving"),
        ),
        fill(
            "{term} needs a teacher who gives the right answer each time, as with photos tagged "
            "“cat”. Nobody ever tells your machine the right move.",
            term=bold("Learning from labelled examples"),
        ),
    )
