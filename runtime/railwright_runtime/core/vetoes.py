"""What a title can `forbid`, and the facts that its condition can read about each."""

from typing import NamedTuple

from railwright_runtime.contract.types import Field


class Forbiddable(NamedTuple):
    meaning: str
    facts: dict[str, str | Field]  # the type of each, or a Field with `needs` for one that was added later
    needs: str | None = None


FORBIDDABLE = {
    "par": Forbiddable(
        "Founding a company.",
        {"player": "Player", "company": "Company", "price": "number"},
    ),
    "buy_share": Forbiddable(
        "Buying a certificate other than the president's.",
        {"player": "Player", "share": "Share"},
    ),
    "sell_shares": Forbiddable(
        "A player's sale. `emergency` says that it raises money for a train.",
        {
            "player": "Player",
            "company": "Company",
            "shares": "number",
            "emergency": "bool",
            "changes_president": "bool",
        },
    ),
    "issue": Forbiddable(
        "A company's sale of its own shares.",
        {"company": "Company", "shares": "number", "emergency": "bool"},
    ),
    "lay_tile": Forbiddable(
        "Laying or upgrading a tile.",
        {"company": "Company", "hex": "Hex", "tile": "Tile"},
    ),
    "place_token": Forbiddable(
        "Placing a station other than the home station.",
        {"company": "Company", "city": "Stop"},
    ),
    "route": Forbiddable(
        "One train's route. The search for the best run honors it.",
        {"company": "Company", "route": "Route"},
    ),
    "dividend": Forbiddable(
        "Paying out, or with `paid` 0, withholding.",
        {"company": "Company", "revenue": "number", "paid": "number"},
    ),
    "buy_train": Forbiddable(
        "Buying a train. `trade_in` is the train that is traded in for it, if any.",
        {
            "company": "Company",
            "train": "Train",
            "source": "Holder",
            "price": "number",
            "trade_in": Field("Train", needs="train_supply"),
        },
    ),
    "bankrupt": Forbiddable(
        "Going bankrupt for want of a train.",
        {"player": "Player", "company": "Company"},
        needs="debts",
    ),
    "bid": Forbiddable(
        "Bidding for a card.",
        {"player": "Player", "card": "Card", "price": "number"},
    ),
}

# The vetoes on selling that read only the player and the company are also listed under this name. They rule out
# every lot of a company at once, which saves planning each.
ANY_SALE = "any_sale"
# The same for founding a company, at whatever price.
ANY_PAR = "any_par"
