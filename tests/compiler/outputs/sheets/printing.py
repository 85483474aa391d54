"""Prints titles through the command line, and reads the PDFs back with poppler."""

import functools
import re
import shutil
import subprocess
from typing import NamedTuple
from xml.etree import ElementTree

from click.testing import CliRunner

from railwright.cli import main
from railwright.outputs.sheets.printing import print_title
from railwright.stages.base import compile_base
from railwright.stages.pipeline import compile_sources
from tests.support import need

MM = 72 / 25.4


class Word(NamedTuple):
    text: str
    left: float
    top: float
    right: float
    bottom: float


class Page(NamedTuple):
    size: tuple[float, float]
    words: list[Word]

    @property
    def text(self):
        return " ".join(word.text for word in self.words).replace("\u00a0", " ")


def poppler(program, *arguments, pdf):
    need(shutil.which(program), f"needs {program} (poppler-utils)")
    return subprocess.run([program, *arguments], input=pdf, capture_output=True, check=True).stdout


@functools.cache
def pages(pdf):
    """Lengths are in mm."""
    markup = re.sub(rb"[\x00-\x08]", b"", poppler("pdftotext", "-raw", "-bbox", "-", "-", pdf=pdf))
    return [
        Page(
            (float(page.get("width")) / MM, float(page.get("height")) / MM),
            [Word(word.text, *(float(word.get(k)) / MM for k in ("xMin", "yMin", "xMax", "yMax"))) for word in page],
        )
        for page in ElementTree.fromstring(markup).iterfind(".//{*}page")
    ]


def text(pdf):
    return " ".join(poppler("pdftotext", "-raw", "-", "-", pdf=pdf).decode().split())


def pixels(pdf, page, per_mm):
    """One page in gray, as rows of bytes."""
    numbers = ["-f", str(page), "-l", str(page), "-r", str(per_mm * 25.4)]
    _, size, _, data = poppler("pdftoppm", "-gray", *numbers, "-", pdf=pdf).split(b"\n", 3)
    width = int(size.split()[0])
    return [data[start : start + width] for start in range(0, len(data), width)]


@functools.cache
def printed(game, *variants, **options):
    compiled = compile_sources(game, variants)
    return print_title(compiled, compare=compile_base(compiled), **options)


def sheets(*arguments):
    return CliRunner().invoke(main, ["sheets", *map(str, arguments)], catch_exceptions=False)


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(content, encoding="utf-8")
    return path
