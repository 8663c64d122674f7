"""What `matchbox backup`, `restore`, `health` and `doctor` say."""

from math import isinf
from pathlib import Path

from bot.workers.capacity import Capacity
from engine.plugins import Failure
from storage.backups import Restored
from storage.restoring import Obstacle
from storage.snapshots import Contents

HEALTHY = "Healthy."
THE_DATABASE = "the database"
SETTINGS_UNDERSTOOD = "Settings: all are understood."
CHAT_ONLY = "No token is set, so only `matchbox chat` and `matchbox web` are available."
LINKS_STAY_HERE = (
    "The page: its links work only on this computer. For a class, set web.host, or "
    "web.public_url behind a proxy."
)
_CARRIED = "Whatever was forgotten, revoked or signed out since the backup stays so."
_NOT_CARRIED = (
    "So people who sent /forget since the backup may be back, and so may sign-ins, codes, "
    "projector links and students that were ended or removed. Tell your teachers and players."
)
_OBSTACLES = {
    Obstacle.MISSING: "There was no database to say what has changed since the backup.",
    Obstacle.UNREADABLE: "The database that was there could not be read.",
    Obstacle.ANOTHER_DATABASE: "The backup is not of the database that was there.",
    Obstacle.OLDER: "The database that was there is older than the backup.",
}


def backed_up(contents: Contents, file: Path) -> str:
    return f"Backed up to {file} ({_counted(contents)})."


def restored(database: Path, outcome: Restored) -> str:
    carried, said = outcome.carried, [f"Restored {database}."]
    if outcome.aside:
        said.append(f"What was there is now {outcome.aside}, which is deleted as a backup is.")
    if carried.obstacle:
        said += [_OBSTACLES[carried.obstacle], _NOT_CARRIED]
    else:
        said.append(_CARRIED)
    if carried.forgotten:
        said.append(f"People forgotten since the backup, and left out: {carried.forgotten:,}.")
    if carried.classes_back:
        said.append(f"Classes that had been deleted, and are back: {carried.classes_back:,}.")
    return "\n".join(said)


def no_server(database: Path) -> str:
    return f"No server is running on {database}."


def no_sign_of_life(seconds: float) -> str:
    return f"The server has shown no sign of life for {seconds:,.0f} seconds."


def out_of_reach(part: str) -> str:
    if part == THE_DATABASE:
        return "The server cannot write to the database: it is locked, or its disk is full."
    return f"The server cannot reach {part}."


def finding(is_well: bool, found: str) -> str:
    return f"{'ok' if is_well else 'PROBLEM':<8}{found}"


def plugin_left_out(failure: Failure) -> str:
    return (
        f"Plug-in: {failure.name} ({failure.target}, in {failure.group}) failed to load, and is "
        f"left out. {failure.reason}"
    )


def database_unwritable(path: Path) -> str:
    return f"Database: {path} cannot be written."


def database_short_of_room(path: Path, free_bytes: int) -> str:
    return f"Database: only {free_bytes / 1e6:,.0f} MB are free for {path}."


def database_not_made(path: Path) -> str:
    return f"Database: {path} will be made on first use."


def database_sound(path: Path, contents: Contents) -> str:
    return f"Database: {path} is sound ({_counted(contents)})."


def backups_kept(folder: Path, number: int, keep: int) -> str:
    return f"Backups: {folder} has {number:,}, and keeps the {keep:,} newest daily ones."


def backups_unwritable(folder: Path) -> str:
    return f"Backups: {folder} cannot be written."


def backups_impossible(reason: str) -> str:
    return f"Backups: {reason}"


def database_bad(reason: str) -> str:
    return f"Database: {reason}"


def through_proxy(platform: str, host: str, proxy: str, setting: str) -> str:
    return f"{platform}: connections to {host} go through the proxy {proxy}, from {setting}."


def without_proxy(platform: str, host: str) -> str:
    return f"{platform}: connections to {host} use no proxy."


def workers(chosen: int | None, capacity: Capacity) -> str:
    if chosen:
        return f"Workers: at most {chosen}, as limits.workers says."
    most, cores = capacity.workers, f"{capacity.cores:.3g}"
    if isinf(capacity.memory):
        return f"Workers: at most {most}. Cores allowed: {cores}. Memory limit: none."
    megabytes = f"{capacity.memory / 1e6:,.0f}"
    return f"Workers: at most {most}. Cores allowed: {cores}. Memory limit: {megabytes} MB."


def page(host: str, port: int, url: str) -> str:
    if not port:
        return f"The page: it is served on {host}, at any port that is free."
    return f"The page: it is served on {host}, port {port}. Links and QR codes lead to {url}"


def telegram_bot(name: str, chat_link: str, group_link: str) -> str:
    return f"Telegram: {name}. Chat: {chat_link} Add to a group: {group_link}"


def inline_mode(name: str, is_on: bool) -> str:
    if is_on:
        return f"Telegram: inline mode is on. Typing {name} in any chat offers a game."
    return (
        f"Telegram: inline mode is off, so typing {name} in a chat offers no game. To switch it "
        "on, send /setinline to @BotFather, choose this bot, give a hint such as “Pick a game”, "
        "and restart Matchbox."
    )


def discord_bot(name: str, invite: str) -> str:
    return f"Discord: {name}. Invite: {invite}"


def _counted(contents: Contents) -> str:
    return (
        f"people: {contents.people:,}, learners: {contents.learners:,}, games: {contents.games:,}"
    )
