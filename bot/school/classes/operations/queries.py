"""Finds the class, student or challenge that a request means, and checks who may have it."""

from collections.abc import Sequence
from dataclasses import replace

from bot.chat.context import Context
from bot.chat.screen import Refusal
from bot.commands import codes
from bot.school.names import fitting
from bot.school.standings import Round, Standing, Standings
from bot.views import voice
from bot.views.classroom import lookup as views
from engine.assessment import cannot_be_beaten
from engine.learners.matchbox import Matchbox
from storage import cards, challenges, classes, learners, teams
from storage.challenges import Challenge, Entry
from storage.classes import Class, Member, Role
from storage.database import Transaction
from storage.lazy import Later
from storage.learners import Owner, StoredLearner
from storage.teams import TeamEntry


def memberships(context: Context, tx: Transaction) -> dict[int, Member]:
    """The sender's memberships, past and present, by class id."""
    person = context.person(tx)
    return {each.class_id: each for each in classes.memberships(tx, person.id)} if person else {}


def places(context: Context, tx: Transaction) -> dict[int, Member]:
    """The memberships that a typed command can mean. A demo's counts only if there is no other."""
    mine = {id_: each for id_, each in memberships(context, tx).items() if each.is_present}
    if len(mine) > 1:
        return {id_: each for id_, each in mine.items() if not classes.load(tx, id_).is_demo}
    return mine


def classes_here(context: Context, tx: Transaction) -> list[int]:
    request = context.request
    if not (request.in_group and request.room):
        return []
    return cards.classes_in(tx, request.sender.platform, request.room.chat)


def choose(context: Context, tx: Transaction, class_ids: list[int]) -> Class:
    """The class with one of these ids. If there are several, it asks the sender which."""
    if answer := context.answers.get(views.CLASS):
        if int(answer) not in class_ids:
            raise Refusal(voice.lapsed())
        class_ids = [int(answer)]
    if len(class_ids) > 1:
        # A group may hear only of the classes whose cards it has.
        elsewhere = not set(class_ids) <= set(classes_here(context, tx))
        raise views.which_class([classes.load(tx, each) for each in sorted(class_ids)], elsewhere)
    return classes.load(tx, class_ids[0])


def my_class(context: Context, tx: Transaction) -> tuple[Class, Member]:
    mine = places(context, tx)
    if not mine:
        raise Refusal(views.no_class())
    chosen = choose(
        context, tx, [id_ for id_ in classes_here(context, tx) if id_ in mine] or [*mine]
    )
    return chosen, mine[chosen.id]


def taught_class(context: Context, tx: Transaction, anywhere: bool = False) -> Class:
    """A class that the sender teaches. In its group only that class counts, unless `anywhere`."""
    mine = places(context, tx)
    here = [] if anywhere else [id_ for id_ in classes_here(context, tx) if id_ in mine]
    if taught := [id_ for id_ in here or mine if mine[id_].role == Role.TEACHER]:
        return choose(context, tx, taught)
    raise Refusal(views.teachers_only())


def teaches(context: Context, tx: Transaction, class_id: int) -> bool:
    member = memberships(context, tx).get(class_id)
    return member is not None and member.role == Role.TEACHER


def require_teacher(context: Context, tx: Transaction, class_id: int) -> Class:
    if not teaches(context, tx, class_id):
        raise Refusal(views.teachers_only())
    return classes.load(tx, class_id)


async def class_with_code(context: Context, typed: str) -> Class:
    """Every way of presenting a class's code comes through here, so guesses are always counted."""
    return await codes.look_up(context, typed, classes.with_code, views.wrong_code())


def named(typed: str, members: Sequence[Member]) -> tuple[list[Member], bool]:
    """The members whose alias or name fits what was typed, and whether it was typed in full."""
    found, whole = fitting(typed, [(each.alias, each.name) for each in members])
    return [members[at] for at in found], whole


def plain_alias(alias: str) -> str:
    return alias.casefold().replace(" ", "")


def member_named(
    context: Context,
    school_class: Class,
    members: Sequence[Member],
    typed: str,
    careful: bool = True,
) -> Member:
    """The member meant. It asks if several fit or, when `careful`, if only part was typed."""
    found, whole = named(typed, members)
    if answer := context.answers.get(views.STUDENT):
        found, whole = [each for each in found if each.id == int(answer)], True
    if not found:
        raise Refusal(views.no_such_student(typed))
    if len(found) > 1 or (careful and not whole):
        raise views.which_student(found, school_class)
    return found[0]


def round_of(tx: Transaction, challenge: Challenge, now: float) -> Round:
    return Round(classes.load(tx, challenge.class_id), challenge, now)


def current_rounds(tx: Transaction, school_class: Class, now: float) -> list[Round]:
    """The challenges that are open or waiting to open, oldest first."""
    rounds = (Round(school_class, each, now) for each in challenges.unsettled(tx, school_class.id))
    return [each for each in rounds if not each.is_over]


def open_rounds(tx: Transaction, school_class: Class, now: float) -> list[Round]:
    return [each for each in current_rounds(tx, school_class, now) if not each.is_waiting]


def closed_round(
    tx: Transaction, school_class: Class, now: float, format_: str | None = None
) -> Round | None:
    """The challenge that closed last."""
    challenge = challenges.last_closed(tx, school_class.id, now, format_)
    return Round(school_class, challenge, now) if challenge else None


def latest_round(tx: Transaction, school_class: Class, now: float) -> Round | None:
    """The newest open challenge, or else the one that closed last."""
    running = open_rounds(tx, school_class, now)
    return running[-1] if running else closed_round(tx, school_class, now)


def choose_round(context: Context, rounds: Sequence[Round]) -> Round | None:
    """One of these. If there are several, it asks the sender which."""
    if answer := context.answers.get(views.CHALLENGE):
        rounds = [each for each in rounds if each.challenge.id == int(answer)]
        if not rounds:
            raise Refusal(voice.lapsed())
    if len(rounds) > 1:
        raise views.which_challenge(rounds)
    return next(iter(rounds), None)


def standing_in(tx: Transaction, round_: Round, member: Member) -> Standing:
    entry = challenges.entry_of(tx, round_.challenge.id, member.id)
    return round_.standing(member, entry, _team_of(tx, entry))


def own_standing(context: Context, tx: Transaction, challenge_id: int) -> Standing:
    """The sender's, in a challenge of a class where they are a student."""
    challenge = challenges.load(tx, challenge_id)
    member = challenge and memberships(context, tx).get(challenge.class_id)
    if not (challenge and member and member.role == Role.STUDENT):
        raise Refusal(views.no_class())
    return standing_in(tx, round_of(tx, challenge, context.now), member)


def enrolled(tx: Transaction, round_: Round, member: Member) -> Standing:
    """The student's standing, with an entry that is stored."""
    standing = standing_in(tx, round_, member)
    if standing.entry.id:
        return standing
    return replace(standing, entry=challenges.save_entry(tx, standing.entry))


def _team_of(tx: Transaction, entry: Entry | None) -> TeamEntry | None:
    return teams.entry(tx, entry.team_entry_id) if entry and entry.team_entry_id else None


def standings_of(
    tx: Transaction, school_class: Class, member: Member, now: float
) -> list[Standing]:
    """In each open challenge, or else in the one that closed last."""
    rounds: Sequence[Round | None] = open_rounds(tx, school_class, now)
    rounds = rounds or [closed_round(tx, school_class, now)]
    return [standing_in(tx, each, member) for each in rounds if each]


def latest_standing(
    tx: Transaction, school_class: Class, member: Member, now: float
) -> Standing | None:
    round_ = latest_round(tx, school_class, now)
    return standing_in(tx, round_, member) if round_ else None


def standing_of_entry(tx: Transaction, entry_id: int, now: float) -> Standing:
    entry = challenges.entry(tx, entry_id)
    challenge, member = challenges.load(tx, entry.challenge_id), classes.member(tx, entry.member_id)
    assert challenge
    assert member
    return Standing(round_of(tx, challenge, now), member, entry, _team_of(tx, entry))


def owner_of(standing: Standing) -> tuple[Owner, int]:
    """Whose learner this student plays."""
    if standing.team:
        return Owner.TEAM, standing.team.id
    if standing.round.format.shared:
        return Owner.CHALLENGE, standing.round.challenge.id
    return Owner.ENTRY, standing.entry.id


def learner_of(tx: Transaction, standing: Standing) -> StoredLearner | None:
    return learners.owned_by(tx, *owner_of(standing))


def matchbox_of(tx: Transaction, standing: Standing) -> Matchbox | None:
    """The learner that this student plays, or None if it has yet to be made."""
    return as_matchbox(learner_of(tx, standing))


def contestants(tx: Transaction, school_class: Class) -> Later[list[Member]]:
    return classes.fetch_members(tx, school_class.id, Role.STUDENT, Role.LEFT)


def standings(
    tx: Transaction, round_: Round, among: Later[list[Member]] | None = None
) -> Standings:
    """Only fetches. The standings are worked out on first use, which is for after the read."""
    members, challenge_id = among or contestants(tx, round_.school_class), round_.challenge.id
    entered = teams.entries(tx, challenge_id) if round_.challenge.in_teams else []
    entries = challenges.fetch_entries(tx, challenge_id)
    students = Later(_students, round_, members, entries, entered)
    if (shared := learners.owned_by(tx, Owner.CHALLENGE, challenge_id)) is None:
        return Standings(round_, students, teams=entered if round_.is_pooled else ())
    return Standings(round_, students, Later(_games, shared), Later(_is_done, round_, shared))


def _students(
    round_: Round,
    members: Later[list[Member]],
    fetched: Later[dict[int, Entry]],
    entered: Sequence[TeamEntry],
) -> Sequence[Standing]:
    entries = fetched.value
    by_id: dict[int | None, TeamEntry] = {each.id: each for each in entered}
    team_of = {id_: by_id.get(each.team_entry_id) for id_, each in entries.items()}
    # Results stand when someone leaves afterwards.
    return [
        round_.standing(each, entries.get(each.id), team_of.get(each.id))
        for each in members.value
        if each.role == Role.STUDENT or (round_.is_over and each.id in entries)
    ]


def _games(shared: StoredLearner) -> int:
    return shared.learner.record.games


def _is_done(round_: Round, shared: StoredLearner) -> bool:
    rules, learner = round_.rules, as_matchbox(shared)
    return learner is not None and cannot_be_beaten(learner, rules.starts[0], rules.seat.other)


def latest_standings(tx: Transaction, school_class: Class, now: float) -> Standings | None:
    round_ = latest_round(tx, school_class, now)
    return standings(tx, round_) if round_ else None


def current_standings(tx: Transaction, school_class: Class, now: float) -> list[Standings]:
    members = contestants(tx, school_class)
    return [standings(tx, each, members) for each in current_rounds(tx, school_class, now)]


def all_standings(tx: Transaction, school_class: Class, now: float) -> list[Standings]:
    """Reads the class's whole history. For its medals alone, see `challenges.settled_tallies`."""
    return [
        standings(tx, Round(school_class, each, now))
        for each in challenges.of_class(tx, school_class.id)
    ]


def as_matchbox(stored: StoredLearner | None) -> Matchbox | None:
    """Every format makes a Matchbox, so the classroom's code need not ask a learner's kind."""
    return stored.learner if stored and isinstance(stored.learner, Matchbox) else None
