"""What commands have in common: the GAME argument, `--format`, `--force`, and how a failure is reported.

A command need not catch TitleError, GameError or OSError: the group reports them and exits with status 1.
"""

import contextlib
import json
from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar

import click

from railwright.diagnostics import Code, Diagnostic, TitleError, listing
from railwright.diagnostics.render import as_blocks, as_github
from railwright.files import UsersFilesError
from railwright_runtime import GameError

BAD_INPUT = Code("bad-input", "A saved game, a record, a position or a move cannot be used.")
FILE_FAILURE = Code("file-failure", "A file could not be read or written.")
USERS_FILE = Code("would-overwrite", "A command would replace a file that is not its own earlier, unedited output.")

_FORMAT = "railwright.format"
_F = TypeVar("_F", bound=Callable[..., Any])


def game_argument(command: _F) -> _F:
    """Adds GAME and `--with`, passed as `game: str` and `variants: tuple[str, ...]`."""
    return click.argument("game")(with_option(command))


def with_option(command: _F) -> _F:
    help_text = "Stack a variant on the game: one of its own by name, a file or a folder. Repeatable."
    return click.option("--with", "variants", metavar="VARIANT", multiple=True, help=help_text)(command)


def force_option(command: _F) -> _F:
    """Adds `--force`, passed as `force: bool`, for `write_outputs`."""
    help_text = "Replace files that Railwright did not write, or that have been edited since."
    return click.option("--force", is_flag=True, help=help_text)(command)


def format_option(*others: str) -> Callable[[_F], _F]:
    """Adds `--format` with text, json and any others, passed as `output_format: str`. Failures follow it too."""

    def remember(ctx: click.Context, _: click.Parameter, value: str) -> str:
        ctx.meta[_FORMAT] = value
        return value

    return click.option(
        "--format",
        "output_format",
        type=click.Choice(list(dict.fromkeys(["text", "json", *others]))),
        default="text",
        show_default=True,
        callback=remember,
        help="How to print the result.",
    )


def echo_json(data: object) -> None:
    """One line of ASCII, which reads the same in every locale."""
    click.echo(json.dumps(data))


def echo_diagnostics(diagnostics: Sequence[Diagnostic], output_format: str = "text", *, err: bool = True) -> None:
    """Text goes to standard error unless `err` is False; the formats for programs go to standard output."""
    if output_format == "json":
        echo_json({"diagnostics": [diagnostic.as_json() for diagnostic in diagnostics]})
    elif output_format == "github":
        for diagnostic in diagnostics:
            click.echo(as_github(diagnostic))
    else:
        for block in as_blocks(diagnostics):
            click.echo(block + "\n", err=err)


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


@contextlib.contextmanager
def reporting_failures(ctx: click.Context) -> Iterator[None]:
    try:
        yield
    except TitleError as error:
        diagnostics = error.diagnostics
    except GameError as error:
        diagnostics = [Diagnostic("error", BAD_INPUT.name, str(error))]
    except BrokenPipeError:
        raise  # click ends quietly when the reader has gone
    except UsersFilesError as error:
        diagnostics = _refusals(error)
    except OSError as error:
        message = f"Cannot use {error.filename}: {error.strerror}." if error.filename else str(error)
        diagnostics = [Diagnostic("error", FILE_FAILURE.name, message)]
    except UnicodeEncodeError as error:
        message = f"This system's encoding, {error.encoding}, cannot write {error.object[-80:]!r}."
        diagnostics = [Diagnostic("error", FILE_FAILURE.name, message, hint="Set the variable PYTHONUTF8=1.")]
    else:
        return
    echo_diagnostics(diagnostics, ctx.meta.get(_FORMAT, "text"))
    ctx.exit(1)


def _refusals(error: UsersFilesError) -> list[Diagnostic]:
    """One error for each reason, which names its files."""
    hint = "Nothing was written. Write somewhere else, or add --force."
    diagnostics = []
    for reason in dict.fromkeys(error.reasons.values()):
        first, *others = (path for path in error.reasons if error.reasons[path] == reason)
        message = f"{first} is not replaced, because {reason}."
        if others:
            message += f" The same holds for {listing(others)}."
        diagnostics.append(Diagnostic("error", USERS_FILE.name, message, hint=hint))
    return diagnostics
