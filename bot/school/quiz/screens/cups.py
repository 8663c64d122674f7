"""The questions on updating cups and reading them."""

from itertools import zip_longest

from bot.chat.text import Text, block, bold, inline, lines, paragraphs
from bot.i18n import _, lazy, ngettext, number
from bot.school.quiz.rules.cups import LEARNER, BeadOut, Chance, Counts, Played, Update
from bot.school.quiz.rules.ideas import Mistake
from bot.school.quiz.screens.draft import Draft, wrong
from bot.views import words
from bot.views.games import MATCHBOX_VIEWS
from bot.views.machines import BY_RULE
from bot.views.machines.matchbox import bead_table
from bot.views.participants import IT
from engine.game import Move, Result
from storage.quizzes import Choice, Figure

NIM, HEXAPAWN = MATCHBOX_VIEWS["nim"], MATCHBOX_VIEWS["hexapawn"]
_BAD_UPDATES = {
    Result.WIN: {
        # Translators: These say why an answer is wrong. "It" is the machine, a row is one move's
        # beads in a cup, and to draw is to pick a bead.
        Mistake.NO_CHANGE: lazy("Every move that it made shares the credit, not only its last."),
        Mistake.WRONG_AMOUNT: lazy("That is the right row, but a win adds exactly 2 beads."),
        Mistake.WRONG_WAY: lazy("That is what a loss does, and it won this game."),
        Mistake.WHOLE_CUP: lazy("If every row gained, it could never tell one move from another."),
        Mistake.RIVALS_TOO: lazy("Moves that it didn't draw lose nothing: it never tried them."),
    },
    Result.LOSS: {
        Mistake.NO_CHANGE: lazy("Every move that it made shares the blame, not only its last."),
        Mistake.EMPTIES: lazy("Under this rule no move ever runs out: its last bead always stays."),
        Mistake.WRONG_AMOUNT: lazy("That is the right row, but a loss takes away only 1 bead."),
        Mistake.WRONG_WAY: lazy("That is what a win does, and it lost this game."),
        Mistake.WHOLE_CUP: lazy("Moves that it didn't draw lose nothing: it never tried them."),
        Mistake.RIVALS_TOO: lazy("Moves that it didn't draw gain nothing: it never tried them."),
    },
}
_BAD_BEADS = {
    Mistake.NO_CHANGE: lazy("It lost, and a loss is just when this machine changes."),
    Mistake.BLAMES_A_WIN: lazy("It won this game, so it has no move to blame."),
    Mistake.BLAMES_THE_FIRST: lazy(
        "Its first move may have been fine. It can't tell, so it leaves that bead alone."
    ),
    Mistake.BLAMES_THEM_ALL: lazy(
        "That could throw out good moves with the bad, and they would never come back."
    ),
    Mistake.BLAMES_YOURS: lazy("That move was yours. It draws beads only for its own moves."),
}


def update(puzzle: Update) -> Draft:
    played, draw, view = puzzle.played, puzzle.draw, BY_RULE[puzzle.played.rule]
    result, bead = played.lesson.result, NIM.bead_name(draw.move)
    text = paragraphs(
        # Translators: The learning rule is described next.
        inline(_("A Nim machine has this rule."), " ", view.in_brief),
        *(
            view.thinking(IT.name, played.match.game, each.position, each.cup)
            for each in played.draws
        ),
        _result(played),
        bold(
            _("What does cup {cup} hold now, from its top row down?", cup=NIM.cup_id(draw.cup.cup))
        ),
    )
    before = draw.cup.beads[draw.move]
    after = dict(zip(draw.cup.beads, puzzle.counts.right, strict=True))[draw.move]
    working = (
        # Translators: {bead} is a move, such as "take 2", and "there" is a cup.
        _(
            "It drew “{bead}” there, so that row goes from {before} to {after}. No other row "
            "changes.",
            bead=bead,
            before=before,
            after=after,
        )
        if after != before
        else _(
            "It drew “{bead}” there, but that row is down to its last bead, which stays.", bead=bead
        )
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
        lines(
            _("A Nim machine opens cup {cup}:", cup=NIM.cup_id(puzzle.cup.cup)),
            bead_table(beads, names),
        ),
        # Translators: "About" is "roughly", and {take} is a number of pieces.
        bold(_("About what is the chance that it takes {take}?", take=puzzle.move)),
    )
    working = ngettext(
        "That move has {own} of the {n} bead, which is about {share:.0%}.",
        "That move has {own} of the {n} beads, which is about {share:.0%}.",
        total,
        own=own,
        share=right / 100,
    )
    others = (
        wrong(_percentage(each), mistake, _bad_chance(mistake, puzzle))
        for each, mistake in puzzle.percentages.wrong.items()
    )
    return Draft(text, [Choice(_percentage(right), working), *others])


def _bad_chance(mistake: Mistake, puzzle: Chance) -> str:
    beads = puzzle.cup.beads
    own = beads[puzzle.move]
    match mistake:
        case Mistake.COUNTS_COLOURS:
            return ngettext(
                "That treats all {n} move alike. It draws a bead, not a move, so more beads mean "
                "a better chance.",
                "That treats all {n} moves alike. It draws a bead, not a move, so more beads mean "
                "a better chance.",
                len(beads),
            )
        case Mistake.PLAYS_ITS_FAVOURITE:
            return _(
                "It doesn't pick the move with the most beads. It draws without looking, so any "
                "bead can come out."
            )
        case Mistake.COUNTS_THE_OTHERS:
            return _("That is the chance that it plays some other move.")
        case Mistake.LEAVES_ITS_OWN_OUT:
            return _(
                "That is {own} out of {others}, which counts only the other beads. The total must "
                "include this move's too.",
                own=own,
                others=sum(beads.values()) - own,
            )
    return _("That is the chance of one bead, and this move has {own} of them.", own=own)


def _percentage(whole: int) -> str:
    return number(whole / 100, ".0%")


def bead_out(puzzle: BeadOut) -> Draft:
    played, match, right = puzzle.played, puzzle.played.match, puzzle.beads.right
    text = paragraphs(
        lines(
            _(
                "You played White against a Hexapawn machine with the rule “{rule}”.",
                rule=words.rule(played.rule),
            ),
            _record(played),
        ),
        HEXAPAWN.board(match.positions[-1], match.moves[-1]),
        _result(played),
        bold(_("Which beads does it throw out?")),
    )
    working = (
        _("A loss throws out only the last bead that it drew, which was {move}.", move=right[0])
        if right
        else _("This machine changes only when it loses, so all its beads stay.")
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
    return _("The machine won the game.") if won else _("The machine lost the game.")


def _record(played: Played) -> Text:
    moves = played.match.moves
    rows = zip_longest(moves[LEARNER.other :: 2], moves[LEARNER::2], fillvalue="")
    you, machine = _("You", context="column of moves"), _("Machine", context="column of moves")
    width = max(len(you) + 2, 7)
    return block(yours.ljust(width) + its for yours, its in [(you, machine), *rows])


def _counts(counts: Counts) -> str:
    return ", ".join(map(str, counts))


def _beads(moves: tuple[Move, ...]) -> str:
    if len(moves) > 1:
        # Translators: These answer "Which beads does it throw out?" {move} is such as b3-b2.
        return _("All that it drew")
    return _("The one for {move}", move=moves[0]) if moves else _("None of its beads")
