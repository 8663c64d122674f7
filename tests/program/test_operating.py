import asyncio
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot.cli.root import app
from bot.health import problems
from tests.program.test_cli import chat
from tests.support.audit import audit
from tests.support.bots import MATCHBOX, until
from tests.support.people import TelegramPerson


async def matchbox(bot, *arguments):
    pipe = asyncio.subprocess.PIPE
    process = await asyncio.create_subprocess_exec(
        MATCHBOX, *arguments, env=bot.environment, stdout=pipe, stderr=asyncio.subprocess.STDOUT
    )
    output, _ = await process.communicate()
    assert b"Traceback" not in output
    return process.returncode, output.decode()


async def test_a_backup_made_while_serving_restores(served):
    ann, bob = TelegramPerson(served, "Ann"), TelegramPerson(served, "Bob")
    await ann.say("/nim")
    await ann.finish()
    board, learner = await ann.press("Play again"), await ann.learner("nim")
    backing_up = asyncio.create_task(matchbox(served, "backup", "copy.db"))
    while not backing_up.done():
        await bob.say("/nim")
        await bob.finish()
    assert backing_up.result()[0] == 0
    assert audit("copy.db")
    await ann.finish()

    code, output = await matchbox(served, "restore", "copy.db")
    assert (code, "already serving" in output) == (2, True)
    await served.stop()
    served.database.write_bytes(b"ruined")
    assert (await matchbox(served, "restore", "copy.db"))[0] == 0
    assert Path(f"{served.database}.before-restore-1").read_bytes() == b"ruined"  # noqa: ASYNC240
    await served.start()
    assert await ann.learner("nim") == learner
    assert "You took 1." in (await ann.press("Take 1", on=board)).text


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("backup matchbox.db", "the database itself"),
        ("backup notes.txt", "Will not overwrite"),
        ("backup nowhere/copy.db", "Cannot write"),
        ("backup .", "it is a folder"),
        ("restore notes.txt", "not a database"),
        ("restore missing.db", "no such file"),
    ],
)
def test_backup_and_restore_destroy_nothing_by_mistake(line, cause):
    chat("/nim")
    Path("notes.txt").write_text("my notes " * 50)
    before = {path: path.read_bytes() for path in Path().iterdir() if path.is_file()}
    result = CliRunner().invoke(app, line.split())
    assert (result.exit_code, cause in result.output) == (2, True)
    assert {path: path.read_bytes() for path in Path().iterdir() if path.is_file()} == before


async def test_doctor_prints_the_invite_links_or_what_is_wrong(served):
    code, output = await matchbox(served, "doctor")
    assert code == 0
    assert "https://t.me/fake_bot?startgroup" in output
    assert (
        "client_id=900000000000000001&scope=bot+applications.commands&permissions=274877959168"
        in output
    )
    assert not [call for call in served.telegram.calls if call.error]

    served.settings["telegram"]["token"] = served.settings["discord"]["token"] = "1:SECRET"
    served.settings["database"] = served.database.with_name("serve.log")
    code, output = await matchbox(served, "doctor")
    assert (code, output.count("PROBLEM"), "SECRET" in output) == (1, 3, False)


async def test_health_follows_the_server(served):
    await until(lambda: not problems(served.database))
    assert await matchbox(served, "health") == (0, "Healthy.\n")
    for _ in range(4):
        served.telegram.fail("getUpdates", 502)
    served.telegram.push(unknown={})
    assert await until(lambda: problems(served.database)) == ["The server cannot reach Telegram."]
    await served.stop()
    assert (await matchbox(served, "health"))[0] == 1
