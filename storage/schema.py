"""Brings a database file up to date, one numbered migration at a time."""

import sqlite3
from importlib.resources import files

from storage.errors import BadDatabase, DatabaseCause

# "MBOX", in the file's header, so that another program's database is never touched.
APPLICATION_ID = 0x4D424F58


def migrations() -> list[str]:
    """The scripts in order. A database's user_version is how many it has had."""
    scripts = files("storage").joinpath("migrations").iterdir()
    in_order = sorted((path for path in scripts if path.name.endswith(".sql")), key=str)
    return [path.read_text(encoding="utf-8") for path in in_order]


def check(connection: sqlite3.Connection) -> int:
    """The file's schema version. Raises BadDatabase unless this release can use it."""
    [application, version, tables] = connection.execute(
        "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master)"
        " FROM pragma_application_id, pragma_user_version"
    ).fetchone()
    if application != APPLICATION_ID and (application or version or tables):
        raise BadDatabase(DatabaseCause.OWNED_BY_ANOTHER_PROGRAM)
    if version > len(migrations()):
        raise BadDatabase(DatabaseCause.TOO_NEW, version=version, most=len(migrations()))
    return int(version)


def check_pages(connection: sqlite3.Connection, thoroughly: bool = False) -> None:
    """Check for damage, and if `thoroughly` indexes against tables too. Raises BadDatabase."""
    [verdict] = connection.execute(
        f"PRAGMA {'integrity' if thoroughly else 'quick'}_check(1)"
    ).fetchone()
    if verdict != "ok":
        raise BadDatabase(DatabaseCause.DAMAGED, detail=verdict.splitlines()[-1])


def migrate(connection: sqlite3.Connection) -> None:
    """Apply what is missing, inside the caller's transaction."""
    done = check(connection)
    for number, script in enumerate(migrations()[done:], start=done + 1):
        run(connection, script)
        connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        connection.execute(f"PRAGMA user_version = {number}")


def rewrite_version(connection: sqlite3.Connection) -> None:
    """A real write, which changes nothing."""
    [version] = connection.execute("PRAGMA user_version").fetchone()
    connection.execute(f"PRAGMA user_version = {version}")


def run(connection: sqlite3.Connection, script: str) -> None:
    """Inside the caller's transaction, which `executescript` would commit."""
    statement = ""
    for line in script.splitlines(keepends=True):
        statement += line
        if sqlite3.complete_statement(statement):
            connection.execute(statement)
            statement = ""
