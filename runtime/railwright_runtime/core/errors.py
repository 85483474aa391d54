"""The three ways that playing can fail."""

ItemPath = tuple[str | int, ...]  # the keys and positions that lead from a rule in the bundle to one of its parts

LONGEST_CHAIN = 8  # rules named in one message


class GameError(Exception):
    """Input is at fault: a bundle, a saved game, a set-up or a move."""


class IllegalMove(GameError):
    """The rules refuse a move. The message is the rule's reason, and the game is unchanged."""

    def __init__(self, message: str, number: int | None = None) -> None:
        super().__init__(message)
        self.number = number  # which move of a saved game it was, from 1


class RuleError(GameError):
    """The title's own rules went wrong, say by dividing by zero. The game is unchanged."""

    def __init__(self, message: str, rule: str | None = None) -> None:
        super().__init__(message)
        self.cause = message
        self.rule = rule  # the id of the rule that failed
        self.item: ItemPath = ()  # where in that rule, such as ("do", 2)
        self.chain: list[str] = [rule] if rule else []  # the rules that were running, outermost first

    def passed_through(self, rule: str, item: ItemPath = ()) -> None:
        """Adds a rule that was running. The first one to be added is the innermost, and so the one that failed."""
        if self.rule is None:
            self.rule = rule
            self.item = item
        if rule not in self.chain:
            self.chain.insert(0, rule)

    def __str__(self) -> str:
        if not self.chain:
            return self.cause
        if len(self.chain) == 1:
            return f"{self.cause} The rule: {self.chain[0]}."
        return f"{self.cause} The chain of rules: {' > '.join(self.chain[-LONGEST_CHAIN:])}."


class RunawayError(RuleError):
    """The rules run or grow without end. The flow that is running is at fault, and not a value that it asked."""
