"""The Ruby files, read back by Ruby, against the facts of 18xx.games."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

from railwright import compile_title
from tests.compiler.outputs.export.titles import AWKWARD, awkward_title, export, exported
from tests.site.facts import site_facts
from tests.site.titles import TITLES as SITE_TITLES
from tests.support import bundle, need

REFERENCE = [title for title in SITE_TITLES if title.folder == "reference"]
ZONES = {"p": "par", "y": "no_cert_limit", "o": "unlimited", "b": "multiple_buy", "e": "endgame", "": None}
DEFAULTS = {"free": False, "must_lay_together": False, "must_lay_all": False, "reachable": False}


def read_back(title, folder):
    need(shutil.which("ruby"), "needs ruby")
    result = exported(title, "18xx.games", folder)
    script = Path(__file__).with_name("read_back.rb")
    ruby = subprocess.run(["ruby", "-w", script, folder], capture_output=True, text=True, check=False)
    assert (ruby.returncode, ruby.stderr) == (0, "")
    return json.loads(ruby.stdout) | {"files": list(result.files), "lost": list(result.files.values())[-1]}


@pytest.fixture(scope="module", params=REFERENCE, ids=lambda title: title.game)
def pair(request, tmp_path_factory):
    return read_back(bundle(request.param.game), tmp_path_factory.mktemp("ruby")), site_facts(request.param)


def meaning(code):
    """A tile code without what only decides how it looks."""
    stops, rest = [], []
    for part in filter(None, code.split(";")):
        kind, _, text = part.partition("=")
        args = {"text": text} if kind == "label" else dict(argument.split(":") for argument in text.split(","))
        args = {key: value for key, value in args.items() if key not in ("loc", "hide", "color")}
        if kind in ("city", "town", "offboard"):
            stops.append((kind, {"slots": "1"} | args))
        elif kind == "path":
            assert all(int(end[1:]) < len(stops) for end in args.values() if end[0] == "_")
            rest.append(sorted(args.values()))
        elif kind != "border" or "type" in args:
            rest.append([kind, *map(":".join, sorted(args.items()))])
    return stops, sorted(rest)


def test_map_and_tiles(pair):
    ruby, facts = pair
    assert (ruby["LAYOUT"], ruby["AXES"]) == (facts["layout"], facts["axes"])
    assert ruby["LOCATION_NAMES"] == {key: each["name"] for key, each in facts["hexes"].items() if "name" in each}
    for ours, theirs in ((ruby["HEXES"], facts["hexes"]), (ruby["TILES"], facts["tiles"])):
        assert {key: (each["color"], each.get("count"), meaning(each["code"])) for key, each in ours.items()} == {
            key: (each["color"], each.get("count"), meaning(each["code"])) for key, each in theirs.items()
        }


def test_money_market_trains_and_phases(pair):
    ruby, facts = pair
    names = {"GAME_TITLE": "site_title", "PLAYER_RANGE": "players", "BANK_CASH": "bank"}
    for ours, theirs in (names | {"STARTING_CASH": "starting_cash", "CERT_LIMIT": "cert_limit"}).items():
        assert ruby[ours] == facts[theirs]
    assert [
        [(int(cell.rstrip("pyobe")), ZONES[cell.lstrip("0123456789")]) if cell else None for cell in row]
        for row in ruby["MARKET"]
    ] == [[cell and (cell["price"], cell.get("zone")) for cell in row] for row in facts["market"]]
    assert [{"status": []} | phase for phase in ruby["PHASES"]] == facts["phases"]
    for ours, theirs in zip(ruby["TRAINS"], facts["trains"], strict=True):
        events = {"events": [{"type": event} for event in theirs["events"]]} if "events" in theirs else {}
        assert ours == {key.replace("count", "num", key == "count"): value for key, value in theirs.items()} | events


def test_corporations(pair):
    ruby, facts = pair
    keys = {"sym": "id", "coordinates": "home", "tokens": "token_costs"}
    keys |= {key: key for key in ("name", "shares", "float_percent", "max_ownership_percent")}
    for ours, theirs in zip(ruby["CORPORATIONS"], facts["corporations"], strict=True):
        assert [ours[key] for key in keys] == [theirs[key] for key in keys.values()]
        cities = sum(stop["kind"] == "city" for stop in facts["hexes"][theirs["home"]]["stops"])
        assert ours.get("city", 0 if cities == 1 else None) == theirs["home_stop"]
        assert f"logos/{ours['logo']}.svg" in ruby["files"]


def test_privates(pair):
    def plain(ability):
        """Without what the engine fills in, and with lists where it makes them."""
        lists = {key: [ability[key]] for key in ("when", "shares") if isinstance(ability.get(key), str)}
        filled = (
            "consume_tile_lay",
            "closed_when_used_up",
            "exact_match",
            "free_tile_lay",
            "from_owner",
            "extra_action",
        )
        fields = {key: value for key, value in (DEFAULTS | ability | lists).items() if key not in filled}
        return fields | {"teleport": {"when": ["track"]}, "exchange": {"when": ["any"]}}.get(ability["type"], {})

    ruby, facts = pair
    for ours, theirs in zip(ruby["COMPANIES"], facts["privates"], strict=True):
        assert (ours["sym"], ours["value"], ours["revenue"]) == (theirs["id"], theirs["value"], theirs["revenue"])
        at_setup = [each for each in theirs["abilities"] if each.get("corporation") == "random_president"]
        assert not at_setup or "setup" in ruby["methods"]
        expected = [plain(each) for each in theirs["abilities"] if each not in at_setup]
        found = [plain(each) for each in ours.get("abilities", ())]
        assert sorted(found, key=lambda each: each["type"]) == sorted(expected, key=lambda each: each["type"])
    for count, privates in facts["privates_by_players"].items():
        assert [each["sym"] for each in ruby["COMPANIES"] if each.get("min_players", 0) <= int(count)] == privates


def test_rule_switches(pair):
    ruby, facts = pair
    ours = {key.lower(): value for key, value in ruby.items() if key.lower() in facts["rules"]}
    assert len(ours) == 20
    assert ours == {key: facts["rules"][key] for key in ours}
    assert ("multiple_buy_only_from_market?" in ruby["methods"]) == facts["rules"]["multiple_buy_only_from_market"]
    assert "train is exported" not in ruby["lost"]
    assert not any("always_market_price" in each or "forced_share_percent" in each for each in ruby["CORPORATIONS"])
    assert ("or_set_finished" in ruby["methods"]) == bool(facts["rules"]["export_trains"])


def test_a_title_of_its_own_kind_loads_and_lists_every_power_that_is_lost(tmp_path):
    title = bundle("18svea")
    ruby = read_back(title, tmp_path)
    assert (ruby["module"], ruby["CAPITALIZATION"], ruby["MUST_BUY_TRAIN"]) == ("G18Svea", "incremental", "always")
    assert "g_18_svea/game.rb" in ruby["files"]
    assert [each["always_market_price"] for each in ruby["CORPORATIONS"]] == [True] * 5
    assert ruby["upgrades"] == [["yellow", "green"], ["green", "brown"], ["brown", "gray"], ["gray", "black"]]
    assert "border=edge:4,type:water,cost:5" in ruby["HEXES"]["B9"]["code"]
    for name in (*(f"cards.{card['id']} " for card in title["cards"]), "flows.main", "funding.lay_tile", "black"):
        assert name in ruby["lost"]


def test_text_stays_text(tmp_path):
    ruby = read_back(awkward_title(tmp_path), tmp_path / "ruby")
    assert [ruby["LOCATION_NAMES"][hex_id] for hex_id in ("A10", "C10", "E2", "F1", "F3")] == AWKWARD
    assert ruby["COMPANIES"][-1]["desc"] == "Line one.\n__END__\n=begin\n#$x #@y"
    assert (ruby["GAME_DESIGNER"], ruby["CURRENCY_FORMAT_STR"]) == (AWKWARD[2], "%%d#%s'")
    assert meaning(ruby["HEXES"]["F1"]["code"])[0][0][1]["groups"] == "@Jönköping  a b c"


@pytest.mark.parametrize(
    ("change", "written", "lost"),
    [
        ("map: {hexes: {F1: {replace: true, offboard: {green: 30}, track: S}}}", "revenue:green_30|brown_30", ""),
        ("values: {pool_limit: 80, lay_allowance: 2}", "MARKET_SHARE_LIMIT = 80", ""),
        ("values: {pool_limit: 10 * count(players)}", "MARKET_SHARE_LIMIT = 50", "values.pool_limit"),
        ("templates: {blocks: {modifiers: {block: {if: hex in places}}}}", "", "cards.TER (blocks)"),
        ("remove: [modifiers.no_buying_back]", "", "does not have: modifiers.no_buying_back"),
        ("companies: {AR: {shares: [40, 20, 10, 10, 10, 10]}}", "forced_share_percent: 10,", ""),
        ("market: {rows: [30o 40y 50 60p 70]}", "%w[30o 40y 50 60p 70]", ""),
        ("cards: {TER: {price: 200}}", "value: 200", "auctioned by price"),
        ("text: No talking.", "", "text: No talking."),
        ("tiles: {5: {upgrades: [12]}}", "", "listed by hand need Ruby: tile 5"),
    ],
)
def test_a_changed_rule_is_written_or_listed(change, written, lost, tmp_path):
    (tmp_path / "variant.yaml").write_text(f"format: 1\nid: changed\nextends: 1889\n{change}\n")
    *files, listed = export(compile_title(tmp_path / "variant.yaml"), "18xx.games").files.values()
    assert written in "".join(files)
    assert lost in listed
    assert listed.count("\n- ") > 1 if lost else listed.count("\n- ") == 1


def test_stubs_future_labels_and_terminals_are_written_or_listed(tmp_path):
    change = "map: {hexes: {A10: {label_from: {brown: H}}, B5: {stubs: S}, B7: {terminal: true}}}"
    (tmp_path / "variant.yaml").write_text(f"format: 1\nid: changed\nextends: 1889\n{change}\n")
    title = compile_title(tmp_path / "variant.yaml")
    ruby = "".join(export(title, "18xx.games").files.values())
    for code in ("future_label=label:H,color:brown", "stub=edge:0", "b:_0,terminal:1"):
        assert code in ruby
    for target in ("18xx-maker", "csv"):
        lost = " ".join(warning.message for warning in export(title, target).warnings)
        for remark in ("on are left out: hex A10", "Stubs are left out: hex B5", "ordinary ones: hex B7"):
            assert remark in lost


def test_a_standard_rule_in_other_words_is_no_loss(tmp_path):
    change = "templates: {blocks: {modifiers: {block: {if: (hex in places) and (self.owner.is_player)}}}}"
    (tmp_path / "variant.yaml").write_text(f"format: 1\nid: changed\nextends: 1889\n{change}\n")
    result = export(compile_title(tmp_path / "variant.yaml"), "18xx.games")
    assert result.warnings == export(bundle("1889"), "18xx.games").warnings
    assert "blocks_hexes" in "".join(result.files.values())
