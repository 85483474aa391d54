"""What an import could not carry over, for the author to write."""

from railwright.diagnostics import Code, Diagnostic, listing

NOT_IMPORTED = Code(
    "not-imported", "Something in an 18xx-maker file has no place in the imported title, or is missing."
)
BAD_IMPORT = Code("bad-import", "A file is not an 18xx-maker game, or its folder already holds another title.")


class Notes:
    """Each remark is made once, with all the places that it is about."""

    def __init__(self) -> None:
        self._places: dict[tuple[str, str], dict[str, None]] = {}
        self._in_full: set[str] = set()

    def add(self, topic: str, remark: str, *places: str) -> None:
        self._places.setdefault((topic, remark), {}).update(dict.fromkeys(places))

    def add_in_full(self, topic: str, remark: str, *places: str) -> None:
        """As `add`, but the warning does not cut its list of places short."""
        self._in_full.add(remark)
        self.add(topic, remark, *places)

    def warnings(self) -> list[Diagnostic]:
        warnings = []
        for (topic, remark), places in self._places.items():
            message = _sentence(remark, ", ".join(places) if remark in self._in_full else listing(places))
            warnings.append(Diagnostic("warning", NOT_IMPORTED.name, message, hint=f"See {topic}.yaml."))
        return warnings

    def checklist(self, topics: list[str]) -> str:
        """In Markdown, by file, and with no list of places cut short."""
        lines = []
        for topic in topics:
            remarks = {remark: places for (about, remark), places in self._places.items() if about == topic}
            if remarks:
                lines.append(f"\n## {topic}.yaml\n")
            for remark, places in remarks.items():
                lines.append(f"- [ ] {_escaped(_sentence(remark, ', '.join(places)))}")
        return "\n".join(lines) + "\n"


def _sentence(remark: str, places: str) -> str:
    return f"{remark}: {places}." if places else f"{remark}."


def _escaped(text: str) -> str:
    return text.translate({ord(mark): f"\\{mark}" for mark in "\\<[*"})
