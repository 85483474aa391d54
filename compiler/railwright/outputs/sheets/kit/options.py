"""What a maker of a kit may choose."""

from dataclasses import dataclass

from railwright.outputs.draw.svg import HEX_MM
from railwright.outputs.draw.tokens import TOKEN_MM

_WIDEST_ON_THE_MARKET = 14.0  # A wider marker would hide the price in a cell of the usual size.


@dataclass(frozen=True)
class KitOptions:
    hex_mm: float = HEX_MM  # across flats
    chosen_token_mm: float | None = None
    money: bool = False
    outlines: bool = False

    @property
    def map_scale(self) -> float:
        return self.hex_mm / HEX_MM

    @property
    def slot_mm(self) -> float:
        """The width of a station's place in a city."""
        return TOKEN_MM * self.map_scale

    @property
    def token_mm(self) -> float:
        return self.chosen_token_mm or self.slot_mm

    @property
    def market_scale(self) -> float:
        return max(1, self.token_mm / _WIDEST_ON_THE_MARKET)
