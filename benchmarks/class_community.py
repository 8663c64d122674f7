"""What comes of a class's community, by the lessons that its students choose."""

from collections import Counter

from benchmarks.support.running import Size, command_line, counted
from bot.school.community.rules.bots import Course
from bot.school.community.rules.history import lived
from engine.jobs import finish
from engine.social.census import Order
from storage.communities import Chosen

# How many bots get each course, and the seeds to run them with.
CLASSES = (
    ({Course.NOTHING: 9}, 20),
    ({Course.TURNS: 2, Course.NOTHING: 7}, 20),
    ({Course.TURNS: 9}, 20),
    ({Course.TURNS: 8, Course.CASTE: 1}, 20),
    ({Course.TURNS: 6, Course.CASTE: 3}, 20),
    ({Course.CASTE: 9}, 20),
    ({Course.TURNS: 32}, 5),
    ({Course.TURNS: 28, Course.CASTE: 4}, 5),
)


def main(size: Size) -> None:
    print("lessons", "runs", *Order, "turn-taking after the newcomer", sep=" | ")
    for courses, most_seeds in size.first(CLASSES):
        seeds = size.of(most_seeds)
        given = enumerate(Counter(courses).elements())
        chosen = [Chosen(number, f"B{number}", course, None) for number, course in given]
        runs = [finish(lived(chosen, seed)) for seed in counted("run", range(seeds))]
        orders = Counter(each.alone.order for each in runs)
        lasted = sum(each.with_newcomer.order == Order.TURN_TAKING for each in runs)
        lessons = ", ".join(f"{bots} {course}" for course, bots in courses.items())
        print(lessons, seeds, *(orders[each] for each in Order), lasted, sep=" | ")


if __name__ == "__main__":
    main(command_line(__doc__).parse_args().size)
