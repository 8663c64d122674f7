"""What the `social` learner expected of a move, and what it made of the result."""

from bot.i18n import lazy, ngettext
from bot.views.machines.social_words import doing
from engine.evidence import Option, Reading, Revision
from engine.game import Game, Position, Result

# From this chance on, it expects that result.
LIKELY = 0.55
# In the order of an option's chances.
_EXPECTED = {
    # Translators: In all of these, "a draw" is a tied game.
    Result.WIN: lazy("It expected a win."),
    Result.LOSS: lazy("It expected a loss."),
    Result.DRAW: lazy("It expected a draw."),
}
# By what it expected of its move, and of the next best.
_COMPARED = {
    # Translators: In these, {move} is the move that it chose and {rival} its next best: "helping",
    # "bidding 4" or a square such as "b2". They never change their form, so use quotation marks,
    # after a word such as "the move", if need be.
    (Result.WIN, Result.WIN): lazy(
        "It expected a win from both {move} and {rival}, but {move} looked the better bet."
    ),
    (Result.WIN, Result.LOSS): lazy("It expected a win from {move}, and a loss from {rival}."),
    (Result.WIN, Result.DRAW): lazy("It expected a win from {move}, and a draw from {rival}."),
    (Result.WIN, None): lazy("It expected a win from {move}, and was unsure about {rival}."),
    (Result.LOSS, Result.WIN): lazy("It expected a loss from {move}, and a win from {rival}."),
    (Result.LOSS, Result.LOSS): lazy(
        "It expected a loss from both {move} and {rival}, but {move} looked the better bet."
    ),
    (Result.LOSS, Result.DRAW): lazy("It expected a loss from {move}, and a draw from {rival}."),
    (Result.LOSS, None): lazy("It expected a loss from {move}, and was unsure about {rival}."),
    (Result.DRAW, Result.WIN): lazy("It expected a draw from {move}, and a win from {rival}."),
    (Result.DRAW, Result.LOSS): lazy("It expected a draw from {move}, and a loss from {rival}."),
    (Result.DRAW, Result.DRAW): lazy(
        "It expected a draw from both {move} and {rival}, but {move} looked the better bet."
    ),
    (Result.DRAW, None): lazy("It expected a draw from {move}, and was unsure about {rival}."),
    (None, Result.WIN): lazy(
        "It was unsure about {move}, but that looked better than a win from {rival}."
    ),
    (None, Result.LOSS): lazy(
        "It was unsure about {move}, but that looked better than a loss from {rival}."
    ),
    (None, Result.DRAW): lazy(
        "It was unsure about {move}, but that looked better than a draw from {rival}."
    ),
    (None, None): lazy(
        "It was unsure how it would end, but {move} looked a better bet than {rival}."
    ),
}
# By the result, and by which way its opinion of the move went.
_LIKES = {
    # Translators: In these, {move} is "helping", "bidding 4" or a square such as "b2". It never
    # changes its form, so put it after a colon or in quotation marks if need be. "Likes it" is
    # likes that move.
    (Result.WIN, 1): lazy("It saw {move} end in a win, and likes it more."),
    (Result.WIN, 0): lazy("It saw {move} end in a win, and likes it no more or less."),
    (Result.WIN, -1): lazy("It saw {move} end in a win, and likes it less."),
    (Result.LOSS, 1): lazy("It saw {move} end in a loss, and likes it more."),
    (Result.LOSS, 0): lazy("It saw {move} end in a loss, and likes it no more or less."),
    (Result.LOSS, -1): lazy("It saw {move} end in a loss, and likes it less."),
    (Result.DRAW, 1): lazy("It saw {move} end in a draw, and likes it more."),
    (Result.DRAW, 0): lazy("It saw {move} end in a draw, and likes it no more or less."),
    (Result.DRAW, -1): lazy("It saw {move} end in a draw, and likes it less."),
}


def choosing(game: Game[Position], reading: Reading) -> str:
    chosen, rival = reading.options[:2]
    hope = _expected(chosen)
    if reading.tied > 1:
        lot = ngettext(
            "To it, {n} move looked equally good, so it picked one by chance.",
            "To it, {n} moves looked equally good, so it picked one by chance.",
            reading.tied,
        )
        return lot if hope is None else f"{lot} {_EXPECTED[hope]}"
    compared = _COMPARED[hope, _expected(rival)]
    return compared.format(move=doing(game, chosen.move), rival=doing(game, rival.move))


def rethinking(game: Game[Position], revision: Revision, shift: float) -> str:
    likes = _LIKES[revision.result, (shift > 0) - (shift < 0)]
    return likes.format(move=doing(game, revision.after.move))


def _expected(option: Option) -> Result | None:
    likely = zip(_EXPECTED, option.chances, strict=True)
    return next((result for result, chance in likely if chance >= LIKELY), None)
