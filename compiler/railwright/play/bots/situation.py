"""One decision, as the player who must make it sees it."""

from collections.abc import Iterable
from functools import cached_property

from railwright_runtime import Game, GameError, RuleError
from railwright_runtime.contract.moves import Offer
from railwright_runtime.contract.views import Pending
from railwright_runtime.inspection import Charter, Table, as_known_to

from .dice import Dice
from .memory import Memory, RoundMemory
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
        self.table = Table(game, player)

    def on(self, game: Game, dice: Dice) -> "Situation":
        """The same player in a trial that started here. Whatever they then decide leaves no mark on the real game."""
        return Situation(game, game.pending() or self.pending, self.player, dice, Memory())

    def after(self, move: Offer) -> "Situation | None":
        """As the player would expect things to stand after one move, or None if a rule fails on it."""
        game = as_known_to(self.game, self.player, self.dice.seed())
        try:
            game.apply(move)
        except GameError:
            return None
        return self.on(game, self.dice)

    @property
    def cash(self) -> int:
        return self.table.cash[self.player]

    @cached_property
    def company(self) -> Charter:
        """The company that the decision is about."""
        return self.table.company(self.pending["company"] or self.pending["by"])

    @cached_property
    def companies(self) -> list[Charter]:
        return self.table.companies()

    @property
    def phase(self) -> int:
        """The phase's place in the title's order."""
        return self.title.phase_numbers[self.table.phase]

    @property
    def may_pass(self) -> bool:
        return "pass" in self.pending["verbs"]

    @cached_property
    def rounds_left(self) -> float:
        """How many more operating rounds the bot plans for."""
        return self.title.operating_rounds_left(self.table)

    @cached_property
    def next_train(self) -> str | None:
        return self.table.next_train()

    @property
    def next_train_price(self) -> int:
        return self.title.trains[self.next_train]["price"] if self.next_train else 0

    @property
    def this_round(self) -> RoundMemory:
        current = self.table.round
        if self.memory.this_round is None or self.memory.this_round.round != current:
            self.memory.this_round = RoundMemory(current)
        return self.memory.this_round

    def revenue(self, company: str) -> int:
        """What the company would earn now."""
        try:
            return self.table.best_revenue(company, ESTIMATE_BUDGET)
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

    def has_offer(self, **given: object) -> bool:
        return any(not self._needs_consent(offer) for offer in self.game.legal(**given))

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
        holder = self.table.cards.get(thing, thing)
        if self.table.is_company(holder):
            return self.table.company(holder).president
        return holder if holder in self.table.players else None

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
