"""A real `railwright serve` on 127.0.0.1, and a page of it in Chromium."""

import http.client
import json
import re
import subprocess
import sys

QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
LAPTOP, TABLET = {"width": 1366, "height": 768}, {"width": 820, "height": 1180}
PHONE = {"width": 390, "height": 844}
_SETTLE = """async (task) => {
    const heading = () => document.querySelector("#turn > h2")?.textContent ?? "";
    for (const start = Date.now(); document.body.ariaBusy !== "false" || !heading().match(task); ) {
        if (Date.now() - start > 15000) throw new Error(`The page stopped at: ${heading()}`);
        await new Promise((resolve) => setTimeout(resolve, 5));
    }
}"""


class Server:
    def __init__(self, game, save, port=0):
        self.game, self.save = game, save
        main = "from railwright.cli import main; main()"
        options = ["--port", str(port), "--no-browser", "--save", str(save)]
        self.process = subprocess.Popen(
            [sys.executable, "-c", main, "serve", str(game), *options], stdout=subprocess.PIPE, text=True
        )
        self.url, port = re.search(r"(http://127\.0\.0\.1:(\d+)/)", self.process.stdout.readline()).group(1, 2)
        self.port = int(port)

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def request(self, method, path, body=None, headers=()):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=30)
        try:
            connection.request(method, path, body, dict(headers))
            response = connection.getresponse()
            return response.status, response.read().decode(), response.headers
        finally:
            connection.close()

    def revision(self):
        return json.loads(self.request("GET", "/api/pulse")[1])["revision"]

    def open(self, game):
        body = json.dumps({"revision": self.revision(), "name": "game.json", "text": json.dumps(game.save())})
        status, text, _ = self.request("POST", "/api/game/open", body, {"Content-Type": "application/json"})
        assert status == 200, text

    def saved(self):
        return json.loads(self.save.read_text())


class Table:
    """Presses what a player would press, and waits for the answer."""

    def __init__(self, page, server):
        self.page, self.server, self.faults = page, server, []
        page.set_default_timeout(15_000)
        page.on("pageerror", lambda error: self.faults.append(error.stack))
        page.on("console", lambda said: "Content Security" in said.text and self.faults.append(said.text))
        page.on("request", lambda sent: server.url[:-1] in sent.url or self.faults.append(sent.url))
        page.goto(server.url)
        self.turn, self.log = page.locator("#turn"), page.locator("#log")

    def settle(self, task=""):
        """Waits until no change is under way and the turn's heading matches. Looking often keeps long games quick."""
        self.page.evaluate(_SETTLE, task)

    def press(self, name, within=None):
        (within or self.page).get_by_role("button", name=name, exact=isinstance(name, str)).first.click()
        self.settle()

    def command(self, name):
        self.press("Game")
        self.press(name)

    def start(self, *names, bots=(), by_hand=False, seed=None):
        self.press(f"{len(names)} players")
        for seat, name in enumerate(names, 1):
            self.page.get_by_label(f"Name of player {seat}").fill(name)
            if name in bots:
                self.page.get_by_label(f"Who plays seat {seat}").select_option("default")
        self.page.get_by_text("Chance", exact=True).click()
        self.page.get_by_label("Choose every draw by hand").set_checked(by_hand)
        self.page.get_by_label("Seed").fill("" if seed is None else str(seed))
        self.press("Start the game")

    def hex(self, name):
        return self.page.locator(f'.targets [data-key="hex {name}"]:visible')

    def lay(self, name, tile, rotation):
        self.hex(name).click()
        choice = self.turn.get_by_role("button", name=f"Tile {tile}", exact=True)
        if choice.get_attribute("aria-pressed") == "false":
            choice.click()
        for _ in range(6):
            if self.page.locator(".ghost [data-tile]").get_attribute("data-rotation") == str(rotation):
                return self.press(re.compile(f"^Lay tile {tile}"))
            self.hex(name).click()
        raise AssertionError(f"Tile {tile} never came to rotation {rotation}.")

    def pass_(self):
        self.turn.locator(".pass").click()
        self.settle()

    def offered(self, name):
        return self.page.get_by_role("button", name=name, disabled=False).count() > 0

    def skip_to(self, task):
        for _ in range(40):
            if task in self.task():
                return
            self.pass_()
        raise AssertionError(f"{task} never came.")

    def task(self):
        return self.turn.locator("> h2").inner_text()

    def player(self, name):
        return self.page.locator("#players").get_by_role("article", name=name, exact=True)

    def article(self, name):
        return self.page.locator("#board").get_by_role("article", name=name, exact=True)
