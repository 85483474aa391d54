"""Scenarios: games written in YAML with what should hold along the way, so that rules are tested without Python."""

from railwright.play.scenarios.files import Scenario, read_scenarios, scenario_files
from railwright.play.scenarios.playing import Moment
from railwright.play.scenarios.table import Table

__all__ = ["Moment", "Scenario", "Table", "read_scenarios", "scenario_files"]
