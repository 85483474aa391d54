"""The command line. Command NAME is the `command` of the module NAME here, imported only when it runs."""

import gc
import importlib
import io
import pkgutil
import sys

import click


class _Commands(click.Group):
    def _modules(self) -> dict[str, str]:
        names = (module.name for module in pkgutil.iter_modules(__path__))
        return {name.rstrip("_"): name for name in names if not name.startswith("_")}

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(self._modules())

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        module = self._modules().get(cmd_name)
        command: click.Command | None = importlib.import_module(f"{__name__}.{module}").command if module else None
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] not in self._modules() and not args[0].startswith("-") and not ctx.resilient_parsing:
            from railwright.diagnostics import choices

            ctx.fail(f"There is no command {args[0]!r}. {choices(args[0], self.list_commands(ctx))}")
        return super().resolve_command(ctx, args)

    def invoke(self, ctx: click.Context) -> object:
        from railwright.cli._shared import reporting_failures

        # A title is many small objects that all stay alive, and the default would search them over and over.
        gc.set_threshold(50_000)
        # Names such as Göteborg must not crash a terminal whose locale lacks them.
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="backslashreplace")
        with reporting_failures(ctx):
            return super().invoke(ctx)


@click.group("railwright", cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="railwright", message="%(package)s %(version)s")
def main() -> None:
    """Compile, check, print and play 18xx games whose rules are written in YAML.

    GAME is a bundled title (see `railwright list`), a bundled variant (TITLE/VARIANT), a folder or a YAML file.

    Exit status: 0 fine, 1 the input is at fault, 2 wrong usage.
    """
