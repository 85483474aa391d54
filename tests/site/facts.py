"""A compiled title and the site's facts of it, each as a flat table in our ids."""

import itertools
import json

from railwright.play.positions import at_rest
from railwright.play.records.names import SiteNames
from railwright.play.records.titles import variants_for
from railwright_runtime import Game
from tests.site.comparing import differences, merged, under
from tests.support import bundle, shared

ZONES = {"par": "par", "no_cert_limit": "yellow", "unlimited": "orange", "multiple_buy": "brown", "endgame": "end"}
_FIRST_STOP = 6  # In a segment, the ends below this are sides.


def site_facts(title):
    return json.loads(shared(f"{title.folder}/titles/{title.name}.json").read_text(encoding="utf-8"))


def differences_in_facts(title):
    """Without options, and with each option that the site gives as a patch."""
    facts = site_facts(title)
    found = _Facts(title, bundle(title.game), facts).differences()
    for name, option in facts["optional_rules"].items():
        variants = variants_for(title.game, [name])
        if "patch" in option:
            patched = merged(facts, option["patch"])
            if "players" in option:
                patched["players"] = [min(option["players"]), max(option["players"])]
            lines = _Facts(title, bundle(title.game, *variants), patched).differences()
            found += [f"With {name}, {line}" for line in lines if line not in found]
    return found


class _Facts:
    def __init__(self, title, ours, facts):
        self.title = title
        self.bundle = ours
        self.facts = facts
        self.names = SiteNames({"title": facts["site_title"], "players": []}, ours)
        self.special = {tile["id"] for tile in ours["tiles"] if tile["special"]}
        self.ours = {}
        self.theirs = {}

    def differences(self):
        for compare in (self._hexes, self._tiles, self._market, self._companies, self._cards, self._trains):
            compare()
        self._phases()
        self._player_counts()
        return differences(self.ours, self.theirs, self.title.unchecked)

    def _compare(self, prefix, ours, theirs):
        self.ours |= under(prefix, ours)
        self.theirs |= under(prefix, theirs)

    def _pairs(self, topic, ours, theirs):
        """The pieces that both have. Their ids are compared on the way."""
        by_id = {piece["id"]: piece for piece in ours}
        self._compare(topic, dict.fromkeys(by_id, "there"), dict.fromkeys(theirs, "there"))
        return [(f"{topic}.{key}", by_id[key], piece) for key, piece in theirs.items() if key in by_id]

    def _our_face(self, face):
        def revenue(stop):
            by_train = {{"D": "diesel"}.get(each["train"], each["train"]): each["value"] for each in stop["by_train"]}
            return {each["color"]: each["value"] for each in stop["by_color"]} | by_train or stop["value"]

        def groups(stop):
            return [group for group in stop["groups"] if group not in self.title.own_groups]

        return {
            "color": face["color"],
            "label": face["label"],
            "cost": face["cost"],
            "terrain": sorted(face["terrain"]),
            "stops": [(stop["kind"], revenue(stop), stop["slots"], groups(stop)) for stop in face["stops"]],
            "distances": [stop.get("distance", 1) for stop in face["stops"]],
            "track": sorted(face["segments"][0]),
            "upgrades": sorted({upgrade["tile"] for upgrade in face["upgrades"]} - self.special),
        }

    def _their_face(self, face):
        stops = face.get("stops", [])
        return {
            "color": face["color"],
            "label": face.get("label"),
            "cost": sum(each["cost"] for each in face.get("terrain", ())),
            "terrain": sorted(kind for each in face.get("terrain", ()) for kind in each.get("types", ())),
            "stops": [(stop["kind"], stop["revenue"], stop.get("slots", 0), stop.get("groups", [])) for stop in stops],
            "distances": [stop.get("visit_cost", 1) for stop in stops],
            "track": _their_track(face.get("paths", [])),
            "upgrades": sorted(set(map(self.names.tile, face["upgrades_to"])) - self.special),
        }

    def _hexes(self):
        self._compare("map", {"layout": self.bundle["map"]["layout"]}, {"layout": self.facts["layout"]})
        printed = self.bundle["site"].get("printed_tiles", {})
        for key, ours, theirs in self._pairs("hexes", self.bundle["map"]["hexes"], self.facts["hexes"]):
            self._compare(key, self._our_face(ours["face"]), self._their_face(theirs))
            neighbors = {str(side): other for side, other in enumerate(ours["neighbors"]) if other}
            self._compare(key, {"neighbors": neighbors}, {"neighbors": theirs.get("neighbors")})
            self._compare(key, *({field: each.get(field) for field in ("name", "x", "y")} for each in (ours, theirs)))
            if any(stop["kind"] == "city" for stop in theirs.get("stops", ())):
                told = printed.get(theirs["tile_id"], theirs["tile_id"].rpartition("-")[0])
                self._compare(key, {"told_from_its_tile_id": told}, {"told_from_its_tile_id": ours["id"]})
        for border in self.bundle["map"]["borders"]:
            self.ours[f"borders.{'-'.join(sorted(border['hexes']))}.cost"] = border["cost"]
        for hex_id, theirs in self.facts["hexes"].items():
            for border in theirs.get("borders", ()):
                if other := theirs.get("neighbors", {}).get(str(border["edge"])):
                    self.theirs[f"borders.{'-'.join(sorted([hex_id, other]))}.cost"] = border.get("cost")

    def _tiles(self):
        tiles = {self.names.tile(name): tile for name, tile in self.facts["tiles"].items()}
        for key, ours, theirs in self._pairs("tiles", self.bundle["tiles"], tiles):
            self._compare(key, self._our_face(ours), self._their_face(theirs))
            self._compare(
                key,
                {"count": ours["count"] or "unlimited", "special": ours["special"]},
                {"count": theirs["count"], "special": theirs.get("private_only")},
            )

    def _market(self):
        zones = ZONES | dict(self.title.zones)
        for number, row in enumerate(self.bundle["market"]["rows"]):
            self.ours[f"market.{number}"] = [cell and (cell["price"], sorted(cell["zones"])) for cell in row]
        for number, row in enumerate(self.facts["market"]):
            self.theirs[f"market.{number}"] = [cell and (cell["price"], _their_zones(cell, zones)) for cell in row]

    def _companies(self):
        listed = [*self.facts["corporations"], *self.facts.get("minors", ())]
        companies = {self.names.company(company["id"]): company for company in listed}
        for key, ours, theirs in self._pairs("companies", self.bundle["companies"], companies):
            home = {"hex": theirs["home"], "stop": theirs["home_stop"]} if theirs["home"] else None
            self._compare(
                key,
                {field: ours[field] for field in ("name", "home", "tokens", "shares")},
                {
                    "name": theirs["name"].strip(),
                    "home": home,
                    "tokens": theirs["token_costs"],
                    "shares": theirs.get("shares") or [100],
                },
            )

    def _cards(self):
        renamed = self.bundle["site"].get("cards", {})
        cards = {renamed.get(card["id"], card["id"]): card for card in self.facts["privates"]}
        for key, ours, theirs in self._pairs("cards", self.bundle["cards"], cards):
            figures = {"price": theirs["value"], "income": theirs["revenue"]}
            self._compare(key, {"price": ours["price"], "income": ours["income"]}, figures)

    def _their_trains(self):
        trains = {}
        for train in self.facts["trains"]:
            trains[self.names.train(train["name"])] = train
            for side in train.get("variants", ()):
                trains[self.names.train(side["name"])] = train | side | {"side_of": self.names.train(train["name"])}
        return trains

    def _trains(self):
        for key, ours, theirs in self._pairs("trains", self.bundle["trains"], self._their_trains()):
            discounts = {deal["train"]: ours["price"] - deal["price"] for deal in ours["trade_in"]}
            self._compare(
                key,
                {"discounts": discounts, **{field: ours.get(field) for field in ("price", "rusts_on", "side_of")}},
                {
                    "discounts": {self.names.train(old): less for old, less in theirs.get("discount", {}).items()},
                    "price": theirs["price"],
                    "rusts_on": [self.names.train(theirs["rusts_on"])] if "rusts_on" in theirs else [],
                    "side_of": theirs.get("side_of"),
                },
            )
            self._compare(key, {"stops": ours["stops"]}, {"stops": _their_length(theirs["distance"])})
            if "side_of" not in theirs:
                phase = self.names.phase(theirs.get("available_on"))
                self._compare(key, {"available_in": ours["available_in"]}, {"available_in": phase})
        fronts = [train["id"] for train in self.bundle["trains"] if "side_of" not in train]
        order = [self.names.train(train["name"]) for train in self.facts["trains"]]
        self._compare("trains", {"order": [train for train in fronts if train in order]}, {"order": order})

    def _phases(self):
        phases = {self.names.phase(phase["name"]): phase for phase in self.facts["phases"]}
        for key, ours, theirs in self._pairs("phases", self.bundle["phases"], phases):
            limit = theirs["train_limit"]
            self._compare(
                key,
                {field: ours[field] for field in ("on", "tiles", "train_limit", "operating_rounds")},
                {
                    "on": self._starters(theirs.get("on", [])),
                    "tiles": theirs["tiles"],
                    "train_limit": max(limit.values()) if isinstance(limit, dict) else limit,
                    "operating_rounds": theirs.get("operating_rounds"),
                },
            )

    def _starters(self, named):
        """The trains that start a phase. Here a second side does so by its front."""
        sides = {train["id"] for train in self.bundle["trains"] if "side_of" in train}
        trains = [self.names.train(train) for train in (named if isinstance(named, list) else [named])]
        return [train for train in trains if train not in sides]

    def _player_counts(self):
        """What depends on the number of players is read from a game that has not begun."""
        rules = at_rest(self.bundle)
        fewest, most = self.facts["players"]
        counts = [seats["count"] for seats in self.bundle["players"]]
        self._compare("players", {"counts": counts}, {"counts": list(range(fewest, most + 1))})
        for seats in self.bundle["players"]:
            count = seats["count"]
            view = Game(rules, count).view(log=False)
            ours = {key: seats[key] for key in ("starting_cash", "cert_limit")}
            ours["bank"] = view["bank"]["cash"] + count * seats["starting_cash"]
            theirs = {key: _for_players(self.facts[key], count) for key in ours}
            for train in self.facts["trains"]:
                name = self.names.train(train["name"])
                ours[f"trains.{name}"] = view["depot"]["left"].get(name) or "unlimited"
                theirs[f"trains.{name}"] = _for_players(train["count"], count)
            self._compare(f"players.{count}", ours, theirs)


def _their_track(paths):
    """A junction in the middle of a tile is track between every two of its sides."""

    def end(name):
        return int(name[1:]) + (_FIRST_STOP if name[0] == "s" else 0)

    at_junction = [end(name) for path in paths if "j" in path for name in path if name != "j"]
    pieces = [map(end, path) for path in paths if "j" not in path]
    return sorted(sorted(piece) for piece in [*pieces, *itertools.combinations(at_junction, 2)])


def _their_zones(cell, zones):
    names = cell.get("zones") or [cell.get("zone")]
    return sorted(set(filter(None, (zones.get(name, name) for name in names))))


def _their_length(distance):
    """The most stops that a train counts, or None. The site writes 99 or more for no limit."""
    lengths = [row["visit"] for row in distance] if isinstance(distance, list) else [distance]
    return max((length for length in lengths if length < 99), default=None)


def _for_players(figure, count):
    """A limit that also goes by the number of companies is printed for the most of them."""
    if isinstance(figure, dict):
        figure = figure.get(str(count))
    return figure[max(figure, key=int)] if isinstance(figure, dict) else figure
