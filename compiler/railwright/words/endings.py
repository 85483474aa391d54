"""How a game ends, and where emergency money comes from."""

from railwright.model.walk import all_items
from railwright_runtime.contract.rules import Ending, Flow, FundingSource, Item, Tree, Trigger

from .reader import Reader
from .rules import for_event, occasion
from .statement import Statement, sentence


def sources_of(reader: Reader, verb: str) -> list[FundingSource]:
    return next((funding["sources"] for funding in reader.rules["funding"] if funding["verb"] == verb), [])


def can_go_bankrupt(reader: Reader) -> bool:
    has_source = any(source["source"] == "bankruptcy" for source in sources_of(reader, "buy_train"))
    return has_source and must_ever_own_train(reader)


def must_ever_own_train(reader: Reader) -> bool:
    return reader.simplify(["value", "must_own_train", ["local", "company"]]) is not False


def ending_statements(reader: Reader) -> list[Statement]:
    """One for each ending that can come about."""
    found = (ending_statement(reader, ending) for ending in reader.rules["endings"])
    return [statement for statement in found if statement.text]


def trigger_of(reader: Reader, ending: Ending) -> Trigger | None:
    return next((each for each in reader.rules["triggers"] if each["id"] == f"endings.{ending['id']}"), None)


def ending_statement(reader: Reader, ending: Ending) -> Statement:
    trigger = trigger_of(reader, ending)
    test = reader.tree(trigger["if"], True) if trigger else True
    is_set_off = any(item.get("ending") == ending["id"] for item in all_items(reader.rules))
    impossible = {"bank_broke": reader.bundle["bank"] is None, "bankrupt": not can_go_bankrupt(reader)}
    if test is False or not is_set_off or impossible.get(ending["when"] or ""):
        return Statement("")
    text = reader.names.text(ending["text"]) or _ending_text(reader, ending, test)
    key = f"ending.{ending['when']}" if ending["when"] in (*impossible, "price_moved") else "ending.other"
    return Statement(text, key, usual=ending["when"] in impossible).assuming(ending["assumed"])


def _ending_text(reader: Reader, ending: Ending, test: Tree) -> str:
    say, event = reader.say, ending["when"]
    if event:
        cause = sentence(occasion(for_event(reader, event), event, test))
    elif is_last_item(reader, ending["id"]):
        return say("The last round is over.")
    else:
        cause = say("A rule sets off the end of the game.")
    # A translation may have the two sentences as one text.
    return say.name(f"{cause} {_delay(reader, ending)}")


def is_last_item(reader: Reader, ending: str) -> bool:
    main = next(flow for flow in reader.rules["flows"] if flow["id"] == "main")
    return bool(main["do"]) and main["do"][-1].get("ending") == ending


def _delay(reader: Reader, ending: Ending) -> str:
    say = reader.say
    flows = [flow for flow in reader.rules["flows"] if flow["id"] in ending["after"]]
    kinds = {flow["round"] for flow in flows}
    if not flows:
        return say("The game ends at once.")
    if kinds == {"operating"}:
        return say("The current operating round is finished, or in a stock round the next one.")
    if kinds == {"stock", "operating"}:
        return say("The current stock round or single operating round is finished.")
    if len(flows) == 1 and _is_operating_set(reader, flows[0]):
        return say("The current set of operating rounds is finished, or in a stock round the next set.")
    names = say.either(f"“{reader.names.flow(flow)}”" for flow in flows)
    return say("Play goes on to the next end of {rounds}.", rounds=names)


def _is_operating_set(reader: Reader, flow: Flow) -> bool:
    operating = [each["id"] for each in reader.rules["flows"] if each["round"] == "operating"]

    def is_operating(item: Item) -> bool:
        if item["op"] == "repeat":
            return all(map(is_operating, item["do"]))
        return item["op"] == "call" and item["flow"] in operating

    return bool(flow["do"]) and all(map(is_operating, flow["do"]))


def raises_money(reader: Reader) -> bool:
    """Whether a company that is short for a train has anything to turn to but its treasury and its credit."""
    has_sources = any(source["source"] != "treasury" for source in sources_of(reader, "buy_train"))
    return has_sources or reader.definitions.is_standard("credit")


def train_funding(reader: Reader) -> list[Statement]:
    """What happens when a company must buy a train that it cannot pay for, in order."""
    if not must_ever_own_train(reader) or not raises_money(reader):
        return []
    say, sources = reader.say, sources_of(reader, "buy_train")
    statements = [
        Statement(
            say("If a company must buy a train and cannot pay, the money is raised in this order."),
            "emergency",
            usual=True,
        )
    ]
    for source in sources:
        text = source_text(reader, "buy_train", source)
        is_usual = source["source"] != "issue" and source["rate"] == 1
        statements.append(Statement(text, "emergency", usual=is_usual).assuming(source["assumed"]))
    if not can_go_bankrupt(reader) and reader.definitions.is_standard("credit"):
        statements.append(Statement(say("If that is not enough, the company goes without a train."), "emergency"))
    return statements


def _train_source(reader: Reader, source: FundingSource) -> str:
    say = reader.say
    match source["source"]:
        case "treasury":
            return say("The treasury pays what it can.")
        case "issue":
            return say("The company must sell its own shares to the pool.")
        case "president_sales":
            return say("The president sells shares, no more than needed, and must keep this presidency.")
        case "bankruptcy":
            return say("If that is not enough, the president is bankrupt.")
    if not reader.definitions.is_standard("emergency_ceiling"):
        text = say("The president adds exactly what is missing.")
        if source["company_trains"]:
            text += " " + say("That goes for another company's train too, up to face value.")
    elif source["company_trains"]:
        text = say(
            "The president adds exactly what is missing for the cheapest train, or for another company's up to face "
            "value."
        )
    else:
        text = say("The president adds exactly what is missing for the cheapest train in the bank.")
    if source["rate"] == 1:
        return text
    return f"{text} {say('The president pays {rate} times what is missing.', rate=source['rate'])}"


def _building_source(reader: Reader, source: FundingSource) -> str:
    say, rate = reader.say, source["rate"]
    if source["source"] != "president_cash":
        return ""
    if rate == 1:
        return say("If the treasury is short, the president may pay what is missing.")
    if rate == 2:
        return say("If the treasury is short, the president may pay twice what is missing.")
    return say("If the treasury is short, the president may pay {rate} times what is missing.", rate=rate)


def source_text(reader: Reader, verb: str, source: FundingSource) -> str:
    if source["text"]:
        return reader.names.text(source["text"])
    return _train_source(reader, source) if verb == "buy_train" else _building_source(reader, source)


def building_funding(reader: Reader, verb: str) -> list[Statement]:
    """Whether the president may help to pay for a tile or a station."""
    return [
        Statement(source_text(reader, verb, source), f"funding.{verb}").assuming(source["assumed"])
        for source in sources_of(reader, verb)
    ]
