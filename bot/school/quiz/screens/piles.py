"""The questions on solving Nim backward."""

from bot.chat.text import bold, paragraphs
from bot.school.quiz.rules.ideas import Mistake
from bot.school.quiz.rules.piles import SMALL_PILES, BestTake, LostPile
from bot.school.quiz.screens.draft import Draft, wrong
from bot.views import words
from bot.views.games import VIEWS
from engine.games.nim import Pile
from storage.quizzes import Choice

_BAD_TAKES = {
    Mistake.TAKES_MOST: "Taking the most is no plan: what counts is the pile that you leave.",
    Mistake.TAKES_LEAST: "A small take is no safer: what counts is the pile that you leave.",
    Mistake.TAKES_TOO_MANY: "{left} is a losing pile, but it is out of reach.",
    Mistake.OFF_BY_ONE: "Close, but one piece out is enough to lose.",
    Mistake.ANY_ODD_PILE: "The losing piles are all odd, but most odd piles can be won.",
    Mistake.OTHER_ENDING: "{left} is a losing pile only when the last piece wins.",
}
_BAD_PILES = {
    Mistake.USUAL_PILES: "{pile} loses in ordinary Nim, but new rules have new losing piles.",
    Mistake.OTHER_ENDING: "{pile} would lose if the rule for the last piece were the other way "
    "round.",
    Mistake.WRONG_STEP: "Losing piles can't be {limit} apart, or one move would go from one to the "
    "next.",
}
# By whether the last piece wins.
_RULES = {
    False: "New rules for Nim: take at least 1 piece and at most {limit}. Whoever takes the last "
    "piece loses.",
    True: "New rules for Nim: take at least 1 piece and at most {limit}. Whoever takes the last "
    "piece wins.",
}
_FIRST_LOSS = {
    False: "Start at the end: {first} loses, since you must take the last piece.",
    True: "Start at the end: {first} loses, since whatever you take, they can take the rest.",
}


def best_take(puzzle: BestTake) -> Draft:
    game, pile, right, view = puzzle.game, puzzle.pile, puzzle.takes.right, VIEWS["nim"]

    def why_not(take: int, mistake: Mistake) -> str:
        left = pile - take
        if take > pile // 2:
            then = f"You may take only half the pile, which is {pile // 2} at most."
        else:
            reply = game.winning_take(left)
            then = f"From {left} they take {reply}, and you face the losing pile {left - reply}."
        return f"{_BAD_TAKES[mistake].format(left=left)} {then}"

    text = paragraphs(
        f"Nim: {view.rules}",
        view.board(Pile(pile), None),
        bold("It is your move. How many do you take, to be sure of winning?"),
    )
    working = (
        f"The losing piles go {_listed(game.lost_piles(pile))}: each is double the last, plus 1. "
        f"Taking {right} leaves them {pile - right}."
    )
    others = (
        wrong(words.count(take, "piece"), mistake, why_not(take, mistake))
        for take, mistake in puzzle.takes.wrong.items()
    )
    return Draft(text, [Choice(words.count(right, "piece"), working), *others])


def lost_pile(puzzle: LostPile) -> Draft:
    game, lost = puzzle.game, puzzle.game.lost_piles(SMALL_PILES[-1])

    def why_not(pile: int, mistake: Mistake) -> str:
        take = game.winning_take(pile)
        then = f"From {pile} you win by taking {take}, which leaves {pile - take}."
        return f"{_BAD_PILES[mistake].format(pile=pile, limit=game.limit)} {then}"

    text = paragraphs(
        _RULES[game.last_piece_wins].format(limit=game.limit),
        bold("It is your move, against a perfect player. From which pile are you sure to lose?"),
        "Work up from a pile of 1. Paper helps.",
    )
    working = (
        f"{_FIRST_LOSS[game.last_piece_wins].format(first=lost[0])} The next {game.limit} piles "
        f"win by leaving that one, and so on. The losing piles go {_listed(lost)}."
    )
    others = (
        wrong(words.count(pile, "piece"), mistake, why_not(pile, mistake))
        for pile, mistake in puzzle.piles.wrong.items()
    )
    return Draft(text, [Choice(words.count(puzzle.piles.right, "piece"), working), *others])


def _listed(piles: list[int]) -> str:
    return ", ".join(map(str, piles))
