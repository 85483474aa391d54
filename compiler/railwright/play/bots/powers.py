"""Weighs a power by trying it on a copy of the game, beside a copy on which it is not used."""

from railwright_runtime import GameError
from railwright_runtime.contract.moves import Offer
from railwright_runtime.contract.rules import Action

from .dice import Dice
from .situation import Situation
from .usual import usual_move

LONGEST_TRIAL = 8  # moves
CHANCE_OF_BLIND_USE = 0.25  # of a power that cannot be tried, or whose trial shows no more than a small cost
CHANCE_OF_TRIAL = 0.35  # in one of the frequent steps
_FREQUENT_STEPS = ("trading", "issue", "buy_train", "lay_tile", "place_token", "run", "dividend", "closing")


def better_power(situation: Situation, usual: Offer) -> Offer | None:
    """A use of a power that looks better than the usual move alone."""
    uses = _uses_to_try(situation)
    if not uses:
        return None
    if situation.title.has_secrets:
        return uses[0] if situation.dice.roll() < CHANCE_OF_BLIND_USE else None
    return _best_on_trial(situation, uses, usual)


def _best_on_trial(situation: Situation, uses: list[Offer], usual: Offer) -> Offer | None:
    seed = int(situation.dice.roll() * 2**53)
    try:
        without = _trial(situation, None, usual, seed)
        wealth_without = _wealth(without, situation)
        income_without = _income(without)
    except GameError:
        return None
    best = None
    best_worth = 0.0
    harmless = None
    for use in uses:
        try:
            after = _trial(situation, use, usual, seed)
            gain = _wealth(after, situation) - wealth_without + _revenue_gain(after, without, situation, use)
            income_gain = _income(after) - income_without
        except GameError:
            # The real game should meet the broken rule, so that it is reported.
            return use
        # Cards are often lost or closed early, so their income counts for half the rounds that are left.
        worth = gain + income_gain * situation.rounds_left / 2
        if worth > best_worth:
            best = use
            best_worth = worth
        if gain >= 0 and income_gain >= -2 * situation.title.usual_income:
            harmless = use
    if best:
        return best
    # Some powers pay later than a trial can see.
    return harmless if situation.dice.roll() < CHANCE_OF_BLIND_USE else None


def _timely_actions(situation: Situation) -> list[Action]:
    """Those for any time in a company's turn are considered as it lays track."""
    step = situation.pending["step"]
    actions = situation.title.actions_at.get(step, [])
    if step == "lay_tile":
        return actions + situation.title.actions_at.get("company_turn", [])
    return actions


def _uses_to_try(situation: Situation) -> list[Offer]:
    """One or two ways to use one power."""
    timely = _timely_actions(situation)
    if not timely or situation.pending["action"] or situation.pending["secret"]:
        return []
    if situation.pending["step"] in _FREQUENT_STEPS and situation.dice.roll() > CHANCE_OF_TRIAL:
        return []
    held = [action["id"] for action in timely if _is_held(situation, action)]
    last_tried = situation.memory.last_tried
    for action in situation.dice.shuffled(dict.fromkeys(held)):
        # One trial in a round is enough.
        if action in last_tried and last_tried[action] == situation.view["round"]:
            continue
        uses = situation.offers(do="use", action=action)
        if uses:
            last_tried[action] = situation.view["round"]
            return [situation.dice.pick_amount(use) for use in situation.dice.shuffled(uses)[:2]]
    return []


def _is_held(situation: Situation, action: Action) -> bool:
    return action["card"] is None or situation.controller(action["card"]) == situation.player


def _trial(situation: Situation, use: Offer | None, usual: Offer, seed: int) -> Situation:
    """Uses the power, then makes the usual move. The copy has a seed of its own, so it foresees no real draw."""
    game = situation.game.copy(seed=seed)
    dice = Dice(seed)
    memory = situation.memory.for_trial()
    start = situation.pending
    move = use or usual
    for _ in range(LONGEST_TRIAL):
        game.apply(move)
        pending = game.pending()
        now = Situation(game, pending or start, situation.player, dice, memory)
        if move is usual or not pending or pending["player"] != situation.player or pending["secret"]:
            break
        if pending["action"]:
            move = usual_move(now)
        elif (pending["step"], pending["by"]) == (start["step"], start["by"]):
            # The power may have made a better move possible, or the usual one illegal.
            if usual["do"] == "pass" or game.check(usual):
                usual = usual_move(now)
            move = usual
        else:
            break
    return now


def _weights(situation: Situation) -> dict[str, float]:
    """How much each player's money counts. What matters is the lead over the average rival."""
    players = situation.game.players
    return {player: 1.0 if player == situation.player else -1 / (len(players) - 1) for player in players}


def _wealth(after: Situation, before: Situation) -> float:
    weights = _weights(after)
    scores = {player: float(after.game.explain("score", player=player)["value"]) for player in weights}
    wealth = sum(weights[player] * score for player, score in scores.items())
    # A treasury is not scored, but it buys trains while there is time to run them.
    use_of_assets = min(0.9, 0.1 + before.rounds_left / 4)
    for company in after.view["companies"].values():
        if company["president"] in weights:
            assets = company["cash"] + sum(after.title.trains[train]["price"] for train in company["trains"])
            wealth += weights[company["president"]] * assets * use_of_assets
    return wealth


def _income(after: Situation) -> float:
    weights = _weights(after)
    incomes = []
    for card in after.view["cards"]:
        owner = after.controller(card)
        if owner:
            incomes.append(weights[owner] * float(after.game.explain("income", card=card)["value"]))
    return sum(incomes)


def _revenue_gain(after: Situation, without: Situation, before: Situation, use: Offer) -> float:
    """What the power adds to the company's runs from now on."""
    company = before.pending["company"]
    if not company:
        return 0.0
    has_modifiers = before.title.actions[use["action"]]["carrier"] in before.title.carriers_of_modifiers
    if not has_modifiers and _board_and_trains(after, company) == _board_and_trains(without, company):
        return 0.0
    players = before.view["players"]
    weights = _weights(before)
    stake = sum(weights[player] * players[player]["shares"].get(company, 0) for player in weights) / 100
    return max(stake, 0.2) * (after.revenue(company) - without.revenue(company)) * (1 + before.rounds_left)


def _board_and_trains(situation: Situation, company: str) -> object:
    view = situation.view
    return view["tiles"], view["tokens"], view["opened"], view["phase"], view["companies"][company]["trains"]
