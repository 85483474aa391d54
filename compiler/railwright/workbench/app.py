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
from railwright.play.bots import BOTS
from railwright.stages.bundle import file_stem
from railwright.stages.rule_places import RulePlaces
from railwright_runtime import GameError, IllegalMove, RuleError

from . import preview
from .autosave import WrittenMeanwhile
from .commands import COMMANDS
from .current_game import CurrentGame
from .guard import SHEET_POLICY, guard
from .history import History
from .lays import hex_offers
from .pieces import Json, manifest
from .privacy import secrets_warning
from .reference import Reference, own_folders
from .refusals import without_inner_names
from .replaying import replay, replay_report
from .scenario import scenario_folder
from .snapshot import priced_run, snapshot
from .sources import Sources

_MOVED_ON = "The game had moved on, so nothing was done. This is how it stands now."


def create_app(sources: Sources, current: CurrentGame) -> Flask:
    # Some systems map .js to plain text, and browsers then refuse the modules.
    mimetypes.add_type("text/javascript", ".js")
    app = Flask(__name__)
    app.json.sort_keys = False  # type: ignore[attr-defined]
    guard(app)
    _serialize_requests(app)
    _explain_failures(app, sources, current)
    _title_routes(app, sources)
    _game_routes(app, sources, current)
    _file_routes(app, sources, current)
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
        # Printing the sheet is slow and changes nothing, so moves need not wait for it.
        if request.path.startswith("/api/") and not request.path.startswith("/api/title/sheet"):
            flask.g.locked = lock.acquire()

    @app.teardown_request
    def leave(_: BaseException | None) -> None:
        if flask.g.pop("locked", False):
            lock.release()


def _explain_failures(app: Flask, sources: Sources, current: CurrentGame) -> None:
    @app.errorhandler(HTTPException)
    def refused(error: HTTPException) -> tuple[Json, int]:
        return {"error": error.description}, error.code or 500

    @app.errorhandler(IllegalMove)
    def illegal(error: IllegalMove) -> tuple[Json, int]:
        return {"error": without_inner_names(str(error))}, 422

    @app.errorhandler(GameError)
    @app.errorhandler(TitleError)
    def at_fault(error: Exception) -> tuple[Json, int]:
        return {"error": str(error)}, 422

    @app.errorhandler(RuleError)
    def rule_failed(error: RuleError) -> tuple[Json, int]:
        return {"error": _rule_failure(error, sources, current)}, 422

    @app.errorhandler(OSError)
    def unsaved(error: OSError) -> tuple[Json, int]:
        return {"error": f"Nothing was changed, because {error.filename} cannot be written: {error.strerror}."}, 507


def _rule_failure(error: RuleError, sources: Sources, current: CurrentGame) -> str:
    """The files say where a rule is written only while the game still follows them."""
    if error.rule is None:
        return str(error)
    is_current = sources.good and (not current.game or current.game.rules.bundle["hash"] == sources.bundle()["hash"])
    notes = RulePlaces(sources.bundle(), sources.require().report).notes_on(error) if is_current else []
    where = f" ({notes[0][0].source.name}:{notes[0][0].line})" if notes else ""
    return f"The rule {error.rule}{where} went wrong. {error}"


def _title_routes(app: Flask, sources: Sources) -> None:
    @app.get("/api/title")
    def title() -> Json:
        folder = scenario_folder(sources.good, sources.variants) if sources.good else None
        return preview.preview(sources) | {
            "scenario_folder": str(folder) if folder else None,
            "has_own_folder": bool(sources.good and own_folders(sources.good)),
        }

    @app.get("/api/title/hex")
    def title_hex() -> Json:
        return preview.inspect_hex(sources.require(), request.args["id"])

    @app.get("/api/title/tile")
    def title_tile() -> Json:
        return preview.inspect_tile(sources.require(), request.args["id"])

    reference = Reference()

    @app.get("/api/title/sheet")
    def sheet() -> Response:
        page, problems = reference.sheet(sources.require())
        if page is None:
            raise TitleError(problems)
        return Response(page, headers={"Content-Security-Policy": SHEET_POLICY})

    @app.get("/api/title/sheet/problems")
    def sheet_problems() -> Json:
        page, problems = reference.sheet(sources.require())
        return {"printed": page is not None, "problems": [preview.problem(each) for each in problems]}


def _game_routes(app: Flask, sources: Sources, current: CurrentGame) -> None:
    @app.get("/api/game")
    def game() -> Json:
        shown: Json = {
            "revision": current.revision,
            "file": str(current.autosave.path),
            "trouble": current.trouble,
            "bots": list(BOTS),
        }
        if current.game is None:
            return shown | {"game": None}
        at, seat = request.args.get("at", type=int), request.args.get("seat")
        if "replayed" in request.args:
            history = History(replay(current.history, sources.bundle()).game)
            return shown | {"game": snapshot(history, current.bots, at, playable=False) | {"replayed": True}}
        table = snapshot(current.history, current.bots, at, seat)
        return shown | {"game": table | {"can_undo": current.undo_point() is not None}}

    @app.get("/api/game/hex")
    def game_hex() -> Json:
        return hex_offers(current.position(request.args.get("at", type=int)), request.args["id"])

    @app.get("/api/game/tiles")
    def game_tiles() -> Json:
        return {"tiles": manifest(current.require().rules.bundle)}

    @app.post("/api/game/priced")
    def game_run() -> Json:
        return priced_run(current.require(), _body().get("routes", []))


def _file_routes(app: Flask, sources: Sources, current: CurrentGame) -> None:
    @app.get("/api/game/replay")
    def game_replay() -> Json:
        return replay_report(current.history, replay(current.history, sources.bundle()))

    @app.get("/api/game/file")
    def game_file() -> Json:
        name = f"{file_stem(current.require().rules.bundle)}.game.json"
        return {"name": name, "text": json.dumps(current.saved()), "warning": secrets_warning(current.require())}

    @app.get("/api/game/secrets")
    def game_secrets() -> Json:
        return {"warning": secrets_warning(current.position(request.args.get("at", type=int)))}

    @app.get("/api/game/earlier")
    def earlier_games() -> Json:
        return {"games": current.autosave.archive.listing()}


def _change_route(app: Flask, sources: Sources, current: CurrentGame) -> None:
    @app.post("/api/game/<name>")
    def change(name: str) -> Json:
        if name not in COMMANDS:
            abort(404)
        body = _body()
        current.refresh()
        if body.get("revision") != current.revision:
            abort(409, _MOVED_ON)
        try:
            return COMMANDS[name](sources, current, body) or {}
        except WrittenMeanwhile:
            current.refresh()
            abort(409, _MOVED_ON)


def _body() -> dict[str, Any]:
    """Only JSON is taken, which a form on another site cannot send."""
    try:
        body = request.get_json()
    except RecursionError:
        body = None
    if not isinstance(body, dict):
        abort(400, "The request must be a JSON object.")
    return body
