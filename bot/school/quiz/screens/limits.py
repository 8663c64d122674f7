"""The questions on what a matchbox learner can't do.

Under each idea, the right choice is the longest in one case, the shortest in another, and so on.
"""

from bot.chat.text import bold, paragraphs
from bot.i18n import _
from bot.school.quiz.rules.ideas import Mistake
from bot.school.quiz.screens.draft import Draft, wrong
from bot.views import words
from storage.quizzes import Choice


def _case(story: str, question: str, *choices: Choice) -> Draft:
    return Draft(paragraphs(story, bold(question)), choices)


def opponents() -> tuple[Draft, ...]:
    return (
        _case(
            # Translators: Each case is a story, a question, and four choices, each followed by its
            # explanation. The first is right. "It" is the machine, and Classic cups is a learning
            # rule. Keep the choices' lengths in about the same order, or length will give the
            # answer away.
            _(
                "A Nim machine with Classic cups plays 500 games from a pile of 10. A perfect "
                "player moves first every time."
            ),
            _("What has it learned?"),
            Choice(
                _("Nothing useful: no move ever gains a bead"),
                _("It loses every game, so its good moves lose beads just as its bad ones do."),
            ),
            wrong(
                _("Perfect play, by copying its opponent"),
                Mistake.COPIES,
                _(
                    "It never looks at its opponent's moves. Only the beads that it drew can "
                    "change."
                ),
            ),
            wrong(
                _("Good play, after so much practice"),
                Mistake.PRACTICE_IS_ENOUGH,
                _("Practice helps only if some games go better than others."),
            ),
            wrong(
                _("Why 1, 3 and 7 are the losing piles"),
                Mistake.UNDERSTANDS,
                _("It holds only beads. It has nowhere to keep an idea such as a losing pile."),
            ),
        ),
        _case(
            _(
                "A friend wants to help your Nim machine, which has Classic cups. They lose to it "
                "on purpose, 50 times."
            ),
            _("What happens to the machine?"),
            Choice(
                _("Its bad moves gain beads too"),
                _("A win rewards every move that it made, even a move that should have lost."),
            ),
            wrong(
                _("Only its good moves gain any beads"),
                Mistake.JUDGES_MOVES,
                _("Nothing tells it which moves were good. It is told only that it won."),
            ),
            wrong(
                _("It copies them, and starts to lose"),
                Mistake.COPIES,
                _(
                    "It never looks at its opponent's moves. Only the beads that it drew can "
                    "change."
                ),
            ),
            wrong(
                _("It spots the trick, and ignores them"),
                Mistake.NOTICES,
                _("It can't tell a thrown game from a real one. To it, a win is a win."),
            ),
        ),
        _case(
            _(
                "Four people each coach a new Nim machine with Classic cups. Each plays it 20 "
                "games, moving first from a pile of 10."
            ),
            _("Who is likely to teach it best?"),
            Choice(
                _("One who slips once, then plays perfectly"),
                _(
                    "After that slip it can win, but only with good moves, so only those gain "
                    "beads."
                ),
            ),
            wrong(
                _("One who shows it the best move on every turn"),
                Mistake.COPIES,
                _("It doesn't copy. Against perfect play it never wins, so no move gains a bead."),
            ),
            wrong(
                _("One who lets it win every game"),
                Mistake.WINS_ARE_PROOF,
                _("If it always wins, its bad moves gain beads along with its good ones."),
            ),
            wrong(
                _("One who tells it the winning trick"),
                Mistake.UNDERSTANDS,
                _("It can't take advice. Only the result of a game changes its beads."),
            ),
        ),
        _case(
            _(
                "A Hexapawn machine has the rule “{rule}”. It beats a beginner ten times in a row.",
                rule=words.rule("gardner"),
            ),
            _("What did those ten games do to it?"),
            Choice(
                _("Nothing: its boxes are as they were"),
                _("It changes only when it loses, so it needs an opponent who can beat it."),
            ),
            wrong(
                _("They added beads for its winning moves"),
                Mistake.OTHER_RULE,
                _("Classic cups would do that. This rule never adds a bead."),
            ),
            wrong(
                _("They made it unbeatable"),
                Mistake.WINS_ARE_PROOF,
                _("Its bad beads are all still there. The beginner just didn't find them."),
            ),
            wrong(
                _("They taught it the beginner's bad habits"),
                Mistake.COPIES,
                _(
                    "It never picks up its opponent's moves. Only the beads that it drew can "
                    "change."
                ),
            ),
        ),
    )


def reasons() -> tuple[Draft, ...]:
    return (
        _case(
            # Translators: Keep the choices' lengths in about the same order, or length will give
            # the answer away.
            _("A trained matchbox machine takes 3 from a pile of 10, which is the best move."),
            _("Why did it take 3?"),
            Choice(
                _("That was the bead it drew"),
                _("Earlier games set the odds, and luck did the rest. It has no other reason."),
            ),
            wrong(
                _("It knows that 7 is a losing pile"),
                Mistake.UNDERSTANDS,
                _("You may know that, but it doesn't. Its cup holds beads, and no reasons."),
            ),
            wrong(
                _("It looked ahead to the end of the game"),
                Mistake.PLANS,
                _("It never looks ahead. It opens one cup, for the pile in front of it."),
            ),
            wrong(
                _("It was once told that 3 is right"),
                Mistake.JUDGES_MOVES,
                _("Nobody ever tells it the right move, only how each game ended."),
            ),
        ),
        _case(
            _(
                "A Nim machine with Classic cups has played well for weeks. Today it makes a "
                "terrible move."
            ),
            _("Why?"),
            Choice(
                _("A bad move still has a bead, and it came out"),
                _(
                    "Every move keeps at least one bead, so a bad one gets rare but never "
                    "impossible."
                ),
            ),
            wrong(
                _("It is setting a clever trap for you"),
                Mistake.PLANS,
                _("It can't plan a trap. It draws one bead at a time, and never looks ahead."),
            ),
            wrong(
                _("It saw that you were weak, and relaxed"),
                Mistake.NOTICES,
                _("It has no idea who it is playing. The cup is the same for everyone."),
            ),
            wrong(
                _("It must be broken, to slip like that"),
                Mistake.IS_FIXED,
                _("Nothing is broken. Its moves are drawn by chance, however long it has trained."),
            ),
        ),
        _case(
            _(
                "Two new Nim machines have the same rule. Each plays 30 games against the same "
                "opponent, and their cups end up different."
            ),
            _("Why do they differ?"),
            Choice(
                _("They drew different beads, by luck"),
                _("Different draws make different games, and those change different beads."),
            ),
            wrong(
                _("One understood the game sooner"),
                Mistake.UNDERSTANDS,
                _("Neither understands anything. They began exactly alike."),
            ),
            wrong(
                _("Each decided on a plan of its own to follow"),
                Mistake.PLANS,
                _("Neither has a plan. Each move is a bead, drawn without looking."),
            ),
            wrong(
                _("One of them must have a fault somewhere"),
                Mistake.IS_FIXED,
                _("Both can be working well. The same rule needn't give the same games."),
            ),
        ),
        _case(
            _(
                "A Nim machine with Classic cups makes one bad move and two good ones, and wins "
                "the game."
            ),
            _("What does it find out?"),
            Choice(
                _("Only that the game ended in a win"),
                _(
                    "The result is all that it gets, so the bad move gains beads like the other "
                    "two."
                ),
            ),
            wrong(
                _("Which of its moves was the bad one"),
                Mistake.JUDGES_MOVES,
                _("Nothing marks its moves one by one. Only many games can sort good from bad."),
            ),
            wrong(
                _("Where its opponent went wrong"),
                Mistake.NOTICES,
                _("It pays no attention to its opponent's moves."),
            ),
            wrong(
                _("Why its good moves worked"),
                Mistake.UNDERSTANDS,
                _("A cup can hold more beads for a move, but never a reason for it."),
            ),
        ),
    )


def changes() -> tuple[Draft, ...]:
    return (
        _case(
            # Translators: Keep the choices' lengths in about the same order, or length will give
            # the answer away.
            _(
                "A Nim machine is well trained. You change one rule: now whoever takes the last "
                "piece wins. You keep its cups."
            ),
            _("How does it play the next game?"),
            Choice(
                _("Just as it did before the change"),
                _("Its beads are the same, so its moves are too. Only new results can shift them."),
            ),
            wrong(
                _("It turns its strategy round to suit"),
                Mistake.UNDERSTANDS,
                _("It never knew what the goal was, so it has nothing to turn round."),
            ),
            wrong(
                _("It sees the change, and starts afresh"),
                Mistake.NOTICES,
                _("It can't see a rule. All that it ever gets is a pile and a result."),
            ),
            wrong(
                _("Still well, since it is good at Nim"),
                Mistake.CARRIES_OVER,
                _("Its beads aim for the old losing piles, and the new rule has different ones."),
            ),
        ),
        _case(
            _(
                "A Nim machine with Classic cups has mastered every pile up to 10. Now, for the "
                "first time, it faces a pile of 18."
            ),
            _("What does it do?"),
            Choice(
                _("It picks any legal move, all equally likely"),
                _("Cup 18 has never been opened, so its beads are as they were at the start."),
            ),
            wrong(
                _("It extends 1, 3, 7, and leaves you 15"),
                Mistake.UNDERSTANDS,
                _("You can see that pattern, but it can't. Each cup learns alone."),
            ),
            wrong(
                _("It uses its best move from cup 10"),
                Mistake.CARRIES_OVER,
                _("Each pile has its own cup, and nothing passes from one cup to another."),
            ),
            wrong(
                _("It works backward from the end"),
                Mistake.PLANS,
                _("That is solving the game. A matchbox machine only draws beads."),
            ),
        ),
        _case(
            _("A matchbox machine has become a Nim champion. Now you want it to play Hexapawn."),
            _("How much does its Nim training help?"),
            Choice(
                _("Not at all: it has to start from scratch again"),
                _("Its cups are for piles. Hexapawn needs new boxes, with untrained beads."),
            ),
            wrong(
                _("A lot: it has learned how to think ahead"),
                Mistake.PLANS,
                _("It never thought ahead, even at Nim. It only drew beads."),
            ),
            wrong(
                _("A bit: it can now learn any game a good deal faster"),
                Mistake.CARRIES_OVER,
                _("Training changes its beads, and never its way of learning."),
            ),
            wrong(
                _("A lot: it knows what winning is"),
                Mistake.UNDERSTANDS,
                _("To it, a win is only a signal to change some beads."),
            ),
        ),
        _case(
            _(
                "You change Nim so that the last piece wins. Two machines with Classic cups then "
                "play 200 games each. One is new, and one had 5,000 games under the old rule."
            ),
            _("Which is likely to play better after that?"),
            Choice(
                _("The new one: it has less to unlearn"),
                _(
                    "The old one has heaps of beads on moves that are now bad, and a loss removes "
                    "only 1."
                ),
            ),
            wrong(
                _("The old one: it has had far more practice"),
                Mistake.PRACTICE_IS_ENOUGH,
                _("All that practice was for a different goal, so it pulls the wrong way."),
            ),
            wrong(
                _("The old one: it soon spots what changed"),
                Mistake.NOTICES,
                _("It can't spot a change. It can only lose beads, one game at a time."),
            ),
            wrong(
                _("Neither: they can't learn it"),
                Mistake.IS_FIXED,
                _("Beads follow results, whatever the rule is, so both can learn it in time."),
            ),
        ),
    )
