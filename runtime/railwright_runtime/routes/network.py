"""A company's track, contracted to links from stop to stop.

Every stop, group and piece of track gets a bit. A set of them is then one integer, a mask, and one `&` tells
whether two sets meet.
"""

from collections.abc import Hashable
from dataclasses import dataclass

from railwright_runtime.core.board import Board
from railwright_runtime.routes.budget import Budget
from railwright_runtime.routes.legs import legs


@dataclass(slots=True)
class Link:
    mask: int  # what one route may use only once: the track, the stop that it leads to and that stop's groups
    start: str
    stop: str
    hexes: tuple[str, ...]
    track: tuple[int, ...]  # what a whole run may use only once: the bit numbers of the track


class Network:
    def __init__(self, board: Board, company: str, steps: int) -> None:
        self.stations = sorted(board.stations(company))
        self.bits: dict[Hashable, int] = {}  # the bit number of each stop, group and piece of track
        self.stop_masks: dict[str, int] = {}  # for each stop reached, its own bit and those of its groups
        self.links: dict[str, list[Link]] = {}  # from each stop that the company may run through
        self.exits: dict[str, list[Link]] = {}  # from each station, even one that routes may only end at
        self.complete = True  # False if the steps ran out, so that some links are missing

        self._starts: list[str] = []
        for station in self.stations:
            self._add_stop(board, company, station)
        for start in self._starts:  # The list grows as links lead to new stops.
            # Each stop gets half of what is left, so that one maze of plain track cannot hide all the other stops.
            allowed = steps // 2
            budget = Budget(allowed)
            links = self._links_from(board, company, start, budget)
            if start in self.stations:
                self.exits[start] = links
            if board.passable(start, board.stop(start), company):
                self.links[start] = links
            steps -= allowed - budget.left
            if budget.spent:
                self.complete = False

    def _bit(self, key: Hashable) -> int:
        return self.bits.setdefault(key, len(self.bits))

    def _add_stop(self, board: Board, company: str, stop: str) -> None:
        printed = board.stop(stop)
        mask = 1 << self._bit(stop)
        for group in printed.groups:
            mask |= 1 << self._bit((group,))  # The tuple keeps a group apart from a stop of the same name.
        self.stop_masks[stop] = mask
        if stop in self.stations or board.passable(stop, printed, company):
            self._starts.append(stop)

    def _links_from(self, board: Board, company: str, start: str, budget: Budget) -> list[Link]:
        links = []
        bits = self.bits
        for stop, hexes, pieces in legs(board, start, budget):
            if stop not in self.stop_masks:
                self._add_stop(board, company, stop)
            track = tuple([bits.setdefault(piece, len(bits)) for piece in pieces])
            mask = self.stop_masks[stop]
            for bit in track:
                mask |= 1 << bit
            links.append(Link(mask, start, stop, hexes, track))
            budget.left -= 8 + len(bits) // 64
        return links


def network_of(board: Board, company: str, steps: int) -> Network:
    """A complete network is kept on the board, for as long as no tile or station changes."""
    key = ("network", company, steps)
    network: Network | None = board.cache.get(key)
    if network is None:
        network = Network(board, company, steps)
        if network.complete:
            board.cache[key] = network
    return network
