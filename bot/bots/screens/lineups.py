"""Picking the entrants and the length of a tournament, a comparison or a race of curricula."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum

from bot.bots.screens import curricula
from bot.bots.screens.actions import Lineup
from bot.bots.screens.named import Bot, bot_label, grid, key_of, player_label
from bot.chat.screen import Button, Screen, Tone
from bot.chat.text import Part, details, fill, inline, join, lines, nfill, paragraphs, quoted
from bot.i18n import Lazy, Words, _, lazy, ngettext
from bot.views.games import VIEWS
from bot.views.voice import say
from engine.teaching.curricula import Curriculum
from engine.teaching.race import SELF_TAUGHT, TAUGHT
from storage.bots import Listing

# The token for the bot whose menu it is.
OWN = "0"


class Contest(StrEnum):
    TOURNAMENT = "t"
    COMPARISON = "c"
    RACE = "r"


class Stage(StrEnum):
    # With the usual entrants: in the place of a menu, or as a new message.
    OPEN = "o"
    REOPEN = "n"
    # With the entrants picked so far, in the same two ways.
    PICK = "p"
    AGAIN = "a"
    START = "s"


@dataclass(frozen=True, slots=True)
class Entrant:
    key: str
    label: Words
    # What the list of those picked says after its label.
    about: Words = ""


@dataclass(frozen=True, slots=True)
class Terms:
    heading: Lazy
    brief: Lazy
    # A chart can tell six apart, and Random joins a comparison and a race.
    fewest: int
    most: int
    lengths: tuple[int, ...]
    usual_length: int
    # Whether the entrants learn as they play, unless the person says otherwise.
    learns: int = 0


CONTESTS = {
    Contest.TOURNAMENT: Terms(
        # Translators: A heading. {bot} is its name and game, such as "Pip · Tic-tac-toe".
        lazy("{bot}: your own tournament"),
        lazy("Everyone plays everyone. Copies play, so your bots stay as they are."),
        2,
        6,
        (4, 10, 20, 50, 100),
        20,
        learns=1,
    ),
    Contest.COMPARISON: Terms(
        lazy("{bot}: compare bots"),
        lazy(
            "Copies of your bots play each other and Random, at every game that one of them is for."
        ),
        1,
        5,
        (4, 10, 20, 50),
        10,
    ),
    Contest.RACE: Terms(
        lazy("{bot}: a race of curricula"),
        lazy(
            "Blank bots with its settings each learn from one curriculum. All get the same number "
            "of lessons. Then they play each other and Random."
        ),
        2,
        5,
        (10, 20, 50, 100),
        50,
    ),
}
CURRICULA = {
    # Translators: These name the bots in a race by how they learned. They label buttons and charts.
    "t": Entrant(TAUGHT, lazy("Taught", context="curriculum"), lazy("games with the teacher")),
    "s": Entrant(
        SELF_TAUGHT, lazy("Self-taught", context="curriculum"), lazy("games against itself")
    ),
    **{
        token: Entrant(each, curricula.TOLD[each].label, about)
        for token, each, about in (
            ("m", Curriculum.MASTERS, lazy("the top-rated players' moves")),
            ("o", Curriculum.MEDIOCRITY, lazy("everyone else's moves")),
            ("b", Curriculum.BENCHMARKS, lazy("games against the leader and Random")),
            ("f", Curriculum.SOCIAL, lazy("games from social rounds")),
            ("r", Curriculum.TOURNAMENT, lazy("games from your tournaments")),
        )
    },
}


def opener(bot: Bot, label: Words, contest: Contest, stage: Stage = Stage.OPEN) -> Button:
    return Button(str(label), Lineup(bot.id, contest, stage))


def change(lineup: Lineup) -> Button:
    """The button from a contest's results back to its picker, as it was."""
    return Button(_("Change and rerun"), replace(lineup, stage=Stage.AGAIN))


def bot_entrant(listing: Listing, name: Callable[[str], str], contest: Contest) -> Entrant:
    about = VIEWS[listing.game].title if contest == Contest.COMPARISON else ""
    return Entrant(key_of(listing.id), bot_label(name(key_of(listing.id))), about)


def player_entrant(player: str) -> Entrant:
    return Entrant(player, player_label(player))


def picker(bot: Bot, lineup: Lineup, offered: Mapping[str, Entrant]) -> Screen:
    lineup, terms = replace(lineup, stage=Stage.PICK), CONTESTS[Contest(lineup.contest)]
    picked = lineup.picked

    def toggle(token: str, entrant: Entrant) -> Button:
        if token in picked:
            rest = lineup.picking([each for each in picked if each != token])
            return Button(f"✓ {entrant.label}", rest)
        return Button(str(entrant.label), lineup.picking([*picked, token]))

    def told(entrant: Entrant) -> Part:
        return inline("✓ ", join(": ", [quoted(str(entrant.label)), entrant.about]))

    longer = terms.lengths[(terms.lengths.index(lineup.length) + 1) % len(terms.lengths)]
    if lineup.contest == Contest.RACE:
        settled = nfill("Each bot gets {n} lesson.", "Each bot gets {n} lessons.", lineup.length)
        # Translators: A button that changes the number. A "lesson" is one game that a bot learns
        # from.
        options = [Button(_("Lessons: {n}", n=lineup.length), replace(lineup, length=longer))]
    else:
        settled = lines(
            ngettext("Each pair plays {n} game.", "Each pair plays {n} games.", lineup.length),
            _("They learn as they play.") if lineup.learning else _("Nobody learns meanwhile."),
        )
        switch = _("Learning: on") if lineup.learning else _("Learning: off")
        options = [
            Button(_("Games: {n}", n=lineup.length), replace(lineup, length=longer)),
            Button(switch, replace(lineup, learning=int(not lineup.learning))),
        ]

    text = paragraphs(
        fill(terms.heading, bot=bot.heading),
        _(
            "You have picked {picked} of at most {most}. Tap to change that, or tap Start.",
            picked=len(picked),
            most=terms.most,
        ),
        details(terms.brief, *(told(offered[token]) for token in picked), settled),
    )
    start = Button(_("Start"), replace(lineup, stage=Stage.START), Tone.PRIMARY)
    last = [start, bot.back("compete")]
    toggles = [toggle(*each) for each in offered.items()]
    if len(toggles) > 6:
        return Screen(text, [*grid(toggles), [*options, *last]])
    return Screen(text, [*grid(toggles), options, last])


def too_many(most: int) -> Screen:
    # Translators: {most} is a number of players: 5 or 6.
    return say(_("There is room for {most}. Tap one with a tick to take it out first.", most=most))


def too_few(fewest: int) -> Screen:
    # Translators: {fewest} is a number of players: 1 or 2.
    return say(_("Pick at least {fewest} first.", fewest=fewest))


def entrant_gone() -> Screen:
    return say(_("One of those bots has gone. Check the list, and tap Start again."))
