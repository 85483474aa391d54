"""Finds the rotations in which one face's track lies over another's."""

from collections.abc import Iterator
from typing import NamedTuple

from railwright.model.geometry import FIRST_STOP, SIDES, Segment, segment_between, turned

MAX_STEPS = 300_000


class Shape(NamedTuple):
    """All that decides how one face lies over another."""

    kinds: tuple[str, ...]  # of its stops
    segments: tuple[Segment, ...]


class Fit(NamedTuple):
    rotation: int
    stops: tuple[int, ...]  # the new index of each old stop
    new: tuple[int, ...]  # segments of the new face that the old one lacks
    moved: tuple[int, ...]  # segments of the old face that the new one lacks


class _Turned(NamedTuple):
    """A shape's track at one rotation."""

    segments: dict[Segment, int]  # each with its index
    exits: frozenset[int]


class TooManyFitsError(Exception):
    """The search has used up its steps."""


class Fitter:
    """Remembers each pair of shapes, because a large map has few different ones."""

    def __init__(self, *, redirect: bool) -> None:
        self._redirect = redirect
        self._steps = 0
        self._fits: dict[tuple[Shape, Shape, bool], tuple[Fit, ...]] = {}
        self._rotations: dict[Shape, list[_Turned]] = {}

    def fits(self, old: Shape, new: Shape, *, listed: bool = False) -> tuple[Fit, ...]:
        """`listed` is for an upgrade that the title names, which may also merge stops or make a city of a town."""
        self._count_step()
        key = (old, new, listed)
        if key not in self._fits:
            self._fits[key] = tuple(self._search(old, new, listed))
        return self._fits[key]

    def _count_step(self) -> None:
        self._steps += 1
        if self._steps > MAX_STEPS:
            raise TooManyFitsError

    def _rotations_of(self, shape: Shape) -> list[_Turned]:
        if shape not in self._rotations:
            self._rotations[shape] = [_turned(shape, rotation) for rotation in SIDES]
        return self._rotations[shape]

    def _search(self, old: Shape, new: Shape, listed: bool) -> Iterator[Fit]:
        old_exits = self._rotations_of(old)[0].exits
        for rotation, track in enumerate(self._rotations_of(new)):
            loses_no_track = len(track.exits) >= len(old_exits) and len(track.segments) >= len(old.segments)
            may_move = self._redirect and loses_no_track
            if not may_move and not old_exits <= track.exits:
                continue
            best = self._best_fit(old, new, rotation, listed)
            if best is not None and (may_move or not best.moved):
                yield best

    def _best_fit(self, old: Shape, new: Shape, rotation: int, listed: bool) -> Fit | None:
        """The first way to place the old stops that moves the least track."""
        segments = self._rotations_of(new)[rotation].segments
        best = None
        for stops in self._stop_places(old.kinds, new.kinds, listed, ()):
            fit = _lay(old, segments, rotation, stops)
            if not fit.moved:
                return fit
            if best is None or len(fit.moved) < len(best.moved):
                best = fit
        return best

    def _stop_places(
        self, old: tuple[str, ...], new: tuple[str, ...], listed: bool, chosen: tuple[int, ...]
    ) -> Iterator[tuple[int, ...]]:
        """Each way to give the old stops a place among the new, those that keep them apart and in order first."""
        self._count_step()
        if len(chosen) == len(old):
            yield chosen
            return
        kind = old[len(chosen)]
        places = [index for index, other in enumerate(new) if other == kind]
        may_share = listed or (kind == "city" and len(places) == 1)
        if listed and kind != "city":
            places += [index for index, other in enumerate(new) if other != kind]
        for place in sorted(places, key=lambda place: place in chosen):
            if may_share or place not in chosen:
                yield from self._stop_places(old, new, listed, (*chosen, place))


def _turned(shape: Shape, rotation: int) -> _Turned:
    segments = {turned(segment, rotation): index for index, segment in enumerate(shape.segments)}
    return _Turned(segments, frozenset(end for segment in segments for end in segment if end < FIRST_STOP))


def _lay(old: Shape, segments: dict[Segment, int], rotation: int, stops: tuple[int, ...]) -> Fit:
    new_end = (*SIDES, *(FIRST_STOP + stop for stop in stops))
    kept = set()
    moved = []
    for index, (one, other) in enumerate(old.segments):
        if new_end[one] == new_end[other]:
            continue  # Track between two stops that merge is absorbed.
        segment = segment_between(new_end[one], new_end[other])
        if segment in segments:
            kept.add(segments[segment])
        else:
            moved.append(index)
    added = tuple(index for index in range(len(segments)) if index not in kept)
    return Fit(rotation, stops, added, tuple(moved))
