"""A company's track contracted to links between stops, and the lines that can be run over them."""

from typing import NamedTuple

from railwright_runtime.core.atlas import split_stop
from railwright_runtime.core.board import Board
from railwright_runtime.routes.track import Budget, legs


class Link(NamedTuple):
    mask: int  # its track, the stop that it leads to and that stop's groups: what one route may use only once
    start: str
    stop: str
    hexes: tuple[str, ...]
    track: tuple[int, ...]  # the numbers of its track's bits: what a whole run may use only once


class Network:
    def __init__(self, board: Board, company: str, steps: int) -> None:
        self.stations = sorted(board.stations(company))
        self.bits: dict[object, int] = {}  # a number for each stop, group and piece of track
        self.marks: dict[str, int] = {}  # for each stop reached, its own bit and those of its groups
        self.links: dict[str, list[Link]] = {}  # from each stop that the company may run through
        self.cost, self.complete = 0, True
        bits, ahead = self.bits, list[str]()

        def mark(stop: str) -> int:
            printed = board.stop(stop)
            if board.passable(stop, printed, company):
                ahead.append(stop)
            keys = (stop, *((group,) for group in printed.groups))
            self.marks[stop] = sum({1 << bits.setdefault(key, len(bits)) for key in keys})
            return self.marks[stop]

        for station in self.stations:
            mark(station)
        for start in ahead:
            # Half of what is left, so that one maze of plain track cannot hide all the other stops.
            allowed = (steps - self.cost) // 2
            budget, links = Budget(allowed), self.links.setdefault(start, [])
            for stop, hexes, pieces in legs(board, start, budget):
                mask = self.marks.get(stop) or mark(stop)
                track = tuple([bits.setdefault(piece, len(bits)) for piece in pieces])
                for bit in track:
                    mask |= 1 << bit
                links.append(Link(mask, start, stop, hexes, track))
                budget.left -= 8 + len(bits) // 64
            self.cost += allowed - budget.left
            self.complete &= budget.left >= 0


def contract(board: Board, company: str, steps: int) -> Network:
    key = ("network", company, steps)
    network: Network = board.cache.get(key) or Network(board, company, steps)
    if network.complete:
        board.cache[key] = network
    return network


class Lines:
    """Each line of track through a station, listed once: the station, an arm out of it, then perhaps a second.

    A line is an earlier line and one more link, kept in columns, so even a long one takes little memory.
    """

    def __init__(self, network: Network, longest: int, budget: Budget, barred: int = 0) -> None:
        self.network = network
        self.masks = masks = list[int]()
        self.sizes = sizes = list[int]()  # in stops
        self.parents = parents = list[int]()  # -1 for a station alone
        self.lasts = lasts = list[Link]()
        onward, left, cost = network.links.get, budget.left, 12 + len(network.bits) // 32
        for station in network.stations:
            masks.append(barred | network.marks[station])
            sizes.append(1)
            parents.append(-1)
            lasts.append(Link(0, station, station, (split_stop(station)[0],), ()))
            exits = network.links[station] if longest > 1 else []
            # A line, the links that may extend it, and those that may start its second arm, until one does.
            stack = [(len(masks) - 1, [first], exits[number + 1 :]) for number, first in enumerate(exits)]
            while stack and left >= 0:
                parent, links, second = stack.pop()
                used, size = masks[parent], sizes[parent] + 1
                left -= len(links)
                for link in links:
                    if not used & link[0]:
                        if size < longest:
                            if second:
                                stack.append((len(masks), second, []))
                            if ahead := onward(link[2]):
                                stack.append((len(masks), ahead, second))
                        masks.append(used | link[0])
                        sizes.append(size)
                        parents.append(parent)
                        lasts.append(link)
                        left -= cost
            barred |= 1 << network.bits[station]
        budget.left = left

    def priced(self, values: dict[str, int], limit: int | None) -> tuple[list[int], list[int]]:
        """The lines that a train of this length can run, and by line the sum over their stops."""
        fitting = [line for line, size in enumerate(self.sizes) if size > 1 and (limit is None or size <= limit)]
        sums, parents = [values[link[2]] for link in self.lasts], self.parents
        for line in fitting:
            sums[line] += sums[parents[line]]
        return fitting, sums

    def firsts(self) -> list[str]:
        """For each line, the end that its last link does not lead to."""
        firsts: list[str] = []
        for parent, link in zip(self.parents, self.lasts, strict=True):
            end = self.lasts[parent].stop
            firsts.append(link.stop if parent < 0 else firsts[parent] if link.start == end else end)
        return firsts

    def links(self, line: int) -> list[Link]:
        """A line's links, the latest first."""
        links = []
        while line >= 0:
            links.append(self.lasts[line])
            line = self.parents[line]
        return links

    def shape(self, line: int) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """A line's stops and hexes."""
        stops, hexes = list[str](), list[str]()
        for _, start, stop, entered, _ in reversed(self.links(line)):
            if stops and start != stops[-1]:  # the second arm starts at the other end
                stops, hexes = stops[::-1], hexes[::-1]
            stops.append(stop)
            hexes += entered
        return tuple(stops), tuple(hexes)
