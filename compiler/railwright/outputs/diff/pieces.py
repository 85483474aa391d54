"""Facts about the players, trains, phases, companies and cards."""

from collections.abc import Callable, Iterator
from typing import Any

from railwright.outputs.diff.model import Fact, Json, Side, as_written, settled, spelled
from railwright.outputs.diff.workings import BLOCKS, workings

Field = tuple[str, str, Any, str]  # key, label, value and words


def piece_facts(side: Side) -> Iterator[Fact]:
    say = side.say
    yield from _players(side)
    kinds: list[tuple[str, str, Callable[[Json], str], Callable[[Side, Json], list[Field]]]] = [
        ("trains", say("Order of sale"), lambda each: say("{name}-train", name=each["name"]), _train),
        ("phases", say("Order of phases"), lambda each: say("Phase {name}", name=each["id"]), _phase),
        ("companies", say("In the game"), lambda each: side.name(each["name"]), _company),
        ("cards", say("In the game"), lambda each: side.name(each["name"]), _card),
    ]
    carried = _carried(side)
    for topic, overview, name_of, fields_of in kinds:
        pieces = side.bundle[topic]
        ids, theirs = ([each["id"] for each in game[topic]] for game in (side.bundle, side.other))
        shared = [each for each in ids if each in theirs]
        # With nothing in common the lists say it all. Otherwise they only tell of a new order.
        ordered = topic in ("trains", "phases") or not shared or shared != [each for each in theirs if each in ids]
        if ordered:
            yield Fact(topic, topic, overview, ids, _overview(side, topic, pieces))
        if topic == "companies" and not shared:
            yield from _common_to_companies(side)
            continue
        for piece in pieces:
            path = f"{topic}.{piece['id']}"
            yield from _thing(side, topic, path, name_of(piece), fields_of(side, piece), carried.get(path, []))


def _overview(side: Side, topic: str, pieces: list[Json]) -> str:
    names = side.listed(side.name(each.get("name") or each["id"]) for each in pieces)
    if topic in ("trains", "phases") or not pieces:
        return names
    if topic == "companies":
        return side.say("companies ({count}): {names}", count=len(pieces), names=names)
    prices = sorted(each["price"] for each in pieces)
    if not prices[-1]:
        return side.say("cards with no face value ({count})", count=len(pieces))
    least, most = side.money(prices[0]), side.money(prices[-1])
    return side.say("private companies ({count}), from {least} to {most}", count=len(pieces), least=least, most=most)


def _players(side: Side) -> Iterator[Fact]:
    say, bundle = side.say, side.bundle
    counts = [each["count"] for each in bundle["players"]]
    span = f"{counts[0]}–{counts[-1]}" if len(counts) > 1 else str(counts[0])
    yield Fact("players", "players", say("Players"), counts, span)
    yield Fact("players", "currency", say("Currency"), bundle["currency"], bundle["currency"].replace("{amount}", "1"))
    yield Fact("players", "bank", say("Bank"), bundle["bank"], _limited(side, bundle["bank"], side.money))
    for seats in bundle["players"]:
        count = seats["count"]
        fields = [
            ("starting_cash", say("starting cash"), seats["starting_cash"], side.money(seats["starting_cash"])),
            ("cert_limit", say("certificate limit"), seats["cert_limit"], _limited(side, seats["cert_limit"])),
        ]
        yield from _thing(side, "players", f"players.{count}", say("With {count} players", count=count), fields)


def _thing(
    side: Side, topic: str, path: str, name: str, fields: list[Field], rules: list[Json] | None = None
) -> Iterator[Fact]:
    texts = " ".join(side.text(text) for text in dict.fromkeys(rule.get("text") for rule in rules or ()) if text)
    lines = [line for rule in rules or () if "template" not in rule for line in workings(side, rule)]
    shown = (each for each in fields if each[0].startswith("vars.") or (each[2] and each[0] != "name"))
    told = ", ".join(f"{label} {words}" for _, label, _, words in shown)
    value = {key: value for key, _, value, _ in fields}
    yield Fact(topic, path, name, value, ". ".join(filter(None, (told, texts or "; ".join(lines)))), whole=True)
    for key, label, value, words in fields:
        yield Fact(topic, f"{path}.{key}", name, value, words, label, path)
    if rules:
        words = texts or "; ".join(lines)
        written = as_written(rules)
        figures = [f"{spelled(arg['name'])} {side.figure(arg)}" for r in rules if "template" in r for arg in r["args"]]
        yield Fact(topic, f"{path}.rules", name, written, words, side.say("rules"), path, [*figures, *lines])


def _carried(side: Side) -> dict[str, list[Json]]:
    found: dict[str, list[Json]] = {}
    for block in ("powers", *BLOCKS):
        for rule in side.rules[block]:
            if block != "powers" or rule["template"] or rule["text"] or rule["args"]:
                found.setdefault(rule["carrier"], []).append(rule)
    return found


def _limited(side: Side, number: int | None, shown: Callable[[int], str] = str) -> str:
    return side.say("unlimited") if number is None else shown(number)


def _listing(side: Side, piece: Json, key: str, label: str) -> Field:
    return key, label, piece[key], side.listed(piece[key])


def _name(side: Side, piece: Json) -> Field:
    return "name", side.say("name"), piece["name"], side.name(piece["name"])


def _train(side: Side, train: Json) -> list[Field]:
    say = side.say
    trades = (say("{train} and {price}", train=t["train"], price=side.money(t["price"])) for t in train["trade_in"])
    return [
        _name(side, train),
        ("price", say("price"), train["price"], side.money(train["price"])),
        ("count", say("copies"), train["count"] or "unlimited", _limited(side, train["count"])),
        ("stops", say("stops"), train["stops"] or "unlimited", _limited(side, train["stops"])),
        _listing(side, train, "rusts_on", say("rusted by")),
        ("available_in", say("on sale from phase"), train["available_in"], train["available_in"] or say("none")),
        ("trade_in", say("traded for"), train["trade_in"], side.listed(trades)),
    ]


def _phase(side: Side, phase: Json) -> list[Field]:
    say = side.say
    return [
        _listing(side, phase, "on", say("started by")),
        ("tiles", say("tiles"), phase["tiles"], "/".join(map(say, phase["tiles"])) or say("none")),
        ("train_limit", say("train limit"), phase["train_limit"], str(phase["train_limit"])),
        ("operating_rounds", say("operating rounds"), phase["operating_rounds"], str(phase["operating_rounds"])),
    ]


def _charter(side: Side, company: Json) -> list[Field]:
    first, *others = company["shares"]
    shares = [f"{first}%", *(f"{others.count(each)} × {each}%" for each in dict.fromkeys(others))]
    return [
        ("shares", side.say("certificates"), company["shares"], " + ".join(shares)),
        ("tokens", side.say("stations"), company["tokens"], " / ".join(map(side.money, company["tokens"]))),
    ]


def _company(side: Side, company: Json) -> list[Field]:
    say, home = side.say, company["home"]
    return [
        _name(side, company),
        ("home", say("home"), home, home["hex"] + (f"-{home['stop']}" if home["stop"] else "")),
        *_charter(side, company),
        ("abbreviation", say("letters"), company["abbreviation"], company["abbreviation"]),
        ("color", say("color"), company["color"], company["color"]),
        _listing(side, company, "tags", say("tags")),
        *_figures(side, "Company", company),
    ]


def _common_to_companies(side: Side) -> Iterator[Fact]:
    for fields in zip(*(_charter(side, company) for company in side.bundle["companies"]), strict=True):
        kinds = {words: value for _, _, value, words in fields}
        key, label = fields[0][:2]
        yield Fact("companies", f"company_defaults.{key}", spelled(label), [*kinds.values()], "; ".join(kinds))


def _card(side: Side, card: Json) -> list[Field]:
    say = side.say
    return [
        _name(side, card),
        ("price", say("price"), card["price"], side.money(card["price"])),
        ("income", say("income"), card["income"], side.money(card["income"])),
        ("min_players", say("least players"), card["min_players"], str(card["min_players"] or say("none"))),
        _listing(side, card, "tags", say("tags")),
        *_figures(side, "Card", card),
    ]


def _figures(side: Side, kind: str, piece: Json) -> Iterator[Field]:
    """The first values that a piece gives its variables."""
    for variable in side.rules["vars"]:
        owner, _, name = variable["id"].partition(".")
        first = next((each["init"] for each in variable["inits"] if each["entity"] == piece["id"]), variable["init"])
        if owner == kind and first and (variable["label"] or settled(first) is not None):
            label = side.text(variable["label"]).lower() or name.replace("_", " ")
            label = side.say("{figure} on the back", figure=label) if variable["side"] == "back" else label
            yield f"vars.{name}", label, settled(first), str(settled(first))
