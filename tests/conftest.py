import compileall
import gc
import os
from collections import defaultdict

import pytest
from hypothesis import HealthCheck, settings

from tests.support import ROOT

# These put one check to every title, record, recipe or rule. Together they take over a third of the time.
SWEEPS = {
    "compiler/authoring/importer/test_games.py",
    "compiler/files/test_outputs.py",
    "compiler/outputs/export/site/test_changed_titles.py",
    "compiler/outputs/export/test_conformance.py",
    "compiler/outputs/export/test_maker_print.py",
    "compiler/play/records/test_odd_games.py",
    "compiler/stages/playability/test_warnings.py",
    "compiler/test_house_rules.py",
    "compiler/words/test_changed_rules.py",
    "compiler/words/test_recipes.py",
    "compiler/words/test_sentences.py",
    "corpus/test_interface.py",
    "corpus/test_stored_games.py",
    "corpus/test_stored_sources.py",
    "docs/test_cookbook.py",
    "runtime/test_random_play.py",
    "site/test_facts.py",
    "site/test_positions.py",
    "site/test_records.py",
    "site/test_whole.py",
}
FEWEST_CASES_SAMPLED = 10

settings.register_profile(
    "quick", derandomize=True, deadline=None, database=None, max_examples=30, suppress_health_check=list(HealthCheck)
)
settings.register_profile("deep", settings.get_profile("quick"), derandomize=False, max_examples=2000)
settings.load_profile(os.environ.get("HYPOTHESIS_PROFILE", "quick"))


def pytest_sessionstart(session):
    """Many tests start a process. Under PYTHONDONTWRITEBYTECODE, each would compile our source again."""
    if not hasattr(session.config, "workerinput"):
        for folder in ("compiler", "runtime"):
            compileall.compile_dir(ROOT / folder, quiet=2)


def takes_a_sample(config):
    """Whoever names the tests to run gets all their cases, and so does CI."""
    is_whole_suite = config.args_source != config.ArgsSource.ARGS and not config.option.keyword
    return is_whole_suite and not os.environ.get("EVERY_CASE")


def pytest_report_header(config):
    if takes_a_sample(config):
        return "The long sweeps take every third case. EVERY_CASE=1 runs them all, as CI does."
    return None


def pytest_collection_modifyitems(config, items):
    if not takes_a_sample(config):
        return
    sweeps = defaultdict(list)
    for item in items:
        if item.path.relative_to(ROOT / "tests").as_posix() in SWEEPS:
            sweeps[item.path, item.originalname].append(item)
    long_ones = [cases for cases in sweeps.values() if len(cases) >= FEWEST_CASES_SAMPLED]
    left_out = {case for cases in long_ones for number, case in enumerate(cases) if number % 3}
    config.hook.pytest_deselected(items=list(left_out))
    items[:] = [item for item in items if item not in left_out]


def pytest_collection_finish():
    """The tests and their cases stay alive to the end, so no garbage collection needs to search them."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(autouse=True, scope="module")
def keep_what_is_cached():
    """Nor need it search the titles and games that earlier modules have cached."""
    yield
    gc.collect()
    gc.freeze()


@pytest.fixture(autouse=True, scope="session")
def own_settings_folder(tmp_path_factory):
    """Commands note what they write in the user's settings folder, which the tests must leave alone."""
    with pytest.MonkeyPatch.context() as patch:
        for variable in ("XDG_CONFIG_HOME", "APPDATA"):
            patch.setenv(variable, str(tmp_path_factory.mktemp("settings")))
        yield
