"""Checks that the players can get through the opening auction, and then found and float a company."""

from math import ceil

from railwright_runtime import Game
from railwright_runtime.contract.bundle import Company, Seats
from railwright_runtime.inspection import evaluate

from .codes import ABSURD_FIGURE, CANNOT_FOUND, NO_ENDING
from .title import Title, figure


def check_founding(title: Title, games: dict[int, Game]) -> bool:
    """Warns of the first thing that stands in the way, and says whether there was one. `games` have just started."""
    if _no_bids(title):
        return True
    if any(reached.item["op"] == "float" for reached in title.all_items):
        # A rule starts companies by itself, whatever the players can buy.
        return any(_lots_too_dear(title, seats, games[seats["count"]]) for seats in title.bundle["players"])
    if _no_founding_step(title) or _presidency_over_limit(title):
        return True
    for seats in title.bundle["players"]:
        game = games[seats["count"]]
        if _too_poor(title, seats, game) or _lots_too_dear(title, seats, game) or _cannot_float(title, seats):
            return True
    return False


def _no_bids(title: Title) -> bool:
    veto = title.total_veto("bid")
    if not veto or not title.bundle["cards"] or not title.has_step("waterfall_auction"):
        return False
    message = f"The auction cannot end: it lasts until every card is sold, and {veto['id']} forbids every `bid`."
    title.warn(NO_ENDING, [title.places.path(veto["id"])], message, "Give it an `if` that says when it applies.")
    return True


def _no_founding_step(title: Title) -> bool:
    if not title.has_step("trading", "par") and not title.has_effect("set_price"):
        message = "Nobody can found a company: play never reaches a `trading` or a `par` step."
        hint = "Have the flow 'main' call a stock round."
        title.warn(CANNOT_FOUND, [*title.changes_under("flows"), ("flows", "main")], message, hint)
        return True
    veto = title.total_veto("par")
    if veto and not title.has_effect("set_price"):
        message = f"Nobody can found a company: {veto['id']} forbids every `par`."
        title.warn(CANNOT_FOUND, [title.places.path(veto["id"])], message, "Give it an `if` that says when it applies.")
        return True
    if not title.has_step("par") and title.constants.value("turn_order") == ():
        message = "Nobody can found a company: 'turn_order' is empty, so nobody has a turn in a stock round."
        title.warn(CANNOT_FOUND, title.value_paths("turn_order"), message, "List the players in it.")
        return True
    return False


def _presidency_over_limit(title: Title) -> bool:
    least = min(company["shares"][0] for company in title.bundle["companies"])
    hold_limit = title.usual("hold_limit")
    if hold_limit is not None and hold_limit < least:
        message = (
            f"Nobody can found a company: a player may hold {figure(hold_limit)}%, "
            f"and a president's certificate is {least}%."
        )
        suspects = [*title.value_paths("hold_limit"), *title.changes_under("company_defaults", "shares")]
        title.warn(CANNOT_FOUND, suspects, message, f"Raise 'hold_limit' to {least} or more.")
        return True
    cert_limit = title.usual("cert_limit")
    if cert_limit is not None and cert_limit < 1:
        message = f"Nobody can found a company: a player may hold {figure(cert_limit)} certificates."
        title.warn(CANNOT_FOUND, title.value_paths("cert_limit"), message, "Raise 'cert_limit'.")
        return True
    return False


def _richest(game: Game) -> int:
    """A view would also ask values of the title's own, which may fail."""
    return int(max(evaluate(game, ["call", "Holder.cash", player]) for player in game.players))


def _cheapest_presidency(title: Title) -> int | None:
    """None if the title has a formula of its own for it."""
    fixed_price = title.usual("share_price")
    if fixed_price is not None:
        return int(fixed_price)
    if title.has_own_formula("share_price"):
        return None
    cells = [cell for row in title.bundle["market"]["rows"] for cell in row if cell]
    lowest_par = min((cell["price"] for cell in cells if "par" in cell["zones"]), default=0)
    return lowest_par * min(map(_presidents_shares, title.bundle["companies"]))


def _presidents_shares(company: Company) -> int:
    share_count = company.get("share_count") or 100 // min(company["shares"])
    return company["shares"][0] * share_count // 100


def _too_poor(title: Title, seats: Seats, game: Game) -> bool:
    price = _cheapest_presidency(title)
    cash = _richest(game)
    if price is None or price <= cash or title.has_own_grants:
        return False
    message = (
        f"Nobody can afford to found a company: {_with(seats)} each has {title.money(cash)}, "
        f"and the cheapest president's certificate costs {title.money(price)}."
    )
    suspects = [_cash_path(seats), *title.changes_under("market"), *title.value_paths("share_price")]
    title.warn(CANNOT_FOUND, suspects, message, "Raise the starting cash, or lower the price.")
    return True


def _lots_too_dear(title: Title, seats: Seats, game: Game) -> bool:
    """An open auction lasts until every lot is sold."""
    pending = game.pending()
    if pending is None or "lots" not in pending or title.has_own_grants:
        return False
    prices = {card: lot["price"] for card, lot in pending["lots"].items()}
    dearest = max(prices, key=lambda card: prices[card])
    cash = _richest(game)
    if prices[dearest] > cash:
        message = (
            f"Card {dearest} costs {title.money(prices[dearest])}, and {_with(seats)} each has {title.money(cash)}."
        )
    elif sum(prices.values()) > cash * seats["count"]:
        message = (
            f"The cards cost {title.money(sum(prices.values()))} together, "
            f"and {_with(seats)} all have {title.money(cash * seats['count'])} between them."
        )
    else:
        return False
    message += " The opening auction does not end until every card is sold."
    suspects = [("cards", dearest, "price"), _cash_path(seats), *title.changes_under("cards")]
    title.warn(ABSURD_FIGURE, suspects, message, "Lower the price, or raise the starting cash.")
    return True


def _cannot_float(title: Title, seats: Seats) -> bool:
    needed = title.usual("float_percent")
    # Above 100, the percentage has had its warning. A rule that gives shares away may float a company by itself.
    if needed is None or needed > 100 or title.has_effect("give_shares") or title.has_step("issue"):
        return False
    shares = min((company["shares"] for company in title.bundle["companies"]), key=len)
    if needed <= shares[0]:
        return False
    start = f"No company can float: {figure(needed)}% must be sold"
    suspects = title.value_paths("float_percent")
    veto = title.total_veto("buy_share")
    hold_limit = title.usual("hold_limit")
    certificates = 1 + ceil((needed - shares[0]) / max(shares[1:], default=100))
    if veto:
        message = f"{start}, and {veto['id']} forbids every `buy_share`."
        suspects.insert(0, title.places.path(veto["id"]))
    elif hold_limit is not None and hold_limit * seats["count"] < needed:
        message = f"{start}, and {_with(seats)} each may hold {figure(hold_limit)}%."
        suspects += title.value_paths("hold_limit")
    elif title.is_standard("values.cert_limit") and seats["cert_limit"] * seats["count"] < certificates:
        message = f"{start}, and {_with(seats)} each may hold {seats['cert_limit']} of its {len(shares)} certificates."
        suspects.insert(0, ("cert_limit", str(seats["count"])))
    else:
        return False
    title.warn(CANNOT_FOUND, suspects, message, "Let the players hold more, or lower 'float_percent'.")
    return True


def _cash_path(seats: Seats) -> tuple[str, str]:
    return "starting_cash", str(seats["count"])


def _with(seats: Seats) -> str:
    return "with 1 player" if seats["count"] == 1 else f"with {seats['count']} players"
