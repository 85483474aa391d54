import pytest

from tests.corpus.stored import contents


@pytest.fixture(scope="session")
def unpacked(tmp_path_factory):
    folder = tmp_path_factory.mktemp("corpus")
    for name, content in contents().items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return folder


@pytest.fixture(autouse=True)
def in_the_users_folder(unpacked, monkeypatch):
    monkeypatch.chdir(unpacked)
