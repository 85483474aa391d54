"""Weighs an action by trying it on a copy of the game, beside a copy on which it is not used."""

from railwright_runtime import GameError
from railwright_runtime.contract.moves import Offer
from railwright_runtime.contract.rules import Action

from .situation import Situation
from .standing import lead_weights
from .trials import Outcome, Trials, amounts_to_try, can_try

CHANCE_OF_BLIND_USE = 0.4  # of a card's power that cannot be tried, or whose trial shows no more than a small cost
CHANCE_OF_TRIAL = 0.35  # of a card's power, in one of the frequent steps
FADING = 0.25  # what each trial in vain multiplies the chance of the next by
MOST_USES = 3  # of one action by one actor in a round
THRIFT = 0.4  # the part of the player's own money that an action must gain, since it could have bought shares
_FREQUENT_STEPS = ("trading", "issue", "buy_train", "lay_tile", "place_token", "run", "dividend", "closing")


def timely_actions(situation: Situation) -> list[Action]:
    """Those for any time in a company's turn are considered as it lays track."""
    if situation.pending["action"]:
        return []
    step = situation.pending["step"]
    actions = situation.title.actions_at.get(step, [])
    if step == "lay_tile":
        return actions + situation.title.actions_at.get("company_turn", [])
    return actions


def better_action(situation: Situation, usual: Offer) -> Offer | None:
    """A use of an action that looks better than the usual move alone."""
    timely = timely_actions(situation)
    if not timely or situation.pending["secret"]:
        return None
    open_to_all = [action["id"] for action in timely if action["card"] is None]
    powers = [action for action in timely if action["card"]]
    return _best_open_action(situation, open_to_all, usual) or _best_power(situation, powers, usual)


def _best_open_action(situation: Situation, actions: list[str], usual: Offer) -> Offer | None:
    """These are a part of the game itself, as an auction or a merger is, so each is weighed in every round."""
    this_round = situation.this_round
    kinds = situation.title.kinds
    for action in situation.dice.shuffled(actions):
        key = (action, situation.pending["by"])
        is_financing = action in kinds.raising or action in kinds.repaying
        if is_financing or key in this_round.rejected or this_round.uses[key] >= MOST_USES:
            continue
        offers = situation.dice.shuffled(situation.offers(do="use", action=action))
        if not offers:
            continue
        uses = [use for offer in offers[:2] for use in amounts_to_try(situation, offer)]
        best = _weigh(situation, uses, usual)
        if best:
            this_round.uses[key] += 1
            return best
        this_round.rejected.add(key)
    return None


def _best_power(situation: Situation, powers: list[Action], usual: Offer) -> Offer | None:
    """One power of a card may get a trial. One trial in a round is enough."""
    chance = CHANCE_OF_TRIAL if situation.pending["step"] in _FREQUENT_STEPS else 1.0
    roll = situation.dice.roll()
    if roll > chance:
        return None
    tried = situation.this_round.cards_tried
    in_vain = situation.memory.trials_in_vain
    own = [power for power in powers if situation.controller(power["card"] or "") == situation.player]
    for power in situation.dice.shuffled(own):
        card = power["card"] or ""
        if card in tried or roll > chance * FADING ** in_vain[power["id"]]:
            continue
        offers = situation.offers(do="use", action=power["id"])
        if offers:
            tried.add(card)
            use = _weigh(situation, [situation.dice.pick_amount(situation.dice.pick(offers))], usual)
            in_vain[power["id"]] += use is None
            return use
    return None


def _weigh(situation: Situation, uses: list[Offer], usual: Offer) -> Offer | None:
    """The best of these uses of one action, if it gains anything."""
    if not can_try(situation):
        return uses[0] if situation.dice.roll() < CHANCE_OF_BLIND_USE else None
    trials = Trials(situation)
    is_immediate = uses[0]["action"] in situation.title.kinds.immediate
    try:
        without = trials.as_it_stands() if is_immediate else trials.action_and_move(None, usual)
    except GameError:
        return None
    best = None
    best_gain = 0.0
    harmless = None
    for use in uses:
        try:
            after = trials.action(use) if is_immediate else trials.action_and_move(use, usual)
        except GameError:
            # The real game should meet the broken rule, so that it is reported.
            return use
        lasting_gain = _revenue_gain(situation, after, without, use)
        gain = after.gain_over(without, situation.rounds_left) + lasting_gain - _interest(situation, after, without)
        if gain > best_gain:
            best = use
            best_gain = gain
        if _is_harmless(situation, after, without, lasting_gain):
            harmless = use
    # Some powers pay later than a trial can see.
    is_power = situation.title.actions[uses[0]["action"]]["card"]
    if best is None and is_power and situation.dice.roll() < CHANCE_OF_BLIND_USE:
        return harmless
    return best


def _interest(situation: Situation, after: Outcome, without: Outcome) -> float:
    """What the money that the player spends could have earned otherwise."""
    return THRIFT * max(0, without.end.cash - after.end.cash) * min(1.0, situation.rounds_left / 4)


def _is_harmless(situation: Situation, after: Outcome, without: Outcome, lasting_gain: float) -> bool:
    loses_little_income = after.income - without.income >= -2.5 * situation.title.usual_income
    return loses_little_income and after.wealth + lasting_gain >= without.wealth


def _revenue_gain(situation: Situation, after: Outcome, without: Outcome, use: Offer) -> float:
    """What a card's power adds to the company's runs from now on."""
    company = situation.pending["company"]
    if not company or not situation.title.actions[use["action"]]["card"]:
        return 0.0
    is_earning = use["action"] in situation.title.kinds.earning
    if not is_earning and _board_and_trains(after.end, company) == _board_and_trains(without.end, company):
        return 0.0
    stake = sum(weight * situation.company.percent(player) for player, weight in lead_weights(situation).items()) / 100
    added = after.end.revenue(company) - without.end.revenue(company)
    return max(stake, 0.2) * added * (1 + situation.rounds_left)


def _board_and_trains(situation: Situation, company: str) -> object:
    table = situation.table
    return table.tiles, table.tokens, table.opened, table.phase, table.company(company).trains
