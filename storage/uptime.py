"""How long Matchbox has run on this database, in seconds. No clock can put it forward or back."""

import sqlite3

DAY = 24 * 3600
# It is stored this often, so it can be this far behind.
STEP_SECONDS = 600


def read(tx: sqlite3.Connection) -> float:
    return float(tx.execute("SELECT seconds FROM uptime").fetchone()[0])


def advance_to(tx: sqlite3.Connection, seconds: float) -> float:
    """Returns the new uptime. Two processes that run side by side count their time once."""
    tx.execute("UPDATE uptime SET seconds = max(seconds, ?)", (seconds,))
    return read(tx)
