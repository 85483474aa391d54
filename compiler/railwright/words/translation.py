"""Translation. A text is looked up by its English wording, so one that a variant rewrites is never stale."""

import re
from collections.abc import Container, Iterable, Mapping
from fractions import Fraction
from pathlib import Path

from railwright.diagnostics import Code, TitleError
from railwright.stages.documents import load_document

BAD_TRANSLATION = Code("bad-translation", "A translation's placeholders differ from those of the English text.")

ENGLISH = "en"
_PLACEHOLDER = re.compile(r"\{([\w.]+)\}")


class Words:
    def __init__(self, language: str = ENGLISH, texts: Mapping[str, str] | None = None, decimal: str = ".") -> None:
        self.language, self.decimal = language, decimal
        self._texts = dict(texts or {})
        self.missing: dict[str, None] = {}  # a set in the order of printing

    def __call__(self, text: str, /, **values: object) -> str:
        """The translation, with each {placeholder} filled."""
        key = _plain(text)
        if self.language != ENGLISH and key not in self._texts and re.search(r"[^\W\d]", _PLACEHOLDER.sub("", key)):
            self.missing[key] = None
        return _PLACEHOLDER.sub(lambda found: self.show(values.get(found[1], found[0])), self._texts.get(key, key))

    def name(self, text: str) -> str:
        """Names may be translated, but need not be."""
        return self._texts.get(_plain(text), text)

    def show(self, value: object) -> str:
        if isinstance(value, float | Fraction):
            return f"{float(value):.4f}".rstrip("0").rstrip(".").replace(".", self.decimal)
        return str(value)

    def either(self, items: Iterable[str]) -> str:
        *rest, last = [*items] or [""]
        return self("{first} or {last}", first=", ".join(rest), last=last) if rest else last

    def each(self, items: Iterable[str]) -> str:
        *rest, last = [*items] or [""]
        return self("{first} and {last}", first=", ".join(rest), last=last) if rest else last

    def forget_unless_in(self, printed: str, keep: Container[str]) -> None:
        for text in [*self.missing]:
            if text not in keep and not all(part.rstrip(".") in printed for part in _PLACEHOLDER.split(text)[::2]):
                del self.missing[text]

    def worksheet(self) -> str:
        """A translation file with the missing texts, for a translator to fill in."""
        import yaml

        content = {"format": 1, "texts": dict.fromkeys(self.missing, "")}
        return yaml.safe_dump(content, allow_unicode=True, sort_keys=False, width=120)


def load_words(language: str, files: Iterable[Path]) -> Words:
    """Later files overrule earlier ones. Raises TitleError."""
    texts: dict[str, str] = {}
    decimal = "."
    for path in files:
        content, report = load_document(path, "text")
        decimal = content.get("decimal", decimal)
        for english, translated in (content.get("texts") or {}).items():
            if not (translated or "").strip():
                continue
            wanted, given = (set(_PLACEHOLDER.findall(each)) for each in (english, translated))
            for name in sorted(wanted ^ given):
                fault = "lacks {%s}, which the English has" if name in wanted else "has {%s}, which the English lacks"
                hint = "Copy each word in braces as it is: the sheets put a figure or a name there."
                report.error(BAD_TRANSLATION, ("texts", english), f"This translation {fault % name}.", hint)
            texts[_plain(english)] = _plain(translated)
        if report.failed:
            raise TitleError(report.sorted())
    return Words(language, texts, decimal)


def has_translations(path: Path) -> bool:
    """Whether somebody has written in a worksheet, even if not yet soundly."""
    try:
        return path.exists() and any((load_document(path, "text")[0].get("texts") or {}).values())
    except TitleError:
        return True


def _plain(text: str) -> str:
    return " ".join(text.split())
