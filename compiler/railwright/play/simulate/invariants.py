"""What holds in every position of every title. It is cheap enough to check after each round."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain

from railwright.model.walk import all_items
from railwright_runtime import Game
from railwright_runtime.contract.bundle import Bundle
from railwright_runtime.contract.views import View


class Supply:
    """How much there is of everything that has a limit. Rules may set that as the game starts."""

    def __init__(self, bundle: Bundle, start: View) -> None:
        self.money = _all_money(start)
        self.tiles = {tile["id"]: tile["count"] for tile in bundle["tiles"] if tile["count"] is not None}
        # A train that is the other side of a card counts as that card.
        self.train_cards = {train["id"]: train.get("side_of") or train["id"] for train in bundle["trains"]}
        self.trains: dict[str, int] = {}
        if not any(item["op"] == "add_train" for item in all_items(bundle["rules"])):
            handed_out = _trains_in_play(start, self.train_cards)
            for train, left in start["depot"]["left"].items():
                if left is not None:
                    self.trains[train] = left + handed_out[train]


def fault(game: Game) -> str | None:
    """A broken invariant or a dead end, in words."""
    start = Game(game.rules, game.players, None).view(log=False)
    return broken_invariant(game.view(log=False), Supply(game.rules.bundle, start)) or dead_end(game)


def dead_end(game: Game) -> str | None:
    pending = game.pending()
    # All moves are listed, so that a rule which fails only in a listing fails here too.
    if pending is None or pending["player"] is None or list(game.legal()):
        return None
    return f"{pending['player']} has no legal move in the {pending['step']} step."


def broken_invariant(view: View, supply: Supply) -> str | None:
    return next(chain(_money(view, supply), _shares(view), _pieces(view, supply)), None)


def _money(view: View, supply: Supply) -> Iterator[str]:
    cash = {name: player["cash"] for name, player in view["players"].items()}
    cash |= {name: company["cash"] for name, company in view["companies"].items()}
    for name, amount in cash.items():
        if amount < 0:
            yield f"{name} has {amount} in cash."
    if _all_money(view) != supply.money:
        yield f"All the money, with the bank's, comes to {_all_money(view)} and not {supply.money}."


def _all_money(view: View) -> int:
    """No payment changes this. An unlimited bank starts with nothing and goes below it."""
    players = sum(player["cash"] for player in view["players"].values())
    companies = sum(company["cash"] for company in view["companies"].values())
    return view["bank"]["cash"] + players + companies


def _shares(view: View) -> Iterator[str]:
    for name, company in view["companies"].items():
        total = sum(percent for _, percent, _ in company["certificates"])
        if total != 100:
            yield f"The shares of {name} come to {total}%."
        held = {player: holdings["shares"].get(name, 0) for player, holdings in view["players"].items()}
        president = company["president"]
        if president in held and held[president] < max(held.values()):
            yield f"{president} is president of {name}, though another player holds more."


def _pieces(view: View, supply: Supply) -> Iterator[str]:
    yield from _too_many("train", _trains_in_play(view, supply.train_cards), supply.trains)
    yield from _too_many("tile", Counter(tile for tile, _ in view["tiles"].values()), supply.tiles)
    for name, company in view["companies"].items():
        if company["tokens_left"] < 0:
            yield f"{name} has more stations than tokens."


def _trains_in_play(view: View, cards: dict[str, str]) -> Counter[str]:
    held = [train for company in view["companies"].values() for train in company["trains"]]
    return Counter(cards[train] for train in (*view["depot"]["pool"], *held))


def _too_many(kind: str, in_play: Counter[str], supply: dict[str, int]) -> Iterator[str]:
    for piece, copies in in_play.items():
        if piece in supply and copies > supply[piece]:
            yield f"{copies} copies of {kind} {piece} are in play, of {supply[piece]}."
