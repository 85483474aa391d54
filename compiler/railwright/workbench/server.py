"""Serves the application to this computer alone."""

import logging
import os
import socket
from collections.abc import Sequence

import waitress
from flask import Flask

from .guard import MOST_BYTES


def listen(ports: Sequence[int]) -> socket.socket:
    """A socket on the first of these ports that is free. Port 0 stands for any."""
    try:
        return socket.create_server(("127.0.0.1", ports[0]))
    except OSError as error:
        if ports[1:]:
            return listen(ports[1:])
        cause = os.strerror(error.errno or 0)
        raise OSError(f"Port {ports[0]} cannot be used: {cause}. Give another with --port.") from None


def serve(app: Flask, listener: socket.socket) -> None:
    """Returns on Ctrl-C."""
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # requests wait for each other by design
    waitress.serve(app, sockets=[listener], max_request_body_size=MOST_BYTES + 1, ident="railwright", _quiet=True)
