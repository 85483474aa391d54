"""The errors that a client can be given."""

from enum import IntEnum
from typing import NotRequired, TypedDict


class ErrorCode(IntEnum):
    """The negative ones are JSON-RPC's own. Clients act on these numbers, so they never change."""

    PARSE_ERROR = -32700
    INVALID_REQUEST = -32600
    METHOD_NOT_FOUND = -32601
    INVALID_PARAMS = -32602
    INTERNAL_ERROR = -32603
    REFUSED = 1
    RULE_FAILED = 2
    NO_GAME = 3
    TOO_LARGE = 4


class ErrorData(TypedDict, total=False):
    rule: str  # the id of the title's rule that failed
    move: int  # which move of a saved game was refused, from 1


class Failure(TypedDict):
    """Why a request was not carried out. The game is as it was."""

    code: ErrorCode
    message: str  # for people; its words may change
    data: NotRequired[ErrorData]


class ProtocolError(Exception):
    def __init__(self, code: ErrorCode, message: str, data: ErrorData | None = None) -> None:
        super().__init__(message)
        self.failure: Failure = {"code": code, "message": message}
        if data:
            self.failure["data"] = data
