"""Titles for the tests of export and import, and a form in which two of them can be compared."""

import functools
import json

from jsonschema import Draft7Validator
from referencing import Registry, Resource

from railwright import compile_title
from railwright.authoring.importer import import_game
from railwright.files import write_together
from railwright.outputs.export import BASELINE, export_bundle
from tests.support import bundle as compiled
from tests.support import shared

# Each would run, or break out of its quotes, in one of the formats.
AWKWARD = ["#{raise 'x'}", '=1+1 "Åre"', "it's \\ 100% <b>&amp;\\", "@Jönköping; a:b|c", '-2\\N" -> x']


def awkward_title(folder):
    """A variant whose names are all awkward."""
    first, second, third, fourth, fifth = map(json.dumps, AWKWARD)
    path = folder / "awkward.yaml"
    path.write_text(
        f"""
format: 1
id: awkward
extends: 1889
name: {first}
designer: {third}
currency: "%d#{{amount}}'"
companies: {{AR: {{name: {second}}}, IR: {{name: {first}}}, SR: {{name: {third}}}}}
cards: {{extra: {{name: {fourth}, price: 200, text: "Line one.\\n__END__\\n=begin\\n#$x #@y"}}}}
map:
  hexes:
    A10: {{name: {first}}}
    C10: {{name: {second}}}
    E2: {{name: {third}}}
    F1: {{name: {fourth}, groups: {fourth}}}
    F3: {{name: {fifth}}}
""",
        encoding="utf-8",
    )
    return compile_title(path)


def export(bundle, target):
    return export_bundle(bundle, target, compiled(BASELINE))


def exported(bundle, target, folder):
    result = export(bundle, target)
    write_together({folder / name: text for name, text in result.files.items()})
    return result


def maker_game(bundle):
    return json.loads(next(iter(export(bundle, "18xx-maker").files.values())))


@functools.cache
def maker_validator():
    game, parts = (
        json.loads(shared(f"18xx-maker/schemas/{name}.json").read_text(encoding="utf-8"))
        for name in ("game.schema", "tiles.defs")
    )
    return Draft7Validator(game, registry=Registry().with_resource(parts["$id"], Resource.from_contents(parts)))


def imported(game, folder):
    """The compiled title, and the import's warnings as one text."""
    result = import_game(game)
    write_together({folder / name: text for name, text in result.files.items()})
    return compile_title(folder), "\n".join(warning.message for warning in result.warnings)


def facts(face):
    """A face without the order of its track and upgrades."""
    upgrades = {upgrade["tile"]: [fit["rotation"] for fit in upgrade["fits"]] for upgrade in face["upgrades"]}
    return face | {"segments": sorted(face["segments"][0]), "upgrades": upgrades}


def hexes(bundle):
    return {place["id"]: place | {"face": facts(place["face"])} for place in bundle["map"]["hexes"]}


def tiles(bundle):
    return {tile["id"]: facts(tile) for tile in bundle["tiles"]}
