"""Finds the bundled title that a record is a game of, from each title's `site` block."""

import functools

from railwright.diagnostics import Report, Source, choices, listing
from railwright.play.records.actions import Json
from railwright.play.records.kinds import require_actions
from railwright.stages.load import folders, load_file
from railwright.stages.pipeline import compile_sources
from railwright_runtime import GameError, Rules


@functools.cache
def _site_titles() -> dict[str, str]:
    """The site's name for each bundled title that it has, to our id. No title is compiled for this."""
    titles = {}
    for game, folder in folders.bundled().items():
        path = folder / "site.yaml"
        root = load_file(path, Source(str(path)), Report()) if path.is_file() else None
        if root:
            title, _ = root.find(("site", "title"))
            titles[str(title.value)] = game
    return titles


def title_for(site_title: object) -> str:
    titles = _site_titles()
    if str(site_title) not in titles:
        known = listing(f"'{title}'" for title in titles)
        raise GameError(f"Railwright has no title that 18xx.games calls '{site_title!s:.60}'. It has {known}.")
    return titles[str(site_title)]


@functools.cache
def _rules(game: str, variants: tuple[str, ...]) -> Rules:
    return Rules(compile_sources(game, variants).require())


def rules_for(record: Json) -> Rules:
    """The record's title with its optional rules."""
    require_actions(record)
    try:
        game = title_for(record.get("title"))
    except GameError as error:
        raise GameError(f"{error} For a title of your own, give its folder with --game.") from None
    site = _rules(game, ()).bundle["site"] or {}
    variant_of: dict[str, str] = site.get("options", {})
    chosen = _optional_rules(record)
    for option in chosen:
        if option not in variant_of:
            hint = choices(option, variant_of) or "It has none."
            own = "For a variant of your own, give --game and --with."
            raise GameError(f"{record['title']} has no optional rule '{option:.60}' here. {hint} {own}")
    # The variants stack in the title's order, and not in the record's.
    return _rules(game, tuple(variant for option, variant in variant_of.items() if option in chosen))


def _optional_rules(record: Json) -> list[str]:
    settings = record.get("settings")
    chosen = settings.get("optional_rules") if isinstance(settings, dict) else None
    if not chosen:
        return []
    return [str(option) for option in chosen] if isinstance(chosen, list) else [str(chosen)]
