"""What happens in each step of an example, in sentences that are made from its moves and events."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from railwright.words.narration import Line, Narrator, ShortNames, pass_context
from railwright.words.translation import lowered
from railwright_runtime import GameError
from railwright_runtime.contract.events import Event
from railwright_runtime.contract.names import DECK
from railwright_runtime.contract.views import RouteAccount, Visit

from ..rulebook import Rulebook
from .playing import Play, Step


class Storyteller:
    """Tells the steps of one example, in order."""

    def __init__(self, book: Rulebook) -> None:
        self._book = book
        self._names = ShortNames(book.wording.bundle, book.say)
        self.say = book.say
        self._narrator = Narrator(self._names)
        self._rounds: dict[tuple[str, int], str] = {}

    def abbreviations(self, steps: Sequence[Step]) -> str:
        """What the letters stand for, for the companies that go by theirs."""
        named = dict.fromkeys(event.get("company") for step in steps for event in step.events)
        sentences = [
            self.say("{letters} is {company}.", letters=self._names.short[company], company=self.say.name(name))
            for company, name in self._names.companies.items()
            if company in named and company in self._names.short
        ]
        return " ".join(sentences)

    def round_name(self, kind: str, number: int) -> str:
        """As the story has called it. An example may also start within a round."""
        flows = [flow for flow in self._book.flows.values() if flow["round"] == kind]
        return self._rounds.get((kind, number)) or self._names.flow(flows[0])

    def story(self, step: Step) -> str:
        lines = [line for play in step.plays for line in self._lines(play)]
        sentences: list[str] = []
        for kind, group in groupby(lines, lambda line: line["kind"]):
            texts = [line["text"] for line in group]
            is_everybody = kind == "pass" and len(texts) >= len(step.end.game.players) > 1
            sentences += [self.say("Everybody passes.")] if is_everybody else texts
        return " ".join([*sentences, *self._flips(step)])

    def _lines(self, play: Play) -> Iterator[Line]:
        say = self.say
        dealt = [event for event in play.events if event["event"] == "card_moved" and event["source"] == DECK]
        is_deal = bool(dealt) and play.move is not None and play.move["do"] == "draw"
        if is_deal:
            yield from self._deals(dealt)
        move = None if is_deal else play.move
        passed = pass_context(play.before) if move and move["do"] == "pass" else None
        events = [event for event in play.events if not (is_deal and event in dealt)]
        rounds = ((event["round"], event["number"]) for event in events if event["event"] == "round_started")
        lines = self._narrator.lines(move, events, passed)
        # A move does not say what its choice is about, but the position before it does.
        if move and move["do"] == "choose" and _is_bid(play) and isinstance(price := move["choice"], int):
            bidder = self._names.bare(move["by"], "Holder")
            lines[0]["text"] = say("{by} bids {price}.", by=bidder, price=self._names.money(price))
        for line in lines:
            if line["kind"] == "round":
                self._rounds[next(rounds)] = line["text"]
                yield {"kind": "news", "text": say("{round} begins.", round=line["text"])}
            elif line["kind"] == "turn":
                yield {
                    "kind": "news",
                    "text": say("{company} takes its turn.", company=self._names.bare(line["company"], "Company")),
                }
            elif line["kind"] == "move":
                yield {"kind": "move", "text": " ".join([line["text"], *self._details(play)])}
            elif line["kind"] != "pass" or passed is None:
                yield line
            elif passed["acted"] or passed["pending"]["verbs"] == ["pass"]:
                continue  # to end a turn or a step is no news
            else:
                yield line if passed["pending"]["by"] in play.before.players else {"kind": "move", "text": line["text"]}

    def _deals(self, dealt: Sequence[Event]) -> Iterator[Line]:
        hands: dict[str, list[str]] = {}
        for event in dealt:
            if event["event"] == "card_moved":
                hands.setdefault(event["target"], []).append(self._card_with_figures(event["card"]))
        for holder, cards in hands.items():
            name = self._names.bare(holder, "Holder")
            yield {
                "kind": "event",
                "text": self.say("{player} is dealt these cards: {cards}.", player=name, cards=self.say.each(cards)),
            }

    def _own_figures(self, card_id: str) -> tuple[dict[str, str], dict[str, str]]:
        """The figures that a card has on both of its sides, such as an initiative: its front's and its back's."""
        card = next(card for card in self._book.bundle["cards"] if card["id"] == card_id)
        front, back = map(dict, self._book.card_figures(card))
        return {label: front[label] for label in back if label in front}, back

    def _card_with_figures(self, card: str) -> str:
        front, _ = self._own_figures(card)
        figures = ", ".join(f"{lowered(label)} {figure}" for label, figure in front.items())
        name = self._names.bare(card, "Card")
        return f"{name} ({figures})" if figures else name

    def _flips(self, step: Step) -> Iterator[str]:
        if not step.plays:
            return
        before, after = step.plays[0].before.view(log=False)["vars"], step.end.game.view(log=False)["vars"]
        for card in self._names.cards:
            if after.get(f"{card}.flipped") is not True or before.get(f"{card}.flipped"):
                continue
            front, back = self._own_figures(card)
            name = self._names.bare(card, "Card")
            changes = [
                self.say("{figure} goes from {old} to {new}", figure=lowered(label), old=front[label], new=back[label])
                for label in front
            ]
            if changes:
                yield self.say("The card {card} is flipped: its {changes}.", card=name, changes=self.say.each(changes))
            else:
                yield self.say("The card {card} is flipped.", card=name)

    def _details(self, play: Play) -> Iterator[str]:
        """What a log leaves out, and a learner needs: where money goes, and how a figure comes about."""
        say, names = self.say, self._names
        for event in play.events:
            if event["event"] == "paid" and event["reason"] == "share_purchase" and event["payee"] in names.companies:
                yield say("The money goes to the treasury of {company}.", company=names.bare(event["payee"], "Company"))
            elif event["event"] == "border_crossed":
                yield from self._crossing(event["border"])
            elif event["event"] == "routes_run":
                yield from self._routes(play, event["company"], event["routes"])
            elif event["event"] == "dividend_paid" and event["paid"]:
                yield from self._dividend(play, event["company"], event["paid"])

    def _crossing(self, border_id: str) -> Iterator[str]:
        border = next(border for border in self._book.bundle["map"]["borders"] if border["id"] == border_id)
        if border["terrain"]:
            yield self.say(
                "The new track crosses a border: {terrain}.", terrain=self._names.bare(border["terrain"], "Terrain")
            )

    def _dividend(self, play: Play, company: str, paid: int) -> Iterator[str]:
        unit = min(next(each for each in self._book.bundle["companies"] if each["id"] == company)["shares"])
        if unit < 100 and paid * unit % 100 == 0:
            amount, percent = self._names.money(paid * unit // 100), self._names.percent(unit)
            yield self.say("That is {amount} for each {percent}.", amount=amount, percent=percent)

    def _routes(self, play: Play, company: str, routes: Sequence[RouteAccount]) -> Iterator[str]:
        named = [{"train": route["train"], "stops": route["stops"], "hexes": route["hexes"]} for route in routes]
        try:
            account = play.before.run(company, named)
        except GameError:
            return  # The run was priced under rules that hold only during its step.
        if [route["revenue"] for route in account["routes"]] != [route["revenue"] for route in routes]:
            return
        for route in account["routes"]:
            train = self._names.bare(route["train"], "Train")
            stops = self.say.each(map(self._visit, route["visits"]))
            yield self.say("The {train}-train stops at {stops}.", train=train, stops=stops)

    def _visit(self, visit: Visit) -> str:
        hex_id = visit["stop"].rpartition("-")[0]
        name = next(place["name"] for place in self._book.bundle["map"]["hexes"] if place["id"] == hex_id)
        amounts = [term["amount"] for term in visit["terms"] if term["amount"]]
        worth = self._names.money(visit["revenue"])
        if len(amounts) > 1 and min(amounts) > 0 and sum(amounts) == visit["revenue"]:
            worth = f"{' + '.join(map(str, amounts))} = {worth}"
        return f"{self.say.name(name) if name else self._names.place(hex_id)} ({worth})"


def _is_bid(play: Play) -> bool:
    pending = play.before.pending()
    return pending is not None and pending.get("name") == "bid"
