"""The constants of an export and the site's facts of the same title, each as a flat table in the site's ids."""

import itertools

from tests.site.comparing import under

_ZONES = {"p": "par", "y": "no_cert_limit", "o": "unlimited", "b": "multiple_buy", "e": "endgame", "c": "close"}
_LOOKS = ("loc", "hide", "format", "image")  # arguments in a tile code that change no game
_LISTS = ("when", "shares", "hexes")  # fields of an ability that the engine makes a list of
# The engine fills these in.
_ABILITY_DEFAULTS = {
    "tile_lay": {"special": True, "connect": True},
    "token": {"check_tokenable": True},
    "teleport": {"when": ["track"], "from_owner": True},
    "exchange": {"when": ["any"]},
    "tile_discount": {"exact_match": True},
}
_CORPORATION = {"sym": "id", "coordinates": "home", "tokens": "token_costs"}
_SAME_IN_CORPORATION = ("name", "shares", "float_percent", "max_ownership_percent", "always_market_price")
_SAME_IN_TRAIN = ("distance", "price", "rusts_on", "obsolete_on", "available_on", "discount", "multiplier")

# What the engine does for a switch that an export does not write.
_UNWRITTEN = {
    "turn_sell_limit": None,
    "president_sales_to_market": False,
    "sold_shares_destination": "bank",
    "pool_share_drop": "none",
    "sold_out_top_row_movement": "none",
    "next_sr_player_order": "after_last_to_act",
    "buy_share_from_other_player": False,
    "token_placement_on_tile_lay_entity": "current_operator",
    "tile_upgrades_must_use_max_exits": [],
    "allow_train_buy_from_others": True,
    "allow_train_buy_from_other_players": True,
    "always_buy_trains_at_face_value": False,
    "discarded_train_discount": 0,
    "ebuy_can_sell_shares": True,
    "ebuy_sell_more_than_needed": False,
    "ebuy_can_take_player_loan": False,
    "bankruptcy_allowed": True,
    "bankruptcy_ends_game_after": "one",
    "tile_cost": 0,
    "must_emergency_issue_before_ebuy": False,
    "first_turn_tile_lays": None,
}

_WRITTEN = """
capitalization min_bid_increment must_bid_increment_multiple only_highest_bid_committed sell_buy_order sell_after
sell_movement must_sell_in_blocks market_share_limit sold_out_increase cert_limit_includes_privates home_token_timing
tile_reservation_blocks_others tile_lays track_restriction must_buy_train discarded_trains ebuy_from_others
ebuy_pres_swap ebuy_depot_train_must_be_cheapest game_end_check multiple_buy_only_from_market
one_depot_train_per_type_per_turn export_trains
"""
_SWITCHES = {*_WRITTEN.split(), *_UNWRITTEN}

# What only a running game can tell.
_PLAYED = """
counts = Range.new(*Title::PLAYER_RANGE)
game = Title.new(counts.last)
exported = game.depot.upcoming.dup.select do |train|
  game.depot.upcoming = [train]
  game.or_set_finished
  game.depot.upcoming.empty?
end
{
  trains: Title::TRAINS.to_h { |train| [train[:name], counts.to_h { |n| [n, Title.new(n).num_trains(train)] }] },
  added: game.companies.to_h do |company|
    [company.sym, company.all_abilities.grep(Ability::Close).map { |ability| { type: :close, **ability.fields } }]
  end,
  rules: {
    multiple_buy_only_from_market: game.multiple_buy_only_from_market?,
    one_depot_train_per_type_per_turn: game.operating_round(1).steps.include?(Step::BuySingleTrainOfType),
    export_trains: exported.map(&:name),
  },
}
"""


def meaning(code):
    """The stops of a tile code and its other parts, without what only decides how it looks."""
    stops, rest, nodes, at_junction = [], [], [], []
    for part in filter(None, code.split(";")):
        kind, _, text = part.partition("=")
        args = {"text": text} if kind == "label" else dict(each.split(":") for each in text.split(",") if each)
        looks = _LOOKS if kind == "future_label" else (*_LOOKS, "color")
        args = {key: value.strip() for key, value in args.items() if key not in looks}
        if kind == "junction":
            nodes.append(None)
        elif kind in ("city", "town", "offboard"):
            nodes.append(f"_{len(stops)}")
            stops.append({"kind": kind, "slots": "1"} | args)
        elif kind == "path":
            written = args.pop("a"), args.pop("b")
            ends = [nodes[int(end[1:])] if end[0] == "_" else str(int(end) % 6) for end in written]
            if None in ends:
                at_junction += filter(None, ends)
            else:
                rest.append(["path", *sorted(ends), *args])
        elif kind not in ("icon", "frame", "border") or "type" in args or "blocks_lay" in args:
            rest.append([kind, *map(":".join, sorted(args.items()))])
    rest += [["path", *sorted(ends)] for ends in itertools.combinations(at_junction, 2)]
    return stops, sorted(rest)


def our_table(export):
    constants = export.constants
    played = export.run(_PLAYED)
    counts = _counts(constants["PLAYER_RANGE"])
    table = {
        "title": constants["GAME_TITLE"],
        "map": [constants["LAYOUT"], constants["AXES"]],
        "options": {rule["sym"]: rule.get("players") for rule in constants.get("OPTIONAL_RULES", ())},
        **_by_players(counts, constants["BANK_CASH"], constants["STARTING_CASH"], constants["CERT_LIMIT"]),
    }
    for key, face in constants["HEXES"].items():
        table |= _face(f"hexes.{key}", face | {"name": constants["LOCATION_NAMES"].get(key)})
    for key, face in constants["TILES"].items():
        table |= _face(f"tiles.{key}", face)
    for number, row in enumerate(constants["MARKET"]):
        table[f"market.{number}"] = [_cell(cell) for cell in row]
    table |= _phases(constants["PHASES"])
    trains = [
        train | {"count": played["trains"][train["name"]], "events": [each["type"] for each in train.get("events", ())]}
        for train in constants["TRAINS"]
    ]
    table |= _trains(trains, counts)
    for entry in constants["CORPORATIONS"]:
        in_their_words = {_CORPORATION.get(key, key): value for key, value in entry.items()}
        table |= _corporation(in_their_words | {"home_stop": entry.get("city")}, counts)
    privates = [
        {"min_price": (entry["value"] + 1) // 2, "max_price": 2 * entry["value"]}
        | entry
        | {"id": entry["sym"], "abilities": [*entry.get("abilities", ()), *played["added"][entry["sym"]]]}
        for entry in constants["COMPANIES"]
    ]
    table |= _privates(privates)
    for count in counts:
        table[f"players.{count}.privates"] = [each["id"] for each in privates if each.get("min_players", 0) <= count]
    switches = {name.lower(): value for name, value in constants.items() if name.lower() in _SWITCHES}
    return table | _rules(_UNWRITTEN | switches | played["rules"])


def their_table(facts):
    counts = _counts(facts["players"])
    table = {
        "title": facts["site_title"],
        "map": [facts["layout"], facts["axes"]],
        "options": {name: option.get("players") for name, option in facts["optional_rules"].items()},
        **_by_players(counts, facts["bank"], facts["starting_cash"], facts["cert_limit"]),
    }
    for topic in ("hexes", "tiles"):
        for key, face in facts[topic].items():
            table |= _face(f"{topic}.{key}", face)
    for number, row in enumerate(facts["market"]):
        table[f"market.{number}"] = [cell and [cell["price"], cell.get("zone")] for cell in row]
    table |= _phases(facts["phases"]) | _trains(facts["trains"], counts)
    for entry in [*facts["corporations"], *facts.get("minors", ())]:
        stops = facts["hexes"][entry["home"]]["stops"] if isinstance(entry["home"], str) else []
        has_choice = sum(stop["kind"] == "city" for stop in stops) > 1
        table |= _corporation(entry | {"home_stop": entry["home_stop"] if has_choice else None}, counts)
    drawn = facts["corporations"][0]["id"]
    table |= _privates([_with_drawn(private, drawn) for private in facts["privates"]])
    for count in counts:
        table[f"players.{count}.privates"] = facts["privates_by_players"][str(count)]
    return table | _rules(facts["rules"])


def _counts(player_range):
    return range(player_range[0], player_range[1] + 1)


def _for_players(figure, count):
    return figure.get(str(count)) if isinstance(figure, dict) else figure


def _by_players(counts, bank, cash, limit):
    figures = {"bank": bank, "starting_cash": cash, "cert_limit": limit}
    return {f"players.{count}.{key}": _for_players(each, count) for key, each in figures.items() for count in counts}


def _cell(text):
    price = text.rstrip("".join(_ZONES))
    return [int(price), _ZONES.get(text[len(price) :][:1])] if text else None


def _face(prefix, face):
    stops, parts = meaning(face["code"])
    by_kind = {kind: list(group) for kind, group in itertools.groupby(parts, lambda part: part[0])}
    return under(prefix, {"stops": stops, **by_kind, **{key: face.get(key) for key in ("color", "count", "name")}})


def _phases(phases):
    table = {"phases": [phase["name"] for phase in phases]}
    for phase in phases:
        fields = {key: phase.get(key) for key in ("on", "train_limit", "tiles", "operating_rounds")}
        table |= under(
            f"phases.{phase['name']}", fields | under("status", dict.fromkeys(phase.get("status", ()), True))
        )
    return table


def _trains(trains, counts):
    table = {"trains": [train["name"] for train in trains]}
    for train in trains:
        events = under("events", dict.fromkeys(train.get("events", ()), True))
        supply = [_for_players(train["count"], count) for count in counts]
        table |= under(f"trains.{train['name']}", events | {"count": supply})
        for side in (train, *train.get("variants", ())):
            table |= under(f"trains.{side['name']}", {key: (train | side).get(key) for key in _SAME_IN_TRAIN})
    return table


def _corporation(entry, counts):
    fields = {key: entry.get(key) for key in (*_SAME_IN_CORPORATION, "home", "token_costs")}
    fields["name"] = fields["name"].strip()
    fields["home_stop"] = [entry["home_stop"]]
    fields["max_ownership_percent"] = [_for_players(fields["max_ownership_percent"], count) for count in counts]
    fields["abilities"] = entry.get("abilities")
    return under(f"companies.{entry['id']}", fields)


def _with_drawn(private, drawn):
    """The stand-in draws the first corporation."""
    abilities = [
        each | {"corporation": drawn} if each.get("corporation") == "random_president" else each
        for each in private["abilities"]
    ]
    return private | {"abilities": abilities}


def _privates(privates):
    table = {}
    for private in privates:
        fields = {key: private.get(key) for key in ("value", "revenue")}
        if not any(ability["type"] == "no_buy" for ability in private["abilities"]):
            fields |= {key: private.get(key) for key in ("min_price", "max_price")}
        for ability in private["abilities"]:
            lists = {key: [ability[key]] for key in _LISTS if isinstance(ability.get(key), str)}
            whole = _ABILITY_DEFAULTS.get(ability["type"], {}) | ability | lists
            whole["hexes"] = sorted(whole.get("hexes", ()))
            fields.setdefault(f"abilities.{ability['type']}", []).append({k: v for k, v in whole.items() if v})
        table |= under(f"cards.{private['id']}", fields)
    return table


def _rules(rules):
    table = {key: value for key, value in rules.items() if key in _SWITCHES}
    table["tile_lays"] = [{key: value for key, value in lay.items() if value} for lay in table["tile_lays"]]
    endings = under("game_end_check", table.pop("game_end_check"))
    return under("rules", table | endings)
