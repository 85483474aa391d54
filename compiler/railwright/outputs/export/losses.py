"""What a target cannot express."""

from railwright.diagnostics import Code, listing

NOT_EXPORTED = Code("not-exported", "The target of an export cannot express a rule or a fact of the title.")


class Losses:
    """Each remark is made once, with all that it is about."""

    def __init__(self) -> None:
        self._subjects: dict[str, dict[str, None]] = {}
        self.afterword = ""  # what holds for any title, and so is no warning

    def add(self, remark: str, *subjects: str) -> None:
        self._subjects.setdefault(remark, {}).update(dict.fromkeys(subjects))

    def lines(self, *, whole: bool = True) -> list[str]:
        """One sentence a remark. Unless `whole`, long lists of subjects are cut short."""
        join = ", ".join if whole else listing
        lines = []
        for remark, subjects in self._subjects.items():
            line = f"{remark}: {join(subjects)}" if subjects else remark
            lines.append(" ".join(line.split()).removesuffix(".") + ".")
        return lines
