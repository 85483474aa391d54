"""What the site calls the title and its pieces."""

import re
import unicodedata
from collections.abc import Iterable, Mapping

from railwright.model.companies import abbreviations
from railwright_runtime.contract.bundle import Bundle

# The site has no black, and cannot sort tiles of a color that it does not know.
COLORS = {"black": "sepia"}


class Names:
    """Each table leads from our id to the site's. The reader of records goes the other way."""

    def __init__(self, bundle: Bundle, title: str | None = None) -> None:
        site = bundle["site"] or {}
        self.title = title or bundle["name"]
        self.module, self.folder = _module_and_folder(title or bundle["id"])
        self.companies = abbreviations(bundle) | _inverse(site.get("companies", {}))
        self.cards = _renamed((card["id"] for card in bundle["cards"]), site.get("cards", {}))
        self.trains = _renamed((train["id"] for train in bundle["trains"]), site.get("trains", {}))
        self.phases = _renamed((phase["id"] for phase in bundle["phases"]), site.get("phases", {}))
        self.tiles = _renamed((tile["id"] for tile in bundle["tiles"]), site.get("tiles", {}))
        self.logos = _logos(bundle, self.folder.removeprefix("g_"))


def color(ours: str) -> str:
    return COLORS.get(ours, ours)


def _inverse(ours_by_theirs: Mapping[str, str]) -> dict[str, str]:
    return {ours: theirs for theirs, ours in ours_by_theirs.items()}


def _renamed(ids: Iterable[str], ours_by_theirs: Mapping[str, str]) -> dict[str, str]:
    theirs = _inverse(ours_by_theirs)
    return {ours: theirs.get(ours, ours) for ours in ids}


def _module_and_folder(title: str) -> tuple[str, str]:
    """The site works out the folder from the module, by splitting it at capitals."""
    plain = unicodedata.normalize("NFKD", title).encode("ascii", "ignore").decode().lower()
    words: list[str] = []
    for word in re.findall("[a-z][a-z0-9]*|[0-9]+", plain[:120]) or ["title"]:
        if words and not _splits_between(words[-1], word):
            words[-1] += word
        else:
            words.append(word)
    return "G" + "".join(word.capitalize() for word in words), "_".join(["g", *words])


def _splits_between(before: str, word: str) -> bool:
    """The site finds no break before a number, or on either side of a single letter."""
    after_letter = len(before) == 1 and before.isalpha()
    return not (word.isdigit() or len(word) == 1 or after_letter)


def _logos(bundle: Bundle, folder: str) -> dict[str, str]:
    """The path of each company's logo. Where ids give no distinct file names, the logos are numbered."""
    names = {company["id"]: re.sub("[^A-Za-z0-9]", "", company["id"]) for company in bundle["companies"]}
    distinct = all(names.values()) and len({name.lower() for name in names.values()}) == len(names)
    return {key: f"{folder}/{name if distinct else number}" for number, (key, name) in enumerate(names.items(), 1)}
