"""A card's powers as the abilities of a private company, which 18xx.games plays and 18xx-maker records."""

from collections.abc import Callable, Mapping
from typing import Any

from railwright.model.companies import abbreviations
from railwright_runtime.contract.rules import Action, Item, Modifier, Tree, Trigger
from railwright_runtime.contract.trees import conjuncts, operands, walk_tree

from .fields import Json
from .ledger import Ledger
from .losses import Losses

_SOURCES = {"ipo": "ipo", "pool": "market"}
_NEVER_CLOSES = {"type": "close", "on_phase": "never"}
_NEVER_CLOSES_WITH_PLAYER = _NEVER_CLOSES | {"owner_type": "player"}
_ACTOR_IS_PLAYER = ["call", "Holder.is_player", ["local", "actor"]]
_GOES_TO_COMPANY = ["call", "Holder.is_company", ["local", "e.target"]]

_Args = Mapping[str, Any]  # of a template


class Abilities:
    def __init__(self, ledger: Ledger, losses: Losses) -> None:
        self._ledger = ledger
        self._losses = losses
        self._abbreviations = abbreviations(ledger.bundle)
        self._faces = {place["id"]: place["face"] for place in ledger.bundle["map"]["hexes"]}
        # Free shares are counted, so that two cards never name one certificate.
        self._shares_given = dict.fromkeys(self._abbreviations, 0)
        self._templates: dict[str, Callable[[str, _Args], list[Json]]] = {
            "blocks": lambda _, args: [{"type": "blocks_hexes", "owner_type": "player", "hexes": args["places"]}],
            "double_lay": self._double_lay,
            "exchange": self._exchange,
            "extra_lay": self._extra_lay,
            "free_share": self._free_share,
            "presidency": self._presidency,
            "random_presidency": lambda _, args: [{"type": "shares", "shares": "random_president"}],
            "teleport": self._teleport,
            "terrain_waiver": self._terrain_waiver,
            "unsaleable": lambda _, args: [{"type": "no_buy"}],
        }

    def of(self, card: str) -> list[Json]:
        """Takes from the ledger each of the card's rules that an ability stands for."""
        abilities = []
        for template, args in self._ledger.uses(f"cards.{card}", *self._templates):
            abilities += self._templates[template](card, args)
        abilities += self._own_rules(card)
        # A card that outlives the others only with a player can only rise in value with one.
        if _NEVER_CLOSES_WITH_PLAYER in abilities:
            for ability in abilities:
                if ability["type"] == "revenue_change":
                    ability["owner_type"] = "player"
        return abilities

    def _double_lay(self, card: str, args: _Args) -> list[Json]:
        self._losses.add("These cards keep their power although one of their hexes has a tile", card)
        lay = _company_ability("tile_lay", hexes=args["places"], tiles=args["tiles"], when="track", count=2)
        return [lay | {"must_lay_together": True, "must_lay_all": True}]

    def _exchange(self, card: str, args: _Args) -> list[Json]:
        sources = [_SOURCES[source] for source in args["sources"] if source in _SOURCES]
        if len(sources) < len(args["sources"]):
            self._losses.add("An exchange takes its share only from the initial offering or the pool", card)
        company = self._abbreviations[args["company"]]
        return [{"type": "exchange", "corporations": [company], "owner_type": "player", "when": "any", "from": sources}]

    def _extra_lay(self, card: str, args: _Args) -> list[Json]:
        hexes = [args["place"]]
        lay = _company_ability("tile_lay", hexes=hexes, tiles=args["tiles"])
        return [lay | self._free(hexes) | {"when": "owning_corp_or_turn", "count": 1}]

    def _free_share(self, card: str, args: _Args) -> list[Json]:
        company = args["company"]
        self._shares_given[company] += 1
        return [{"type": "shares", "shares": f"{self._abbreviations[company]}_{self._shares_given[company]}"}]

    def _presidency(self, card: str, args: _Args) -> list[Json]:
        company = self._abbreviations[args["company"]]
        return [
            {"type": "shares", "shares": f"{company}_0"},
            {"type": "close", "when": "bought_train", "corporation": company},
        ]

    def _teleport(self, card: str, args: _Args) -> list[Json]:
        return [_company_ability("teleport", hexes=[args["place"]], tiles=[args["tile"]])]

    def _terrain_waiver(self, card: str, args: _Args) -> list[Json]:
        costs = [face["cost"] for face in self._faces.values() if face["terrain"] == [args["terrain"]]]
        return [_company_ability("tile_discount", discount=max(costs, default=0), terrain=args["terrain"])]

    def _free(self, hexes: list[str]) -> Json:
        return {"free": True} if any(self._faces[hex_id]["cost"] for hex_id in hexes) else {}

    def _own_rules(self, card: str) -> list[Json]:
        ledger = self._ledger
        carrier = f"cards.{card}"
        found: dict[str, Json | None] = {}
        for key, modifier in ledger.carried(carrier, ledger.rules.modifiers).items():
            found[key] = _modifier_ability(card, modifier)
        for key, trigger in ledger.carried(carrier, ledger.rules.triggers).items():
            found[key] = self._lay_when_sold(card, trigger)
        for key, action in ledger.carried(carrier, ledger.rules.actions).items():
            found[key] = self._lay_once(card, action)
        abilities = {key: ability for key, ability in found.items() if ability}
        ledger.take(*abilities)
        return list(abilities.values())

    def _lay_when_sold(self, card: str, trigger: Trigger) -> Json | None:
        conditions = conjuncts(trigger["if"]["tree"]) if trigger["if"] else []
        if trigger["when"] != "card_moved" or _GOES_TO_COMPANY not in conditions:
            return None
        return self._tile_lay(card, trigger["do"], "corporation", ["sold"])

    def _lay_once(self, card: str, action: Action) -> Json | None:
        if not any(map(_counts_uses, action["do"])):
            return None
        by_player = any(condition["if"]["tree"] == _ACTOR_IS_PLAYER for condition in action["conditions"])
        # The rounds that `out_of_turn` names are among the literals of its tree.
        literals = list(walk_tree(action["out_of_turn"]["tree"])) if action["out_of_turn"] else []
        when = ["owning_player_track" if by_player else "owning_corp_or_turn"]
        if "stock" in literals:
            when.insert(0, "stock_round")
        if "operating" in literals:
            when.append("or_between_turns")
        return self._tile_lay(card, action["do"], "player" if by_player else "corporation", when)

    def _tile_lay(self, card: str, items: list[Item], owner: str, when: list[str]) -> Json | None:
        """The ability, if all that the items do is to lay one of some named tiles on one of some named hexes."""
        doing = [item for item in items if not _counts_uses(item)]
        if len(doing) != 1 or doing[0].get("step") != "lay_tile":
            return None
        args = {name: arg["tree"] for name, arg in doing[0]["args"].items()}
        hexes = _constant_list(args.get("hexes"))
        tiles = _constant_list(args.get("tiles"))
        if hexes is None or tiles is None or "times" in args:
            return None
        self._losses.add("These cards lay their tiles there, but check when and by whom", card)
        ability = {"type": "tile_lay", "owner_type": owner, "hexes": hexes, "tiles": tiles, "when": when, "count": 1}
        if args.get("free") is True:
            ability |= self._free(hexes)
        if args.get("unconnected") is not True:
            ability["reachable"] = True
        return ability


def _company_ability(kind: str, **fields: object) -> Json:
    return {"type": kind, "owner_type": "corporation", **fields}


def _modifier_ability(card: str, modifier: Modifier) -> Json | None:
    """The ability for a modifier that keeps its own card open, or changes that card's income from a phase on."""
    if modifier["stage"] != "set" or not modifier["if"]:
        return None
    conditions = [each for each in conjuncts(modifier["if"]["tree"]) if each != ["call", "Card.held", card]]
    is_this_card = ["==", ["local", "card"], card]
    if is_this_card not in conditions:
        return None
    conditions.remove(is_this_card)
    match modifier["value"], modifier["amount"]["tree"], conditions:
        case "closes", False, []:
            return dict(_NEVER_CLOSES)
        case "closes", False, [["call", "Holder.is_player", ["call", "Card.owner", owned]]] if owned == card:
            return dict(_NEVER_CLOSES_WITH_PLAYER)
        case "income", int(income), [[">=", ["call", _, ["call", "game.phase"]], ["call", _, str(phase)]]]:
            return {"type": "revenue_change", "revenue": income, "on_phase": phase}
    return None


def _counts_uses(item: Item) -> bool:
    """The compiler gives an action with a limited number of uses an item that counts them."""
    return item["op"] == "set" and all(".used_" in change["var"] for change in item["changes"])


def _constant_list(tree: Tree) -> list[str] | None:
    if not isinstance(tree, list) or tree[0] != "list":
        return None
    ids = [item for item in operands(tree) if isinstance(item, str)]
    return ids if len(ids) == len(operands(tree)) else None
