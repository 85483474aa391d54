"""A sheet's words as plain text, without setting a page or drawing a picture."""

import re

from railwright.outputs.sheets import reference
from railwright.outputs.sheets.aid import player_aid
from railwright.outputs.sheets.market import market_moves
from railwright.outputs.sheets.rulebook import Rulebook
from railwright.outputs.sheets.rules import glossary_section, rules_section, summary_section
from railwright.stages.pipeline import compile_sources
from railwright.words import Words, load_words
from tests.support import checked

# What only source code or an id would hold.
CODE = re.compile(
    r"[a-z]_[a-z]|[a-z]{2}\.[a-z]{2,}\b(?<!\.games)|[][{}=<>*]|\bNone\b|\bTrue\b|\bFalse\b|\blambda\b|[a-z]\("
)


def flattened(data):
    """The text of blocks, with a line for each paragraph, item and row. The marks of assumptions are left out."""
    if isinstance(data, list):
        between = "" if all(isinstance(each, dict) and "style" in each for each in data) else "\n"
        return between.join(filter(None, map(flattened, data)))
    if not isinstance(data, dict):
        return ""
    if "style" in data:
        return "" if data["style"] == "mark" else data["text"].replace("\u00a0", " ")
    if data.get("type") == "table":
        return "\n".join([" | ".join(data["head"]), *(" | ".join(map(flattened, row)) for row in data["rows"])])
    if data.get("type") == "track":
        return " ".join(space["text"] for space in data["spaces"]) + "\n" + flattened(data["note"])
    return flattened([data[key] for key in ("title", "text", "entries", "blocks", "columns") if key in data])


class Sheet:
    def __init__(self, compiled, language="en"):
        files = [path for layer in compiled.layers for path in layer.files_in("text") if path.stem == language]
        self.book = Rulebook(compiled.require(), load_words(language, files) if files else Words())
        self.wording = self.book.wording

    @property
    def aid(self):
        """Without its last paragraph, which has the hash of the rules."""
        return flattened(player_aid(self.book)[:-1])

    @property
    def rules(self):
        return flattened(rules_section(self.book))

    @property
    def summary(self):
        return flattened(summary_section(self.book))

    @property
    def text(self):
        book = self.book
        sections = [reference._companies(book), reference._cards(book), glossary_section(book)]
        market = [*(zone["text"] for zone in book.bundle["market"]["zones"]), *(r.text for r in market_moves(book))]
        return "\n".join([self.aid, self.rules, self.summary, flattened(sections), *market]).replace("\u00a0", " ")


def sheet(game, changes=None, language="en"):
    return Sheet(compile_sources(game, overlay=changes) if changes else checked(game), language)
