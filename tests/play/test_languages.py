"""Playing in another language: the pseudo-language, where a plain word was never translated."""

import re
from itertools import product
from random import Random

import pytest

from bot.i18n import reading_in
from bot.play.commands.hosts import Host
from bot.play.screens.result import how_it_went
from bot.views.games import VIEWS
from bot.views.games.tables import table
from bot.views.participants import IT, YOU, Participant
from engine.game import Ending, Seat
from engine.games import GAMES
from engine.match import Match
from tests.support.pseudo import pseudo as in_pseudo


def plain_words(*shown):
    """Those of four letters or more, which leaves out the moves' notation."""
    return re.findall(r"\b[A-Za-z]{4,}\b", " ".join(map(str, shown)))


def played_out(game, rng):
    match = Match.begin(game, game.start())
    while not match.outcome:
        match = match.with_moves([rng.choice(game.moves(match.positions[-1]))])
    return match


@pytest.mark.parametrize("name", GAMES)
def test_a_view_says_everything_in_the_readers_language(name, pseudo):
    game, view, rng = GAMES[name], VIEWS[name], Random(1)
    with reading_in(pseudo):
        said = [view.title, view.pitch, view.rules]
        for match in (played_out(game, rng) for _ in range(2 if view.pictured else 12)):
            for (before, turn), who in product(match.history(Seat.FIRST), (YOU, IT)):
                if turn.seat != Seat.CHANCE:
                    said += view.told(turn.move, before, who), view.label(turn.move)
                if turn.seat == Seat.FIRST:
                    said += view.prompt(before), view.status(before)
            said.append(view.ending(match.outcome.reason, YOU, IT))
            if match.outcome.results:
                called = [YOU, IT, IT][: len(game.seats)]
                said += view.summing_up(match, called), how_it_went(match, view, called)
    assert plain_words(*said) == []


@pytest.mark.parametrize("line", ["/play", "/nim", "/hexapawn random", "/play wild3", "/move 1"])
async def test_one_readers_words_are_not_kept_for_the_next(chat, pseudo, line):
    english = await chat.person("Ann").say(line)
    other = await chat.person("Bea", pseudo).say(line)
    again = await chat.person("Cal").say(line)
    assert set(plain_words(other.text, other.notice or "", *other.buttons)) <= {"play", "help"}
    assert (again.text[:30], again.notice) == (english.text[:30], english.notice)


async def test_a_cell_is_spoken_in_each_readers_language(chat, pseudo):
    spoken = []
    for name, language in (("Ann", ""), ("Bea", pseudo)):
        seen = await chat.person(name, language).say("/hexapawn random")
        spoken.append(next(c.spoken for c in seen.message.board.cells if c.name == "a3"))
    assert spoken == ["a3: black pawn", f"a3: {in_pseudo('black pawn')}"]


@pytest.mark.parametrize("typed", [in_pseudo("Take {count}").format(count=3).lower(), "Take 3"])
async def test_a_move_is_typed_as_its_button_reads_or_in_english(chat, pseudo, typed):
    ann = chat.person("Ann", pseudo)
    await ann.say("/nim 10 first random")
    assert in_pseudo("You took {count}.").format(count=3) in (await ann.say(typed)).text


async def test_a_game_is_named_in_the_readers_language(chat, pseudo):
    seen = await chat.person("Ann", pseudo).say(f"/play {in_pseudo('noughts and crosses')} random")
    assert seen.text.startswith(in_pseudo("Tic-tac-toe"))


async def test_a_board_with_a_language_keeps_it_but_a_refusal_is_the_senders(
    chat, pseudo, monkeypatch
):
    monkeypatch.setattr(Host, "language", lambda *given: pseudo)
    ann = chat.person()
    opened = await ann.say("/nim 10 first random")
    assert "You can take 1 to 5." in (await ann.say("9")).notice
    moved = await ann.say(opened.buttons[1])
    assert in_pseudo("You took {count}.").format(count=2) in moved.text
    assert plain_words(opened.text, *opened.buttons, moved.text, *moved.buttons) == []


def test_a_reason_takes_a_capital_but_a_persons_name_does_not():
    view, bea = VIEWS["nim"], Participant("the player", own_name="bea")
    reasons = [str(view.ending(Ending.LAST_PIECE, YOU, loser)) for loser in (IT, bea)]
    assert reasons == ["It took the last piece.", "bea took the last piece."]


@pytest.mark.parametrize(
    ("line", "is_called"),
    [
        ("/nim 10 first", "a machine"),
        ("/play hexapawn first perfect", "a built-in player"),
        ("/play 3on15line first", "a bot"),
    ],
)
async def test_each_kind_of_opponent_has_its_own_pronoun(chat, monkeypatch, line, is_called):
    def showing_context(message, context):
        return f"<{context}>" if message == "it" else message

    monkeypatch.setattr("bot.i18n.messages.look_up", showing_context)
    ann = chat.person()
    seen, said = await ann.say(line), ""
    while "Play again" not in seen.buttons:
        seen = await ann.say(next(each for each in seen.buttons if re.search(r"\d", each)))
        said += seen.text
    assert set(re.findall("<(.+?)[,>]", said)) == {is_called}


def test_a_column_widens_to_its_heading():
    assert table(["Haufen", "Zug"], [(7, "1-3")], ">4 <4") == ["Haufen Zug ", "     7 1-3 "]
