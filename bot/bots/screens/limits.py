"""Why a bot for a social game can't do some of what the others can."""

from enum import Enum

from bot.bots.screens.labels import PLAY, STUDY, TRAIN
from bot.bots.screens.named import AnyBot
from bot.chat.actions import RunFor
from bot.chat.screen import Button, Screen, Tone
from bot.chat.text import fill, paragraphs
from bot.i18n import _, lazy


class Limit(Enum):
    COACHING = lazy(
        "You can't coach {name} move by move, since the best move in a social game depends on whom "
        "the others choose to help. It can study a strategy instead."
    )
    CON = lazy("You can't play a con on {name}, since the cons are scripts for the line games.")
    TUNING = lazy(
        "{name} can't tune itself, since that takes a log of its lessons and it keeps none. "
        "`/bot set` changes its settings by hand."
    )
    CURRICULUM = lazy(
        "{name} can't study that, since those lessons come from the line games. It can study a "
        "strategy instead."
    )
    CONTEST = lazy(
        "{name} has no tournaments or ratings, since those need one side's win to be the other's "
        "loss. Train tests it against other players, and [/experiment community] shows nine such "
        "bots living together."
    )
    PROFILE = lazy(
        "{name} has no profile, since profiles compare the bots for a line game. `/bot set` shows "
        "its settings."
    )
    OTHER_GAME = lazy(
        "{name} can't be forked for another game, since that is only for the line games. "
        "`/bot new` makes a bot for any game."
    )
    SHARING = lazy(
        "Your class can't play {name}, since it goes by your own ledger of favours. [/export] "
        "gives you a file of it, which a classmate can [/import]."
    )
    REWINDING = lazy(
        "{name} keeps no log of its lessons, so it can't go back to one. A fork can be as it is "
        "now, or blank."
    )


def refused(bot: AnyBot, limit: Limit) -> Screen:
    text = paragraphs(bot.heading, fill(limit.value, name=bot.name))
    steps = [bot.run(PLAY, "play", Tone.PRIMARY), bot.run(STUDY, "study")]
    others = Button(_("All my bots"), RunFor(bot.listing.person_id, "/bot list"))
    return Screen(text, [[*steps, bot.run(TRAIN, "train")], [others]])
