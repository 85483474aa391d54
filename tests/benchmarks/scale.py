"""Each command on a title ten times the size of 1830, beside the same command on 1830."""

import functools
import json
import re
import shutil
import tempfile
from pathlib import Path

import yaml

from tests.benchmarks import Row, python, railwright
from tests.support import ROOT

# GAME stands for the title, and OUT for an empty folder.
COMMANDS = [
    "check GAME",
    "build GAME -o OUT",
    "sheets GAME --kit -o OUT",
    "diff 1889 GAME",
    "explain GAME terrain_cost",
    "simulate GAME --games 2 --seed 1 --workers 1",
    "export GAME --to 18xx.games -o OUT",
    "export GAME --to 18xx-maker -o OUT",
    "export GAME --to board18 -o OUT",
]

# The imports are done first, so that they do not flatter the ratios.
COMPILE = """
import json, sys, time, tracemalloc
from railwright import compile_title
compile_title("18svea")
times = []
for _ in range(5):
    started = time.process_time()
    compile_title(sys.argv[1])
    times.append(time.process_time() - started)
tracemalloc.start()
bundle = compile_title(sys.argv[1])
sizes = [len(bundle["map"]["hexes"]), len(bundle["tiles"]), len(bundle["cards"])]
print(json.dumps([min(times), tracemalloc.get_traced_memory()[1] / 2**20, sizes]))
"""


def moved_hex(copy, found):
    """The copies of the map lie in rows of five, so that the board is not too long to print."""
    down, across = divmod(copy, 5)
    return f"{chr(ord(found[1]) + 12 * down)}{int(found[2]) + 26 * across}"


def enlarged(folder, times):
    """1830 with copies of its map side by side, of each card, and of each tile under a new id."""
    shutil.copytree(ROOT / "data" / "1830", folder, ignore=shutil.ignore_patterns("variants", "scenarios", "text"))

    def copies(topic):
        text = (folder / f"{topic}.yaml").read_text(encoding="utf-8")
        for copy in range(times):
            moved = re.sub(r"\b([A-K])(\d+)\b", functools.partial(moved_hex, copy), text)
            yield copy, yaml.safe_load(re.sub(r"groups: \w+", rf"\g<0>{copy}", moved))[topic]

    board, tiles, cards = {"layout": "pointy", "hexes": {}, "borders": {}}, {}, {}
    for _, each in copies("map"):
        board["hexes"] |= each["hexes"]
        board["borders"] |= each["borders"]
    for copy, each in copies("tiles"):
        tiles |= {f"{tile}x{copy}": {"like": tile, "count": count} for tile, count in each.items()} if copy else each
    for copy, each in copies("cards"):
        cards |= {f"{card}{copy or ''}": fields for card, fields in each.items()}
    for card, fields in cards.items():
        if card[-1].isdigit():  # there are no more companies to give away
            fields["use"] = {
                name: use for name, use in fields["use"].items() if name not in ("presidency", "free_share")
            }
    for topic, content in {"map": board, "tiles": tiles, "cards": cards}.items():
        (folder / f"{topic}.yaml").write_text(yaml.safe_dump({topic: content}, sort_keys=False), encoding="utf-8")
    return folder


def compiling(folders):
    small, large = (json.loads(python("-c", COMPILE, folder).output) for folder in folders)
    assert large[2] == [10 * size for size in small[2]]
    return large[0] / small[0], large[1] / small[1]


def running(command, folders):
    small, large = (run(command, folder) for folder in folders)
    return large.cpu_seconds / small.cpu_seconds, large.megabytes / small.megabytes


def run(command, folder):
    with tempfile.TemporaryDirectory() as output:
        return railwright(*({"GAME": folder, "OUT": output}.get(word, word) for word in command.split()))


def row(work, time, memory):
    measured = f"{time:.1f} times the time, {memory:.1f} times the memory"
    return Row(f"Ten times 1830's size: {work}", "≤ 12 times", measured, max(time, memory) <= 12)


def measure():
    with tempfile.TemporaryDirectory() as temporary:
        folders = [enlarged(Path(temporary, str(times)), times) for times in (1, 10)]
        yield row("compiling alone", *compiling(folders))
        for command in COMMANDS:
            yield row(f"`{command.removesuffix(' -o OUT')}`", *running(command, folders))
