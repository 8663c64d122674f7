"""Choosing how to teach a bot, and what came of studying or tuning."""

from collections.abc import Sequence

from bot.bots.screens.actions import PickOpponent
from bot.bots.screens.coaching import MODES
from bot.bots.screens.named import AnyBot, Bot, explained, key_of
from bot.bots.screens.settings import ABOUT, number
from bot.chat.screen import Button, Screen, Tone, rows_of
from bot.chat.text import Text, bold, details, fill, lines, paragraphs, quoted
from bot.views import drills, words
from bot.views.drafts import keep_or_discard, offer
from bot.views.jobs import Progress
from bot.views.voice import say
from engine.learners.teachable.settings import PERSONALITY
from engine.teaching.coaching import Mode
from engine.teaching.conning import house_seats
from engine.teaching.curricula import Curriculum, Studied
from engine.teaching.tuning import Try, Tuned
from storage.bots import Listing

CURRICULA = {
    Curriculum.BIOGRAPHY: ("one player's games", "every game that they played. It could be you"),
    Curriculum.TOURNAMENT: ("a tournament", "your latest one"),
    Curriculum.MASTERS: ("the best players", "the moves of the top-rated players"),
    Curriculum.MEDIOCRITY: ("ordinary players", "the moves of everyone else"),
    Curriculum.BENCHMARKS: ("test matches", "games against the leader and Random"),
    Curriculum.ANOMALIES: ("surprises", "losses that paid off, and wins that didn't"),
    Curriculum.SOCIAL: ("friendly games", "games between players who favour each other"),
}
CURRICULUM_LABELS = {
    Curriculum.BIOGRAPHY: "One player",
    Curriculum.TOURNAMENT: "Tournament",
    Curriculum.MASTERS: "Best players",
    Curriculum.MEDIOCRITY: "Ordinary players",
    Curriculum.BENCHMARKS: "Test matches",
    Curriculum.ANOMALIES: "Surprises",
    Curriculum.SOCIAL: "Friendly games",
}
# By subcommand: its button's label, and what it does.
_WAYS = {
    "train": ("Train", "It plays 100 games with the teacher"),
    "study": ("Study", "It reads through other players' games"),
    "review": ("Review", MODES[Mode.REVIEW].summary),
    "debate": ("Debate", MODES[Mode.DEBATE].summary),
    "suggest": ("Suggest", MODES[Mode.SUGGEST].summary),
    "tune": ("Tune", "It looks for better settings by itself"),
}
SHOWN_TRIES = 22


def menu(bot: AnyBot) -> Screen:
    def way(label: str, line: str) -> Button:
        tone = Tone.PRIMARY if line == "review" else Tone.NORMAL
        return (bot.menu if line == "study" else bot.run)(label, line, tone)

    usual = [(way(label, line), how) for line, (label, how) in _WAYS.items()]
    spar = Button("Spar", PickOpponent(bot.id))
    further = [(spar, "Review it while it plays itself, or another bot")]
    if house_seats(bot.listing.game):
        further.append((bot.menu("Play a con", "con"), "Trick it into a bad habit"))
    text = paragraphs(
        bot.doing("ways to teach it"),
        "Start with Review: it proposes each move, and you may change it.",
        explained((button.label, how) for button, how in (*usual, *further)),
    )
    last = [*(button for button, _ in further), bot.menu("Back", "select")]
    return Screen(text, [*rows_of([button for button, _ in usual], 3), last])


def curricula(bot: Bot) -> Screen:
    text = paragraphs(
        bot.doing("whose games should it study?"),
        explained((CURRICULUM_LABELS[each], what) for each, (_, what) in CURRICULA.items()),
        details(
            "It sees only your games and tournaments. If you have too few, built-in players "
            "supply some."
        ),
    )
    buttons = [
        (bot.menu if each == Curriculum.BIOGRAPHY else bot.run)(
            label, f"study {each}", Tone.PRIMARY if each == Curriculum.MASTERS else Tone.NORMAL
        )
        for each, label in CURRICULUM_LABELS.items()
    ]
    return Screen(text, rows_of([*buttons, bot.menu("Back", "teach")], 2))


def whose_biography(bot: Bot, listings: Sequence[Listing], built_in: Sequence[str]) -> Screen:
    players = {name: name.capitalize() for name in ("me", *built_in)}
    players |= {key_of(each.id): f"Bot {each.name}" for each in listings[:9] if each.id != bot.id}
    buttons = [bot.run(label, f"study biography {key}") for key, label in players.items()]
    return Screen(bot.doing("whose games?"), rows_of([*buttons, bot.menu("Back", "study")], 3))


def no_such_player(typed: str, built_in: Sequence[str]) -> Screen:
    allowed = words.either(["me", *built_in, "the name of a bot for this game"])
    template = "I know no player called {typed}. Try {allowed}."
    return say(fill(template, typed=quoted(typed), allowed=allowed))


def nothing_to_study(bot: Bot, curriculum: Curriculum) -> Screen:
    text = fill(
        "I found no games for {curriculum}, so {name} is as it was. "
        "Play some games or hold a tournament, and try again.",
        curriculum=CURRICULA[curriculum][0],
        name=bot.name,
    )
    return Screen(text, [[bot.run("Tournament", "tournament", Tone.PRIMARY)]])


def studied(bot: Bot, curriculum: Curriculum, result: Studied, draft_id: int) -> Screen:
    text = paragraphs(
        bot.doing(f"a copy studied {CURRICULA[curriculum][0]}"),
        drills.progress(result.before, result.after),
        details(
            f"That was {words.count(result.lessons, 'lesson')}.",
            "You had few such games, so built-in players supplied more."
            if result.supplied
            else None,
        ),
        offer(),
    )
    return Screen(text, keep_or_discard(draft_id))


def too_young_to_tune(bot: Bot, fewest: int) -> Screen:
    template = "Tuning tests {name} on its own lessons, so it needs at least {fewest}."
    text = fill(template, name=bot.name, fewest=fewest)
    return Screen(text, [[bot.run("Train", "train", Tone.PRIMARY)]])


def tries(found: Sequence[Try]) -> Text:
    def told(each: Try) -> str:
        figure = (
            f"lead {each.figure:+z.1f}" if each.slider in PERSONALITY else f"F1 {each.figure:.3f}"
        )
        verdict = "kept" if each.kept else "no better"
        return f"{ABOUT[each.slider][0]} {number(each.value)}: {figure}, {verdict}"

    return lines(*map(told, found[-SHOWN_TRIES:]))


def _kept(found: Sequence[Try]) -> Text:
    best = {each.slider: each.value for each in found if each.kept}
    return lines(*(f"{ABOUT[name][0]} is better at {number(to)}." for name, to in best.items()))


def tuned(bot: Bot, result: Tuned, draft_id: int | None) -> Screen:
    pinned = [ABOUT[name][0] for name in result.bot.settings.pinned]
    text = paragraphs(
        bot.doing("tuning"),
        "It found settings that did better in its tests." if draft_id else None,
        details(
            fill("F1: {change}", change=bold(f"{result.f1_before:.3f} → {result.f1_after:.3f}")),
            tries(result.tries),
            "F1 is how well it predicts games that it hasn't studied: 1 is perfect. A lead is how "
            "much better a fork was rated after 100 games against it. Over 1 counts, but luck can "
            "do that.",
        ),
        _kept(result.tries),
        f"It left alone what you had set: {', '.join(pinned)}." if pinned else None,
        "Two minutes were up before it had tried everything." if result.cut_short else None,
        offer() if draft_id else "Nothing was better, so nothing changed.",
    )
    back = [[bot.menu("Back", "teach")]]
    again = [[bot.run("Tune those too", "tune all")]] if pinned else []
    return Screen(text, [*(keep_or_discard(draft_id) if draft_id else back), *again])


def studying(bot: Bot, curriculum: Curriculum) -> Progress:
    return Progress(bot.doing(f"studying {CURRICULA[curriculum][0]}"))


def tuning(bot: Bot) -> Progress:
    return Progress(bot.doing("tuning a copy"), "setting", _kept)
