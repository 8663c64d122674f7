"""The questions on updating cups and reading them."""

from itertools import zip_longest

from bot.chat.text import Text, block, bold, lines, paragraphs
from bot.school.quiz.rules.cups import LEARNER, BeadOut, Chance, Counts, Played, Update
from bot.school.quiz.rules.ideas import Mistake
from bot.school.quiz.screens.draft import Draft, wrong
from bot.views import words
from bot.views.games import MATCHBOX_VIEWS
from bot.views.machines import BY_RULE
from bot.views.machines.matchbox import bead_table
from engine.game import Move, Result
from storage.quizzes import Choice, Figure

NIM, HEXAPAWN = MATCHBOX_VIEWS["nim"], MATCHBOX_VIEWS["hexapawn"]
_BAD_UPDATES = {
    Result.WIN: {
        Mistake.NO_CHANGE: "Every move that it made shares the credit, not only its last.",
        Mistake.WRONG_AMOUNT: "That is the right row, but a win adds exactly 2 beads.",
        Mistake.WRONG_WAY: "That is what a loss does, and it won this game.",
        Mistake.WHOLE_CUP: "If every row gained, it could never tell one move from another.",
        Mistake.RIVALS_TOO: "Moves that it didn't draw lose nothing: it never tried them.",
    },
    Result.LOSS: {
        Mistake.NO_CHANGE: "Every move that it made shares the blame, not only its last.",
        Mistake.EMPTIES: "Under this rule no move ever runs out: its last bead always stays.",
        Mistake.WRONG_AMOUNT: "That is the right row, but a loss takes away only 1 bead.",
        Mistake.WRONG_WAY: "That is what a win does, and it lost this game.",
        Mistake.WHOLE_CUP: "Moves that it didn't draw lose nothing: it never tried them.",
        Mistake.RIVALS_TOO: "Moves that it didn't draw gain nothing: it never tried them.",
    },
}
_BAD_CHANCES = {
    Mistake.COUNTS_COLOURS: "That treats all {moves} moves alike. It draws a bead, not a move, so "
    "more beads mean a better chance.",
    Mistake.PLAYS_ITS_FAVOURITE: "It doesn't pick the move with the most beads. It draws without "
    "looking, so any bead can come out.",
    Mistake.COUNTS_THE_OTHERS: "That is the chance that it plays some other move.",
    Mistake.LEAVES_ITS_OWN_OUT: "That is {own} out of {others}, which counts only the other beads. "
    "The total must include this move's too.",
    Mistake.COUNTS_ONE_BEAD: "That is the chance of one bead, and this move has {own} of them.",
}
_BAD_BEADS = {
    Mistake.NO_CHANGE: "It lost, and a loss is just when this machine changes.",
    Mistake.BLAMES_A_WIN: "It won this game, so it has no move to blame.",
    Mistake.BLAMES_THE_FIRST: "Its first move may have been fine. It can't tell, so it leaves that "
    "bead alone.",
    Mistake.BLAMES_THEM_ALL: "That could throw out good moves with the bad, and they would never "
    "come back.",
    Mistake.BLAMES_YOURS: "That move was yours. It draws beads only for its own moves.",
}


def update(puzzle: Update) -> Draft:
    played, draw, view = puzzle.played, puzzle.draw, BY_RULE[puzzle.played.rule]
    result, bead = played.lesson.result, NIM.bead_name(draw.move)
    text = paragraphs(
        f"A Nim machine has this rule. {view.in_brief}",
        *(view.thinking("it", played.match.game, each.position, each.cup) for each in played.draws),
        _result(played),
        bold(f"What does {NIM.cup_name(draw.cup.cup)} hold now, from its top row down?"),
    )
    before = draw.cup.beads[draw.move]
    after = dict(zip(draw.cup.beads, puzzle.counts.right, strict=True))[draw.move]
    working = (
        f"It drew “{bead}” there, so that row goes from {before} to {after}. No other row changes."
        if after != before
        else f"It drew “{bead}” there, but that row is down to its last bead, which stays."
    )
    others = (
        wrong(_counts(counts), mistake, _BAD_UPDATES[result][mistake])
        for counts, mistake in puzzle.counts.wrong.items()
    )
    return Draft(text, [Choice(_counts(puzzle.counts.right), working), *others])


def chance(puzzle: Chance) -> Draft:
    beads, right = puzzle.cup.beads, puzzle.percentages.right
    own, total = beads[puzzle.move], sum(beads.values())
    names = {move: NIM.bead_name(move) for move in beads}
    text = paragraphs(
        lines(f"A Nim machine opens {NIM.cup_name(puzzle.cup.cup)}:", bead_table(beads, names)),
        bold(f"About what is the chance that it takes {puzzle.move}?"),
    )
    working = f"That move has {own} of the {total} beads, which is about {right}%."
    facts = {"own": own, "others": total - own, "moves": len(beads)}
    others = (
        wrong(f"{percentage}%", mistake, _BAD_CHANCES[mistake].format(**facts))
        for percentage, mistake in puzzle.percentages.wrong.items()
    )
    return Draft(text, [Choice(f"{right}%", working), *others])


def bead_out(puzzle: BeadOut) -> Draft:
    played, match, right = puzzle.played, puzzle.played.match, puzzle.beads.right
    text = paragraphs(
        lines(
            f"You played White against a Hexapawn machine with the usual rule, "
            f"“{words.rule(played.rule)}”.",
            _record(played),
        ),
        HEXAPAWN.board(match.positions[-1], match.moves[-1]),
        _result(played),
        bold("Which beads does it throw out?"),
    )
    working = (
        f"A loss throws out only the last bead that it drew, which was {right[0]}."
        if right
        else "This machine changes only when it loses, so all its beads stay."
    )
    others = (
        wrong(_beads(moves), mistake, _BAD_BEADS[mistake])
        for moves, mistake in puzzle.beads.wrong.items()
    )
    before = match.game.write_position(match.positions[-2])
    figure = Figure(match.game.name, before, match.moves[-1])
    return Draft(text, [Choice(_beads(right), working), *others], figure)


def _result(played: Played) -> str:
    won = played.lesson.result == Result.WIN
    return "The machine won the game." if won else "The machine lost the game."


def _record(played: Played) -> Text:
    moves = played.match.moves
    rows = zip_longest(moves[LEARNER.other :: 2], moves[LEARNER::2], fillvalue="")
    return block(f"{yours:<7}{its}" for yours, its in [("You", "Machine"), *rows])


def _counts(counts: Counts) -> str:
    return ", ".join(map(str, counts))


def _beads(moves: tuple[Move, ...]) -> str:
    if len(moves) > 1:
        return "All that it drew"
    return f"The one for {moves[0]}" if moves else "None of its beads"
