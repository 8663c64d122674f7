"""The welcome, and help."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from bot.chat.actions import Run
from bot.chat.router import Command, Router
from bot.chat.screen import Button, Screen, Tone, rows_of
from bot.chat.text import Text, bold, lines, paragraphs
from bot.guide.screens.missions import StartMission
from bot.i18n import _, either, lazy
from bot.play.screens import levels
from bot.play.screens.groups import challenge_someone, play_together
from bot.play.screens.menu import play_at, social_games
from bot.play.screens.personal import with_friends
from bot.school.classes.screens.class_actions import new_class
from bot.views.actions import HelpPage
from bot.views.games import MATCHBOX_VIEWS, VIEWS
from bot.views.learning import how_it_learns
from bot.views.machines import BY_RULE
from bot.views.voice import my_class, pick_a_game
from engine.games import GAMES
from engine.games.social.base import is_head_to_head
from engine.missions import PATH
from engine.players import players_for

HELP_PAGES = {
    "basics": lazy("Basics"),
    "how": lazy("How it learns"),
    "rules": lazy("Rules"),
    "more": lazy("More commands"),
    "groups": lazy("In a group"),
    "teacher": lazy("For teachers"),
    "classes": lazy("Classes"),
    "challenges": lazy("Challenges"),
    "bots": lazy("Bots"),
}
# Not translated: commands
_STUDENTS_COMMANDS = "challenge play", "class show", "team", "leaderboard", "notices", "class leave"
_FAMILY_PAGES = {"class": "classes", "challenge": "challenges", "bot": "bots"}
_PAGE_FAMILIES = {page: family for family, page in _FAMILY_PAGES.items()}
_ONWARD = {
    "rules": [pick_a_game, social_games],
    "groups": [play_together, challenge_someone],
    "teacher": [new_class, my_class],
}


def welcome() -> Screen:
    text = lines(
        _(
            "Here is a machine of your own, made of matchboxes and beads. It learns from every "
            "game, so beat it while you still can."
        )
    )
    first = StartMission(PATH[0].name, as_chosen=1)
    return Screen(text, [[Button(_("Play"), first, Tone.PRIMARY)]])


def with_way_to_teach(screen: Screen, teaches: bool) -> Screen:
    *rows, last = screen.buttons
    way = my_class() if teaches else Button(_("I'm a teacher"), HelpPage("teacher", apart=1))
    return replace(screen, buttons=[*rows, [*last, way]])


def rules_of(game: str) -> Screen:
    text = lines(bold(VIEWS[game].title), VIEWS[game].rules)
    if not is_head_to_head(GAMES[game]):
        text = paragraphs(text, _whom_to_play(game))
    graded = levels.buttons(partial(play_at, game)) if GAMES[game].has_levels else []
    play = Button(_("Play"), Run(f"/play {game}"), Tone.PRIMARY)
    return Screen(text, [[play, *graded, *with_friends(game)]])


def _whom_to_play(game: str) -> Text:
    players = players_for(GAMES[game])
    named = " ".join((players * 2)[: len(GAMES[game].seats) - 1])
    return lines(
        # Translators: {players} lists the English words that are typed to choose them.
        _("Besides your machine, you can play with {players}.", players=either(players)),
        _("To choose your seat and who plays: {command}", command=f"[/play {game} second {named}]"),
    )


def page_about(topic: str, router: Router) -> str:
    """The help page for a page's or a command's name, and otherwise the first."""
    name = next(iter(topic.split()), "")
    if name in ("together", "group"):
        return "groups"
    if name in ("teacher", "teachers", "teach", "teaching"):
        return "teacher"
    if (command := router.commands.get(name)) and not command.basic:
        return "more"
    return name if name in (*HELP_PAGES, *BY_RULE) else _FAMILY_PAGES.get(name, "basics")


def help_page(page: str, router: Router, for_student: bool = False) -> Screen:
    """A page of help. Someone who is only a student is spared what teachers do."""
    plain = [command for command in router.commands.values() if " " not in command.name]
    if page == "rules":
        # Plug-ins' rules could fill any number of messages.
        listed = (view for name, view in MATCHBOX_VIEWS.items() if name in GAMES.built_in)
        text = paragraphs(
            *(lines(bold(view.title), view.rules) for view in listed),
            # Translators: "checkers" is typed after the command, so it stays in English.
            _("For any other game, name it: `/help` checkers"),
        )
    elif page in BY_RULE:
        return Screen(BY_RULE[page].how_it_learns(), [[pick_a_game()]])
    elif for_student and page in ("classes", "challenges"):
        text = _listing(router, [router.commands[name] for name in _STUDENTS_COMMANDS])
    elif family := _PAGE_FAMILIES.get(page):
        text = _listing(router, router.subcommands(family))
    elif page == "groups":
        text = lines(
            bold(_("In a group")),
            _("[/together] – One board for everyone, against the group's own machine"),
            _("[/cups] – See what that machine has learned"),
            _("[/leaderboard] – Who has taught it most"),
            _("[/duel] – Challenge someone here"),
            _("[/language] – Your own language, and the group's"),
            _("[/privacy] – What I keep, and who sees it"),
            _("Games against your own machine go best in a private chat with me."),
        )
    elif page == "teacher":
        text = lines(
            bold(_("For teachers")),
            # Translators: New class, Teach a lesson, Next, Set work, Students and Marks are
            # buttons.
            _("1. Tap New class, and name it. Students join with its code."),
            _("2. Tap Teach a lesson, and then Next. Or tap Set work, and pick a format."),
            _("3. Students shows who may be stuck, and Marks has the scores."),
            _("[/class] – Your class, with all those buttons"),
            _("[/lesson] – Three lessons, each run from one button"),
            _("[/class demo] – Try it first, on scripted students"),
            _("[/class paper] – Sheets for a lesson with real cups"),
            _("[/privacy parents] – A note to send home"),
            _("Only a class's teachers see its students' names."),
        )
    elif page == "how":
        text = how_it_learns()
    elif page == "more":
        text = paragraphs(
            _listing(router, [command for command in plain if not command.basic]),
            _("Most take options, in any order: a game, a pile, a seat, an opponent."),
        )
    else:
        text = paragraphs(
            _("Your machine draws a bead to pick each move. Each game changes its beads."),
            _listing(router, [command for command in plain if command.basic]),
        )
    hidden = (page, "teacher", "challenges") if for_student else (page,)
    others = [Button(str(label), HelpPage(n)) for n, label in HELP_PAGES.items() if n not in hidden]
    onward = [button() for button in _ONWARD.get(page, [pick_a_game])]
    return Screen(text, [*rows_of(others, 3), onward])


def _listing(router: Router, commands: Iterable[Command]) -> Text:
    return lines(*(f"[/{each.name}] – {router.summaries[each.name]}" for each in commands))
