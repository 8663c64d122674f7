"""The welcome, the menu of games, and help."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from enum import IntEnum
from functools import partial

from bot.chat.actions import Run
from bot.chat.screen import Button, Screen, Tone, rows_of
from bot.chat.table import Command, Table
from bot.chat.text import Text, bold, inline, lines, paragraphs
from bot.views import levels
from bot.views.actions import GamesForFriends, HelpPage, MoreGames
from bot.views.games import MATCHBOX_VIEWS, VIEWS
from bot.views.games.base import GameView
from bot.views.machines import BY_RULE
from bot.views.missions import StartMission
from bot.views.personal import WITH_FRIENDS, with_friends
from bot.views.why import how_it_learns
from bot.views.words import either
from engine.games import GAMES
from engine.games.social.base import is_head_to_head
from engine.match import Level
from engine.missions import PATH
from engine.players import players_for

HELP_PAGES = {
    "basics": "Basics",
    "how": "How it learns",
    "rules": "Rules",
    "more": "More commands",
    "classes": "Classes",
    "challenges": "Challenges",
    "bots": "Bots",
}
_FAMILY_PAGES = {"class": "classes", "challenge": "challenges", "bot": "bots"}
_PAGE_FAMILIES = {page: family for family, page in _FAMILY_PAGES.items()}


class Page(IntEnum):
    """Of the menu of games. Buttons carry these numbers."""

    MATCHBOX = 0
    FURTHER = 1
    SOCIAL = 2


_PAGE_NAMES = {
    Page.MATCHBOX: "Matchbox games",
    Page.FURTHER: "More games",
    Page.SOCIAL: "Social games",
}
# A newcomer's first page leads on to just one other.
_ONWARD = {
    Page.MATCHBOX: [Page.FURTHER],
    Page.FURTHER: [Page.MATCHBOX, Page.SOCIAL],
    Page.SOCIAL: [Page.MATCHBOX, Page.FURTHER],
}
SOCIAL_GAMES = Button(_PAGE_NAMES[Page.SOCIAL], MoreGames(Page.SOCIAL, ""))


def welcome() -> Screen:
    text = lines(
        "Here is a machine of your own, made of matchboxes and beads, that knows only the rules. "
        "Your moves teach it, so beat it while you still can."
    )
    first = StartMission(PATH[0].name, as_chosen=1)
    return Screen(text, [[Button("Play", first, Tone.PRIMARY)]])


def games(options: Iterable[str] = (), further: int = False) -> Screen:
    """The Page numbered `further`. Each button passes on the `options` given."""
    page = Page(min(further, max(Page)))
    shown = {name: view for name, view in VIEWS.items() if _page_of(name) == page}
    rest = " ".join(options)
    buttons = [
        Button(view.title, Run(f"/play {name} {rest}".strip()), Tone.PRIMARY)
        for name, view in shown.items()
    ]
    onward = [Button(_PAGE_NAMES[each], MoreGames(each, rest)) for each in _ONWARD[page]]
    if page == Page.SOCIAL:
        text = _social_menu(shown.values())
    else:
        text = paragraphs("Pick a game to teach your learner.", *map(_pitch, shown.values()))
    # An option that was given may be a level already, or an opponent that has none.
    graded = [] if rest else [name for name in shown if GAMES[name].has_levels]
    rows = [levels.menu_buttons(name, partial(_play_at, name)) for name in graded]
    if page == Page.SOCIAL:
        rows.append([Button(WITH_FRIENDS, GamesForFriends())])
    return Screen(text, [*rows_of(buttons, 3), *rows, onward])


def games_for_friends() -> Screen:
    shown = {name: view for name, view in VIEWS.items() if _page_of(name) == Page.SOCIAL}
    text = paragraphs(
        "Pick a game to play with friends. Bots can fill any seats that stay empty.",
        *_social_listing(shown.values()),
    )
    buttons = [Button(v.title, Run(f"/duel {name}"), Tone.PRIMARY) for name, v in shown.items()]
    return Screen(text, [*rows_of(buttons, 3), [replace(SOCIAL_GAMES, label="Back")]])


def _pitch(view: GameView) -> Text:
    return inline(bold(f"{view.title}:"), f" {view.pitch}")


def _social_menu(views: Collection[GameView]) -> Text:
    return paragraphs(
        "Here several can win, or all can lose, and the bots remember who owes them a favour.",
        *_social_listing(views),
    )


def _social_listing(views: Collection[GameView]) -> tuple[Text, Text]:
    return (
        lines("Three players take turns", *(_pitch(v) for v in views if not v.is_one_choice)),
        lines("One secret choice", *(_pitch(v) for v in views if v.is_one_choice)),
    )


def _page_of(game: str) -> Page:
    if game in MATCHBOX_VIEWS:
        return Page.MATCHBOX
    return Page.FURTHER if is_head_to_head(GAMES[game]) else Page.SOCIAL


def _play_at(game: str, level: Level) -> Run:
    return Run(f"/play {game} {level}")


def rules_of(game: str) -> Screen:
    text = lines(bold(VIEWS[game].title), VIEWS[game].rules)
    if not is_head_to_head(GAMES[game]):
        text = paragraphs(text, _whom_to_play(game))
    graded = levels.buttons(partial(_play_at, game)) if GAMES[game].has_levels else []
    play = Button("Play", Run(f"/play {game}"), Tone.PRIMARY)
    return Screen(text, [[play, *graded, *with_friends(game)]])


def _whom_to_play(game: str) -> Text:
    players = players_for(GAMES[game])
    named = " ".join((players * 2)[: len(GAMES[game].seats) - 1])
    return lines(
        f"Besides your learner, you can play with {either(players)}.",
        f"To choose your seat and who plays: /play {game} second {named}",
    )


def page_about(topic: str, table: Table) -> str:
    """The help page for a page's or a command's name, and otherwise the first."""
    name = next(iter(topic.split()), "")
    if (command := table.commands.get(name)) and not command.basic:
        return "more"
    return name if name in (*HELP_PAGES, *BY_RULE) else _FAMILY_PAGES.get(name, "basics")


def help_page(page: str, table: Table) -> Screen:
    plain = [command for command in table.commands.values() if " " not in command.name]
    play = Button("Pick a game", Run("/play"), Tone.PRIMARY)
    if page == "rules":
        # Plug-ins' rules could fill any number of messages.
        listed = (view for name, view in MATCHBOX_VIEWS.items() if name in GAMES.built_in)
        text = paragraphs(
            *(lines(bold(view.title), view.rules) for view in listed),
            "For any other game, name it: /help checkers",
        )
    elif page in BY_RULE:
        return Screen(BY_RULE[page].how_it_learns(), [[play]])
    elif family := _PAGE_FAMILIES.get(page):
        text = _listing(table.subcommands(family))
    elif page == "how":
        text = how_it_learns()
    elif page == "more":
        text = paragraphs(
            _listing(command for command in plain if not command.basic),
            "Most take options, in any order: a game, a pile, a seat, an opponent.",
        )
    else:
        text = paragraphs(
            "Your learner picks each move by drawing a bead. After a game, its beads change.",
            _listing(command for command in plain if command.basic),
        )
    others = [Button(label, HelpPage(name)) for name, label in HELP_PAGES.items() if name != page]
    return Screen(text, [*rows_of(others, 3), [play, SOCIAL_GAMES] if page == "rules" else [play]])


def _listing(commands: Iterable[Command]) -> Text:
    return lines(*(f"/{command.name} – {command.help}" for command in commands))
