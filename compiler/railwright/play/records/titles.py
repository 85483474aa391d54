"""Finds the bundled title that a record is a game of, from each title's `site` block."""

import functools
from collections.abc import Collection

from railwright.diagnostics import Report, Source, choices, listing
from railwright.model.site import TOGETHER, site_options
from railwright.play.records.actions import Json
from railwright.play.records.kinds import require_actions
from railwright.stages.load import folders, load_file
from railwright.stages.pipeline import compile_sources
from railwright_runtime import GameError, Rules
from railwright_runtime.contract.bundle import Bundle


@functools.cache
def site_titles() -> dict[str, str]:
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
    titles = site_titles()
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
        own = "For a title of your own, give its folder with --game."
        raise GameError(f"{error} {own} For an export, give the title with --game, and any --with.") from None
    return _rules(game, variants_for(game, _optional_rules(record), _player_count(record)))


def options_not_played(record: Json, bundle: Bundle) -> list[str]:
    """A remark on each of the record's optional rules that the title has a variant for, and is played without."""
    layers = {layer["id"] for layer in bundle["layers"]}
    variants = _variants(bundle, _optional_rules(record), _player_count(record))
    return [
        f"The record has the optional rule {name}. To play it, add --with {variant}."
        for name, variant in variants.items()
        if variant not in layers
    ]


def variants_for(game: str, chosen: Collection[str], players: int | None = None) -> tuple[str, ...]:
    """The variants that play the site's optional rules. They stack in the title's order, and not in the record's."""
    bundle = _rules(game, ()).bundle
    site = bundle["site"] or {}
    options = site_options(bundle)
    known = dict.fromkeys(name for key in options for name in key.split(TOGETHER))
    for name in chosen:
        if name not in known:
            hint = choices(name, known) or "It has none."
            own = "For a variant of your own, give --game and --with."
            raise GameError(f"{site.get('title', game)} has no optional rule '{name:.60}' here. {hint} {own}")
    return tuple(dict.fromkeys(_variants(bundle, chosen, players).values()))


def _variants(bundle: Bundle, chosen: Collection[str], players: int | None) -> dict[str, str]:
    """The variant for each of the title's options that applies."""
    options = site_options(bundle)
    left = set(chosen)
    taken = set()
    # An entry for several options together wins over the entries for each.
    for key in sorted(options, key=lambda key: -key.count(TOGETHER)):
        names = key.split(TOGETHER)
        counts = options[key].players
        if left.issuperset(names) and (players is None or counts is None or players in counts):
            left.difference_update(names)
            taken.add(key)
    return {key: option.variant for key, option in options.items() if key in taken and option.variant}


def _player_count(record: Json) -> int | None:
    seats = record.get("players")
    return len(seats) if isinstance(seats, list) else None


def _optional_rules(record: Json) -> list[str]:
    settings = record.get("settings")
    chosen = settings.get("optional_rules") if isinstance(settings, dict) else None
    if not chosen:
        return []
    return [str(option) for option in chosen] if isinstance(chosen, list) else [str(chosen)]
