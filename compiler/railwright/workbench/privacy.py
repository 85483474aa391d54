"""Says when a file that is made from a game would give away what its players may not know yet."""

from railwright_runtime import Game


def secrets_warning(game: Game) -> str | None:
    if game.result():
        return None
    has_sealed_bids = False
    has_other_secrets = any(variable["visibility"] != "public" for variable in game.rules.bundle["rules"]["vars"])
    for entry in game.view()["log"]:
        move = entry["move"]
        if move and "secret" in move:
            has_sealed_bids |= move["do"] == "bid"
            has_other_secrets |= move["do"] != "bid"
        if any(event["event"] == "bid_revealed" for event in entry["events"]):
            has_sealed_bids = False
    if has_sealed_bids:
        return "Sealed bids have been made that are not open yet. The file holds them in the clear."
    if has_other_secrets:
        return "This game has secrets that not every player may know. The file holds them in the clear."
    return None
