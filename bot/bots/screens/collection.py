"""A person's bots: the list, each one's card, and sharing."""

from collections.abc import Mapping, Sequence

from bot.bots.screens.actions import BotMenu, ForkFor, OwnBots, PlayShared, SharedBots
from bot.bots.screens.lineups import Contest, Stage, opener
from bot.bots.screens.named import AnyBot, Bot, grid
from bot.bots.screens.settings import ABOUT, ALGORITHMS
from bot.chat.actions import Run, RunFor
from bot.chat.questions import Question
from bot.chat.screen import Button, Screen, TextField, Tone, rows_of
from bot.chat.text import Part, bold, details, fill, inline, lines, paragraphs, quoted
from bot.play.screens.board import BoardOptions
from bot.play.screens.personal import seated
from bot.school.classes.screens import paging
from bot.views import owners, words
from bot.views.actions import OpenCups
from bot.views.games import VIEWS
from bot.views.jobs import Progress
from bot.views.participants import YOU
from bot.views.voice import say
from engine.game import Seat
from engine.games.social.base import is_head_to_head
from engine.learners.teachable.settings import PERSONALITY
from storage.bots import Listing
from storage.classes import Class

SURE, TERMS = "sure", "terms"
PLAYING, TEACHING, UNSHARED = "playing", "teaching", "unshared"
A_PAGE, OWN_PAGE = 12, 16
# News for the top of a bot's card.
MADE, RENAMED, DONE = "Here is your new bot. It knows only the rules.", "Renamed.", "Done."


def forking(bot: AnyBot) -> Progress:
    return Progress(bot.doing("making a fork"), "lesson")


def _label(listing: Listing) -> str:
    return f"{listing.name} ({VIEWS[listing.game].title})"


def _page_of(
    listings: Sequence[Listing], page: int, size: int
) -> tuple[Sequence[Listing], list[tuple[str, int]]]:
    """The items on that page, counted from 1, and the label and number of each page beside it."""
    pages = -(-len(listings) // size)
    page = min(max(page, 1), pages)
    turns = [(label, to + 1) for label, to in paging.turns(page - 1, pages)]
    return listings[(page - 1) * size : page * size], turns


def listing(
    own: Sequence[Listing], selected: AnyBot | None, any_shared: bool, page: int = 1
) -> Screen:
    shown, turns = _page_of(own, page, OWN_PAGE)
    rows = (
        fill(
            "{name} · {game} (selected)"
            if selected and each == selected.listing
            else "{name} · {game}",
            name=quoted(each.name),
            game=VIEWS[each.game].title,
        )
        for each in shown
    )
    text = paragraphs(
        bold("Your bots"),
        lines(*rows)
        or "You have none yet. A bot starts out knowing only the rules, and you teach it.",
    )
    tools = [Button("New bot", Run("/bot new"), Tone.NORMAL if own else Tone.PRIMARY)]
    tools += [Button("Classmates' bots", SharedBots())] * any_shared
    tools += [Button(label, OwnBots(own[0].person_id, to)) for label, to in turns]
    picks = [Button(_label(each), BotMenu(each.id, "select")) for each in shown]
    return Screen(text, [*grid(picks), tools])


def card(bot: AnyBot, news: Part = None, offers: Sequence[Button] = ()) -> Screen:
    settings, listed, lessons = bot.learner.settings, bot.listing, bot.learner.lessons
    names = [name for name in PERSONALITY if name in bot.learner.adjustable]
    sliders = [f"{ABOUT[name][0]} {getattr(settings, name):g}" for name in names]
    sharing = (
        "Your class can play it, and their games teach it."
        if listed.classmates_teach
        else "Your class can play it."
    )
    text = paragraphs(
        news,
        lines(
            bot.heading,
            words.its_record(bot.learner.record),
            f"{words.count(lessons, 'lesson')} so far." if lessons else None,
            None if settings.learning else "Its learning is off.",
            sharing if listed.class_id else None,
            details(
                f"{', '.join(sliders)}.",
                f"Algorithm: {ALGORITHMS[settings.algorithm][0]}.",
            ),
        ),
    )
    first = [
        bot.run("Play", "play", Tone.NORMAL if offers else Tone.PRIMARY),
        bot.menu("Teach", "teach"),
        Button("Cups", OpenCups(bot.id)),
    ]
    compete = [bot.menu("Compete", "compete")] * is_head_to_head(bot.learner.game)
    second = [bot.menu("Settings", "set"), *compete, bot.menu("More", "more")]
    return Screen(text, [*rows_of(offers, 3), first, second])


def more(bot: AnyBot) -> Screen:
    rename, fork = bot.menu("Rename", "rename"), bot.run("Fork", "fork")
    everyone = Button("All my bots", RunFor(bot.listing.person_id, "/bot list"))
    last = [bot.run("Delete", "delete", Tone.DANGER), bot.menu("Back", "select")]
    if not is_head_to_head(bot.learner.game):
        told = fill("{fork} makes a copy, which you can teach another way.", fork=bold("Fork"))
        return Screen(paragraphs(bot.heading, told), [[rename, fork, everyone], last])
    text = paragraphs(
        bot.heading,
        details(
            fill("{fork} makes a copy, from now or from earlier in its life.", fork=bold("Fork")),
            fill("{other} makes a fork for a different board.", other=bold("Other game")),
            fill("{share} lets your class play it.", share=bold("Share")),
        ),
    )
    second = [Button("Other game", ForkFor(bot.id)), everyone]
    return Screen(text, [[rename, fork, bot.run("Share", "share")], second, last])


def which_game(games: Sequence[str], easiest: str) -> Question:
    text = lines(f"Which game is it for? {VIEWS[easiest].title} is the best one to start with.")
    ordered = sorted(games, key=lambda name: name != easiest)
    return Question("game", text, {name: VIEWS[name].title for name in ordered})


def how_to_rename(bot: AnyBot) -> Screen:
    text = paragraphs(bot.heading, "Send its new name like this: `/bot rename` Sparky")
    field = TextField("New name", f"/bot rename id:{bot.id}", "Rename")
    return Screen(text, [[bot.menu("Back", "select")]], asks_text=field)


def from_where(bot: AnyBot, about: Mapping[str, str]) -> Question:
    total = bot.learner.lessons
    earlier = sorted({total - 1, total // 2, total // 4} - {0}, reverse=True)
    labels = {str(n): f"After {words.count(n, 'lesson')}" for n in earlier}
    text = fill("Copy {name} from which point? For any other: [/bot fork 7]", name=bot.name)
    if not bot.learner.keeps_log:
        labels, text = {}, fill("Copy {name} from which point?", name=bot.name)
    choices = {str(total): "As it is now", **labels, "0": "Before any lesson"}
    return Question("lessons", text, choices, about=about)


def forked(copy: AnyBot, parent: AnyBot, lessons: int) -> Screen:
    template = "A fork of {name}, as it was after {lessons}."
    news = fill(template, name=parent.name, lessons=words.count(lessons, "lesson"))
    return card(copy, news)


def for_which_game(bot: AnyBot, games: Sequence[str]) -> Screen:
    text = paragraphs(
        bot.doing("a fork for which game?"),
        "The fork gets its settings, but none of its lessons.",
    )
    picks = [Button(VIEWS[name].title, ForkFor(bot.id, name)) for name in games]
    return Screen(text, [*grid(picks), [bot.menu("Back", "more")]])


def forked_for_game(copy: AnyBot, parent: Bot) -> Screen:
    news = fill(
        "A fork of {name}, with its settings. Train it, tune it, then compare the two.",
        name=parent.name,
    )
    compare = opener(parent, "Compare", Contest.COMPARISON, Stage.REOPEN)
    return card(
        copy, news, [copy.run("Train", "train", Tone.PRIMARY), copy.run("Tune", "tune"), compare]
    )


def not_that_many(bot: AnyBot) -> Screen:
    lessons = words.count(bot.learner.lessons, "lesson")
    return say(fill("{name} has had only {lessons}.", name=bot.name, lessons=lessons))


def ask_delete(bot: AnyBot, about: Mapping[str, str]) -> Question:
    lessons = words.count(bot.learner.lessons, "lesson")
    template = "Delete {bot}, with its {lessons}? That can't be undone."
    text = fill(template, bot=bot.heading, lessons=lessons)
    return Question(SURE, text, {"yes": "Yes, delete it"}, tone=Tone.DANGER, about=about)


def deleted(bot: AnyBot) -> Screen:
    return Screen(
        fill("{name} is deleted.", name=bot.name), [[Button("My bots", Run("/bot list"))]]
    )


def ask_terms(bot: AnyBot, school_class: Class, about: Mapping[str, str]) -> Question:
    text = paragraphs(
        fill("Share {name} with {group}?", name=bot.name, group=quoted(school_class.name)),
        "They will see its name and your alias, and can play it and look inside it. If you let "
        "their games teach it, they could also teach it badly. A fork is a safe spare.",
    )
    labels = {
        PLAYING: "They can play it",
        TEACHING: "They can teach it too",
        UNSHARED: "Don't share it",
    }
    return Question(TERMS, text, labels, about=about, secret=True)


def shared(listings: Sequence[Listing], page: int) -> Screen:
    shown, beside = _page_of(listings, page, A_PAGE)
    rows = (inline(owners.classmates(each), f" · {VIEWS[each.game].title}") for each in shown)
    text = paragraphs(bold("Classmates' bots"), lines(*rows) or "Nobody is sharing one just now.")
    plays = [Button(_label(each), PlayShared(each.id)) for each in shown]
    turns = [Button(label, SharedBots(to)) for label, to in beside]
    return Screen(text, [*grid(plays), *rows_of(turns, 2)], secret=True)


def against_shared(listing: Listing | None, seat: Seat) -> BoardOptions:
    called = seated(seat, YOU, "the bot")
    if listing is None:
        return BoardOptions(
            "you v a classmate's bot", called, barred="That bot is no longer shared.", secret=True
        )
    teaches = "Each game you finish teaches it." if listing.classmates_teach else None
    return BoardOptions(
        fill("you v {bot}", bot=owners.classmates(listing)),
        called,
        teaches,
        footer=None if teaches else "Its owner hasn't let classmates' games teach it.",
        again=Button("Play again", PlayShared(listing.id, seat), Tone.PRIMARY),
        offers=[[Button("Swap seats", PlayShared(listing.id, seat.other))]],
        secret=True,
    )


def not_shared() -> Screen:
    return say("That bot isn't shared with you. [/bot] lists the ones that are.")


def no_such_bot(typed: str) -> Screen:
    return say(fill("You have no bot called {name}. [/bot] lists yours.", name=quoted(typed)))


def bad_name(longest: int) -> Screen:
    return say(f"A bot's name needs 1 to {longest} letters that can be seen.")


def name_taken(name: str) -> Screen:
    template = "You already have a bot called {name}, so pick another name."
    return say(fill(template, name=quoted(name)))


def too_many(most: int) -> Screen:
    return say(f"You have {most} bots, which is the limit. `/bot delete` makes room.")


def none_yet() -> Screen:
    return say("You have no bots. `/bot new` makes one.")
