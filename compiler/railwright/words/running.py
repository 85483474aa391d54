"""How trains count their stops and are paid for them, where that is not simply one by one."""

from collections.abc import Iterable

from railwright_runtime.contract.bundle import Bundle, Face, StopKind, Train

from .names import Names
from .translation import Words, mark

_KINDS: dict[StopKind, str] = {"city": mark("cities"), "town": mark("towns"), "offboard": mark("off-boards")}


def running_rules(train: Train, say: Words) -> list[str]:
    """The sentences for a train's card. An ordinary train has none."""
    return [*_length_rules(train, say), *_value_rules(train, say)]


def _length_rules(train: Train, say: Words) -> list[str]:
    free, first = set(train.get("free", ())), set(train.get("pays_first", ()))
    if free == {"town"} and first == {"city", "offboard"} and train.get("pays") == train["stops"]:
        return [say("It passes any number of towns, and is paid for them only where it has stops to spare.")]
    rules = []
    if "free" in train:
        rules.append(say("Not counted toward its length: {kinds}.", kinds=_listed(train["free"], say)))
    if "pays" in train:
        rules.append(say("Paid stops: the best {count}, with a station among them.", count=train["pays"]))
    if "pays_first" in train:
        rules.append(say("Paid before any other stop: {kinds}.", kinds=_listed(train["pays_first"], say)))
    return rules


def _value_rules(train: Train, say: Words) -> list[str]:
    rules = []
    for factor, kinds in kinds_by_multiplier(train).items():
        if factor > 1 and len(kinds) == len(_KINDS):
            rules.append(say("Its stops are worth ×{factor}, without bonuses.", factor=factor))
        elif factor == 0:
            rules.append(say("Worth nothing to it: {kinds}.", kinds=_listed(kinds, say)))
        elif factor > 1:
            rules.append(say("Values ×{factor}, without bonuses: {kinds}.", factor=factor, kinds=_listed(kinds, say)))
    return rules


def kinds_by_multiplier(train: Train) -> dict[int, list[StopKind]]:
    kinds: dict[int, list[StopKind]] = {}
    for kind in _KINDS:
        factor = train["multipliers"][kind] if "multipliers" in train else 1
        kinds.setdefault(factor, []).append(kind)
    return kinds


def distance_rules(bundle: Bundle, names: Names, say: Words) -> list[str]:
    """A sentence for the stops of each `distance` other than 1."""
    faces: list[tuple[str, Face]] = [(names.place(each["id"]), each["face"]) for each in bundle["map"]["hexes"]]
    faces += [(say("tile {name}", name=tile["id"]), tile) for tile in bundle["tiles"]]
    by_distance: dict[int, dict[str, None]] = {}
    for name, face in faces:
        for stop in face["stops"]:
            if "distance" in stop:
                by_distance.setdefault(stop["distance"], {})[name] = None
    rules = []
    for distance, found in sorted(by_distance.items()):
        places = say.each(found)
        if distance == 0:
            rules.append(say("Not counted toward any train's length: {places}.", places=places))
        elif all(train["stops"] and train["stops"] < distance for train in bundle["trains"]):
            rules.append(say("No train may stop here: {places}.", places=places))
        else:
            rules.append(say("Counted ×{factor} toward a train's length: {places}.", factor=distance, places=places))
    return rules


def _listed(kinds: Iterable[StopKind], say: Words) -> str:
    return say.each(say(_KINDS[kind]) for kind in kinds)
