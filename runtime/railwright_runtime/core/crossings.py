"""Which hex sides a line of track can cross, if it may cross none of them twice.

A plain walk remembers where it has been, but not by which line. It may therefore go round a loop, come back over
the side that it went out by, and take the other branch of a fork. Trying every line would take exponential time.

The question is one about alternating paths. Call each face of a hex side a port. A line alternates between track,
which joins two ports of one hex, and crossings, which pair the ports off like the edges of a matching. Edmonds'
search finds all the ends of such paths in nearly linear time. It grows a tree of crossings. Where two branches meet
head on, they close a loop, his "blossom". A line may run round that loop either way, so every crossing in it can be
made backwards too, and from then on the loop counts as one point of the tree.
"""

from collections.abc import Callable, Hashable, Iterable
from itertools import chain
from typing import Generic, TypeVar

Port = TypeVar("Port", bound=Hashable)

# The port by which a line leaves a hex, and the port by which it enters the next.
Crossing = tuple[Port, Port]


def entered_ports(first: Iterable[Crossing[Port]], onward: Callable[[Port], Iterable[Crossing[Port]]]) -> list[Port]:
    """Every port by which some line enters a hex, nearest first.

    A line starts with one of the crossings `first`. `onward` is asked once about each port that is entered, and gives
    the crossings that the track of that hex leads to. Track must lead both ways.
    """
    search: _Search[Port] = _Search()
    return search.run(first, onward)


class _Search(Generic[Port]):
    """The ports that are entered have numbers, in the order in which they were found. Number 0 is the start."""

    def __init__(self) -> None:
        self.entered: list[Port] = []
        self.numbers: dict[Port, int] = {}
        # For each port that was first found by a step of the tree: the number before it, and the port that was left.
        self.steps: dict[int, tuple[int, Port]] = {}
        # For each number, an earlier number in the same loop, or else itself.
        self.merged_into = [0]

    def run(self, first: Iterable[Crossing[Port]], onward: Callable[[Port], Iterable[Crossing[Port]]]) -> list[Port]:
        entered, numbers, merged_into, steps = self.entered, self.numbers, self.merged_into, self.steps
        # The ports are asked about one by one, while the list of them grows.
        for number, crossings in enumerate(chain([first], map(onward, entered))):
            for leaves_by, enters_by in crossings:
                if leaves_by in numbers:
                    oncoming = numbers[leaves_by]
                    if merged_into[oncoming] != merged_into[number]:
                        self.close_loop(number, oncoming)
                elif enters_by not in numbers:
                    steps[self.enter(enters_by)] = (number, leaves_by)
        return entered

    def enter(self, port: Port) -> int:
        self.entered.append(port)
        number = self.numbers[port] = len(self.entered)
        self.merged_into.append(number)
        return number

    def close_loop(self, one: int, other: int) -> None:
        """Goes back along two branches to where they parted. The later of the two cannot be that point."""
        one, other = self.loop_start(one), self.loop_start(other)
        while one != other:
            later, other = (one, other) if one > other else (other, one)
            before, left_by = self.steps[later]
            backwards = self.enter(left_by)
            one = self.merged_into[later] = self.merged_into[backwards] = self.loop_start(before)

    def loop_start(self, number: int) -> int:
        """The number by which lines come into the loop that holds this one. Outside any loop, that is itself."""
        merged_into = self.merged_into
        while merged_into[number] != number:
            merged_into[number] = merged_into[merged_into[number]]  # This shortens the way for the next time.
            number = merged_into[number]
        return number
