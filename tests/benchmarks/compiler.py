"""A cold `check` beside the release's, and a title ten times the size of 1830."""

import json
import re
import shutil
import tempfile
from pathlib import Path

import yaml

from tests.benchmarks import Row, python, railwright
from tests.benchmarks._release import beside_release
from tests.support import ROOT

ROUNDS = 9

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


def enlarged(folder, times):
    """1830 with copies of its map side by side, of each card, and of each tile under a new id."""
    shutil.copytree(ROOT / "data" / "1830", folder, ignore=shutil.ignore_patterns("variants", "scenarios", "text"))

    def copies(topic):
        text = (folder / f"{topic}.yaml").read_text(encoding="utf-8")
        for copy in range(times):
            moved = re.sub(r"\b([A-K])(\d+)\b", lambda m, by=26 * copy: f"{m[1]}{int(m[2]) + by}", text)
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


def cold_check(packages):
    return railwright("check", "1830", packages=packages).cpu_seconds


def measure():
    today, release = beside_release(cold_check, ROUNDS)
    measured = f"{today / release:.2f} times ({today:.2f} s against {release:.2f} s)"
    yield Row("`check 1830`, cold process", "≤ 2.5 times the release", measured, today <= 2.5 * release)

    with tempfile.TemporaryDirectory() as temporary:
        folders = [enlarged(Path(temporary, str(times)), times) for times in (1, 10)]
        small, large = (json.loads(python("-c", COMPILE, folder).output) for folder in folders)
        whole = railwright("check", folders[1]).megabytes
    assert large[2] == [10 * size for size in small[2]]
    work = "Ten times 1830's map, tiles and cards"
    for column, (name, unit) in enumerate([("compile time", "s"), ("compile memory", "MB")]):
        ratio = large[column] / small[column]
        measured = f"{ratio:.1f} times ({large[column]:.2f} against {small[column]:.2f} {unit})"
        yield Row(f"{work}: {name}", "≤ 12 times", measured, ratio <= 12)
    yield Row(f"{work}: the whole process of `check`", "< 300 MB", f"{whole:.0f} MB", whole < 300)
