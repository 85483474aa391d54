"""What holds in every position of every title. Cheap enough to check after each round."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from railwright_runtime import Game

Json = dict[str, Any]


def fault(game: Game) -> str | None:
    """A broken invariant or a dead end, in words."""
    return broken_invariant(game) or dead_end(game)


def dead_end(game: Game) -> str | None:
    pending = game.pending()
    # All moves are listed, so that a rule which fails only in a listing fails here too.
    if pending is None or pending["player"] is None or list(game.legal()):
        return None
    return f"{pending['player']} has no legal move in the {pending['step']} step."


def broken_invariant(game: Game) -> str | None:
    view, bundle = game.view(log=False), game.rules.bundle
    return next((found for check in (_money, _shares, _pieces) for found in check(view, bundle)), None)


def money_in_play(view: Json) -> int:
    """With the bank's, so that no payment changes it."""
    return int(sum(each["cash"] for each in (view["bank"], *view["players"].values(), *view["companies"].values())))


def _money(view: Json, bundle: Json) -> Iterator[str]:
    for name, holder in (*view["players"].items(), *view["companies"].items()):
        if holder["cash"] < 0:
            yield f"{name} has {holder['cash']} in cash."
    if (total := money_in_play(view)) != (bundle["bank"] or 0):
        yield f"All the money, with the bank's, comes to {total} and not {bundle['bank'] or 0}."


def _shares(view: Json, bundle: Json) -> Iterator[str]:
    for name, company in view["companies"].items():
        held = {player: each["shares"].get(name, 0) for player, each in view["players"].items()}
        if (total := sum(percent for _, percent, _ in company["certificates"])) != 100:
            yield f"The shares of {name} come to {total}%."
        if company["president"] in held and held[company["president"]] < max(held.values()):
            yield f"{company['president']} is president of {name}, though another player holds more."


def _pieces(view: Json, bundle: Json) -> Iterator[str]:
    companies = view["companies"]
    trains = Counter([*view["depot"]["pool"], *(train for each in companies.values() for train in each["trains"])])
    tiles = Counter(tile for tile, _ in view["tiles"].values())
    for kind, used in (("train", trains), ("tile", tiles)):
        for each in bundle[f"{kind}s"]:
            if each["count"] is not None and used.get(each["id"], 0) > each["count"]:
                yield f"{used[each['id']]} copies of {kind} {each['id']} are in play, of {each['count']}."
    for name, company in companies.items():
        if company["tokens_left"] < 0:
            yield f"{name} has more stations than tokens."
