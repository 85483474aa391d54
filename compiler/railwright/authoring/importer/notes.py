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

    def add(self, topic: str, remark: str, *places: str) -> None:
        self._places.setdefault((topic, remark), {}).update(dict.fromkeys(places))

    def warnings(self) -> list[Diagnostic]:
        return [
            Diagnostic(
                "warning",
                NOT_IMPORTED.name,
                f"{remark}: {listing(places)}." if places else f"{remark}.",
                hint=f"See {topic}.yaml.",
            )
            for (topic, remark), places in self._places.items()
        ]

    def checklist(self, topics: list[str]) -> str:
        """In Markdown, by file, and with no list of places cut short."""
        lines = []
        for topic in topics:
            remarks = [(remark, places) for (about, remark), places in self._places.items() if about == topic]
            lines += [f"\n## {topic}.yaml\n"] if remarks else []
            lines += [f"- [ ] {_escaped(': '.join(filter(None, (what, ', '.join(at)))))}." for what, at in remarks]
        return "\n".join(lines) + "\n"


def _escaped(text: str) -> str:
    return text.translate({ord(mark): f"\\{mark}" for mark in "\\<[*"})
