"""An export under way: what each mapping from a rule to the site reads, and what it adds to."""

from collections.abc import Iterable

from railwright.outputs.export.fields import Json
from railwright.outputs.export.ledger import Ledger
from railwright.outputs.export.losses import Losses

from .names import Names
from .ruby import block

# For what is written with a hook or a field that has not been seen at work in the site's engine.
UNTRIED = "These are written in a way that no export has tried in the site's engine, so check them there"

_STEPS = (
    "Bankrupt Exchange SpecialTrack SpecialToken BuyCompany HomeToken Track Token Route Dividend DiscardTrain BuyTrain"
)


class Draft:
    def __init__(self, ledger: Ledger, names: Names, losses: Losses) -> None:
        self.ledger = ledger
        self.bundle = ledger.bundle
        self.names = names
        self.losses = losses
        # The constants of map.rb, entities.rb and game.rb.
        self.board: Json = {}
        self.entities: Json = {}
        self.game: Json = {}
        # The class that stands for each step of an operating round.
        self.steps = {step: f"Engine::Step::{step}" for step in _STEPS.split()}
        # For each status that the site has no words for, its short name and its sentence.
        self.statuses: dict[str, list[str]] = {}
        # The bodies of game.rb's inner classes and methods, by their first lines.
        self.classes: dict[str, list[str]] = {}
        self.methods: dict[str, list[str]] = {}

    def add_to_method(self, signature: str, lines: Iterable[str]) -> None:
        """For a method that several rules may need."""
        body = self.methods.setdefault(signature, [])
        body += ["", *lines] if body else lines

    def code(self) -> list[str]:
        """The lines of game.rb that follow its constants."""
        steps = [*self.steps.values(), "[Engine::Step::BuyCompany, { blocks: true }]"]
        operating = [
            "Engine::Round::Operating.new(self, [",
            *(f"  {step}," for step in steps),
            "], round_num: round_num)",
        ]
        blocks = [block(f"class {opening}", body) for opening, body in self.classes.items()]
        blocks.append(block("def operating_round(round_num)", operating))
        blocks += [block(f"def {signature}", body) for signature, body in self.methods.items()]
        return [line for lines in blocks for line in ("", *lines)]
