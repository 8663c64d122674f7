"""Choosing a strategy for a bot to study, and what came of it."""

from collections.abc import Iterator, Sequence

from bot.bots.screens.labels import PLAY, STUDY, TRAIN
from bot.bots.screens.named import AnyBot, explained
from bot.chat.actions import Run
from bot.chat.screen import Button, Screen, Tone, rows_of
from bot.chat.text import Text, bold, details, fill, inline, lines, nfill, paragraphs, quoted
from bot.i18n import Noun, _, either, lazy, ngettext
from bot.views.drafts import keep_or_discard, offer
from bot.views.games import VIEWS
from bot.views.jobs import Progress
from bot.views.machines import social_cups, social_leanings
from bot.views.players import STRATEGIES
from engine.game import Move
from engine.games.social.choices import HELP, SHIRK, SecretGame, Volunteer
from engine.teaching.strategies import Schooled, Stage, lessons_for

# Each as a plan that every player at the table follows.
PLANS = {
    "cooperator": lazy(
        "Keep to a plan that all three can share, and turn on whoever last broke it."
    ),
    "ranked": lazy("The same, but start each game against one player, picked by rating."),
    "turns": lazy("Take turns. Whoever has been winning gives way to whoever has been losing."),
    "caste": lazy("Know your place. Whoever has been losing keeps giving way to the winners."),
    "hunter": lazy("Bid 6, and hope that the other bids low."),
    "giver": lazy("Bid 3, and leave room for the other."),
    "fair": lazy("Help, unless the other owes you two favours or more, or picks by chance."),
}
# Not translated: these are typed, as an option's words.
ALIASES = {"cooperative": "cooperator", "cooperate": "cooperator", "take turns": "turns"}
# From this share of its moves on, it has picked the strategy up.
ALIKE = 0.8


def ways_to_teach(bot: AnyBot) -> Screen:
    ways = [
        (STUDY, _("It watches other players follow a strategy")),
        (TRAIN, _("It plays against copies of itself")),
        (PLAY, _("It learns from your moves as well as its own")),
    ]
    buttons = [
        bot.menu(STUDY, "study", Tone.PRIMARY),
        bot.run(TRAIN, "train"),
        bot.run(PLAY, "play"),
    ]
    text = paragraphs(
        fill("{bot}: ways to teach it", bot=bot.heading),
        _("Start with Study: it watches other players follow a strategy."),
        explained(ways),
    )
    return Screen(text, [buttons, [bot.back("select")]])


def _title(strategy: str) -> str:
    return Noun(STRATEGIES[strategy]).capitalised


def _picks(bot: AnyBot, strategies: Sequence[str]) -> list[Button]:
    # Not translated: a command's line.
    return [bot.run(_title(name), f"study {name}") for name in strategies]


def menu(bot: AnyBot, strategies: Sequence[str]) -> Screen:
    text = paragraphs(
        fill("{bot}: which strategy should it study?", bot=bot.heading),
        lines(*(inline(bold(f"{_title(name)}:"), f" {PLANS[name]}") for name in strategies)),
        details(
            ngettext(
                "It will watch {n} game among players who follow it. Now and then one of them "
                "slips, so it also sees what comes of breaking the strategy.",
                "It will watch {n} games among players who follow it. Now and then one of them "
                "slips, so it also sees what comes of breaking the strategy.",
                lessons_for(bot.learner.game),
            )
        ),
    )
    return Screen(text, [*rows_of(_picks(bot, strategies), 2), [bot.back("teach")]])


def no_such_strategy(bot: AnyBot, typed: str, strategies: Sequence[str]) -> Screen:
    # Translators: {name} is a bot, and {strategies} a list of English words to type.
    text = fill(
        "{game} has no strategy called {typed}. {name} can study {strategies}.",
        game=VIEWS[bot.listing.game].title,
        typed=quoted(typed),
        name=bot.name,
        strategies=either(strategies),
    )
    return Screen(text, rows_of(_picks(bot, strategies), 2))


def for_other_games(bot: AnyBot, strategy: str, games: Sequence[str]) -> Screen:
    text = fill(
        "{name} plays {game}, and {strategy} is a strategy for {games}. Make a bot for one of "
        "those, and it can study it.",
        name=bot.name,
        game=VIEWS[bot.listing.game].title,
        strategy=quoted(strategy),
        games=either(VIEWS[game].title for game in games),
    )
    makers = [
        Button(_("New bot: {game}", game=VIEWS[game].title), Run(f"/bot new {game}"))
        for game in games
    ]
    return Screen(text, rows_of(makers, 2))


def studying(bot: AnyBot, strategy: str) -> Progress:
    if strategy == "cooperator":
        return Progress(fill("{bot}: studying the cooperator", bot=bot.heading))
    name = STRATEGIES[strategy]
    return Progress(fill("{bot}: studying the {strategy} player", bot=bot.heading, strategy=name))


def studied(bot: AnyBot, strategy: str, result: Schooled, draft_id: int) -> Screen:
    before, after, game = result.before, result.after, bot.learner.game
    is_unlike = after.likeness < max(ALIKE, before.likeness)
    reasons = list(_why_unlike(bot, strategy, after)) if is_unlike else []
    text = paragraphs(
        _studied_heading(bot, strategy),
        social_leanings.change(before.portrait, after.portrait),
        lines(
            _likeness(strategy, before.likeness, after.likeness),
            *reasons[:1],
            details(*reasons[1:]),
        ),
        _choices(result),
        offer(),
    )
    inside = social_cups.pages(VIEWS[game.name].title, after.portrait)[0]
    return Screen(text, keep_or_discard(draft_id), sketch=inside.figure.sketch(f"{game.name}-cups"))


def _studied_heading(bot: AnyBot, strategy: str) -> Text:
    games = lessons_for(bot.learner.game)
    if strategy == "cooperator":
        return nfill(
            "{bot}: a copy studied the cooperator, for {n} game",
            "{bot}: a copy studied the cooperator, for {n} games",
            games,
            bot=bot.heading,
        )
    return nfill(
        "{bot}: a copy studied the {strategy} player, for {n} game",
        "{bot}: a copy studied the {strategy} player, for {n} games",
        games,
        bot=bot.heading,
        strategy=STRATEGIES[strategy],
    )


def _likeness(strategy: str, before: float, after: float) -> str:
    if strategy == "cooperator":
        return _(
            "It picks the same move as the cooperator {after:.0%} of the time. Before, that was "
            "{before:.0%}.",
            after=after,
            before=before,
        )
    return _(
        "It picks the same move as the {strategy} player {after:.0%} of the time. Before, that was "
        "{before:.0%}.",
        strategy=STRATEGIES[strategy],
        after=after,
        before=before,
    )


def _departure(taught: Move, own: Move) -> str:
    if own == HELP:
        return _(
            "It doesn't just copy. It has seen helping pay better than shirking, so it does that."
        )
    if own == SHIRK:
        return _(
            "It doesn't just copy. It has seen shirking pay better than helping, so it does that."
        )
    return _(
        "It doesn't just copy. It has seen bidding {own} pay better than bidding {taught}, so it "
        "does that.",
        own=own,
        taught=taught,
    )


def _why_unlike(bot: AnyBot, strategy: str, after: Stage) -> Iterator[str]:
    game, offense = bot.learner.game, bot.learner.settings.offense
    if isinstance(game, SecretGame) and after.departure:
        yield _departure(*after.departure)
    else:
        yield _("It doesn't just copy. It picks whatever ended best, even if that was a slip.")
    if isinstance(game, Volunteer) and offense > 0.5:
        yield _(
            "With an Offense of {offense:g}, it cares more about winning than about not losing.",
            offense=offense,
        )
    if strategy == "ranked":
        yield _("It sees only the board, so it can't learn whom to turn on.")
    if bot.learner.lessons:
        yield _("Its earlier lessons still count too.")


def _choices(result: Schooled) -> Text | None:
    if not isinstance(result.bot.game, SecretGame):
        return None
    old, new = (social_cups.choices(each.portrait) for each in (result.before, result.after))
    rows = (f"{table}: {old[table]} → {choice}" for table, choice in new.items())
    return details(_("Its choice among these bots, before and after:"), *rows)
