import compileall
import gc
import os

import pytest
from hypothesis import HealthCheck, settings

from tests.support import ROOT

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


def pytest_collection_finish():
    """The tests and their cases stay alive to the end, so no garbage collection needs to search them."""
    gc.freeze()
    gc.disable()


@pytest.fixture(autouse=True, scope="module")
def collect_garbage():
    """Once for each module is enough. What is left is cached, and stays alive to the end too."""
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
