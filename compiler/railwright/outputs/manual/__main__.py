"""Brings every generated file of this checkout up to date."""

import click

from railwright.files import write_atomically
from railwright.files.resources import resource_folder
from railwright.outputs.manual.generated import GENERATORS


@click.command()
@click.option("--check", is_flag=True, help="Write nothing, and fail if a file is out of date.")
def main(check: bool) -> None:
    """Bring every generated file of this checkout up to date."""
    root = resource_folder("schema").parent
    if not (root / "pyproject.toml").is_file():
        raise click.ClickException("This works only in a checkout of Railwright's source.")
    stale = []
    for name, generate in GENERATORS.items():
        path = root / name
        present = path.read_text(encoding="utf-8")
        wanted = generate(present)
        if wanted == present:
            continue
        stale.append(name)
        if not check:
            write_atomically(path, wanted)
            click.echo(f"Wrote {name}")
    if check and stale:
        raise click.ClickException(f"Out of date: {', '.join(stale)}. Run: python -m railwright.outputs.manual")


if __name__ == "__main__":
    main()
