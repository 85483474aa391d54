"""Finds the rotations in which one shape lies over another."""

from collections.abc import Iterator

from railwright.model.geometry import FIRST_STOP, SIDES, Segment, turned

from .face import Fit, Shape

MAX_STEPS = 300_000


class TooManyFitsError(Exception):
    """The search has used up its steps."""


class Fitter:
    """Remembers each pair of shapes: a large map has few different ones."""

    def __init__(self, *, redirect: bool) -> None:
        self._redirect = redirect
        self._steps = 0
        self._known: dict[tuple[Shape, Shape, bool], list[Fit]] = {}
        self._turns: dict[Shape, list[tuple[dict[Segment, int], frozenset[int]]]] = {}

    def fits(self, old: Shape, new: Shape, *, listed: bool = False) -> list[Fit]:
        """`listed` is for an upgrade that the title names, which may also merge stops or make a city of a town."""
        self._step()
        key = (old, new, listed)
        if key not in self._known:
            self._known[key] = list(self._search(old, new, listed))
        return self._known[key]

    def _step(self) -> None:
        self._steps += 1
        if self._steps > MAX_STEPS:
            raise TooManyFitsError

    def _turned(self, shape: Shape) -> list[tuple[dict[Segment, int], frozenset[int]]]:
        """For each rotation, the index of each segment, and the exits."""
        if shape not in self._turns:
            turns = [{turned(segment, by): index for index, segment in enumerate(shape.segments)} for by in SIDES]
            self._turns[shape] = [
                (segments, frozenset(end for segment in segments for end in segment if end < FIRST_STOP))
                for segments in turns
            ]
        return self._turns[shape]

    def _search(self, old: Shape, new: Shape, listed: bool) -> Iterator[Fit]:
        old_exits = self._turned(old)[0][1]
        for rotation, (segments, exits) in enumerate(self._turned(new)):
            may_move = self._redirect and len(exits) >= len(old_exits) and len(segments) >= len(old.segments)
            if not (may_move or old_exits <= exits):
                continue
            best = None
            for stops in self._stop_maps(old.kinds, new.kinds, listed):
                fit = _lay(old, segments, rotation, stops)
                if best is None or len(fit.moved) < len(best.moved):
                    best = fit
                if not fit.moved:
                    break
            if best is not None and (may_move or not best.moved):
                yield best

    def _stop_maps(self, old: tuple[str, ...], new: tuple[str, ...], listed: bool) -> Iterator[tuple[int, ...]]:
        """Each way to give the old stops a place among the new, those that keep them apart and in order first."""

        def extend(chosen: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
            self._step()
            if len(chosen) == len(old):
                yield chosen
                return
            kind = old[len(chosen)]
            places = [index for index, other in enumerate(new) if other == kind]
            may_share = listed or (kind == "city" and len(places) == 1)
            if listed and kind != "city":
                places += [index for index, other in enumerate(new) if other != kind]
            for place in sorted(places, key=chosen.__contains__):
                if may_share or place not in chosen:
                    yield from extend((*chosen, place))

        return extend(())


def _lay(old: Shape, segments: dict[Segment, int], rotation: int, stops: tuple[int, ...]) -> Fit:
    ends = (*SIDES, *(FIRST_STOP + stop for stop in stops))
    kept, moved = set(), []
    for index, (first, second) in enumerate(old.segments):
        a, b = ends[first], ends[second]
        found = segments.get((a, b) if a < b else (b, a))
        if found is not None:
            kept.add(found)
        elif a != b:  # track between two stops that merge is absorbed
            moved.append(index)
    return Fit(rotation, stops, tuple(index for index in range(len(segments)) if index not in kept), tuple(moved))
