"""What a title's rules say, in the reader's language."""

from typing import Any, NamedTuple

from railwright.model.walk import Program, walk_items
from railwright.words import Statement, Words
from railwright.words.running import running_rules
from railwright_runtime.contract.bundle import Bundle, Card, Company, Train
from railwright_runtime.contract.rules import Expression
from railwright_runtime.contract.trees import names_in
from railwright_runtime.inspection import fold

from .pieces import ASSUMED, Piece, Pieces

Figures = list[tuple[str, str]]  # label and figure


class Rule(NamedTuple):
    text: str
    mark: str = ""


def constant(expression: Expression | None) -> Any:
    """The value of an expression, or None if only a game can tell."""
    folded = fold(expression["tree"]) if expression else None
    return folded.value if folded else None


class Rulebook(Pieces):
    def __init__(self, bundle: Bundle, say: Words, *, credits_variant: bool = False) -> None:
        super().__init__(bundle, say, credits_variant=credits_variant)
        self.rules = self.bundle["rules"]
        self.flows = self.wording.course.flows
        self.programs: list[Program] = [*self.wording.course.reached(), *self.rules["triggers"], *self.rules["actions"]]
        self.steps = {item["step"] for each in self.programs for item in walk_items(each["do"]) if item["op"] == "step"}

    def text(self, filled: str | None) -> str:
        return self.names.text(filled)

    def rule(self, statement: Statement) -> Rule:
        return Rule(statement.text, self.noted(*statement.assumed))

    def reads(self, value: str, function: str) -> bool:
        """Whether a value, as the title has it, may call a function."""
        definition = self.definitions.definition(value)
        others = [
            each for each in self.definitions.modifiers[value] if each["carrier"] or each in definition.exceptions
        ]
        formulas = [definition.formula, *(modifier["amount"]["tree"] for modifier in others)]
        return any(function in names_in(formula, "call") for formula in formulas)

    def texts(self, kind: str, piece: Piece) -> list[str]:
        """All the rules of a card, a company, a train or a phase."""
        return [statement.text for statement in self.wording.piece(kind, piece["id"])]

    def name_of(self, kind: str, piece: Card | Company | Train) -> str:
        """For a component, which has no room for the number of an assumption."""
        return self.say.name(piece["name"]) + (f"\u00a0{ASSUMED}" if self.mark(f"{kind}.{piece['id']}") else "")

    def train_rules(self, train: Train) -> list[str]:
        stops = train["stops"]
        # A train with a veto on its routes has its length from that.
        has_veto = any(
            each["carrier"] == f"trains.{train['id']}" for each in self.rules["vetoes"] if each["verb"] == "route"
        )
        is_told = train["name"] == str(stops) or (stops is None and has_veto)
        length = [] if is_told else [self._length(stops)]
        return [*length, *running_rules(train, self.say), *self.texts("trains", train), *self.sale_notes(train)]

    def train_notes(self, train: Train) -> list[str]:
        say, phase, rusted = self.say, self.phase_of(train["id"]), self.rusted_by(train["id"])
        first = [say("The first one starts phase {phase}.", phase=phase["id"])] if train["id"] in phase["on"] else []
        first += [say("It rusts: {trains}.", trains=", ".join(rusted))] if rusted else []
        by = say.either(map(self.train_name, train["rusts_on"]))
        life = say("Rusted by the first {train}.", train=by) if by else ""
        if self.wording.is_permanent(train["id"]):
            life = say("Permanent.")
        return [life, " ".join(first), " ".join(self.train_rules(train))]

    @property
    def cards_name(self) -> str:
        return (
            self.say("Private companies") if any(card["price"] for card in self.bundle["cards"]) else self.say("Cards")
        )

    def card_figures(self, card: Card) -> tuple[Figures, Figures]:
        """What its front and its back show."""
        say, cards = self.say, self.bundle["cards"]
        front = [(say("Price"), self.money(card["price"]))] if any(each["price"] for each in cards) else []
        front += [(say("Income"), self.money(card["income"]))] if any(each["income"] for each in cards) else []
        own, back = self.card_variables(card)
        players = [(say("Players"), f"{card['min_players']}+")] if card["min_players"] else []
        return [*front, *own, *players], back

    def card_variables(self, card: Card) -> tuple[Figures, Figures]:
        """The figures that the title itself gives its cards, on the front and on the back."""
        front: Figures = []
        back: Figures = []
        for variable in self.rules["vars"]:
            if variable["id"].startswith("Card.") and variable["label"]:
                own = {each["entity"]: each["init"] for each in variable["inits"]}
                if (value := constant(own.get(card["id"], variable["init"]))) is not None:
                    side = back if variable.get("side") == "back" else front
                    side.append((self.say(variable["label"]), self.say.show(value)))
        return front, back

    def _length(self, stops: int | None) -> str:
        return self.say("Any number of stops.") if stops is None else self.say("Stops: {count}.", count=stops)
