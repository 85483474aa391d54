"""A card's powers as the abilities of a private company, which 18xx.games plays and 18xx-maker records."""

from collections.abc import Iterator, Mapping

from railwright.stages.bundle import Json

from .ledger import Ledger, step_args
from .losses import Losses

_TEMPLATES = (
    "blocks",
    "double_lay",
    "exchange",
    "extra_lay",
    "free_share",
    "presidency",
    "random_presidency",
    "teleport",
    "terrain_waiver",
    "unsaleable",
)
_SOURCES = {"ipo": "ipo", "pool": "market"}


class Abilities:
    """`syms` has the name that each company goes by."""

    def __init__(self, ledger: Ledger, syms: Mapping[str, str], losses: Losses) -> None:
        self._ledger, self._syms, self._losses = ledger, syms, losses
        self._faces = {place["id"]: place["face"] for place in ledger.bundle["map"]["hexes"]}
        self._given = dict.fromkeys(syms, 0)  # free shares, so that two cards never name one certificate

    def of(self, card: str) -> list[Json]:
        carrier = f"cards.{card}"
        uses = list(self._ledger.uses(carrier, *_TEMPLATES))
        found = [ability for template, args in uses for ability in self._standard(card, template, args)]
        for key, rule in self._ledger.carried(carrier).items():
            if ability := self._tile_lay(rule):
                self._losses.add("These cards lay their tiles there, but check when and by whom", card)
            if ability := ability or self._modifier(card, rule):
                found.append(ability)
                self._ledger.take(key)
        # A card that outlives the others only with a player can only rise in value with one.
        if {"type": "close", "on_phase": "never", "owner_type": "player"} in found:
            found = [each | {"owner_type": "player"} if each["type"] == "revenue_change" else each for each in found]
        return found

    def _standard(self, card: str, template: str, args: Json) -> Iterator[Json]:
        company = self._syms.get(args.get("company", ""))
        lay = {"type": "tile_lay", "owner_type": "corporation"}
        match template:
            case "blocks":
                yield {"type": "blocks_hexes", "owner_type": "player", "hexes": args["places"]}
            case "unsaleable":
                yield {"type": "no_buy"}
            case "free_share":
                self._given[args["company"]] += 1
                yield {"type": "shares", "shares": f"{company}_{self._given[args['company']]}"}
            case "presidency":
                yield {"type": "shares", "shares": f"{company}_0"}
                yield {"type": "close", "when": "bought_train", "corporation": company}
            case "random_presidency":
                yield {"type": "shares", "shares": "random_president"}
            case "exchange":
                sources = [_SOURCES[source] for source in args["sources"] if source in _SOURCES]
                if len(sources) < len(args["sources"]):
                    self._losses.add("An exchange takes its share only from the initial offering or the pool", card)
                owner = {"owner_type": "player", "when": "any"}
                yield {"type": "exchange", "corporations": [company], **owner, "from": sources}
            case "extra_lay":
                places = {"hexes": [args["place"]], "tiles": args["tiles"], **self._free([args["place"]])}
                yield lay | places | {"when": "owning_corp_or_turn", "count": 1}
            case "double_lay":
                places = {"hexes": args["places"], "tiles": args["tiles"], "when": "track", "count": 2}
                self._losses.add("These cards keep their power although one of their hexes has a tile", card)
                yield lay | places | {"must_lay_together": True, "must_lay_all": True}
            case "teleport":
                yield lay | {"type": "teleport", "hexes": [args["place"]], "tiles": [args["tile"]]}
            case "terrain_waiver":
                costs = [face["cost"] for face in self._faces.values() if face["terrain"] == [args["terrain"]]]
                discount = {"discount": max(costs, default=0), "terrain": args["terrain"]}
                yield lay | {"type": "tile_discount", **discount}

    def _free(self, places: list[str]) -> Json:
        return {"free": True} if any(self._faces[place]["cost"] for place in places) else {}

    def _tile_lay(self, rule: Json) -> Json | None:
        """An action that is used once, or what follows a sale to a company, if all it does is to lay a named tile."""
        items = [item for item in rule.get("do", ()) if not _counts_uses(item)]
        args = step_args(items[0]) if len(items) == 1 and items[0].get("step") == "lay_tile" else {}
        if not all(isinstance(args.get(key), tuple) for key in ("hexes", "tiles")) or "times" in args:
            return None
        if "conditions" in rule and len(items) < len(rule["do"]):
            player = any(each["if"]["source"] == "actor.is_player" for each in rule["conditions"])
            times = rule["out_of_turn"]["source"] if rule["out_of_turn"] else ""
            when = ["stock_round"] * ("stock" in times) + ["owning_player_track" if player else "owning_corp_or_turn"]
            when += ["or_between_turns"] * ("operating" in times)
        elif rule.get("when") == "card_moved" and "e.target.is_company" in rule["if"]["source"]:
            player, when = False, ["sold"]
        else:
            return None
        return {
            "type": "tile_lay",
            "owner_type": "player" if player else "corporation",
            "hexes": list(args["hexes"]),
            "tiles": list(args["tiles"]),
            "when": when,
            "count": 1,
            **(self._free(list(args["hexes"])) if args.get("free") is True else {}),
            **({} if args.get("unconnected") is True else {"reachable": True}),
        }

    def _modifier(self, card: str, rule: Json) -> Json | None:
        if rule.get("stage") != "set" or not rule["if"]:
            return None
        tests = [test for test in _conjuncts(rule["if"]["tree"]) if test != ["call", "Card.held", card]]
        if ["==", ["local", "card"], card] not in tests:
            return None
        tests.remove(["==", ["local", "card"], card])
        match rule["value"], rule["amount"]["tree"], tests:
            case "closes", False, []:
                return {"type": "close", "on_phase": "never"}
            case "closes", False, [["call", "Holder.is_player", ["call", "Card.owner", owned]]] if owned == card:
                return {"type": "close", "on_phase": "never", "owner_type": "player"}
            case "income", int(income), [[">=", ["call", _, ["call", "game.phase"]], ["call", _, str(phase)]]]:
                return {"type": "revenue_change", "revenue": income, "on_phase": phase}
        return None


def _counts_uses(item: Json) -> bool:
    return item["op"] == "set" and all(".used_" in change["var"] for change in item["changes"])


def _conjuncts(tree: object) -> list[object]:
    if isinstance(tree, list) and tree[0] == "and":
        return [test for part in tree[1:] for test in _conjuncts(part)]
    return [tree]
