"""The web application: its page, and the requests that the page makes. They are no public interface."""

import json
import mimetypes
import threading
from typing import Any

import flask
from flask import Flask, Response, abort, request
from werkzeug.exceptions import HTTPException

from railwright.diagnostics import TitleError
from railwright.outputs.draw import font_css
from railwright.outputs.sheets.printing import print_title
from railwright.play.bots import BOTS
from railwright.stages.base import compile_base
from railwright.stages.bundle import file_stem
from railwright_runtime import GameError, RuleError

from . import preview
from .commands import COMMANDS
from .current_game import CurrentGame
from .guard import SHEET_POLICY, guard
from .lays import hex_offers
from .pieces import Json, manifest
from .replaying import replay
from .scenario import scenario_folder
from .snapshot import priced_run, snapshot
from .sources import Sources


def create_app(sources: Sources, current: CurrentGame) -> Flask:
    # Some systems map .js to plain text, and browsers then refuse the modules.
    mimetypes.add_type("text/javascript", ".js")
    app = Flask(__name__)
    app.json.sort_keys = False  # type: ignore[attr-defined]
    guard(app)
    _serialize_requests(app)
    _explain_failures(app)
    _title_routes(app, sources)
    _game_routes(app, sources, current)
    _change_route(app, sources, current)

    @app.get("/")
    def page() -> Response:
        return app.send_static_file("index.html")

    @app.get("/fonts.css")
    def fonts() -> Response:
        return Response(font_css(), mimetype="text/css")

    @app.get("/api/pulse")
    def pulse() -> Json:
        sources.refresh()
        current.refresh()
        return {"version": sources.version, "revision": current.revision}

    return app


def _serialize_requests(app: Flask) -> None:
    """One request at a time reads or changes the title and the game."""
    lock = threading.Lock()

    @app.before_request
    def enter() -> None:
        if request.path.startswith("/api/"):
            flask.g.locked = lock.acquire()

    @app.teardown_request
    def leave(_: BaseException | None) -> None:
        if flask.g.pop("locked", False):
            lock.release()


def _explain_failures(app: Flask) -> None:
    @app.errorhandler(HTTPException)
    def refused(error: HTTPException) -> tuple[Json, int]:
        return {"error": error.description}, error.code or 500

    @app.errorhandler(GameError)
    @app.errorhandler(TitleError)
    def at_fault(error: Exception) -> tuple[Json, int]:
        rule = error.rule if isinstance(error, RuleError) else None
        return {"error": f"The rule {rule} went wrong. {error}" if rule else str(error)}, 422

    @app.errorhandler(OSError)
    def unsaved(error: OSError) -> tuple[Json, int]:
        return {"error": f"Nothing was changed, because {error.filename} cannot be written: {error.strerror}."}, 507


def _title_routes(app: Flask, sources: Sources) -> None:
    @app.get("/api/title")
    def title() -> Json:
        folder = scenario_folder(sources.good, sources.variants) if sources.good else None
        return preview.preview(sources) | {"scenario_folder": str(folder) if folder else None}

    @app.get("/api/title/hex")
    def title_hex() -> Json:
        return preview.inspect_hex(sources.require(), request.args["id"])

    @app.get("/api/title/tile")
    def title_tile() -> Json:
        return preview.inspect_tile(sources.require(), request.args["id"])

    @app.get("/api/title/sheet")
    def sheet() -> Response:
        title = sources.require()
        files = print_title(title, pdf=False, compare=compile_base(title)).files
        page = next(text for name, text in files.items() if name.endswith(".html"))
        return Response(page, headers={"Content-Security-Policy": SHEET_POLICY})


def _game_routes(app: Flask, sources: Sources, current: CurrentGame) -> None:
    @app.get("/api/game")
    def game() -> Json:
        shown = {"revision": current.revision, "file": str(current.autosave.path), "trouble": current.trouble}
        if current.game is None:
            return shown | {"bots": list(BOTS), "game": None}
        table = snapshot(current.history, current.bots, request.args.get("at", type=int), request.args.get("seat"))
        return shown | {"bots": list(BOTS), "game": table | {"can_undo": current.undo_point() is not None}}

    @app.get("/api/game/hex")
    def game_hex() -> Json:
        return hex_offers(current.position(request.args.get("at", type=int)), request.args["id"])

    @app.get("/api/game/tiles")
    def game_tiles() -> Json:
        return {"tiles": manifest(current.require().rules.bundle)}

    @app.post("/api/game/priced")
    def game_run() -> Json:
        return priced_run(current.require(), _body().get("routes", []))

    @app.get("/api/game/replay")
    def game_replay() -> Json:
        return {"refusal": replay(current.history, sources.bundle()).refusal}

    @app.get("/api/game/file")
    def game_file() -> Json:
        saved = current.require().save() | {"bots": current.bots}
        return {"name": f"{file_stem(saved['bundle'])}.game.json", "text": json.dumps(saved)}


def _change_route(app: Flask, sources: Sources, current: CurrentGame) -> None:
    @app.post("/api/game/<name>")
    def change(name: str) -> Json:
        if name not in COMMANDS:
            abort(404)
        body = _body()
        current.refresh()
        if body.get("revision") != current.revision:
            abort(409, "The game had moved on, so nothing was done. This is how it stands now.")
        return COMMANDS[name](sources, current, body) or {}


def _body() -> dict[str, Any]:
    """Only JSON is taken, which a form on another site cannot send."""
    try:
        body = request.get_json()
    except RecursionError:
        body = None
    if not isinstance(body, dict):
        abort(400, "The request must be a JSON object.")
    return body
