"""What the things in a game are called on the screen, where there is less room than on a sheet."""

from railwright.words import Words
from railwright.words.narration import ShortNames
from railwright.words.shapes import Number
from railwright_runtime.contract.bundle import Bundle
from railwright_runtime.contract.names import DEPOT, IPO


class ScreenNames(ShortNames):
    def __init__(self, bundle: Bundle) -> None:
        super().__init__(bundle, Words())
        self.short |= {IPO: "the IPO", DEPOT: "the depot"}

    def money(self, amount: Number) -> str:
        """As the rest of the screen writes it."""
        return self.bundle["currency"].replace("{amount}", str(amount if amount == int(amount) else float(amount)))
