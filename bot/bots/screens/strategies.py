"""Choosing a strategy for a bot to study, and what came of it."""

from collections.abc import Iterator, Sequence

from bot.bots.screens.named import AnyBot, explained
from bot.chat.actions import Run
from bot.chat.screen import Button, Screen, Tone, rows_of
from bot.chat.text import Text, bold, details, fill, inline, lines, paragraphs, quoted
from bot.views import words
from bot.views.drafts import keep_or_discard, offer
from bot.views.games import VIEWS
from bot.views.jobs import Progress
from bot.views.machines import social_cups, social_leanings
from bot.views.machines.social_words import doing
from engine.games.social.choices import SecretGame, Volunteer
from engine.teaching.strategies import Schooled, Stage, lessons_for

# Each as a plan that every player at the table follows.
PLANS = {
    "cooperator": "Keep to a plan that all three can share, and turn on whoever last broke it.",
    "ranked": "The same, but start each game against one player, picked by rating.",
    "turns": "Take turns. Whoever has been winning gives way to whoever has been losing.",
    "caste": "Know your place. Whoever has been losing keeps giving way to the winners.",
    "hunter": "Bid 6, and hope that the other bids low.",
    "giver": "Bid 3, and leave room for the other.",
    "fair": "Help, unless the other owes you two favours or more, or picks by chance.",
}
ALIASES = {"cooperative": "cooperator", "cooperate": "cooperator", "take turns": "turns"}
# From this share of its moves on, it has picked the strategy up.
ALIKE = 0.8


def ways_to_teach(bot: AnyBot) -> Screen:
    ways = {
        "Study": "It watches other players follow a strategy",
        "Train": "It plays against copies of itself",
        "Play": "It learns from your moves as well as its own",
    }
    buttons = [
        bot.menu("Study", "study", Tone.PRIMARY),
        bot.run("Train", "train"),
        bot.run("Play", "play"),
    ]
    text = paragraphs(
        bot.doing("ways to teach it"),
        "Start with Study: it watches other players follow a strategy.",
        explained(ways.items()),
    )
    return Screen(text, [buttons, [bot.menu("Back", "select")]])


def _picks(bot: AnyBot, strategies: Sequence[str]) -> list[Button]:
    return [bot.run(name.capitalize(), f"study {name}") for name in strategies]


def menu(bot: AnyBot, strategies: Sequence[str]) -> Screen:
    games = words.count(lessons_for(bot.learner.game), "game")
    text = paragraphs(
        bot.doing("which strategy should it study?"),
        lines(*(inline(bold(f"{name.capitalize()}:"), f" {PLANS[name]}") for name in strategies)),
        details(
            f"It will watch {games} among players who follow it. Now and then one of them slips, "
            "so it also sees what comes of breaking the strategy."
        ),
    )
    return Screen(text, [*rows_of(_picks(bot, strategies), 2), [bot.menu("Back", "teach")]])


def no_such_strategy(bot: AnyBot, typed: str, strategies: Sequence[str]) -> Screen:
    text = fill(
        "{game} has no strategy called {typed}. {name} can study {strategies}.",
        game=VIEWS[bot.listing.game].title,
        typed=quoted(typed),
        name=bot.name,
        strategies=words.either(strategies),
    )
    return Screen(text, rows_of(_picks(bot, strategies), 2))


def for_other_games(bot: AnyBot, strategy: str, games: Sequence[str]) -> Screen:
    text = fill(
        "{name} plays {game}, and {strategy} is a strategy for {games}. Make a bot for one of "
        "those, and it can study it.",
        name=bot.name,
        game=VIEWS[bot.listing.game].title,
        strategy=quoted(strategy),
        games=words.either(VIEWS[game].title for game in games),
    )
    makers = [Button(f"New bot: {VIEWS[game].title}", Run(f"/bot new {game}")) for game in games]
    return Screen(text, rows_of(makers, 2))


def studying(bot: AnyBot, strategy: str) -> Progress:
    return Progress(bot.doing(f"studying {words.opponent(strategy)}"), "game")


def studied(bot: AnyBot, strategy: str, result: Schooled, draft_id: int) -> Screen:
    before, after, game = result.before, result.after, bot.learner.game
    teacher, games = words.opponent(strategy), words.count(lessons_for(game), "game")
    is_unlike = after.likeness < max(ALIKE, before.likeness)
    reasons = list(_why_unlike(bot, strategy, after)) if is_unlike else []
    text = paragraphs(
        bot.doing(f"a copy studied {teacher}, for {games}"),
        social_leanings.change(before.portrait, after.portrait),
        lines(
            f"It picks the same move as {teacher} {after.likeness:.0%} of the time. Before, that "
            f"was {before.likeness:.0%}.",
            *reasons[:1],
            details(*reasons[1:]),
        ),
        _choices(result),
        offer(),
    )
    inside = social_cups.pages(VIEWS[game.name].title, after.portrait)[0]
    return Screen(text, keep_or_discard(draft_id), sketch=inside.figure.sketch(f"{game.name}-cups"))


def _why_unlike(bot: AnyBot, strategy: str, after: Stage) -> Iterator[str]:
    game, offense = bot.learner.game, bot.learner.settings.offense
    if isinstance(game, SecretGame) and after.departure:
        taught, own = (doing(game, move) for move in after.departure)
        yield f"It doesn't just copy. It has seen {own} pay better than {taught}, so it does that."
    else:
        yield "It doesn't just copy. It picks whatever ended best, even if that was a slip."
    if isinstance(game, Volunteer) and offense > 0.5:
        yield f"With an Offense of {offense:g}, it cares more about winning than about not losing."
    if strategy == "ranked":
        yield "It sees only the board, so it can't learn whom to turn on."
    if bot.learner.lessons:
        yield "Its earlier lessons still count too."


def _choices(result: Schooled) -> Text | None:
    if not isinstance(result.bot.game, SecretGame):
        return None
    old, new = (social_cups.choices(each.portrait) for each in (result.before, result.after))
    rows = (f"{table}: {old[table]} → {choice}" for table, choice in new.items())
    return details("Its choice among these bots, before and after:", *rows)
