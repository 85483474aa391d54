"""Moves and events in plain words. One that has no sentence of its own gets a general one from its declaration."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any, NotRequired, TypedDict, TypeVar, cast

from railwright.words import with_texts
from railwright_runtime.contract import events, moves
from railwright_runtime.contract.bundle import Bundle
from railwright_runtime.contract.events import Event
from railwright_runtime.contract.names import BANK, DEPOT, IPO, POOL, REMOVED
from railwright_runtime.contract.rules import ActionArgument
from railwright_runtime.contract.types import tag_of
from railwright_runtime.contract.views import Pending, Result, SecretMove
from railwright_runtime.vocabulary import EVENTS, MOVES, Record

from .names import Names, capitalized, in_words

_E = TypeVar("_E", bound=Event)

# What a pass means before the step's own move has been made, and after.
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
_EVENT_SENTENCES = {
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
    "routes_run": "{company} runs for {revenue}.",
    "company_closed": "{company} closes.",
}
# A move's own sentence tells these, or they are not worth a line.
_SILENT_EVENTS = ("game_started", "round_ended", "turn_ended", "border_crossed", "action_used")
_NEWS = ("phase_started", "bank_broke", "bankrupt", "floated")
_VERBS_IN_WORDS = {
    "buy_share": "buy a share",
    "lay_tile": "lay a tile",
    "place_token": "place a station",
    "buy_train": "buy a train",
    "discard_train": "discard a train",
    "end_game": "end the game",
}
_STEPS_IN_WORDS = {
    "buy_share": "share",
    "lay_tile": "track",
    "place_token": "station",
    "home_token": "home station",
    "buy_train": "train",
    "discard_train": "discarding",
}
_MONEY_FIELDS = ("price", "amount", "revenue")


class Line(TypedDict):
    kind: str  # move, pass, event, news, round or turn
    text: str
    company: NotRequired[str]  # whose turn begins


class PassContext(TypedDict):
    """The decision that a pass ends."""

    pending: Pending
    acted: bool


def without_inner_names(reason: str) -> str:
    """The runtime's refusals name steps and verbs as a program must write them, and a player needs words."""

    def step(match: re.Match[str]) -> str:
        return f"{_STEPS_IN_WORDS.get(match[1]) or in_words(match[1])} {match[2]}"

    def verb(match: re.Match[str]) -> str:
        name = match[0]
        return _VERBS_IN_WORDS.get(name, in_words(name)) if name in MOVES else name

    reason = re.sub(r"\b([a-z]+(?:_[a-z]+)+) (step|move)\b", step, reason)
    return re.sub(r"\b[a-z]+(?:_[a-z]+)+\b", verb, reason)


class _Untold:
    """The events of one move. The move's own sentence takes out those that it tells."""

    def __init__(self, happened: Sequence[Event]) -> None:
        self.events = list(happened)

    def take(self, kind: type[_E], wanted: Callable[[_E], bool] = lambda _: True) -> _E | None:
        for event in _of_kind(self.events, kind):
            if wanted(event):
                self.events.remove(event)
                return event
        return None


def _of_kind(happened: Sequence[Event], kind: type[_E]) -> list[_E]:
    name = tag_of(kind.__annotations__["event"])
    return [cast(_E, event) for event in happened if event["event"] == name]


class Narrator:
    """Tells one game, from its start."""

    def __init__(self, bundle: Bundle) -> None:
        self.names = Names(bundle)
        self._moves = _MoveSentences(bundle, self.names)
        self._events = _EventLines(bundle, self.names)
        self._verbs_of_turn: set[str] = set()

    def lines(
        self, move: moves.Move | SecretMove | None, happened: Sequence[Event], passed: PassContext | None = None
    ) -> list[Line]:
        """The move in one sentence, and then whatever else it led to."""
        untold = _Untold(happened)
        lines: list[Line] = []
        if move and move["do"] == "pass":
            text = self._pass(move["by"], passed) if passed and "secret" not in move else self.move(move)
            lines.append({"kind": "pass", "text": text})
        elif move:
            lines.append({"kind": "move", "text": self._moves.sentence(move, untold)})
            self._verbs_of_turn.add(move["do"])
        if _of_kind(happened, events.TurnStarted):
            self._verbs_of_turn.clear()
        lines += self._events.lines(untold.events)
        return [line for line in lines if line["text"]]

    def move(self, move: Mapping[str, object], happened: Sequence[Event] = ()) -> str:
        return self._moves.sentence(move, _Untold(happened))

    def ending(self, reason: str) -> str:
        return self._events.ending(reason)

    def result(self, result: Result) -> Line:
        winners = result["winners"]
        wins = "share the win" if len(winners) > 1 else "wins"
        score = self.names.money(result["scores"][winners[0]])
        return {"kind": "news", "text": f"The game ends. {' and '.join(winners)} {wins} with {score}."}

    def _pass(self, by: str, passed: PassContext) -> str:
        who, step = self.names.holder(by), passed["pending"]["step"]
        if step in _PASSES:
            at_once, later = _PASSES[step]
            return f"{who} {later if step in self._verbs_of_turn else at_once}."
        if step == "trading" and passed["acted"]:
            return f"{who} ends the turn."
        if passed["pending"]["verbs"] == ["pass"]:
            return f"{who} uses no power."
        return f"{who} passes."


def _fields_in_words(facts: Mapping[str, object], declaration: Record, names: Names) -> dict[str, str]:
    words = {}
    for field, declared in declaration.fields.items():
        value = facts.get(field)
        if field in _MONEY_FIELDS and isinstance(value, int):
            words[field] = names.money(value)
        elif field in facts and field != "by":
            words[field] = names.value(value, declared.type)
    return words


def _with_details(sentence: str, details: Mapping[str, str]) -> str:
    listed = ", ".join(f"{in_words(field)}: {words}" for field, words in details.items())
    return f"{sentence} ({listed})." if listed else f"{sentence}."


def _shares(count: int) -> str:
    return "1 share" if count == 1 else f"{count} shares"


class _MoveSentences:
    def __init__(self, bundle: Bundle, names: Names) -> None:
        self.names = names
        self._actions = {action["id"]: action for action in bundle["rules"]["actions"]}
        # Each gives what follows the name of whoever moves.
        self._predicates: dict[str, Callable[[Any, _Untold], str]] = {
            "par": self._par,
            "buy_share": self._buy_share,
            "issue": self._issue,
            "lay_tile": self._lay_tile,
            "place_token": self._place_token,
            "run": self._run,
            "payout": self._payout,
            "withhold": self._withhold,
            "buy_train": self._buy_train,
            "discard_train": self._discard_train,
            "bid": self._bid,
            "choose": self._choose,
            "pass": lambda move, untold: "passes",
            "bankrupt": lambda move, untold: "cannot pay for a train",
        }
        self._sentences: dict[str, Callable[[Any, _Untold], str]] = {
            "sell_shares": self._sell_shares,
            "use": self._use,
            "draw": self._draw,
            # People share one screen, so the seat that the move names may not be the one who pressed the button.
            "end_game": lambda move, untold: "The game is ended by agreement.",
        }

    def sentence(self, move: Mapping[str, object], untold: _Untold) -> str:
        who, verb = self.names.holder(str(move["by"])), str(move["do"])
        if move.get("secret"):
            return f"{who} makes a sealed bid." if verb == "bid" else f"{who} makes a secret choice."
        if verb in self._sentences:
            return self._sentences[verb](move, untold)
        if verb in self._predicates:
            return f"{who} {self._predicates[verb](move, untold)}."
        return _with_details(f"{who}: {in_words(verb)}", _fields_in_words(move, MOVES[verb], self.names))

    def _payment(self, untold: _Untold, reason: str, lead: str = " for") -> str:
        paid = untold.take(events.Paid, lambda event: event["reason"] == reason)
        return f"{lead} {self.names.money(paid['amount'])}" if paid else ""

    def _par(self, move: moves.Par, untold: _Untold) -> str:
        untold.take(events.Parred)
        untold.take(events.SharesMoved)
        untold.take(events.PresidentChanged)
        paying = self._payment(untold, "share_purchase", ", paying")
        return f"founds {self.names.holder(move['company'])} at {self.names.money(move['price'])}{paying}"

    def _buy_share(self, move: moves.BuyShare, untold: _Untold) -> str:
        moved = untold.take(events.SharesMoved, lambda event: event["target"] == move["by"])
        size = f"{moved['percent']}%" if moved else "a share"
        company, seller = self.names.holder(move["company"]), self.names.holder(move.get("source", IPO))
        return f"buys {size} of {company} from {seller}{self._payment(untold, 'share_purchase')}"

    def _sell_shares(self, move: moves.SellShares, untold: _Untold) -> str:
        sold = untold.take(events.SharesSold)
        untold.take(events.SharesMoved, lambda event: event["target"] == POOL)
        # In a company's turn it is the president who sells.
        seller = self.names.holder(sold["player"] if sold else move["by"])
        company = self.names.holder(move["company"])
        return f"{seller} sells {_shares(move['shares'])} of {company}{self._payment(untold, 'share_sale')}."

    def _issue(self, move: moves.Issue, untold: _Untold) -> str:
        untold.take(events.SharesIssued)
        untold.take(events.SharesMoved, lambda event: event["target"] == POOL)
        return f"issues {_shares(move['shares'])}{self._payment(untold, 'issue')}"

    def _lay_tile(self, move: moves.LayTile, untold: _Untold) -> str:
        untold.take(events.TileLaid)
        return f"lays tile {move['tile']} on {self.names.place(move['hex'])}{self._payment(untold, 'lay_tile')}"

    def _place_token(self, move: moves.PlaceToken, untold: _Untold) -> str:
        untold.take(events.TokenPlaced)
        return f"places a station in {self.names.place(move['city'])}{self._payment(untold, 'place_token')}"

    def _run(self, move: moves.Run, untold: _Untold) -> str:
        run = untold.take(events.RoutesRun)
        if run is None:
            return "runs"
        total = f"runs for {self.names.money(run['revenue'])}"
        if "routes" not in move:
            return f"{total}, as recorded: the rules give these routes another result, or refuse them"
        if len(run["routes"]) < 2:
            return total
        parts = [f"{route['train']}-train {self.names.money(route['revenue'])}" for route in run["routes"]]
        return f"{total} ({', '.join(parts)})"

    def _payout(self, move: moves.Payout, untold: _Untold) -> str:
        return f"pays out {self.names.money(move['amount'])}" if "amount" in move else "pays out"

    def _withhold(self, move: moves.Withhold, untold: _Untold) -> str:
        return f"withholds{self._payment(untold, 'withheld', '')}"

    def _buy_train(self, move: moves.BuyTrain, untold: _Untold) -> str:
        untold.take(events.TrainMoved, lambda event: event["target"] == move["by"])
        seller = self.names.holder(move.get("source", DEPOT))
        purchase = f"buys a {move['train']}-train from {seller}{self._payment(untold, 'buy_train')}"
        return f"{purchase}, trading in a {move['trade_in']}-train" if "trade_in" in move else purchase

    def _discard_train(self, move: moves.DiscardTrain, untold: _Untold) -> str:
        untold.take(events.TrainMoved)
        return f"discards a {move['train']}-train"

    def _bid(self, move: moves.Bid, untold: _Untold) -> str:
        card, price = move.get("card", ""), move["price"]

        def is_this_bid(won: events.AuctionWon) -> bool:
            return (won["card"], won["player"], won["price"]) == (card, move["by"], price)

        if untold.take(events.AuctionWon, is_this_bid):
            untold.take(events.CardMoved, lambda event: event["card"] == card)
            return f"buys {self.names.card(card)} for {self.names.money(price)}"
        return f"bids {self.names.money(price)} for {self.names.card(card)}"

    def _choose(self, move: moves.Choose, untold: _Untold) -> str:
        return f"chooses {self.names.value(move['choice'])}"

    def _use(self, move: moves.Use, untold: _Untold) -> str:
        who, action = self.names.holder(move["by"]), self._actions[move["action"]]
        words = [self._argument(move, argument) for argument in action["args"]]
        used = f"{who} uses {action['name']}" if action["card"] else f"{who}: {action['name']}"
        return f"{used}: {', '.join(words)}." if words else f"{used}."

    def _argument(self, move: Mapping[str, object], argument: ActionArgument) -> str:
        value = move[argument["name"]]
        if argument["name"] == "price" and isinstance(value, int):
            return self.names.money(value)
        return self.names.value(value, argument["type"])

    def _draw(self, move: moves.Draw, untold: _Untold) -> str:
        dealt = [event["card"] for event in _of_kind(untold.events, events.CardMoved)]
        return "" if dealt == list(move["outcome"]) else f"Drawn: {self.names.value(move['outcome'])}."


class _EventLines:
    def __init__(self, bundle: Bundle, names: Names) -> None:
        self.names = names
        flows = bundle["rules"]["flows"]
        self._round_names = {flow["round"]: flow["name"] for flow in flows if flow["round"] and flow["name"]}
        self._endings = {ending["id"]: ending["text"] for ending in with_texts(bundle)["rules"]["endings"]}
        self._has_sets = any(phase["operating_rounds"] > 1 for phase in bundle["phases"])
        self._stock_round = 0
        self._round_in_set = 0
        self._own_lines: dict[str, Callable[[Any], Line]] = {
            "round_started": self._round_started,
            "turn_started": self._turn_started,
            "end_triggered": self._end_triggered,
            "paid": self._paid,
            "dividend_paid": self._dividend_paid,
            "price_moved": self._price_moved,
        }

    def ending(self, reason: str) -> str:
        usual = "The players agreed to stop." if reason == "agreed" else "The game is over."
        return self._endings.get(reason) or usual

    def lines(self, happened: Sequence[Event]) -> Iterator[Line]:
        for _, group in groupby(_worth_telling(happened), _grouping_key):
            alike = list(group)
            first = alike[0]
            if first["event"] == "paid" and first["payer"] == BANK:
                yield {"kind": "event", "text": self._bank_payments(_of_kind(alike, events.Paid))}
            elif first["event"] == "card_moved":
                yield {"kind": "event", "text": self._cards_moved(_of_kind(alike, events.CardMoved))}
            elif first["event"] == "train_rusted":
                yield {"kind": "event", "text": self._trains_rusted(_of_kind(alike, events.TrainRusted))}
            elif first["event"] in ("bid_revealed", "auction_won"):
                yield from self._auction(_of_kind(alike, events.BidRevealed), _of_kind(alike, events.AuctionWon))
            else:
                yield from map(self._line, alike)

    def _auction(self, bids: Sequence[events.BidRevealed], sales: Sequence[events.AuctionWon]) -> Iterator[Line]:
        if len(bids) == 1 and sales:
            player, card, price = sales[0]["player"], self.names.card(sales[0]["card"]), sales[0]["price"]
            cost = self.names.money(price) if price else "nothing"
            yield {"kind": "event", "text": f"{player} is the only bidder, and gets {card} for {cost}."}
            return
        yield from map(self._line, bids)
        highest = [bid["player"] for bid in bids if bid["price"] == max(each["price"] for each in bids)]
        if len(highest) > 1:
            tie = f"{' and '.join(highest)} are tied. A tie goes to whoever was asked first."
            yield {"kind": "event", "text": tie}
        yield from map(self._line, sales)

    def _line(self, event: Event) -> Line:
        name = event["event"]
        if name in self._own_lines:
            return self._own_lines[name](event)
        declaration = EVENTS[name]
        facts = _fields_in_words(event, declaration, self.names)
        if name in _EVENT_SENTENCES:
            text = _EVENT_SENTENCES[name].format_map(facts)
        else:
            text = _with_details(declaration.meaning.partition(".")[0] or capitalized(in_words(name)), facts)
        return {"kind": "news" if name in _NEWS else "event", "text": text}

    def _bank_payments(self, payments: Sequence[events.Paid]) -> str:
        totals: Counter[str] = Counter()
        for payment in payments:
            totals[payment["payee"]] += payment["amount"]
        parts = [f"{self.names.holder(payee)} gets {self.names.money(total)}" for payee, total in totals.items()]
        reason = self._reason(payments[0]["reason"])
        return f"{capitalized(reason)}: {', '.join(parts)}." if reason else f"{', '.join(parts)}."

    def _cards_moved(self, moved: Sequence[events.CardMoved]) -> str:
        cards = ", ".join(self.names.card(event["card"]) for event in moved)
        return f"{cards} {'go' if len(moved) > 1 else 'goes'} to {self.names.holder(moved[0]['target'])}."

    def _trains_rusted(self, rusted: Sequence[events.TrainRusted]) -> str:
        counts = Counter(self.names.holder(event["source"]) for event in rusted)
        losses = ", ".join(f"{owner} loses {count}" for owner, count in counts.items())
        return f"The {rusted[0]['train']}-trains rust: {losses}."

    def _reason(self, reason: str) -> str:
        """A payment that gives no reason has the id of its rule, which may name a card."""
        section, _, path = reason.partition(".")
        if not path:
            return _REASONS.get(reason) or in_words(reason)
        return self.names.card(path.partition(".")[0]) if section == "cards" else ""

    def _round_started(self, event: events.RoundStarted) -> Line:
        kind, number = event["round"], event["number"]
        name = self._round_names.get(kind) or f"{in_words(kind).capitalize()} round"
        if kind == "stock":
            self._stock_round, self._round_in_set = number, 0
        if kind == "operating" and self._has_sets:
            self._round_in_set += 1
            name = f"{name} {self._stock_round}.{self._round_in_set}"
        elif number > 1 or kind in ("stock", "operating"):
            name = f"{name} {number}"
        return {"kind": "round", "text": name}

    def _turn_started(self, event: events.TurnStarted) -> Line:
        return {"kind": "turn", "text": self.names.full_name(event["company"]), "company": event["company"]}

    def _end_triggered(self, event: events.EndTriggered) -> Line:
        return {"kind": "news", "text": f"The end is near. {self.ending(event['ending'])}"}

    def _paid(self, event: events.Paid) -> Line:
        payer, payee = self.names.holder(event["payer"]), self.names.holder(event["payee"])
        payment = f"{payer} pays {self.names.money(event['amount'])} to {payee}"
        reason = self._reason(event["reason"])
        return {"kind": "event", "text": f"{payment} ({reason})." if reason else f"{payment}."}

    def _dividend_paid(self, event: events.DividendPaid) -> Line:
        text = "" if event["revenue"] else f"{self.names.holder(event['company'])} earns nothing."
        return {"kind": "event", "text": text}

    def _price_moved(self, event: events.PriceMoved) -> Line:
        if event["price"] > event["old_price"]:
            verb = "rises to"
        elif event["price"] < event["old_price"]:
            verb = "falls to"
        else:
            verb = "stays at"
        company, price = self.names.holder(event["company"]), self.names.money(event["price"])
        return {"kind": "event", "text": f"{company} {verb} {price}."}


def _worth_telling(happened: Sequence[Event]) -> Iterator[Event]:
    """The sentence for a won auction also tells its payment and where the card went."""
    won = {event["card"] for event in _of_kind(happened, events.AuctionWon)}
    for event in happened:
        if event["event"] == "paid" and event["reason"] == "auction":
            continue
        if event["event"] == "card_moved" and (event["card"] in won or event["target"] == REMOVED):
            continue
        if event["event"] not in _SILENT_EVENTS:
            yield event


def _grouping_key(event: Event) -> tuple[str, ...]:
    """Events in a row that have the same key are told in one sentence."""
    if event["event"] == "paid":
        return event["event"], event["payer"], event["reason"]
    if event["event"] == "card_moved":
        return event["event"], event["target"]
    if event["event"] == "train_rusted":
        return event["event"], event["train"]
    if event["event"] == "bid_revealed" or event["event"] == "auction_won":
        return "auction", event["card"]
    return (event["event"],)
