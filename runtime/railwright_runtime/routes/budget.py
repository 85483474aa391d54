"""The limit on the work of one search or one check."""

RULE_FUEL = 1_000_000  # The rules get this much for each question that a search asks them.


class Budget:
    """Steps of work still allowed. Counting steps, not seconds, gives every machine the same answer.

    Each piece of work is charged about what it costs in time and memory, so the charges are estimates.
    """

    __slots__ = ("left",)

    def __init__(self, steps: int) -> None:
        self.left = steps

    @property
    def spent(self) -> bool:
        return self.left < 0
