"""What a refusal calls each kind of move."""

from collections.abc import Collection

MOVE_WORDS = {
    "pass": "pass",
    "par": "found a company",
    "buy_share": "buy a share",
    "sell_shares": "sell shares",
    "issue": "issue shares",
    "lay_tile": "lay a tile",
    "place_token": "place a station",
    "run": "run trains",
    "payout": "pay a dividend",
    "withhold": "withhold",
    "buy_train": "buy a train",
    "discard_train": "discard a train",
    "bankrupt": "go bankrupt",
    "bid": "bid",
    "use": "use a power",
    "choose": "make a choice",
    "draw": "make a random draw",
    "end_game": "end the game",
}


def purpose(step_names: Collection[str], verbs: Collection[str]) -> str:
    """What a step is for, as in "pay a dividend or withhold".

    A step that is named after a move is for that move. So the train step is not said to be for going bankrupt.
    """
    named = [verb for verb in verbs if verb in step_names]
    besides_passing = [verb for verb in verbs if verb != "pass"]
    *others, last = (MOVE_WORDS[verb] for verb in named or besides_passing or ["use"])
    return f"{', '.join(others)} or {last}" if others else last
