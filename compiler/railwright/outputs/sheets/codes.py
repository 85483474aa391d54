"""What can go wrong in printing."""

from railwright.diagnostics import Code

BAD_LANGUAGE = Code("bad-language", "There is no translation into the language asked for.")
UNTRANSLATED = Code("untranslated", "Some texts have no translation, and are printed in English.")
BAD_TEMPLATE = Code("bad-sheet-template", "A template for the sheets cannot be used.")
MISSING_GLYPH = Code("missing-glyph", "The typeface of the sheets lacks a character.")
NO_ROOM = Code("no-room", "A text did not fit on its hex, tile or card.")
NO_EXAMPLE = Code("no-example", "The worked example was left out, because its scenario does not play.")
TOO_MUCH = Code("too-much-to-print", "A kit or a game box would be larger than the limit.")
