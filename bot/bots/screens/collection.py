"""A person's bots: the list, each one's card, and sharing."""

from collections.abc import Mapping, Sequence

from bot.bots.screens.actions import BotMenu, ForkFor, OwnBots, PlayShared, SharedBots
from bot.bots.screens.labels import FORK, PLAY, SHARE, TRAIN, TUNE
from bot.bots.screens.lineups import Contest, Stage, opener
from bot.bots.screens.named import AnyBot, Bot, grid
from bot.bots.screens.settings import ABOUT, ALGORITHMS
from bot.chat.actions import Run, RunFor
from bot.chat.questions import Question
from bot.chat.screen import Button, Screen, TextField, Tone, rows_of
from bot.chat.text import Part, bold, details, fill, inline, lines, nfill, paragraphs, quoted
from bot.i18n import _, lazy, ngettext, number
from bot.play.screens.personal import seated
from bot.play.screens.seated import BoardOptions
from bot.school.classes.screens import paging
from bot.views import owners, words
from bot.views.actions import OpenCups
from bot.views.games import VIEWS
from bot.views.jobs import Progress, Unit
from bot.views.participants import YOU, Kind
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
MADE = lazy("Here is your new bot. It knows only the rules.")
RENAMED, DONE = lazy("Renamed."), lazy("Done.")


def forking(bot: AnyBot) -> Progress:
    # Translators: A heading while it works. {bot} is its name and game, such as "Pip · Tic-tac-
    # toe".
    return Progress(fill("{bot}: making a fork", bot=bot.heading), Unit.LESSON)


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

    def row(each: Listing) -> Part:
        named = inline(quoted(each.name), f" · {VIEWS[each.game].title}")
        is_selected = selected and each == selected.listing
        # Translators: The bot that commands will act on.
        return fill("{bot} (selected)", bot=named) if is_selected else named

    text = paragraphs(
        bold(_("Your bots")),
        lines(*map(row, shown))
        or _("You have none yet. A bot starts out knowing only the rules, and you teach it."),
    )
    tools = [Button(_("New bot"), Run("/bot new"), Tone.NORMAL if own else Tone.PRIMARY)]
    tools += [Button(_("Classmates' bots"), SharedBots())] * any_shared
    tools += [Button(label, OwnBots(own[0].person_id, to)) for label, to in turns]
    picks = [Button(_label(each), BotMenu(each.id, "select")) for each in shown]
    return Screen(text, [*grid(picks), tools])


def card(bot: AnyBot, news: Part = None, offers: Sequence[Button] = ()) -> Screen:
    settings, listed, lessons = bot.learner.settings, bot.listing, bot.learner.lessons
    names = [name for name in PERSONALITY if name in bot.learner.adjustable]
    sliders = [f"{ABOUT[name][0]} {number(getattr(settings, name), 'g')}" for name in names]
    sharing = (
        _("Your class can play it, and their games teach it.")
        if listed.classmates_teach
        else _("Your class can play it.")
    )
    text = paragraphs(
        news,
        lines(
            bot.heading,
            words.its_record(bot.learner.record),
            ngettext("{n} lesson so far.", "{n} lessons so far.", lessons) if lessons else None,
            None if settings.learning else _("Its learning is off."),
            sharing if listed.class_id else None,
            details(
                f"{', '.join(sliders)}.",
                _("Algorithm: {algorithm}.", algorithm=ALGORITHMS[settings.algorithm][0]),
            ),
        ),
    )
    first = [
        bot.run(PLAY, "play", Tone.NORMAL if offers else Tone.PRIMARY),
        bot.menu(_("Teach"), "teach"),
        # Translators: A button: look inside the bot, at what it has learned. It has no real cups.
        Button(_("Cups", context="a bot"), OpenCups(bot.id)),
    ]
    compete = [bot.menu(_("Compete"), "compete")] * is_head_to_head(bot.learner.game)
    second = [bot.menu(_("Settings"), "set"), *compete, bot.menu(_("More"), "more")]
    return Screen(text, [*rows_of(offers, 3), first, second])


def more(bot: AnyBot) -> Screen:
    rename, fork = bot.menu(_("Rename"), "rename"), bot.run(FORK, "fork")
    everyone = Button(_("All my bots"), RunFor(bot.listing.person_id, "/bot list"))
    last = [bot.run(_("Delete"), "delete", Tone.DANGER), bot.back("select")]
    if not is_head_to_head(bot.learner.game):
        # Translators: {fork} is a button's label.
        told = fill("{fork} makes a copy, which you can teach another way.", fork=bold(FORK))
        return Screen(paragraphs(bot.heading, told), [[rename, fork, everyone], last])
    text = paragraphs(
        bot.heading,
        details(
            # Translators: {fork}, {other} and {share} are buttons' labels.
            fill("{fork} makes a copy, from now or from earlier in its life.", fork=bold(FORK)),
            fill("{other} makes a fork for a different board.", other=bold(_("Other game"))),
            fill("{share} lets your class play it.", share=bold(SHARE)),
        ),
    )
    second = [Button(_("Other game"), ForkFor(bot.id)), everyone]
    return Screen(text, [[rename, fork, bot.run(SHARE, "share")], second, last])


def which_game(games: Sequence[str], easiest: str) -> Question:
    text = fill(
        "Which game is it for? {game} is the best one to start with.", game=VIEWS[easiest].title
    )
    ordered = sorted(games, key=lambda name: name != easiest)
    return Question("game", text, {name: VIEWS[name].title for name in ordered})


def how_to_rename(bot: AnyBot) -> Screen:
    # Translators: "Sparky" is an example: use a pet name in your language.
    text = paragraphs(bot.heading, _("Send its new name like this: `/bot rename` Sparky"))
    field = TextField(_("New name"), f"/bot rename id:{bot.id}", _("Rename"))
    return Screen(text, [[bot.back("select")]], asks_text=field)


def from_where(bot: AnyBot, about: Mapping[str, str]) -> Question:
    total = bot.learner.lessons
    earlier = sorted({total - 1, total // 2, total // 4} - {0}, reverse=True)
    labels = {str(n): ngettext("After {n} lesson", "After {n} lessons", n) for n in earlier}
    text = fill("Copy {name} from which point? For any other: [/bot fork 7]", name=bot.name)
    if not bot.learner.keeps_log:
        labels, text = {}, fill("Copy {name} from which point?", name=bot.name)
    choices = {str(total): _("As it is now"), **labels, "0": _("Before any lesson")}
    return Question("lessons", text, choices, about=about)


def forked(copy: AnyBot, parent: AnyBot, lessons: int) -> Screen:
    news = nfill(
        "A fork of {name}, as it was after {n} lesson.",
        "A fork of {name}, as it was after {n} lessons.",
        lessons,
        name=parent.name,
    )
    return card(copy, news)


def for_which_game(bot: AnyBot, games: Sequence[str]) -> Screen:
    text = paragraphs(
        fill("{bot}: a fork for which game?", bot=bot.heading),
        _("The fork gets its settings, but none of its lessons."),
    )
    picks = [Button(VIEWS[name].title, ForkFor(bot.id, name)) for name in games]
    return Screen(text, [*grid(picks), [bot.back("more")]])


def forked_for_game(copy: AnyBot, parent: Bot) -> Screen:
    news = fill(
        "A fork of {name}, with its settings. Train it, tune it, then compare the two.",
        name=parent.name,
    )
    compare = opener(parent, _("Compare"), Contest.COMPARISON, Stage.REOPEN)
    offers = [copy.run(TRAIN, "train", Tone.PRIMARY), copy.run(TUNE, "tune"), compare]
    return card(copy, news, offers)


def not_that_many(bot: AnyBot) -> Screen:
    text = nfill(
        "{name} has had only {n} lesson.",
        "{name} has had only {n} lessons.",
        bot.learner.lessons,
        name=bot.name,
    )
    return say(text)


def ask_delete(bot: AnyBot, about: Mapping[str, str]) -> Question:
    text = nfill(
        "Delete {bot}, with its {n} lesson? That can't be undone.",
        "Delete {bot}, with its {n} lessons? That can't be undone.",
        bot.learner.lessons,
        bot=bot.heading,
    )
    return Question(SURE, text, {"yes": _("Yes, delete it")}, tone=Tone.DANGER, about=about)


def deleted(bot: AnyBot) -> Screen:
    return Screen(
        fill("{name} is deleted.", name=bot.name), [[Button(_("My bots"), Run("/bot list"))]]
    )


def ask_terms(bot: AnyBot, school_class: Class, about: Mapping[str, str]) -> Question:
    text = paragraphs(
        # Translators: {name} is a bot, and {group} is a class's name.
        fill("Share {name} with {group}?", name=bot.name, group=quoted(school_class.name)),
        _(
            "They will see its name and your alias, and can play it and look inside it. If you let "
            "their games teach it, they could also teach it badly. A fork is a safe spare."
        ),
    )
    labels = {
        PLAYING: _("They can play it"),
        TEACHING: _("They can teach it too"),
        UNSHARED: _("Don't share it"),
    }
    return Question(TERMS, text, labels, about=about, secret=True)


def shared(listings: Sequence[Listing], page: int) -> Screen:
    shown, beside = _page_of(listings, page, A_PAGE)
    rows = (inline(owners.classmates(each), f" · {VIEWS[each.game].title}") for each in shown)
    text = paragraphs(
        bold(_("Classmates' bots")), lines(*rows) or _("Nobody is sharing one just now.")
    )
    plays = [Button(_label(each), PlayShared(each.id)) for each in shown]
    turns = [Button(label, SharedBots(to)) for label, to in beside]
    return Screen(text, [*grid(plays), *rows_of(turns, 2)], secret=True)


def against_shared(listing: Listing | None, seat: Seat) -> BoardOptions:
    # Translators: As the subject of a sentence.
    called = seated(seat, YOU, _("the bot"), Kind.BOT)
    if listing is None:
        return BoardOptions(
            _("you v a classmate's bot"),
            called,
            barred=_("That bot is no longer shared."),
            secret=True,
        )
    teaches = _("Each game you finish teaches it.") if listing.classmates_teach else None
    return BoardOptions(
        # Translators: "v" is "versus". {bot} is such as "Swift Otter's bot Pip".
        fill("you v {bot}", bot=owners.classmates(listing)),
        called,
        teaches,
        footer=None if teaches else _("Its owner hasn't let classmates' games teach it."),
        again=Button(_("Play again"), PlayShared(listing.id, seat), Tone.PRIMARY),
        offers=[[Button(_("Swap seats"), PlayShared(listing.id, seat.other))]],
        secret=True,
    )


def not_shared() -> Screen:
    return say(_("That bot isn't shared with you. [/bot] lists the ones that are."))


def no_such_bot(typed: str) -> Screen:
    return say(fill("You have no bot called {name}. [/bot] lists yours.", name=quoted(typed)))


def bad_name(longest: int) -> Screen:
    return say(
        ngettext(
            "A bot's name needs 1 to {n} letter that can be seen.",
            "A bot's name needs 1 to {n} letters that can be seen.",
            longest,
        )
    )


def name_taken(name: str) -> Screen:
    return say(
        fill("You already have a bot called {name}, so pick another name.", name=quoted(name))
    )


def too_many(most: int) -> Screen:
    return say(
        ngettext(
            "You have {n} bot, which is the limit. `/bot delete` makes room.",
            "You have {n} bots, which is the limit. `/bot delete` makes room.",
            most,
        )
    )


def none_yet() -> Screen:
    return say(_("You have no bots. `/bot new` makes one."))
