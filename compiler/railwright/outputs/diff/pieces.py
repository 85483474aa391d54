"""Facts about the players, trains, phases, companies and cards."""

from collections.abc import Iterator, Mapping, Sequence

from railwright.model.walk import all_expressions
from railwright.words import Wording
from railwright.words.names import spelled
from railwright.words.running import running_rules
from railwright.words.translation import capitalized, lowered
from railwright_runtime.contract.bundle import Card, Company, Phase, Train
from railwright_runtime.contract.trees import names_in

from .forms import as_written, figure_or_source
from .model import Fact, Field, Side, field_facts, paragraph

Piece = Train | Phase | Company | Card

_TOLD_OTHERWISE = ("operating_rounds", "free", "pays", "pays_first", "multipliers")


def piece_facts(side: Side) -> Iterator[Fact]:
    say, bundle, other = side.say, side.bundle, side.other.bundle
    yield from _players(side)

    names = [say.name(train["name"]) for train in bundle["trains"]]
    yield Fact("trains", "trains", say("Order of sale"), _ids(bundle["trains"]), side.listed(names))
    for train, name in zip(bundle["trains"], names, strict=True):
        yield from _piece(side, "trains", train, capitalized(say("{name}-train", name=name)), _train(side, train))

    phases = _ids(bundle["phases"])
    yield Fact("phases", "phases", say("Order of phases"), phases, side.listed(phases))
    sets_rounds = _phases_set_rounds(side.wording), _phases_set_rounds(side.other)
    for phase in bundle["phases"]:
        fields = _phase(side, phase, *sets_rounds)
        yield from _piece(side, "phases", phase, say("Phase {name}", name=phase["id"]), fields)

    yield from _companies(side)

    if _needs_overview(bundle["cards"], other["cards"]):
        yield Fact("cards", "cards", say("In the game"), _ids(bundle["cards"]), _cards_overview(side))
    for card in bundle["cards"]:
        yield from _piece(side, "cards", card, say.name(card["name"]), _card(side, card))


def _ids(pieces: Sequence[Piece]) -> list[str]:
    return [piece["id"] for piece in pieces]


def _needs_overview(own: Sequence[Piece], others: Sequence[Piece]) -> bool:
    """With nothing in common the lists say it all. Otherwise they only tell of a new order."""
    shared = [each for each in _ids(own) if each in _ids(others)]
    return not shared or shared != [each for each in _ids(others) if each in shared]


def _cards_overview(side: Side) -> str:
    cards, money = side.bundle["cards"], side.names.money
    if not cards:
        return side.say("none")
    if {*_ids(cards)} & {*_ids(side.other.bundle["cards"])}:
        return side.listed(side.say.name(card["name"]) for card in cards)
    prices = sorted(card["price"] for card in cards)
    if not prices[-1]:
        return side.say("cards with no face value ({count})", count=len(cards))
    least, most = money(prices[0]), money(prices[-1])
    return side.say("private companies ({count}), from {least} to {most}", count=len(cards), least=least, most=most)


def _players(side: Side) -> Iterator[Fact]:
    say, bundle, money = side.say, side.bundle, side.names.money
    counts = [seats["count"] for seats in bundle["players"]]
    span = f"{counts[0]}–{counts[-1]}" if len(counts) > 1 else str(counts[0])
    bank = say("unlimited") if bundle["bank"] is None else money(bundle["bank"])
    yield Fact("players", "players", say("Players"), counts, span)
    yield Fact("players", "currency", say("Currency"), bundle["currency"], money(1))
    yield Fact("players", "bank", say("Bank"), bundle["bank"], bank)
    for seats in bundle["players"]:
        fields = [
            Field("starting_cash", say("starting cash"), seats["starting_cash"], money(seats["starting_cash"])),
            Field("cert_limit", say("certificate limit"), seats["cert_limit"], side.limit(seats["cert_limit"] or None)),
        ]
        name = say("With {count} players", count=seats["count"])
        whole = _whole("players", f"players.{seats['count']}", name, fields)
        yield whole
        yield from field_facts(whole, fields)


def _whole(topic: str, path: str, name: str, fields: list[Field], rules: str = "") -> Fact:
    shown = [field for field in fields if field.key.startswith("vars.") or (field.value and field.key != "name")]
    figures = ", ".join(f"{field.label} {field.words}" for field in shown)
    words = ". ".join(filter(None, (figures, rules)))
    return Fact(topic, path, name, {field.key: field.value for field in fields}, words, whole=True)


def _piece(side: Side, topic: str, piece: Piece, name: str, fields: list[Field]) -> Iterator[Fact]:
    path = f"{topic}.{piece['id']}"
    words = paragraph(side.wording.piece(topic, piece["id"]))
    whole = _whole(topic, path, name, fields, words)
    yield whole
    yield from field_facts(whole, fields)
    # Any other field is a rule of the piece, and is told by its sentences.
    known = {"id", "text", "assumed", *_TOLD_OTHERWISE, *(field.key for field in fields)}
    further = {key: value for key, value in piece.items() if key not in known}
    rules = _carried(side, path)
    if rules or further:
        meaning = [side.meaning(rules), further]
        yield Fact(topic, f"{path}.rules", name, as_written(rules), words, side.say("rules"), path, meaning)


def _carried(side: Side, carrier: str) -> list[Mapping[str, object]]:
    rules = side.rules
    found: list[Mapping[str, object]] = [
        power for power in rules["powers"] if power["template"] or power["text"] or power["args"]
    ]
    found += [*rules["modifiers"], *rules["vetoes"], *rules["triggers"], *rules["actions"]]
    return [rule for rule in found if rule["carrier"] == carrier]


def _name(side: Side, piece: Train | Company | Card) -> Field:
    return Field("name", side.say("name"), piece["name"], side.say.name(piece["name"]))


def _trains(side: Side, key: str, label: str, trains: list[str]) -> Field:
    return Field(key, label, trains, ", ".join(side.names.bare(train, "Train") for train in trains) or "–")


def tags_field(side: Side, tags: list[str]) -> Field:
    return Field("tags", side.say("tags"), tags, side.listed(side.names.bare(tag, "Tag") for tag in tags))


def _train(side: Side, train: Train) -> list[Field]:
    say, names = side.say, side.names
    running = running_rules(train, side.say)
    trades = [
        say("{train} and {price}", train=names.bare(trade["train"], "Train"), price=names.money(trade["price"]))
        for trade in train["trade_in"]
    ]
    return [
        _name(side, train),
        Field("price", say("price"), train["price"], names.money(train["price"])),
        Field("count", say("copies"), train["count"] or "unlimited", side.limit(train["count"])),
        Field("stops", say("stops"), train["stops"] or "unlimited", side.limit(train["stops"])),
        _trains(side, "rusts_on", say("rusted by"), train["rusts_on"]),
        Field("available_in", say("on sale from phase"), train["available_in"], train["available_in"] or say("none")),
        Field("trade_in", say("traded for"), train["trade_in"], side.listed(trades)),
        Field("running", say("runs"), running, " ".join(running) or say("as usual")),
        _trains(side, "side_of", say("on the back of"), [train["side_of"]] if "side_of" in train else []),
    ]


def _phases_set_rounds(game: Wording) -> bool:
    """Every phase has a number of operating rounds, which means nothing in a game that never reads it."""
    called = {flow["id"] for flow in game.course.reached()}
    rules = game.bundle["rules"]
    in_play = rules | {"flows": [flow for flow in rules["flows"] if flow["id"] in called]}
    return any("Phase.operating_rounds" in names_in(each["tree"], "call") for each in all_expressions(in_play))


def _phase(side: Side, phase: Phase, sets_rounds: bool, other_sets_rounds: bool) -> list[Field]:
    say = side.say
    fields = [
        _trains(side, "on", say("started by"), phase["on"]),
        Field("tiles", say("tiles"), phase["tiles"], "/".join(map(say, phase["tiles"])) or say("none")),
        Field("train_limit", say("train limit"), phase["train_limit"], str(phase["train_limit"])),
    ]
    if sets_rounds:
        count = phase["operating_rounds"]
        fields.append(Field("operating_rounds", say("operating rounds"), count, str(count)))
    elif other_sets_rounds:
        fields.append(Field("operating_rounds", say("operating rounds"), None, say("not set by the phase")))
    return fields


def _companies(side: Side) -> Iterator[Fact]:
    say, companies, others = side.say, side.bundle["companies"], side.other.bundle["companies"]
    if _needs_overview(companies, others):
        names = side.listed(say.name(company["name"]) for company in companies)
        words = say("companies ({count}): {names}", count=len(companies), names=names)
        yield Fact("companies", "companies", say("In the game"), _ids(companies), words)
    if {*_ids(companies)} & {*_ids(others)}:
        for company in companies:
            yield from _piece(side, "companies", company, say.name(company["name"]), _company(side, company))
        return
    # No company is in both games, so what their charters have in common is compared.
    for fields in zip(*(_charter(side, company) for company in companies), strict=True):
        kinds = {field.words: field.value for field in fields}
        path, subject = f"company_defaults.{fields[0].key}", capitalized(fields[0].label)
        yield Fact("companies", path, subject, [*kinds.values()], "; ".join(kinds))


def _charter(side: Side, company: Company) -> list[Field]:
    names = side.names
    first, *others = company["shares"]
    shares = [f"{others.count(size)} × {names.percent(size)}" for size in dict.fromkeys(others)]
    return [
        Field("shares", side.say("certificates"), company["shares"], " + ".join([names.percent(first), *shares])),
        Field("tokens", side.say("stations"), company["tokens"], " / ".join(map(names.money, company["tokens"]))),
    ]


def _company(side: Side, company: Company) -> list[Field]:
    say, home = side.say, company["home"]
    is_neutral = company.get("neutral_tokens", False)
    place = side.names.place(home["hex"]) if home else say("none")
    if home and home["stop"]:
        place = say("{place}, stop {number}", place=place, number=home["stop"] + 1)
    return [
        _name(side, company),
        Field("home", say("home"), home, place),
        *_charter(side, company),
        Field("abbreviation", say("letters"), company["abbreviation"], company["abbreviation"]),
        Field("color", say("color"), company["color"], say.name(company["color"])),
        Field(
            "share_count", say("shares"), company.get("share_count"), str(company.get("share_count") or say("as usual"))
        ),
        Field("neutral_tokens", say("neutral stations"), is_neutral, side.names.bare(is_neutral)),
        tags_field(side, company["tags"]),
        *_first_values(side, "Company", company["id"]),
    ]


def _card(side: Side, card: Card) -> list[Field]:
    say, money = side.say, side.names.money
    return [
        _name(side, card),
        Field("price", say("price"), card["price"], money(card["price"])),
        Field("income", say("income"), card["income"], money(card["income"])),
        Field("min_players", say("least players"), card["min_players"], str(card["min_players"] or say("none"))),
        Field("deck", say("deck"), card.get("deck"), side.names.bare(card.get("deck"), "Tag")),
        tags_field(side, card["tags"]),
        *_first_values(side, "Card", card["id"]),
    ]


def _first_values(side: Side, kind: str, piece_id: str) -> Iterator[Field]:
    say = side.say
    for variable in side.rules["vars"]:
        owner, _, name = variable["id"].partition(".")
        first = next((each["init"] for each in variable["inits"] if each["entity"] == piece_id), variable["init"])
        if owner != kind or not first:
            continue
        value = figure_or_source(first)
        if value is None and not variable["label"]:
            continue
        label: str = lowered(say(variable["label"] or spelled(name)))
        if variable["side"] == "back":
            label = say("{figure} on the back", figure=label)
        yield Field(f"vars.{name}", label, value, side.wording.formula(first["tree"], kind=variable["type"]))
