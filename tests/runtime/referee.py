"""Keeps books of its own from a game's events, and holds each view against them and against the bundle.

Each law is exact, unless the title's rules have the very effect or value that is there to bend it.
"""

from collections import Counter

from railwright.model.walk import all_items
from railwright_runtime.contract.names import NEUTRAL


def purses(view):
    holders = view["players"] | view["companies"] | {"bank": view["bank"]}
    return {name: holder["cash"] for name, holder in holders.items()}


def words_used(bundle):
    """The effects and their fields, the step fields and the values of later formats that a title's rules have."""
    rules = bundle["rules"]
    items = list(all_items(rules))
    return (
        {item["op"] for item in items}
        | {key for item in items for key in item["args"]}
        | {value["id"] for value in rules["values"]}
    )


class Referee:
    def __init__(self, game):
        self.game = game
        self.bundle = game.rules.bundle
        self.uses = words_used(self.bundle)
        self.fronts = {train["id"]: train.get("side_of", train["id"]) for train in self.bundle["trains"]}
        self.gone = Counter()
        self.heirs = set()  # the companies that have taken over another
        self.new_trains = Counter()
        start = game.view()
        self.cash = purses(start)
        self.cards = set(start["cards"])
        for entry in start["log"]:
            self.count_trains(entry["events"])
        bank = game.explain("bank_size")["value"] if self.bundle["bank"] else 0
        assert sum(self.cash.values()) == bank

    def hear(self, events):
        for event in events:
            if event["event"] == "paid":
                assert type(event["amount"]) is int and event["amount"] > 0, event
                self.cash[event["payer"]] -= event["amount"]
                self.cash[event["payee"]] += event["amount"]
        self.count_trains(events)

    def count_trains(self, events):
        for event in events:
            if event["event"] == "train_moved":
                self.new_trains[self.fronts[event["train"]]] += event["source"] == "depot"
                self.gone[self.fronts[event["train"]]] += event["target"] == "removed"
            elif event["event"] == "train_rusted":
                self.gone[self.fronts[event["train"]]] += 1

    def inspect(self, view):
        assert purses(view) == self.cash, "money moved without a payment"
        assert all(cash >= 0 for holder, cash in self.cash.items() if holder != "bank")
        for name, company in view["companies"].items():
            if company.get("closed"):
                self.closed_company(company)
            else:
                self.shares(view, name, company)
        self.trains(view)
        self.train_limits(view)
        self.tiles(view)
        self.stations(view)
        self.loans(view)
        assert set(view["cards"]) == self.cards

    def loans(self, view):
        self.heirs.add(view["vars"].get("game.forming"))
        for name, company in view["companies"].items():
            owed = view["vars"].get(f"{name}.loans", 0)
            assert owed >= 0
            # A company that fails has its loans cancelled, and only a merger takes one past its limit.
            assert not owed or company["floated"] or name in self.heirs, f"{name} is out of play and has loans"
            assert not (owed and company.get("closed")), f"{name} has closed and has loans"
            assert not owed or name in self.heirs or owed <= self.game.explain("loan_limit", company=name)["value"]

    def closed_company(self, company):
        assert company["removed"] == 100 and company["price"] is None and not company["floated"]
        assert (company["cash"], company["trains"], company["cards"]) == (0, [], [])

    def shares(self, view, name, company):
        held = {player: holdings["shares"].get(name, 0) for player, holdings in view["players"].items()}
        assert sum(held.values()) + company["ipo"] + company["pool"] + company["removed"] == 100
        assert sum(percent for _, percent, _ in company["certificates"]) == 100
        number, _, holder = min(company["certificates"])
        unpresided = ("ipo", "pool", "removed") if "may_hold_presidency" in self.uses else ("ipo",)
        assert number == 0 and (holder == company["president"] or holder in unpresided)
        assert not company["president"] or held[company["president"]] == max(held.values())
        assert not company["floated"] or company["price"] or "float" in self.uses

    def trains(self, view):
        in_play = view["depot"]["pool"] + [train for each in view["companies"].values() for train in each["trains"]]
        held = Counter(self.fronts[train] for train in in_play)
        for train in self.bundle["trains"]:
            name = train["id"]
            rusted = any(self.new_trains[each] for each in train["rusts_on"])
            assert held[name] + self.gone[name] == self.new_trains[name], f"{name}-trains appeared or vanished"
            assert not (rusted and name in in_play), f"a {name}-train outlived its rusting"
            if train["count"] and self.uses.isdisjoint({"rust", "add_train"}):
                supply = self.game.explain("train_supply", train=name)["value"]
                assert view["depot"]["left"][name] == (0 if rusted else supply - self.new_trains[name])

    def train_limits(self, view):
        """A procedure such as a merger may leave a company over its limit until its own discards."""
        pending = view["pending"]
        if pending is None or pending["step"] == "discard_train" or pending["step"] == "choose":
            return
        if self.bundle["format"] == 1:
            limit = next(phase["train_limit"] for phase in self.bundle["phases"] if phase["id"] == view["phase"])
            assert all(len(each["trains"]) <= limit for each in view["companies"].values())
        elif pending["step"] in ("lay_tile", "trading"):
            for name, company in view["companies"].items():
                counted = sum(self.game.explain("train_weight", train=each)["value"] for each in company["trains"])
                assert not counted or counted <= self.game.explain("train_limit", company=name)["value"], name

    def tiles(self, view):
        tiles = {tile["id"]: tile for tile in self.bundle["tiles"]}
        colors = next(phase["tiles"] for phase in self.bundle["phases"] if phase["id"] == view["phase"])
        for tile, laid in Counter(tile for tile, _ in view["tiles"].values()).items():
            assert tiles[tile]["count"] is None or laid <= tiles[tile]["count"]
            assert tiles[tile]["color"] in colors or not self.uses.isdisjoint({"any_phase", "put_tile"})
        for stop, companies in view["tokens"].items():
            hex_id, _, index = stop.rpartition("-")
            in_slots = len(companies) - len(view.get("slotless", {}).get(stop, ()))
            if hex_id in view["tiles"]:
                assert in_slots <= tiles[view["tiles"][hex_id][0]]["stops"][int(index)]["slots"]

    def stations(self, view):
        charters_change = self.bundle["format"] > 1 and "tokens" in self.bundle["needs"]
        owners = {owner for there in view["tokens"].values() for owner in there}
        assert owners <= {NEUTRAL, *view["companies"]}
        for company in self.bundle["companies"]:
            name = company["id"]
            seen = view["companies"][name]
            placed = [stop.rpartition("-")[0] for stop, there in view["tokens"].items() for c in there if c == name]
            assert seen["tokens_left"] >= 0
            assert len(placed) == len(set(placed)) or "forced" in self.uses
            assert len(placed) == len(company["tokens"]) - seen["tokens_left"] or charters_change
            if self.bundle["format"] == 1:
                assert (company["home"]["hex"] in placed) != (name in view["reserved"]), "a home is placed or reserved"
