"""Events as the lines of a log."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from typing import Any

from railwright.words.endings import ending_statement
from railwright.words.lexicon.events import EVENTS as EVENT_WORDS
from railwright.words.names import Names, spelled
from railwright.words.reader import Reader
from railwright.words.translation import capitalized, mark
from railwright_runtime.contract import events
from railwright_runtime.contract.events import Event
from railwright_runtime.contract.names import BANK, REMOVED
from railwright_runtime.vocabulary import EVENTS

from .lines import Line, fields_in_words, of_kind, with_details

# The reasons that the runtime gives for its own payments.
_REASONS = {
    "dividend": mark("Dividends"),
    "float": mark("Capital"),
    "withheld": mark("Withheld"),
    "share_sale": mark("Sale of shares"),
    "issue": mark("Sale of shares"),
    "president_help": mark("to make up the price"),
    "lay_tile": mark("for track"),
    "place_token": mark("for a station"),
    "buy_train": mark("for a train"),
    "share_purchase": mark("for a share"),
    "bankruptcy": mark("on going bankrupt"),
    "closing": mark("on closing"),
}
# A move's own sentence tells these, or they are not worth a line.
_SILENT = ("game_started", "round_ended", "turn_ended", "border_crossed", "action_used")
_NEWS = ("phase_started", "bank_broke", "bankrupt", "floated")


class EventLines:
    def __init__(self, reader: Reader) -> None:
        self._reader = reader
        self.names: Names = reader.names
        self.say = reader.say
        self._has_sets = any(phase["operating_rounds"] > 1 for phase in reader.bundle["phases"])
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
        if reason == "agreed":
            return self.say("The players agreed to stop.")
        endings = [ending for ending in self._reader.rules["endings"] if ending["id"] == reason]
        text = ending_statement(self._reader, endings[0]).text if endings else ""
        return text or self.say("The game is over.")

    def lines(self, happened: Sequence[Event]) -> Iterator[Line]:
        for _, group in groupby(_worth_telling(happened), _grouping_key):
            alike = list(group)
            first = alike[0]
            if first["event"] == "paid" and first["payer"] == BANK:
                yield _event(self._bank_payments(of_kind(alike, events.Paid)))
            elif first["event"] == "card_moved":
                yield _event(self._cards_moved(of_kind(alike, events.CardMoved)))
            elif first["event"] == "train_rusted":
                yield _event(self._trains_rusted(of_kind(alike, events.TrainRusted)))
            elif first["event"] in ("bid_revealed", "auction_won"):
                yield from self._auction(of_kind(alike, events.BidRevealed), of_kind(alike, events.AuctionWon))
            else:
                yield from map(self._line, alike)

    def _holder(self, holder: str) -> str:
        return self.names.bare(holder, "Holder")

    def _line(self, event: Event) -> Line:
        name = event["event"]
        if name in self._own_lines:
            return self._own_lines[name](event)
        declaration = EVENTS[name]
        facts = fields_in_words(self.names, event, declaration)
        if name in EVENT_WORDS and EVENT_WORDS[name].report:
            text = capitalized(self.say(EVENT_WORDS[name].report, **facts))
        else:
            meaning = declaration.meaning.partition(".")[0] or capitalized(spelled(name))
            text = with_details(self.names, self.say(meaning), facts)
        return {"kind": "news" if name in _NEWS else "event", "text": text}

    def _auction(self, bids: Sequence[events.BidRevealed], sales: Sequence[events.AuctionWon]) -> Iterator[Line]:
        say = self.say
        if len(bids) == 1 and sales:
            player, card, price = sales[0]["player"], self.names.bare(sales[0]["card"], "Card"), sales[0]["price"]
            cost = self.names.money(price) if price else say("nothing")
            yield _event(
                say("{player} is the only bidder, and gets {card} for {price}.", player=player, card=card, price=cost)
            )
            return
        yield from map(self._line, bids)
        highest = [bid["player"] for bid in bids if bid["price"] == max(each["price"] for each in bids)]
        if len(highest) > 1:
            yield _event(say("{players} are tied. A tie goes to whoever was asked first.", players=say.each(highest)))
        yield from map(self._line, sales)

    def _bank_payments(self, payments: Sequence[events.Paid]) -> str:
        totals: Counter[str] = Counter()
        for payment in payments:
            totals[payment["payee"]] += payment["amount"]
        parts = ", ".join(
            self.say("{payee} gets {amount}", payee=self._holder(payee), amount=self.names.money(total))
            for payee, total in totals.items()
        )
        reason = self._reason(payments[0]["reason"])
        return f"{capitalized(reason)}: {parts}." if reason else f"{parts}."

    def _cards_moved(self, moved: Sequence[events.CardMoved]) -> str:
        cards = self.say.each(self.names.bare(event["card"], "Card") for event in moved)
        target = self._holder(moved[0]["target"])
        if len(moved) > 1:
            return self.say("{cards} go to {target}.", cards=cards, target=target)
        return self.say("{card} goes to {target}.", card=cards, target=target)

    def _trains_rusted(self, rusted: Sequence[events.TrainRusted]) -> str:
        counts = Counter(event["source"] for event in rusted)
        losses = [self.say("{owner} loses {count}", owner=self._holder(owner), count=counts[owner]) for owner in counts]
        train = self.names.bare(rusted[0]["train"], "Train")
        return self.say("The {train}-trains rust: {losses}.", train=train, losses=", ".join(losses))

    def _reason(self, reason: str) -> str:
        """A payment that gives no reason has the name of its card, or the id of its rule."""
        names, say = self.names, self.say
        section, _, path = reason.partition(".")
        if reason in _REASONS:
            return say(_REASONS[reason])
        if reason in (*names.cards.values(), *names.companies.values(), *names.trains.values()):
            return say.name(reason)
        if not path:
            words = spelled(reason)
            translated = say(capitalized(words))
            return words if translated == capitalized(words) else translated
        return names.bare(path.partition(".")[0], "Card") if section == "cards" else ""

    def _round_started(self, event: events.RoundStarted) -> Line:
        kind, number = event["round"], event["number"]
        flows = [flow for flow in self._reader.rules["flows"] if flow["round"] == kind and flow["name"]]
        name = self.names.flow(flows[0]) if flows else self.say(f"{capitalized(spelled(kind))} round")
        if kind == "stock":
            self._stock_round, self._round_in_set = number, 0
        if kind == "operating" and self._has_sets:
            self._round_in_set += 1
            name = f"{name} {self._stock_round}.{self._round_in_set}"
        elif number > 1 or kind in ("stock", "operating"):
            name = f"{name} {number}"
        return {"kind": "round", "text": name}

    def _turn_started(self, event: events.TurnStarted) -> Line:
        name = self.say.name(self.names.companies.get(event["company"], event["company"]))
        return {"kind": "turn", "text": name, "company": event["company"]}

    def _end_triggered(self, event: events.EndTriggered) -> Line:
        return {"kind": "news", "text": f"{self.say('The end is near.')} {self.ending(event['ending'])}"}

    def _paid(self, event: events.Paid) -> Line:
        payer, payee, amount = (
            self._holder(event["payer"]),
            self._holder(event["payee"]),
            self.names.money(event["amount"]),
        )
        payment = self.say("{payer} pays {amount} to {payee}", payer=payer, payee=payee, amount=amount)
        reason = self._reason(event["reason"])
        return _event(f"{payment} ({reason})." if reason else f"{payment}.")

    def _dividend_paid(self, event: events.DividendPaid) -> Line:
        if event["revenue"]:
            return _event("")
        return _event(self.say("{company} earns nothing.", company=self._holder(event["company"])))

    def _price_moved(self, event: events.PriceMoved) -> Line:
        facts = {"company": self._holder(event["company"]), "price": self.names.money(event["price"])}
        if event["price"] > event["old_price"]:
            return _event(self.say("{company} rises to {price}.", **facts))
        if event["price"] < event["old_price"]:
            return _event(self.say("{company} falls to {price}.", **facts))
        return _event(self.say("{company} stays at {price}.", **facts))


def _event(text: str) -> Line:
    return {"kind": "event", "text": text}


def _worth_telling(happened: Sequence[Event]) -> Iterator[Event]:
    """The sentence for a won auction also tells its payment and where the card went."""
    won = {event["card"] for event in of_kind(happened, events.AuctionWon)}
    for event in happened:
        if event["event"] == "paid" and event["reason"] == "auction" and won:
            continue
        if event["event"] == "card_moved" and (event["card"] in won or event["target"] == REMOVED):
            continue
        if event["event"] not in _SILENT:
            yield event


def _grouping_key(event: Event) -> tuple[str, ...]:
    """Events in a row that have the same key are told together."""
    if event["event"] == "paid":
        return event["event"], event["payer"], event["reason"]
    if event["event"] == "card_moved":
        return event["event"], event["target"]
    if event["event"] == "train_rusted":
        return event["event"], event["train"]
    if event["event"] == "bid_revealed" or event["event"] == "auction_won":
        return "auction", event["card"]
    return (event["event"],)
