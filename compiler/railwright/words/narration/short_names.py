"""Names for a log, in which a company is named in nearly every sentence."""

from railwright.words.names import Names
from railwright.words.translation import Words
from railwright_runtime.contract.bundle import Bundle

LONGEST_NAME = 16  # where a company has a longer one, all go by their abbreviations


class ShortNames(Names):
    def __init__(self, bundle: Bundle, say: Words) -> None:
        super().__init__(bundle, say)
        self.short: dict[str, str] = {}  # by holder
        if any(len(name) > LONGEST_NAME for name in self.companies.values()):
            self.short = {company["id"]: company["abbreviation"] or company["id"] for company in bundle["companies"]}

    def bare(self, value: object, kind: str = "") -> str:
        is_holder = kind in ("Company", "Holder") or (not kind and value not in list(self.cards))
        if is_holder and isinstance(value, str) and value in self.short:
            return self.short[value]
        return super().bare(value, kind)
