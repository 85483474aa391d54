"""Reads the printed hexes, and places them on a lattice."""

from collections import Counter

from railwright.diagnostics import Report
from railwright.model.geometry import Point, split_hex_id
from railwright.stages.resolve.common import Json, unique_words

from .coded import CodedFaces
from .codes import BAD_HEX_ID, DUPLICATE_HEX, OFF_LATTICE
from .face import Hex
from .reader import FaceReader

_HEXES = ("map", "hexes")
_FEWEST_HEXES_OF_A_MAP = 5  # With so many hexes off the lattice, a new map is likelier than typing errors.


def read_hexes(written: Json, letters: str, reader: FaceReader, coded: CodedFaces, report: Report) -> dict[str, Hex]:
    """Leaves out the hexes that have errors."""
    coordinates = _on_lattice(_coordinates(list(written), report), report)
    hexes = {}
    for hex_id, source in written.items():
        path = (*_HEXES, hex_id)
        name = f"hex {hex_id} ({source['name']})" if "name" in source else f"hex {hex_id}"
        face = reader.read(name, source, path, coded.fields(path, source), printed=True)
        if face is not None and hex_id in coordinates:
            letter, number = coordinates[hex_id]
            point = (letter, number) if letters == "columns" else (number, letter)
            hexes[hex_id] = Hex(hex_id, source.get("name"), point, face, unique_words(source.get("tags")))
    return hexes


def _coordinates(hex_ids: list[str], report: Report) -> dict[Point, str]:
    """The hex at each letter and number."""
    taken: dict[Point, str] = {}
    for hex_id in hex_ids:
        path = (*_HEXES, hex_id)
        point = split_hex_id(hex_id)
        if point is None:
            _report_bad_id(hex_id, hex_ids, report)
        elif point in taken:
            first = taken[point]
            report.error(
                DUPLICATE_HEX,
                path,
                f"Hexes {first} and {hex_id} are at the same coordinate.",
                hint="Move or remove one of them.",
                key=True,
                also=[((*_HEXES, first), f"{first} is here")],
            )
        else:
            taken[point] = hex_id
    return taken


def _report_bad_id(hex_id: str, hex_ids: list[str], report: Report) -> None:
    hint = report.by_name(hex_id, hex_ids) or "Write one or two capital letters and then a number below 1000."
    if split_hex_id(hex_id.upper()):
        hint = f"Did you mean '{hex_id.upper()}'?"
    report.error(BAD_HEX_ID, (*_HEXES, hex_id), f"'{hex_id}' is not a coordinate.", hint=hint, key=True)
    report.lost.add(hex_id.upper())


def _on_lattice(taken: dict[Point, str], report: Report) -> dict[str, Point]:
    """Letter and number add up to an even sum all over a map, or to an odd one. Most hexes decide which."""
    parities = Counter(sum(point) % 2 for point in taken)
    usual = max(parities, key=parities.__getitem__, default=0)
    if not _report_second_map(taken, report):
        for point in taken:
            if sum(point) % 2 != usual:
                _report_off_lattice(point, taken, report)
    return {hex_id: point for point, hex_id in taken.items() if sum(point) % 2 == usual}


def _report_off_lattice(point: Point, taken: dict[Point, str], report: Report) -> None:
    letter, number = point
    hex_id = taken[point]
    if hex_id != hex_id.upper():
        # The row before A has the other numbers, so this is a capital typed small.
        _report_bad_id(hex_id, list(taken.values()), report)
        return
    letters = hex_id.rstrip("0123456789")
    free = [f"'{letters}{near}'" for near in (number - 1, number + 1) if near >= 0 and (letter, near) not in taken]
    rule = f"On this map the numbers after {letters} are {'even' if number % 2 else 'odd'}."
    hint = f"Did you mean {' or '.join(free)}? {rule}" if free else rule
    report.error(OFF_LATTICE, (*_HEXES, hex_id), f"Hex {hex_id} falls between the other hexes.", hint=hint, key=True)


def _report_second_map(taken: dict[Point, str], report: Report) -> bool:
    """Whether a variant has laid many hexes between its base's, as a whole new map would."""
    by_parity: list[list[tuple[int, str]]] = [[], []]
    for point, hex_id in taken.items():
        by_parity[sum(point) % 2].append((_first_layer(hex_id, report), hex_id))
    older, newer = sorted(by_parity, key=lambda hexes: min(hexes, default=(0, "")))
    if not older or len(newer) < _FEWEST_HEXES_OF_A_MAP:
        return False
    if max(layer for layer, _ in older) >= min(layer for layer, _ in newer):
        return False
    _, first = newer[0]
    message = f"{first} and {len(newer) - 1} more hexes fall between those of the base's map."
    hint = "For a whole new map, write `replace: true` under `map`. To add to the old one, number them as it does."
    report.error(OFF_LATTICE, (*_HEXES, first), message, hint=hint, key=True)
    report.broken.append(("map",))
    report.lost.update(taken.values())
    return True


def _first_layer(hex_id: str, report: Report) -> int:
    """How high in the stack the layer lies that first wrote a hex."""
    if report.root is None:
        return 0
    node, _ = report.root.find((*_HEXES, hex_id))
    return node.history()[0].label.source.rank
