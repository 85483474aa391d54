"""The lines of track that a company's trains could run, before any rule is asked about them."""

from railwright_runtime.core.atlas import split_stop
from railwright_runtime.routes.budget import Budget
from railwright_runtime.routes.network import Link, Network

NO_PARENT = -1


class Lines:
    """Each line of track through a station, listed once: the station, an arm out of it, then perhaps a second arm.

    A line is known by its number. It is an earlier line, its parent, and one more link. Lines are kept in columns,
    so even a long one takes little memory.
    """

    def __init__(
        self, network: Network, distances: dict[str, int], longest: int, budget: Budget, barred: int = 0
    ) -> None:
        """A line's length is the sum of its stops' `distances`. No line uses anything in the mask `barred`."""
        self.network = network
        self.distances = distances
        self.masks: list[int] = []  # all that the line uses, and all that it is barred from
        self.lengths: list[int] = []
        self.parents: list[int] = []
        self.last_links: list[Link] = []
        # A line that is longer than this has no room for any further stop.
        longest_to_extend = longest - min(distances.values(), default=0)
        for station in network.stations:
            self._add_station(station, barred)
            if distances[station] <= longest_to_extend:
                self._add_arms(station, longest, longest_to_extend, budget)
            # Every line through this station is now listed, so those of the later stations keep away from it.
            barred |= 1 << network.bits[station]

    def _add_station(self, station: str, barred: int) -> None:
        """A station by itself is no route, but it is the parent of those that start there."""
        hex_id, _ = split_stop(station)
        self.masks.append(barred | self.network.stop_masks[station])
        self.lengths.append(self.distances[station])
        self.parents.append(NO_PARENT)
        self.last_links.append(Link(0, station, station, (hex_id,), ()))

    def _add_arms(self, station: str, longest: int, longest_to_extend: int, budget: Budget) -> None:
        """Adds every line that grows from a station, which was the last line to be added."""
        # This is the busiest loop of the search, so it reads only local names.
        masks, lengths, parents, last_links = self.masks, self.lengths, self.parents, self.last_links
        distances = self.distances
        links_from = self.network.links.get
        steps_left = budget.left
        steps_per_line = 12 + len(self.network.bits) // 32

        # Each entry is a line, the links that may extend it, and the exits by which a second arm may still start.
        # A second arm takes a later exit than the first, so that no line is listed from both of its ends.
        through_exits = links_from(station, [])
        stack = [
            (len(masks) - 1, [first], through_exits[index + 1 :])
            for index, first in enumerate(self.network.exits[station])
        ]
        while stack and steps_left >= 0:
            parent, links, second_exits = stack.pop()
            used = masks[parent]
            length_so_far = lengths[parent]
            steps_left -= len(links)
            for link in links:
                if used & link.mask:
                    continue
                length = length_so_far + distances[link.stop]
                if length <= longest_to_extend:
                    line = len(masks)
                    if second_exits:
                        stack.append((line, second_exits, []))
                    if onward := links_from(link.stop):
                        stack.append((line, onward, second_exits))
                elif length > longest:
                    continue
                masks.append(used | link.mask)
                lengths.append(length)
                parents.append(parent)
                last_links.append(link)
                steps_left -= steps_per_line
        budget.left = steps_left

    def within(self, longest: int) -> list[int]:
        """The lines that a train of this length can run. A parent comes before its children."""
        parents = self.parents
        return [line for line, length in enumerate(self.lengths) if length <= longest and parents[line] != NO_PARENT]

    def sums(self, values: dict[str, int], wanted: list[int]) -> list[int]:
        """By line, the sum of a value for each stop. It is worked out only for the lines `wanted`, from `within`."""
        sums = [values[link.stop] for link in self.last_links]
        parents = self.parents
        for line in wanted:
            sums[line] += sums[parents[line]]
        return sums

    def first_stops(self) -> list[str]:
        """By line, the end that its last link does not lead to."""
        first_stops: list[str] = []
        for parent, link in zip(self.parents, self.last_links, strict=True):
            if parent == NO_PARENT:
                first_stops.append(link.stop)
                continue
            parents_last_stop = self.last_links[parent].stop
            starts_second_arm = link.start != parents_last_stop
            first_stops.append(parents_last_stop if starts_second_arm else first_stops[parent])
        return first_stops

    def links(self, line: int) -> list[Link]:
        """A line's links, the latest first."""
        links = []
        while line != NO_PARENT:
            links.append(self.last_links[line])
            line = self.parents[line]
        return links

    def shape(self, line: int) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """A line's stops and hexes, in order."""
        stops: list[str] = []
        hexes: list[str] = []
        for link in reversed(self.links(line)):
            starts_second_arm = stops and link.start != stops[-1]
            if starts_second_arm:
                # Turn the first arm round, so that the station is at the end again.
                stops.reverse()
                hexes.reverse()
            stops.append(link.stop)
            hexes += link.hexes
        return tuple(stops), tuple(hexes)
