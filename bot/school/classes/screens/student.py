"""What a student sees of their class and their challenge, always in private."""

from collections.abc import Sequence
from dataclasses import replace
from math import inf

from bot.chat.actions import Run
from bot.chat.screen import Button, Purpose, Rows, Screen, Tone, rows_of
from bot.chat.text import Mood, Part, Text, bold, fill, inline, lines, paragraphs, quoted, tile
from bot.play.screens.board import BoardOptions
from bot.play.screens.personal import seated
from bot.school.classes.rules.due import is_due, urgency
from bot.school.classes.rules.standings import Medal, Obstacle, Round, Standing
from bot.school.classes.screens import phrases
from bot.school.classes.screens.actions import PlayChallenge, ShowTeam
from bot.school.classes.screens.cards import results_button
from bot.views import words
from bot.views.games import VIEWS
from bot.views.participants import YOU, Participant
from bot.views.voice import PICK_A_GAME
from engine.assessment import Condition
from engine.game import Seat
from storage.classes import Class, Member
from storage.matches import Status, StoredMatch
from storage.teams import Team, TeamEntry

_AWARDS = {Medal.GOLD: "Gold!", Medal.SILVER: "Silver!", Medal.BRONZE: "Bronze!"}
# As many as one class can have open, and as every platform has room for.
MOST_LISTED = 6
_GUARD = [Button("Help", Run("/help"))]


def place_in(
    school_class: Class, member: Member, standings: Sequence[Standing], team: Team | None
) -> Screen:
    has_work = any(map(is_due, standings))
    work = summaries(standings) or "No challenge is open yet. Meanwhile, try [/nim perfect]"
    text = paragraphs(
        work if has_work else None,
        lines(
            fill(
                "You are in {name} as {alias}.",
                name=quoted(school_class.name),
                alias=bold(member.alias),
            ),
            fill("Your team is the {team}.", team=bold(team.name)) if team else None,
        ),
        "The class sees only that alias. Its teachers see your name beside it, and what you do in "
        "challenges, but not your own play.",
        "I'll message you about its challenges, unless you send `/notices` off",
        None if has_work else work,
    )
    buttons = ways_in(standings)
    if team and not any(each.team for each in standings):
        buttons.append(Button("My team", Run("/team")))
    return Screen(
        text, guarded(rows_of(buttons, 2), *standings), secret=True, purpose=Purpose.WAITING
    )


def guarded(rows: Rows, *standings: Standing) -> Rows:
    """The rows, with a harmless last one if Play would put a marked question under a finger."""
    if any(each.round.format.asks_about and not each.obstacle_to_playing for each in standings):
        return [*rows, _GUARD]
    return rows


def to_do(standings: Sequence[Standing]) -> Screen:
    """Several open challenges, the most urgent first."""
    rows = guarded(rows_of(_choices(standings), 2), *standings)
    return Screen(summaries(standings), rows, secret=True, purpose=Purpose.WAITING)


def home(due: Sequence[Standing]) -> Screen:
    """What /start shows a student who has work to do."""
    own = [replace(PICK_A_GAME, tone=Tone.NORMAL), Button("My machines", Run("/machines"))]
    rows = [*rows_of(ways_in(due), 2), own]
    return Screen(summaries(due), rows, secret=True, purpose=Purpose.WAITING)


def with_other_work(notice: Screen, due: Sequence[Standing], first: bool = False) -> Screen:
    """The notice with what is due, so that it hides none of that. `first` puts that on top."""
    if not (named := _in_order(due)):
        return notice
    listed = lines(
        "Still to do:",
        *(inline(bold(name), " · ", time_left(each)) for name, each in named.items()),
    )
    own, choices = [row for row in notice.buttons if row != _GUARD], _choices(due)
    if any(button.tone == Tone.PRIMARY for row in own for button in row):
        choices = [replace(button, tone=Tone.NORMAL) for button in choices]
    elif len(choices) == 1:
        choices = [replace(choices[0], label="Play")]
    if first:
        text, rows = paragraphs(listed, notice.text), [*rows_of(choices, 2), *own]
    else:
        text, rows = paragraphs(notice.text, listed), [*own, *rows_of(choices, 2)]
    buttons = [*rows, _GUARD] if _GUARD in notice.buttons else guarded(rows, *due)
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
    return standing.round.format.meaning if is_final and standing.mark is not None else None


def progress(standing: Standing) -> Screen:
    is_waiting = standing.round.challenge.paused and standing.entry.started
    rows = guarded(rows_of(_next(standing, "Carry on" if is_waiting else "Play"), 2), standing)
    return Screen(summaries([standing]), rows, secret=True, purpose=Purpose.WAITING)


def pick_a_start(standing: Standing) -> Screen:
    round_ = standing.round
    sizes = map(VIEWS[round_.rules.game].size_of, round_.rules.starts)
    buttons = [
        Button(f"Pile {size}", PlayChallenge(round_.challenge.id, number))
        for number, size in enumerate(sizes, start=1)
    ]
    text = paragraphs(
        lines(phrases.title(round_), None if standing.entry.started else round_.format.brief),
        tally(standing),
        f"Game {standing.entry.started + 1}: which pile should your machine move from?",
    )
    return Screen(text, rows_of(buttons, 4), secret=True)


def board_options(stored: StoredMatch, seat: Seat, standing: Standing, number: int) -> BoardOptions:
    """A challenge's additions to a board. `number` says which of the student's games it is."""
    round_, report = standing.round, stored.seats[seat.other].report
    machine = "the class's machine" if round_.format.shared else "your machine"
    if standing.team:
        machine = "your team's machine"
    unbeatable = report and report.condition == Condition.UNBEATABLE
    more = Button("Play again", PlayChallenge(round_.challenge.id), Tone.PRIMARY)
    # A pause passes, so it takes no button away for good.
    can_go_on = standing.obstacle_to_playing in (None, Obstacle.PAUSED)
    is_open = stored.status == Status.OPEN
    barred = why_not(standing, standing.obstacle_to_moving)
    is_paused = standing.obstacle_to_moving == Obstacle.PAUSED
    return BoardOptions(
        f"{round_.format.title}, game {number} of {standing.budget}",
        seated(seat, YOU, machine),
        brief=round_.format.brief if number == 1 and not is_paused else None,
        footer=lines(
            bold("It has become unbeatable.") if unbeatable else None,
            tally(standing),
            why_not(standing, standing.obstacle_to_playing),
            _meaning(standing),
        ),
        barred=tile(lines(bold("Paused"), barred), Mood.BAD) if is_paused else barred,
        again=more
        if can_go_on and (standing.entry.started < standing.budget or standing.entry.playing)
        else None,
        offers=rows_of(
            _next(standing, "Carry on") if is_open or round_.is_over else _team(standing), 2
        ),
        secret=True,
    )


def watched(standing: Standing) -> BoardOptions:
    """A student's game, for their teacher's eyes."""
    called = seated(standing.round.rules.seat, Participant(standing.member.alias), "the machine")
    return BoardOptions(standing.round.format.title, called, secret=True)


def refused(standing: Standing) -> Screen:
    return Screen(inline(why_not(standing, standing.obstacle_to_playing)))


def why_not(standing: Standing, obstacle: Obstacle | None) -> str | None:
    round_, unit = standing.round, standing.round.format.unit
    match obstacle:
        case Obstacle.NOT_A_STUDENT:
            return "You are no longer a student in this class."
        case Obstacle.OVER if round_.is_live:
            return (
                "This challenge has closed, and the bots are playing. Watch with your class: the "
                "results come in a minute."
            )
        case Obstacle.OVER if standing.joined_later:
            return "This challenge closed before you joined, so it is no part of your marks."
        case Obstacle.OVER if standing.mark is None:
            return "This challenge has closed. You finished none of it, so you have no score."
        case Obstacle.OVER:
            return (
                f"This challenge has closed. Your score stands, and unfinished {unit}s don't count."
            )
        case Obstacle.PAUSED:
            return f"Your teacher has paused the challenge. Your {unit} will wait."
        case Obstacle.NOT_YET:
            return "It has not opened yet."
        case Obstacle.ALL_PLAYED if standing.entry.released:
            return "Your games have gone to your team-mates. Your teacher can give them back."
        case Obstacle.ALL_PLAYED if standing.team and not standing.budget:
            return "Your team has no games left to share with you."
        case Obstacle.ALL_PLAYED if standing.team:
            return "You have played your share of the team's games."
        case Obstacle.ALL_PLAYED:
            return f"You have used all {words.count(standing.budget, unit)}."
        case Obstacle.ENOUGH_TODAY if (standing.deadline or inf) <= round_.next_release:
            return "That is all the games that come before the deadline."
        case Obstacle.ENOUGH_TODAY:
            release = phrases.when(round_.next_release, round_.zone)
            return f"That is all for today. More games come on {release}."
    return None


def no_challenge(school_class: Class) -> Screen:
    template = "{name} has no challenge yet. Your teacher will open one."
    text = fill(template, name=quoted(school_class.name))
    return Screen(
        text, [[Button("Play on my own", Run("/play"))]], secret=True, purpose=Purpose.WAITING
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
    played = f"{entry.finished} of {words.count(standing.budget, round_.format.unit)} finished."
    if standing.mark is None:
        return played if standing.obstacle_to_playing else f"{played} You have no score yet."
    if team := standing.pool:
        final = round_.is_over or team.finished >= round_.games
        return lines(played, team_score(round_, team, _award(standing) if final else None))
    final = round_.is_over or standing.obstacle_to_playing == Obstacle.ALL_PLAYED
    if entry.finished % every and not final:
        return f"{played} Your score is shown every {every} games."
    score = bold(f"Score: {standing.known_score}")
    own = inline(f"{played} ", score, _award(standing) if final else None)
    if shared := round_.challenge.class_score:
        extra = words.count(entry.score, "bead")
        return lines(own, f"That is the class's {shared}, and {extra} that you knocked out.")
    return own


def team_score(round_: Round, team: TeamEntry, award: Part = None) -> Text:
    left, every = max(round_.games - team.started, 0), round_.format.shown_every
    is_stale = team.finished % every and left and not round_.is_over
    return lines(
        inline(bold(f"Team score: {round_.known_score(team)}"), award)
        if team.finished
        else "The team has no score, as it has finished no game.",
        f"The score is brought up to date every {every} games." if is_stale else None,
        None if round_.is_over else f"The {team.name} have {words.count(left, 'game')} left.",
    )


def _award(standing: Standing) -> str | None:
    medal = standing.medal(standing.known_score)
    return f" {phrases.MEDALS[medal]} {_AWARDS[medal]}" if medal else None


def _team(standing: Standing) -> list[Button]:
    return [Button("My team", ShowTeam(standing.round.challenge.id))] if standing.team else []


def _next(standing: Standing, label: str = "Play") -> list[Button]:
    round_ = standing.round
    if round_.is_live:
        return []
    if round_.is_over:
        return [results_button(round_.school_class.code, False, round_.challenge.id)]
    if standing.obstacle_to_playing in (None, Obstacle.PAUSED):
        tone = Tone.NORMAL if round_.challenge.paused else Tone.PRIMARY
        return [Button(label, PlayChallenge(round_.challenge.id), tone), *_team(standing)]
    return _team(standing)
