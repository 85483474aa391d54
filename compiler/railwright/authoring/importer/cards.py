"""The private companies."""

from collections.abc import Mapping
from typing import NamedTuple

from railwright.files.yaml_text import Block

from .companies import initials
from .design import present, prose, reasons
from .ids import unique_id
from .notes import Notes
from .values import Json, amount, as_list, is_plain


class Names(NamedTuple):
    """What an ability may name: our id for each of the file's."""

    hexes: Mapping[str, str]
    tiles: Mapping[str, str]
    companies: Mapping[str, str]
    terrains: Mapping[str, str]


def read_cards(game: Json, names: Names, most_players: int, taken: set[str], notes: Notes) -> Block:
    cards = Block()
    for entry in game.get("privates", ()):
        name = entry.get("name", "")[:200].strip()
        card = unique_id(entry.get("sym") or entry.get("id") or initials(name), taken, "card")
        guesses: list[str] = []
        if not is_plain(entry.get("price")):
            guesses.append("The file gives no plain price.")
        income = _income(card, entry, guesses, notes)
        if "bid" in entry or "debt" in entry:
            notes.add("cards", "Minimum bids and debts are left out", card)
        if "maxPlayers" in entry:
            notes.add("cards", "Cards that are only for few players are in every game", card)
        use = _powers(card, entry, names, notes)
        if use:
            guesses.append("Its powers are the standard ones nearest to the file's abilities.")
        cards[card] = present(
            {
                "name": name or card,
                "price": amount(entry.get("price")) or 0,
                "income": income,
                "min_players": min(amount(entry.get("minPlayers")) or 0, most_players) or None,
                "text": prose(entry.get("description", "")),
                "use": use or None,
                "assumed": reasons(guesses),
            }
        )
    return cards


def _income(card: str, entry: Json, guesses: list[str], notes: Notes) -> int:
    incomes = as_list(entry.get("revenue")) or [0]
    if len(incomes) > 1 or not is_plain(incomes[0]):
        guesses.append(f"Its income is given as {' / '.join(map(str, incomes))}.")
        notes.add("cards", "Incomes that change need a rule", card)
    return amount(incomes[0]) or 0


def _powers(card: str, entry: Json, names: Names, notes: Notes) -> Json:
    """The card's `use`."""
    abilities = entry.get("abilities", [])
    if entry.get("description") and not abilities:
        notes.add("cards", "Powers that are only words so far need a `use` line or rules", card)
    use: Json = {}
    for ability in abilities:
        power = _power(ability, abilities, names)
        if power is None:
            notes.add("cards", "Abilities with no standard power need rules", f"{card} ({ability.get('type')})")
        else:
            use |= power
    # A presidency is unsaleable by itself.
    if "presidency" in use or "random_presidency" in use:
        use.pop("unsaleable", None)
    return use


def _power(ability: Json, others: list[Json], names: Names) -> Json | None:
    """The `use` entry for an ability, if a standard template does the same and all that it names is known."""
    hexes = _known(ability, names.hexes, "hexes")
    tiles = _known(ability, names.tiles, "tiles")
    terrains = _known(ability, names.terrains, "terrain")
    match ability.get("type"):
        case "blocks_hexes" if hexes:
            return {"blocks": hexes if len(hexes) > 1 else hexes[0]}
        case "no_buy":
            return {"unsaleable": {}}
        case "teleport" if len(hexes) == len(tiles) == 1:
            return {"teleport": {"place": hexes[0], "tile": tiles[0]}}
        case "tile_lay" if tiles:
            return _lay_power(ability, hexes, tiles)
        case "ignore_terrain" | "tile_discount" if terrains:
            return {"terrain_waiver": terrains[0]}
        case "exchange":
            return _exchange_power(ability, names)
        case "shares":
            return _share_power(ability, names)
        case "close" if any(f"{ability.get('corporation')}_0" in as_list(other.get("shares")) for other in others):
            return {}  # a presidency closes by itself
    return None


def _known(ability: Json, ids: Mapping[str, str], *keys: str) -> list[str]:
    """Our ids for what these fields name, or none if any of it is unknown."""
    written = [word for key in keys for word in as_list(ability.get(key))]
    if not all(word in ids for word in written):
        return []
    return list(dict.fromkeys(ids[word] for word in written))


def _lay_power(ability: Json, hexes: list[str], tiles: list[str]) -> Json | None:
    if ability.get("owner_type") != "corporation" or "sold" in as_list(ability.get("when")):
        return None
    if len(hexes) == 1:
        return {"extra_lay": {"place": hexes[0], "tiles": tiles}}
    if len(hexes) == 2 and ability.get("must_lay_all"):
        return {"double_lay": {"places": hexes, "tiles": tiles}}
    return None


def _exchange_power(ability: Json, names: Names) -> Json | None:
    companies = _known(ability, names.companies, "corporation", "corporations")
    if len(companies) != 1:
        return None
    if as_list(ability.get("from")) == ["ipo"]:
        return {"exchange": {"company": companies[0], "sources": "ipo"}}
    return {"exchange": companies[0]}


def _share_power(ability: Json, names: Names) -> Json | None:
    """A certificate is named as COMPANY_NUMBER, and number 0 is the president's."""
    shares = as_list(ability.get("shares"))
    if shares == ["random_president"]:
        return {"random_presidency": {}}
    if len(shares) != 1:
        return None
    company, _, number = shares[0].rpartition("_")
    if company not in names.companies:
        return None
    return {"presidency" if number == "0" else "free_share": names.companies[company]}
