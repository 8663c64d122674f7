"""The questions on solving Nim backward."""

from bot.chat.text import bold, paragraphs
from bot.i18n import _, lazy, ngettext
from bot.school.quiz.rules.ideas import Mistake
from bot.school.quiz.rules.piles import SMALL_PILES, BestTake, LostPile
from bot.school.quiz.screens.draft import Draft, wrong
from bot.views.games import VIEWS
from engine.games.nim import Pile
from storage.quizzes import Choice

_BAD_TAKES = {
    # Translators: These say why an answer is wrong. The fields are numbers of pieces, and a pile
    # "loses" if whoever must move from it does.
    Mistake.TAKES_MOST: lazy("Taking the most is no plan: what counts is the pile that you leave."),
    Mistake.TAKES_LEAST: lazy("A small take is no safer: what counts is the pile that you leave."),
    Mistake.TAKES_TOO_MANY: lazy("{left} is a losing pile, but it is out of reach."),
    Mistake.OFF_BY_ONE: lazy("Close, but one piece out is enough to lose."),
    Mistake.ANY_ODD_PILE: lazy("The losing piles are all odd, but most odd piles can be won."),
    Mistake.OTHER_ENDING: lazy("{left} is a losing pile only when the last piece wins."),
}
_BAD_PILES = {
    Mistake.USUAL_PILES: lazy("{pile} loses in ordinary Nim, but new rules have new losing piles."),
    Mistake.OTHER_ENDING: lazy(
        "{pile} would lose if the rule for the last piece were the other way round."
    ),
    Mistake.WRONG_STEP: lazy(
        "Losing piles can't be {limit} apart, or one move would go from one to the next."
    ),
}
# By whether the last piece wins.
_RULES = {
    False: lazy(
        "New rules for Nim: take at least 1 piece and at most {limit}. Whoever takes the last "
        "piece loses."
    ),
    True: lazy(
        "New rules for Nim: take at least 1 piece and at most {limit}. Whoever takes the last "
        "piece wins."
    ),
}
_FIRST_LOSS = {
    False: lazy("Start at the end: {first} loses, since you must take the last piece."),
    True: lazy("Start at the end: {first} loses, since whatever you take, they can take the rest."),
}


def best_take(puzzle: BestTake) -> Draft:
    game, pile, right, view = puzzle.game, puzzle.pile, puzzle.takes.right, VIEWS["nim"]

    def why_not(take: int, mistake: Mistake) -> str:
        left = pile - take
        if take > pile // 2:
            then = _("You may take only half the pile, which is {most} at most.", most=pile // 2)
        else:
            reply = game.winning_take(left)
            # Translators: "They" is your one opponent. Each field is a number of pieces.
            then = _(
                "From {left} they take {reply}, and you face the losing pile {pile}.",
                left=left,
                reply=reply,
                pile=left - reply,
            )
        return f"{_BAD_TAKES[mistake].format(left=left)} {then}"

    text = paragraphs(
        _("Nim: {rules}", rules=view.rules),
        view.board(Pile(pile), None),
        bold(_("It is your move. How many do you take, to be sure of winning?")),
    )
    # Translators: {piles} is "1, 3, 7, 15", and "them" is your one opponent.
    working = _(
        "The losing piles go {piles}: each is double the last, plus 1. Taking {take} leaves them "
        "{left}.",
        piles=_listed(game.lost_piles(pile)),
        take=right,
        left=pile - right,
    )
    others = (
        wrong(_taken(take), mistake, why_not(take, mistake))
        for take, mistake in puzzle.takes.wrong.items()
    )
    return Draft(text, [Choice(_taken(right), working), *others])


def lost_pile(puzzle: LostPile) -> Draft:
    game, lost = puzzle.game, puzzle.game.lost_piles(SMALL_PILES[-1])

    def why_not(pile: int, mistake: Mistake) -> str:
        take = game.winning_take(pile)
        then = _(
            "From {pile} you win by taking {take}, which leaves {left}.",
            pile=pile,
            take=take,
            left=pile - take,
        )
        return f"{_BAD_PILES[mistake].format(pile=pile, limit=game.limit)} {then}"

    text = paragraphs(
        _RULES[game.last_piece_wins].format(limit=game.limit),
        bold(_("It is your move, against a perfect player. From which pile are you sure to lose?")),
        # Translators: That is, work it out on paper.
        _("Work up from a pile of 1. Paper helps."),
    )
    assert game.limit
    onward = ngettext(
        "The next {n} pile wins by leaving that one, and so on. The losing piles go {piles}.",
        "The next {n} piles win by leaving that one, and so on. The losing piles go {piles}.",
        game.limit,
        piles=_listed(lost),
    )
    working = f"{_FIRST_LOSS[game.last_piece_wins].format(first=lost[0])} {onward}"
    others = (
        wrong(_pile(pile), mistake, why_not(pile, mistake))
        for pile, mistake in puzzle.piles.wrong.items()
    )
    return Draft(text, [Choice(_pile(puzzle.piles.right), working), *others])


def _taken(pieces: int) -> str:
    return ngettext("{n} piece", "{n} pieces", pieces, context="how many do you take?")


def _pile(pieces: int) -> str:
    return ngettext("{n} piece", "{n} pieces", pieces, context="a pile's size")


def _listed(piles: list[int]) -> str:
    return ", ".join(map(str, piles))
