"""A card's powers as the abilities of a private company, which 18xx.games plays and 18xx-maker records."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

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
_ACTOR_IS_COMPANY = ["call", "Holder.is_company", ["local", "actor"]]
_IN_STOCK = ["==", ["call", "game.round"], "stock"]
_BETWEEN_TURNS = ["and", ["==", ["call", "game.round"], "operating"], ["not", ["call", "turn.acted"]]]
_THIS_PHASE = ["call", "Phase.number", ["call", "game.phase"]]
_GOES_TO_COMPANY = ["call", "Holder.is_company", ["local", "e.target"]]

_Args = Mapping[str, Any]  # of a template


class _Found(NamedTuple):
    ability: Json
    is_exact: bool  # whether it says all that the rule does


class Abilities:
    """`companies` has the target's name for each company, where that is not its abbreviation."""

    def __init__(self, ledger: Ledger, losses: Losses, companies: Mapping[str, str] | None = None) -> None:
        self._ledger = ledger
        self._losses = losses
        self._abbreviations = companies or abbreviations(ledger.bundle)
        self._faces = {place["id"]: place["face"] for place in ledger.bundle["map"]["hexes"]}
        # Free shares are counted, so that two cards never name one certificate.
        self._shares_given = dict.fromkeys(self._abbreviations, 0)
        self._templates: dict[str, Callable[[str, _Args], list[Json]]] = {
            "blocks": lambda _, args: [{"type": "blocks_hexes", "owner_type": "player", "hexes": args["places"]}],
            "double_lay": self._double_lay,
            "exchange": self._exchange,
            "extra_lay": self._extra_lay,
            "free_share": self._free_share,
            "free_station": self._free_station,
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

    def _free_station(self, card: str, args: _Args) -> list[Json]:
        return [_company_ability("token", hexes=[args["place"]], price=0, teleport_price=0, count=1, from_owner=True)]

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
        """A rule that an ability only comes near is written, and stays in the ledger too."""
        ledger = self._ledger
        carrier = f"cards.{card}"
        found: dict[str, _Found | None] = {}
        for key, modifier in ledger.carried(carrier, ledger.rules.modifiers).items():
            ability = _modifier_ability(card, modifier)
            found[key] = _Found(ability, True) if ability else None
        for key, trigger in ledger.carried(carrier, ledger.rules.triggers).items():
            found[key] = self._lay_when_sold(card, trigger) or self._closes_on_train(card, trigger)
        for key, action in ledger.carried(carrier, ledger.rules.actions).items():
            found[key] = self._lay_once(action)
        ledger.take(*(key for key, each in found.items() if each and each.is_exact))
        if any(each and not each.is_exact for each in found.values()):
            self._losses.add("These cards lay their tiles there, but perhaps at other times or for other owners", card)
        return [each.ability for each in found.values() if each]

    def _lay_when_sold(self, card: str, trigger: Trigger) -> _Found | None:
        conditions = conjuncts(trigger["if"]["tree"]) if trigger["if"] else []
        if trigger["when"] != "card_moved" or _GOES_TO_COMPANY not in conditions:
            return None
        usual = [["call", "Card.held", card], ["==", ["local", "e.card"], card], _GOES_TO_COMPANY]
        is_usual = usual[1] in conditions and all(condition in usual for condition in conditions)
        # There the seller decides and may pass, but any cost would fall on the buyer.
        fields: dict[str, Tree] = {"by": ["local", "e.source"], "optional": True, "free": True}
        lay = self._tile_lay(trigger["do"], "corporation", ["sold"], fields)
        return lay and _Found(lay.ability, lay.is_exact and is_usual)

    def _closes_on_train(self, card: str, trigger: Trigger) -> _Found | None:
        conditions = conjuncts(trigger["if"]["tree"]) if trigger["if"] else []
        items = [(item["op"], [arg["tree"] for arg in item["args"].values()]) for item in trigger["do"]]
        if trigger["when"] != "train_moved" or items not in ([("close", [card])], [("close", [["list", card]])]):
            return None
        match [each for each in conditions if each != ["call", "Card.held", card]]:
            case [["==", ["local", "e.target"], str(company)]] if company in self._abbreviations:
                ability = {"type": "close", "when": "bought_train", "corporation": self._abbreviations[company]}
                return _Found(ability, True)
        return None

    def _lay_once(self, action: Action) -> _Found | None:
        conditions = [each for condition in action["conditions"] for each in conjuncts(condition["if"]["tree"])]
        uses = self._uses(conditions[0]) if conditions else None
        if uses is None or not any(map(_counts_uses, action["do"])):
            return None
        by_player = _ACTOR_IS_PLAYER in conditions
        when, is_usual = _times_of_player(action) if by_player else _times_of_company(action)
        is_usual &= conditions[1:] == [_ACTOR_IS_PLAYER if by_player else _ACTOR_IS_COMPANY]
        is_usual &= uses == 1 and not action["args"] and not action["counts_as"]
        fields: dict[str, Tree] = {"by": ["local", "actor"], "for": None} if by_player else {}
        lay = self._tile_lay(action["do"], "player" if by_player else "corporation", when, fields)
        return lay and _Found(lay.ability | {"count": uses}, lay.is_exact and is_usual)

    def _uses(self, condition: Tree) -> int | None:
        """How often in a game an action may be used, if this is the condition that the compiler makes of that."""
        match condition:
            case ["<", ["var", str(name), _], int(count)] if ".used_" in name:
                variables = self._ledger.bundle["rules"]["vars"]
                return None if any(each["id"] == name and each["reset"] for each in variables) else count
        return None

    def _tile_lay(self, items: list[Item], owner: str, when: list[str], fields: dict[str, Tree]) -> _Found | None:
        """The ability, if all that the items do is to lay one of some named tiles on one of some named hexes.

        It is exact if the step has `fields`, and nothing else that the ability cannot say.
        """
        doing = [item for item in items if not _counts_uses(item)]
        if len(doing) != 1 or doing[0]["op"] != "step" or doing[0]["step"] != "lay_tile":
            return None
        args = {name: arg["tree"] for name, arg in doing[0]["args"].items()}
        hexes = _constant_list(args.pop("hexes", None))
        tiles = _constant_list(args.pop("tiles", None))
        if hexes is None or tiles is None or "times" in args:
            return None
        ability = {"type": "tile_lay", "owner_type": owner, "hexes": hexes, "tiles": tiles, "when": when, "count": 1}
        if args.get("free") is True:
            ability |= self._free(hexes)
        if args.get("unconnected") is not True:
            ability["reachable"] = True
        switches = {name: args[name] for name in ("free", "unconnected") if isinstance(args.get(name), bool)}
        is_exact = args == switches | fields | {"extra": True} and not doing[0]["with"] and "also" not in doing[0]
        return _Found(ability, is_exact)


def _times_of_company(action: Action) -> tuple[list[str], bool]:
    """An ability's `when`, and whether that is just when the action may be used."""
    if action["at"] == ["lay_tile"]:
        return ["track"], not action["out_of_turn"]
    return ["owning_corp_or_turn"], sorted(action["at"]) == ["closing", "company_turn"] and not action["out_of_turn"]


def _times_of_player(action: Action) -> tuple[list[str], bool]:
    tree = action["out_of_turn"]["tree"] if action["out_of_turn"] else None
    # The rounds that `out_of_turn` names are among the literals of its tree.
    literals = list(walk_tree(tree))
    when = ["owning_player_track"]
    if "stock" in literals:
        when.insert(0, "stock_round")
    if "operating" in literals:
        when.append("or_between_turns")
    usual = (None, _IN_STOCK, _BETWEEN_TURNS, ["or", _IN_STOCK, _BETWEEN_TURNS], ["or", _BETWEEN_TURNS, _IN_STOCK])
    return when, action["at"] == ["lay_tile"] and tree in usual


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
        case "closes", False, [["call", "Holder.is_company", ["call", "Card.owner", owned]]] if owned == card:
            return _NEVER_CLOSES | {"owner_type": "corporation"}
        case "income", int(income), [[">=", now, ["call", "Phase.number", str(phase)]]] if now == _THIS_PHASE:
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
