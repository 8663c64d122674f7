"""The questions on what a matchbox learner can't do.

Under each idea, the right choice is the longest in one case, the shortest in another, and so on.
"""

from bot.chat.text import bold, paragraphs
from bot.school.quiz.rules.ideas import Mistake
from bot.school.quiz.screens.draft import Draft, wrong
from storage.quizzes import Choice


def _case(story: str, question: str, *choices: Choice) -> Draft:
    return Draft(paragraphs(story, bold(question)), choices)


OPPONENTS = (
    _case(
        "A Nim machine with Classic cups plays 500 games from a pile of 10. A perfect player moves "
        "first every time.",
        "What has it learned?",
        Choice(
            "Nothing useful: no move ever gains a bead",
            "It loses every game, so its good moves lose beads just as its bad ones do.",
        ),
        wrong(
            "Perfect play, by copying its opponent",
            Mistake.COPIES,
            "It never looks at its opponent's moves. Only the beads that it drew can change.",
        ),
        wrong(
            "Good play, after so much practice",
            Mistake.PRACTICE_IS_ENOUGH,
            "Practice helps only if some games go better than others.",
        ),
        wrong(
            "Why 1, 3 and 7 are the losing piles",
            Mistake.UNDERSTANDS,
            "It holds only beads. It has nowhere to keep an idea such as a losing pile.",
        ),
    ),
    _case(
        "A friend wants to help your Nim machine, which has Classic cups. They lose to it on "
        "purpose, 50 times.",
        "What happens to the machine?",
        Choice(
            "Its bad moves gain beads too",
            "A win rewards every move that it made, even a move that should have lost.",
        ),
        wrong(
            "Only its good moves gain any beads",
            Mistake.JUDGES_MOVES,
            "Nothing tells it which moves were good. It is told only that it won.",
        ),
        wrong(
            "It copies them, and starts to lose",
            Mistake.COPIES,
            "It never looks at its opponent's moves. Only the beads that it drew can change.",
        ),
        wrong(
            "It spots the trick, and ignores them",
            Mistake.NOTICES,
            "It can't tell a thrown game from a real one. To it, a win is a win.",
        ),
    ),
    _case(
        "Four people each coach a new Nim machine with Classic cups. Each plays it 20 games, "
        "moving first from a pile of 10.",
        "Who is likely to teach it best?",
        Choice(
            "One who slips once, then plays perfectly",
            "After that slip it can win, but only with good moves, so only those gain beads.",
        ),
        wrong(
            "One who shows it the best move on every turn",
            Mistake.COPIES,
            "It doesn't copy. Against perfect play it never wins, so no move gains a bead.",
        ),
        wrong(
            "One who lets it win every game",
            Mistake.WINS_ARE_PROOF,
            "If it always wins, its bad moves gain beads along with its good ones.",
        ),
        wrong(
            "One who tells it the winning trick",
            Mistake.UNDERSTANDS,
            "It can't take advice. Only the result of a game changes its beads.",
        ),
    ),
    _case(
        "A Hexapawn machine has the usual rule, “Learn by losing”. It beats a beginner ten times "
        "in a row.",
        "What did those ten games do to it?",
        Choice(
            "Nothing: its boxes are as they were",
            "It changes only when it loses, so it needs an opponent who can beat it.",
        ),
        wrong(
            "They added beads for its winning moves",
            Mistake.OTHER_RULE,
            "Classic cups would do that. This rule never adds a bead.",
        ),
        wrong(
            "They made it unbeatable",
            Mistake.WINS_ARE_PROOF,
            "Its bad beads are all still there. The beginner just didn't find them.",
        ),
        wrong(
            "They taught it the beginner's bad habits",
            Mistake.COPIES,
            "It never picks up its opponent's moves. Only the beads that it drew can change.",
        ),
    ),
)

REASONS = (
    _case(
        "A trained matchbox machine takes 3 from a pile of 10, which is the best move.",
        "Why did it take 3?",
        Choice(
            "That was the bead it drew",
            "Earlier games set the odds, and luck did the rest. It has no other reason.",
        ),
        wrong(
            "It knows that 7 is a losing pile",
            Mistake.UNDERSTANDS,
            "You may know that, but it doesn't. Its cup holds beads, and no reasons.",
        ),
        wrong(
            "It looked ahead to the end of the game",
            Mistake.PLANS,
            "It never looks ahead. It opens one cup, for the pile in front of it.",
        ),
        wrong(
            "It was once told that 3 is right",
            Mistake.JUDGES_MOVES,
            "Nobody ever tells it the right move, only how each game ended.",
        ),
    ),
    _case(
        "A Nim machine with Classic cups has played well for weeks. Today it makes a terrible "
        "move.",
        "Why?",
        Choice(
            "A bad move still has a bead, and it came out",
            "Every move keeps at least one bead, so a bad one gets rare but never impossible.",
        ),
        wrong(
            "It is setting a clever trap for you",
            Mistake.PLANS,
            "It can't plan a trap. It draws one bead at a time, and never looks ahead.",
        ),
        wrong(
            "It saw that you were weak, and relaxed",
            Mistake.NOTICES,
            "It has no idea who it is playing. The cup is the same for everyone.",
        ),
        wrong(
            "It must be broken, to slip like that",
            Mistake.IS_FIXED,
            "Nothing is broken. Its moves are drawn by chance, however long it has trained.",
        ),
    ),
    _case(
        "Two new Nim machines have the same rule. Each plays 30 games against the same opponent, "
        "and their cups end up different.",
        "Why do they differ?",
        Choice(
            "They drew different beads, by luck",
            "Different draws make different games, and those change different beads.",
        ),
        wrong(
            "One understood the game sooner",
            Mistake.UNDERSTANDS,
            "Neither understands anything. They began exactly alike.",
        ),
        wrong(
            "Each decided on a plan of its own to follow",
            Mistake.PLANS,
            "Neither has a plan. Each move is a bead, drawn without looking.",
        ),
        wrong(
            "One of them must have a fault somewhere",
            Mistake.IS_FIXED,
            "Both can be working well. The same rule needn't give the same games.",
        ),
    ),
    _case(
        "A Nim machine with Classic cups makes one bad move and two good ones, and wins the game.",
        "What does it find out?",
        Choice(
            "Only that the game ended in a win",
            "The result is all that it gets, so the bad move gains beads like the other two.",
        ),
        wrong(
            "Which of its moves was the bad one",
            Mistake.JUDGES_MOVES,
            "Nothing marks its moves one by one. Only many games can sort good from bad.",
        ),
        wrong(
            "Where its opponent went wrong",
            Mistake.NOTICES,
            "It pays no attention to its opponent's moves.",
        ),
        wrong(
            "Why its good moves worked",
            Mistake.UNDERSTANDS,
            "A cup can hold more beads for a move, but never a reason for it.",
        ),
    ),
)

CHANGES = (
    _case(
        "A Nim machine is well trained. You change one rule: now whoever takes the last piece "
        "wins. You keep its cups.",
        "How does it play the next game?",
        Choice(
            "Just as it did before the change",
            "Its beads are the same, so its moves are too. Only new results can shift them.",
        ),
        wrong(
            "It turns its strategy round to suit",
            Mistake.UNDERSTANDS,
            "It never knew what the goal was, so it has nothing to turn round.",
        ),
        wrong(
            "It sees the change, and starts afresh",
            Mistake.NOTICES,
            "It can't see a rule. All that it ever gets is a pile and a result.",
        ),
        wrong(
            "Still well, since it is good at Nim",
            Mistake.CARRIES_OVER,
            "Its beads aim for the old losing piles, and the new rule has different ones.",
        ),
    ),
    _case(
        "A Nim machine with Classic cups has mastered every pile up to 10. Now, for the first "
        "time, it faces a pile of 18.",
        "What does it do?",
        Choice(
            "It picks any legal move, all equally likely",
            "Cup 18 has never been opened, so its beads are as they were at the start.",
        ),
        wrong(
            "It extends 1, 3, 7, and leaves you 15",
            Mistake.UNDERSTANDS,
            "You can see that pattern, but it can't. Each cup learns alone.",
        ),
        wrong(
            "It uses its best move from cup 10",
            Mistake.CARRIES_OVER,
            "Each pile has its own cup, and nothing passes from one cup to another.",
        ),
        wrong(
            "It works backward from the end",
            Mistake.PLANS,
            "That is solving the game. A matchbox machine only draws beads.",
        ),
    ),
    _case(
        "A matchbox machine has become a Nim champion. Now you want it to play Hexapawn.",
        "How much does its Nim training help?",
        Choice(
            "Not at all: it has to start from scratch again",
            "Its cups are for piles. Hexapawn needs new boxes, with untrained beads.",
        ),
        wrong(
            "A lot: it has learned how to think ahead",
            Mistake.PLANS,
            "It never thought ahead, even at Nim. It only drew beads.",
        ),
        wrong(
            "A bit: it can now learn any game a good deal faster",
            Mistake.CARRIES_OVER,
            "Training changes its beads, and never its way of learning.",
        ),
        wrong(
            "A lot: it knows what winning is",
            Mistake.UNDERSTANDS,
            "To it, a win is only a signal to change some beads.",
        ),
    ),
    _case(
        "You change Nim so that the last piece wins. Two machines with Classic cups then play 200 "
        "games each. One is new, and one had 5,000 games under the old rule.",
        "Which is likely to play better after that?",
        Choice(
            "The new one: it has less to unlearn",
            "The old one has heaps of beads on moves that are now bad, and a loss removes only 1.",
        ),
        wrong(
            "The old one: it has had far more practice",
            Mistake.PRACTICE_IS_ENOUGH,
            "All that practice was for a different goal, so it pulls the wrong way.",
        ),
        wrong(
            "The old one: it soon spots what changed",
            Mistake.NOTICES,
            "It can't spot a change. It can only lose beads, one game at a time.",
        ),
        wrong(
            "Neither: they can't learn it",
            Mistake.IS_FIXED,
            "Beads follow results, whatever the rule is, so both can learn it in time.",
        ),
    ),
)
