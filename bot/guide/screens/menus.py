"""The welcome, and help."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from bot.chat.actions import Run
from bot.chat.router import Command, Router
from bot.chat.screen import Button, Screen, Tone, rows_of
from bot.chat.text import Text, bold, lines, paragraphs
from bot.guide.screens.missions import StartMission
from bot.play.screens import levels
from bot.play.screens.groups import CHALLENGE_SOMEONE, PLAY_TOGETHER
from bot.play.screens.menu import SOCIAL_GAMES, play_at
from bot.play.screens.personal import with_friends
from bot.school.classes.screens.class_actions import NEW_CLASS
from bot.views.actions import HelpPage
from bot.views.games import MATCHBOX_VIEWS, VIEWS
from bot.views.learning import how_it_learns
from bot.views.machines import BY_RULE
from bot.views.voice import MY_CLASS, PICK_A_GAME
from bot.views.words import either
from engine.games import GAMES
from engine.games.social.base import is_head_to_head
from engine.missions import PATH
from engine.players import players_for

HELP_PAGES = {
    "basics": "Basics",
    "how": "How it learns",
    "rules": "Rules",
    "more": "More commands",
    "groups": "In a group",
    "teacher": "For teachers",
    "classes": "Classes",
    "challenges": "Challenges",
    "bots": "Bots",
}
I_TEACH = Button("I'm a teacher", HelpPage("teacher", apart=1))
_STUDENTS_COMMANDS = "challenge play", "class show", "team", "leaderboard", "notices", "class leave"
_FAMILY_PAGES = {"class": "classes", "challenge": "challenges", "bot": "bots"}
_PAGE_FAMILIES = {page: family for family, page in _FAMILY_PAGES.items()}
_ONWARD = {
    "rules": [PICK_A_GAME, SOCIAL_GAMES],
    "groups": [PLAY_TOGETHER, CHALLENGE_SOMEONE],
    "teacher": [NEW_CLASS, MY_CLASS],
}


def welcome() -> Screen:
    text = lines(
        "Here is a machine of your own, made of matchboxes and beads. It learns from every game, "
        "so beat it while you still can."
    )
    first = StartMission(PATH[0].name, as_chosen=1)
    return Screen(text, [[Button("Play", first, Tone.PRIMARY)]])


def with_way_to_teach(screen: Screen, teaches: bool) -> Screen:
    *rows, last = screen.buttons
    return replace(screen, buttons=[*rows, [*last, MY_CLASS if teaches else I_TEACH]])


def rules_of(game: str) -> Screen:
    text = lines(bold(VIEWS[game].title), VIEWS[game].rules)
    if not is_head_to_head(GAMES[game]):
        text = paragraphs(text, _whom_to_play(game))
    graded = levels.buttons(partial(play_at, game)) if GAMES[game].has_levels else []
    play = Button("Play", Run(f"/play {game}"), Tone.PRIMARY)
    return Screen(text, [[play, *graded, *with_friends(game)]])


def _whom_to_play(game: str) -> Text:
    players = players_for(GAMES[game])
    named = " ".join((players * 2)[: len(GAMES[game].seats) - 1])
    return lines(
        f"Besides your machine, you can play with {either(players)}.",
        f"To choose your seat and who plays: [/play {game} second {named}]",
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
            "For any other game, name it: `/help` checkers",
        )
    elif page in BY_RULE:
        return Screen(BY_RULE[page].how_it_learns(), [[PICK_A_GAME]])
    elif for_student and page in ("classes", "challenges"):
        text = _listing(router, [router.commands[name] for name in _STUDENTS_COMMANDS])
    elif family := _PAGE_FAMILIES.get(page):
        text = _listing(router, router.subcommands(family))
    elif page == "groups":
        text = lines(
            bold("In a group"),
            "[/together] – One board for everyone, against the group's own machine",
            "[/cups] – See what that machine has learned",
            "[/leaderboard] – Who has taught it most",
            "[/duel] – Challenge someone here",
            "[/privacy] – What I keep, and who sees it",
            "Games against your own machine go best in a private chat with me.",
        )
    elif page == "teacher":
        text = lines(
            bold("For teachers"),
            "1. Tap New class, and name it. Students join with its code.",
            "2. Tap Teach a lesson, and then Next. Or tap Set work, and pick a format.",
            "3. Students shows who may be stuck, and Marks has the scores.",
            "[/class] – Your class, with all those buttons",
            "[/lesson] – Three lessons, each run from one button",
            "[/class demo] – Try it first, on scripted students",
            "[/class paper] – Sheets for a lesson with real cups",
            "Only a class's teachers see its students' names.",
        )
    elif page == "how":
        text = how_it_learns()
    elif page == "more":
        text = paragraphs(
            _listing(router, [command for command in plain if not command.basic]),
            "Most take options, in any order: a game, a pile, a seat, an opponent.",
        )
    else:
        text = paragraphs(
            "Your machine draws a bead to pick each move. Each game changes its beads.",
            _listing(router, [command for command in plain if command.basic]),
        )
    hidden = (page, "teacher", "challenges") if for_student else (page,)
    others = [Button(label, HelpPage(n)) for n, label in HELP_PAGES.items() if n not in hidden]
    return Screen(text, [*rows_of(others, 3), _ONWARD.get(page, [PICK_A_GAME])])


def _listing(router: Router, commands: Iterable[Command]) -> Text:
    return lines(*(f"[/{each.name}] – {router.summaries[each.name]}" for each in commands))
