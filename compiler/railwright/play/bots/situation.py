"""One decision, as the player who must make it sees it."""

from collections.abc import Iterable
from functools import cached_property

from railwright_runtime import Game, GameError, RuleError
from railwright_runtime.contract.moves import Offer
from railwright_runtime.contract.views import CompanyView, Pending, View

from .dice import Dice
from .memory import KnownRevenue, Memory
from .title_index import index_of

ESTIMATE_BUDGET = 200_000  # steps of route search for an estimate; a real run gets the full search


class DeadEnd(GameError):
    """The game waits for a player who has no legal move."""


class Situation:
    def __init__(self, game: Game, pending: Pending, player: str, dice: Dice, memory: Memory) -> None:
        self.game = game
        self.pending = pending
        self.player = player
        self.dice = dice
        self.memory = memory
        self.title = index_of(game.rules)

    @cached_property
    def view(self) -> View:
        """Many decisions need no view, so it is made only when it is asked for."""
        return self.game.view(self.player, log=False)

    @property
    def cash(self) -> int:
        return self.view["players"][self.player]["cash"]

    @property
    def company(self) -> CompanyView:
        """The company that the decision is about."""
        return self.view["companies"][self.pending["company"] or self.pending["by"]]

    @property
    def phase(self) -> int:
        """The phase's place in the title's order."""
        return self.title.phase_numbers[self.view["phase"]]

    @property
    def may_pass(self) -> bool:
        return "pass" in self.pending["verbs"]

    @cached_property
    def rounds_left(self) -> float:
        """How many more operating rounds the bot plans for."""
        return self.title.operating_rounds_left(self.view)

    def revenue(self, company: str) -> int:
        """What the company would earn now. Only its trains and the board are taken to change that."""
        view = self.view
        trains = view["companies"][company]["trains"]
        if not trains:
            return 0
        position = (trains, view["phase"], view["tiles"], view["tokens"], view["opened"], view["vars"])
        known = self.memory.revenues.get(company)
        if known is None or known.position != position:
            known = KnownRevenue(position, self._estimated_revenue(company))
            self.memory.revenues[company] = known
        return known.revenue

    def _estimated_revenue(self, company: str) -> int:
        try:
            return self.game.run(company, budget=ESTIMATE_BUDGET)["revenue"]
        except RuleError:
            # A real run will meet the broken rule, and it is reported there.
            return 0

    def first_legal(self, moves: Iterable[Offer]) -> Offer | None:
        return next((move for move in moves if not self.is_refused(move)), None)

    def is_refused(self, move: Offer) -> bool:
        try:
            return self.game.check(move) is not None
        except RuleError:
            # Making the move puts the broken rule on record.
            return False

    def offers(self, **given: object) -> list[Offer]:
        """The legal moves, without trades with a rival: the runtime takes consent for granted, and a bot has none."""
        return [offer for offer in self.game.legal(**given) if not self._needs_consent(offer)]

    def random_move(self) -> Offer:
        """A verb at random, and then one of its moves."""
        for verb in self.dice.shuffled([*self.pending["verbs"], "use"]):
            offers = self.offers(do=verb)
            if offers:
                return self.dice.pick_amount(self.dice.pick(offers))
        forced = next(self.game.legal(), None)
        if forced is None:
            raise DeadEnd(f"{self.player} has no legal move in the {self.pending['step']} step.")
        # The rules compel a trade, so the rival gets the best price.
        return {key: field[-1] if isinstance(field, range) else field for key, field in forced.items()}

    def controller(self, thing: str) -> str | None:
        """The player behind a card, a company or a player."""
        holder = self.view["cards"].get(thing, thing)
        if holder in self.view["companies"]:
            return self.view["companies"][holder]["president"]
        return holder if holder in self.view["players"] else None

    def _needs_consent(self, offer: Offer) -> bool:
        """Whether the move names a price of its own for something that a rival controls."""
        if offer["do"] == "buy_train":
            named = [offer["source"]]
        elif offer["do"] == "use":
            named = [field for key, field in offer.items() if key not in ("by", "do", "action")]
        else:
            return False
        if not any(isinstance(field, range) for field in offer.values()):
            return False
        things = [self.title.company_of(name) for name in named if isinstance(name, str)]
        return any(self.controller(thing) not in (None, self.player) for thing in things)
