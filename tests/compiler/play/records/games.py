"""The reference games."""

from tests.site.titles import TITLES

GAMES = [name for title in TITLES if title.folder == "reference" for name in title.records()]
WITH_AN_ILLEGAL_RUN = "reference/games/1889/314.json"
