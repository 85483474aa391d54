"""Writes out the faces that a title gives as `code`, so that every later stage sees ordinary fields."""

from railwright.diagnostics import Report
from railwright.model.geometry import Compass
from railwright.stages.resolve.common import Json, Path, as_list, rank

from .codes import BAD_CODE
from .face import Hex
from .notation import CodeError, Decoded, decode
from .reader import KINDS

# All that a code decides, whether it mentions them or not.
CODED_FIELDS = (
    *KINDS,
    "slots",
    "terminal",
    "distance",
    "stops",
    "track",
    "label",
    "label_from",
    "cost",
    "terrain",
    "groups",
    "stubs",
)


def under(design: Json, own: Json) -> Json:
    """The fields of a design that are still of use once a face's own fields are laid over it."""
    dropped: set[str] = set()
    if any(key in own for key in (*KINDS, "stops")):
        # A stop of another kind takes the place of the design's.
        dropped = {*KINDS, "stops"} if "city" in own else {*KINDS, "stops", "slots"}
    return {key: value for key, value in design.items() if key not in dropped}


class CodedFaces:
    """Changes the title in place, and remembers which fields came from a code."""

    def __init__(self, title: Json, report: Report) -> None:
        self._title = title
        self._report = report
        self._codes: dict[Path, Path] = {}  # for each field that came from a code, where the code is
        self._borders: dict[str, dict[int, Json]] = {}  # by hex and side

    def written_at(self, path: Path) -> Path:
        return self._codes.get(path, path)

    def fields(self, path: Path, source: Json) -> dict[str, Path]:
        """Where each field of a face is written."""
        return {key: self.written_at((*path, key)) for key in source}

    def write_faces(self) -> None:
        self._write_all(("catalog",), self._title.get("catalog", {}), "tile")
        self._write_all(("tiles",), self._title.get("tiles", {}), "tile")
        self._write_all(("map", "hexes"), self._title.get("map", {}).get("hexes", {}), "hex")

    def _write_all(self, topic: Path, faces: Json, kind: str) -> None:
        for face_id in [face_id for face_id, source in faces.items() if "code" in source]:
            path = (*topic, face_id)
            decoded = self._decode(faces[face_id]["code"], (*path, "code"), f"{kind} {face_id}", printed=kind == "hex")
            if decoded is None:
                # Without its code the face would seem to be another one, such as a home with no city.
                del faces[face_id]
                self._report.broken.append(path)
                self._report.lost.add(face_id)
                continue
            faces[face_id] = self._merged(decoded.fields, faces[face_id], path)
            if decoded.borders:
                self._borders[face_id] = decoded.borders

    def _decode(self, code: str, path: Path, name: str, *, printed: bool) -> Decoded | None:
        try:
            decoded = decode(code, self._title.get("trains", {}), printed=printed)
        except CodeError as error:
            self._report.error(BAD_CODE, path, f"The code of {name} {error.fault}", error.hint, span=error.span)
            return None
        for each in decoded.warnings:
            self._report.warning(BAD_CODE, path, f"The code of {name} {each.fault}", each.hint, span=each.span)
        return decoded

    def _merged(self, coded: Json, source: Json, path: Path) -> Json:
        """A field wins over a code that is beside it or in a base. A variant's code wins over its base's fields."""
        code_rank = rank((*path, "code"), self._report)
        replaced = [key for key in CODED_FIELDS if key in source and rank((*path, key), self._report) < code_rank]
        own = {key: value for key, value in source.items() if key not in replaced}
        coded = under(coded, own)
        self._codes |= {(*path, key): (*path, "code") for key in coded if key not in own}
        merged = coded | own
        if "tags" in coded:
            merged["tags"] = coded["tags"] + as_list(own.get("tags"))
        return merged

    def write_borders(self, hexes: dict[str, Hex], compass: Compass) -> None:
        """Adds the borders in the hexes' codes to the map's. The site writes each border on both of its hexes."""
        at = {place.point: place.id for place in hexes.values()}
        found: dict[frozenset[str], tuple[str, Json]] = {}
        for place in hexes.values():
            for side, border in self._borders.get(place.id, {}).items():
                right, down = compass.steps[side]
                other = at.get((place.point[0] + right, place.point[1] + down))
                if other is None:
                    self._report_lone_border(place, compass.name(side), hexes)
                    continue
                first, first_border = found.setdefault(frozenset((place.id, other)), (place.id, border))
                if first == place.id:
                    self._write_border(place.id, other, border)
                elif first_border != border:
                    self._report_unlike_borders(place.id, other)

    def _write_border(self, first: str, second: str, coded: Json) -> None:
        """What the title says under `borders` wins, field by field."""
        borders = self._title["map"].setdefault("borders", {})
        border_id = f"{second}-{first}" if f"{second}-{first}" in borders else f"{first}-{second}"
        own = borders.get(border_id, {})
        if own.get("impassable"):
            coded = {key: value for key, value in coded.items() if key != "cost"}
        self._codes |= {("map", "borders", border_id, key): _code_of(first) for key in coded if key not in own}
        borders[border_id] = coded | own

    def _report_lone_border(self, place: Hex, side: str, hexes: dict[str, Hex]) -> None:
        all_were_read = len(hexes) == len(self._title["map"]["hexes"]) and self._report.sound("map")
        if all_were_read:
            message = f"The code of hex {place.id} has a border to the {side}, where there is no hex."
            self._report.warning(BAD_CODE, _code_of(place.id), message, "Correct its `edge`, or take it out.")

    def _report_unlike_borders(self, hex_id: str, other: str) -> None:
        message = f"The codes of hexes {other} and {hex_id} differ about the border between them."
        hint = "Make them the same, or give the border in only one of them."
        also = [(_code_of(other), f"the code of {other}")]
        self._report.error(BAD_CODE, _code_of(hex_id), message, hint, also=also)


def _code_of(hex_id: str) -> Path:
    return ("map", "hexes", hex_id, "code")
