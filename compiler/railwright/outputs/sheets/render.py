"""Sets a document in HTML or PDF. Texts reach the templates as data, so none is ever read as markup."""

import json
import re
import tempfile
import traceback
from pathlib import Path
from typing import NoReturn

from railwright.diagnostics import Diagnostic, Place, Source, TitleError, choices
from railwright.files import MEGABYTE, read_bytes
from railwright.outputs.draw import font_css
from railwright.outputs.draw.fonts import font_folder

from .codes import BAD_TEMPLATE
from .document import Document, cleaned

TEMPLATES = Path(__file__).parent / "templates"
_SUFFIXES = (".html", ".css", ".typ")
_MOST_OUTPUT = 200 * MEGABYTE
_PACKAGE = re.compile(r'"@[\w-]+/')


class Templates:
    """Ours, with those of the user's folder laid over them. Ours stay at hand as `default/NAME`."""

    def __init__(self, folder: Path | None = None) -> None:
        ours = {path.name: path for path in sorted(TEMPLATES.iterdir())}
        theirs = {path.name: path for path in sorted(folder.iterdir()) if path.suffix in _SUFFIXES} if folder else {}
        if folder and not theirs.keys() & ours.keys():
            hint = choices(next(iter(theirs), ""), ours)
            raise TitleError([Diagnostic("error", BAD_TEMPLATE.name, f"{folder} holds no template.", hint=hint)])
        self.paths = {f"default/{name}": path for name, path in ours.items()} | ours | theirs
        self.sources: dict[str, str] = {}
        for name, path in self.paths.items():
            try:
                self.sources[name] = read_bytes(path, MEGABYTE).decode("utf-8-sig")
            except UnicodeDecodeError:
                self._fail(name, 1, "it is not text in UTF-8")

    def html(self, document: Document) -> str:
        from jinja2 import FunctionLoader, StrictUndefined, TemplateSyntaxError
        from jinja2.sandbox import ImmutableSandboxedEnvironment
        from markupsafe import Markup

        environment = ImmutableSandboxedEnvironment(
            loader=FunctionLoader(lambda name: (self.sources[name], name, None) if name in self.sources else None),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        given = {
            "sheet": cleaned(document.content),
            "drawings": {name: Markup(each.svg(embed_font=False)) for each, name in document.drawings.items()},
            "fonts": Markup(font_css()),
        }
        main = f"{document.template}.html"
        parts, size = [], 0
        try:
            for part in environment.get_template(main).generate(given):
                parts.append(part)
                if (size := size + len(part)) > _MOST_OUTPUT:
                    raise OverflowError(f"it writes more than {_MOST_OUTPUT // MEGABYTE} MB")
        except TemplateSyntaxError as error:
            self._fail(error.name or main, error.lineno, str(error.message))
        except Exception as error:  # an expression in a template can raise anything
            frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename in self.sources]
            name, line = (frames[-1].filename, frames[-1].lineno or 1) if frames else (main, 1)
            self._fail(name, line, f"{error} ({type(error).__name__})")
        return "".join(parts) + "\n"

    def pdf(self, document: Document) -> bytes:
        import typst

        main = f"{document.template}.typ"
        files = {name: source for name, source in self.sources.items() if name.endswith(".typ")}
        for name, source in files.items():
            if found := _PACKAGE.search(source):
                self._fail(name, source.count("\n", 0, found.start()) + 1, "a template may not import a package")
        files["sheet.json"] = json.dumps(cleaned(document.content))
        files |= {f"{name}.svg": drawing.svg(embed_font=False) for drawing, name in document.drawings.items()}
        # Typst reads nothing outside its root, and this one holds only the document.
        with tempfile.TemporaryDirectory() as folder:
            root = Path(folder)
            (root / "default").mkdir()
            for name, source in files.items():
                (root / name).write_text(source, encoding="utf-8")
            try:
                fonts = [font_folder()]
                return typst.compile(root / main, root=root, font_paths=fonts, ignore_system_fonts=True, timestamp=0)
            except typst.TypstError as error:
                found = re.search(r"((?:default/)?[^\s/\\]+\.typ):(\d+)", error.diagnostic)
                name, line = (found[1], int(found[2])) if found and found[1] in files else (main, 1)
                self._fail(name, line, error.message.replace(folder, ""))

    def _fail(self, name: str, line: int, cause: str) -> NoReturn:
        place = Place(Source(str(self.paths[name]), self.sources.get(name, "")), line)
        message = f"This template cannot be used: {cause.rstrip('.')}."
        raise TitleError([Diagnostic("error", BAD_TEMPLATE.name, message, place)]) from None
