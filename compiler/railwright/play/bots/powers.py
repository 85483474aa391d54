"""Weighs a power by trying it on a copy of the game, beside a copy on which it is not used."""

from railwright_runtime import GameError

from .base import Dice, Move, Seat
from .habits import habit

LONGEST_TRIAL = 8  # moves
CURIOSITY = 0.25  # how often a power is used when its trial shows no more than a small cost
ATTENTION = 0.35  # how often a power gets a trial at a moment that comes round again and again
_ROUTINE = ("trading", "issue", "buy_train", "lay_tile", "place_token", "run", "dividend", "closing")


def tempting_power(seat: Seat, usual: Move) -> Move | None:
    """A use of a power that looks better than the usual move alone."""
    options = _options(seat)
    if not options or seat.guide.has_secrets:
        return options[0] if options and seat.dice.roll() < CURIOSITY else None
    seed, best, most, harmless = int(seat.dice.roll() * 2**53), None, 0.0, None
    try:
        without = _trial(seat, None, usual, seed)
        wealth, old_income = _wealth(without, seat), _income(without)
    except GameError:
        return None
    for move in options:
        try:
            after = _trial(seat, move, usual, seed)
            gain = _wealth(after, seat) - wealth + _revenue_gain(after, without, seat, move)
            income = _income(after) - old_income
        except GameError:
            return move  # a broken rule is for the real game to meet, where it is reported
        # Cards are often lost or closed early, so their income counts for half the rounds that are left.
        if (worth := gain + income * seat.horizon / 2) > most:
            best, most = move, worth
        if gain >= 0 and income >= -2 * seat.guide.usual_income:
            harmless = move
    # Some powers pay later than a trial can see.
    return best or (harmless if seat.dice.roll() < CURIOSITY else None)


def _options(seat: Seat) -> list[Move]:
    """One or two ways to use one power. Those for any time in a company's turn are thought about as it builds."""
    step, guide = seat.pending["step"], seat.guide
    timely = guide.actions_at.get(step, []) + guide.actions_at.get("company_turn", []) * (step == "lay_tile")
    if not timely or seat.pending["action"] or seat.pending["secret"]:
        return []
    if step in _ROUTINE and seat.dice.roll() > ATTENTION:
        return []
    held = [each["id"] for each in timely if each["card"] is None or seat.controller(each["card"]) == seat.player]
    for action in seat.dice.shuffled(dict.fromkeys(held)):
        # One trial in a round is enough.
        if seat.notes.get(("tried", action)) != [seat.view["round"]] and (uses := seat.fair(do="use", action=action)):
            seat.notes["tried", action] = [seat.view["round"]]
            return [seat.dice.settled(move) for move in seat.dice.shuffled(uses)[:2]]
    return []


def _trial(seat: Seat, power: Move | None, usual: Move, seed: int) -> Seat:
    """Uses the power, then makes the usual move. The copy has a seed of its own, so it foresees no real draw."""
    game, dice = seat.game.copy(seed=seed), Dice(seed)
    notes = {key: value for key, value in seat.notes.items() if key != "trades"}
    move = power or usual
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
    return now


def _weights(seat: Seat) -> dict[str, float]:
    """What counts is the lead over the average rival."""
    players = seat.game.players
    return {each: 1.0 if each == seat.player else -1 / (len(players) - 1) for each in players}


def _wealth(after: Seat, before: Seat) -> float:
    weights = _weights(after)
    worth = sum(weight * float(after.game.explain("score", player=each)["value"]) for each, weight in weights.items())
    for company in after.view["companies"].values():
        # A treasury is not scored, but it buys trains while there is time to run them.
        assets = company["cash"] + sum(after.guide.trains[train]["price"] for train in company["trains"])
        worth += weights.get(company["president"], 0) * assets * min(0.9, 0.1 + before.horizon / 4)
    return worth


def _income(after: Seat) -> float:
    weights, owners = _weights(after), {card: after.controller(card) for card in after.view["cards"]}
    incomes = ((owner, after.game.explain("income", card=card)["value"]) for card, owner in owners.items() if owner)
    return sum(weights[owner] * float(income) for owner, income in incomes)


def _revenue_gain(after: Seat, without: Seat, before: Seat, power: Move) -> float:
    """What the power adds to the company's runs from now on."""
    company, guide = before.pending["company"], before.guide
    if not company:
        return 0.0
    board = ("tiles", "tokens", "opened", "phase")
    same = all(after.view[part] == without.view[part] for part in board) and (
        after.view["companies"][company]["trains"] == without.view["companies"][company]["trains"]
    )
    if same and guide.actions[power["action"]]["carrier"] not in guide.modifying:
        return 0.0
    held = before.view["players"]
    stake = sum(weight * held[each]["shares"].get(company, 0) for each, weight in _weights(before).items()) / 100
    return float(max(stake, 0.2) * (after.revenue(company) - without.revenue(company)) * (1 + before.horizon))
