"""The unit: three lessons of 45 minutes. The tests check each answer against the engine."""

from bot.school.lessons.operations.activities import (
    DealTeams,
    Discuss,
    SetWork,
    Show,
    ShowReveal,
    ShowSolution,
)
from bot.school.lessons.operations.plan import Lesson, Step
from bot.school.lessons.operations.together import AskRoom, BeadLab, RoomGame, ShowAnswer
from storage.projectors import Subject

NIM_RULES = "Take at least one piece, and at most half the pile. Whoever takes the last one loses."


def _asking(name: str, title: str, minutes: int, say: str, ask: AskRoom) -> Step:
    return Step(name, title, minutes, ask, say, ask.question, f"{ask.right}. {ask.why}")


_CUPS = Lesson(
    1,
    "A machine made of cups",
    "Bring the printed sheets, and for each team 8 cups, 10 counters and beads in 4 colours.",
    (
        Step(
            "join",
            "Join",
            4,
            Show(Subject.DOORWAY),
            "Join with the code on the wall. Today you will build a machine that learns.",
            note="Everyone gets an alias. Latecomers can join at any step.",
        ),
        Step(
            "nim",
            "The room against the machine",
            7,
            RoomGame("nim"),
            f"This is Nim. {NIM_RULES} Vote for our move, then watch the machine pick its own.",
            "How does it choose a move?",
            "It draws a bead at random from the cup for that pile.",
        ),
        Step(
            "worksheet",
            "Work backward",
            5,
            Discuss(
                "Work backward",
                "Facing a pile of 1, you lose. What about 2? And 3? Work up, in pairs.",
            ),
            "Start from a pile of 1, and work up. Mark each pile as a win or a loss for whoever "
            "has to move.",
            "Why is 3 a loss?",
            "You can only take 1. They take 1 too, and leave you the last.",
            note="Hand out the worksheet.",
        ),
        _asking(
            "piles",
            "Which pile loses?",
            3,
            "Answer on your own device. Nobody sees who said what.",
            AskRoom(
                "It is your move, against a perfect player. From which pile must you lose?",
                ("5", "6", "7", "8"),
                "7",
                "From 7 you must leave 4, 5 or 6, and from each of those they can leave you 3.",
            ),
        ),
        Step(
            "solution",
            "Nim, solved",
            3,
            ShowSolution("nim"),
            "You solved it by reasoning. The machine can't reason, so it has to find this by "
            "playing.",
            "What is the pattern in the losing piles?",
            "Each is double the last, plus 1: 1, 3, 7 and 15.",
        ),
        Step(
            "teams",
            "Teams",
            3,
            DealTeams(),
            "Find your team and sit together. Label and fill the cups as the sheet shows.",
            "Where does the machine keep what it knows?",
            "In the beads.",
            note="Hand out the cups, beads and record sheets.",
        ),
        Step(
            "cups",
            "Train real cups",
            14,
            Discuss(
                "Train your cups",
                "If the machine wins, add 2 beads for each one drawn. If it loses, take each one "
                "out, but never the last of a colour.",
            ),
            "Take turns to play your machine. After each game, change its beads and record it.",
            "When does a good move gain beads?",
            "Only when the machine wins.",
            note="Tell a team that always wins to give its machine a chance.",
        ),
        Step(
            "counts",
            "Compare the machines",
            4,
            Show(Subject.COUNTS),
            "One person in each team: send `/counts`, and tap in your beads.",
            "Look in your own cups. Which colours should have grown?",
            "Those that leave 1, 3 or 7. After a few games, luck still hides some of them.",
            note="The wall charts the counts once three teams have sent theirs.",
        ),
        Step(
            "ladder",
            "Homework: Ladder",
            2,
            SetWork("ladder", days=10),
            "For homework, teach a machine of your own. You get 20 games a day, so all 100 take "
            "five days. In a browser, send `/code` and write it down, to carry on at home.",
        ),
    ),
    has_sheets=True,
)

_TEACHER = Lesson(
    2,
    "What makes a good teacher",
    "Students need only their devices.",
    (
        Step(
            "join",
            "Welcome",
            2,
            Show(Subject.DOORWAY),
            "Open Matchbox. Today you are the teachers, and you are scored on how well you teach.",
        ),
        _asking(
            "chance",
            "Read a cup",
            3,
            "First, a question on last lesson's cups.",
            AskRoom(
                "A cup has 6 beads for taking 1, and 2 beads for taking 2. "
                "What is the chance that it takes 2?",
                ("1 in 2", "1 in 3", "1 in 4", "None"),
                "1 in 4",
                "It draws one bead at random, and 2 of the 8 say to take 2.",
            ),
        ),
        Step(
            "lab-random",
            "Bead Lab: a random player",
            4,
            BeadLab("random", (1, 10, 100)),
            "New cups play someone who moves at random. Watch the beads, and how often it wins.",
            "Why can it never win more than 93.3% of these games?",
            "One time in 15, the random player happens to play perfectly.",
        ),
        _asking(
            "predict",
            "Predict",
            3,
            "Next, new cups will play a perfect player, who moves first. Make your prediction.",
            AskRoom(
                "Will 100 games against a perfect player teach it anything?",
                ("Yes, to play perfectly", "Yes, a little", "No"),
                "No",
                "It loses every game, good moves or bad, so no move ever gains a bead.",
                is_prediction=True,
            ),
        ),
        Step(
            "lab-perfect",
            "Bead Lab: a perfect player",
            4,
            BeadLab("perfect", (100,)),
            "Let's find out. Watch the beads.",
            "How many games did it win?",
            "None. From a pile of 10, a perfect player who starts always wins.",
        ),
        Step(
            "answer",
            "The answer",
            2,
            ShowAnswer(2, "predict"),
            "A machine learns from the difference between winning and losing. The best player "
            "was the worst teacher.",
        ),
        Step(
            "teams",
            "Teams",
            2,
            DealTeams(),
            "Sit with your team. You will share one new machine and 40 games. Agree on a plan: "
            "can you teach better than those two players?",
        ),
        Step(
            "coach",
            "Coach",
            12,
            SetWork("coach", games=40, in_teams=True),
            "Teach your team's machine. You score for how well it plays. Your own wins count for "
            "nothing.",
            "You win every game, so why is your score still about 26?",
            "It never wins, so no good move gains a bead.",
        ),
        Step(
            "coach-reveal",
            "Coach: the reveal",
            5,
            ShowReveal(2, ("coach",)),
            "First we see all your beads together, and then the best moves. Did the beads find "
            "them?",
            "What did the best coaches do?",
            "They slipped once and then played perfectly, so it won only when it deserved to.",
        ),
        Step(
            "hexapawn",
            "The room against Hexapawn",
            6,
            RoomGame("hexapawn"),
            "Pawns step forward and capture diagonally. Reach the far side, or leave the machine "
            "no move. Vote for our move.",
            "When it loses, which bead goes?",
            "The last that it drew, since that move led to the loss.",
        ),
        Step(
            "bughunt",
            "Homework: Bug hunt",
            2,
            SetWork("bughunt", days=6),
            "For homework, you have 30 games to knock every bad bead out of a Hexapawn machine. "
            "Read its boxes to see where to steer it.",
        ),
    ),
)

_TESTING = Lesson(
    3,
    "Test it, don't trust it",
    "Students need a chatbot that your school allows. With none, they test our programs.",
    (
        Step(
            "join",
            "Welcome",
            1,
            Show(Subject.DOORWAY),
            "Open Matchbox. Today you will find out whether a program can be trusted.",
        ),
        Step(
            "bughunt-reveal",
            "Bug hunt: the reveal",
            3,
            ShowReveal(2, ("bughunt",)),
            "Here is what your homework did to the beads.",
            "Why does letting it win teach it nothing?",
            "This machine changes its beads only when it loses.",
        ),
        Step(
            "solution",
            "Hexapawn, solved",
            2,
            ShowSolution("hexapawn"),
            "Hexapawn can be solved backward, just as Nim was.",
            "Can the first player force a win?",
            "No. With perfect play, the second player always wins.",
        ),
        _asking(
            "kinds",
            "Three ways to learn",
            3,
            "A chatbot learns mostly from text, a spam filter from labelled examples, and our "
            "cups from rewards.",
            AskRoom(
                "You solved Nim by working backward. Which kind of learning was that?",
                ("From text", "From labelled examples", "From rewards", "None of them"),
                "None of them",
                "It was reasoning from the rules, which needs no examples and no games.",
            ),
        ),
        Step(
            "build",
            "Build and test",
            23,
            SetWork("build"),
            "Ask a chatbot for a Nim page, then test it. Say what should happen before you try "
            "it. You are marked on your testing, not on the chatbot.",
            "It played one game properly. Does it work?",
            "You can't tell. A passed test speaks only for the input that you tried.",
            note="What their pages did is the students' own word.",
            without_chatbot=Step(
                "tester",
                "Tester",
                23,
                SetWork("tester"),
                "Most of these Nim programs have a fault. Choose an input, say what should "
                "happen, and run it.",
                "It played one game properly. Does it work?",
                "You can't tell. A passed test speaks only for the input that you tried.",
            ),
        ),
        Step(
            "faults",
            "The faults",
            2,
            ShowReveal(3, ("build", "tester")),
            "A program can look right and still be wrong, whoever wrote it.",
            "Which inputs are most worth trying?",
            "The edges: the smallest, the biggest and the silly.",
        ),
        Step(
            "quiz",
            "Quiz",
            8,
            SetWork("quiz"),
            "Answer on your own, with paper to work on. You get one try, and speed doesn't count.",
        ),
        Step(
            "quiz-reveal",
            "Quiz: the reveal",
            2,
            ShowReveal(3, ("quiz",)),
            "These are the ideas that we missed most. Who can explain the first?",
        ),
        Step(
            "end",
            "To take away",
            1,
            Discuss(
                "Test it, don't trust it",
                "A machine learns only what its rewards teach it. Work out the answer, then check.",
            ),
            "Send `/quiz` whenever you want new questions to practise on.",
        ),
    ),
)

UNIT = {lesson.number: lesson for lesson in (_CUPS, _TEACHER, _TESTING)}
