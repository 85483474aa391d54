"""Moves and events in plain words."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from typing import Any

from railwright_runtime import Rules

from .pieces import Json

LONGEST_NAME = 16  # where a company has a longer one, all go by their abbreviations

_PLACES = {
    "bank": "the bank",
    "pool": "the pool",
    "ipo": "the IPO",
    "depot": "the depot",
    "deck": "the deck",
    "removed": "the box",
}
# Before the step's own move has been made, and after.
_PASSES = {
    "lay_tile": ("lays no track", "lays no more track"),
    "place_token": ("places no station", "places no more stations"),
    "buy_train": ("buys no train", "buys no more trains"),
    "issue": ("issues no shares", "issues no more shares"),
}
_REASONS = {
    "dividend": "Dividends",
    "float": "Capital",
    "withheld": "Withheld",
    "president_help": "to make up the price",
    "lay_tile": "for track",
    "place_token": "for a station",
    "buy_train": "for a train",
    "share_purchase": "for a share",
    "share_sale": "Sale of shares",
}
# Each field is replaced by its name, or by money if it is a price.
_EVENTS = {
    "phase_started": "Phase {phase} begins.",
    "bank_broke": "The bank has run out of money.",
    "card_closed": "{card} closes.",
    "auction_won": "{player} wins {card} for {price}.",
    "bid_revealed": "{player} bid {price} for {card}.",
    "all_passed": "Everybody has passed.",
    "parred": "{company} starts at {price}.",
    "floated": "{company} floats.",
    "shares_moved": "{percent}% of {company} goes from {source} to {target}.",
    "shares_sold": "{player} sells shares of {company} at {price}.",
    "shares_issued": "{company} issues shares at {price}.",
    "president_changed": "{player} becomes president of {company}.",
    "tile_laid": "Tile {tile} is laid on {hex}.",
    "border_opened": "The dead end {border} is opened.",
    "token_placed": "{company} places a station in {city}.",
    "token_lifted": "The station of {company} is lifted from {city}.",
    "train_moved": "A {train}-train goes from {source} to {target}.",
    "bankrupt": "{player} is bankrupt.",
}
_KINDS = {"phase_started": "news", "bank_broke": "news", "bankrupt": "news", "floated": "news"}


class Narrator:
    """Tells one game, from its start."""

    def __init__(self, rules: Rules) -> None:
        self.rules, written = rules, rules.bundle["rules"]
        self._rounds = {flow["round"]: flow["name"] for flow in written["flows"] if flow["round"] and flow["name"]}
        self._endings = {ending["id"]: ending["text"] for ending in written["endings"]}
        self._actions = {action["id"]: action for action in written["actions"]}
        companies = rules.bundle["companies"]
        wordy = any(len(each["name"]) > LONGEST_NAME for each in companies)
        self._short = {each["id"]: each["abbreviation"] or each["id"] for each in companies if wordy}
        self._in_sets = any(phase.operating_rounds > 1 for phase in rules.phases.values())
        self._set = [0, 0]  # the last stock round told, and the operating rounds since
        self._done: set[str] = set()  # the verbs told of the company on turn

    def _round(self, kind: str, number: int) -> str:
        name = self._rounds.get(kind) or f"{kind.replace('_', ' ').capitalize()} round"
        if kind == "stock":
            self._set = [number, 0]
        elif kind == "operating" and self._in_sets:
            self._set[1] += 1
            return f"{name} {self._set[0]}.{self._set[1]}"
        return f"{name} {number}" if number > 1 or kind in ("stock", "operating") else name

    def rule(self, waiting: Json) -> str | None:
        """What the title says of the step that is waiting, or else of the loop that it is in."""
        flows = self.rules.bundle["rules"]["flows"]
        items = [(flow, None) for flow in flows if f"flows.{flow['id']}" == waiting["rule"]]
        for item, around in items:
            text = item["text"] or around
            if waiting["step"] in (item.get("step"), item.get("window")) and text:
                return str(text)
            items += [(inner, text if item.get("op") == "each" else None) for inner in item.get("do", ())]
        return None

    def ending(self, reason: str) -> str:
        stock = "The players agreed to stop." if reason == "agreed" else "The game is over."
        return str(self._endings.get(reason) or stock)

    def result(self, result: Json) -> Json:
        winners = result["winners"]
        who = f"{' and '.join(winners)} {'share the win' if len(winners) > 1 else 'wins'}"
        return {"kind": "news", "text": f"The game ends. {who} with {self.rules.money(result['scores'][winners[0]])}."}

    def name(self, value: Any, kind: str = "") -> str:
        """Ids of different kinds may be alike, so `kind` says where to look first."""
        rules, kind = self.rules, kind.lower().removeprefix("list[").rstrip("]")
        if isinstance(value, list):
            return ", ".join(self.name(each, kind) for each in value)
        if not isinstance(value, str):
            return (
                {True: "yes", False: "no"}[value]
                if isinstance(value, bool)
                else str("none" if value is None else value)
            )
        if kind in ("hex", "city", "stop"):
            place = value if value in rules.atlas.hexes else value.rpartition("-")[0]
            called = rules.atlas.hexes[place].name if place in rules.atlas.hexes else None
            return f"{called} ({place})" if called not in (None, place) else place
        if kind in ("card", "") and value in rules.cards:
            return rules.cards[value].name
        if kind in ("train", "tile", "phase", "player", "text"):
            return value
        return _PLACES.get(value) or self._short.get(value) or rules.name(value)

    def lines(self, move: Json | None, events: list[Json], waiting: Json | None = None) -> list[Json]:
        """The move in one sentence, and then whatever else it led to. `waiting` is the decision that a pass ends."""
        rest = list(events)
        kind = "pass" if move and move["do"] == "pass" else "move"
        said = [{"kind": kind, "text": self.move(move, rest, waiting)}] if move else []
        self._done |= {move["do"]} if move else set()
        return [line for line in [*said, *self._events(rest)] if line["text"]]

    def move(self, move: Json, events: list[Json], waiting: Json | None = None) -> str:
        """Takes out of `events` those that the sentence tells."""
        money, name = self.rules.money, self.name
        who, verb = name(move["by"], "holder"), move["do"]
        company = name(move.get("company"), "company")

        def take(event: str, **facts: Any) -> Json:
            found = next((e for e in events if e["event"] == event and facts.items() <= e.items()), {})
            if found:
                events.remove(found)
            return found

        def price(reason: str, lead: str = " for") -> str:
            paid = take("paid", reason=reason)
            return f"{lead} {money(paid['amount'])}" if paid else ""

        if move.get("secret"):
            return f"{who} makes a {'sealed bid' if verb == 'bid' else 'secret choice'}."
        match verb:
            case "par":
                take("parred"), take("shares_moved"), take("president_changed")
                paying = price("share_purchase", ", paying")
                return f"{who} founds {company} at {money(move['price'])}{paying}."
            case "buy_share":
                moved = take("shares_moved", target=move["by"])
                size = f"{moved['percent']}%" if moved else "a share"
                seller = name(move.get("source", "ipo"), "holder")
                return f"{who} buys {size} of {company} from {seller}{price('share_purchase')}."
            case "sell_shares" | "issue":
                # In a company's turn it is the president who sells.
                who = name(take("shares_sold").get("player", move["by"]), "holder")
                take("shares_issued"), take("shares_moved", target="pool")
                shares = f"{move['shares']} share{'s' * (move['shares'] != 1)}"
                if verb == "issue":
                    return f"{who} issues {shares}{price('issue')}."
                return f"{who} sells {shares} of {company}{price('share_sale')}."
            case "lay_tile":
                take("tile_laid")
                return f"{who} lays tile {move['tile']} on {name(move['hex'], 'hex')}{price(verb)}."
            case "place_token":
                take("token_placed")
                return f"{who} places a station in {name(move['city'], 'city')}{price(verb)}."
            case "run":
                run = take("routes_run")
                parts = ", ".join(f"{r['train']}-train {money(r['revenue'])}" for r in run.get("routes", ()))
                earned = f" for {money(run['revenue'])}" if run else ""
                return f"{who} runs{earned}{f' ({parts})' * (len(run.get('routes', ())) > 1)}."
            case "payout":
                return f"{who} pays out{' ' + money(move['amount']) if 'amount' in move else ''}."
            case "withhold":
                return f"{who} withholds{price('withheld', '')}."
            case "buy_train":
                take("train_moved", target=move["by"])
                old = move.get("trade_in") and f", trading in a {move['trade_in']}-train"
                seller = name(move.get("source", "depot"), "holder")
                return f"{who} buys a {move['train']}-train from {seller}{price(verb)}{old or ''}."
            case "discard_train":
                take("train_moved")
                return f"{who} discards a {move['train']}-train."
            case "bid":
                card, bid = name(move.get("card"), "card"), money(move["price"])
                if take("auction_won", card=move.get("card"), player=move["by"], price=move["price"]):
                    take("card_moved", card=move["card"])
                    return f"{who} buys {card} for {bid}."
                return f"{who} bids {bid} for {card}."
            case "use":
                action = self._actions.get(move["action"], {"name": move["action"], "args": [], "card": None})
                args = ", ".join(
                    money(move[arg["name"]]) if arg["name"] == "price" else name(move.get(arg["name"]), arg["type"])
                    for arg in action["args"]
                )
                return f"{who}{' uses' if action['card'] else ':'} {action['name']}{f': {args}' * bool(args)}."
            case "choose":
                return f"{who} chooses {name(move['choice'])}."
            case "draw":
                dealt = [each["card"] for each in events if each["event"] == "card_moved"]
                return "" if dealt == move["outcome"] else f"Drawn: {name(move['outcome'])}."
            case "pass":
                return f"{who} {self._passing(waiting) if waiting else 'passes'}."
            case "bankrupt":
                return f"{who} cannot pay for a train."
        return f"{who} ends the game." if verb == "end_game" else f"{who}: {verb}."

    def _passing(self, waiting: Json) -> str:
        step = waiting["step"]
        if step in _PASSES:
            return _PASSES[step][step in self._done]
        if step == "trading" and waiting["acted"]:
            return "ends the turn"
        return "uses no power" if waiting["verbs"] == ["pass"] else "passes"

    def _events(self, events: list[Json]) -> Iterator[Json]:
        won = {each["card"] for each in events if each["event"] == "auction_won"}
        kept = [
            each
            for each in events
            if not (each["event"] == "paid" and each["reason"] == "auction")
            and not (each["event"] == "card_moved" and (each["card"] in won or each["target"] == "removed"))
        ]
        for key, group in groupby(kept, _likeness):
            first, *others = alike = list(group)
            if first["event"] == "paid" and first["payer"] == "bank":
                yield {"kind": "event", "text": self._payments(alike)}
            elif first["event"] == "card_moved":
                cards = self.name([each["card"] for each in alike], "card")
                yield {"kind": "event", "text": f"{cards} go{'' if others else 'es'} to {self.name(key[1], 'holder')}."}
            elif first["event"] == "train_rusted":
                counts = Counter(self.name(each["source"], "holder") for each in alike)
                losses = ", ".join(f"{owner} loses {count}" for owner, count in counts.items())
                yield {"kind": "event", "text": f"The {first['train']}-trains rust: {losses}."}
            else:
                yield from map(self._event, alike)

    def _payments(self, events: list[Json]) -> str:
        totals: dict[str, int] = {}
        for each in events:
            totals[each["payee"]] = totals.get(each["payee"], 0) + each["amount"]
        parts = ", ".join(f"{self.name(payee, 'holder')} gets {self.rules.money(n)}" for payee, n in totals.items())
        reason = self._reason(events[0]["reason"])
        return f"{reason[:1].upper()}{reason[1:]}: {parts}." if reason else f"{parts}."

    def _reason(self, reason: str | None) -> str:
        """A payment that gives no reason has the id of its rule, which may name a card."""
        kind, _, rest = (reason or "").partition(".")
        if rest:
            return self.name(rest.partition(".")[0], "card") if kind == "cards" else ""
        return _REASONS.get(kind) or kind.replace("_", " ")

    def _event(self, event: Json) -> Json:
        kind, money = event["event"], self.rules.money
        said = {key: money(v) if key in ("price", "amount") else self.name(v, key) for key, v in event.items()}
        match kind:
            case "round_started":
                return {"kind": "round", "text": self._round(event["round"], event["number"])}
            case "turn_started":
                self._done.clear()
                return {"kind": "turn", "text": self.rules.name(event["company"]), "company": event["company"]}
            case "end_triggered":
                return {"kind": "news", "text": f"The end is near. {self.ending(event['ending'])}"}
            case "paid":
                reason = self._reason(event["reason"])
                text = f"{said['payer']} pays {said['amount']} to {said['payee']}{f' ({reason})' * bool(reason)}."
            case "dividend_paid":
                text = "" if event["revenue"] else f"{said['company']} earns nothing."
            case "price_moved":
                way = event["price"] - event["old_price"]
                verb = "rises to" if way > 0 else "falls to" if way < 0 else "stays at"
                text = f"{said['company']} {verb} {said['price']}."
            case _:
                text = _EVENTS.get(kind, "").format_map(said)
        return {"kind": _KINDS.get(kind, "event"), "text": text}


def _likeness(event: Json) -> tuple[Any, ...]:
    """Events in a row that have the same key are told in one sentence."""
    if event["event"] == "paid":
        return "paid", event["payer"], event["reason"]
    return event["event"], event.get("target"), event.get("train")
