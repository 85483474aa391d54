"""Answers JSON-RPC 2.0 requests, one line at a time."""

import json
import traceback
from typing import Any, BinaryIO

from railwright.diagnostics import choices
from railwright.play.protocol.errors import ErrorCode, ProtocolError
from railwright.play.protocol.lines import parse, read_lines
from railwright.play.protocol.methods import METHODS, PARAMETERS, Session
from railwright_runtime import GameError, IllegalMove, RuleError, Rules

LARGEST_BATCH = 1_000

_MEMBERS = ("jsonrpc", "id", "method", "params")

Id = str | int | float | None
Response = dict[str, Any]


def serve(rules: Rules, requests: BinaryIO, responses: BinaryIO) -> None:
    """Returns at the end of the requests. Each line is answered and flushed before the next is read."""
    session = Session(rules)
    for line in read_lines(requests):
        answer = _answer_line(session, line)
        if answer:
            # ASCII has no character that a client might take for the end of a line.
            responses.write(json.dumps(answer, separators=(",", ":")).encode("ascii") + b"\n")
            responses.flush()


def _answer_line(session: Session, line: bytes | None) -> Response | list[Response] | None:
    try:
        message = parse(line)
        if not isinstance(message, list):
            return _answer(session, message)
        _check_batch(message)
    except ProtocolError as error:
        return _failed(None, error)
    answers = [_answer(session, request) for request in message]
    return [answer for answer in answers if answer]


def _check_batch(requests: list[Any]) -> None:
    if not requests:
        raise ProtocolError(ErrorCode.INVALID_REQUEST, "A batch needs at least one request.")
    if len(requests) > LARGEST_BATCH:
        raise ProtocolError(ErrorCode.TOO_LARGE, f"A batch may have at most {LARGEST_BATCH:,} requests.")


def _answer(session: Session, request: Any) -> Response | None:
    """None for a notification, which is a well-formed request without an id."""
    given_id = request.get("id") if isinstance(request, dict) else None
    if fault := _request_fault(request):
        return _failed(given_id if _is_id(given_id) else None, ProtocolError(ErrorCode.INVALID_REQUEST, fault))
    try:
        result = _call(session, request["method"], request.get("params", {}))
        response = {"jsonrpc": "2.0", "id": given_id, "result": result}
    except ProtocolError as error:
        response = _failed(given_id, error)
    return response if "id" in request else None


def _failed(request_id: Id, error: ProtocolError) -> Response:
    return {"jsonrpc": "2.0", "id": request_id, "error": error.failure}


def _is_id(given: object) -> bool:
    return given is None or type(given) in (str, int, float)


def _request_fault(request: Any) -> str | None:
    if not isinstance(request, dict):
        return "A request is an object."
    if request.get("jsonrpc") != "2.0":
        return 'A request needs "jsonrpc": "2.0".'
    for member in request:
        if member not in _MEMBERS:
            return f"A request has no member '{member:.40}'. It has: {', '.join(_MEMBERS)}."
    if not _is_id(request.get("id")):
        return "An id is a string, a number or null."
    if not isinstance(request.get("method"), str):
        return "A request names its method, as a string."
    if not isinstance(request.get("params", {}), dict | list):
        return "The params are an object, or are left out."
    return None


def _call(session: Session, method: str, params: dict[str, Any] | list[Any]) -> Any:
    """Raises only ProtocolError."""
    if method not in METHODS:
        message = f"There is no method '{method:.40}'. {choices(method[:40], list(METHODS))}"
        raise ProtocolError(ErrorCode.METHOD_NOT_FOUND, message)
    named = _named_parameters(method, params)
    try:
        return METHODS[method](session, **named)
    except ProtocolError:
        raise
    except IllegalMove as error:
        raise ProtocolError(ErrorCode.REFUSED, str(error), {"move": error.number} if error.number else None) from None
    except RuleError as error:
        raise ProtocolError(ErrorCode.RULE_FAILED, str(error), {"rule": error.rule} if error.rule else None) from None
    except GameError as error:
        raise ProtocolError(ErrorCode.INVALID_PARAMS, str(error)) from None
    except Exception as error:  # The game is still whole, so a fault in one request must not cost the client that.
        traceback.print_exc()
        raise ProtocolError(ErrorCode.INTERNAL_ERROR, f"{type(error).__name__}: {error!s:.200}") from None


def _named_parameters(method: str, params: dict[str, Any] | list[Any]) -> dict[str, Any]:
    """Checks their names. The method checks their values."""
    if isinstance(params, list):
        # Some libraries send an empty list for a call with no parameters.
        if params:
            raise ProtocolError(ErrorCode.INVALID_PARAMS, "Parameters go by name, in an object, and not by position.")
        params = {}
    declared = PARAMETERS[method]
    if any(each.kind is each.VAR_KEYWORD for each in declared):
        return params
    names = [each.name for each in declared]
    for name in params:
        if name not in names:
            message = f"{method} has no parameter '{name:.40}'. It has: {', '.join(names) or 'none'}."
            raise ProtocolError(ErrorCode.INVALID_PARAMS, message)
    for each in declared:
        if each.default is each.empty and each.name not in params:
            raise ProtocolError(ErrorCode.INVALID_PARAMS, f"{method} needs the parameter {each.name}.")
    return params
