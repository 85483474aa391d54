"""Makes every file that `railwright sheets` writes, and the warnings that go with them."""

from __future__ import annotations

import functools
import re
import textwrap
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from railwright.diagnostics import Diagnostic, TitleError, listing
from railwright.outputs.draw import Drawing
from railwright.outputs.draw.fonts import missing_glyphs
from railwright.stages.bundle import file_stem
from railwright.words import ENGLISH, Words, load_words
from railwright.words.translation import built_in_files

from .changes import changes_section
from .codes import BAD_LANGUAGE, MISSING_GLYPH, NO_EXAMPLE, NO_ROOM, UNTRANSLATED
from .document import PAPERS, Document, Json
from .example import example_section, find_example, left_out_section, steps_of
from .kit import KitOptions, make_kit
from .reference import make_reference
from .render import Templates
from .rulebook import Rulebook

if TYPE_CHECKING:
    from railwright.stages.pipeline import Compilation

WORKSHEET = ".untranslated.yaml"


class Printed(NamedTuple):
    files: dict[str, str | bytes]  # by path within the output folder
    warnings: list[Diagnostic]


def print_title(
    compiled: Compilation,
    *,
    kit: bool = False,
    kit_options: KitOptions | None = None,
    pdf: bool = True,
    language: str = ENGLISH,
    paper: str = "a4",
    texts: Sequence[Path] = (),
    templates: Path | None = None,
    compare: Compilation | None = None,
    example: Path | None = None,
) -> Printed:
    """`compare` is the game that "What differs" starts from: another title, or the one under a variant.

    Raises TitleError if the title, a translation or a template is at fault.
    """
    bundle, renderer = compiled.require(), Templates(templates)
    say = _words(compiled, language, texts)
    book, warnings = Rulebook(bundle, say, credits_variant=_credits_variant(compiled)), list[Diagnostic]()
    stem = file_stem(bundle) + ("" if language == ENGLISH else f".{language}")
    worked = _example(book, compiled, compare, example, warnings)
    changes = changes_section(book, _other_game(compare, compiled, say, texts)) if compare else None
    documents = {stem: make_reference(book, PAPERS[paper], changes, worked)}
    drawings: dict[tuple[str, ...], Drawing] = {}
    if kit:
        made = make_kit(book, PAPERS[paper], kit_options)
        documents |= {f"{stem}.{name}": document for name, document in made.documents.items()}
        drawings = made.drawings
    glyphs = "".join([*(each.text for each in documents.values()), *(each.text for each in drawings.values())])
    files: dict[str, str | bytes] = {}
    for name, document in documents.items():
        files[f"{name}.html"] = renderer.html(document)
        if pdf:
            files[f"{name}.pdf"] = renderer.pdf(document)
    for name, drawing in zip(_file_names(drawings), drawings.values(), strict=True):
        files[f"{stem}.drawings/{name}.svg"] = drawing.svg(embed_font=glyphs)
    warnings += _misfits([drawing for document in documents.values() for drawing in document.drawings], glyphs)
    if say.missing:
        worksheet = stem + WORKSHEET
        files[worksheet] = say.worksheet()
        count, first = len(say.missing), next(iter(say.missing))
        message = f"{count} text{' has' if count == 1 else 's have'} no translation into {language}, such as “{first}”."
        hint = f"English is printed instead. Fill in {worksheet}, and save it as the title's text/{language}.yaml."
        warnings.append(Diagnostic("warning", UNTRANSLATED.name, message, hint=hint))
    return Printed(files, warnings)


def _credits_variant(compiled: Compilation) -> bool:
    """Whether the uppermost variant says who designed it."""
    own = [layer for layer in compiled.layers if layer.path and not layer.standard]
    return bool(own and own[-1].root.text("designer"))


def _example(
    book: Rulebook, compiled: Compilation, compare: Compilation | None, chosen: Path | None, warnings: list[Diagnostic]
) -> Callable[[Document, float], Json] | None:
    """A variant may well not fit its base's example, which is no fault of either."""
    example, steps = None, None
    try:
        example = find_example(compiled, chosen)
        if example is None:
            return None
        steps = steps_of(example, compiled, compare)
    except TitleError as error:
        if chosen:
            raise
        cause = next(each for each in error.diagnostics if each.severity == "error")
        message = f"The worked example is left out. {cause.message}"
        hint = "`railwright test` tells more."
        warnings.append(Diagnostic("warning", NO_EXAMPLE.name, message, cause.place, hint))
    if not steps or not example:
        return lambda document, width: left_out_section(book)
    return functools.partial(example_section, book, example.scenario, steps)


def _words(compiled: Compilation, language: str, own: Sequence[Path]) -> Words:
    found = _text_files(compiled)
    files = [*(path for path in found if path.stem.lower() == language), *own]
    if not files and language != ENGLISH and not built_in_files(language):
        known = listing(sorted({ENGLISH, *(path.stem for path in found)}))
        hint = f"The languages are {known}. To start another, put `format: 1` in a file and give it with --text."
        raise TitleError([Diagnostic("error", BAD_LANGUAGE.name, f"There is no translation '{language}'.", hint=hint)])
    return load_words(language, files)


def _text_files(compiled: Compilation) -> list[Path]:
    return [path for layer in compiled.layers for path in layer.files_in("text")]


def _other_game(compare: Compilation, compiled: Compilation, say: Words, own: Sequence[Path]) -> Rulebook:
    """Each game is told in its own terms, such as CEO for president, and neither lends them to the other."""
    if {*_text_files(compare)} <= {*_text_files(compiled)} and compare.require()["layers"][0] == compiled.require()[
        "layers"
    ][0]:
        return Rulebook(compare.require(), say)
    files = [path for path in _text_files(compare) if path.stem.lower() == say.language]
    other_say = load_words(say.language, [*files, *own])
    other_say.fall_back_on(say)
    return Rulebook(compare.require(), other_say)


def _file_names(paths: Iterable[tuple[str, ...]]) -> Iterator[str]:
    """Names that are safe, and distinct even where a file system ignores case."""
    taken: set[str] = set()
    for *folders, last in paths:
        name = "/".join([*folders, re.sub(r"[^\w+-]", "-", last).encode()[:120].decode(errors="ignore")])
        while name.casefold() in taken:
            name += "_"
        taken.add(name.casefold())
        yield name


def _misfits(drawings: Iterable[Drawing], glyphs: str) -> Iterator[Diagnostic]:
    for text in dict.fromkeys(text for drawing in drawings for text in drawing.omitted):
        shown = textwrap.shorten(text, 80, placeholder=" …") if " " in text[:60] else text[:80]
        yield Diagnostic("warning", NO_ROOM.name, f"There was no room to print “{shown}”.", hint="Shorten the text.")
    if lacking := missing_glyphs(glyphs):
        named = ", ".join(f"{char} (U+{ord(char):04X})" for char in lacking[:8]) + (", …" if lacking[8:] else "")
        hint = "Another typeface stands in where there is one. In a PDF, look for empty boxes."
        yield Diagnostic("warning", MISSING_GLYPH.name, f"The typeface has no {named}.", hint=hint)
