"""The schemas of moves, offers, events, decisions and views accept what games give, and little else."""

import json

import pytest
from jsonschema import Draft202012Validator

from railwright.play.protocol.methods import offer_as_json
from railwright.stages.validate.schemas import validator
from railwright_runtime import Game
from tests.compiler.sources import run
from tests.node import ajv_faults
from tests.support import ROOT, bundle

PENDING = {
    "by": "Ann",
    "player": "Ann",
    "company": None,
    "step": "trading",
    "rule": "flows.stock",
    "verbs": ["pass"],
    "action": None,
    "secret": False,
}
PAID = {"event": "paid", "payer": "Ann", "payee": "bank", "amount": 5, "reason": "auction"}
RANGE = {"min": 1, "max": 9, "step": 1}
BID = {"by": "Ann", "do": "bid", "card": "MF", "price": 35}


def is_valid(name, data):
    return validator(f"play.schema.json#/$defs/{name}").is_valid(data)


@pytest.mark.parametrize("name", ["play", "engine", "conformance"])
def test_it_is_a_schema(name):
    Draft202012Validator.check_schema(json.loads((ROOT / "schema" / f"{name}.schema.json").read_bytes()))


@pytest.mark.parametrize(
    ("name", "good", "damage"),
    [
        ("Move", BID, {"price": RANGE}),
        ("Move", BID, {"price": 35.5}),
        ("Move", BID, {"hex": "A1"}),
        ("Move", {"do": "pass"}, {"do": "dance"}),
        ("Move", {"do": "pass"}, {"do": "par"}),
        ("Move", {"do": "use", "action": "buy", "price": 5}, {"price": RANGE}),
        ("Move", {"do": "run", "routes": []}, {"routes": [{"train": "2"}]}),
        ("LoggedMove", BID, {"by": None}),
        ("Offer", BID | {"price": RANGE}, {"price": {"min": 1, "max": 9}}),
        ("Offer", BID | {"price": RANGE}, {"card": RANGE}),
        ("Offer", {"by": "Ann", "do": "pass"}, {"do": "end_game"}),
        ("Offer", {"by": "Ann", "do": "use", "action": "buy", "price": RANGE}, {"price": {"from": 1}}),
        ("Event", PAID, {"amount": "5"}),
        ("Event", PAID, {"event": "floated"}),
        ("Event", {"event": "routes_run", "company": "AR", "routes": [], "revenue": 0}, {"routes": [{"train": "2"}]}),
        ("Pending", PENDING, {"verbs": ["dance"]}),
        ("Pending", PENDING, {"cheapest": 80}),
        ("Pending", PENDING | {"step": "buy_train", "cheapest": 80}, {"revenue": 80}),
    ],
)
def test_one_wrong_field_is_refused(name, good, damage):
    assert is_valid(name, good) and not is_valid(name, good | damage)


def test_a_view_with_one_wrong_part_is_refused():
    view = Game(bundle("1889"), 2).view()
    company = view["companies"]["AR"]
    assert is_valid("View", view)
    for damage in ({"cell": [1]}, {"certificates": [["ipo", 20, 0]]}, {"closed": False}):
        assert not is_valid("View", view | {"companies": {"AR": company | damage}})
    assert not is_valid("View", view | {"tiles": {"A1": [0, "8"]}})


def test_the_scenarios_of_later_primitives_give_nothing_else(monkeypatch):
    """They reach events and decisions that short games of the bundled titles do not."""
    seen = {}
    apply = Game.apply

    def note(name, data):
        seen[name, json.dumps(data)] = data

    def noting_apply(game, move):
        for offer in game.legal() if game.pending()["player"] else ():
            note("Offer", offer_as_json(offer))
        events = apply(game, move)
        note("View", game.view(game.players[0]))
        return events

    monkeypatch.setattr(Game, "apply", noting_apply)
    folder = ROOT / "tests/compiler/stages/language/scenarios"
    files = [folder / f"{name}.yaml" for name in ("procedures", "companies", "trains-and-debts", "tokens")]
    assert run("test", "1889", *files).exit_code == 0
    faults = ajv_faults([(f"play.schema.json#/$defs/{name}", data) for (name, _), data in seen.items()])
    assert [(text, fault) for (_, text), fault in zip(seen, faults, strict=True) if fault] == []
    everything = "".join(text for _, text in seen)
    rare = ("cash_short", "company_closed", "token_refused", "amounts", "slotless", "reservations", "share_percent")
    assert [word for word in rare if f'"{word}"' not in everything] == []
