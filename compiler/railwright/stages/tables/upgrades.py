"""Decides which tiles may be laid over each hex and tile."""

from collections import Counter, defaultdict

from railwright.diagnostics import Report

from .codes import BAD_UPGRADE, BOARD_TOO_LARGE, FEWER_SLOTS
from .face import NEXT_COLOR, Face, Fit, Json, Tile, Upgrades
from .fitting import Fitter, TooManyFitsError

MAX_FITS = 200_000


def link_upgrades(printed: list[Face], tiles: dict[str, Tile], title: Json, report: Report) -> bool:
    """Fills in each face's `upgrades`, and says whether that went without error."""
    linker = _Linker(tiles, title, report)
    faces = [*(tile.face for tile in tiles.values()), *printed]
    try:
        for face in faces:
            linker.link(face)
    except TooManyFitsError:
        for face in faces:
            face.upgrades = Upgrades()
        hint = "Use fewer kinds of tile, or fewer stops on each."
        message = "The tiles can be laid in too many ways to list them all."
        report.error(BOARD_TOO_LARGE, ("tiles",), message, hint=hint, key=True)
        return False
    if any(tile.face.listed for tile in tiles.values()):
        linker.refuse_cycle()
    return linker.sound


class _Linker:
    def __init__(self, tiles: dict[str, Tile], title: Json, report: Report) -> None:
        self.sound = True
        self._tiles = tiles
        self._written = title.get("tiles", {})
        self._report = report
        self._fitter = Fitter(redirect=title.get("redirect_track", False))
        self._size = 0
        self._found: dict[object, Upgrades] = {}
        self._families: defaultdict[object, list[Tile]] = defaultdict(list)
        for tile in tiles.values():
            self._families[tile.face.color, _family(tile.face)].append(tile)

    def link(self, face: Face) -> None:
        if face.listed is not None:
            face.upgrades = self._listed(face, face.listed)
        elif not face.fixed:
            key = (face.color, face.label, face.shape, tuple(stop.slots for stop in face.stops))
            if key not in self._found:
                self._found[key] = self._computed(face)
            face.upgrades = self._found[key]
        self._size += sum(map(len, face.upgrades.values()))
        if self._size > MAX_FITS:
            raise TooManyFitsError

    def refuse_cycle(self) -> None:
        from railwright.stages.graph.upgrades import upgrade_cycle

        cycle = upgrade_cycle({tile.id: tile.face.upgrades for tile in self._tiles.values()})
        if cycle:
            face = next(self._tiles[tile].face for tile in cycle if self._tiles[tile].face.listed)
            message = f"The upgrades run in a circle: {' to '.join([*cycle, cycle[0]])}."
            self._report.error(BAD_UPGRADE, face.fields["upgrades"], message, hint="Take one of them out.")
            self.sound = False

    def _computed(self, face: Face) -> Upgrades:
        found = Upgrades()
        shape = face.shape
        for tile in self._families[NEXT_COLOR[face.color], _family(face)]:
            # An empty hex has no track to say how its cities would merge.
            if face.color == "white" and len(tile.face.cities) < len(face.cities):
                continue
            if fits := self._roomy(face, tile, self._fitter.fits(shape, tile.face.shape)):
                found[tile.id] = fits
        return found

    def _listed(self, face: Face, listed: list[str]) -> Upgrades:
        found = Upgrades()
        for index, tile_id in enumerate(listed):
            path = (*face.fields["upgrades"], index)
            tile = self._tiles.get(tile_id)
            if tile is None:
                if tile_id not in self._written:
                    self._report.unknown(path, "tile", tile_id, list(self._written))
                self.sound = False
            elif not (fits := self._fitter.fits(face.shape, tile.face.shape, listed=True)):
                message = f"Tile {tile_id} cannot be laid over {face.name} in any rotation."
                self._report.error(BAD_UPGRADE, path, message, hint="An upgrade must keep every stop and all track.")
                self.sound = False
            elif fits := self._roomy(face, tile, fits):
                found[tile_id] = fits
        return found

    def _roomy(self, face: Face, tile: Tile, fits: list[Fit]) -> list[Fit]:
        """The fits that leave room for every station."""
        if not fits or not face.cities:
            return fits
        short = [_shortage(face, tile.face, fit) for fit in fits]
        if short[0] and all(short) and not tile.face.cramped:
            tile.face.cramped = True
            has, needs = short[0]
            self._report.warning(
                FEWER_SLOTS,
                tile.face.path,
                f"Tile {tile.id} cannot upgrade {face.name}: its city has {has} of the {needs} slots needed.",
                hint=f"Give it `slots: {needs}`.",
                key=True,
                also=[(face.path, f"{face.name} is here")],
            )
        return [fit for fit, shortage in zip(fits, short, strict=True) if not shortage]


def _family(face: Face) -> tuple[str | None, int, int, int | None]:
    """What an upgrade must have in common with the face below it. A label frees the number of cities."""
    kinds = [stop.kind for stop in face.stops]
    return face.label, kinds.count("town"), kinds.count("offboard"), None if face.label else kinds.count("city")


def _shortage(old: Face, new: Face, fit: Fit) -> tuple[int, int] | None:
    """The slots that a new city has and the slots it needs, if it has too few."""
    needed: Counter[int] = Counter()
    for stop, place in zip(old.stops, fit.stops, strict=True):
        needed[place] += stop.slots
    return next(((new.stops[at].slots, slots) for at, slots in needed.items() if new.stops[at].slots < slots), None)
