"""What the whole room sees. No real name or last place, and no best move before the reveal."""

from collections import Counter
from collections.abc import Sequence

from bot.chat.board import Layout
from bot.chat.machine import Colour, OpenCup
from bot.chat.projection import Bar, Contest, Doorway, Seating, Slide
from bot.chat.text import Text, bold, inline, lines, quoted
from bot.i18n import _, ngettext
from bot.school.classes.rules.format import Format
from bot.school.classes.rules.standings import Round, Standings
from bot.school.classes.screens import phrases
from bot.school.classes.screens.join_link import join_link, qr_code
from bot.views.cup_grid import lid
from bot.views.games import MATCHBOX_VIEWS
from engine.game import Result, Seat
from engine.learners.matchbox import Cup
from engine.solver import solve
from storage.classes import Class, Member
from storage.teams import Team

# As many as fill two rows. A box is wider, for the board on its lid.
MOST_CUPS, MOST_BOXES = 10, 8
# The page hides a clock with longer to run.
LONGEST_COUNTDOWN = 24 * 3600


def doorway(school_class: Class, aliases: Sequence[str], url: str) -> Doorway:
    if school_class.is_demo:
        joined = ngettext(
            "{n} scripted student. A real class has its code here.",
            "{n} scripted students. A real class has its code here.",
            len(aliases),
        )
        return Doorway(quoted(school_class.name), "", None, None, joined, aliases)
    address = None if school_class.locked else join_link(url, school_class.code)
    joined = ngettext("{n} student joined.", "{n} students joined.", len(aliases))
    if not address:
        joined += " " + _("Joining is locked.")
    qr = qr_code(address) if address else None
    return Doorway(quoted(school_class.name), school_class.code, address, qr, joined, aliases)


def seating(dealt: Sequence[Team], students: Sequence[Member]) -> Slide:
    teams = [
        Seating(team.name, sorted(each.alias for each in students if each.team_id == team.id))
        for team in dealt
    ]
    text = _("Find your alias, and sit with your team.") if teams else _("There are no teams yet.")
    return Slide(_("Teams"), lines(text), teams=teams)


def heading(round_: Round) -> Text:
    return inline(bold(phrases.heading(round_)), " · ", phrases.state(round_))


def contest(standings: Standings, learners: Sequence[Sequence[Cup]]) -> Contest:
    round_, challenge = standings.round, standings.round.challenge
    # Games played, in no order of merit, so that no team is seen to be last.
    bars = [
        Bar(
            team.name,
            team.finished,
            round_.games,
            _("{count} of {total}", count=team.finished, total=round_.games),
        )
        for team in sorted(standings.teams, key=lambda team: team.name)
    ]
    is_running = challenge.deadline and round_.now < challenge.deadline
    deadline = challenge.deadline if is_running and not challenge.paused else None
    has_clock = deadline and deadline - round_.now < LONGEST_COUNTDOWN
    # Until the beads have anything to show, the room needs to know what to do.
    has_beads = isinstance(round_.format, Format) and any(
        each.entry.finished for each in standings.students
    )
    return Contest(
        bold(phrases.heading(round_)) if has_clock else heading(round_),
        str(lines(round_.format.brief)),
        phrases.totals(standings),
        deadline,
        bars,
        pooled(round_, learners, marked=False) if has_beads else None,
        lines(bold(_("Paused")), _("Look up! Your work will wait for you."))
        if challenge.paused
        else None,
    )


def pooled(round_: Round, learners: Sequence[Sequence[Cup]], marked: bool) -> Slide:
    """The cups that most learners have changed, each with everyone's beads tipped in."""
    rules = round_.rules
    blank = rules.new_learner()
    learners, view = learners or [blank.describe()], MATCHBOX_VIEWS[rules.game]
    changed = Counter(cup.key for each in learners for cup in each if cup.touched)
    shelves = view.shelves(learners[0], list(changed))
    usual = [cup.key for cup in shelves[0].cups if len(cup.beads) > 1]
    most = MOST_CUPS if view.layout == Layout.PILE else MOST_BOXES
    chosen = list(dict.fromkeys([*(key for key, _times in changed.most_common()), *usual]))[:most]
    in_order = dict.fromkeys(cup.key for shelf in shelves for cup in shelf.cups)
    at, solution = {cup.key: n for n, cup in enumerate(learners[0])}, solve(blank.game)
    cups = []
    for key in filter(chosen.__contains__, in_order):
        node = blank.graph.by_key[key]
        can_win = marked and solution.values[node.index] != Result.LOSS
        best = solution.best_colours(node) if can_win else ()
        counts = (sum(each[at[key]].beads[move] for each in learners) for move in node.moves)
        colours = [
            Colour(number, view.bead_name(move), beads, beads, best=number in best)
            for number, (move, beads) in enumerate(zip(node.moves, counts, strict=True))
        ]
        title = view.cup_name(key).capitalised
        cups.append(OpenCup(title, colours, lid(view, node.position, Seat.FIRST)))
    if marked:
        text = _("★ marks the winning moves. Where there is no star, every move loses.")
        return Slide(_("Did the beads find the best moves?"), lines(text), cups)
    if round_.is_over:
        return Slide(
            _("What the class taught"), lines(_("Which moves do you think are best?")), cups
        )
    return Slide(
        _("The class's beads, pooled"), lines(_("A taller column is played more often.")), cups
    )
