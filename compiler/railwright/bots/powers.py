"""Weighs a power by trying it on a copy of the game, beside a copy on which it is not used."""

from railwright_runtime import GameError

from .base import Dice, Move, Seat
from .habits import habit

LONGEST_TRIAL = 8  # moves
CURIOSITY = 0.25  # how often a power is used when its trial shows only what it costs
ATTENTION = 0.5  # how often a power gets a trial at a moment that comes round again and again
_ROUTINE = ("trading", "issue", "buy_train", "lay_tile", "place_token", "run", "dividend", "closing")


def tempting_power(seat: Seat, usual: Move) -> Move | None:
    """A use of a power that looks better than the usual move alone."""
    moment = _moment(seat)
    if moment is None or (seat.pending["step"] in _ROUTINE and seat.dice.roll() > ATTENTION):
        return None
    uses = [move for move in seat.fair(do="use") if moment in seat.guide.actions[move["action"]]["at"]]
    if not uses:
        return None
    action = seat.dice.pick(list(dict.fromkeys(move["action"] for move in uses)))
    options = [seat.dice.settled(move) for move in seat.dice.shuffled(m for m in uses if m["action"] == action)[:2]]
    if seat.guide.has_secrets:
        return options[0] if seat.dice.roll() < CURIOSITY else None
    seed = int(seat.dice.roll() * 2**53)
    without = _trial(seat, None, usual, seed)
    outcomes = [(found, move) for move in options if (found := _trial(seat, move, usual, seed))]
    if without is None or not outcomes:
        return None
    (worth, income), best = max(outcomes, key=lambda outcome: sum(outcome[0]))
    if worth + income > sum(without):
        return best
    # Some powers pay later than a trial can see.
    return best if worth >= without[0] and seat.dice.roll() < CURIOSITY else None


def _moment(seat: Seat) -> str | None:
    """The powers to think about now. Those for any time in a company's turn get their trial once, as it builds."""
    step = seat.pending["step"]
    if seat.pending["action"] or seat.pending["secret"]:
        return None
    moments = [step, "company_turn"] if step == "lay_tile" else [step]
    moments = [each for each in moments if each in seat.guide.moments]
    return seat.dice.pick(moments) if moments else None


def _trial(seat: Seat, power: Move | None, usual: Move, seed: int) -> tuple[float, float] | None:
    """Uses the power, then makes the usual move. The copy has a seed of its own, so it foresees no real draw."""
    game, dice = seat.game.copy(seed=seed), Dice(seed)
    notes = {key: value for key, value in seat.notes.items() if key != "trades"}
    move = power or usual
    try:
        for _ in range(LONGEST_TRIAL):
            game.apply(move)
            pending = game.pending()
            now = Seat(game, pending or seat.pending, seat.player, dice, notes)
            if move is usual or not pending or pending["player"] != seat.player or pending["secret"]:
                break
            if pending["action"]:
                move = habit(now)
            elif all(pending[key] == seat.pending[key] for key in ("step", "by")):
                move = usual = habit(now) if usual["do"] == "pass" or game.check(usual) else usual
            else:
                break
        return _standing(now, seat)
    except GameError:
        # A broken rule is for the real game to meet, where it is reported.
        return (float("inf"), 0.0) if power else None


def _standing(after: Seat, before: Seat) -> tuple[float, float]:
    """The player's lead over the average rival: in wealth and revenue, and in the income of cards."""
    view, game, player, runs = after.view, after.game, after.player, before.horizon
    weights = {each: 1.0 if each == player else -1 / (len(view["players"]) - 1) for each in view["players"]}
    worth = sum(weight * float(game.explain("score", player=each)["value"]) for each, weight in weights.items())
    for name, company in view["companies"].items():
        if company["president"]:
            stake = sum(weight * view["players"][each]["shares"].get(name, 0) for each, weight in weights.items()) / 100
            # A treasury is not scored, but it buys trains while there is time to run them.
            assets = company["cash"] + sum(after.guide.trains[train]["price"] for train in company["trains"])
            worth += weights.get(company["president"], 0) * assets * min(0.9, 0.1 + runs / 4)
            if name == before.pending["company"]:
                worth += max(stake, 0.2) * after.revenue(name) * (1 + runs)
    income = 0.0
    for card in view["cards"]:
        if owner := after.controller(card):
            income += weights[owner] * float(game.explain("income", card=card)["value"]) * runs / 2
    return worth, income
