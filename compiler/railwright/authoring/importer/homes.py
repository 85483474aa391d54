"""Finds each company a home with a free slot. A home is a hex, or HEX-STOP where the hex has several cities."""

from collections.abc import Iterable

from .hexmap import HexMap


class Homes:
    """`marked` has the homes that bear each abbreviation. `chosen` has a company's home and the guesses about it."""

    def __init__(self, hexmap: HexMap) -> None:
        self._hexmap = hexmap
        self._room = hexmap.room()
        self._hexes_by_name = {place.design.name: place.id for place in hexmap.hexes.values()}
        self.chosen: dict[int, tuple[str, list[str]]] = {}
        self.marked: dict[str, dict[str, None]] = {}
        for word, home in hexmap.residents():
            self.marked.setdefault(word, {})[home] = None

    def settle(self, company: int, abbreviation: str, hints: list[str]) -> None:
        """Prefers a city that is both marked on the map and named by a hint, then a named one, then a marked one."""
        marked = list(self.marked.get(abbreviation, ()))
        named = [self._hexes_by_name.get(hint, hint) for hint in hints]
        both = [home for home in marked if _hex_of(home) in named]
        guesses = [f"It is marked on {len(marked)} cities."] if len(marked) > 1 else []
        self._take_first(company, [*both, *named, *marked], guesses)

    def settle_anywhere(self, company: int) -> bool:
        """Cities that have no other company, and can be built on, come first."""
        used = {_hex_of(home) for home, _ in self.chosen.values()}

        def drawbacks(home: str) -> tuple[bool, bool]:
            return home in used, "-" in home or self._hexmap.hexes[home].design.color != "white"

        ranked = sorted(self._room, key=drawbacks)
        return self._take_first(company, ranked, ["The file gives it no home; this one is a stand-in."])

    def _take_first(self, company: int, homes: Iterable[str], guesses: list[str]) -> bool:
        for home in homes:
            needed = {home, _hex_of(home)}
            if all(self._room[key] > 0 for key in needed):
                self._room.subtract(needed)
                self.chosen[company] = home, guesses
                return True
        return False


def _hex_of(home: str) -> str:
    return home.partition("-")[0]
