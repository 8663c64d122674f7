"""A person's own game, against their machine or built-in players."""

from collections.abc import Sequence
from dataclasses import replace

from bot.chat.actions import Run, RunFor
from bot.chat.screen import Button, Tone, rows_of
from bot.chat.text import Part, Text, fill, inline, lines, quoted
from bot.i18n import Words, _, lazy
from bot.play.screens import aftermath, levels
from bot.play.screens.rematch import Rematch
from bot.play.screens.seated import BoardOptions
from bot.views import favours, players, words
from bot.views.games import VIEWS
from bot.views.owners import with_name
from bot.views.participants import YOU, YOUR_BOT, YOUR_LEARNER, Kind, Participant, Relation
from engine.game import SEATS, THREE_SEATS, Seat, seats_after
from engine.games import GAMES
from engine.games.social.base import is_head_to_head
from engine.learners import personal_rule
from engine.social.ledger import Ledger
from storage.bots import Listing
from storage.matches import StoredMatch

WITH_FRIENDS = lazy("Play with friends")


def with_friends(game: str) -> list[Button]:
    """A button that opens a table, if the game is played at one."""
    return [] if is_head_to_head(GAMES[game]) else [Button(str(WITH_FRIENDS), Run(f"/duel {game}"))]


def seated(
    seat: Seat, person: Participant, opponent: Words, kind: Kind = Kind.MACHINE
) -> tuple[Participant, ...]:
    return tuple(person if each == seat else Participant(opponent, kind=kind) for each in SEATS)


def _called(stored: StoredMatch, seat: Seat, learner: Participant) -> tuple[Participant, ...]:
    called, met = [YOU] * len(stored.seats), set[str | None]()
    for each in seats_after(stored.match.game.seats, seat):
        player = stored.seats[each].player
        name = players.other if player in met else players.name
        called[each] = Participant(name(player), kind=Kind.BUILT_IN) if player else learner
        met.add(player)
    return tuple(called)


def _versus(name: str | None, player: str | None, bot: Listing | None) -> Text:
    """Who plays whom. `name` is the person's, where others are looking on."""
    if player:
        versus = players.versus(player)
        if name is not None:
            return fill("{name} {versus}", name=quoted(name), versus=versus)
        # Translators: A board's heading. {versus} is such as "v the random player".
        return fill("you {versus}", versus=versus)
    if name is None:
        # Translators: A board's heading. "v" is "versus".
        return fill("you v your machine", context="a bot") if bot else fill("you v your machine")
    if bot:
        return fill("{name} v their machine", context="a bot", name=quoted(name))
    # Translators: A board's heading. The machine is that one person's own.
    return fill("{name} v their machine", name=quoted(name))


def _heading(
    stored: StoredMatch,
    called: Sequence[Participant],
    seat: Seat,
    name: str | None,
    bot: Listing | None,
) -> Text:
    """Who plays. Three are listed in order of play, since it matters who comes after whom."""
    if len(called) == len(SEATS):
        both = _versus(name, stored.seats[seat.other].player, bot)
        return with_name(both, bot) if bot else both
    view = VIEWS[stored.match.game.name]

    def listed(each: Seat) -> Text:
        who: Part = called[each].name
        is_learner = called[each].relation is Relation.OWN_LEARNER
        if name is not None and each == seat:
            who = quoted(name)
        elif name is not None and is_learner:
            # Translators: In a list of players: the machine of the one person in that list.
            who = _("their machine", context="a bot") if bot else _("their machine")
        if bot and is_learner:
            who = with_name(inline(who), bot)
        return inline(who, f" ({mark})" if (mark := view.mark_of(each)) else None)

    first, second, third = map(listed, THREE_SEATS)
    if view.is_one_choice:
        return fill("{first}, {second} and {third}", first=first, second=second, third=third)
    # Translators: Three players, in order of play.
    return fill("{first}, then {second}, then {third}", first=first, second=second, third=third)


def board_options(
    stored: StoredMatch,
    seat: Seat,
    name: str | None,
    bot: Listing | None,
    ledger: Ledger[Seat] | None = None,
    way_back: str | None = None,
    rule: str | None = None,
) -> BoardOptions:
    """The options of a personal game.

    Once it is over, there may be a `ledger` of favours, and a rule that is the `way_back` to the
    person's usual machine. `rule` is the machine's, and is named unless it is the usual one.
    """
    game, seats = stored.match.game.name, stored.match.game.seats
    others = seats_after(seats, seat)
    # The learner's, if it plays.
    its_seat = next((each for each in others if stored.seats[each].learner_id), others[0])
    other = stored.seats[its_seat]
    called = _called(stored, seat, YOUR_BOT if bot else YOUR_LEARNER)
    heading = _heading(stored, called, seat, name, bot)
    title = (
        words.rule(rule) if rule and not bot and rule != personal_rule(stored.match.game) else None
    )
    if title:
        heading = fill("{players} ({rule})", players=heading, rule=title)
    brief = None
    # Where favours are counted, going back would count a game twice.
    if undoable := bot is not None and is_head_to_head(stored.match.game):
        # Translators: "it" is the reader's bot.
        brief = _("While its learning is on, each game teaches it.")
    elif bot and not other.player:
        brief = _("Each game you finish teaches your machine.", context="a bot")
    elif not other.player:
        brief = _("Each game you finish teaches your machine.")
    has_levels = stored.match.game.has_levels and not other.player
    usual = BoardOptions(
        heading,
        called,
        brief,
        restartable=True,
        undoable=undoable,
        allows_hints=True,
        has_levels=has_levels,
    )
    if not stored.match.outcome:
        return usual

    rematch, footer, offers = Rematch(stored, seat, bot), None, []
    if other.player and len(others) > 1:
        # Translators: In games for three, "your machine" is a bot. Call it one.
        footer = lines(_("Your machine wasn't playing, so it learned nothing."))
    elif other.player:
        # Translators: {who} is a built-in player, such as "the random player".
        footer = fill("{who} never learns.", who=called[its_seat].name)
    elif other.report:
        footer = aftermath.footer(other.report, rematch, its_seat)
        offers = aftermath.offers(other.report, rematch, its_seat, way_back)
    rows = list(rows_of([*offers, *with_friends(game)], 2))
    if has_levels:
        rows.append(
            levels.buttons(
                lambda level: RunFor(rematch.person_id, rematch.same_start(seat, level)),
                apart_from=stored.match.backdrop.level,
            )
        )
    # The verdict names both sides, unless there are onlookers, a bot or a third player to name.
    is_plain = name is None and bot is None and len(others) == 1 and not other.player
    return replace(
        usual,
        heading=title if is_plain else heading,
        footer=footer,
        owed=favours.show(stored.match, ledger, called) if ledger else None,
        again=rematch.button(_("Play again"), rematch.again(), Tone.PRIMARY),
        offers=rows,
    )
