"""Describes what the user docs promise, in the form of the records in tests/fixtures/."""

import dataclasses
import enum
import inspect
from pkgutil import resolve_name

import typer.main
from pydantic import BaseModel

PACKAGES = ("bot", "engine", "storage")


def default(value):
    """A plain value exactly, and anything else by its type."""
    if isinstance(value, enum.Enum):
        return f"{type(value).__name__}.{value.name}"
    plain = value is None or isinstance(value, int | float | str | bytes)
    return repr(value) if plain or value == () else f"<{type(value).__name__}>"


def arguments(function):
    """As they are written in a `def`, without their types."""
    written, starred = [], False
    for each in inspect.signature(function).parameters.values():
        if each.kind == each.KEYWORD_ONLY and not starred:
            written.append("*")
        starred |= each.kind in (each.KEYWORD_ONLY, each.VAR_POSITIONAL)
        stars = {each.VAR_POSITIONAL: "*", each.VAR_KEYWORD: "**"}.get(each.kind, "")
        given = "" if each.default is each.empty else f"={default(each.default)}"
        written.append(f"{stars}{each.name}{given}")
    return written


def signature(thing):
    """None for a constant, a property, an enum and whatever else has no arguments of ours."""
    if inspect.isclass(thing):
        own_init = getattr(thing.__init__, "__module__", "").partition(".")[0] in PACKAGES
        has_fields = dataclasses.is_dataclass(thing) or hasattr(thing, "_fields")
        return arguments(thing) if own_init or has_fields else None
    return arguments(thing) if callable(thing) and inspect.isroutine(thing) else None


def names(wanted):
    """The arguments of each, by a name such as `engine:Game.moves`."""
    return {name: signature(resolve_name(name)) for name in wanted}


def flags():
    """By subcommand, in order: each argument's or flag's spelling, and its default."""
    from bot.cli.root import app

    program = typer.main.get_command(app)
    return {
        name: {
            " ".join(each.opts): "required" if each.required else default(each.default)
            for each in command.params
        }
        for name, command in {"matchbox": program, **program.commands}.items()
    }


def commands():
    """By chat command: each option's kind, and all that it accepts."""
    from bot.features import ROUTER

    def described(option):
        return {
            "kind": type(option).__name__,
            "required": option.required,
            "words": [*getattr(option, "values", ()), *getattr(option, "spellings", ())],
            "numbers": [option.low, option.high] if hasattr(option, "low") else [],
        }

    return {
        name: {option.name: described(option) for option in command.options}
        for name, command in ROUTER.commands.items()
    }


def bare_commands():
    from bot.features import ROUTER

    return ROUTER.families


def buttons():
    """By code: the fields, in order."""
    from bot.chat.actions import Run, RunFor
    from bot.chat.details import ShowDetails
    from bot.chat.questions import Answer
    from bot.features import ROUTER

    def written(field):
        given = "" if field.default is dataclasses.MISSING else f"={default(field.default)}"
        return f"{field.name}:{field.type.__name__}{given}"

    kinds = (Run, RunFor, Answer, ShowDetails, *ROUTER.buttons)
    return {kind.code: list(map(written, dataclasses.fields(kind))) for kind in kinds}


def settings(model=None, prefix=""):
    """Each key's default."""
    from bot.config import Settings

    found = {}
    for name, field in (model or Settings).model_fields.items():
        if isinstance(field.default, BaseModel):
            found |= settings(type(field.default), f"{name}.")
        else:
            found[prefix + name] = "<computed>" if field.default_factory else default(field.default)
    return found
