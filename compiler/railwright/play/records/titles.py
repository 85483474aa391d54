"""Finds the bundled title that a record is a game of, from each title's `site` block."""

import functools
from typing import Any

from railwright.diagnostics import Report, Source, choices, listing
from railwright.stages.load import folders, load_file
from railwright.stages.pipeline import compile_sources
from railwright_runtime import GameError, Rules


@functools.cache
def _site_titles() -> dict[str, str]:
    found = {}
    for game, folder in folders.bundled().items():
        if (path := folder / "site.yaml").is_file() and (root := load_file(path, Source(str(path)), Report())):
            found[str(root.find(("site", "title"))[0].value)] = game
    return found


def title_for(site_title: object) -> str:
    titles = _site_titles()
    if str(site_title) not in titles:
        known = listing(f"'{title}'" for title in titles)
        raise GameError(f"Railwright has no title that 18xx.games calls '{site_title!s:.60}'. It has {known}.")
    return titles[str(site_title)]


@functools.cache
def _rules(game: str, variants: tuple[str, ...]) -> Rules:
    return Rules(compile_sources(game, variants).require())


def rules_for(record: dict[str, Any]) -> Rules:
    """The record's title with its optional rules."""
    game, settings = title_for(record.get("title")), record.get("settings")
    wanted = (settings.get("optional_rules") if isinstance(settings, dict) else None) or []
    options = _rules(game, ()).bundle["site"].get("options", {})
    for option in wanted if isinstance(wanted, list) else [wanted]:
        if str(option) not in options:
            hint = choices(str(option), options) or "It has none."
            raise GameError(f"{record['title']} has no optional rule '{option!s:.60}' here. {hint}")
    return _rules(game, tuple(variant for option, variant in options.items() if option in wanted))
