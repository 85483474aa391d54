"""The private companies."""

from .companies import initials
from .design import present, reasons
from .ids import unique_id
from .notes import Notes
from .shape import Json, amount, as_list, is_plain
from .yaml_text import Block


def read_cards(game: Json, most_players: int, taken: set[str], notes: Notes) -> Block:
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
        if "maxPlayers" in entry:
            notes.add("cards", "Cards that are only for few players are in every game", card)
        if entry.get("description") or entry.get("abilities"):
            notes.add("cards", "Powers that are only words so far need a `use` line or rules", card)
        cards[card] = present(
            {
                "name": name or card,
                "price": amount(price) or 0,
                "income": amount(next(iter(incomes), 0)) or 0,
                "min_players": min(amount(entry.get("minPlayers")) or 0, most_players) or None,
                "text": entry.get("description", "").replace("{", "(").replace("}", ")") or None,
                "assumed": reasons(guesses),
            }
        )
    return cards
