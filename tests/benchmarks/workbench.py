"""From saving a variant to seeing the change in Chromium."""

import shutil
import statistics
import tempfile
import time
from pathlib import Path

from tests.benchmarks import Row
from tests.compiler.workbench.bench import LAPTOP, QUIET, Server
from tests.support import bundle, need

SAVES = 7
# The smallest title, the best known, and the two with the most rules.
TITLES = ["18svea", "1830", "1846", "1867"]
# What each screen shows.
SCREENS = {
    "Map": "document.querySelector('#exhibit')",
    "Reference": "document.querySelector('iframe:not(.loading)')?.contentDocument.body",
}


def redraws(page, folder, title):
    """Renames a company's home or else any place, which the map and the reference sheet both show."""
    homes = [company["home"]["hex"] for company in bundle(title)["companies"] if company["home"]]
    named = [place["id"] for place in bundle(title)["map"]["hexes"] if place["name"]]
    hex_id = (homes or named)[0]

    def save(name):
        text = f"format: 1\nid: mine\nextends: {title}\nmap: {{hexes: {{{hex_id}: {{name: {name}}}}}}}\n"
        (folder / "mine.yaml").write_text(text, encoding="utf-8")

    save("Start")
    server = Server(folder / "mine.yaml", folder / "game.json")
    try:
        page.goto(server.url)
        for screen, element in SCREENS.items():
            page.get_by_role("link", name=screen).click()
            times = []
            for name in (f"{screen[0]}x{number}" for number in range(SAVES + 1)):
                time.sleep(0.5 + 0.037 * len(times))  # out of step with the page's polling
                started = time.perf_counter()
                save(name)
                page.wait_for_function(f"(name) => {element}?.textContent.includes(name)", arg=name)
                times.append(time.perf_counter() - started)
            yield screen, statistics.median(times[1:])
    finally:
        server.kill()


def measure():
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    need(program, "needs chromium on PATH")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=program, args=QUIET)
        for title in TITLES:
            with tempfile.TemporaryDirectory() as folder, browser.new_page(viewport=LAPTOP, bypass_csp=True) as page:
                for screen, seconds in redraws(page, Path(folder), title):
                    work, measured = f"Saving to redraw: {title}, {screen.lower()}", f"{seconds:.2f} s"
                    yield Row(work, "≤ 1 s", measured, seconds <= 1) if screen == "Map" else Row(work, "", measured)
