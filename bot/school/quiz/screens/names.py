"""What each idea is called, and what a teacher is told of each mistake."""

from bot.i18n import Lazy, lazy
from bot.school.quiz.rules.ideas import Idea, Mistake

TOPICS: dict[str, Lazy] = {
    # Translators: These name the quiz's topics.
    Idea.BEST_TAKE: lazy("Finding the winning move"),
    Idea.LOST_PILE: lazy("Solving new rules backward"),
    Idea.AFTER_A_WIN: lazy("The cups after a win"),
    Idea.AFTER_A_LOSS: lazy("The cups after a loss"),
    Idea.CHANCE: lazy("The chance of a move"),
    Idea.BEAD_OUT: lazy("Which Hexapawn bead goes"),
    Idea.OPPONENTS: lazy("What an opponent teaches"),
    Idea.REASONS: lazy("What a machine knows"),
    Idea.CHANGES: lazy("When the game changes"),
    Idea.NAME_THE_KIND: lazy("Naming a kind of learning"),
    Idea.SPOT_THE_KIND: lazy("Spotting a kind of learning"),
}

MISTAKES: dict[str, Lazy] = {
    # Translators: These tell a teacher what mistake one or more students made. "It" is the
    # machine. Use a form with no gender or number, such as a noun or an infinitive.
    Mistake.TAKES_MOST: lazy("Took as many as possible"),
    Mistake.TAKES_LEAST: lazy("Took just one, to be safe"),
    Mistake.TAKES_TOO_MANY: lazy("Forgot the limit of half"),
    Mistake.OFF_BY_ONE: lazy("Missed the losing pile by one"),
    Mistake.ANY_ODD_PILE: lazy("Thought every odd pile loses"),
    Mistake.OTHER_ENDING: lazy("Mixed up who wins with the last piece"),
    Mistake.USUAL_PILES: lazy("Kept 7 and 15 under new rules"),
    Mistake.WRONG_STEP: lazy("Spaced the losing piles too closely"),
    Mistake.NO_CHANGE: lazy("Left the beads as they were"),
    Mistake.WRONG_AMOUNT: lazy("Moved the wrong number of beads"),
    Mistake.WRONG_WAY: lazy("Mixed up a win and a loss"),
    Mistake.WHOLE_CUP: lazy("Changed the whole cup alike"),
    Mistake.RIVALS_TOO: lazy("Changed moves that were not drawn"),
    Mistake.EMPTIES: lazy("Let a move run out of beads"),
    Mistake.COUNTS_COLOURS: lazy("Took every move as equally likely"),
    Mistake.LEAVES_ITS_OWN_OUT: lazy("Left the move's beads out of the total"),
    Mistake.COUNTS_ONE_BEAD: lazy("Counted one bead, not all the move's"),
    Mistake.COUNTS_THE_OTHERS: lazy("Counted the other moves' beads"),
    # Translators: The draw is the picking of a bead, and not a tie.
    Mistake.PLAYS_ITS_FAVOURITE: lazy("Thought the most beads always wins the draw"),
    Mistake.BLAMES_THE_FIRST: lazy("Blamed its first move, not its last"),
    Mistake.BLAMES_THEM_ALL: lazy("Blamed every move, not just its last"),
    Mistake.BLAMES_YOURS: lazy("Picked its opponent's move"),
    Mistake.BLAMES_A_WIN: lazy("Threw out a bead after a win"),
    Mistake.COPIES: lazy("Thought it copies its opponent"),
    Mistake.UNDERSTANDS: lazy("Thought it understands the game"),
    Mistake.PLANS: lazy("Thought it makes plans"),
    Mistake.JUDGES_MOVES: lazy("Thought it is told which moves are good"),
    Mistake.PRACTICE_IS_ENOUGH: lazy("Thought any practice makes it better"),
    Mistake.WINS_ARE_PROOF: lazy("Thought winning means it plays well"),
    Mistake.NOTICES: lazy("Thought it notices what is going on"),
    Mistake.CARRIES_OVER: lazy("Thought its skill carries over"),
    Mistake.IS_FIXED: lazy("Thought it works like a fixed program"),
    Mistake.OTHER_RULE: lazy("Used another machine's rule"),
    # Translators: "Took A for B" is "mistook A for B".
    Mistake.TEXT_FOR_EXAMPLES: lazy("Took learning from text for learning from labelled examples"),
    Mistake.TEXT_FOR_REWARDS: lazy("Took learning from text for learning from rewards"),
    Mistake.TEXT_FOR_REASONING: lazy("Took learning from text for reasoning"),
    Mistake.EXAMPLES_FOR_TEXT: lazy("Took learning from labelled examples for learning from text"),
    Mistake.EXAMPLES_FOR_REWARDS: lazy(
        "Took learning from labelled examples for learning from rewards"
    ),
    Mistake.EXAMPLES_FOR_REASONING: lazy("Took learning from labelled examples for reasoning"),
    Mistake.REWARDS_FOR_TEXT: lazy("Took learning from rewards for learning from text"),
    Mistake.REWARDS_FOR_EXAMPLES: lazy(
        "Took learning from rewards for learning from labelled examples"
    ),
    Mistake.REWARDS_FOR_REASONING: lazy("Took learning from rewards for reasoning"),
    Mistake.REASONING_FOR_TEXT: lazy("Took reasoning for learning from text"),
    Mistake.REASONING_FOR_EXAMPLES: lazy("Took reasoning for learning from labelled examples"),
    Mistake.REASONING_FOR_REWARDS: lazy("Took reasoning for learning from rewards"),
}
