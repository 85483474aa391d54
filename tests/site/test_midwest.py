"""Actions of 1846 that the site allows, but that none of its records here has."""

import pytest

from railwright.play.records import Replay
from tests.compiler.play.records.making import numbered
from tests.site.traces import record, states

# In one turn of this game, NYC uses the Chicago and Western Indiana, the Meat Packing Company and the Ohio & Indiana.
GAME = "wider/games/18462pVariant/18462pVariant_game_end_bank.json"
STATION, MARKER, FIRST_TILE = 65, 66, 67


@pytest.mark.parametrize("power", [STATION, MARKER])
def test_another_power_gives_up_a_private_companys_second_tile(power):
    actions = {line["n"]: line["action"] for line, _ in states(GAME) if line["n"]}
    order = [*range(1, STATION), FIRST_TILE, power]
    replay = Replay(record(GAME) | {"actions": numbered(*(actions[number] for number in order))})
    list(replay.play())
    view = replay.game.view(log=False)
    assert "F16" in view["tiles"] and "F14" not in view["tiles"]
    assert view["pending"]["action"] is None
    assert ("NYC" in view["tokens"].get("D6-3", ())) == (power == STATION)
    assert (view["vars"].get("MPC.marked") == "D6") == (power == MARKER)
