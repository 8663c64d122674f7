"""Choosing how to teach a bot, and what came of studying or tuning."""

from collections.abc import Sequence

from bot.bots.screens.actions import PickOpponent
from bot.bots.screens.coaching import MODES
from bot.bots.screens.curricula import TOLD
from bot.bots.screens.labels import STUDY, TOURNAMENT, TRAIN, TUNE
from bot.bots.screens.named import AnyBot, Bot, bot_label, explained, key_of, player_label
from bot.bots.screens.settings import ABOUT, decimal
from bot.chat.screen import Button, Screen, Tone, rows_of
from bot.chat.text import Text, bold, details, fill, inline, join, lines, paragraphs, quoted
from bot.i18n import Words, _, lazy, ngettext, number
from bot.views import drills
from bot.views.drafts import keep_or_discard, offer
from bot.views.jobs import Progress, Unit
from bot.views.voice import say
from engine.learners.teachable.settings import PERSONALITY
from engine.teaching.coaching import Mode
from engine.teaching.conning import house_seats
from engine.teaching.curricula import Curriculum, Studied
from engine.teaching.tuning import Try, Tuned
from storage.bots import Listing

# By subcommand: its button's label, and what it does.
_WAYS = {
    "train": (TRAIN, lazy("It plays 100 games with the teacher")),
    "study": (STUDY, lazy("It reads through other players' games")),
    # Translators: A button: go through a game with the bot, checking each of its moves.
    "review": (lazy("Review", context="verb"), MODES[Mode.REVIEW].summary),
    "debate": (lazy("Debate", context="verb"), MODES[Mode.DEBATE].summary),
    "suggest": (lazy("Suggest"), MODES[Mode.SUGGEST].summary),
    "tune": (TUNE, lazy("It looks for better settings by itself")),
}
# Not translated: a command's line.
_TUNE_ALL = "tune all"
SHOWN_TRIES = 22


def menu(bot: AnyBot) -> Screen:
    def way(label: Words, line: str) -> Button:
        tone = Tone.PRIMARY if line == "review" else Tone.NORMAL
        return (bot.menu if line == "study" else bot.run)(label, line, tone)

    usual = [(way(label, line), how) for line, (label, how) in _WAYS.items()]
    # Translators: A button: have the bot play a practice game.
    spar = Button(_("Spar"), PickOpponent(bot.id))
    further: list[tuple[Button, Words]] = [
        (spar, _("Review it while it plays itself, or another bot"))
    ]
    if house_seats(bot.listing.game):
        further.append((bot.menu(_("Play a con"), "con"), _("Trick it into a bad habit")))
    text = paragraphs(
        fill("{bot}: ways to teach it", bot=bot.heading),
        _("Start with Review: it proposes each move, and you may change it."),
        explained((button.label, how) for button, how in (*usual, *further)),
    )
    last = [*(button for button, _how in further), bot.back("select")]
    return Screen(text, [*rows_of([button for button, _how in usual], 3), last])


def curricula(bot: Bot) -> Screen:
    text = paragraphs(
        fill("{bot}: whose games should it study?", bot=bot.heading),
        explained((told.label, told.about) for told in TOLD.values()),
        details(
            _(
                "It sees only your games and tournaments. If you have too few, built-in players "
                "supply some."
            )
        ),
    )
    # Not translated: a command's line.
    buttons = [
        (bot.menu if each == Curriculum.BIOGRAPHY else bot.run)(
            told.label, f"study {each}", Tone.PRIMARY if each == Curriculum.MASTERS else Tone.NORMAL
        )
        for each, told in TOLD.items()
    ]
    return Screen(text, rows_of([*buttons, bot.back("teach")], 2))


def whose_biography(bot: Bot, listings: Sequence[Listing], built_in: Sequence[str]) -> Screen:
    players = {
        "me": _("Me", context="whose games"),
        **{name: player_label(name) for name in built_in},
    }
    players |= {key_of(each.id): bot_label(each.name) for each in listings[:9] if each.id != bot.id}
    # Not translated: a command's line.
    buttons = [bot.run(label, f"study biography {key}") for key, label in players.items()]
    heading = fill("{bot}: whose games?", bot=bot.heading)
    return Screen(heading, rows_of([*buttons, bot.back("study")], 3))


def no_such_player(typed: str, built_in: Sequence[str]) -> Screen:
    # Translators: {allowed} is English words to type: "me, teacher, random".
    text = fill(
        "I know no player called {typed}. Try {allowed} or the name of a bot for this game.",
        typed=quoted(typed),
        allowed=", ".join(["me", *built_in]),
    )
    return say(text)


def nothing_to_study(bot: Bot, curriculum: Curriculum) -> Screen:
    advice = _("Play some games or hold a tournament, and try again.")
    text = join(" ", [fill(TOLD[curriculum].not_found, name=bot.name), advice])
    return Screen(text, [[bot.run(TOURNAMENT, "tournament", Tone.PRIMARY)]])


def studied(bot: Bot, curriculum: Curriculum, result: Studied, draft_id: int) -> Screen:
    text = paragraphs(
        fill(TOLD[curriculum].studied, bot=bot.heading),
        drills.progress(result.before, result.after),
        details(
            ngettext("That was {n} lesson.", "That was {n} lessons.", result.lessons),
            _("You had few such games, so built-in players supplied more.")
            if result.supplied
            else None,
        ),
        offer(),
    )
    return Screen(text, keep_or_discard(draft_id))


def too_young_to_tune(bot: Bot, fewest: int) -> Screen:
    # Translators: {name} is a bot, and {fewest} a number of lessons.
    text = fill(
        "Tuning tests {name} on its own lessons, so it needs at least {fewest}.",
        name=bot.name,
        fewest=fewest,
    )
    return Screen(text, [[bot.run(TRAIN, "train", Tone.PRIMARY)]])


def tries(found: Sequence[Try]) -> Text:
    def told(each: Try) -> str:
        if each.slider in PERSONALITY:
            # Translators: How far a bot's rating is ahead of another's.
            figure = _("lead {lead:+z.1f}", lead=each.figure)
        else:
            figure = f"F1 {number(each.figure, '.3f')}"
        tried = f"{ABOUT[each.slider][0]} {decimal(each.value)}"
        if each.kept:
            # Translators: A trial of a setting, such as "Offense 0.7: lead +1.2, kept".
            return _("{setting}: {figure}, kept", setting=tried, figure=figure)
        return _("{setting}: {figure}, no better", setting=tried, figure=figure)

    return lines(*map(told, found[-SHOWN_TRIES:]))


def _kept(found: Sequence[Try]) -> Text:
    best = {each.slider: each.value for each in found if each.kept}
    rows = (
        # Translators: Such as "Offense is better at 0.7."
        _("{setting} is better at {value}.", setting=ABOUT[name][0], value=decimal(value))
        for name, value in best.items()
    )
    return lines(*rows)


def tuned(bot: Bot, result: Tuned, draft_id: int | None) -> Screen:
    pinned = join(", ", (ABOUT[name][0] for name in result.bot.settings.pinned))
    before, after = number(result.f1_before, ".3f"), number(result.f1_after, ".3f")
    text = paragraphs(
        fill("{bot}: tuning", bot=bot.heading),
        _("It found settings that did better in its tests.") if draft_id else None,
        details(
            inline("F1: ", bold(f"{before} → {after}")),
            tries(result.tries),
            _(
                "F1 is how well it predicts games that it hasn't studied: 1 is perfect. A lead is "
                "how much better a fork was rated after 100 games against it. Over 1 counts, but "
                "luck can do that."
            ),
        ),
        _kept(result.tries),
        fill("It left alone what you had set: {settings}.", settings=pinned) if pinned else None,
        _("Two minutes were up before it had tried everything.") if result.cut_short else None,
        offer() if draft_id else _("Nothing was better, so nothing changed."),
    )
    back = [[bot.back("teach")]]
    # Translators: "those" are the settings that the reader had set by hand.
    again = [[bot.run(_("Tune those too"), _TUNE_ALL)]] if pinned else []
    return Screen(text, [*(keep_or_discard(draft_id) if draft_id else back), *again])


def studying(bot: Bot, curriculum: Curriculum) -> Progress:
    return Progress(fill(TOLD[curriculum].studying, bot=bot.heading))


def tuning(bot: Bot) -> Progress:
    return Progress(fill("{bot}: tuning a copy", bot=bot.heading), Unit.SETTING, _kept)
