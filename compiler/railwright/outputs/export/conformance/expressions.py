"""Cases for expressions: the operators, and each function, value and variable at a few moments of a game."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import Any

from railwright.outputs.export.conformance.operator_trees import OPERATOR_TREES
from railwright.outputs.export.conformance.shapes import Case, Moment
from railwright.play.bots.dice import Dice
from railwright_runtime import Game, RuleError, inspection
from railwright_runtime.contract.bundle import Bundle
from railwright_runtime.contract.names import PLACES
from railwright_runtime.contract.rules import Tree
from railwright_runtime.vocabulary import FUNCTIONS, STEPS

_SAMPLES_OF_EACH = 2
_ROUTES: Tree = ["call", "turn.routes"]
_UNORDERED = ("Stop.reach", "Company.reach")  # Their order is only that of our walk over the track.

Samples = dict[str, Sequence[Tree]]  # by type


def operator_cases(game: Game) -> Iterator[Case]:
    for needs, trees in OPERATOR_TREES.items():
        if _has(game.rules.bundle, needs):
            yield from (_case(game, tree, None) for tree in trees)


def game_cases(played: Game, number: int) -> Iterator[Case]:
    """`number` is the game's place in the file."""
    moves = played.moves
    moments = _moments([move["do"] for move in moves])
    game = Game(played.rules, played.players, seed=None)
    for made in range(len(moves) + 1):
        if made in moments:
            # What a null gives does not depend on the moment, so it is tried only at the last.
            for tree in _trees(game, Dice(f"{number}/{made}"), with_nulls=made == len(moves)):
                yield _case(game, tree, {"game": number, "moves": made})
        if made < len(moves):
            game.apply(moves[made])


def _moments(verbs: Sequence[str]) -> set[int]:
    """The start and the end, and just after a purchase and a run in the middle, when a turn has most to tell."""
    moments = {0, len(verbs)}
    for wanted in ("buy_share", "run"):
        found = [made for made, verb in enumerate(verbs, start=1) if verb == wanted]
        if found:
            moments.add(found[len(found) // 2])
    return moments


def _has(bundle: Bundle, primitive: str | None) -> bool:
    return primitive is None or primitive in bundle.get("needs", ())


def _signatures(bundle: Bundle) -> Iterator[tuple[list[Tree], list[str]]]:
    """How each tree that reads the game begins, and the types of its arguments."""
    for name, function in FUNCTIONS.items():
        if _has(bundle, function.needs):
            owner = [name.partition(".")[0]] if name[0].isupper() else []
            yield ["call", name], owner + [field.type for field in function.args.values()]
    for value in bundle["rules"]["values"]:
        yield ["value", value["id"]], [arg["type"] for arg in value["args"]]
    for variable in bundle["rules"]["vars"]:
        yield ["var", variable["id"]], [variable["id"].partition(".")[0]]


def _trees(game: Game, dice: Dice, with_nulls: bool) -> Iterator[Tree]:
    samples = _samples(game)
    for start, types in _signatures(game.rules.bundle):
        options = [samples.get(each) or _nothing(each) for each in types]
        trees = [[*start, *map(dice.pick, options)] for _ in range(_SAMPLES_OF_EACH)]
        if with_nulls and start[0] == "call" and types and types[0] != "number":
            trees.append([*start, None, *trees[0][3:]])
        yield from (tree for place, tree in enumerate(trees) if tree not in trees[:place])


def _nothing(type_name: str) -> Sequence[Tree]:
    """The one sample of a type of which the game has none."""
    return [["list"]] if type_name.startswith("list") else [None]


def _samples(game: Game) -> Samples:
    """Things of each type, and where there are many, those that are in play."""
    bundle = game.rules.bundle
    view = game.view(log=False)
    companies = view["market_order"] or list(view["companies"])
    hexes = list(view["tiles"]) or [each["id"] for each in bundle["map"]["hexes"]]
    certificates = [(company, each[0]) for company in companies for each in view["companies"][company]["certificates"]]
    routes = inspection.evaluate(game, _ROUTES)
    return {
        "number": [0, 1, 2, 100],
        "bool": [False, True],
        "text": [""],
        "Game": ["game"],
        "Player": game.players,
        "Company": companies,
        "Holder": [*game.players, *companies, *PLACES],
        "Card": list(view["cards"]),
        "Deck": [card["deck"] for card in bundle["cards"] if "deck" in card],
        "Share": [f"{company}_{number}" for company, number in certificates],
        "Train": [train["id"] for train in bundle["trains"]],
        "Phase": [phase["id"] for phase in bundle["phases"]],
        "Hex": hexes,
        "Stop": [stop for hex_id in hexes for stop in inspection.stops_on(game, hex_id)],
        "Tile": [tile["id"] for tile in bundle["tiles"]],
        "Border": inspection.evaluate(game, ["call", "borders"]),
        "Round": [flow["round"] for flow in bundle["rules"]["flows"] if flow["round"]],
        "Step": [kind for kind, step in STEPS.items() if not step.own_syntax],
        "Zone": ["par"],
        "Route": [["index", _ROUTES, place, None] for place in range(len(routes))],
        "list[Route]": [_ROUTES],
    }


def _case(game: Game, tree: Tree, state: Moment | None) -> Case:
    case: Case = {"tree": tree, "state": state}
    try:
        case["value"] = _exact(inspection.evaluate(game, tree))
    except RuleError:
        case["fails"] = True
        return case
    if isinstance(tree, list) and tree[0] == "call" and tree[1] in _UNORDERED:
        case["unordered"] = True
    return case


def _exact(value: Any) -> Any:
    if type(value) is tuple:  # A route is a kind of tuple, and not a list.
        return [_exact(item) for item in value]
    if isinstance(value, Fraction) and value.denominator != 1:
        return {"numerator": value.numerator, "denominator": value.denominator}
    return inspection.plain(value)
