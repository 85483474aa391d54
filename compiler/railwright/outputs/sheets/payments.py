"""Who pays whom, and for what: every `pay` in the rules, and what the steps that a title uses pay by themselves."""

import itertools
from collections.abc import Iterator

from .document import Json
from .rulebook import Rulebook, constant, walk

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


def _for_shares(book: Rulebook) -> Iterator[Payment]:
    say, steps = book.say, book.steps
    if steps & {"trading", "par", "buy_share"}:
        if "company" in book.sources("share_payee"):
            yield PLAYER, COMPANY, say("Shares bought from the company")
            yield PLAYER, BANK, say("Shares bought from the pool")
        else:
            yield PLAYER, BANK, say("Shares bought")
        if set(book.sources("float_capital").split()) != {"0"}:
            yield BANK, COMPANY, say("Capital on floating")
    if steps & {"trading", "sell_shares"}:
        yield BANK, PLAYER, say("Shares sold")
    if steps & {"sealed_auction", "waterfall_auction"}:
        yield PLAYER, BANK, say("Winning bids")


def _dividends(book: Rulebook) -> Iterator[Payment]:
    say, steps = book.say, book.steps
    if "dividend" in steps:
        yield BANK, PLAYER, say("Dividends")
        yield BANK, COMPANY, say("Withheld revenue")
        if "company if holder == ipo" in (payees := book.sources("dividend_payee")):
            yield BANK, COMPANY, say("Dividends on its own shares")
        elif "company if holder == pool" in payees:
            yield BANK, COMPANY, say("Dividends on its shares in the pool")
        elif "company" in payees:
            yield BANK, COMPANY, say("Dividends")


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
    names = {piece["name"] for kind in ("cards", "companies", "trains") for piece in book.bundle[kind]}
    gifts = [(item, each) for each in book.programs for item in walk(each["do"]) if item["op"] == "give_cards"]
    owned = any(COMPANY in _parties(item["args"]["to"], each, True) for item, each in gifts)
    called = (book.reached(item["flow"]) for each in book.programs for item in walk(each["do"]) if item["op"] == "call")
    for program in itertools.chain(book.programs, *called):
        for item in walk(program["do"]):
            if item["op"] == "pay":
                reason = item["reason"].replace("_", " ")
                reason = book.say.name(reason) if reason in names else book.say(reason[:1].upper() + reason[1:])
                ends = (_parties(item["args"][end], program, owned) for end in ("payer", "payee"))
                yield from ((payer, payee, reason) for payer, payee in itertools.product(*ends))


def _parties(holder: Json, program: Json, companies_own_cards: bool) -> tuple[str, ...]:
    """Who an expression may stand for. Where its type does not tell, the rule around it usually does."""
    if holder["type"] in ("Player", "Company"):
        return (holder["type"].lower(),)
    if constant(holder) is not None:
        return (BANK,)
    if holder["source"] == "actor" and program.get("at") and not program.get("card"):
        return tuple(dict.fromkeys(PLAYER if step in _STOCK_STEPS else COMPANY for step in program["at"]))
    if holder["source"].endswith(".owner") or (holder["source"] == "actor" and program.get("card")):
        choices = " ".join(arg["from"]["source"] for arg in program.get("args", ()) if arg.get("from"))
        if not companies_own_cards or ".owner.is_player" in choices:
            return (PLAYER,)
    return PLAYER, COMPANY
