"""Each experiment's question, its method, the guesses on offer and what each would mean."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from bot.experiments.screens import community_findings, findings
from bot.experiments.screens.findings import Finding
from bot.i18n import Lazy, lazy
from engine.experiments.design import Results


@dataclass(frozen=True, slots=True)
class Story:
    question: Lazy
    method: Lazy
    guesses: Sequence[Lazy]
    find: Callable[[Results], Finding]
    title: Lazy
    # What each of the guesses means if it is borne out, in their order.
    morals: Sequence[Lazy] = ()


_HOOKED_OR_NOT = (findings.MOSTLY, findings.SOMETIMES, findings.SELDOM)
STORIES: Mapping[str, Story] = {
    "mentee": Story(
        lazy("How many defeats until a new bot never loses at Three on a line?"),
        lazy(
            "A hunter checks every game that the bot could play, and plays the quickest that "
            "beats it. To compare, another bot has no memory. We also undo a first defeat, to see "
            "if it does better."
        ),
        (findings.FEW, findings.DOZENS, findings.HUNDREDS),
        findings.mentee,
        lazy("Never lose again"),
        (
            lazy("A few well-aimed defeats were enough to fix a typical bot's weak spots."),
            lazy("A typical bot needed dozens of defeats to fix its weak spots."),
            lazy("Even after 100 defeats, a typical bot still had weak spots."),
        ),
    ),
    "review": Story(
        lazy("Does a bot learn faster from being reviewed, or from being beaten?"),
        lazy(
            "At Three on a line, a perfect player corrects one bot's mistakes, and punishes "
            "another's. To compare, a third bot gets no lessons."
        ),
        (findings.REVIEWED, findings.BEATEN, findings.NO_DIFFERENCE),
        findings.review,
        # Translators: An experiment's title: is a bot corrected, or defeated?
        lazy("Told or beaten"),
        (
            lazy(
                "The bots that were shown better moves lost less often than those that were beaten."
            ),
            lazy(
                "The beaten bots lost less often. A correction changes only a bot's habits, but a "
                "defeat goes into its memory too."
            ),
            lazy("The two ways of teaching did about as well as each other."),
        ),
    ),
    "transfer": Story(
        lazy("Does tuning a bot for one game make it worse at another?"),
        lazy(
            "One copy of a bot is tuned for Four on a grid, and another for Three on a line. At "
            "each game they study the same 30 lessons, then play the untuned bot and a random "
            "player."
        ),
        (findings.COSTS, findings.FREE),
        findings.transfer,
        lazy("Switching games"),
        (
            lazy("Settings that suited one game made a bot worse at the other."),
            lazy("Tuning for one game did no more harm at the other than luck could."),
        ),
    ),
    "gambler": Story(
        # Translators: To throw a game is to lose it on purpose. To hook is to make addicted.
        lazy("Can a cheat who throws 27% of its games hook a bold bot?"),
        lazy(
            "At Three on a line a bot can take a sure draw, or take the bait and usually lose. "
            "The cheat, called the house, lures it in four times and lets it win once. To "
            "compare, other bots are less bold, or never get a win."
        ),
        _HOOKED_OR_NOT,
        findings.gambler,
        lazy("The gambler"),
        (
            lazy("Most of the bold bots kept taking the bait, for the sake of a rare win."),
            lazy("Some of the bold bots kept taking the bait, and the others gave it up."),
            lazy("Few of the bold bots, if any, kept taking the bait."),
        ),
    ),
    "poisoned": Story(
        lazy("Can a bot catch the gambling habit just by studying a gambler?"),
        lazy(
            "A bot studies all of a gambler's games, and then meets the cheat who hooked it. To "
            "compare, other bots are less bold, or study a bot that the cheat never let win."
        ),
        _HOOKED_OR_NOT,
        findings.con,
        lazy("Bad example"),
        (
            lazy("Most of the bold bots caught the habit, just from someone else's games."),
            lazy("Some of the bold bots caught the habit, just from someone else's games."),
            lazy("Few of the bold bots, if any, caught the habit."),
        ),
    ),
    "race": Story(
        lazy("Which kind of lesson makes the best player?"),
        lazy(
            "New bots each get 50 lessons at Three on a line: with the teacher, against "
            "themselves, or from other players' games. To compare, one bot gets none."
        ),
        tuple(findings.LESSONS.values()),
        findings.race,
        lazy("Best lessons"),
    ),
    "backward": Story(
        lazy("At Churr-Purr, does it pay to learn the endgame first?"),
        lazy(
            "One learner starts near the end, with 8 men against 3, and works back. Another plays "
            "whole games. Both get the same number of moves against a random player."
        ),
        (findings.FOR_GOOD, findings.AT_FIRST, findings.NEVER),
        findings.backward,
        lazy("Endgame first", context="experiment"),
        (
            lazy("The learner that began with endgames was still ahead at the end."),
            lazy("Beginning with endgames gave it a head start, but the other learner caught up."),
            lazy("Beginning with endgames gave it no clear lead."),
        ),
    ),
    "newrules": Story(
        lazy("If Nim's last piece suddenly wins, do the old beads help?"),
        lazy(
            "A learner plays 500 games of Nim. Then the goal is turned round, and it keeps "
            "its beads. It races a brand new learner. Both go first from a pile of 10, against a "
            "random player."
        ),
        (findings.HELP, findings.HINDER, findings.NO_DIFFERENCE),
        findings.newrules,
        lazy("New rules"),
        (
            lazy("Its old beads gave it a head start on the new learner."),
            lazy(
                "It had to unlearn the old game, so the new learner did better. Beads record what "
                "used to win. They know nothing of why."
            ),
            lazy("The old beads neither helped nor hurt much."),
        ),
    ),
    "community": Story(
        lazy("If nobody teaches them, do nine bots take turns to help?"),
        lazy(
            "They play 600 games, three at a time. Each secretly helps or shirks. Helpers "
            "draw and shirkers win, but if nobody helps, all lose. A bot sees only its partners' "
            "types, such as richer or poorer in favours. In a caste, the same bots keep helping "
            "while others keep winning. To compare, we teach some bots to take turns."
        ),
        tuple(community_findings.ANSWERS.values()),
        community_findings.find,
        lazy("Community"),
        (
            lazy("They shared out the helping, and all won about as often."),
            lazy(
                "Some bots nearly always won, and others nearly always helped. Nobody taught them "
                "that. These are simple bots, so it is a model, and no verdict on people."
            ),
            lazy("Most communities settled on neither turns nor a caste."),
        ),
    ),
}
