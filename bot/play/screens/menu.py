"""The menu of games."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from enum import IntEnum
from functools import partial

from bot.chat.actions import Run
from bot.chat.screen import Button, Screen, Tone, rows_of
from bot.chat.text import Text, bold, inline, lines, paragraphs
from bot.i18n import _, lazy
from bot.play.screens import levels
from bot.play.screens.personal import WITH_FRIENDS
from bot.views.actions import GamesForFriends, MoreGames
from bot.views.games import MATCHBOX_VIEWS, VIEWS
from bot.views.games.base import GameView
from engine.games import GAMES
from engine.games.social.base import is_head_to_head
from engine.match import Level


class Page(IntEnum):
    """A page of the menu of games. Buttons carry these numbers."""

    MATCHBOX = 0
    FURTHER = 1
    SOCIAL = 2


_PAGE_NAMES = {
    Page.MATCHBOX: lazy("Matchbox games"),
    Page.FURTHER: lazy("More games"),
    Page.SOCIAL: lazy("Social games"),
}
# A newcomer's first page leads on to just one other.
_ONWARD = {
    Page.MATCHBOX: [Page.FURTHER],
    Page.FURTHER: [Page.MATCHBOX, Page.SOCIAL],
    Page.SOCIAL: [Page.MATCHBOX, Page.FURTHER],
}


def social_games() -> Button:
    return Button(str(_PAGE_NAMES[Page.SOCIAL]), MoreGames(Page.SOCIAL, ""))


def games(options: Iterable[str], further: int) -> Screen:
    """The Page numbered `further`. Each button passes on the `options` given."""
    page = Page(min(further, max(Page)))
    shown = {name: view for name, view in VIEWS.items() if _page_of(name) == page}
    rest = " ".join(options)
    buttons = [
        Button(view.title, Run(f"/play {name} {rest}".strip()), Tone.PRIMARY)
        for name, view in shown.items()
    ]
    onward = [Button(str(_PAGE_NAMES[each]), MoreGames(each, rest)) for each in _ONWARD[page]]
    if page == Page.SOCIAL:
        text = paragraphs(
            _(
                "Here several can win, or all can lose, and the bots remember who owes them a "
                "favour."
            ),
            *_social_listing(shown.values()),
        )
    else:
        text = paragraphs(_("Pick a game to teach your machine."), *map(_pitch, shown.values()))
    # An option that was given may be a level already, or an opponent that has none.
    graded = [] if rest else [name for name in shown if GAMES[name].has_levels]
    rows = [levels.menu_buttons(name, partial(play_at, name)) for name in graded]
    if page == Page.SOCIAL:
        rows.append([Button(str(WITH_FRIENDS), GamesForFriends())])
    return Screen(text, [*rows_of(buttons, 3), *rows, onward])


def games_for_friends() -> Screen:
    shown = {name: view for name, view in VIEWS.items() if _page_of(name) == Page.SOCIAL}
    text = paragraphs(
        _("Pick a game to play with friends. Bots can fill any seats that stay empty."),
        *_social_listing(shown.values()),
    )
    buttons = [Button(v.title, Run(f"/duel {name}"), Tone.PRIMARY) for name, v in shown.items()]
    return Screen(text, [*rows_of(buttons, 3), [replace(social_games(), label=_("Back"))]])


def _pitch(view: GameView) -> Text:
    return inline(bold(f"{view.title}:"), f" {view.pitch}")


def _social_listing(views: Collection[GameView]) -> tuple[Text, Text]:
    return (
        lines(_("Three players take turns"), *(_pitch(v) for v in views if not v.is_one_choice)),
        lines(_("One secret choice"), *(_pitch(v) for v in views if v.is_one_choice)),
    )


def _page_of(game: str) -> Page:
    if game in MATCHBOX_VIEWS:
        return Page.MATCHBOX
    return Page.FURTHER if is_head_to_head(GAMES[game]) else Page.SOCIAL


def play_at(game: str, level: Level) -> Run:
    return Run(f"/play {game} {level}")
