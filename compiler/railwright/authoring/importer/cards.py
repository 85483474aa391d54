"""The private companies."""

from collections.abc import Mapping
from typing import NamedTuple

from railwright.files.yaml_text import Block

from .companies import initials
from .design import present, prose, reasons
from .ids import unique_id
from .notes import Notes
from .shape import Json, amount, as_list, is_plain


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
        price, incomes = entry.get("price"), as_list(entry.get("revenue"))
        guesses = []
        if not is_plain(price):
            guesses.append("The file gives no plain price.")
        if len(incomes) > 1 or not all(map(is_plain, incomes)):
            guesses.append(f"Its income is given as {' / '.join(map(str, incomes))}.")
            notes.add("cards", "Incomes that change need a rule", card)
        if "bid" in entry or "debt" in entry:
            notes.add("cards", "Minimum bids and debts are left out", card)
        if "maxPlayers" in entry:
            notes.add("cards", "Cards that are only for few players are in every game", card)
        abilities = entry.get("abilities", [])
        powers = [_power(ability, abilities, names) for ability in abilities]
        use = {template: args for power in powers for template, args in (power or {}).items()}
        if "presidency" in use or "random_presidency" in use:
            use.pop("unsaleable", None)
        if use:
            guesses.append("Its powers are the standard ones nearest to the file's abilities.")
        for ability, power in zip(abilities, powers, strict=True):
            if power is None:
                notes.add("cards", "Abilities with no standard power need rules", f"{card} ({ability.get('type')})")
        if entry.get("description") and not abilities:
            notes.add("cards", "Powers that are only words so far need a `use` line or rules", card)
        cards[card] = present(
            {
                "name": name or card,
                "price": amount(price) or 0,
                "income": amount(next(iter(incomes), 0)) or 0,
                "min_players": min(amount(entry.get("minPlayers")) or 0, most_players) or None,
                "text": prose(entry.get("description", "")),
                "use": use or None,
                "assumed": reasons(guesses),
            }
        )
    return cards


def _power(ability: Json, others: list[Json], names: Names) -> Json | None:
    """The `use` entry for an ability, if a standard template does the same and all that it names is known."""

    def known(ids: Mapping[str, str], *keys: str) -> list[str]:
        written = [word for key in keys for word in as_list(ability.get(key))]
        return list(dict.fromkeys(ids[word] for word in written)) if all(word in ids for word in written) else []

    hexes, tiles = known(names.hexes, "hexes"), known(names.tiles, "tiles")
    companies, terrains = known(names.companies, "corporation", "corporations"), known(names.terrains, "terrain")
    by_company = ability.get("owner_type") == "corporation" and "sold" not in as_list(ability.get("when"))
    shares = [share.rpartition("_") for share in as_list(ability.get("shares"))]
    match ability.get("type"):
        case "blocks_hexes" if hexes:
            return {"blocks": hexes if len(hexes) > 1 else hexes[0]}
        case "no_buy":
            return {"unsaleable": {}}
        case "teleport" if len(hexes) == len(tiles) == 1:
            return {"teleport": {"place": hexes[0], "tile": tiles[0]}}
        case "tile_lay" if by_company and tiles and len(hexes) == 1:
            return {"extra_lay": {"place": hexes[0], "tiles": tiles}}
        case "tile_lay" if by_company and tiles and len(hexes) == 2 and ability.get("must_lay_all"):
            return {"double_lay": {"places": hexes, "tiles": tiles}}
        case "ignore_terrain" | "tile_discount" if terrains:
            return {"terrain_waiver": terrains[0]}
        case "exchange" if len(companies) == 1:
            from_ipo = as_list(ability.get("from")) == ["ipo"]
            return {"exchange": {"company": companies[0], "sources": "ipo"} if from_ipo else companies[0]}
        case "shares" if shares == [("random", "_", "president")]:
            return {"random_presidency": {}}
        case "shares" if len(shares) == 1 and shares[0][0] in names.companies:
            return {"presidency" if shares[0][2] == "0" else "free_share": names.companies[shares[0][0]]}
        case "close" if any(f"{ability.get('corporation')}_0" in as_list(other.get("shares")) for other in others):
            return {}  # a presidency closes by itself
    return None
