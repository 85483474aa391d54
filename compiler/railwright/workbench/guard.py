"""Keeps other web sites away from the workbench, and a title's text from running as a script."""

import re

from flask import Flask, Response, abort, request

from railwright.files import MEGABYTE

MOST_BYTES = 8 * MEGABYTE  # in one request

_OWN_HOST = re.compile(r"(127\.0\.0\.1|localhost)(:\d{1,5})?")  # any port, since it may be forwarded
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; font-src data:; object-src 'none'; base-uri 'none'; form-action 'none'; "
        "frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}
SHEET_POLICY = "default-src 'none'; style-src 'unsafe-inline'; font-src data:; img-src data:; frame-ancestors 'self'"


def guard(app: Flask) -> None:
    app.config["MAX_CONTENT_LENGTH"] = MOST_BYTES
    app.before_request(_refuse_strangers)
    app.after_request(_add_headers)


def _refuse_strangers() -> None:
    host = request.headers.get("Host", "").lower()
    if not _OWN_HOST.fullmatch(host):
        abort(403, "The workbench answers only at 127.0.0.1 and localhost.")
    # A link from elsewhere may lead to the page itself, which changes nothing.
    foreign = request.path != "/" and request.headers.get("Sec-Fetch-Site", "none") not in ("same-origin", "none")
    if foreign or request.headers.get("Origin", f"http://{host}") != f"http://{host}":
        abort(403, "The workbench answers only its own page.")


def _add_headers(response: Response) -> Response:
    for name, value in _HEADERS.items():
        response.headers.setdefault(name, value)
    return response
