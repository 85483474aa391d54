"""Checks the figures that have the right type, but that no game could be played with."""

from collections.abc import Iterator
from fractions import Fraction

from railwright.stages.rule_places import Path
from railwright_runtime.contract.bundle import Face
from railwright_runtime.contract.rules import Expression, Tree
from railwright_runtime.contract.trees import operands

from .codes import ABSURD_FIGURE, CANNOT_EARN
from .title import Title, Where, figure

# The least that makes sense for each of these standard values. Below it, the game takes no notice or runs backward.
_LEAST = {
    "share_price": 1,
    "train_price": 0,
    "float_capital": 0,
    "tile_cost": 0,
    "terrain_cost": 0,
    "border_cost": 0,
    "token_cost": 0,
    "card_weight": 0,
    "token_allowance": 0,
    "sale_moves": 0,
    "bid_increment": 1,
    "bid_multiple": 1,
}
_PRICES = ("share_price", "train_price", "float_capital", "tile_cost", "token_cost")
_UNLIMITED_BANK = 1_000  # times what the players start with
_LARGE_REVENUE = 100_000  # so large that no fixed payout is above it


def check_figures(title: Title) -> None:
    _check_least(title)
    _check_amounts(title)
    _check_first_train(title)
    _check_lengths(title)
    _check_payouts(title)
    _check_draws(title)
    if title.usual("score") is not None and title.bundle["players"][-1]["count"] > 1:
        message = "'score' is the same for every player, so every game is a tie."
        title.warn(ABSURD_FIGURE, title.value_paths("score"), message, "To add to the usual score, use a modifier.")


def _check_least(title: Title) -> None:
    for name, least in _LEAST.items():
        hint = f"Make it {least} or more."
        usual = title.usual(name)
        if usual is not None and usual < least:
            title.warn(ABSURD_FIGURE, title.value_paths(name), f"'{name}' is {figure(usual)}.", hint)
            continue
        for modifier in title.rules["modifiers"]:
            amount = title.constants.of(modifier["amount"]) if modifier["value"] == name else None
            if modifier["stage"] not in ("add", "at_least") and amount is not None and amount < 0:
                where = (*title.places.path(modifier["id"]), modifier["stage"])
                title.warn(ABSURD_FIGURE, [where], f"This makes '{name}' negative.", hint)


def _faces(title: Title) -> Iterator[tuple[Face, str, Path]]:
    for each in title.bundle["map"]["hexes"]:
        yield each["face"], f"hex {each['id']}", ("map", "hexes", each["id"])
    for tile in title.bundle["tiles"]:
        yield tile, f"tile {tile['id']}", ("tiles", tile["id"])


def _amounts(title: Title) -> Iterator[tuple[str, int | Fraction, list[Where]]]:
    """Each amount of money that the game is sure to need: the start of a sentence, the amount and its places."""
    for train in title.bundle["trains"]:
        if train["count"] != 0:
            yield f"Train {train['id']} costs", train["price"], [("trains", train["id"], "price")]
    for card in title.bundle["cards"]:
        yield f"Card {card['id']} pays", card["income"], [("cards", card["id"], "income")]
    for face, name, path in _faces(title):
        for stop in face["stops"]:
            yield f"A stop on {name} is worth", max(stop["revenue"]), [path]
    for name in _PRICES:
        usual = title.usual(name)
        if usual is not None:
            yield f"'{name}' is", usual, title.value_paths(name)


def _all_money(title: Title) -> int:
    return title.bundle["bank"] or _UNLIMITED_BANK * max(title.starting_money, 100)


def _check_amounts(title: Title) -> None:
    most = _all_money(title)
    if title.bundle["bank"] is None:
        limit = f"over {_UNLIMITED_BANK:,} times what the players start with"
    else:
        limit = f"more than the {title.money(most)} that there is in the whole game"
    for start, amount, paths in _amounts(title):
        if amount > most:
            message = f"{start} {title.money(amount)}, which is {limit}."
            title.warn(ABSURD_FIGURE, [*paths, ("bank",)], message, "Check the number of zeros.")


def _check_first_train(title: Title) -> None:
    """Nothing is earned before the first train runs, so only the starting money can pay for it."""
    own_money = (
        title.has_own_grants or title.has_own_formula("float_capital") or "debts" in title.bundle.get("needs", ())
    )
    first = next((train for train in title.bundle["trains"] if train["count"] != 0), None)
    fixed_price = title.usual("train_price")
    if first is None or own_money or (fixed_price is None and title.has_own_formula("train_price")):
        return
    price = first["price"] if fixed_price is None else fixed_price
    pars = [cell["price"] for row in title.bundle["market"]["rows"] for cell in row if cell and "par" in cell["zones"]]
    shares = max(company.get("share_count") or 100 // min(company["shares"]) for company in title.bundle["companies"])
    most = max(pars, default=0) * shares + title.starting_money
    # A price above all the money in the game has had its warning.
    if most < price <= _all_money(title):
        message = (
            f"The first train costs {title.money(price)}. "
            f"A new company and all the players together have at most {title.money(most)}."
        )
        suspects = [("trains", first["id"], "price"), *title.value_paths("train_price")]
        title.warn(ABSURD_FIGURE, suspects, message, "Check the number of zeros.")


def _check_lengths(title: Title) -> None:
    if any(stop.get("distance") == 0 for face, _, _ in _faces(title) for stop in face["stops"]):
        return
    for train in title.bundle["trains"]:
        if train["stops"] == 1 and not train.get("free"):
            message = f"Train {train['id']} makes one stop, and a route needs two, so it can never run."
            title.warn(ABSURD_FIGURE, [("trains", train["id"], "stops")], message, "Give it `stops: 2` or more.")


def _payout_formulas(title: Title) -> Iterator[tuple[Expression, Path]]:
    for value in title.rules["values"]:
        if value["id"] == "payout_options":
            yield value["base"], title.places.path("values.payout_options")
    for modifier in title.rules["modifiers"]:
        if modifier["value"] == "payout_options":
            yield modifier["amount"], (*title.places.path(modifier["id"]), modifier["stage"])


def _options(tree: Tree) -> list[Tree]:
    return operands(tree) if isinstance(tree, list) and tree[0] == "list" else []


def _check_payouts(title: Title) -> None:
    """The game offers only those payouts that are from 0 to the revenue."""
    revenue = {"revenue": _LARGE_REVENUE}
    for formula, path in _payout_formulas(title):
        amounts = [title.constants.of_tree(option, revenue) for option in _options(formula["tree"])]
        if any(amount is not None and not 0 <= amount <= _LARGE_REVENUE for amount in amounts):
            message = "One of these payouts is above the revenue or below 0, so it is never offered."
            title.warn(ABSURD_FIGURE, [path], message, "To pay out more, raise the revenue with 'run_bonus'.")
            return
    usual = title.constants.value("payout_options", revenue)
    if usual is not None and not any(0 < amount <= _LARGE_REVENUE for amount in usual):
        message = "No company can pay a dividend: 'payout_options' has no amount above 0."
        title.warn(CANNOT_EARN, title.value_paths("payout_options"), message, "Add `revenue` to the list.")


def _check_draws(title: Title) -> None:
    """A number of cards that is shared out may come to nothing with many players."""
    for reached in title.main.items:
        if reached.step != "draw" or "count" not in reached.item["args"]:
            continue
        for seats in title.bundle["players"]:
            count = title.constants.for_players(seats["count"]).of(reached.item["args"]["count"])
            if count is not None and count < 1:
                draw = title.path_of(reached)
                message = f"With {seats['count']} players, a `draw` in {reached.rule} draws nothing: its count is 0."
                suspects = [*title.changes_under("players"), *title.changes_under("params"), draw]
                title.warn(ABSURD_FIGURE, suspects, message, "Draw more, or allow fewer players.", [(draw, "the draw")])
                break
