"""Rules, moves and events as sentences, and their translation.

`Wording` is the way in. From the bottom up: `translation` and `names` give words and figures in a language;
`definitions` works formulas out, and `formulas` reads out what is left; `values`, `items`, `rules` and `endings` make
statements; `topics` and `course` put them in order of play. `lexicon` has the English for each declared name, and
`text` its translations. `narration` tells the moves and events of a game, and `refusals` why an action is refused.
"""

from .statement import Statement, merged
from .texts import with_texts
from .translation import ENGLISH, Words, has_translations, load_words
from .wording import Wording

__all__ = ["ENGLISH", "Statement", "Wording", "Words", "has_translations", "load_words", "merged", "with_texts"]
