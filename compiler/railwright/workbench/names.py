"""What the things in a game are called, in the log and in notes."""

from railwright_runtime.contract.bundle import Bundle
from railwright_runtime.contract.names import BANK, DECK, DEPOT, IPO, POOL, REMOVED

LONGEST_NAME = 16  # where a company has a longer one, all go by their abbreviations

_PLACES = {
    BANK: "the bank",
    POOL: "the pool",
    IPO: "the IPO",
    DEPOT: "the depot",
    DECK: "the deck",
    REMOVED: "the box",
}
_KNOWN_BY_ID = ("Train", "Tile", "Phase", "Player", "text")


def in_words(identifier: str) -> str:
    return identifier.replace("_", " ")


def capitalized(text: str) -> str:
    return text[:1].upper() + text[1:]


class Names:
    def __init__(self, bundle: Bundle) -> None:
        self._currency = bundle["currency"]
        self._cards = {card["id"]: card["name"] for card in bundle["cards"]}
        self._hexes = {place["id"]: place["name"] for place in bundle["map"]["hexes"]}
        self._full_names = {company["id"]: company["name"] for company in bundle["companies"]}
        self._companies = self._full_names
        if any(len(name) > LONGEST_NAME for name in self._full_names.values()):
            self._companies = {each["id"]: each["abbreviation"] or each["id"] for each in bundle["companies"]}

    def money(self, amount: float) -> str:
        return self._currency.replace("{amount}", str(amount))

    def holder(self, holder: str) -> str:
        """A player, a company or a place such as the bank."""
        return _PLACES.get(holder) or self._companies.get(holder, holder)

    def full_name(self, company: str) -> str:
        return self._full_names.get(company, company)

    def card(self, card: str) -> str:
        return self._cards.get(card, card)

    def place(self, hex_or_stop: str) -> str:
        hex_id = hex_or_stop if hex_or_stop in self._hexes else hex_or_stop.rpartition("-")[0]
        name = self._hexes.get(hex_id)
        return hex_id if name in (None, hex_id) else f"{name} ({hex_id})"

    def value(self, value: object, type_name: str = "any") -> str:
        """A value of one of the rule language's types. Ids of different kinds may be alike, so the type matters."""
        type_name = type_name.removeprefix("list[").rstrip("]")
        if isinstance(value, list | tuple):
            return ", ".join(self.value(each, type_name) for each in value)
        if isinstance(value, bool):
            return "yes" if value else "no"
        if value is None:
            return "none"
        if not isinstance(value, str) or type_name in _KNOWN_BY_ID:
            return str(value)
        if type_name in ("Hex", "Stop"):
            return self.place(value)
        if type_name in ("Card", "any") and value in self._cards:
            return self._cards[value]
        return self.holder(value)
