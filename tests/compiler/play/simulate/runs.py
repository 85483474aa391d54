"""Short runs for the tests here."""

import contextlib
import functools
import json

from railwright.play.simulate.batches import play_all
from railwright.play.simulate.plan import make_plan
from railwright.play.simulate.report import make_report
from railwright.play.simulate.tally import Tally
from railwright.play.simulate.workers import InProcess
from tests.compiler import sources

invoke = sources.run

# One stock round and one operating round, for tests that need many games and not good ones.
BRIEF = "remove: [{}]".format(
    ", ".join(
        f"flows.main.{each}" for each in ["sr2", "or2", "or3", "auction", "sr3", "or4", "or5", "sr4", "or6", "or7"]
    )
)


def variant(folder, text, name="changed"):
    return sources.variant(folder, text, name, "18svea")


def simulate(*arguments, status=0):
    done = invoke("simulate", *arguments, "--workers", 1, "--format", "json")
    assert done.exit_code == status, done.output
    return json.loads(done.stdout)


def run(plan, workers, **hooks):
    tallies = [Tally() for _ in plan.rule_sets]
    with contextlib.closing(workers):
        play_all(plan, workers, tallies, **hooks)
    return make_report(plan, tallies)


@functools.cache
def reference():
    """A plan with a comparison, and its report from this process."""
    plan = make_plan("18svea/short", games=10, seed=5, sweeps={"trains.2.price": ["30"]})
    return plan, run(plan, InProcess())


def row(report, topic, name):
    return next(each for each in report["measures"][topic] if each["id"] == name)
