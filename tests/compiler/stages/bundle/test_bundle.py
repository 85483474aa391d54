import hashlib
import json

import pytest

from railwright.stages.bundle import as_text
from railwright.stages.validate import validator
from tests.compiler.sources import clean, variant
from tests.support import TITLES, bundle


@pytest.mark.parametrize("game", TITLES)
def test_a_bundle_fits_its_schema_and_its_hash(game):
    written = json.loads(as_text(bundle(game)))
    assert written == bundle(game)
    assert [error.message[:200] for error in validator("bundle").iter_errors(written)] == []
    digest = written.pop("hash")
    assert hashlib.sha256(json.dumps(written, sort_keys=True, separators=(",", ":")).encode()).hexdigest() == digest
    assert written["id"] == game


def test_the_hash_follows_the_game_and_not_its_layout(tmp_path):
    bodies = ["bank: 9000\ncert_limit: 9", "# A comment\ncert_limit: '9'\n\nbank:   9000", "bank: 9001\ncert_limit: 9"]
    first, same, other = (as_text(clean(variant(tmp_path, body))) for body in bodies)
    assert first == same
    assert json.loads(first)["hash"] != json.loads(other)["hash"]


def test_every_guess_is_listed(tmp_path):
    changed = clean(variant(tmp_path, "trains: {2: {assumed: A}}\nmap: {hexes: {A10: {assumed: B}}}"))
    new = [found for found in changed["assumptions"] if found not in bundle("1889")["assumptions"]]
    assert new == [{"path": "map.hexes.A10", "reason": "B"}, {"path": "trains.2", "reason": "A"}]
