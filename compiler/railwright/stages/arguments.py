"""Checks what a program passes as a game and its variants."""

import os
import reprlib
from collections.abc import Iterable, Mapping

from railwright.diagnostics import Code, Diagnostic, TitleError

BAD_ARGUMENT = Code("bad-argument", "A program names a game or a variant by something that is not a text or a path.")


class ArgumentError(TitleError, TypeError):
    """A program may catch it as either."""


def game_name(game: object, what: str = "The game") -> str:
    name = os.fspath(game) if isinstance(game, os.PathLike) else game
    if isinstance(name, str) and "\0" not in name:
        return name
    hint = "Give an id such as those of `railwright list`, or the path of a folder or a YAML file."
    if type(name) is int:
        hint = f'Put it in quotes: "{name}".'
    elif isinstance(name, Mapping):
        hint = f"A bundle is compiled already, and sources are read from files. {hint}"
    raise _mistake(f"{what} must be named by a text or a path, not by {reprlib.repr(name)}.", hint)


def variant_names(variants: object) -> list[str]:
    """One name may stand for a list of one."""
    if isinstance(variants, str | bytes | os.PathLike):
        variants = [variants]
    if not isinstance(variants, Iterable):
        message = f"The variants must be a list of names or paths, not {reprlib.repr(variants)}."
        raise _mistake(message, "If there are none, leave the argument out.")
    return [game_name(variant, "A variant") for variant in variants]


def _mistake(message: str, hint: str) -> ArgumentError:
    return ArgumentError([Diagnostic("error", BAD_ARGUMENT.name, message, hint=hint)])
