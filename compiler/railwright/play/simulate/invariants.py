"""What holds in every position of every title. It is cheap enough to check after each round."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain

from railwright_runtime import Game
from railwright_runtime.contract.bundle import Bundle, Tile, Train
from railwright_runtime.contract.views import View


def fault(game: Game) -> str | None:
    """A broken invariant or a dead end, in words."""
    return broken_invariant(game.view(log=False), game.rules.bundle) or dead_end(game)


def dead_end(game: Game) -> str | None:
    pending = game.pending()
    # All moves are listed, so that a rule which fails only in a listing fails here too.
    if pending is None or pending["player"] is None or list(game.legal()):
        return None
    return f"{pending['player']} has no legal move in the {pending['step']} step."


def broken_invariant(view: View, bundle: Bundle) -> str | None:
    return next(chain(_money(view, bundle), _shares(view), _pieces(view, bundle)), None)


def _money(view: View, bundle: Bundle) -> Iterator[str]:
    cash = {name: player["cash"] for name, player in view["players"].items()}
    cash |= {name: company["cash"] for name, company in view["companies"].items()}
    for name, amount in cash.items():
        if amount < 0:
            yield f"{name} has {amount} in cash."
    total = view["bank"]["cash"] + sum(cash.values())
    # An unlimited bank starts with nothing and goes below it.
    at_the_start = bundle["bank"] or 0
    if total != at_the_start:
        yield f"All the money, with the bank's, comes to {total} and not {at_the_start}."


def _shares(view: View) -> Iterator[str]:
    for name, company in view["companies"].items():
        total = sum(percent for _, percent, _ in company["certificates"])
        if total != 100:
            yield f"The shares of {name} come to {total}%."
        held = {player: holdings["shares"].get(name, 0) for player, holdings in view["players"].items()}
        president = company["president"]
        if president in held and held[president] < max(held.values()):
            yield f"{president} is president of {name}, though another player holds more."


def _pieces(view: View, bundle: Bundle) -> Iterator[str]:
    trains = Counter(view["depot"]["pool"])
    for company in view["companies"].values():
        trains.update(company["trains"])
    yield from _too_many("train", trains, bundle["trains"])
    yield from _too_many("tile", Counter(tile for tile, _ in view["tiles"].values()), bundle["tiles"])
    for name, company in view["companies"].items():
        if company["tokens_left"] < 0:
            yield f"{name} has more stations than tokens."


def _too_many(kind: str, in_play: Counter[str], supply: Sequence[Train | Tile]) -> Iterator[str]:
    for piece in supply:
        copies = in_play.get(piece["id"], 0)
        if piece["count"] is not None and copies > piece["count"]:
            yield f"{copies} copies of {kind} {piece['id']} are in play, of {piece['count']}."
