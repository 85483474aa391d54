"""A title's pieces in the reader's language."""

from collections.abc import Callable
from functools import cached_property

from railwright.outputs.draw.board import areas
from railwright.outputs.draw.palette import color_of
from railwright.outputs.draw.svg import by_id
from railwright.words import Wording, Words
from railwright_runtime.contract.bundle import Bundle, Card, Company, Phase, Train

_MOST_TRADE_SENTENCES = 2
ASSUMED = "†"

Piece = Card | Company | Phase | Train


class Pieces:
    def __init__(self, bundle: Bundle, say: Words, *, credits_variant: bool = False) -> None:
        """`credits_variant` says that a variant names its own designer."""
        self.say = say
        self.wording = Wording(bundle, say)
        self.names, self.definitions = self.wording.names, self.wording.definitions
        self.bundle = self.wording.as_played()
        self.title = say.name(bundle["name"])
        self.credits: list[str] = [name for name in (bundle["designer"], bundle["publisher"]) if name]
        if len(bundle["layers"]) > 1 and not credits_variant:
            self.credits = [self._origin(bundle)]
        self.stamp = f"{self.title} · {bundle['hash'][:12]} · Railwright"
        self.reasons: dict[str, int] = {}  # of assumptions, numbered as they are first marked

    def _origin(self, bundle: Bundle) -> str:
        """A variant's rules are not those of its base's designer."""
        game = self.say.name(bundle["layers"][0]["name"])
        if bundle["designer"]:
            return self.say("A variant of {game}, a game by {designer}", game=game, designer=bundle["designer"])
        return self.say("A variant of {game}", game=game)

    @cached_property
    def description(self) -> str:
        """What a base says of itself may not be true of its variant."""
        layers = self.wording.bundle["layers"]
        is_inherited = len(layers) > 1 and self.bundle["description"] != layers[-1]["description"]
        return "" if is_inherited else self.say(self.bundle["description"] or "")

    @cached_property
    def notice(self) -> str:
        return self.say(self.bundle["notice"] or "")

    @cached_property
    def _areas(self) -> dict[str, list[str]]:
        return areas(self.bundle)

    def mark(self, *paths: str) -> str:
        """The dagger and the numbers of all that is assumed at or under these paths, or nothing."""
        under = tuple(f"{path}." for path in paths)
        found = (each for each in self.bundle["assumptions"] if f"{each['path']}.".startswith(under))
        return self.noted(*(each["reason"] for each in found))

    def noted(self, *reasons: str | None) -> str:
        numbers = {self.reasons.setdefault(reason, len(self.reasons) + 1) for reason in reasons if reason}
        return ASSUMED + ",".join(map(str, sorted(numbers))) if numbers else ""

    def subject(self, path: str) -> str:
        """What a path into the title is about."""
        say, (topic, _, rest) = self.say, path.partition(".")
        pieces = {"cards": self.names.cards, "companies": self.names.companies, "trains": self.names.trains}
        for piece, name in pieces.get(topic, {}).items():
            if f"{rest}.".startswith(f"{piece}."):
                return say("Train {name}", name=name) if topic == "trains" else say.name(name)
        for flow in self.bundle["rules"]["flows"] if topic == "flows" else ():
            if f"{rest}.".startswith(f"{flow['id']}."):
                return say(flow["name"]) if flow["name"] else say("Order of rounds")
        names = {
            "map": say("Map"),
            "market": say("Stock market"),
            "tiles": say("Tiles"),
            "phases": say("Phases and trains"),
            "players": say("Set-up"),
            "company_defaults": say("Companies"),
            "endings": say("End of the game"),
        }
        return names.get(topic) or say("Rules")

    def money(self, amount: int) -> str:
        return self.names.money(amount)

    def percent(self, percent: int) -> str:
        return self.say("{percent}%", percent=percent)

    def color_name(self, color: str) -> str:
        names: dict[str, Callable[[], str]] = {
            "yellow": lambda: self.say("yellow"),
            "green": lambda: self.say("green"),
            "brown": lambda: self.say("brown"),
            "gray": lambda: self.say("gray"),
            "black": lambda: self.say("black"),
        }
        return names[color]() if color in names else self.say.name(color)

    def place(self, hex_id: str) -> str:
        hexes = (by_id(self.bundle["map"]["hexes"], each, "hex") for each in (hex_id, *self._areas[hex_id]))
        name = next((each["name"] for each in hexes if each["name"]), None)
        coordinate = self.names.coordinate(hex_id)
        return f"{self.say.name(name)} ({coordinate})" if name else coordinate

    def home(self, company: Company) -> str:
        return self.place(company["home"]["hex"]) if company["home"] else "–"

    def train_name(self, train: str) -> str:
        return self.say.name(by_id(self.bundle["trains"], train, "train")["name"])

    def phase_color(self, phase: Phase) -> str:
        return color_of(phase["tiles"][-1] if phase["tiles"] else "white")

    def phase_of(self, train: str) -> Phase:
        """The phase that a train starts, or else the one in which it comes on sale."""
        train = by_id(self.bundle["trains"], train, "train").get("side_of", train)
        found = self.bundle["phases"][0]
        for each in self.bundle["trains"]:
            found = next((phase for phase in self.bundle["phases"] if each["id"] in phase["on"]), found)
            if each["id"] == train:
                break
        return found

    def trains_of(self, phase: Phase) -> list[Train]:
        return [train for train in self.bundle["trains"] if self.phase_of(train["id"]) is phase]

    def train_color(self, train: str) -> str:
        return self.phase_color(self.phase_of(train))

    def rusted_by(self, *trains: str) -> list[str]:
        return [self.train_name(each["id"]) for each in self.bundle["trains"] if {*each["rusts_on"]} & {*trains}]

    def sale_notes(self, train: Train) -> list[str]:
        say, trades = self.say, dict[int, list[str]]()
        for trade in train["trade_in"]:
            trades.setdefault(trade["price"], []).append(self.train_name(trade["train"]))
        notes = [say("On sale from phase {phase}.", phase=train["available_in"])] if train["available_in"] else []
        if len(trades) > _MOST_TRADE_SENTENCES:
            prices = [f"{self.money(price)} ({say.either(old)})" for price, old in trades.items()]
            return [*notes, say("Price with a trade-in: {prices}.", prices=", ".join(prices))]
        for price, old in trades.items():
            notes.append(say("Costs {price} with a {train} traded in.", price=self.money(price), train=say.either(old)))
        return notes
