"""Teams, as their teachers see them and as their members do. All of it is private."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import islice

from bot.chat.actions import RunForClass
from bot.chat.questions import Question
from bot.chat.screen import Button, Screen, Tone, rows_of
from bot.chat.text import Text, bold, fill, inline, join, lines, nfill, paragraphs, quoted
from bot.i18n import _, lazy, ngettext
from bot.school.classes.rules.format import Assignment
from bot.school.classes.rules.standings import Round, Standing, Standings
from bot.school.classes.screens import lookup, paging, student
from bot.school.classes.screens.actions import (
    PickTeam,
    PlayChallenge,
    SetReleased,
    ShowRoster,
    ShowTeam,
    ShowTeams,
)
from bot.school.classes.screens.class_actions import AskTeamCount, DealTeams, SetPicking, back_to
from bot.school.classes.screens.naming import by_name, named, with_cost
from bot.views.actions import OpenCups
from bot.views.games import MATCHBOX_VIEWS
from bot.views.voice import say
from engine.evidence import BeadLesson
from engine.game import Result
from storage.classes import Class, Member
from storage.matches import StoredMatch
from storage.teams import Team, TeamEntry

# The key under which the answer to "Which team?" comes back.
TEAM = "team"
# Escaping can double a name's length, and Discord's messages end at 2,000 characters.
PAGE_LENGTH = 1600
MOST_MATES, MOST_CHANGES = 12, 3

# Translators: "It" is a team's machine, and {alias} is a pupil's, such as "Brave Otter".
_AGAINST_ALIAS = {
    Result.WIN: lazy("It beat {alias}."),
    Result.DRAW: lazy("It drew with {alias}."),
    Result.LOSS: lazy("It lost to {alias}."),
}
_AGAINST_READER = {
    Result.WIN: lazy("It beat you."),
    Result.DRAW: lazy("It drew with you."),
    Result.LOSS: lazy("It lost to you."),
}
_AGAINST_LEAVER = {
    Result.WIN: lazy("It beat a team-mate."),
    Result.DRAW: lazy("It drew with a team-mate."),
    Result.LOSS: lazy("It lost to a team-mate."),
}


def all_teams(
    school_class: Class,
    dealt: Sequence[Team],
    students: Sequence[Member],
    at_work: Sequence[tuple[Round, Sequence[TeamEntry]]],
    page: int,
) -> Screen:
    """A teacher's list of the teams. `at_work` has the open challenges that are played in teams."""
    in_order = by_name(students)
    rows = (row for team in dealt for row in _team_rows(team, in_order, at_work))
    pages = paging.filled(map(with_cost, rows), PAGE_LENGTH)
    page = min(page, len(pages) - 1)
    old = [round_ for round_, entered in at_work if not any(each.team_id for each in entered)]
    text = paragraphs(
        nfill(
            "{name} has {n} team.",
            "{name} has {n} teams.",
            len(dealt),
            name=quoted(school_class.name),
        ),
        lines(*pages[page]),
        _("A challenge that has begun keeps the teams that it began with.") if old else None,
        _("Students can change teams with [/team].") if school_class.picks_teams else None,
    )
    id_ = school_class.id
    turns = [Button(label, ShowTeams(id_, to)) for label, to in paging.turns(page, len(pages))]
    refresh = Button(_("Refresh"), ShowTeams(id_, page))
    if school_class.is_demo:
        return Screen(text, [*rows_of(turns, 2), [refresh]], secret=True)
    if at_work:
        first = [Button(_("Someone is absent"), RunForClass(id_, "/challenge release"))]
    elif school_class.picks_teams:
        first = [Button(_("Stop the choosing"), SetPicking(id_, 0))]
    else:
        first = [
            Button(_("Shuffle"), DealTeams(id_, 0)),
            Button(_("Let them choose"), SetPicking(id_, 1)),
        ]
    changes = [
        Button(_("Move someone"), ShowRoster(id_, picking=1)),
        Button(_("Deal again"), AskTeamCount(id_)),
    ]
    last = [*turns, *([refresh] if at_work or school_class.picks_teams else []), back_to(id_)]
    return Screen(text, [first, changes, last], secret=True)


def own_team(
    member: Member, dealt: Sequence[Team], students: Sequence[Member], choices: Sequence[Team]
) -> Screen:
    """A student's team, while no team challenge is open. They may move to one of the `choices`."""
    if (team := next((each for each in dealt if each.id == member.team_id), None)) is None:
        return Screen(lines(_("Your class has no teams yet.")), secret=True)
    mates = [each.alias for each in students if each.team_id == team.id and each.id != member.id]
    sizes = Counter(each.team_id for each in students)
    buttons = [
        Button(f"{each.name} ({sizes[each.id]})", PickTeam(each.class_id, each.id))
        for each in choices
        if each != team
    ]
    text = paragraphs(
        fill("Your team is the {team}.", team=bold(team.name)),
        lines(_("With you:"), *_few(mates)) if mates else _("Nobody else is in it yet."),
        _("Your teacher lets you choose. Tap a team to move to it.") if buttons else None,
    )
    return Screen(text, rows_of(buttons, max(2, -(-len(buttons) // 5))), secret=True)


def at_work(
    standing: Standing, everyone: Standings, learner_id: int | None, games: Sequence[StoredMatch]
) -> Screen:
    """A student's team in a challenge, and what its last `games` changed."""
    round_, team = standing.round, standing.team
    assert team
    mates = [each for each in everyone.students if each.team == team]
    aliases: dict[int | None, str] = {each.entry.id: each.member.alias for each in mates}
    shares = [
        _share(each, is_own=each.entry.id == standing.entry.id)
        for each in sorted(mates, key=lambda each: each.entry.id != standing.entry.id)
    ]
    told = [_game(each, standing.entry.id, aliases) for each in games]
    text = paragraphs(
        lines(
            # Translators: {team} is a plural name, such as Comets, whose gender is unknown: write
            # "team {team}".
            inline(bold(_("The {team}", team=team.name)), f" · {round_.format.title}"),
            student.team_score(round_, team) if standing.pool else None,
        ),
        lines(bold(_("Games played") if standing.pool else _("Done so far")), *_few(shares)),
        lines(bold(_("What the last games changed")), *told) if told else None,
    )
    challenge_id = round_.challenge.id
    play = Button(_("Play"), PlayChallenge(challenge_id), Tone.PRIMARY)
    buttons = [
        *([] if standing.obstacle_to_playing else [play]),
        *([Button(_("Cups"), OpenCups(learner_id))] if learner_id else []),
        Button(_("Refresh"), ShowTeam(challenge_id, 1)),
    ]
    return Screen(text, [buttons], secret=True)


def _share(standing: Standing, is_own: bool) -> str:
    entry, budget = standing.entry, standing.budget
    done = entry.started if standing.pool else entry.finished
    if is_own:
        return _("You: {done} of {budget}", done=done, budget=budget)
    return _("{alias}: {done} of {budget}", alias=standing.member.alias, done=done, budget=budget)


def which_team(
    school_class: Class, member: Member, dealt: Sequence[Team], students: Sequence[Member]
) -> Question:
    sizes = Counter(each.team_id for each in students)
    labels = {str(t.id): f"{t.name} ({sizes[t.id]})" for t in dealt if t.id != member.team_id}
    text = fill("Which team should {student} join?", student=named(member))
    return Question(TEAM, text, labels, about=lookup.about_class(school_class), secret=True)


def moved(member: Member, team: Team) -> Screen:
    # Translators: {team} is a plural name, such as Comets, whose gender is unknown: write "team
    # {team}".
    text = fill("{student} is now in the {team}.", student=named(member), team=team.name)
    return Screen(text, [[Button(_("Teams"), ShowTeams(team.class_id))]], secret=True)


def who_is_absent(round_: Round, absent: Sequence[Standing]) -> Question:
    labels = {str(each.member.id): str(named(each.member)) for each in absent}
    text = lines(
        _("Who is absent? Their games will go to their team-mates."),
        _("These have not started. For anyone else: `/challenge release` NAME"),
    )
    about = lookup.about_class(round_.school_class) | {lookup.CHALLENGE: str(round_.challenge.id)}
    return Question(lookup.STUDENT, text, labels, about=about, secret=True)


def released(standing: Standing) -> Screen:
    assert standing.team
    is_released, left = standing.entry.released, standing.budget - standing.entry.started
    who, team = named(standing.member), standing.team.name
    if is_released:
        # Translators: {team} is a plural name, such as Comets, whose gender is unknown: write "team
        # {team}".
        text = fill(
            "The games that {student} had left now go to the rest of the {team}.",
            student=who,
            team=team,
        )
    else:
        # Translators: {team} is a plural name, such as Comets, whose gender is unknown: write "team
        # {team}".
        text = nfill(
            "{student} has a share again, with {n} game to play for the {team}.",
            "{student} has a share again, with {n} games to play for the {team}.",
            left,
            student=who,
            team=team,
        )
    undo = SetReleased(standing.round.challenge.id, standing.member.id, int(not is_released))
    buttons = [
        # Translators: "Them" is the games that an absent student had left.
        Button(_("Give them back") if is_released else _("Release them"), undo),
        Button(_("Teams"), ShowTeams(standing.member.class_id)),
    ]
    return Screen(text, [buttons], secret=True)


def none_yet(school_class: Class) -> Screen:
    text = fill("{name} has no teams yet.", name=quoted(school_class.name))
    # Translators: To deal is to share the students out at random.
    return Screen(text, [[Button(_("Deal teams"), AskTeamCount(school_class.id), Tone.PRIMARY)]])


def not_for_teams(rules: Assignment) -> Screen:
    if rules.shared:
        return say(
            # Translators: Keep “teams” in English: it is typed.
            _("In {title} the whole class is one team, so leave out “teams”.", title=rules.title)
        )
    return say(
        # Translators: Keep “teams” in English: it is typed.
        _("{title} marks what each student understands, so leave out “teams”.", title=rules.title)
    )


def no_team_challenge() -> Screen:
    # Translators: Keep "teams" in English: it is typed.
    return say(_("No team challenge is open. `/challenge coach` 40 teams opens one."))


def nothing_to_release() -> Screen:
    return say(
        _("In this challenge nobody has a share of the team's games, so nobody holds it up.")
    )


def nobody_absent() -> Screen:
    return say(
        _("Everyone has started. `/challenge release` NAME shares out what someone has left.")
    )


def no_choosing() -> Screen:
    return say(_("The teams are fixed just now. Your teacher can move you."))


def is_full() -> Screen:
    return say(_("That team is full, or has gone. [/team] shows which have room."))


def _team_rows(
    team: Team, students: Sequence[Member], at_work: Sequence[tuple[Round, Sequence[TeamEntry]]]
) -> list[Text]:
    progress = [
        _(
            "{title} {done}/{budget}, score {score}",
            title=round_.format.title,
            done=each.finished,
            budget=round_.games,
            score=each.score,
        )
        if each.finished
        else _("{title} 0/{budget}, no score", title=round_.format.title, budget=round_.games)
        for round_, entered in at_work
        for each in entered
        if each.team_id == team.id and round_.is_pooled
    ]
    members = [inline("· ", named(each)) for each in students if each.team_id == team.id]
    return [join(" · ", [bold(team.name), *progress]), *members]


def _few(rows: Sequence[str]) -> list[str]:
    more = len(rows) - MOST_MATES
    return [*islice(rows, MOST_MATES), *([_and_more(more)] if more > 0 else [])]


def _and_more(n: int) -> str:
    return ngettext("…and {n} more.", "…and {n} more.", n)


def _game(stored: StoredMatch, own_entry_id: int, aliases: Mapping[int | None, str]) -> Text:
    lesson = next(each.report.lesson for each in stored.seats if each.report)
    assert isinstance(lesson, BeadLesson)
    view = MATCHBOX_VIEWS[stored.match.game.name]
    changes = [
        f"  {view.cup_in_play(each.cup).capitalised}, {view.bead_name(each.move)}: "
        f"{each.before} → {each.after}"
        for each in lesson.changes[:MOST_CHANGES]
    ]
    more, entry_id = len(lesson.changes) - len(changes), stored.origin.entry_id
    outcomes = _AGAINST_ALIAS if entry_id in aliases else _AGAINST_LEAVER
    if entry_id == own_entry_id:
        outcomes = _AGAINST_READER
    return lines(
        outcomes[lesson.result].format(alias=aliases.get(entry_id)),
        *(changes or [f"  {_('No beads changed.')}"]),
        f"  {_and_more(more)}" if more else None,
    )


def move_whom(example: Team) -> Screen:
    return say(
        # Translators: Leave out "to", or keep it in English: this is typed.
        _(
            "Say who is to move, and to which team, as in `/class move` Ann to {team}.",
            team=example.name,
        )
    )
