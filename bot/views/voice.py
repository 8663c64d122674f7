"""What the bot says when a request goes nowhere. This module is the conversation's Voice."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from difflib import get_close_matches
from math import ceil
from pathlib import Path

from bot.chat.actions import MAX_BYTES, Run
from bot.chat.conversation import RESUME_LINK
from bot.chat.options import Choice, File, Flag, Mention, Number, Option, OptionError, Word
from bot.chat.request import NoCommand
from bot.chat.router import Command
from bot.chat.screen import Button, Screen, Tone
from bot.chat.text import Part, fill, inline, lines, linked, quoted
from bot.chat.typed import DESTROYING, Correction
from bot.chat.voice import Audience
from bot.i18n import ENGLISH, LANGUAGES, Lazy, _, current_language, either, lazy, ngettext
from bot.views import words
from engine.games import GAMES
from engine.learners import KINDS, rules_for

ANSWERED_IN_PRIVATE = lazy("I have answered in our private chat.")
CANCEL = lazy("Cancel")
CARRY_ON = lazy("Carry on in private")
DETAILS = lazy("Details")
# Translators: At most 512 characters.
DESCRIPTION = lazy(
    "Play Hexapawn, Nim, checkers and more against a machine of your own. It knows only the "
    "rules, and learns from you. Beat it while you still can.\n\n"
    "Teachers can run a challenge for a whole class."
)
# Translators: At most 120 characters.
SHORT_DESCRIPTION = lazy(
    "Play against a machine that learns from you. Beat it while you still can."
)
TERMINAL_HINT = lazy(
    "Type a [button]'s label to press it. /help lists the commands, and /quit leaves."
)
# Translators: {allowed} lists its options, whose names stay English.
_NO_OPTION = lazy("{command} has no option “{word}”. It takes {allowed}.")

SAYINGS: Mapping[str, Lazy] = {
    # Translators: Whole messages that people type for /help, with commas between them.
    "help": lazy("help, help me, how do I play", context="typed"),
    # Translators: Whole messages that people type for /cups, with commas between them.
    "cups": lazy("cups, boxes", context="typed"),
    # Translators: Whole messages that people type for /hint, with commas between them.
    "hint": lazy("hint, give me a hint", context="typed"),
    # Translators: Whole messages that people type for /why, with commas between them.
    "why": lazy("why", context="typed"),
    # Translators: Whole messages that people type for /language, with commas between them.
    "language": lazy("change language", context="typed"),
    # Translators: Whole messages that people type for /play, with commas between them.
    "play": lazy("new game", context="typed"),
    # Translators: Whole messages that people type for /resign, with commas between them.
    "resign": lazy("I give up, I resign", context="typed"),
}

_IN_PRIVATE = ("start", "play", "machines", "missions", "cups", "duel", "join", "class")
_IN_GROUPS = ("together", "duel", "cups", "leaderboard", "play", "move", "resign", "challenge")
_MENUS = {
    Audience.PRIVATE: (*_IN_PRIVATE, "privacy", "help"),
    Audience.GROUP: (*_IN_GROUPS, "privacy", "help"),
    Audience.ADMINS: (*_IN_GROUPS, "class", "privacy", "help"),
}
_NO_COMMAND = {
    NoCommand.FORWARDED: lazy(
        "That came from another chat or bot, so I did nothing with it. If you mean it, type it "
        "yourself. To import a forwarded file, reply to it with [/import]."
    ),
    NoCommand.QUOTED: lazy(
        "That is a quote or a code block, so I did nothing with it. If you mean it, send it as "
        "plain text."
    ),
    NoCommand.EDITED: lazy("I don't act on edits, so nothing changed. Send it as a new message."),
    NoCommand.MEDIA: lazy("Thanks! I can't see pictures or hear sound, but I do love a game."),
}


def say(*parts: Part) -> Screen:
    return Screen(inline(*parts))


def pick_a_game(tone: Tone = Tone.PRIMARY) -> Button:
    return Button(_("Pick a game"), Run("/play"), tone)


def my_class() -> Button:
    return Button(_("My class"), Run("/class"), Tone.PRIMARY)


def _help() -> Button:
    return Button(_("Help"), Run("/help"))


def language_offer() -> Screen:
    """Written in the language on offer, for someone who has been reading English."""
    offered, english = current_language(), LANGUAGES[ENGLISH]
    # Translators: Name your own language here, in place of "English".
    text = fill("I now speak English too. To switch, tap below or send [/language].")
    return Screen(
        text,
        [
            [
                Button(offered.name, Run(f"/language {offered.code}"), Tone.PRIMARY),
                Button(english.name, Run(f"/language {english.code}")),
            ]
        ],
    )


def menu_for(audience: Audience, menu: Mapping[str, Lazy]) -> dict[str, str]:
    """The part of `menu` that is of use to them, the most useful first."""
    return {name: str(menu[name]) for name in _MENUS[audience] if name in menu}


def chatter(about_the_move: Screen | None) -> Screen:
    """The answer to small talk. `about_the_move` is why it was no move, if a game is open."""
    if about_the_move is None:
        text = fill("I'm no good at chatting, but I do love a game. Tap below, or type its name.")
        return Screen(text, [[pick_a_game(), _help()]])
    back = Button(_("Back to my game"), Run(f"/start {RESUME_LINK}"), Tone.PRIMARY)
    text = lines(_("I didn't follow that, but your game is waiting."), about_the_move.text)
    return Screen(text, [[back, pick_a_game(Tone.NORMAL), _help()]])


def type_it_in(screen: Screen, command: str) -> Screen:
    """A screen that asks for words, where only a command can carry them."""
    how = _("Tap `/{command}`, and type it there.", command=command)
    return replace(screen, text=lines(screen.text, how))


def no_command(why: NoCommand) -> Screen:
    return Screen(
        inline(_NO_COMMAND[why]), [[pick_a_game(), _help()]] if why == NoCommand.MEDIA else ()
    )


def did_you_mean(notice: Screen, near: Correction) -> Screen:
    if near.options:
        options = quoted(near.options, MAX_BYTES)
        question = fill(
            "Did you mean `/{command}` {options}?", command=near.command, options=options
        )
    else:
        question = fill("Did you mean [/{command}]?", command=near.command)
    yes = Button(_("Yes, {command}", command=near.line), Run(near.line), Tone.PRIMARY)
    others = [[each for each in row if each.action != yes.action] for row in notice.buttons]
    return Screen(lines(notice.text, question), [[yes], *filter(None, others)])


def unknown_command(name: str, known: Iterable[str]) -> Screen:
    if name == "rules":
        return say(
            _("`/help` nim gives a game's rules, and [/rule] changes how your machine learns.")
        )
    typed = quoted(f"/{name}")
    if near := get_close_matches(name, [each for each in known if each not in DESTROYING], n=1):
        return say(
            fill(
                "There is no command {typed}. Did you mean [/{near}]? `/help` lists them.",
                typed=typed,
                near=near[0],
            )
        )
    return Screen(
        fill("There is no command {typed}. `/help` lists them.", typed=typed), [[_help()]]
    )


def unknown_subcommand(name: str, word: str, known: Iterable[Command]) -> Screen:
    allowed = either(command.name.split()[1] for command in known)
    return say(fill(_NO_OPTION, command=f"[/{name}]", word=quoted(word), allowed=allowed))


def card_posted() -> Screen:
    return Screen(fill("The class's card is up, and I'll keep it current."), [[my_class()]])


def card_coming() -> Screen:
    text = fill("Done. The class's card is on its way here, and I'll keep it current.")
    return Screen(text, [[my_class()]])


def cancelled() -> Screen:
    return say(_("Cancelled. Nothing changed."))


def no_details() -> Screen:
    return say(_("Those details were for someone else, or are too old. Send the command yourself."))


def lapsed() -> Screen:
    return say(_("That question was someone else's, or has been answered. Nothing changed."))


def open_private_chat(link: str) -> Screen:
    text = fill("My answer is private, and I can't start a chat. Open one, and ask me there.")
    return Screen(text, [[Button(_("Open our private chat"), Run("/start"), Tone.PRIMARY, link)]])


def bad_option(command: Command, error: OptionError) -> Screen:
    word, option = quoted(error.word or ""), error.option
    if option is None and (rule := (error.word or "").casefold()) in KINDS:
        game = next(name for name, each in GAMES.items() if rule in rules_for(each))
        return say(
            fill(
                "{rule} is a way of learning. Switch to it first, as in [/rule {game} {word}]",
                rule=words.rule(rule),
                game=game,
                word=rule,
            )
        )
    if option is None:
        allowed = "; ".join(_allowed(o) for o in command.options if not o.hidden)
        if not allowed:
            return say(
                fill(
                    "{command} has no option “{word}”. It takes no options.",
                    command=_marked(command),
                    word=word,
                )
            )
        return say(fill(_NO_OPTION, command=_marked(command), word=word, allowed=allowed))
    if error.word is None:
        return say(
            # Translators: {allowed} lists values, or describes an option. Put it after a colon.
            _("`/{command}` needs {allowed}.", command=command.name, allowed=_allowed(option))
        )
    if error.repeated:
        return say(
            # Translators: {option} is an option's English name, such as "game".
            fill(
                "“{word}” is a second {option}. {command} takes just one.",
                word=word,
                option=option.name,
                command=_marked(command),
            )
        )
    return say(
        # Translators: {allowed} lists values, or describes an option. Put it after a colon.
        fill(
            "“{word}” won't do: {command} takes {allowed}.",
            word=word,
            command=_marked(command),
            allowed=_allowed(option),
        )
    )


def unknown_button() -> Screen:
    return say(_("That button no longer does anything. `/play` starts a game."))


def not_installed(kind: str, name: str) -> Screen:
    if kind == "game":
        return say(
            _(
                "The game {name} is unavailable: it isn't installed on this bot. What you had "
                "saved for it is safe, and will work again if it comes back. `/play` has the "
                "other games.",
                name=name,
            )
        )
    return say(
        _(
            "The {name} rule is unavailable: it isn't installed on this bot. That machine is safe, "
            "and will work again if the rule comes back. To use another, name it, as in "
            "[/rule nim cups]",
            name=name,
        )
    )


def not_yours() -> Screen:
    return say(
        _(
            "That is someone else's game, or one that was deleted. You can play too: `/play` "
            "starts your own, and `/duel` challenges a friend."
        )
    )


def anonymous(line: str) -> Screen:
    action = Run(line) if len(Run(line).encode().encode()) <= MAX_BYTES else Run("/play")
    text = lines(
        _("You are posting anonymously, so I can't tell whose machine to use."),
        _("A button press comes from your own account, and the reply shows your name."),
    )
    return Screen(text, [[Button(_("Go on as myself"), action, Tone.PRIMARY)]])


def unless_anonymous_admin(proof: str) -> Screen:
    return say(
        _(
            "Only this group's admins can do that, so please ask one.\n\n"
            "Anonymous admin? First post {command}",
            command=proof,
        )
    )


def too_fast(seconds: float) -> Screen:
    return say(
        ngettext(
            "That is too many actions in a minute. Try again in {n} second.",
            "That is too many actions in a minute. Try again in {n} seconds.",
            ceil(seconds),
        )
    )


def overloaded() -> Screen:
    return say(_("I have too much to do just now. Nothing changed; please try again in a moment."))


def not_saved() -> Screen:
    return say(
        _(
            "I couldn't save that: my database is full or locked. Nothing changed. "
            "Try again soon, or tell whoever runs this bot."
        )
    )


def overtaken() -> Screen:
    return say(
        _(
            "I was restarted, and may not have answered an earlier message of yours. That message "
            "changed nothing. If you got no answer, please send it again."
        )
    )


def went_through() -> Screen:
    return say(_("I was interrupted before I could answer you, but what you asked for is done."))


def interrupted() -> Screen:
    return say(_("I had to restart before that was done. I'll carry on as soon as I'm back."))


def failed() -> Screen:
    return say(
        _("Something went wrong on my side. Your games are safe; `/play` gets you back to them.")
    )


def to_pass_on(pitch: str, line: str, link: str) -> Screen:
    """An invitation with nothing but what its friend needs, so that it can be copied whole."""
    text = lines(
        pitch and quoted(pitch, len(pitch)),
        fill("To play, send Matchbox this on Discord: {line}", line=quoted(line)),
        fill("New to Matchbox? Add it first: {link}", link=linked(link)),
    )
    return Screen(text)


def group_busy(seconds: float) -> str:
    # Translators: At most 200 characters.
    return ngettext(
        "Got it. This group is busy, so my answer will show in about {n} second. "
        "Tap again to carry on in private, with no waiting.",
        "Got it. This group is busy, so my answer will show in about {n} seconds. "
        "Tap again to carry on in private, with no waiting.",
        ceil(seconds),
    )


def must_wait(seconds: float) -> str:
    """For a board that others share, which can't be carried on in private."""
    # Translators: At most 200 characters.
    return ngettext(
        "Telegram limits how fast I may write here. "
        "Watch this message: it will change in about {n} second.",
        "Telegram limits how fast I may write here. "
        "Watch this message: it will change in about {n} seconds.",
        ceil(seconds),
    )


def file_saved(path: Path) -> str:
    return _("Saved as {path}", path=path)


def file_not_saved(name: str, error: OSError) -> str:
    return _("Could not save {name}: {reason}.", name=name, reason=error.strerror)


def _marked(command: Command) -> str:
    """A command's name in a sentence. A tap sends it only if it has no use for free text."""
    is_closed = all(isinstance(each, Choice | Number | Flag | File) for each in command.options)
    return f"[/{command.name}]" if is_closed else f"`/{command.name}`"


def _allowed(option: Option) -> str:
    if isinstance(option, Choice):
        return either([option.title(value) for value in option.values])
    if isinstance(option, Mention):
        return f"@{option.name}"
    if isinstance(option, Word):
        # Translators: {option} is an option's English name, such as "code".
        return _("a {option}", option=option.name)
    if isinstance(option, Flag):
        return option.name
    if isinstance(option, Number):
        return _(
            "{option} {low:,} to {high:,}", option=option.name, low=option.low, high=option.high
        )
    described = str(option.help)
    return described[:1].lower() + described[1:]


def too_many_codes(seconds: float) -> Screen:
    return say(
        ngettext(
            "Too many wrong codes. Try again in {n} minute.",
            "Too many wrong codes. Try again in {n} minutes.",
            ceil(seconds / 60),
        )
    )
