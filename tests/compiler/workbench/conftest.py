import json
import shutil

import pytest

from railwright.workbench.app import create_app
from railwright.workbench.autosave import Autosave
from railwright.workbench.current_game import CurrentGame
from railwright.workbench.sources import Sources
from tests.compiler.workbench.bench import LAPTOP, QUIET, Server, Table
from tests.support import need


@pytest.fixture(scope="module")
def browser():
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    need(program, "needs chromium on PATH")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=15_000)
    with sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=program, args=QUIET)


@pytest.fixture
def serve(tmp_path):
    servers = []

    def start(game, port=0):
        servers.append(Server(game, tmp_path / "saved" / "game.json", port))
        return servers[-1]

    yield start
    for server in servers:
        server.kill()


@pytest.fixture
def sit(browser, serve):
    """Opens a page on a game, or on a server that is running. No page may raise an error or look abroad."""
    tables = []

    def open_page(game, **options):
        server = game if isinstance(game, Server) else serve(game)
        tables.append(Table(browser.new_page(**{"viewport": LAPTOP} | options), server))
        return tables[-1]

    yield open_page
    for table in tables:
        table.page.close()
    assert [fault for table in tables for fault in table.faults] == []


class Client:
    """The application without a socket or a browser."""

    def __init__(self, game, save, variants=()):
        self.current = CurrentGame(Autosave(save))
        self.http = create_app(Sources(str(game), variants), self.current).test_client()

    def get(self, path, **fields):
        return self.http.get(f"/api/{path}", query_string=fields).json

    def game(self, **fields):
        return self.get("game", **fields)["game"]

    def post(self, command, **fields):
        return self.http.post(f"/api/game/{command}", json={"revision": self.get("pulse")["revision"], **fields})

    def change(self, command, **fields):
        response = self.post(command, **fields)
        assert response.status_code == 200, response.json
        return response.json

    def open(self, saved):
        self.change("open", name="game.json", text=json.dumps(saved))


@pytest.fixture
def client(tmp_path):
    return lambda game, variants=(): Client(game, tmp_path / "saved" / "game.json", variants)


@pytest.fixture
def variant(tmp_path):
    """Writes a variant of the user's own, and gives its folder."""

    def write(text=""):
        folder = tmp_path / "mine"
        folder.mkdir(exist_ok=True)
        (folder / "game.yaml").write_text(f"format: 1\nid: mine\nextends: 18svea\n{text}", encoding="utf-8")
        return folder

    return write
