"""Games for three, secret choices and the ledger of favours, as a person meets them."""

import contextlib
import re
import sqlite3
from random import Random

import pytest

from bot.chat.board import Trace
from bot.play.commands import flow
from bot.views.actions import AskHint, AskWhy, MakeMove, Replay, ShowBoard, StartOver
from bot.views.games.social import SOCIAL_VIEWS
from bot.views.participants import YOU
from engine.game import Seat
from engine.games import GAMES
from engine.match import Match
from engine.social.company import PlayerType
from storage import circles, matches
from storage.matches import Occupant
from tests.play.test_boards import having, tap, tap_key
from tests.support.audit import audit


async def finish(person, rng=None):
    rng = rng or Random(1)
    while not person.last.is_over:
        buttons = (button for row in person.last.message.buttons for button in row)
        moves = [b.label for b in buttons if isinstance(b.action, MakeMove) and len(b.label) > 1]
        await person.press(rng.choice(moves))
    return person.last


async def latest(chat):
    [(match_id,)] = chat.query("SELECT max(id) FROM matches")
    return await chat.conversation.services.database.read(lambda tx: matches.load(tx, match_id))


@pytest.mark.parametrize(
    ("options", "order"),
    [
        ("", "you, then your machine, then the cooperator"),
        ("third", "your machine, then the cooperator, then you"),
        ("random 2nd", "the random player, then you, then your machine"),
        ("ranked learner", "you, then the ranked player, then your machine"),
        ("random random", "you, then the random player, then the other random player"),
    ],
)
async def test_the_table_is_as_asked_and_play_again_moves_it_round(chat, options, order):
    ann, seated = chat.person(), order.split(", then ")
    seen = await ann.say(f"/play notakto3 {options}")
    for _ in range(3):
        named = ", then ".join(seated).replace("your machine", "your machine Dodger")
        assert seen.text.splitlines()[0] == f"Dodge the line · {named}"
        assert len(having(seen, trace=Trace.ARRIVED)) == seated.index("you")
        assert len(re.findall("(?m)(won|lost)\\.$", (await finish(ann)).text.split("\n\n")[3])) == 3
        seen, seated = await ann.press("Play again"), [seated[-1], *seated[:-1]]
    audit(chat.path)


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("/play nim third", "only two seats"),
        ("/train dilemma third", "only two seats"),
        ("/play dilemma fair random", "only two seats"),
        ("/play most3 learner learner", "only one seat"),
        ("/play most3 random perfect", "no perfect opponent"),
        ("/play most3 easy", "depends on who else plays"),
        ("/solve most3", "Here several can win"),
        ("/duel dilemma machine", "opens a table"),
    ],
)
async def test_what_makes_no_sense_says_why(chat, line, why):
    assert why in (await chat.person().say(line)).said
    assert not chat.query("SELECT 1 FROM matches")


async def test_an_open_game_is_shown_again_and_can_be_started_over(chat):
    ann = chat.person()
    await ann.say("/play most3")
    assert "depends on who the others are" in (await ann.say("/hint")).notice
    assert "still open" in (await ann.say("/play most3 third")).text
    assert "then you (Y)" in (await ann.press("New game")).text
    assert (await ann.forge(StartOver(2, Seat.CHANCE, "").encode())).notice
    end = await ann.say("/resign")
    assert "You lose. You resigned.\n🏆 Your machine won.\n🏆 The cooperator won." in end.text


async def test_machines_move_until_it_is_a_persons_turn(chat):
    ann, bob, game = chat.person(), chat.person("Bob"), GAMES["notakto3"]
    for person in (ann, bob):
        await person.say("/nim random")
    match = Match.begin(game, game.start())
    opening = flow.Opening(match, Seat.FIRST, (Occupant(player="random"), Occupant(2)))
    stored = await chat.conversation.services.database.write(
        lambda tx: matches.create(tx, match, opening.seats(1), "table")
    )
    await ann.forge(MakeMove(stored.id, 0, "b2").encode())
    assert "turn" in (await ann.forge(MakeMove(stored.id, 2, "a1").encode())).notice
    free = game.moves((await latest(chat)).match.positions[-1])
    await bob.forge(MakeMove(stored.id, 2, free[0]).encode())
    assert [turn.seat for turn in (await latest(chat)).match.turns] == list(game.seats)


async def test_wild_marks_are_a_square_and_then_a_mark_on_every_front_end(ann):
    await ann.say("/play wild3")
    assert "Which mark goes on a3?" in (await tap_key(ann, 0, 0)).text
    asked = await tap_key(ann, 1, 1)
    assert [label for label in asked.buttons if label.endswith("2")] == ["xb2", "ob2", "yb2"]
    assert "You put Y on b2." in (await ann.press("yb2")).text


async def test_a_selected_square_is_let_go_by_a_second_tap(chat):
    ann = chat.person()
    first = await ann.say("/play wild3")
    await tap(ann, "b2")
    assert (await tap(ann, "b2")).buttons == first.buttons


async def test_the_tallest_board_is_played_to_its_end_on_every_front_end(ann):
    await ann.say("/play least3")
    end = await ann.finish(lambda seen: next(b for b in seen.buttons if re.match("[a-c]\\d", b)))
    assert len(re.findall("made a line of \\d and (won|lost)", end.text)) == 3


@pytest.mark.parametrize("game", ["volunteer", "shopping9", "dilemma"])
async def test_no_screen_depends_on_a_secret_choice_before_its_reveal(world, ann, game):
    view, others = SOCIAL_VIEWS[game], len(GAMES[game].seats) - 1
    await ann.say(f"/play {game} {GAMES[game].seats[-1].name}")

    async def every_screen(choice, with_reason):
        with contextlib.closing(sqlite3.connect(world.bot.database)) as tx, tx:
            tx.execute("UPDATE turns SET move = ?, why = iif(?, why, NULL)", (choice, with_reason))
        seen = [await ann.say(line) for line in ("/why", "/move 0", "/stats", f"/play {game}")]
        for action in (AskWhy(1), AskHint(1), Replay(1, 0), ShowBoard(1)):
            seen.append(await ann.forge(action.encode()))
        details = [await ann.press("Details", each) for each in seen if "Details" in each.buttons]
        return [(each.said, each.buttons, each.file, markup(each)) for each in details + seen]

    def markup(seen):
        """But for the number that each Details button is given in turn."""
        return re.sub(r"details:\d+", "details", getattr(seen.message, "html", ""))

    first, last = GAMES[game].options[0], GAMES[game].options[-1]
    hiding = await every_screen(first, with_reason=True)
    assert await every_screen(last, with_reason=False) == hiding
    assert hiding[-1][0].count("chose in secret") == others
    reveal = (await ann.say(f"/move {first}")).text
    yours, theirs = (str(view.played(move, YOU)).rstrip(".") for move in (first, last))
    assert (reveal.count(theirs.removeprefix("You ")), yours in reveal) == (others, True)
    assert ("The die rolled" in reveal) == bool(GAMES[game].die)


async def test_a_replay_steps_through_the_choices_and_the_roll(chat):
    ann = chat.person()
    await ann.say("/play dilemma")
    await ann.say("help")
    assert "You helped." in (await ann.forge(Replay(1).encode())).text
    await ann.press("Next")
    assert re.search(r"move 3 of 3\n\nThe die rolled [1-6]\.", (await ann.press("Next")).text)


async def test_the_ledger_is_the_sum_of_the_games_and_reaches_the_next_one(chat):
    ann, rng, owed = chat.person(), Random(3), 0
    await ann.say("/play misere3")
    for _ in range(9):
        end, stored = await finish(ann, rng), await latest(chat)
        own = stored.seat_of(1)
        its = Seat((own + 1) % 3)
        seen_as = stored.match.backdrop.company.types[its][own]
        assert (seen_as == PlayerType.ANTISOCIAL) == (owed > 1)
        lead = stored.match.result_for(own) - stored.match.result_for(its)
        owed += (lead > 0) - (lead < 0)
        assert (f"You owe your machine {owed} favour" in end.text) == (owed > 0)
        assert (f"Your machine owes you {-owed} favour" in end.text) == (owed < 0)
        await ann.press("Play again")
    assert chat.query("SELECT count(*) FROM regulars") == [(3,)]


async def test_a_shirker_is_remembered_by_the_bots_and_never_labelled(chat):
    ann, said = chat.person(), []
    for _ in range(5):
        said += [await ann.say(line) for line in ("/play volunteer", "shirk", "/why")]
        company = (await latest(chat)).match.backdrop.company
    assert company.types[Seat.THIRD][Seat.FIRST] in (PlayerType.ANTISOCIAL, PlayerType.POORER)
    assert not re.search(
        r"(?i)\byou\b( are| as| were|,| \()\s*(anti-?social|richer|poorer)",
        " ".join(each.said for each in said),
    )


async def test_whoever_broke_the_strategy_starts_the_next_game_marked(chat):
    ann = chat.person()
    await ann.say("/play notakto3 cooperator ranked")
    await ann.press("a2")
    await finish(ann)
    await ann.press("Play again")
    company = (await latest(chat)).match.backdrop.company
    assert (company.marked, sorted(company.ranking)) == ((Seat.SECOND,), [0, 1, 2])


@pytest.mark.logs_traceback
async def test_a_game_and_its_favours_are_saved_together_or_not_at_all(chat, monkeypatch):
    def fail(*arguments, **named):
        raise RuntimeError

    ann = chat.person()
    await ann.say("/play volunteer")
    for module, name in ((circles, "save"), (matches, "add_report")):
        with monkeypatch.context() as patch:
            patch.setattr(module, name, fail)
            assert (await ann.press("Help")).notice
        assert chat.query("SELECT status FROM matches") == [("open",)]
        assert not chat.query("SELECT 1 FROM regulars")


async def test_resigning_earns_nothing_and_reset_and_forget_clear_the_ledger(chat):
    def ledgers():
        return chat.query(
            "SELECT person_id, game FROM regulars UNION SELECT person_id, game FROM favours"
        )

    ann, bob = chat.person(), chat.person("Bob")
    await ann.say("/play notakto3")
    assert "earns no favours" in (await ann.say("/resign")).text
    assert not ledgers()
    for person, game in ((ann, "notakto3"), (ann, "misere3"), (bob, "notakto3")):
        await person.say(f"/play {game}")
        await finish(person)
    assert "Every favour" in (await ann.say("/reset notakto3")).text
    await ann.press("Yes, reset it")
    assert ledgers() == [(1, "misere3"), (2, "notakto3")]
    await ann.say("/forget")
    await ann.press("Yes, delete everything")
    assert ledgers() == [(2, "notakto3")]
