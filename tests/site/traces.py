"""Replays a record beside its trace, which holds the site's own state after every action."""

import copy
import json

from railwright.play.records.names import type_of
from railwright_runtime import GameError
from tests.site.comparing import differences, merged, under
from tests.support import shared

# The steps here that may wait while one of the site's does. For any other, only who must decide is compared.
STEPS = {
    "waterfall_auction": ("waterfall_auction",),
    "company_pending_par": ("par",),
    "buy_sell_par_shares": ("trading",),
    "track": ("lay_tile",),
    "special_track": ("lay_tile",),
    "token": ("place_token",),
    "special_token": ("place_token",),
    "home_token": ("home_token",),
    "route": ("run",),
    "dividend": ("dividend",),
    "buy_train": ("buy_train",),
    "single_depot_train_buy": ("buy_train",),
    "discard_train": ("discard_train",),
    "buy_company_final": ("closing",),
}
_ROUNDS = {"SR": "stock", "OR": "operating"}
_NEUTRAL = "(neutral)"

# The entries of a trace that are read here. Any other must be in the title's `entries` or `unchecked`.
_READ = {
    *("round", "phase", "bank", "bank_broken", "cert_limit", "player_order", "operating_order", "auction", "depot"),
    *("tiles", "players", "corporations", "minors", "national", "closed", "other_tokens", "neutral_tokens"),
    *("next", "end"),
}
_SHARE_ENTRIES = ("price", "cell", "par", "floated", "ipo", "pool")
_READ_OF_A_COMPANY = {
    *_SHARE_ENTRIES,
    *("id", "type", "cash", "president", "owner", "player", "certs", "trains", "variants", "tokens", "privates"),
}


def record(name):
    return json.loads(shared(name).read_text(encoding="utf-8"))


def without_answers(game):
    """The reader must never lean on what the site worked out."""
    game = {key: value for key, value in copy.deepcopy(game).items() if key not in ("result", "game_end_reason")}
    for action in game["actions"]:
        for route in action.get("routes", ()):
            for key in ("revenue", "revenue_str", "subsidy"):
                route.pop(key, None)
    return game


def states(name):
    """Each line of a record's trace, with the site's whole state after it."""
    state = {}
    for text in shared(name.replace(".json", ".trace.jsonl")).read_text(encoding="utf-8").splitlines():
        line = json.loads(text)
        state = merged(state, line["patch"])
        yield line, state


def first_difference(title, name, replay, before=6):
    """Plays the record as far as it agrees with its trace. Gives a report, or None if it agrees to the end."""
    actions = replay.play()
    lines = []
    for line, state in states(name):
        lines.append(line)
        try:
            found = _play_line(actions, line, replay) or _Moment(title, replay, state).differences()
        except GameError as error:
            found = [str(error)]
        if found:
            return _report(name, lines[-before:], found, state, replay)
    return f"{name} has more actions than its trace." if next(actions, None) else None


def _play_line(actions, line, replay):
    if not line["n"]:
        return []
    action = next(actions)
    if (action.id, action.auto) != (line["id"], line.get("auto")):
        return [f"{action} was read in its place."]
    runs = [event for event in replay.table.events if event["event"] == "routes_run"]
    paid = line.get("total", sum(line.get("revenue", ())))
    if action.type == "run_routes" and runs and runs[0]["revenue"] != paid:
        ours = [route["revenue"] for route in runs[0]["routes"]]
        return [f"revenue: {runs[0]['revenue']} {ours} here, {paid} {line.get('revenue')} on the site"]
    return []


def _report(name, lines, found, state, replay):
    actions = [
        f"{line['id']} [{line['round']}, {line['step']}] {json.dumps(line['action'])[:300]}"
        for line in lines
        if line["n"]
    ]
    parts = {
        "The site's last actions": actions,
        "Our last moves": [json.dumps(move)[:300] for move in replay.game.moves[-len(lines) :]],
        "The last events": [json.dumps(event)[:200] for event in replay.table.events[:30]],
        "We wait for": [json.dumps(replay.game.pending())[:500]],
        "After its last action, the site waits for": [json.dumps(state.get("next") or state.get("end"))],
        "The differences": found,
    }
    text = [f"{name} differs at line {lines[-1]['n']} of its trace."]
    for heading, entries in parts.items():
        text += [f"{heading}:", *(f"  {entry}" for entry in entries)]
    return "\n".join(text)


class _Moment:
    """Our state and the site's after one action, each as a flat table in our ids."""

    def __init__(self, title, replay, state):
        self.title = title
        self.replay = replay
        self.names = replay.names
        self.state = state
        self.view = replay.game.view(log=False)
        self.ours = {}
        self.theirs = {}

    def differences(self):
        self._table()
        self._players()
        self._companies()
        self._tokens()
        if "next" in self.state and self.view["pending"]:
            self._turn()
        self._compare("over", self.view["pending"] is None, "end" in self.state)
        for key in (self.state.keys() - _READ) | self.title.entries.keys():
            read = self.title.entries.get(key)
            self._compare(key, read(self.view) if read else "not compared", self.state.get(key))
        return differences(self.ours, self.theirs, self.title.unchecked)

    def _compare(self, key, ours, theirs):
        self.ours[key] = ours
        self.theirs[key] = theirs

    def _holder(self, site_id):
        return self.names.players.get(str(site_id)) or self.names.company(site_id)

    def _cards(self, site_ids):
        return sorted(map(self.names.card, site_ids))

    def _table(self):
        view, state = self.view, self.state
        self._compare("phase", view["phase"], self.replay.names.phase(state["phase"]))
        self._compare("bank", view["bank"], {"cash": state["bank"], "broken": state.get("bank_broken", False)})
        self.ours |= under("tiles", view["tiles"])
        tiles = {place: [self.names.tile(type_of(tile)), turn] for place, (tile, turn) in state["tiles"].items()}
        self.theirs |= under("tiles", tiles)
        depot = state["depot"]
        self._compare("depot.next", view["depot"]["next"], self.names.train(type_of(depot.get("next", ""))))
        fronts = {train["id"]: train.get("side_of", train["id"]) for train in self.replay.rules.bundle["trains"]}
        pool = [self.names.train(type_of(train)) for train in depot["pool"]]
        self._compare("depot.pool", sorted(fronts[train] for train in view["depot"]["pool"]), sorted(pool))
        if "cert_limit" in state:
            limit = self.replay.game.explain("cert_limit", player=view["priority"])["value"]
            self._compare("cert_limit", limit, state["cert_limit"])

    def _players(self):
        for site_id, theirs in self.state["players"].items():
            name = self.names.player(site_id)
            ours = self.view["players"][name]
            shares = {self.names.company(company): percent for company, percent in theirs["shares"].items()}
            minors = [self.names.company(minor) for minor in self.state.get("minors", ())]
            held = {company: percent for company, percent in ours["shares"].items() if company not in minors}
            self._compare(f"{name}.cash", ours["cash"], theirs["cash"])
            self._compare(f"{name}.shares", held, shares)
            self._compare(f"{name}.privates", sorted(ours["cards"]), self._cards(theirs["privates"]))
            if "bankrupt" in theirs:
                self._compare(f"{name}.bankrupt", ours["bankrupt"], theirs["bankrupt"])

    def _site_companies(self):
        national = {self.state["national"]["id"]: self.state["national"]} if "national" in self.state else {}
        listed = self.state["corporations"] | self.state.get("minors", {}) | national
        return {self.names.company(site_id): entry for site_id, entry in listed.items()}

    def _companies(self):
        listed = self._site_companies()
        for company, ours in self.view["companies"].items():
            if company in listed:
                self._company(company, ours, listed[company])
            else:
                self._compare(f"{company}.price", ours["price"], None)
        for company in map(self.names.company, self.state.get("closed", ())):
            self._compare(f"{company}.closed", self.view["companies"][company].get("closed"), True)

    def _company(self, company, ours, theirs):
        sides = theirs.get("variants", {})
        trains = [self.names.train(sides.get(train, type_of(train))) for train in theirs["trains"]]
        self._compare(f"{company}.cash", ours["cash"], theirs["cash"])
        self._compare(f"{company}.trains", sorted(ours["trains"]), sorted(trains))
        self._compare(f"{company}.privates", sorted(ours["cards"]), self._cards(theirs.get("privates", ())))
        if "certs" in theirs:
            self._shares(company, ours, theirs)
        elif "owner" in theirs:
            self._compare(f"{company}.president", ours["president"], self._holder(theirs["owner"]))
        for key in (theirs.keys() - _READ_OF_A_COMPANY) | self.title.company_entries.keys():
            read = self.title.company_entries.get(key)
            self._compare(f"{company}.{key}", read(self.view, company) if read else "not compared", theirs.get(key))

    def _shares(self, company, ours, theirs):
        for key in _SHARE_ENTRIES:
            self._compare(f"{company}.{key}", ours[key], theirs.get(key))
        president = theirs.get("president")
        is_a_players = str(president) in self.names.players
        self._compare(f"{company}.president", ours["president"], self._holder(president) if is_a_players else None)
        renumbered = {
            int(site_id.rpartition("_")[2]): number
            for site_id, number in self.replay.table.share_numbers.items()
            if self.names.company(site_id.rpartition("_")[0]) == company
        }
        holders = {renumbered.get(int(number), int(number)): holder for number, holder in theirs["certs"].items()}
        self._compare(
            f"{company}.certs",
            {number: holder for number, _, holder in sorted(ours["certificates"]) if holder != "removed"},
            {number: self._holder(holder) for number, holder in sorted(holders.items()) if holder != "removed"},
        )

    def _tokens(self):
        theirs = {self.names.company(owner): stops for owner, stops in self.state.get("other_tokens", {}).items()}
        theirs |= {company: entry["tokens"] for company, entry in self._site_companies().items()}
        theirs[_NEUTRAL] = self.state.get("neutral_tokens", [])
        self.theirs |= {f"{owner}.tokens": sorted(stops) for owner, stops in theirs.items()}
        neutral = [each["id"] for each in self.replay.game.rules.bundle["companies"] if each.get("neutral_tokens")]
        for stop, owners in sorted(self.view["tokens"].items()):
            for owner in owners:
                self.ours.setdefault(f"{_NEUTRAL if owner in neutral else owner}.tokens", []).append(stop)

    def _turn(self):
        pending, waiting = self.view["pending"], self.state["next"]
        if "player" in waiting:
            self._compare("next.player", pending["player"], self.names.player(waiting["player"]))
        steps = {**STEPS, **self.title.steps}.get(waiting["step"], (pending["step"],))
        self._compare("next.step", pending["step"], pending["step"] if pending["step"] in steps else waiting["step"])
        if "lots" in pending:
            self._compare("auction", pending["lots"], self._lots())
        self._round()

    def _lots(self):
        return {
            self.names.card(card): lot | {"bids": {self.names.player(who): bid for who, bid in lot["bids"].items()}}
            for card, lot in self.state.get("auction", {}).items()
        }

    def _round(self):
        """A title names its other rounds as it likes. The order of companies shows how their markers are stacked."""
        view, state = self.view, self.state
        kind, _, number = state["round"].partition(" ")
        ours = view["round"] or {"kind": None}
        self._compare("round", ours["kind"] if ours["kind"] in _ROUNDS.values() else None, _ROUNDS.get(kind))
        if kind == "SR":
            self._compare("round.number", ours.get("number"), int(number))
        if kind != "OR":
            return
        self._compare("priority", view["priority"], self.names.player(state["player_order"][0]))
        order = [self.names.company(company) for company in state["operating_order"]]
        if view["operator"] in order:
            listed = self._site_companies()
            later = [company for company in order[order.index(view["operator"]) + 1 :] if company in listed]
            self._compare("operating_order", view["yet_to_operate"], later)
        elif view["operator"]:
            self._compare("operating_order", view["operator"], order)
