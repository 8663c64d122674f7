"""A reveal's slides. Each is a picture, and none shows a real name or a last place."""

from collections.abc import Sequence

from bot.chat.projection import Bar, Dots, Medals, Slide
from bot.chat.text import lines
from bot.i18n import _
from bot.school.classes.rules.reveals import FEWEST_IN_A_SPREAD, Band, RevealPart, bands, parts_of
from bot.school.classes.rules.standings import Medal, Round, Standings
from bot.school.classes.screens import cards, phrases
from bot.school.classes.screens.exhibits import Breakdown
from bot.school.projector.screens.wall import pooled
from engine.learners.matchbox import Cup

MOST_BARS = 7


def slides(
    standings: Standings,
    learners: Sequence[Sequence[Cup]],
    breakdowns: Sequence[Breakdown],
    spoiled: Round | None,
) -> list[Slide]:
    """No move is starred if that would give away the answers to `spoiled`."""

    def slide(part: RevealPart) -> Slide:
        match part:
            case RevealPart.BEST if spoiled:
                # Translators: "They" are the best moves, and {title} is another challenge's.
                text = _(
                    "They stay hidden until {title} has ended too.", title=phrases.heading(spoiled)
                )
                return Slide(_("The best moves"), lines(text))
            case RevealPart.BEADS | RevealPart.BEST:
                return pooled(standings.round, learners, marked=part == RevealPart.BEST)
            case RevealPart.FINDINGS:
                return _findings(standings, breakdowns)
            case RevealPart.SCORES:
                return _scores(standings)
            case RevealPart.MEDALS:
                return _medals(standings)

    return list(map(slide, parts_of(standings)))


def _findings(standings: Standings, breakdowns: Sequence[Breakdown]) -> Slide:
    if not breakdowns:
        return Slide(phrases.heading(standings.round), lines(phrases.totals(standings)))
    found = breakdowns[0]
    # Where only a few met something, the class could tell whose mistake was whose.
    fewest = 1 if found.is_dealt_blind else FEWEST_IN_A_SPREAD
    shown = [each for each in found.shares if each.total >= fewest][:MOST_BARS]
    bars = [
        Bar(
            each.label,
            each.count,
            each.total,
            found.counted.format(count=each.count, total=each.total),
        )
        for each in shown
    ]
    if not found.shares:
        # Translators: Under a heading such as the faults that were missed.
        return Slide(found.title, lines(_("None at all.")))
    if not bars:
        # Translators: Too few students met each question or fault.
        return Slide(found.title, lines(_("Too few met each one to show them.")))
    left_out = len(found.shares) - len(bars)
    return Slide(
        found.title,
        lines(_("Not shown: {count} more.", count=left_out) if left_out else None),
        bars=bars,
    )


def _scores(standings: Standings) -> Slide:
    untaught = standings.round.format.untaught_score
    text = _("One dot for each team.") if standings.teams else _("One dot for each student.")
    return Slide(
        _("The spread of scores"),
        lines(text),
        spread=[Dots(_band_name(each), each.scorers) for each in bands(standings.known_scores)],
        footer=_("An untaught machine scores {score}.", score=untaught) if untaught else "",
    )


def _band_name(band: Band) -> str:
    if band.low is None:
        return _("Up to {score}", score=band.high) if band.high else "0"
    return str(band.low) if band.low == band.high else f"{band.low}–{band.high}"


def _medals(standings: Standings) -> Slide:
    round_, tally = standings.round, standings.medals
    on_offer = list(Medal) if round_.challenge.gold is not None else [Medal.BRONZE]
    return Slide(
        _("{title}: the medals", title=phrases.heading(round_)),
        lines(phrases.totals(standings)),
        medals=[
            Medals(each, tally[each], phrases.medals_won(each, tally[each])) for each in on_offer
        ],
        leaders=cards.leaders(standings),
        footer=str(lines(round_.format.moral)),
    )
