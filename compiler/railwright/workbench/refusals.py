"""The runtime's refusals, for a player."""

import re

from railwright.words.names import spelled
from railwright_runtime.vocabulary import MOVES

_VERBS_IN_WORDS = {
    "buy_share": "buy a share",
    "lay_tile": "lay a tile",
    "place_token": "place a station",
    "buy_train": "buy a train",
    "discard_train": "discard a train",
    "end_game": "end the game",
}
_STEPS_IN_WORDS = {
    "buy_share": "share",
    "lay_tile": "track",
    "place_token": "station",
    "home_token": "home station",
    "buy_train": "train",
    "discard_train": "discarding",
}


def without_inner_names(reason: str) -> str:
    """The runtime's refusals name steps and verbs as a program must write them, and a player needs words."""

    def step(match: re.Match[str]) -> str:
        return f"{_STEPS_IN_WORDS.get(match[1]) or spelled(match[1])} {match[2]}"

    def verb(match: re.Match[str]) -> str:
        name = match[0]
        return _VERBS_IN_WORDS.get(name, spelled(name)) if name in MOVES else name

    reason = re.sub(r"\b([a-z]+(?:_[a-z]+)+) (step|move)\b", step, reason)
    return re.sub(r"\b[a-z]+(?:_[a-z]+)+\b", verb, reason)
