"""Requests to a real server that this module starts on 127.0.0.1."""

import json
import socket

import pytest
from click.testing import CliRunner

from railwright.cli import main
from railwright.workbench.guard import MOST_BYTES
from railwright.workbench.server import listen
from tests.compiler.workbench.bench import Server

JSON = {"Content-Type": "application/json"}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    running = Server("18svea", tmp_path_factory.mktemp("guard") / "game.json")
    yield running
    running.kill()


def start(server, headers):
    body = json.dumps({"revision": server.revision(), "players": 2})
    return server.request("POST", "/api/game/start", body, headers)[0]


def test_it_listens_on_the_loopback_address_and_finds_a_free_port(server):
    with listen([server.port, 0]) as listener:
        assert listener.getsockname()[0] == "127.0.0.1"
        assert listener.getsockname()[1] != server.port


@pytest.mark.parametrize("host", ["example.test", "127.0.0.1.example.test", "localhost@example.test", ""])
@pytest.mark.parametrize("path", ["/", "/api/game", "/static/main.js"])
def test_a_foreign_host_is_refused(server, host, path):
    assert server.request("GET", path)[0] == 200
    assert server.request("GET", path, headers={"Host": host})[0] == 403


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "http://example.test"},
        {"Origin": "null"},
        {"Origin": "http://127.0.0.1:1"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
    ],
)
def test_another_site_can_neither_read_nor_play(server, headers):
    before = server.revision()
    assert server.request("GET", "/api/game", headers=headers)[0] == 403
    assert start(server, JSON | headers) == 403
    assert server.revision() == before


def test_only_json_from_its_own_page_is_taken(server):
    assert start(server, {"Content-Type": "text/plain"}) == 415
    assert start(server, JSON | {"Origin": server.url[:-1]}) == 200


@pytest.mark.parametrize("path", ["../app.py", "%2e%2e/app.py", "..%2fapp.py", "..%5capp.py", "%00", "play", "{save}"])
def test_no_file_outside_the_assets_is_served(server, path):
    assert start(server, JSON) == 200
    status, text, _ = server.request("GET", "/static/" + path.format(save=str(server.save).replace("/", "%2f")))
    assert status in (308, 404)
    assert "import" not in text and "bundle" not in text


def test_a_large_upload_is_refused_before_it_is_read(server):
    assert server.request("POST", "/api/game/open", headers=JSON | {"Content-Length": MOST_BYTES + 1})[0] == 413


def test_no_script_may_run_but_the_page_s_own(server):
    assert "default-src 'self'" in server.request("GET", "/")[2]["Content-Security-Policy"]
    assert "default-src 'none'" in server.request("GET", "/api/title/sheet")[2]["Content-Security-Policy"]


def test_the_command_says_what_is_wrong(tmp_path):
    def fails(*words):
        result = CliRunner().invoke(main, ["serve", *words, "--no-browser"])
        assert result.exit_code == 1
        return result.output

    notes = tmp_path / "notes.txt"
    notes.write_text("Not a game.")
    assert "18svea" in fails("18svae")
    assert "not JSON" in fails("18svea", "--save", str(notes))
    assert notes.read_text() == "Not a game."
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        assert f"Port {port} cannot be used" in fails("18svea", "--port", port, "--save", str(tmp_path / "game.json"))
