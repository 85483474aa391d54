"""The `railwright` command itself: it finds the other commands, and prepares the process for them."""

import atexit
import gc
import importlib
import io
import pkgutil
import sys
from pathlib import Path
from typing import Any

import click

# On its way out Python would search all that is still alive, the libraries too, for garbage that nobody needs freed.
atexit.register(gc.freeze)


class _Commands(click.Group):
    def main(self, *args: Any, **kwargs: Any) -> Any:
        _prepare_streams()
        return super().main(*args, **kwargs)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(_modules())

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        module = _modules().get(cmd_name)
        if module is None:
            return None
        command: click.Command = importlib.import_module(f"{__package__}.{module}").command
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        name = args[0]
        if name not in _modules() and not name.startswith("-") and not ctx.resilient_parsing:
            from railwright.diagnostics import choices

            ctx.fail(f"There is no command {name!r}. {choices(name, self.list_commands(ctx))}")
        return super().resolve_command(ctx, args)

    def invoke(self, ctx: click.Context) -> object:
        from railwright.cli._shared import reporting_failures

        # A title is many small objects that all stay alive, and the default would search them over and over.
        gc.set_threshold(50_000)
        with reporting_failures(ctx):
            return super().invoke(ctx)


def _modules() -> dict[str, str]:
    """The module of each command. Its name ends with _ where Python has the command's name for itself."""
    names = (module.name for module in pkgutil.iter_modules([str(Path(__file__).parent)]))
    return {name.rstrip("_"): name for name in names if not name.startswith("_")}


def _prepare_streams() -> None:
    """A file or a pipe gets UTF-8 on every system. A terminal keeps its encoding, and escapes what that lacks."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            encoding = stream.encoding if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")


@click.group("railwright", cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="railwright", message="%(package)s %(version)s")
def main() -> None:
    """Compile, check, print and play 18xx games whose rules are written in YAML.

    GAME is a bundled title (see `railwright list`), a bundled variant (TITLE/VARIANT), a folder or a YAML file.

    Exit status: 0 fine, 1 the input is at fault, 2 wrong usage.
    """
