"""Why a cup's counts were refused."""

from bot.causes import CountCause
from bot.i18n import lazy, ngettext
from bot.views.errors.kinds import Sentence
from engine.errors import Cause

SENTENCES: dict[Cause, Sentence] = {
    CountCause.NO_CUP: lazy("“{typed}” doesn't start with a cup's number."),
    CountCause.NO_SUCH_CUP: lazy("There is no cup {pile}. They go from {low} to {high}."),
    # Translators: A count is how many beads of one colour a real cup holds.
    CountCause.NOT_A_COUNT: lazy(
        "Cup {pile}: “{typed}” is not a count. Use whole numbers in digits, from 0 up."
    ),
    CountCause.TOO_MANY_BEADS: lambda pile, most: ngettext(
        "Cup {pile}: a colour can have {n} bead at most. Put a space between the counts.",
        "Cup {pile}: a colour can have {n} beads at most. Put a space between the counts.",
        most,
        pile=pile,
    ),
    CountCause.WRONG_NUMBER: lambda pile, colours, given: ngettext(
        "Cup {pile} needs {n} count, one for each colour, and you gave {given}.",
        "Cup {pile} needs {n} counts, one for each colour, and you gave {given}.",
        colours,
        pile=pile,
        given=given,
    ),
    CountCause.ONE_COLOUR: lazy(
        "Cup {pile} has only one colour, so it needs one count. You gave {given}."
    ),
    # Translators: A take is a Nim move: how many pieces a colour of bead stands for.
    CountCause.UNPAIRED: lazy("Cup {pile}: put its take before every count, or before none."),
    CountCause.NO_SUCH_TAKE: lazy(
        "Cup {pile} has no take {take}. The most that it can take is {most}."
    ),
    CountCause.GIVEN_TWICE: lazy(
        "Cup {pile} has two counts for one colour. Send just the right ones."
    ),
}
