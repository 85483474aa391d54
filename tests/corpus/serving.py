"""Starts the workbench as a user does, and talks to it as its page does."""

import contextlib
import http.client
import json
import re
import subprocess
import sys


class Workbench:
    def __init__(self, port):
        self.port = port

    def request(self, path, body=None):
        """The status, the media type and the content. A request with a body is a POST."""
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=120)
        with contextlib.closing(connection):
            if body is None:
                connection.request("GET", path)
            else:
                body = body | {"revision": self.get("/api/pulse")["revision"]}
                connection.request("POST", path, json.dumps(body), {"Content-Type": "application/json"})
            response = connection.getresponse()
            media_type, content = response.headers.get_content_type(), response.read()
        return response.status, media_type, json.loads(content) if media_type == "application/json" else content

    def get(self, path):
        status, _, content = self.request(path)
        assert status == 200, content
        return content


@contextlib.contextmanager
def workbench(*arguments):
    program = [sys.executable, "-u", "-c", "from railwright.cli import main; main()"]
    command = [*program, "serve", *map(str, arguments), "--no-browser", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8") as server:
        try:
            yield Workbench(_announced_port(server.stdout))
        finally:
            server.terminate()


def _announced_port(lines):
    printed = ""
    for line in lines:
        printed += line
        address = re.search(r"http://(?:127\.0\.0\.1|localhost):(\d+)", line)
        if address:
            return int(address[1])
    raise AssertionError(f"The workbench did not start:\n{printed}")
