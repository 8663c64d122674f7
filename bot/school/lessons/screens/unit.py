"""The unit: three lessons of 45 minutes. The tests check each answer against the engine."""

from bot.i18n import Lazy, lazy
from bot.school.lessons.operations.activities import (
    DealTeams,
    Discuss,
    SetWork,
    Show,
    ShowReveal,
    ShowSolution,
)
from bot.school.lessons.operations.plan import Lesson, Offer, Step
from bot.school.lessons.operations.together import AskRoom, BeadLab, RoomGame, ShowAnswer
from storage.projectors import Subject


def _asking(name: str, title: Lazy, minutes: int, say: Lazy, ask: AskRoom) -> Step:
    answer = lazy("{right}. {why}", right=ask.options[ask.right], why=ask.why)
    return Step(name, title, minutes, ask, say, ask.question, answer)


_CUPS = Lesson(
    1,
    lazy("A machine made of cups"),
    lazy("Bring the printed sheets, and for each team 8 cups, 10 counters and beads in 4 colours."),
    (
        Step(
            "join",
            lazy("Join", context="a lesson's step"),
            4,
            Show(Subject.DOORWAY),
            # Translators: A lesson's script, which a teacher reads out to the whole class.
            lazy("Join with the code on the wall. Today you will build a machine that learns."),
            note=lazy("Everyone gets an alias. Latecomers can join at any step."),
        ),
        Step(
            "nim",
            lazy("The room against the machine"),
            7,
            RoomGame("nim"),
            lazy(
                "This is Nim. Take at least one piece, and at most half the pile. Whoever takes "
                "the last one loses. Vote for our move, then watch the machine pick its own."
            ),
            lazy("How does it choose a move?"),
            lazy("It draws a bead at random from the cup for that pile."),
        ),
        Step(
            "worksheet",
            # Translators: Reason from the end of the game towards its start.
            lazy("Work backward"),
            5,
            Discuss(
                lazy("Work backward"),
                lazy("Facing a pile of 1, you lose. What about 2? And 3? Work up, in pairs."),
            ),
            lazy(
                "Start from a pile of 1, and work up. Mark each pile as a win or a loss for "
                "whoever has to move."
            ),
            lazy("Why is 3 a loss?"),
            lazy("You can only take 1. They take 1 too, and leave you the last."),
            note=lazy("Hand out the worksheet."),
        ),
        _asking(
            "piles",
            lazy("Which pile loses?"),
            3,
            lazy("Answer on your own device. Nobody sees who said what."),
            AskRoom(
                lazy("It is your move, against a perfect player. From which pile must you lose?"),
                ("5", "6", "7", "8"),
                right=2,
                why=lazy(
                    "From 7 you must leave 4, 5 or 6, and from each of those they can leave you 3."
                ),
            ),
        ),
        Step(
            "solution",
            lazy("Nim, solved"),
            3,
            ShowSolution("nim"),
            lazy(
                "You solved it by reasoning. The machine can't reason, so it has to find this by "
                "playing."
            ),
            lazy("What is the pattern in the losing piles?"),
            lazy("Each is double the last, plus 1: 1, 3, 7 and 15."),
        ),
        Step(
            "teams",
            lazy("Teams"),
            3,
            DealTeams(),
            lazy("Find your team and sit together. Label and fill the cups as the sheet shows."),
            lazy("Where does the machine keep what it knows?"),
            lazy("In the beads."),
            note=lazy("Hand out the cups, beads and record sheets."),
        ),
        Step(
            "cups",
            lazy("Train real cups"),
            14,
            Discuss(
                lazy("Train your cups"),
                lazy(
                    "If the machine wins, add 2 beads for each one drawn. If it loses, take each "
                    "one out, but never the last of a colour."
                ),
            ),
            lazy(
                "Take turns to play your machine. After each game, change its beads and record it."
            ),
            lazy("When does a good move gain beads?"),
            lazy("Only when the machine wins."),
            note=lazy("Tell a team that always wins to give its machine a chance."),
        ),
        Step(
            "counts",
            lazy("Compare the machines"),
            4,
            Show(Subject.COUNTS),
            # Translators: "My cups" is a button.
            lazy("One person in each team: tap My cups, and enter your beads."),
            lazy("Look in your own cups. Which colours should have grown?"),
            lazy("Those that leave 1, 3 or 7. After a few games, luck still hides some of them."),
            note=lazy("The wall charts the counts once two teams of two or more have sent theirs."),
            offer=Offer(lazy("My cups"), "/counts"),
        ),
        Step(
            "ladder",
            # Translators: Ladder, Coach, Bug hunt, Tester and Quiz are challenges' titles.
            lazy("Homework: Ladder"),
            2,
            SetWork("ladder", days=10),
            # Translators: "Get my code" is a button.
            lazy(
                "For homework, teach a machine of your own. You get 20 games a day, so all 100 "
                "take five days. If you see Get my code, tap it and write the code down, to carry "
                "on at home."
            ),
        ),
    ),
    has_sheets=True,
)

_TEACHER = Lesson(
    2,
    lazy("What makes a good teacher"),
    lazy("Students need only their devices."),
    (
        Step(
            "join",
            lazy("Welcome", context="a lesson's step"),
            2,
            Show(Subject.DOORWAY),
            lazy(
                "Open Matchbox. Today you are the teachers, and you are scored on how well you "
                "teach."
            ),
        ),
        _asking(
            "chance",
            lazy("Read a cup"),
            3,
            lazy("First, a question on last lesson's cups."),
            AskRoom(
                lazy(
                    "A cup has 6 beads for taking 1, and 2 beads for taking 2. "
                    "What is the chance that it takes 2?"
                ),
                (
                    lazy("1 in 2"),
                    lazy("1 in 3"),
                    lazy("1 in 4"),
                    lazy("None", context="no chance at all"),
                ),
                right=2,
                why=lazy("It draws one bead at random, and 2 of the 8 say to take 2."),
            ),
        ),
        Step(
            "lab-random",
            lazy("Bead Lab: a random player"),
            4,
            BeadLab("random", (1, 10, 100)),
            lazy(
                "New cups play someone who moves at random. Watch the beads, and how often it wins."
            ),
            lazy("Why can it never win more than 93.3% of these games?"),
            lazy("One time in 15, the random player happens to play perfectly."),
        ),
        _asking(
            "predict",
            lazy("Predict", context="a lesson's step"),
            3,
            lazy(
                "Next, new cups will play a perfect player, who moves first. Make your prediction."
            ),
            AskRoom(
                lazy("Will 100 games against a perfect player teach it anything?"),
                (lazy("Yes, to play perfectly"), lazy("Yes, a little"), lazy("No")),
                right=2,
                why=lazy("It loses every game, good moves or bad, so no move ever gains a bead."),
                is_prediction=True,
            ),
        ),
        Step(
            "lab-perfect",
            lazy("Bead Lab: a perfect player"),
            4,
            BeadLab("perfect", (100,)),
            lazy("Let's find out. Watch the beads."),
            lazy("How many games did it win?"),
            lazy("None. From a pile of 10, a perfect player who starts always wins."),
        ),
        Step(
            "answer",
            lazy("The answer"),
            2,
            ShowAnswer(2, "predict"),
            lazy(
                "A machine learns from the difference between winning and losing. The best player "
                "was the worst teacher."
            ),
        ),
        Step(
            "teams",
            lazy("Teams"),
            2,
            DealTeams(),
            lazy(
                "Sit with your team. You will share one new machine and 40 games. Agree on a plan: "
                "can you teach better than those two players?"
            ),
        ),
        Step(
            "coach",
            lazy("Coach", context="challenge"),
            12,
            SetWork("coach", games=40, in_teams=True),
            lazy(
                "Teach your team's machine. You score for how well it plays. Your own wins count "
                "for nothing."
            ),
            lazy("You win every game, so why is your score still about 26?"),
            lazy("It never wins, so no good move gains a bead."),
        ),
        Step(
            "coach-reveal",
            lazy("Coach: the reveal"),
            5,
            ShowReveal(2, ("coach",)),
            lazy(
                "First we see all your beads together, and then the best moves. Did the beads find "
                "them?"
            ),
            lazy("What did the best coaches do?"),
            lazy(
                "They slipped once and then played perfectly, so it won only when it deserved to."
            ),
        ),
        Step(
            "hexapawn",
            lazy("The room against Hexapawn"),
            6,
            RoomGame("hexapawn"),
            lazy(
                "Pawns step forward and capture diagonally. Reach the far side, or leave the "
                "machine no move. Vote for our move."
            ),
            lazy("When it loses, which bead goes?"),
            lazy("The last that it drew, since that move led to the loss."),
        ),
        Step(
            "bughunt",
            lazy("Homework: Bug hunt"),
            2,
            SetWork("bughunt", days=6),
            lazy(
                "For homework, you have 30 games to knock every bad bead out of a Hexapawn "
                "machine. Read its boxes to see where to steer it."
            ),
        ),
    ),
)

_TESTING = Lesson(
    3,
    # Translators: "it" is a program.
    lazy("Test it, don't trust it"),
    lazy("Students need a chatbot that your school allows. With none, they test our programs."),
    (
        Step(
            "join",
            lazy("Welcome", context="a lesson's step"),
            1,
            Show(Subject.DOORWAY),
            lazy("Open Matchbox. Today you will find out whether a program can be trusted."),
        ),
        Step(
            "bughunt-reveal",
            lazy("Bug hunt: the reveal"),
            3,
            ShowReveal(2, ("bughunt",)),
            lazy("Here is what your homework did to the beads."),
            lazy("Why does letting it win teach it nothing?"),
            lazy("This machine changes its beads only when it loses."),
        ),
        Step(
            "solution",
            lazy("Hexapawn, solved"),
            2,
            ShowSolution("hexapawn"),
            lazy("Hexapawn can be solved backward, just as Nim was."),
            lazy("Can the first player force a win?"),
            lazy("No. With perfect play, the second player always wins."),
        ),
        _asking(
            "kinds",
            lazy("Three ways to learn"),
            3,
            lazy(
                "A chatbot learns mostly from text, a spam filter from labelled examples, and our "
                "cups from rewards."
            ),
            AskRoom(
                lazy("You solved Nim by working backward. Which kind of learning was that?"),
                (
                    lazy("From text"),
                    lazy("From labelled examples"),
                    lazy("From rewards"),
                    lazy("None of them"),
                ),
                right=3,
                why=lazy("It was reasoning from the rules, which needs no examples and no games."),
            ),
        ),
        Step(
            "build",
            lazy("Build and test"),
            23,
            SetWork("build"),
            lazy(
                "Ask a chatbot for a Nim page, then test it. Say what should happen before you try "
                "it. You are marked on your testing, not on the chatbot."
            ),
            lazy("It played one game properly. Does it work?"),
            lazy("You can't tell. A passed test speaks only for the input that you tried."),
            note=lazy("What their pages did is the students' own word."),
            without_chatbot=Step(
                "tester",
                lazy("Tester", context="challenge"),
                23,
                SetWork("tester"),
                lazy(
                    "Most of these Nim programs have a fault. Choose an input, say what should "
                    "happen, and run it."
                ),
                lazy("It played one game properly. Does it work?"),
                lazy("You can't tell. A passed test speaks only for the input that you tried."),
            ),
        ),
        Step(
            "faults",
            lazy("The faults"),
            2,
            ShowReveal(3, ("build", "tester")),
            lazy("A program can look right and still be wrong, whoever wrote it."),
            lazy("Which inputs are most worth trying?"),
            lazy("The edges: the smallest, the biggest and the silly."),
        ),
        Step(
            "quiz",
            lazy("Quiz", context="challenge"),
            8,
            SetWork("quiz"),
            lazy(
                "Answer on your own, with paper to work on. You get one try, and speed doesn't "
                "count."
            ),
        ),
        Step(
            "quiz-reveal",
            lazy("Quiz: the reveal"),
            2,
            ShowReveal(3, ("quiz",)),
            lazy("These are the ideas that we missed most. Who can explain the first?"),
        ),
        Step(
            "end",
            # Translators: The last step: what to remember.
            lazy("To take away"),
            1,
            Discuss(
                lazy("Test it, don't trust it"),
                lazy(
                    "A machine learns only what its rewards teach it. Work out the answer, then "
                    "check."
                ),
            ),
            # Translators: "Practise more" is a button.
            lazy("Tap Practise more whenever you want new questions."),
            offer=Offer(lazy("Practise more"), "/quiz"),
        ),
    ),
)

UNIT = {lesson.number: lesson for lesson in (_CUPS, _TEACHER, _TESTING)}
