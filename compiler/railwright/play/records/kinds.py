"""Tells a record from a saved game, and says what a file from 18xx.games is when it holds no moves to replay."""

from typing import Any

from railwright.play.records.actions import Json
from railwright_runtime import GameError


def is_record(data: Any) -> bool:
    """Whether this comes from 18xx.games. It may still turn out to hold no game: see `require_actions`."""
    if not isinstance(data, dict) or "bundle" in data:
        return False
    is_summary = "title" in data and "players" in data
    return "actions" in data or is_summary or _is_list_of_games(data) or _is_error(data)


def require_actions(record: Json) -> None:
    """Raises GameError for what the site gives in place of a game's actions."""
    if record.get("actions"):
        return
    if _is_error(record):
        raise GameError(f"This is no game, but an error from 18xx.games: {record['error']!s:.200}")
    if _is_list_of_games(record):
        raise GameError(f"This is a list of games from 18xx.games, without their moves. {_where_to_get(None)}")
    if record.get("status") == "archived":
        message = "This game is archived: 18xx.games has deleted its moves, so it cannot be replayed."
        scores = ", ".join(f"{name:.40} {score!s:.20}" for name, score in _named_scores(record))
        raise GameError(f"{message} It kept only the result: {scores:.400}." if scores else message)
    if record.get("loaded") is False or "actions" not in record:
        raise GameError(f"This is the summary of a game, without its moves. {_where_to_get(record.get('id'))}")


def pin_of(record: Json) -> str | None:
    """The version of the site's engine that the game is tied to, if it is."""
    settings = record.get("settings")
    pin = settings.get("pin") if isinstance(settings, dict) else None
    return f"{pin!s:.40}" if pin else None


def about_pin(pin: str) -> str:
    return f"The game is pinned to an old version of the site's engine ({pin}), whose rules may differ from today's."


def _is_error(data: Json) -> bool:
    return "error" in data and "title" not in data


def _is_list_of_games(data: Json) -> bool:
    return isinstance(data.get("games"), list)


def _where_to_get(game_id: object) -> str:
    number = game_id if type(game_id) is int else "ID"
    return f"Get the whole game from the site's /api/game/{number}, or from Tools, Game Data on the game's page."


def _named_scores(record: Json) -> list[tuple[str, Any]]:
    result, players = record.get("result"), record.get("players")
    if not isinstance(result, dict):
        return []
    seats = [seat for seat in players if isinstance(seat, dict)] if isinstance(players, list) else []
    names = {str(seat.get("id")): str(seat["name"]) for seat in seats if seat.get("name")}
    return [(names.get(key, str(key)), score) for key, score in result.items()]
