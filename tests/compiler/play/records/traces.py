"""The reference games, and both their states and ours in one comparable form."""

import json

from tests.support import SHARED, shared

GAMES = sorted(path.relative_to(SHARED).as_posix() for path in SHARED.glob("reference/games/*/*.json")) or [
    "reference/games"
]
WITH_AN_ILLEGAL_RUN = "reference/games/1889/314.json"

_STEPS = {
    "waterfall_auction": {"waterfall_auction"},
    "company_pending_par": {"par"},
    "buy_sell_par_shares": {"trading"},
    "track": {"lay_tile"},
    "special_track": {"lay_tile"},
    "token": {"place_token"},
    "special_token": {"place_token"},
    "home_token": {"home_token"},
    "route": {"run"},
    "buy_company_final": {"closing"},
}


def record(name):
    return json.loads(shared(name).read_text())


def merged(state, patch):
    if not isinstance(patch, dict):
        return patch
    state = dict(state) if isinstance(state, dict) else {}
    for key, value in patch.items():
        state[key] = merged(state.get(key), value)
    return {key: value for key, value in state.items() if value is not None}


def states(name):
    state = {}
    for line in shared(name.replace(".json", ".trace.jsonl")).read_text().splitlines():
        line = json.loads(line)
        yield line, (state := merged(state, line["patch"]))


def kind(copy):
    return copy.rpartition("-")[0]


def theirs(state, replay):
    names, cards = replay.names.players, replay.rules.bundle["site"].get("cards", {})
    waiting = state.get("next")
    return {
        "phase": state["phase"],
        "bank": state["bank"],
        "tiles": {place: [kind(tile), rotation] for place, (tile, rotation) in state["tiles"].items()},
        "depot": (kind(state["depot"].get("next", "")) or None, sorted(map(kind, state["depot"]["pool"]))),
        "next": waiting and (names[str(waiting["player"])], *_STEPS.get(waiting["step"], {waiting["step"]})),
        **{
            names[site]: (each["cash"], each["shares"], sorted(cards.get(card, card) for card in each["privates"]))
            for site, each in state["players"].items()
        },
        **{
            company: {
                **{key: each[key] for key in ("cash", "price", "cell", "par", "floated", "ipo", "pool")},
                "president": names[each["president"]],
                "certificates": {int(n): names.get(h, h) for n, h in each["certs"].items() if h != "removed"},
                "trains": sorted(map(kind, each["trains"])),
                "stations": each["tokens"],
                "cards": sorted(cards.get(card, card) for card in each["privates"]),
            }
            for company, each in state["corporations"].items()
        },
    }


def ours(view):
    waiting = view["pending"]
    return {
        "phase": view["phase"],
        "bank": view["bank"]["cash"],
        "tiles": view["tiles"],
        "depot": (view["depot"]["next"], sorted(view["depot"]["pool"])),
        "next": waiting and (waiting["player"], waiting["step"]),
        **{name: (each["cash"], each["shares"], sorted(each["cards"])) for name, each in view["players"].items()},
        **{
            company: {
                **{key: each[key] for key in ("cash", "price", "cell", "par", "floated", "ipo", "pool", "president")},
                "certificates": {number: holder for number, _, holder in each["certificates"] if holder != "removed"},
                **{key: sorted(each[key]) for key in ("trains", "stations", "cards")},
            }
            for company, each in view["companies"].items()
            if each["price"]
        },
    }
