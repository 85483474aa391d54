"""The three ways that playing can fail."""


class GameError(Exception):
    """Input is at fault: a bundle, a saved game, a set-up or a move."""


class IllegalMove(GameError):
    """The rules refuse a move. The message is the rule's reason, and the game is unchanged."""

    def __init__(self, message: str, number: int | None = None) -> None:
        super().__init__(message)
        self.number = number  # which move of a saved game it was, from 1


class RuleError(GameError):
    """The title's own rules went wrong, say by never stopping. The game is unchanged."""

    def __init__(self, message: str, rule: str | None = None) -> None:
        super().__init__(message)
        self.rule = rule  # the id of the flow, trigger or action that was running
