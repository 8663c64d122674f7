"""Picking the entrants and the length of a tournament, a comparison or a race of curricula."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum

from bot.bots.screens.actions import Lineup
from bot.bots.screens.named import Bot, grid, key_of
from bot.bots.screens.teaching import CURRICULUM_LABELS
from bot.chat.screen import Button, Screen, Tone
from bot.chat.text import Part, details, fill, lines, paragraphs, quoted
from bot.views import words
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
    label: str
    # What the list of those picked says after its label.
    about: str = ""


@dataclass(frozen=True, slots=True)
class Terms:
    title: str
    brief: str
    # A chart can tell six apart, and Random joins a comparison and a race.
    fewest: int
    most: int
    lengths: tuple[int, ...]
    usual_length: int
    # Whether the entrants learn as they play, unless the person says otherwise.
    learns: int = 0


CONTESTS = {
    Contest.TOURNAMENT: Terms(
        "your own tournament",
        "Everyone plays everyone. Copies play, so your bots stay as they are.",
        2,
        6,
        (4, 10, 20, 50, 100),
        20,
        learns=1,
    ),
    Contest.COMPARISON: Terms(
        "compare bots",
        "Copies of your bots play each other and Random, at every game that one of them is for.",
        1,
        5,
        (4, 10, 20, 50),
        10,
    ),
    Contest.RACE: Terms(
        "a race of curricula",
        "Blank bots with its settings each learn from one curriculum. All get the same number of "
        "lessons. Then they play each other and Random.",
        2,
        5,
        (10, 20, 50, 100),
        50,
    ),
}
CURRICULA = {
    "t": Entrant(TAUGHT, "Taught", "games with the teacher"),
    "s": Entrant(SELF_TAUGHT, "Self-taught", "games against itself"),
    **{
        token: Entrant(each, CURRICULUM_LABELS[each], about)
        for token, each, about in (
            ("m", Curriculum.MASTERS, "the top-rated players' moves"),
            ("o", Curriculum.MEDIOCRITY, "everyone else's moves"),
            ("b", Curriculum.BENCHMARKS, "games against the leader and Random"),
            ("f", Curriculum.SOCIAL, "games from social rounds"),
            ("r", Curriculum.TOURNAMENT, "games from your tournaments"),
        )
    },
}


def opener(bot: Bot, label: str, contest: Contest, stage: Stage = Stage.OPEN) -> Button:
    return Button(label, Lineup(bot.id, contest, stage))


def change(lineup: Lineup) -> Button:
    """The button from a contest's results back to its picker, as it was."""
    return Button("Change and rerun", replace(lineup, stage=Stage.AGAIN))


def bot_entrant(listing: Listing, name: Callable[[str], str], contest: Contest) -> Entrant:
    about = VIEWS[listing.game].title if contest == Contest.COMPARISON else ""
    return Entrant(key_of(listing.id), f"Bot {name(key_of(listing.id))}", about)


def player_entrant(player: str) -> Entrant:
    return Entrant(player, player.capitalize())


def picker(bot: Bot, lineup: Lineup, offered: Mapping[str, Entrant]) -> Screen:
    lineup, terms = replace(lineup, stage=Stage.PICK), CONTESTS[Contest(lineup.contest)]
    picked = lineup.picked

    def toggle(token: str, entrant: Entrant) -> Button:
        if token in picked:
            rest = lineup.picking([each for each in picked if each != token])
            return Button(f"✓ {entrant.label}", rest)
        return Button(entrant.label, lineup.picking([*picked, token]))

    def told(entrant: Entrant) -> Part:
        template = "✓ {name}: {about}" if entrant.about else "✓ {name}"
        return fill(template, name=quoted(entrant.label), about=entrant.about)

    longer = terms.lengths[(terms.lengths.index(lineup.length) + 1) % len(terms.lengths)]
    if lineup.contest == Contest.RACE:
        settled = lines(f"Each bot gets {words.count(lineup.length, 'lesson')}.")
        options = [Button(f"Lessons: {lineup.length}", replace(lineup, length=longer))]
    else:
        learning = "They learn as they play." if lineup.learning else "Nobody learns meanwhile."
        settled = lines(f"Each pair plays {words.count(lineup.length, 'game')}.", learning)
        switch = "Learning: on" if lineup.learning else "Learning: off"
        options = [
            Button(f"Games: {lineup.length}", replace(lineup, length=longer)),
            Button(switch, replace(lineup, learning=int(not lineup.learning))),
        ]

    text = paragraphs(
        bot.doing(terms.title),
        f"You have picked {len(picked)} of at most {terms.most}. Tap to change that, or tap Start.",
        details(terms.brief, *(told(offered[token]) for token in picked), settled),
    )
    start = Button("Start", replace(lineup, stage=Stage.START), Tone.PRIMARY)
    last = [start, bot.menu("Back", "compete")]
    toggles = [toggle(*each) for each in offered.items()]
    if len(toggles) > 6:
        return Screen(text, [*grid(toggles), [*options, *last]])
    return Screen(text, [*grid(toggles), options, last])


def too_many(most: int) -> Screen:
    return say(f"There is room for {most}. Tap one with a tick to take it out first.")


def too_few(fewest: int) -> Screen:
    return say(f"Pick at least {fewest} first.")


def entrant_gone() -> Screen:
    return say("One of those bots has gone. Check the list, and tap Start again.")
