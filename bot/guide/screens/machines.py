"""A returning person's home: one machine to act on, the others, and what is waiting."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import ceil
from typing import TypeAlias, TypeVar

from bot.chat.actions import Action, Run
from bot.chat.screen import Button, Screen, Tone, rows_of
from bot.chat.text import Text, bold, fill, inline, isolated, lines, paragraphs, quoted
from bot.friends.screens.offers import ShowOffer, tally_button
from bot.friends.screens.seating import ShowTable
from bot.i18n import _, lazy, ngettext
from bot.views import players, words
from bot.views import strength as meter
from bot.views.actions import OpenCups
from bot.views.games import VIEWS
from bot.views.machine_actions import PlayMachine, ShareMachine, ShowDraft, ShowStats, TrainMachine
from bot.views.machines import BY_RULE
from bot.views.voice import say
from engine.games import GAMES
from engine.games.social.base import is_head_to_head
from engine.strength import Strength
from storage import drafts
from storage.duels import Invitation
from storage.matches import Kind
from storage.overview import OpenMatch, OwnLearner, ReadyDraft

T = TypeVar("T")
Waiting: TypeAlias = ReadyDraft | OpenMatch | Invitation

# On one page: two rows of buttons, and one.
OTHERS, WAITING = 6, 3
_COPIES = {
    # Translators: In a list of what is waiting. {name} is a machine's, or its game's.
    drafts.Kind.TRAINING: lazy("{name}: a trained copy to keep"),
    drafts.Kind.IMPORT: lazy("{name}: an imported copy to keep"),
}
_REVIEWS = {
    drafts.Kind.TRAINING: lazy("Review training"),
    drafts.Kind.IMPORT: lazy("Review import"),
}
_OPEN_GAMES = {
    Kind.CHALLENGE: lazy("{game}: your class's challenge"),
    Kind.FROZEN: lazy("{game}: a game against a friend's machine"),
    Kind.SHARED: lazy("{game}: a game against a classmate's bot"),
    Kind.COACHED: lazy("{game}: coaching your bot"),
    Kind.CON: lazy("{game}: conning your bot"),
    **dict.fromkeys((Kind.DUEL, Kind.REMOTE), lazy("{game}: a game against a friend")),
    **dict.fromkeys((Kind.TABLE, Kind.REMOTE_TABLE), lazy("{game}: your table")),
}


class ShowMachines(Action, code="machines"):
    person_id: int
    # The one to act on, or 0 for the usual one.
    learner_id: int
    page: int = 0


class ResumeGame(Action, code="resume"):
    match_id: int


@dataclass(frozen=True, slots=True)
class Overview:
    person_id: int
    # The one to act on comes first.
    machines: Sequence[OwnLearner]
    # By machine, the id of the open game that its Play carries on with.
    playing: Mapping[int, int]
    waiting: Sequence[Waiting]
    # How many more machines need a plug-in that has gone.
    unavailable: int
    has_dares: bool

    def __bool__(self) -> bool:
        return bool(self.machines or self.waiting or self.unavailable or self.has_dares)

    @property
    def pages(self) -> int:
        return max(ceil(len(self.machines[1:]) / OTHERS), ceil(len(self.waiting) / WAITING), 1)

    def machines_on(self, page: int) -> list[OwnLearner]:
        return [*self.machines[:1], *_page_of(self.machines[1:], page, OTHERS)]


def machines(overview: Overview, page: int, strengths: Mapping[int, Strength]) -> Screen:
    """`strengths` are by id, for the machines on that page."""
    names, shown = _names(overview.machines), overview.machines_on(page)
    first, others = shown[0] if shown else None, shown[1:]
    waiting = _page_of(overview.waiting, page, WAITING)
    text = paragraphs(
        _card(first, names[first.id], strengths[first.id], overview) if first else None,
        _list(_("Waiting for you"), [_described(each, names) for each in waiting]),
        _list(
            _("Your other machines"),
            [_line(names[m.id], strengths[m.id], m.id in overview.playing) for m in others],
        ),
        _unavailable(overview.unavailable),
    )
    picks = [Button(_show(m, overview), ShowMachines(overview.person_id, m.id)) for m in others]
    pick_rows = rows_of(_told_apart(picks), 3)
    ways_back = _told_apart([_way_back(each) for each in waiting])
    rows = [
        _actions(first, overview.playing.get(first.id)) if first else [],
        # Their labels are long, so they take a second row if there is one to spare.
        *rows_of(ways_back, WAITING if len(pick_rows) > 1 else 2),
        *pick_rows,
        _onward(overview, page),
    ]
    text = text or lines(_("You have no machine yet. Pick a game to get one."))
    return Screen(text, [row for row in rows if row], secret=True)


def my_machines() -> Button:
    return Button(_("My machines"), Run("/machines"))


def copy_is_waiting() -> Screen:
    text = lines(_("A new copy of one of your machines is waiting for you to keep it."))
    return Screen(text, [[my_machines()]], secret=True)


def game_is_over() -> Screen:
    return say(_("That game has ended since."))


def _page_of(items: Sequence[T], page: int, size: int) -> Sequence[T]:
    return items[page * size : (page + 1) * size]


def _names(every: Sequence[OwnLearner]) -> dict[int, Text]:
    """Each machine's game, with its own name or its rule where that is needed to tell it apart."""

    def name(machine: OwnLearner) -> Text:
        game = VIEWS[machine.game].title
        if machine.name:
            return inline(quoted(machine.name), f" ({game})")
        if _is_told_by_rule(machine, every):
            return fill("{game} (rule: {rule})", game=game, rule=words.rule(machine.rule))
        return inline(game)

    return {each.id: name(each) for each in every}


def _is_told_by_rule(machine: OwnLearner, every: Sequence[OwnLearner]) -> bool:
    unnamed = [each for each in every if each.game == machine.game and not each.name]
    return not machine.name and len(unnamed) > 1


def _show(machine: OwnLearner, overview: Overview) -> str:
    game = VIEWS[machine.game].title
    if _is_told_by_rule(machine, overview.machines):
        return _("Show {game}: {rule}", game=game, rule=words.rule(machine.rule))
    # Translators: A button that shows one's machine. {name} is its game's, or its own.
    return _("Show {name}", name=isolated(machine.name or game))


def _card(machine: OwnLearner, name: Text, strength: Strength, overview: Overview) -> Text:
    is_told_by_rule = _is_told_by_rule(machine, overview.machines)
    return lines(
        inline(bold(_("Your machine:")), " ", name),
        BY_RULE[machine.rule].in_brief if is_told_by_rule else None,
        meter.line(strength),
        # Translators: "Play" is the button's label.
        _("You have a game open. Play carries on.") if machine.id in overview.playing else None,
    )


def _line(name: Text, strength: Strength, is_playing: bool) -> Text:
    if is_playing:
        return fill("{name}: Strength {points}, game open", name=name, points=strength.points)
    return fill("{name}: Strength {points}", name=name, points=strength.points)


def _list(heading: str, items: Sequence[Text]) -> Text | None:
    return lines(bold(heading), *(inline("• ", each) for each in items)) if items else None


def _unavailable(number: int) -> str | None:
    if not number:
        return None
    return ngettext(
        "One machine needs a plug-in that isn't installed. It is safe.",
        "{n} machines need plug-ins that aren't installed. They are safe.",
        number,
    )


def _described(item: Waiting, names: Mapping[int, Text]) -> Text:
    if isinstance(item, ReadyDraft):
        return fill(_COPIES[item.kind], name=names[item.learner_id])
    game = VIEWS[item.game].title
    if isinstance(item, Invitation):
        return fill("{game}: an invitation with a seat still free", game=game)
    if item.kind != Kind.PERSONAL:
        return fill(_OPEN_GAMES[item.kind], game=game)
    if item.learner_id and item.learner_id in names:
        return fill("{name}: an open game", name=names[item.learner_id])
    # Translators: {against} is such as "against the random player".
    return fill("{game}: a game {against}", game=game, against=players.against(item.player or ""))


def _way_back(item: Waiting) -> Button:
    if isinstance(item, ReadyDraft):
        return Button(str(_REVIEWS[item.kind]), ShowDraft(item.id))
    if isinstance(item, OpenMatch):
        return Button(_("Back to {game}", game=VIEWS[item.game].title), ResumeGame(item.id))
    is_duel = is_head_to_head(GAMES[item.game])
    return Button(_("See invitation"), ShowOffer(item.id) if is_duel else ShowTable(item.id))


def _told_apart(buttons: Sequence[Button]) -> list[Button]:
    """The buttons, numbered in the order of their lines if any two have one label."""
    if len({each.label for each in buttons}) == len(buttons):
        return [*buttons]
    return [Button(f"{each.label} ({n})", each.action) for n, each in enumerate(buttons, 1)]


def _actions(machine: OwnLearner, match_id: int | None) -> list[Button]:
    can_share = is_head_to_head(GAMES[machine.game])
    return [
        Button(
            _("Play"), ResumeGame(match_id) if match_id else PlayMachine(machine.id), Tone.PRIMARY
        ),
        Button(_("Cups"), OpenCups(machine.id)),
        Button(_("Train"), TrainMachine(machine.id)),
        Button(_("Stats"), ShowStats(machine.id)),
        *([Button(_("Share"), ShareMachine(machine.id))] if can_share else []),
    ]


def _onward(overview: Overview, page: int) -> list[Button]:
    tone = Tone.NORMAL if overview.machines else Tone.PRIMARY
    buttons = [Button(_("Pick a game"), Run("/play"), tone)]
    if overview.has_dares:
        buttons.append(tally_button())
    if overview.pages > 1:
        first_id = overview.machines[0].id if overview.machines else 0
        following = (page + 1) % overview.pages
        label = _("More") if following else _("First page")
        buttons.append(Button(label, ShowMachines(overview.person_id, first_id, following)))
    return buttons
