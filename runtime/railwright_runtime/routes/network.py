"""A company's track contracted to links between stops, and the lines that can be run over them."""

from typing import NamedTuple

from ..atlas import split_stop
from ..board import Board
from .track import Budget, legs

Shape = tuple[tuple[str, ...], tuple[str, ...]]  # a route's stops and hexes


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
    """Each line of track through a station, listed once: an arm out of its first station, then perhaps a second.

    A line is an earlier line and one more link, so even a long one takes little memory.
    """

    def __init__(self, network: Network, longest: int, budget: Budget, barred: int = 0) -> None:
        self.network = network
        # The mask, the number of stops, the earlier line (-1 for none) and the last link.
        self.rows: list[tuple[int, int, int, Link]] = []
        self.shapes: dict[int, Shape] = {}
        rows, onward, left = self.rows, network.links.get, budget.left
        cost = 12 + len(network.bits) // 32
        for station in network.stations if longest > 1 else ():
            exits = onward(station, [])
            for number, first in enumerate(exits):
                # `second` holds the links that may start the second arm, until one does.
                stack = [(barred | network.marks[station], 2, -1, [first], exits[number + 1 :])]
                while stack and left >= 0:
                    used, size, parent, links, second = stack.pop()
                    left -= len(links)
                    for link in links:
                        if not used & link[0]:
                            mask = used | link[0]
                            if size < longest:
                                if second:
                                    stack.append((mask, size + 1, len(rows), second, []))
                                if ahead := onward(link[2]):
                                    stack.append((mask, size + 1, len(rows), ahead, second))
                            rows.append((mask, size, parent, link))
                            left -= cost
                if left < 0:
                    break
            barred |= 1 << network.bits[station]
        budget.left = left

    def sums(self, values: dict[str, int]) -> list[int]:
        """For each line, the sum over its stops."""
        sums: list[int] = []
        for _, _, parent, link in self.rows:
            sums.append((sums[parent] if parent >= 0 else values[link[1]]) + values[link[2]])
        return sums

    def links(self, line: int) -> list[Link]:
        """A line's links, the latest first."""
        links = []
        while line >= 0:
            _, _, line, link = self.rows[line]
            links.append(link)
        return links

    def shape(self, line: int) -> Shape:
        if line not in self.shapes:
            _, _, parent, last = self.rows[line]
            links = [last] if parent in self.shapes else self.links(line)[::-1]
            stops, hexes = self.shapes.get(parent) or ((links[0].start,), (split_stop(links[0].start)[0],))
            for link in links:
                if link.start != stops[-1]:  # the second arm starts at the other end
                    stops, hexes = stops[::-1], hexes[::-1]
                stops, hexes = (*stops, link.stop), hexes + link.hexes
            self.shapes[line] = stops, hexes
        return self.shapes[line]
