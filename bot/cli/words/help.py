"""What --help says."""

from engine.experiments import EXPERIMENTS
from engine.games import GAMES
from engine.lab.opponents import OPPONENTS
from engine.learners import KINDS
from engine.players import PLAYERS

BEAD_PANEL = "Adjusting a bead rule"
# By subcommand.
SUMMARIES = {
    "matchbox": "Play a learning machine of your own. Alone, this serves if a token or "
    "web.port is set, and else chats.",
    "serve": "Serve Telegram and Discord: whichever has a token. With web.port, the page too.",
    "web": "Serve the page for browsers, and nothing else. No account or token is needed.",
    "chat": "Play in this terminal. No account or token is needed.",
    "perft": "Count the move sequences of a given length.",
    "solve": "Solve a game backward from its endings.",
    "lab": "Train fresh learners, and measure them: exactly if they are matchboxes, else "
    "in a match.",
    "experiment": "Run an experiment for several seeds, beside a control.",
    "book": "Teach signature tables from PDN games. Without an option, it adds to the "
    "shipped ones.",
    "paper": "Write the printable sheets for the lesson with real cups, as a PDF.",
    "backup": "Copy the database to one file. Safe while serving.",
    "restore": "Put a backup in the database's place. Stop the server first.",
    "recover": "Give a class back to its teacher, with a sign-in code that works once.",
    "health": "Exit with 0 if the server is running and can reach all it needs, and else with 1.",
    "doctor": "Check the settings, the database and the tokens, and print the invite links.",
}
# By subcommand and argument, or by argument alone where several subcommands share it.
HELP = {
    "version": "Print the version, and stop.",
    "config": "The settings file. Default: ./config.toml.",
    "game": f"One of: {', '.join(GAMES)}.",
    "json": "Print JSON.",
    "seed": "The same seed gives the same result.",
    "backup file": "Where to write it.",
    "book file": "Games of English draughts, as PDN.",
    "book save": "Write the learner, for /import.",
    "book learner": "Add to this signature learner.",
    "book blank": "Start from empty tables.",
    "web port": "Default: web.port, or else 8000.",
    "web host": "The address to listen on. Default: web.host, or else this computer only.",
    "chat user": "Each name has learners of its own.",
    "chat seed": "Makes the bead draws repeatable.",
    "experiment name": f"One of: {', '.join(EXPERIMENTS)}.",
    "experiment seeds": "How many times to run it.",
    "experiment plot": "Write its chart as a PNG.",
    "lab rule": f"{', '.join(KINDS)}, or all. Repeat it, or use commas, to compare.",
    "lab against": f"{', '.join({**OPPONENTS, **PLAYERS})}.",
    "lab seat": "The learner's: first, second or, in a game for three, third.",
    "lab pile": "Nim's starting pile.",
    "lab games": "Games in each run.",
    "lab runs": "Fresh learners to train.",
    "lab save": "Write the last run's learner.",
    "lab plot": "Write the learning curves as a PNG.",
    "lab method": "How the polynomial corrects its weights.",
    "lab beads": "Starting beads per colour, or a list by move, such as 4,3,2,1.",
    "lab win": "Beads added after a win.",
    "lab draw": "Beads added after a draw.",
    "lab loss": "Beads taken after a loss.",
    "paper file": "Where to write the PDF.",
    "paper size": "a4 or letter.",
    "paper key": "End with a page of the worksheet's answers.",
    "perft depth": "The number of moves.",
    "perft position": "Start here, such as 12 or 'bbb/.w./w.w b'.",
    "restore file": "A file from backups/ or from `matchbox backup`, or - for standard input.",
    "solve json": "Print every position as JSON.",
    "solve steps": "Show the working.",
    "solve last-piece-wins": "Solve that version of Nim.",
}
