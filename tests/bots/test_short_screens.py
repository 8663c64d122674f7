"""The bots' screens are short, and a menu has at most one button that stands out."""

from bot.chat.screen import Tone

# A line to send or a button to tap, and the most words that its screen may have.
MENUS = [
    ("/bot", 20),
    ("/bot new 3on15line Ada", 25),
    ("Teach", 25),
    ("Study", 20),
    ("/bot teach", 25),
    ("Spar", 25),
    ("/bot con", 45),
    ("Pupil", 25),
    ("/bot more", 20),
    ("Other game", 25),
    ("/bot set", 30),
    ("/bot compete", 25),
    ("Pick players", 25),
    ("/bot compete", 25),
    ("Race", 25),
    ("/bot new volunteer Bea", 25),
    ("Teach", 25),
    ("Study", 40),
]
GAMES = [
    ("/bot new 3on15line Ada", 25),
    ("/bot review", 60),
    ("Agree", 40),
    ("/bot debate", 60),
    ("Debate", 45),
    ("Finish without me", 45),
    ("/bot suggest", 60),
    ("/bot tournament 4", 50),
]


async def tour(person, steps):
    for step, most in steps:
        seen = await (person.say(step) if step.startswith("/") else person.press(step))
        words = [
            each for each in str(seen.message.beside_board()).split() if any(map(str.isalnum, each))
        ]
        print(f"{step}: {len(words)} words")
        yield step, seen, len(words), most


async def test_a_menu_is_short_and_has_one_obvious_button(chat):
    async for step, seen, words, most in tour(chat.person(), MENUS):
        assert words <= most, step
        buttons = [button for row in seen.message.buttons for button in row]
        assert sum(button.tone == Tone.PRIMARY for button in buttons) <= 1, step


async def test_a_coached_game_and_a_tournament_are_short(chat):
    async for step, _, words, most in tour(chat.person(), GAMES):
        assert words <= most, step
