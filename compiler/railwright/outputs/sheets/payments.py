"""Who pays whom, and for what: every `pay` in the rules, and what the steps that a title uses pay by themselves."""

import itertools
from collections.abc import Iterator

from railwright.model.walk import Program, walk_items
from railwright.words.definitions import given
from railwright.words.shapes import fits
from railwright.words.values import for_value
from railwright_runtime.contract.rules import Expression, Tree
from railwright_runtime.contract.trees import walk_tree

from .rulebook import Rulebook, constant

PLAYER, COMPANY, BANK = PARTIES = ("player", "company", "bank")
_STOCK_STEPS = {"trading", "par", "buy_share", "sell_shares"}

Payment = tuple[str, str, str]  # payer, payee and reason


def payments(book: Rulebook) -> dict[tuple[str, str], list[str]]:
    found: dict[tuple[str, str], list[str]] = {pair: [] for pair in itertools.product(PARTIES, PARTIES)}
    for payer, payee, reason in dict.fromkeys([*_by_steps(book), *_written(book)]):
        found[payer, payee].append(reason)
    return {pair: reasons for pair, reasons in found.items() if reasons and pair != (BANK, BANK)}


def _by_steps(book: Rulebook) -> Iterator[Payment]:
    yield from _for_shares(book)
    yield from _dividends(book)
    yield from _by_companies(book)


def _results(book: Rulebook, value: str, *facts: tuple[Tree, Tree]) -> list[Tree]:
    """All that a value may come to where these facts hold: each branch of its formula and of its exceptions."""
    definitions, known = book.definitions, given(*facts)
    definition = definitions.definition(value)
    others = [each for each in definitions.modifiers[value] if each["carrier"] or each in definition.exceptions]
    formulas = [each["amount"]["tree"] for each in others if definitions.test(each["if"], known) is not False]
    waiting = [definitions.simplify(formula, known) for formula in (definition.formula, *formulas)]
    results = []
    while waiting:
        formula = waiting.pop()
        if isinstance(formula, list) and formula[0] == "if":
            waiting += formula[2:]
        else:
            results.append(formula)
    return results


def _payees(book: Rulebook, value: str, *facts: tuple[Tree, Tree]) -> set[str]:
    reader = for_value(book.wording.reader, value)
    kinds = {reader.type_of(result) for result in _results(book, value, *facts) if isinstance(result, list)}
    payees = {party for party in (PLAYER, COMPANY) if party.capitalize() in kinds or "Holder" in kinds}
    for result in _results(book, value, *facts):
        if isinstance(result, str):
            payees.add(COMPANY if result in book.names.companies else BANK)
    return payees


def _for_shares(book: Rulebook) -> Iterator[Payment]:
    say, steps = book.say, book.steps
    if steps & {"trading", "par", "buy_share"}:
        seller: Tree = ["call", "Share.holder", ["local", "share"]]
        new, used = (_payees(book, "share_payee", (seller, place)) for place in ("ipo", "pool"))
        if new | used <= {BANK}:
            yield PLAYER, BANK, say("Shares bought")
        else:
            yield from ((PLAYER, payee, say("Shares bought from the company")) for payee in sorted(new - {BANK}))
            yield from ((PLAYER, payee, say("Shares bought from the pool")) for payee in sorted(used or {BANK}))
        if any(result != 0 for result in _results(book, "float_capital")):
            yield BANK, COMPANY, say("Capital on floating")
    if steps & {"trading", "sell_shares"}:
        yield BANK, PLAYER, say("Shares sold")
    if steps & {"sealed_auction", "waterfall_auction"}:
        yield PLAYER, BANK, say("Winning bids")


def _dividends(book: Rulebook) -> Iterator[Payment]:
    say = book.say
    if "dividend" not in book.steps:
        return
    yield BANK, PLAYER, say("Dividends")
    yield BANK, COMPANY, say("Withheld revenue")
    holder: Tree = ["local", "holder"]
    is_player: Tree = ["call", "Holder.is_player", holder]
    if COMPANY in _payees(book, "dividend_payee", (holder, "ipo"), (is_player, False)):
        yield BANK, COMPANY, say("Dividends on its own shares")
    if COMPANY in _payees(book, "dividend_payee", (holder, "pool"), (is_player, False)):
        yield BANK, COMPANY, say("Dividends on its shares in the pool")


def _by_companies(book: Rulebook) -> Iterator[Payment]:
    say, steps = book.say, book.steps
    funding = {each["verb"]: each["sources"] for each in book.rules["funding"] if each["verb"] in steps}
    if "issue" in steps or any(source["source"] == "issue" for sources in funding.values() for source in sources):
        yield BANK, COMPANY, say("Its own shares sold")
    bought = {"buy_train": say("Trains"), "lay_tile": say("Track"), "place_token": say("Stations")}
    yield from ((COMPANY, BANK, what) for step, what in bought.items() if step in steps)
    if "buy_train" in steps:
        yield COMPANY, COMPANY, say("Trains")
    for verb, sources in funding.items():
        for source in sources:
            if source["source"] == "president_cash":
                yield PLAYER, COMPANY, say("The president's help ({purchase})", purchase=bought[verb].lower())
                if source["rate"] > 1:
                    yield (
                        PLAYER,
                        BANK,
                        say("Surcharge on the president's help ({purchase})", purchase=bought[verb].lower()),
                    )


def _written(book: Rulebook) -> Iterator[Payment]:
    names = {*book.names.cards.values(), *book.names.companies.values(), *book.names.trains.values()}
    items = [(item, program) for program in book.programs for item in walk_items(program["do"])]
    gifts = [_parties(book, item["args"]["to"], program, True) for item, program in items if item["op"] == "give_cards"]
    companies_own_cards = any(COMPANY in receivers for receivers in gifts)
    for item, program in items:
        if item["op"] == "pay" and book.definitions.simplify(item["args"]["amount"]["tree"]) != 0:
            reason = item["reason"].replace("_", " ")
            reason = book.say.name(reason) if reason in names else book.say(reason[:1].upper() + reason[1:])
            # A rule that buys a train in a way of its own gives the reason that the step gives.
            reason = book.say("Trains") if item["reason"] == "buy_train" else reason
            payers, payees = (
                _parties(book, item["args"][end], program, companies_own_cards) for end in ("payer", "payee")
            )
            yield from ((payer, payee, reason) for payer, payee in itertools.product(payers, payees))


def _parties(book: Rulebook, holder: Expression, program: Program, companies_own_cards: bool) -> tuple[str, ...]:
    """Who an expression may stand for. Where its type does not tell, the rule around it usually does."""
    if holder["type"] in ("Player", "Company"):
        return (holder["type"].lower(),)
    if constant(holder) is not None:
        return (BANK,)
    actions = [action for action in book.rules["actions"] if action is program]
    is_actor = bool(actions) and fits("actor", holder["tree"])
    if is_actor and actions[0]["at"] and not actions[0]["card"]:
        return tuple(dict.fromkeys(PLAYER if step in _STOCK_STEPS else COMPANY for step in actions[0]["at"]))
    if fits("CARD.owner", holder["tree"]) or (is_actor and actions[0]["card"]):
        choices = [each["from"]["tree"] for action in actions for each in action["args"] if "from" in each]
        from_players = any(fits("CARD.owner.is_player", part) for tree in choices for part in walk_tree(tree))
        if from_players or not companies_own_cards:
            return (PLAYER,)
    return PLAYER, COMPANY
