"""The exported methods at work in a stand-in for the site's engine."""

import json

import pytest

from tests.compiler.outputs.export.site.installed import installed
from tests.site.facts import site_facts
from tests.site.titles import TITLES
from tests.support import shared

# Gives the revenue of each of `routes`, or why it is refused.
_REVENUES = """
routes.map do |entry|
  game = Title.new(Title::PLAYER_RANGE.last)
  corporation = game.corporations.find { |each| each.id == entry[:corporation] }
  game.companies.each { |company| company.owner = corporation if entry[:privates].include?(company.sym) }
  stops = entry[:stops].map { |stop| Stop.new(**stop, hex: Hex.new(stop[:hex])) }
  game.revenue_for(Route.new(corporation, Named.new(entry[:phase]), Named.new(entry[:train])), stops)
rescue GameError => error
  error.message
end
"""


def revenues(export, routes):
    return export.run(f"routes = JSON.parse(<<'END', symbolize_names: true)\n{json.dumps(routes)}\nEND\n{_REVENUES}")


def stop(hex_id, kind, value, groups=(), tokens=()):
    return {"hex": hex_id, "kind": kind, "value": value, "groups": list(groups), "tokens": list(tokens)}


def route(corporation, *stops, phase="2", train="2", privates=()):
    return {"corporation": corporation, "phase": phase, "train": train, "privates": list(privates), "stops": stops}


@pytest.mark.parametrize(("game", "in_first_round"), [("1830", 0), ("18al", 1)])
def test_players_trade_private_companies_from_the_round_that_the_title_says(game, in_first_round):
    script = """
    game = Title.new(3)
    game.companies.first.owner = game.players.first
    [1, 2].map do |turn|
      game.turn = turn
      [game.players.last, game.corporations.first, nil].map { |buyer| game.purchasable_companies(buyer).size }
    end
    """
    assert installed(game).run(script) == [[in_first_round, 1, 1], [1, 1, 1]]


def test_the_seller_decides_on_a_lay_that_comes_with_a_sale():
    script = """
    game = Title.new(3)
    seller, president = game.players
    game.current_entity = game.companies.find { |company| company.sym == 'ER' }
    game.current_entity.owner = president
    operating = game.operating_round(1)
    asked = -> { game.active_players.map(&:name) }
    game.round = game.stock_round
    found = [asked.call]
    game.round = operating
    found << asked.call
    operating.company_sellers[game.current_entity] = seller
    found << asked.call
    game.finished = true
    special = operating.steps.select { |step| step <= Step::SpecialTrack }
    [*found, asked.call, special.map { |step| step.ancestors[1].name }]
    """
    *asked, mixins = installed("1889").run(script)
    assert asked == [["Player 2"], ["Player 2"], ["Player 1"], ["Player 2"]]
    assert mixins == ["Engine::Step::TrackLayWhenCompanySold"]


def test_a_port_pays_for_each_station_and_needs_two_other_stops():
    port = stop("A9", "offboard", 20, groups=["port"])
    own, other = stop("B8", "city", 30, tokens=["B"]), stop("B10", "city", 10, tokens=["HSM"])
    town = stop("C9", "town", 10)
    routes = [route("B", port, own, other), route("B", port, own, town, own), route("B", port, own), route("B")]
    assert revenues(installed("1836jr30"), routes) == [60, 110, "A route to a port needs two other stops.", 0]


def _recorded_route(facts, position, run):
    """As the stand-in takes it. The values of the stops are from the site's facts."""
    colors = next(phase["tiles"] for phase in facts["phases"] if phase["name"] == position["phase"])
    stops = []
    for name in run.get("paid_stops", run["stops"]):
        hex_id, index = name.split("-")
        laid = position["tiles"].get(hex_id)
        face = facts["tiles"][laid[0]] if laid else facts["hexes"][hex_id]
        found = next(each for each in face["stops"] if str(each["id"]) == index)
        value = found["revenue"]
        if isinstance(value, dict):
            keys = [*colors, "diesel"] if run["train"] == "D" else colors
            value = next((value[key] for key in reversed(keys) if key in value), 0)
        tokens = position["tokens"].get(hex_id, {}).get(index, ())
        stops.append(stop(hex_id, found["kind"], value, found.get("groups", ()), tokens))
    privates = position.get("privates", ())
    return route(position["corporation"], *stops, phase=position["phase"], train=run["train"], privates=privates)


@pytest.mark.parametrize("game", ["1836jr30", "1882", "1888", "1846"])
def test_recorded_routes_earn_what_the_site_paid(game):
    title = next(title for title in TITLES if title.game == game)
    facts = site_facts(title)
    lines = shared(f"{title.folder}/positions/{title.name}.jsonl").read_text(encoding="utf-8").splitlines()
    # The bonuses of 1846's markers and Mail Contract are listed as lost.
    positions = [each for each in map(json.loads, lines) if not each.get("own_markers")]
    runs = [(each, run) for each in positions if "MAIL" not in each.get("privates", ()) for run in each["routes"]]
    routes = [_recorded_route(facts, position, run) for position, run in runs]
    paid = [run["revenue"] for _, run in runs]
    assert revenues(installed(game), routes) == paid
    assert paid != [sum(each["value"] for each in entry["stops"]) for entry in routes], "no route has a bonus"


def test_a_private_company_adds_to_the_routes_of_its_owner_alone():
    stops = stop("F18", "offboard", 30), stop("E17", "city", 20)
    routes = [route("CNR", *stops, privates=privates) for privates in (["NFB"], ["MB"])]
    assert revenues(installed("1867"), routes) == [60, 50]


def test_optional_rules_take_effect_only_when_chosen():
    script = """
    six = Title::TRAINS.find { |train| train[:name] == '6' }
    [[], [:optional_6_train], [:multiple_brown_from_ipo]].map do |chosen|
      game = Title.new(4, optional_rules: chosen)
      [game.num_trains(six), game.num_trains(Title::TRAINS.first), game.multiple_buy_only_from_market?]
    end
    """
    assert installed("1830").run(script) == [[2, 6, True], [3, 6, True], [2, 6, False]]


def test_an_optional_rule_without_effect_says_so_on_the_site_and_in_the_list():
    export = installed("1889")
    (rule,) = export.constants["OPTIONAL_RULES"]
    assert (rule["sym"], rule["short_name"]) == ("beginner_game", "Beginner (no effect)")
    assert export.lists("beginner_game can be chosen there, but has no effect. No auction")


def test_a_double_lay_is_lost_when_another_builds_on_one_of_its_hexes():
    script = """
    hex = Title::COMPANIES.find { |entry| entry[:sym] == 'C-P' }[:abilities].last[:hexes].first
    [[:corporation, hex], [:itself, hex], [:corporation, 'A3'], [:corporation, nil]].map do |builder, place|
      game = Title.new(3)
      privates = %w[C-P B&S].map { |sym| game.companies.find { |company| company.sym == sym } }
      entity = builder == :itself ? privates.first : game.corporations.first
      game.preprocess_action(place ? Action::LayTile.new(entity, Hex.new(place)) : Action::Pass.new(entity))
      privates.map { |company| !game.abilities(company, :tile_lay).nil? }
    end
    """
    assert installed("18chesapeake").run(script) == [[False, True], [True, True], [True, True], [True, True]]


@pytest.mark.parametrize("game", ["18chesapeake", "18chesapeake/off-the-rails"])
def test_the_rules_for_two_players_apply_to_two_only(game):
    script = """
    [2, 3].map do |count|
      game = Title.new(count, drawn: 1)
      corporation = game.corporations.first
      president, other = game.players
      pool = game.share_pool
      found = { presidencies: game.corporations.first(3).map { |each| each.presidents_share.percent } }
      corporation.owner = president
      corporation.shares.first(4).each { |share| pool.buy_shares(president, share) }
      game.float_corporation(corporation)
      found[:floated] = corporation.num_market_shares
      pool.transfer_shares(ShareBundle.new(corporation.shares[4, 4]), pool) if count == 3
      # By the president, by the other player, and by the other player of the very share that then leaves the game.
      found[:buyers] = [[president, 4], [other, 5], [other, 6]].map do |buyer, number|
        pool.buy_shares(buyer, corporation.shares[number].to_bundle, exchange: nil)
        corporation.shares[number].owner == buyer
      end
      found[:removed] = corporation.shares.each_index.select { |number| corporation.shares[number].owner == game.bank }
      found.merge(sold_out: game.stock_round.sold_out?(corporation))
    end
    """
    two, three = installed(game).run(script)
    assert two == {
        "presidencies": [30, 20, 30],
        "floated": 4,
        "buyers": [True, True, False],
        "removed": [6, 7, 8],
        "sold_out": True,
    }
    assert three == {"presidencies": [20] * 3, "floated": 0, "buyers": [True] * 3, "removed": [], "sold_out": False}


def test_black_tiles_are_sepia_and_follow_gray():
    script = """
    faces = Title::TILES.values.map { |tile| tile['color'].to_sym }.uniq.map { |color| Struct.new(:color).new(color) }
    game = Title.new(2)
    faces.product(faces).select { |pair| game.upgrades_to_correct_color?(*pair) }.map { |pair| pair.map(&:color) }
    """
    export = installed("18svea")
    assert export.run(script) == [["yellow", "green"], ["green", "brown"], ["brown", "gray"], ["gray", "sepia"]]
    assert "sepia_" in export.code
