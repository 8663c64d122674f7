"""A person's own game, against their learner or built-in players."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from bot.chat.actions import Run, RunFor
from bot.chat.screen import Button, Tone, rows_of
from bot.chat.text import Part, Text, fill, inline, lines, paragraphs, quoted
from bot.play.screens import condition, hunt, levels, meter
from bot.play.screens.board import BoardOptions
from bot.views import favours, words
from bot.views.games import MATCHBOX_VIEWS, VIEWS
from bot.views.games.base import GameView
from bot.views.owners import with_name
from bot.views.participants import YOU, YOUR_LEARNER, Participant, Relation
from engine.assessment import Condition
from engine.game import SEATS, THREE_SEATS, Seat, seats_after
from engine.games import GAMES
from engine.games.social.base import is_head_to_head
from engine.match import Level
from engine.social.ledger import Ledger
from storage.bots import Listing
from storage.matches import StoredMatch

WITH_FRIENDS = "Play with friends"


def with_friends(game: str) -> list[Button]:
    """A button that opens a table, if the game is played at one."""
    return [] if is_head_to_head(GAMES[game]) else [Button(WITH_FRIENDS, Run(f"/duel {game}"))]


def seated(seat: Seat, person: Participant, opponent: str) -> tuple[Participant, ...]:
    return tuple(person if each == seat else Participant(opponent) for each in SEATS)


def versus(name: str | None, opponent: str) -> Text:
    """Who plays whom. `name` is the person's, where others are looking on."""
    if name is None:
        return fill("you v {opponent}", opponent=opponent)
    return fill("{name} v {opponent}", name=quoted(name), opponent=opponent)


@cache
def _called(game: str, players: tuple[str | None, ...], seat: Seat) -> tuple[Participant, ...]:
    called, met = [YOU] * len(players), set[str | None]()
    for each in seats_after(GAMES[game].seats, seat):
        player = players[each]
        name = words.other_opponent if player in met else words.opponent
        called[each] = Participant(name(player)) if player else YOUR_LEARNER
        met.add(player)
    return tuple(called)


def _heading(
    view: GameView, called: Sequence[Participant], seat: Seat, name: str | None, bot: Listing | None
) -> Text:
    """Who plays. Three are listed in order of play, since it matters who comes after whom."""
    if len(called) == len(SEATS):
        if name is not None and called[seat.other].relation is Relation.OWN_LEARNER:
            both = fill("{name} v their learner", name=quoted(name))
        else:
            both = versus(name, called[seat.other].name)
        return with_name(both, bot) if bot else both

    def listed(each: Seat) -> Text:
        who: Part = called[each].name
        is_learner = called[each].relation is Relation.OWN_LEARNER
        if name is not None:
            who = quoted(name) if each == seat else "their learner" if is_learner else who
        if bot and is_learner:
            who = with_name(inline(who), bot)
        return inline(who, f" ({mark})" if (mark := view.mark_of(each)) else None)

    first, second, third = map(listed, THREE_SEATS)
    if view.is_one_choice:
        return fill("{first}, {second} and {third}", first=first, second=second, third=third)
    return fill("{first}, then {second}, then {third}", first=first, second=second, third=third)


def board_options(
    stored: StoredMatch,
    seat: Seat,
    name: str | None,
    bot: Listing | None,
    ledger: Ledger[Seat] | None = None,
) -> BoardOptions:
    """The options of a personal game. `ledger` is for a finished game that has one."""
    game, seats = stored.match.game.name, stored.match.game.seats
    others = seats_after(seats, seat)
    # The learner's, if it plays.
    its_seat = next((each for each in others if stored.seats[each].learner_id), others[0])
    other = stored.seats[its_seat]
    called = _called(game, tuple(each.player for each in stored.seats), seat)
    heading = _heading(VIEWS[game], called, seat, name, bot)
    brief = None if other.player else "Each game you finish teaches your learner."
    if brief and game in MATCHBOX_VIEWS and MATCHBOX_VIEWS[game].cup_words[0] == "box":
        brief = "Each game you finish teaches your learner. Tap Cups to see its boxes of beads."
    # Where favours are counted, going back would count a game twice.
    if undoable := bot is not None and is_head_to_head(stored.match.game):
        brief = "While its learning is on, each game teaches it."
    has_levels = stored.match.game.has_levels and not other.player
    level = stored.match.backdrop.level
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

    def run(line: str) -> RunFor:
        return RunFor(stored.seats[seat].person_id or 0, line)

    def button(label: str, line: str, tone: Tone = Tone.NORMAL) -> Button:
        return Button(label, run(line), tone)

    def rematch(taking: Seat, at: Level | None = level) -> str:
        if bot:
            table = [stored.seats[each].player or "learner" for each in others if len(others) > 1]
            return " ".join(("/bot play", taking.name.lower(), *table, f"id:{bot.id}"))
        size = VIEWS[game].size_of(stored.match.start) or ""
        players = " ".join(stored.seats[each].player or "learner" for each in others)
        line = f"/play {game} {size} {taking.name.lower()} {players}"
        return f"{line} {at}" if at else line

    footer, offers = None, []
    if other.player and len(others) > 1:
        footer = lines("Your learner wasn't playing, so it learned nothing.")
    elif other.player:
        footer = inline(
            "No beads changed. " if game in MATCHBOX_VIEWS else None,
            f"{words.sentence(called[its_seat].name)} has no cups and never learns.",
        )
    elif (report := other.report) and report.lesson:
        news = condition.news(report, its_seat) or meter.stall(report.meter)
        footer = paragraphs(news, words.its_record(report.record))
        offers = condition.offers(report, game, rematch(its_seat), button)
        if bot and not undoable:
            offers = [*offers, button("Teach it", f"/bot teach id:{bot.id}")]
        elif bot:
            tip = "Undo keeps the lesson. Go back past its mistake, and see if it does better."
            footer = lines(footer, None if stored.match.game.hides else tip)
            offers = [
                button("Swap seats", rematch(its_seat)),
                button("Teach it", f"/bot teach id:{bot.id}"),
            ]
        if report.meter and report.condition != Condition.UNBEATABLE:
            cures = meter.cures(report.meter, game, its_seat, rematch(its_seat), button)
            offers += [cure for cure in cures if all(cure.action != b.action for b in offers)]
    if other.report:
        footer = paragraphs(hunt.count(other.report), footer)
    owed = favours.show(stored.match, ledger, called) if ledger else None
    # Of three seats, one is often the best or the worst, so everyone moves round by one.
    next_seat = others[0] if len(others) > 1 and not VIEWS[game].is_one_choice else seat
    rows = list(rows_of([*offers, *with_friends(game)], 2))
    if has_levels:
        rows.append(levels.buttons(lambda at: run(rematch(seat, at)), apart_from=level))
    return replace(
        usual,
        footer=footer,
        owed=owed,
        again=button("Play again", rematch(next_seat), Tone.PRIMARY),
        offers=rows,
    )
