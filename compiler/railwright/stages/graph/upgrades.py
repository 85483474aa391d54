"""The upgrades as a graph: which tiles may be laid over each hex and tile."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

import networkx as nx

from railwright.diagnostics import Report
from railwright.model.colors import NEXT_COLOR
from railwright.model.geometry import turned_sides
from railwright.stages.resolve.board import Board
from railwright.stages.resolve.board.face import Face, FaceId, Hex, Tile

from .codes import BAD_UPGRADE, BOARD_TOO_LARGE, FEWER_SLOTS
from .faces import exits_of, segments_of
from .fitting import Fit, Fitter, Shape, TooManyFitsError

MAX_FITS = 200_000

Upgrades = dict[str, tuple[Fit, ...]]  # by tile


class _Family(NamedTuple):
    """What an upgrade must have in common with the face below it."""

    label: str | None
    towns: int
    offboards: int
    cities: int | None  # A label frees the number of cities.


def add_face(graph: nx.DiGraph[FaceId], face_id: FaceId, color: str, label: str | None) -> None:
    graph.add_node(face_id, kind=face_id[0], color=color, label=label)


def laid_id(hex_id: str, tile_id: str) -> FaceId:
    """The node of a tile as it lies on one hex. No hex's id has a space in it."""
    return ("laid", f"{hex_id} {tile_id}")


def as_on_hex(graph: nx.DiGraph[FaceId], hex_id: str) -> nx.DiGraph[FaceId]:
    """A hex and the tiles, with the upgrades that hold on that hex."""
    result: nx.DiGraph[FaceId] = nx.DiGraph()
    result.add_node(("hex", hex_id))
    result.add_edges_from(graph.edges(("hex", hex_id)))
    for kind, tile_id in graph:
        if kind == "tile":
            here = laid_id(hex_id, tile_id)
            above = graph[here] if here in graph else graph[kind, tile_id]
            result.add_edges_from(((kind, tile_id), upgrade) for upgrade in above)
    return result


class UpgradeLinker:
    """Builds `graph`, in which an edge leads from a face to a tile that may cover it, and has the `fits`.

    Where a hex's label changes with a color, a tile that lies there has other upgrades than elsewhere. It then has
    a node of its own for that hex, which has the attributes `hex` and `tile`.
    """

    def __init__(self, board: Board, tracks: Mapping[FaceId, nx.Graph[int]], report: Report, *, redirect: bool) -> None:
        self.graph: nx.DiGraph[FaceId] = nx.DiGraph()
        self.sound = True  # False once an error is reported.
        self.cramped: set[str] = set()  # the tiles with too few slots for something that they would upgrade
        self._board = board
        self._faces = board.faces
        self._shapes = {key: Shape(face.kinds, segments_of(tracks[key])) for key, face in self._faces.items()}
        self._tracks = tracks
        self._report = report
        self._fitter = Fitter(redirect=redirect)
        self._fit_count = 0
        self._usual: dict[object, Upgrades] = {}
        self._families: defaultdict[tuple[str, _Family], list[Tile]] = defaultdict(list)
        for tile in board.tiles.values():
            self._families[tile.face.color, _family(tile.face)].append(tile)

    def link(self) -> nx.DiGraph[FaceId]:
        for face_id, face in self._faces.items():
            add_face(self.graph, face_id, face.color, face.label)
        try:
            for tile in self._board.tiles.values():
                self._add_edges(tile.face_id, self._upgrades(tile.face, self._shapes[tile.face_id]))
            for place in self._board.hexes.values():
                self._add_edges(place.face_id, self._hex_upgrades(place))
                if place.face.label_from:
                    self._link_tiles_on(place)
        except TooManyFitsError:
            self.graph.clear_edges()
            self.sound = False
            message = "The tiles can be laid in too many ways to list them all."
            hint = "Use fewer kinds of tile, or fewer stops on each."
            self._report.error(BOARD_TOO_LARGE, ("tiles",), message, hint=hint, key=True)
        self._refuse_cycle()
        return self.graph

    def _add_edges(self, face_id: FaceId, upgrades: Upgrades) -> None:
        for tile_id, fits in upgrades.items():
            self.graph.add_edge(face_id, ("tile", tile_id), fits=fits)
            self._fit_count += len(fits)
        if self._fit_count > MAX_FITS:
            raise TooManyFitsError

    def _hex_upgrades(self, place: Hex) -> Upgrades:
        upgrades = self._upgrades(place.face, self._shapes[place.face_id])
        if not place.face.stubs:
            return upgrades
        joining = {}
        for tile_id, fits in upgrades.items():
            exits = exits_of(self._tracks["tile", tile_id])
            joining[tile_id] = tuple(fit for fit in fits if place.face.stubs <= turned_sides(exits, fit.rotation))
        return {tile_id: fits for tile_id, fits in joining.items() if fits}

    def _link_tiles_on(self, place: Hex) -> None:
        """Adds a node for each tile that can lie on a hex just before the hex's label changes."""
        for color in place.face.label_from:
            reached = nx.descendants(as_on_hex(self.graph, place.id), place.face_id)
            for tile in self._board.tiles.values():
                if tile.face_id in reached and NEXT_COLOR.get(tile.face.color) == color and tile.face.listed is None:
                    node = laid_id(place.id, tile.id)
                    self.graph.add_node(node, kind="laid", hex=place.id, tile=tile.id)
                    face = replace(tile.face, label_from=place.face.label_from)
                    self._add_edges(node, self._upgrades(face, self._shapes[tile.face_id]))

    def _upgrades(self, face: Face, shape: Shape) -> Upgrades:
        if face.listed is not None:
            return self._listed_upgrades(face, shape, face.listed)
        if face.fixed:
            return {}
        if NEXT_COLOR[face.color] in face.label_from:
            face = replace(face, label=face.label_from[NEXT_COLOR[face.color]])
        likeness = (face.color, face.label, shape, tuple(stop.slots for stop in face.stops))
        if likeness not in self._usual:
            self._usual[likeness] = self._usual_upgrades(face, shape)
        return self._usual[likeness]

    def _usual_upgrades(self, face: Face, shape: Shape) -> Upgrades:
        found = {}
        for tile in self._families[NEXT_COLOR[face.color], _family(face)]:
            # An empty hex has no track to say how its cities would merge.
            if face.color == "white" and len(tile.face.cities) < len(face.cities):
                continue
            fits = self._fitter.fits(shape, self._shapes[tile.face_id])
            if roomy := self._with_room(face, tile, fits):
                found[tile.id] = roomy
        return found

    def _listed_upgrades(self, face: Face, shape: Shape, listed: list[str]) -> Upgrades:
        found = {}
        for index, tile_id in enumerate(listed):
            path = (*face.fields["upgrades"], index)
            tile = self._board.tiles.get(tile_id)
            if tile is None:
                if tile_id not in self._board.written_tiles:
                    self._report.unknown(path, "tile", tile_id, self._board.written_tiles)
                self.sound = False
                continue
            fits = self._fitter.fits(shape, self._shapes[tile.face_id], listed=True)
            if not fits:
                message = f"Tile {tile_id} cannot be laid over {face.name} in any rotation."
                self._report.error(BAD_UPGRADE, path, message, hint="An upgrade must keep every stop and all track.")
                self.sound = False
            elif roomy := self._with_room(face, tile, fits):
                found[tile_id] = roomy
        return found

    def _with_room(self, face: Face, tile: Tile, fits: tuple[Fit, ...]) -> tuple[Fit, ...]:
        """The fits that leave room for every station."""
        if not fits or not face.cities:
            return fits
        shortages = {fit: _shortage(face, tile.face, fit) for fit in fits}
        roomy = tuple(fit for fit in fits if shortages[fit] is None)
        shortage = shortages[fits[0]]
        if shortage and not roomy and tile.id not in self.cramped:
            self.cramped.add(tile.id)
            has, needs = shortage
            self._report.warning(
                FEWER_SLOTS,
                tile.face.path,
                f"Tile {tile.id} cannot upgrade {face.name}: its city has {has} of the {needs} slots needed.",
                hint=f"Give it `slots: {needs}`.",
                key=True,
                also=[(face.path, f"{face.name} is here")],
            )
        return roomy

    def _refuse_cycle(self) -> None:
        if nx.is_directed_acyclic_graph(self.graph):
            return
        tiles = [tile.face_id for tile in self._board.tiles.values()]
        cycle = [edge[0] for edge in nx.find_cycle(self.graph, tiles)]
        # The usual upgrades only go up in color, so a circle has a listed one in it.
        face = next(self._faces[face_id] for face_id in cycle if self._faces[face_id].listed)
        names = [tile_id for _, tile_id in (*cycle, cycle[0])]
        message = f"The upgrades run in a circle: {' to '.join(names)}."
        self._report.error(BAD_UPGRADE, face.fields["upgrades"], message, hint="Take one of them out.")
        self.sound = False


def _family(face: Face) -> _Family:
    kinds = face.kinds
    cities = None if face.label else kinds.count("city")
    return _Family(face.label, kinds.count("town"), kinds.count("offboard"), cities)


def _shortage(old: Face, new: Face, fit: Fit) -> tuple[int, int] | None:
    """The slots that a new city has and the slots it needs, if it has too few."""
    needed: Counter[int] = Counter()
    for stop, place in zip(old.stops, fit.stops, strict=True):
        needed[place] += stop.slots
    for place, slots in needed.items():
        if new.stops[place].slots < slots:
            return new.stops[place].slots, slots
    return None
