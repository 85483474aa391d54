"""Translation. A text is looked up by its English wording, so one that a variant rewrites is never stale."""

import functools
import re
from collections.abc import Container, Iterable, Mapping
from decimal import Decimal
from fractions import Fraction
from pathlib import Path

import yaml
from babel import Locale, UnknownLocaleError

from railwright.diagnostics import Code, Report, TitleError
from railwright.stages.documents import load_document

BAD_TRANSLATION = Code("bad-translation", "A translation's placeholders differ from those of the English text.")

ENGLISH = "en"
BUILT_IN = Path(__file__).parent / "text"

# A translation is one text, or a text for each plural category of its language.
Translation = str | Mapping[str, str]

_PLACEHOLDER = re.compile(r"\{([\w.]+)\}")
# A translation may also ask for a form of what fills a placeholder, and give two forms of its own words.
_PART = re.compile(r"\{(?P<name>[\w.]+)(?::(?P<form>of|head))?\}|\{(?P<plain>[^{}|]*)\|(?P<of>[^{}|]*)\}")
_LETTER = re.compile(r"[^\W\d]")
_CZECH_PREPOSITION = re.compile(r"\b([zZ]) (?=[szšž])")  # "z" becomes "ze" before these letters
_GROUPED_FROM = 10_000


class Phrase(str):
    """Translated words. `of` is their genitive, in a language that has one."""

    of: str

    def __new__(cls, text: str, of: str | None = None) -> "Phrase":
        phrase = super().__new__(cls, text)
        phrase.of = text if of is None else of
        return phrase


def mark(text: str) -> str:
    """Marks an English text that is translated later, so that the tests find it."""
    return text


def genitive(text: str) -> str:
    return text.of if isinstance(text, Phrase) else text


def capitalized(text: str) -> str:
    return text[:1].upper() + text[1:]


def lowered(text: str) -> str:
    """For the middle of a sentence. A word in capitals, such as CEO, stays as it is."""
    if text[1:2].isupper():
        return Phrase(text, genitive(text))
    return Phrase(text[:1].lower() + text[1:], genitive(text)[:1].lower() + genitive(text)[1:])


class Words:
    """One language. Calling it translates a text and fills its placeholders."""

    def __init__(
        self,
        language: str = ENGLISH,
        texts: Mapping[str, Translation] | None = None,
        decimal: str | None = None,
        terms: Mapping[str, str] | None = None,
    ) -> None:
        self.language = language
        self.missing: dict[str, None] = {}  # a set in the order of printing
        self._texts = dict(texts or {})
        self._decimal = decimal
        self._terms = {term.lower(): word for term, word in (terms or {}).items()}
        longest_first = sorted(map(re.escape, self._terms), key=len, reverse=True)
        self._term = re.compile(rf"(?<![\w{{])(?:{'|'.join(longest_first)})(?![\w}}])", re.IGNORECASE)
        self._counted: set[str] = set()

    def __call__(self, text: str, /, **values: object) -> str:
        key = _plain(text)
        return self._filled(key, self._translation(key, "other"), values)

    def count(self, one: str, other: str, count: int | Fraction, /, **values: object) -> str:
        """A text that depends on a number, which fills {count}. Its key in a translation is the `other` form."""
        self._counted.add(other)
        number = count if isinstance(count, int) else Decimal(count.numerator) / count.denominator
        category = self._locale.plural_form(number) if other in self._texts else "other"
        english = one if count == 1 else other
        return self._filled(english, self._translation(other, category), {"count": count, **values})

    def name(self, text: str) -> str:
        """Names may be translated, but need not be."""
        translated = self._texts.get(_plain(text))
        return _fill(translated, {}, self) if isinstance(translated, str) else Phrase(text)

    def show(self, value: object) -> str:
        """A number as the language writes it, and anything else as it is."""
        if isinstance(value, bool) or not isinstance(value, int | float | Fraction):
            return str(value)
        exact = Fraction(value)
        if exact.denominator == 1 and abs(exact) < _GROUPED_FROM:
            return str(exact).replace("-", "−")
        from babel.numbers import format_decimal, get_decimal_symbol

        number = Decimal(exact.numerator) / exact.denominator
        pattern = "#,##0.####" if abs(exact) >= _GROUPED_FROM else "0.####"
        shown = format_decimal(number, pattern, locale=self._locale)
        usual = get_decimal_symbol(self._locale)
        if self._decimal not in (None, usual):
            shown = format_decimal(number, "0.####", locale=self._locale).replace(usual, str(self._decimal))
        return shown.replace("-", "−")

    def either(self, items: Iterable[str]) -> str:
        return self._series(mark("{first} or {last}"), list(items))

    def each(self, items: Iterable[str]) -> str:
        return self._series(mark("{first} and {last}"), list(items))

    def fall_back_on(self, other: "Words") -> None:
        """Takes the translations that it lacks from another game's words, and lists what is still missing there."""
        if self.language != ENGLISH:
            self._texts = other._texts | self._texts
        self.missing = other.missing

    def forget_unless_in(self, printed: str, keep: Container[str]) -> None:
        """Drops the missing texts that were put in words but never printed."""
        printed = printed.casefold()
        for text in [*self.missing]:
            parts = _PLACEHOLDER.split(text.casefold())[::2]
            if text not in keep and text not in self._counted and not all(p.rstrip(".") in printed for p in parts):
                del self.missing[text]

    def worksheet(self) -> str:
        """A translation file with the missing texts, for a translator to fill in."""
        content = {"format": 1, "texts": dict.fromkeys(self.missing, "")}
        return yaml.safe_dump(content, allow_unicode=True, sort_keys=False, width=120)

    @functools.cached_property
    def _locale(self) -> Locale:
        for code in (self.language, self.language.partition("-")[0]):
            try:
                return Locale.parse(code, sep="-")
            except (UnknownLocaleError, ValueError):
                continue
        return Locale(ENGLISH)

    def _translation(self, key: str, category: str) -> str | None:
        found = self._texts.get(key)
        if found is None and self.language != ENGLISH and _LETTER.search(_PLACEHOLDER.sub("", key)):
            self.missing[key] = None
        if found is None or isinstance(found, str):
            return found
        return found.get(category, found["other"])

    def _filled(self, english: str, translated: str | None, values: Mapping[str, object]) -> Phrase:
        if translated is not None:
            return _fill(self._reworded(translated), values, self)
        return Phrase(_PLACEHOLDER.sub(lambda at: self.show(values.get(at[1], at[0])), self._reworded(english)))

    def _reworded(self, text: str) -> str:
        """With the title's own word for each term that it renames."""

        def own_word(found: re.Match[str]) -> str:
            word = self._terms.get(found[0].lower(), found[0])
            return capitalized(word) if found[0][0].isupper() else word

        return self._term.sub(own_word, text) if self._terms else text

    def _series(self, text: str, items: list[str]) -> str:
        if len(items) < 2:
            return Phrase("".join(items), "".join(map(genitive, items)))
        plain = self(text, first=", ".join(items[:-1]), last=items[-1])
        of = self(text, first=", ".join(map(genitive, items[:-1])), last=genitive(items[-1]))
        return Phrase(plain, of)


def _fill(template: str, values: Mapping[str, object], say: Words) -> Phrase:
    def part(found: re.Match[str], in_genitive: bool) -> str:
        if found["name"] is None:
            return found["of"] if in_genitive else found["plain"]
        value = values.get(found["name"], found[0])
        declined = found["form"] == "of" or (found["form"] == "head" and in_genitive)
        return value.of if declined and isinstance(value, Phrase) else say.show(value)

    declines = "|" in template or ":head}" in template
    cases = (False, True) if declines else (False,)
    forms = [_PART.sub(functools.partial(part, in_genitive=declined), template) for declined in cases]
    if say.language == "cs" and "z {" in template.lower():
        forms = [_CZECH_PREPOSITION.sub(r"\1e ", form) for form in forms]
    return Phrase(*forms)


def built_in_files(language: str) -> list[Path]:
    """The translations of the sentences that are made from rules, a file for each topic."""
    return sorted((BUILT_IN / language).glob("*.yaml"))


@functools.cache
def _built_in(language: str) -> dict[str, Translation]:
    """These files are checked by the tests, so they are only parsed here."""
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    texts: dict[str, Translation] = {}
    for path in built_in_files(language):
        texts |= yaml.load(path.read_bytes(), loader)["texts"]
    return texts


def load_words(language: str, files: Iterable[Path] = ()) -> Words:
    """The built-in translation with these files over it. Later files overrule earlier ones. Raises TitleError."""
    texts = dict(_built_in(language))
    terms: dict[str, str] = {}
    decimal = None
    for path in files:
        content, report = load_document(path, "text")
        decimal = content.get("decimal", decimal)
        terms |= content.get("terms") or {}
        for english, translated in (content.get("texts") or {}).items():
            if checked := _checked(english, translated or "", report):
                texts[_plain(english)] = checked
        if report.failed:
            raise TitleError(report.sorted())
    return Words(language, texts, decimal, terms)


def _checked(english: str, translated: Translation, report: Report) -> Translation:
    wanted = set(_PLACEHOLDER.findall(english))
    if isinstance(translated, str):
        _check_placeholders(english, translated, wanted, set(), report)
        return _tidied(translated)
    for form in translated.values():
        # A form such as "one" may spell its number out.
        _check_placeholders(english, form, wanted, {"count"}, report)
    return {category: _tidied(form) for category, form in translated.items()}


def _check_placeholders(english: str, text: str, wanted: set[str], optional: set[str], report: Report) -> None:
    if not text.strip():
        return
    given = {found["name"] for found in _PART.finditer(text) if found["name"]}
    hint = "Copy each word in braces as it is: the sheets put a figure or a name there."
    for name in sorted(wanted - given - optional):
        message = f"This translation lacks {{{name}}}, which the English has."
        report.error(BAD_TRANSLATION, ("texts", english), message, hint)
    for name in sorted(given - wanted):
        message = f"This translation has {{{name}}}, which the English lacks."
        report.error(BAD_TRANSLATION, ("texts", english), message, hint)


def has_translations(path: Path) -> bool:
    """Whether somebody has written in a worksheet, even if not yet soundly."""
    try:
        return path.exists() and any((load_document(path, "text")[0].get("texts") or {}).values())
    except TitleError:
        return True


def _plain(text: str) -> str:
    return " ".join(text.split())


def _tidied(text: str) -> str:
    """Like `_plain`, but a space that must not break is kept."""
    return re.sub(r"[ \t\r\n]+", " ", text).strip()
