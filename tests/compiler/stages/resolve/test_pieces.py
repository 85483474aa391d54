import pytest

from tests.compiler.sources import by_id, clean, only, underlined, variant


def test_defaults(tmp_path):
    body = (
        "trains: {7E: {price: 1, count: 1, before: D}}\ncompanies: {X: {home: A10, tokens: [0]}, AR: {color: '#F0a'}}"
    )
    changed = clean(variant(tmp_path, body))
    trains, companies = by_id(changed["trains"]), by_id(changed["companies"])
    assert (trains["7E"]["stops"], trains["7E"]["name"], trains["D"]["stops"], trains["D"]["count"]) == (
        7,
        "7E",
        None,
        None,
    )
    assert (companies["X"]["abbreviation"], sum(companies["X"]["shares"])) == ("X", 100)
    assert (companies["X"]["home"], companies["AR"]["color"]) == ({"hex": "A10", "stop": 0}, "#ff00aa")


def test_one_figure_serves_every_player_count(tmp_path):
    changed = clean(variant(tmp_path, "players: {min: 6, max: 7}\nstarting_cash: 300\ncert_limit: {7: 9}"))
    assert [tuple(seats.values()) for seats in changed["players"]] == [(6, 300, 11), (7, 300, 9)]


@pytest.mark.parametrize(
    ("body", "code", "marked", "words"),
    [
        ("trains: {2: {price: 45 kr}}", "wrong-type", "45 kr", "without 'kr'"),
        ("bank: 12,5", "bad-value", "12,5", "decimal comma"),
        ("bank: 7 000", "bad-value", "7 000", "7000"),
        ("trains: {2: {count: 057}}", "bad-value", "057", "leading zero"),
        ("trains: {d: {price: 1}}", "missing-key", "d", "Letter case"),
        ("trains: {2: {quantity: 1}}", "unknown-key", "quantity", "'count'"),
        ("trains: {2: {rusts_on: null}}", "bad-value", "null", "`remove: [trains.2.rusts_on]`"),
        ("trains: {2: {rusts_on: 4, 5}}", "needs-quotes", "4, 5", "[4, 5]"),
        ("trains:\n2:\n  price: 1", "unknown-key", "2", "indent"),
        ("trains: {2: {rusts_on: 2}}", "bad-train", "2", "later train"),
        ("trains: {E: {price: 1, count: 1, after: 6}}", "missing-key", "E", "stops"),
        ("trains: {8: {price: 1, count: 1}}", "bad-train", "8", "before: D"),
        ("trains: {8: {price: 1, count: 1, after: 66}}", "unknown-id", "66", "'6'"),
        ("trains: {D: {available_in: 7}}", "unknown-id", "7", "Choose from"),
        ("trains: {D: {trade_in: {d: 1}}}", "unknown-id", "d", "'D'"),
        ("trains: {D: {trade_in: {4: 1200}}}", "bad-train", "1200", "Lower"),
        ("trains: {3: {count: unlimited}}", "unreachable-phase", "unlimited", "a count"),
        ("trains: {5: {count: 0}}", "unreachable-phase", "0", "Remove the phase"),
        ("phases: {4: {on: 3}}", "unreachable-phase", "3", "train of its own"),
        ("phases: {4: {on: 6}}", "unreachable-phase", "6", "in order"),
        ("companies: {ar: {color: red}}", "taken-id", "ar", "'AR'"),
        ("companies: {ARR: {color: red}}", "missing-key", "ARR", "'AR'"),
        ("companies: {bank: {home: A10, tokens: [0]}}", "taken-id", "bank", "another"),
        ("companies: {AR: {shares: [40, 60]}}", "bad-shares", "[40, 60]", "60 first"),
        ("companies: {AR: {color: ff0000}}", "bad-color", "ff0000", '"#ff0000"'),
        ("cards: {AR: {name: Awa}}", "taken-id", "AR", "another id"),
        ("cards: {late: {name: Late, min_players: 7}}", "player-count", "7", "Lower"),
        ("companies: {AR: {shares: [35, 35, 15, 15]}}", "bad-shares", "[35, 35, 15, 15]", "multiple"),
        ("cards: {UTF: {params: {late_incom: 9}}}", "unused-name", "late_incom", "'late_income'"),
        ("values: {bid_incremnt: {base: 9, text: x}}", "unused-name", "bid_incremnt", "'bid_increment'"),
        ("cards: {UTFF: {price: 9}}", "missing-key", "UTFF", "'UTF'"),
        ("players: {min: 7}", "player-count", "7", "raise 'max'"),
        ("starting_cash: {7: 300}", "player-count", "7", "max: 7"),
        ("starting_cash: {6: 2000}", "small-bank", "2000", "12000"),
        ("currency: kr", "bad-value", "kr", "{amount} kr"),
    ],
)
def test_a_mistake_is_one_diagnostic_in_the_variant(tmp_path, body, code, marked, words):
    found = only(variant(tmp_path, body))
    assert (found.code, found.place.source.layer, underlined(found.place)) == (code, "v", marked)
    assert words in found.hint
