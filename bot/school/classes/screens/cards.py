"""What a whole group sees of a class. No name, and no last place, ever appears here."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from statistics import median

from bot.chat.actions import Run, RunForClass
from bot.chat.screen import Button, Picture, Screen, Tone
from bot.chat.text import Text, bold, fill, inline, lines, linked, paragraphs, quoted
from bot.i18n import _, ngettext, reading_in
from bot.school.classes.rules.reveals import FEWEST_IN_A_SPREAD as FEWEST_IN_A_SPREAD
from bot.school.classes.rules.standings import Medal, Round, Standings
from bot.school.classes.screens import phrases
from bot.school.classes.screens.actions import EnterClass, RefreshCard, ShowResults
from bot.school.classes.screens.class_actions import ShowClass
from bot.school.classes.screens.join_link import join_link, qr_code
from bot.school.classes.screens.projected import StarBestMoves
from bot.school.classes.screens.work_actions import ShowFormats
from bot.views.cupboard import Cupboard, open_cupboard
from bot.views.games.base import MatchboxGameView
from bot.views.links import JOIN_LINK, PLAY_LINK, RESULTS_LINK
from bot.views.pictures.plot import Mark, Scorer, Spread
from bot.views.pictures.sheet import Sheet
from bot.views.voice import say
from engine.evidence import BeadChange
from engine.learners.matchbox import Matchbox
from storage.classes import Class

ALIASES_IN_A_TIE = 4
# With more challenges than this, a card has room only for each one's progress.
FULL_ON_A_CARD = 2
# Telegram's 1,024, less the bot's name, which is added to commands in a group.
CAPTION_LENGTH = 980


def card_of(
    school_class: Class,
    students: int,
    shown: Sequence[Standings],
    url: str | None = None,
    in_browser: bool = False,
) -> Screen:
    """A class's card. `shown` has the current challenges, and then any that has just closed.

    It is in the class's language, but for the one in a browser, which only its teacher sees.
    """
    link = join_link(url, school_class.code) if url and not school_class.is_demo else None
    if in_browser:
        return _in_a_browser(school_class, link)
    with reading_in(school_class.language):
        return _in_a_chat(school_class, students, shown, link)


def _in_a_chat(
    school_class: Class, students: int, shown: Sequence[Standings], link: str | None
) -> Screen:
    code = school_class.code
    names = phrases.told_apart([each.round for each in shown])
    running = [each for each in shown if not (each.round.is_over or each.round.is_waiting)]
    joined = ngettext("{n} student joined.", "{n} students joined.", students)
    how = _barred(school_class) or _("Tap Join, or send me `/join` {code}", code=code)
    way_in = _way_in(school_class, f"{joined} {how}", link)
    named = list(zip(names, shown, strict=True))
    # Each is shorter than the last. Beside a picture there is less room.
    texts = (
        paragraphs(way_in, *(_on_card(*each, len(shown) <= FULL_ON_A_CARD) for each in named)),
        paragraphs(way_in, *(_on_card(*each, in_full=False) for each in named)),
        paragraphs(way_in, lines(*(_heading(name, each.round) for name, each in named))),
    )
    text = next((each for each in texts if not link or len(each) <= CAPTION_LENGTH), texts[-1])
    join = Button(_("Join"), Run(f"/join {code}"), link=f"{JOIN_LINK}-{code}")
    buttons = [] if school_class.is_demo else [join]
    if running:
        buttons.append(Button(_("Play"), EnterClass(code), Tone.PRIMARY, f"{PLAY_LINK}-{code}"))
    if shown and shown[-1].round.is_over and not shown[-1].round.is_live:
        buttons.append(results_button(code))
    buttons.append(Button(_("Refresh"), RefreshCard(code), fallback=True))
    return Screen(text, [buttons], qr_code(link) if link else None)


def running(card: Screen, round_: Round, now_showing: Text) -> Screen:
    """The card during a live run, which has all of it but for the ways in."""
    heading = lines(phrases.title(round_), phrases.join_code(round_.school_class))
    return replace(card, text=paragraphs(heading, now_showing))


def _in_a_browser(school_class: Class, link: str | None) -> Screen:
    """Nothing keeps this card current, so it leaves every figure to the class's own page."""
    how = _barred(school_class) or _("Students can send `/join` {code}", code=school_class.code)
    tools = [
        Button(_("Set a challenge"), ShowFormats(school_class.id)),
        Button(_("Projector"), RunForClass(school_class.id, "/class screen")),
    ]
    rows = [[Button(_("Open the class"), ShowClass(school_class.id), Tone.PRIMARY)], tools]
    return Screen(_way_in(school_class, how, link), rows, qr_code(link) if link else None)


def _way_in(school_class: Class, how: str, link: str | None) -> Text:
    return lines(
        quoted(school_class.name),
        bold(phrases.join_code(school_class)),
        how,
        fill("With no account, scan the QR code or open {link}", link=linked(link))
        if link
        else None,
    )


def _barred(school_class: Class) -> str | None:
    if school_class.is_demo:
        return _("Nobody else can join a demo.")
    return _("Joining is locked.") if school_class.locked else None


def _heading(name: str, round_: Round) -> Text:
    return inline(bold(name), " · ", phrases.state(round_))


def _on_card(name: str, standings: Standings, in_full: bool) -> Text:
    round_ = standings.round
    heading = _heading(name, round_)
    if round_.is_waiting:
        return heading
    progress = lines(heading, phrases.totals(standings))
    if round_.is_over:
        progress = lines(progress, phrases.medals(standings.medals))
    if in_full and standings.teams:
        progress = lines(progress, top(standings))
    if round_.is_over or not in_full:
        return progress
    return paragraphs(progress, lines(round_.format.brief, phrases.terms(round_)))


def retired_card() -> Screen:
    return Screen(lines(_("This class card is no longer in use.")))


def how_to_move(school_class: Class, platform: str) -> Screen:
    """A private message to the teachers of a class whose card can't be written."""
    text = paragraphs(
        fill(
            "I can't post the card of {name} on {platform} any more. Its chat was closed or "
            "deleted, or I am not allowed to write there.",
            name=quoted(school_class.name),
            platform=platform.title(),
        ),
        fill(
            "To move the card, send [/class card] in a {platform} chat where I can write. The "
            "same chat will do, once it lets me.",
            platform=platform.title(),
        ),
        _(
            "No scores are lost, and students can play on. Any reveal that the class has missed "
            "will come with the card."
        ),
    )
    return Screen(text)


def results_button(code: str, in_group: bool = True, challenge_id: int = 0) -> Button:
    """Without a `challenge_id`, it shows the last to close."""
    link = f"{RESULTS_LINK}-{code}-{challenge_id}" if challenge_id else f"{RESULTS_LINK}-{code}"
    return Button(_("Results"), ShowResults(code, challenge_id), link=link if in_group else None)


def leaderboard(standings: Standings, all_medals: Counter[Medal] | None) -> Screen:
    round_ = standings.round
    text = paragraphs(
        lines(phrases.title(round_), phrases.state(round_), phrases.totals(standings)),
        lines(
            None if round_.is_over else _("As it stands:"),
            phrases.medals(standings.medals),
            top(standings),
        ),
        _("Over all its challenges: {medals}", medals=phrases.medals(all_medals))
        if all_medals
        else None,
    )
    return Screen(text, [[results_button(round_.school_class.code)]] if round_.is_over else ())


def pooled(standings: Standings, learners: Sequence[Matchbox]) -> Cupboard:
    """Everyone's beads, tipped into one set of cups."""
    pool = standings.round.rules.new_learner()
    if learners:
        pool.cups = [
            list(map(sum, zip(*cups, strict=True)))
            for cups in zip(*(each.cups for each in learners), strict=True)
        ]
    # Those that most students changed come first, and so are the ones pictured.
    counted = Counter(cup.key for each in learners for cup in each.describe() if cup.touched)
    touched = [key for key, _count in counted.most_common()]
    used = [BeadChange(key, "", 0, 0) for key in touched]
    return open_cupboard(pool, used, marked=standings.round.shows_best_moves)


def reveal_pictures(
    standings: Standings, cupboard: Cupboard, learners: int
) -> tuple[Sheet, Spread | None]:
    round_, challenge = standings.round, standings.round.challenge
    whose = (
        ngettext("The beads of {n} machine, pooled", "The beads of {n} machines, pooled", learners)
        if learners
        else _("Nobody finished a game")
    )
    # Translators: Under a picture's title. {totals} counts the cups and beads in it.
    pictured = _("Shown: {totals}", totals=cupboard.totals_of(cupboard.pictured))
    sheet = replace(
        cupboard.sheet(),
        title=_("{title}: what the class taught", title=round_.format.title),
        subtitle=f"{whose}  ·  {pictured}",
    )
    marks = {
        Mark.UNTAUGHT: round_.format.untaught_score or None,
        Mark.SILVER: None if challenge.silver == challenge.gold else challenge.silver,
        Mark.GOLD: challenge.gold,
    }
    scores = standings.known_scores
    if len(scores) < FEWEST_IN_A_SPREAD:
        return sheet, None
    return sheet, Spread(
        scores,
        {name: at for name, at in marks.items() if at is not None},
        Scorer.TEAM if standings.teams else Scorer.STUDENT,
    )


def draw_reveal(view: MatchboxGameView, sheet: Sheet, spread: Spread | None) -> bytes:
    """A PNG of the pooled cups, above the spread of scores if there is one. Runs in a worker."""
    from bot.views.pictures.page import stacked
    from bot.views.pictures.spread import draw_spread

    cups = view.draw(sheet)
    return stacked(cups, draw_spread(spread)) if spread else cups


def reveal(standings: Standings, cupboard: Cupboard, png: bytes) -> Screen:
    """The beads, and the question of which are best, until a teacher has starred them."""
    round_ = standings.round
    picture = Picture(f"{round_.format.name}-reveal.png", png, cupboard.pages()[0])
    if round_.shows_best_moves:
        return Screen(reveal_text(standings, _("★ marks the best moves.")), attachment=picture)
    star = StarBestMoves(round_.school_class.code, round_.challenge.id)
    text = reveal_text(standings, bold(_("Which moves do you think are best?")))
    return Screen(text, [[Button(_("Show best moves"), star, Tone.PRIMARY)]], picture)


def stars_wait() -> Screen:
    return say(_("Your teacher will show the best moves. Which do you think they are?"))


def reveal_text(standings: Standings, news: Text | str | None = None) -> Text:
    round_, scores = standings.round, standings.known_scores
    return paragraphs(
        # Translators: The reveal is the showing of results and answers when a challenge ends.
        lines(fill("{title}: the reveal", title=phrases.title(round_)), phrases.totals(standings)),
        lines(
            phrases.medals(standings.medals),
            top(standings),
            # Translators: The median.
            _("The middle score was {score:g}.", score=median(scores))
            if len(scores) >= FEWEST_IN_A_SPREAD
            else None,
        ),
        news,
        round_.format.moral,
    )


def no_results() -> Screen:
    return say(_("There are no results yet. They come when a challenge ends."))


def no_challenge_yet() -> Screen:
    return say(_("This class has had no challenge yet."))


def top(standings: Standings) -> Text:
    return lines(*leaders(standings))


def leaders(standings: Standings) -> list[str]:
    """A line for each place of the leading teams, or else of the leading students."""
    if standings.teams:
        return [
            place_line(place, [each.name for each in tied], standings.round.known_score(tied[0]))
            for place, tied in standings.top_teams
        ]
    return [
        place_line(place, [each.member.alias for each in tied], tied[0].known_score)
        for place, tied in standings.top
    ]


def place_line(place: int, tied: Sequence[str], score: int) -> str:
    names = phrases.and_more(", ".join(tied[:ALIASES_IN_A_TIE]), len(tied) - ALIASES_IN_A_TIE)
    return f"#{place} {names}: {score}"
