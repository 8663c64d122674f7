"""What a student sees of their class and their challenge, always in private."""

from collections.abc import Sequence
from dataclasses import replace
from math import inf

from bot.chat.actions import Run
from bot.chat.screen import Button, Purpose, Rows, Screen, Tone, rows_of
from bot.chat.text import (
    Mood,
    Part,
    Text,
    bold,
    fill,
    inline,
    join,
    lines,
    paragraphs,
    quoted,
    tile,
)
from bot.i18n import _, lazy, ngettext
from bot.play.screens.personal import seated
from bot.play.screens.seated import BoardOptions
from bot.school.classes.rules.due import is_due, urgency
from bot.school.classes.rules.format import Unit
from bot.school.classes.rules.standings import Medal, Obstacle, Round, Standing
from bot.school.classes.screens import phrases, units
from bot.school.classes.screens.actions import PlayChallenge, ShowTeam
from bot.school.classes.screens.cards import results_button
from bot.views.games import VIEWS
from bot.views.participants import YOU, Participant
from bot.views.voice import pick_a_game
from engine.assessment import Condition
from engine.game import Seat
from storage.classes import Class, Member
from storage.matches import Status, StoredMatch
from storage.teams import Team, TeamEntry

_AWARDS = {Medal.GOLD: lazy("Gold!"), Medal.SILVER: lazy("Silver!"), Medal.BRONZE: lazy("Bronze!")}
# As many as one class can have open, and as every platform has room for.
MOST_LISTED = 6
_HELP = Run("/help")
_SCORE_STANDS = {
    Unit.GAME: lazy(
        "This challenge has closed. Your score stands, and unfinished games don't count."
    ),
    Unit.QUESTION: lazy(
        "This challenge has closed. Your score stands, and unfinished questions don't count."
    ),
    Unit.STEP: lazy(
        "This challenge has closed. Your score stands, and unfinished steps don't count."
    ),
    Unit.PROGRAM: lazy(
        "This challenge has closed. Your score stands, and unfinished programs don't count."
    ),
}
_WILL_WAIT = {
    Unit.GAME: lazy("Your teacher has paused the challenge. Your game will wait."),
    Unit.QUESTION: lazy("Your teacher has paused the challenge. Your question will wait."),
    Unit.STEP: lazy("Your teacher has paused the challenge. Your step will wait."),
    Unit.PROGRAM: lazy("Your teacher has paused the challenge. Your program will wait."),
}


def place_in(
    school_class: Class, member: Member, standings: Sequence[Standing], team: Team | None
) -> Screen:
    has_work = any(map(is_due, standings))
    work = summaries(standings) or _("No challenge is open yet. Meanwhile, try [/nim perfect]")
    text = paragraphs(
        work if has_work else None,
        lines(
            fill(
                "You are in {name} as {alias}.",
                name=quoted(school_class.name),
                alias=bold(member.alias),
            ),
            # Translators: {team} is a plural name, such as Comets, whose gender is unknown: write
            # "team {team}".
            fill("Your team is the {team}.", team=bold(team.name)) if team else None,
        ),
        _(
            "The class sees only that alias. Its teachers see your name beside it, and what you "
            "do in challenges, but not your own play."
        ),
        # Translators: Keep "off" in English: it is typed.
        _("I'll message you about its challenges, unless you send `/notices` off"),
        None if has_work else work,
    )
    buttons = ways_in(standings)
    if team and not any(each.team for each in standings):
        buttons.append(Button(_("My team"), Run("/team")))
    return Screen(
        text, guarded(rows_of(buttons, 2), *standings), secret=True, purpose=Purpose.WAITING
    )


def guarded(rows: Rows, *standings: Standing) -> Rows:
    """The rows, with a harmless last one if Play would put a marked question under a finger."""
    if any(each.round.format.asks_about and not each.obstacle_to_playing for each in standings):
        return [*rows, _guard()]
    return rows


def _guard() -> list[Button]:
    return [Button(_("Help"), _HELP)]


def _is_guard(row: Sequence[Button]) -> bool:
    return [button.action for button in row] == [_HELP]


def to_do(standings: Sequence[Standing]) -> Screen:
    """Several open challenges, the most urgent first."""
    rows = guarded(rows_of(_choices(standings), 2), *standings)
    return Screen(summaries(standings), rows, secret=True, purpose=Purpose.WAITING)


def home(due: Sequence[Standing]) -> Screen:
    """What /start shows a student who has work to do."""
    own = [replace(pick_a_game(), tone=Tone.NORMAL), Button(_("My machines"), Run("/machines"))]
    rows = [*rows_of(ways_in(due), 2), own]
    return Screen(summaries(due), rows, secret=True, purpose=Purpose.WAITING)


def with_other_work(notice: Screen, due: Sequence[Standing], first: bool = False) -> Screen:
    """The notice with what is due, so that it hides none of that. `first` puts that on top."""
    if not (named := _in_order(due)):
        return notice
    listed = lines(
        _("Still to do:"),
        *(inline(bold(name), " · ", time_left(each)) for name, each in named.items()),
    )
    own, choices = [row for row in notice.buttons if not _is_guard(row)], _choices(due)
    if any(button.tone == Tone.PRIMARY for row in own for button in row):
        choices = [replace(button, tone=Tone.NORMAL) for button in choices]
    elif len(choices) == 1:
        choices = [replace(choices[0], label=_("Play"))]
    if first:
        text, rows = paragraphs(listed, notice.text), [*rows_of(choices, 2), *own]
    else:
        text, rows = paragraphs(notice.text, listed), [*own, *rows_of(choices, 2)]
    buttons = [*rows, _guard()] if any(map(_is_guard, notice.buttons)) else guarded(rows, *due)
    return replace(notice, text=text, buttons=buttons)


def ways_in(standings: Sequence[Standing]) -> list[Button]:
    return _next(standings[0]) if len(standings) == 1 else _choices(standings)


def _choices(standings: Sequence[Standing]) -> list[Button]:
    """A button for each. Only the one to do first stands out."""
    return [
        Button(
            name,
            PlayChallenge(each.round.challenge.id),
            Tone.PRIMARY if place == 0 and is_due(each) else Tone.NORMAL,
        )
        for place, (name, each) in enumerate(_in_order(standings).items())
    ]


def _in_order(standings: Sequence[Standing]) -> dict[str, Standing]:
    """The most urgent first, each under the name that it has whatever the order."""
    named = zip(phrases.told_apart([each.round for each in standings]), standings, strict=True)
    return dict(sorted(named, key=lambda pair: urgency(pair[1]))[:MOST_LISTED])


def summaries(standings: Sequence[Standing]) -> Text:
    meaning = _meaning(standings[0]) if len(standings) == 1 else None
    listed = (_summary(each, name) for name, each in _in_order(standings).items())
    return paragraphs(*listed, meaning)


def _meaning(standing: Standing) -> str | None:
    """Said once the score is final, and not after every game."""
    is_final = standing.obstacle_to_playing in (Obstacle.OVER, Obstacle.ALL_PLAYED)
    return str(standing.round.format.meaning) if is_final and standing.mark is not None else None


def progress(standing: Standing) -> Screen:
    is_waiting = standing.round.challenge.paused and standing.entry.started
    rows = guarded(rows_of(_next(standing, carrying_on=bool(is_waiting)), 2), standing)
    return Screen(summaries([standing]), rows, secret=True, purpose=Purpose.WAITING)


def subject_of(entry_id: int) -> str:
    """Shared by a student's question and the news of its close, which a page puts in its place."""
    # Not translated: the subject is an id.
    return f"entry {entry_id}"


def pick_a_start(standing: Standing) -> Screen:
    round_ = standing.round
    sizes = map(VIEWS[round_.rules.game].size_of, round_.rules.starts)
    buttons = [
        Button(_("Pile {size}", size=size), PlayChallenge(round_.challenge.id, number))
        for number, size in enumerate(sizes, start=1)
    ]
    text = paragraphs(
        lines(phrases.title(round_), None if standing.entry.started else round_.format.brief),
        tally(standing),
        _(
            "Game {number}: which pile should your machine move from?",
            number=standing.entry.started + 1,
        ),
    )
    return Screen(text, rows_of(buttons, 4), secret=True)


def board_options(stored: StoredMatch, seat: Seat, standing: Standing, number: int) -> BoardOptions:
    """A challenge's additions to a board. `number` says which of the student's games it is."""
    round_, report = standing.round, stored.seats[seat.other].report
    machine = _("the class's machine") if round_.format.shared else _("your machine")
    if standing.team:
        machine = _("your team's machine")
    unbeatable = report and report.condition == Condition.UNBEATABLE
    more = Button(_("Play again"), PlayChallenge(round_.challenge.id), Tone.PRIMARY)
    # A pause passes, so it takes no button away for good.
    can_go_on = standing.obstacle_to_playing in (None, Obstacle.PAUSED)
    is_open = stored.status == Status.OPEN
    barred = why_not(standing, standing.obstacle_to_moving)
    is_paused = standing.obstacle_to_moving == Obstacle.PAUSED
    return BoardOptions(
        _(
            "{title}, game {number} of {budget}",
            title=round_.format.title,
            number=number,
            budget=standing.budget,
        ),
        seated(seat, YOU, machine),
        brief=str(round_.format.brief) if number == 1 and not is_paused else None,
        footer=lines(
            bold(_("It has become unbeatable.")) if unbeatable else None,
            tally(standing),
            why_not(standing, standing.obstacle_to_playing),
            _meaning(standing),
        ),
        barred=tile(lines(bold(_("Paused")), barred), Mood.BAD) if is_paused else barred,
        again=more
        if can_go_on and (standing.entry.started < standing.budget or standing.entry.playing)
        else None,
        offers=rows_of(
            _next(standing, carrying_on=True) if is_open or round_.is_over else _team(standing), 2
        ),
        secret=True,
    )


def watched(standing: Standing) -> BoardOptions:
    """A student's game, for their teacher's eyes."""
    called = seated(standing.round.rules.seat, Participant(standing.member.alias), _("the machine"))
    return BoardOptions(str(standing.round.format.title), called, secret=True)


def refused(standing: Standing) -> Screen:
    return Screen(inline(why_not(standing, standing.obstacle_to_playing)))


def why_not(standing: Standing, obstacle: Obstacle | None) -> str | None:
    round_, unit = standing.round, standing.round.format.unit
    match obstacle:
        case Obstacle.NOT_A_STUDENT:
            return _("You are no longer a student in this class.")
        case Obstacle.OVER if round_.is_live:
            return _(
                "This challenge has closed, and the bots are playing. Watch with your class: the "
                "results come in a minute."
            )
        case Obstacle.OVER if standing.joined_later:
            return _("This challenge closed before you joined, so it is no part of your marks.")
        case Obstacle.OVER if standing.mark is None:
            return _("This challenge has closed. You finished none of it, so you have no score.")
        case Obstacle.OVER:
            return str(_SCORE_STANDS[unit])
        case Obstacle.PAUSED:
            return str(_WILL_WAIT[unit])
        case Obstacle.NOT_YET:
            return _("It has not opened yet.")
        case Obstacle.ALL_PLAYED if standing.entry.released:
            return _("Your games have gone to your team-mates. Your teacher can give them back.")
        case Obstacle.ALL_PLAYED if standing.team and not standing.budget:
            return _("Your team has no games left to share with you.")
        case Obstacle.ALL_PLAYED if standing.team:
            return _("You have played your share of the team's games.")
        case Obstacle.ALL_PLAYED:
            return units.all_used(unit, standing.budget)
        case Obstacle.ENOUGH_TODAY if (standing.deadline or inf) <= round_.next_release:
            return _("That is all the games that come before the deadline.")
        case Obstacle.ENOUGH_TODAY:
            release = phrases.when(round_.next_release, round_.zone)
            return _("That is all for today. More games come on {release}.", release=release)
    return None


def no_challenge(school_class: Class) -> Screen:
    text = fill(
        "{name} has no challenge yet. Your teacher will open one.", name=quoted(school_class.name)
    )
    return Screen(
        text, [[Button(_("Play on my own"), Run("/play"))]], secret=True, purpose=Purpose.WAITING
    )


def time_left(standing: Standing) -> Part:
    round_, deadline = standing.round, standing.deadline
    extended = deadline and deadline != round_.challenge.deadline and deadline > round_.now
    return (
        fill("You have until {deadline}.", deadline=phrases.due(deadline or 0, round_.zone))
        if extended
        else phrases.state(round_)
    )


def _summary(standing: Standing, name: str) -> Text:
    return lines(
        inline(bold(name), " · ", time_left(standing)),
        tally(standing) if standing.entry.started else None,
        why_not(standing, standing.obstacle_to_playing),
    )


def tally(standing: Standing) -> Part:
    entry, round_, every = standing.entry, standing.round, standing.round.format.shown_every
    # Translators: {done} is such as "3 of 8 questions".
    played = _(
        "{done} finished.", done=units.done(round_.format.unit, entry.finished, standing.budget)
    )
    if standing.mark is None:
        return (
            played
            if standing.obstacle_to_playing
            else join(" ", [played, _("You have no score yet.")])
        )
    if team := standing.pool:
        final = round_.is_over or team.finished >= round_.games
        return lines(played, team_score(round_, team, _award(standing) if final else None))
    final = round_.is_over or standing.obstacle_to_playing == Obstacle.ALL_PLAYED
    if entry.finished % every and not final:
        when = ngettext(
            "Your score is shown every {n} game.", "Your score is shown every {n} games.", every
        )
        return f"{played} {when}"
    score = bold(_("Score: {score}", score=standing.known_score))
    own = inline(f"{played} ", score, _award(standing) if final else None)
    if shared := round_.challenge.class_score:
        # Translators: {shared} is the class's score. Each bead adds a point to it.
        return lines(
            own,
            ngettext(
                "That is the class's {shared}, and {n} bead that you knocked out.",
                "That is the class's {shared}, and {n} beads that you knocked out.",
                entry.score,
                shared=shared,
            ),
        )
    return own


def team_score(round_: Round, team: TeamEntry, award: Part = None) -> Text:
    left, every = max(round_.games - team.started, 0), round_.format.shown_every
    is_stale = team.finished % every and left and not round_.is_over
    return lines(
        inline(bold(_("Team score: {score}", score=round_.known_score(team))), award)
        if team.finished
        else _("The team has no score, as it has finished no game."),
        ngettext(
            "The score is brought up to date every {n} game.",
            "The score is brought up to date every {n} games.",
            every,
        )
        if is_stale
        else None,
        None
        if round_.is_over
        # Translators: {team} is a plural name, such as Comets, whose gender is unknown: write "team
        # {team}".
        else ngettext(
            "The {team} have {n} game left.",
            "The {team} have {n} games left.",
            left,
            team=team.name,
        ),
    )


def _award(standing: Standing) -> str | None:
    medal = standing.medal(standing.known_score)
    return f" {phrases.MEDALS[medal]} {_AWARDS[medal]}" if medal else None


def _team(standing: Standing) -> list[Button]:
    return [Button(_("My team"), ShowTeam(standing.round.challenge.id))] if standing.team else []


def _next(standing: Standing, carrying_on: bool = False) -> list[Button]:
    round_ = standing.round
    if round_.is_live:
        return []
    if round_.is_over:
        return [results_button(round_.school_class.code, False, round_.challenge.id)]
    if standing.obstacle_to_playing in (None, Obstacle.PAUSED):
        tone = Tone.NORMAL if round_.challenge.paused else Tone.PRIMARY
        label = _("Carry on") if carrying_on else _("Play")
        return [Button(label, PlayChallenge(round_.challenge.id), tone), *_team(standing)]
    return _team(standing)
