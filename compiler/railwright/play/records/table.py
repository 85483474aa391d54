"""A game that a record is replayed in, with what is needed to tell the site's ids of its pieces."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from railwright.play.records.actions import Json
from railwright.play.records.chance import SiteRandom
from railwright.play.records.names import SiteNames, type_of
from railwright.play.records.trains import TrainCopies
from railwright_runtime import Game, IllegalMove, inspection
from railwright_runtime.contract.events import Event


class Share(NamedTuple):
    """The certificate that one of the site's ids, such as `PRR_3`, stands for."""

    company: str
    number: int
    percent: int
    holder: str


class Table:
    def __init__(self, game: Game, names: SiteNames, random: SiteRandom) -> None:
        self.game = game
        self.bundle = game.rules.bundle
        self.names = names
        self.trains = TrainCopies(self.bundle, names)
        self.tile_hexes: dict[str, str] = dict((self.bundle["site"] or {}).get("printed_tiles", {}))
        self.share_numbers: Mapping[str, int] = {}  # for the certificates whose number here is not the site's
        self.events: list[Event] = []  # of the latest action
        self.named_trains: Sequence[str] = ()  # by the latest action
        self._random = random
        self.trains.follow(inspection.last_events(game))
        self._make_draws()

    def apply(self, move: Json) -> None:
        """Makes a move, and then any draws that it leads to."""
        self._note(self.game.apply(move))
        self._make_draws()

    def first_legal(self, readings: Iterable[Callable[[], None]]) -> None:
        """Makes the first reading whose moves are all legal. If none is, nothing changes, and the first says why."""
        refusals = []
        for reading in readings:
            # Only the game is changed in place. The others are replaced.
            saved = (self.game.copy(), self._random.state, self.trains.copies, self.share_numbers, self.events)
            try:
                reading()
                return
            except IllegalMove as refusal:
                self.game, self._random.state, self.trains.copies, self.share_numbers, self.events = saved
                refusals.append(refusal)
        raise refusals[0]

    def step(self) -> str | None:
        return inspection.waiting_step(self.game)

    def share(self, site_id: str) -> Share:
        company_name, _, site_number = site_id.rpartition("_")
        company = self.names.company(company_name)
        certificate = inspection.certificate(self.game, company, self.share_numbers.get(site_id, int(site_number)))
        if certificate is None:
            raise IllegalMove(f"There is no certificate {site_id:.40}.")
        return Share(company, *certificate)

    def match_certificates(self, site_ids: Sequence[str], before: Game) -> None:
        """A record may move any certificate, where a rule here takes the first of its holder's. The two swap names."""
        company = self.share(site_ids[0]).company
        were = {each.number: each for each in inspection.certificates(before, company)}
        moved = [were[each.number] for each in inspection.certificates(self.game, company) if each not in were.values()]
        for site_id in site_ids:
            share = self.share(site_id)
            if were[share.number] in moved:
                continue
            named = {self.share(each).number for each in site_ids}
            alike = [each for each in moved if (each.percent, each.holder) == (share.percent, share.holder)]
            taken = [each.number for each in alike if each.number not in named]
            if not taken:
                raise IllegalMove(f"The certificate {site_id:.40} cannot be had in that way.")
            company_name, _, _ = site_id.rpartition("_")
            ids = (f"{company_name}_{number}" for number in were)
            other_id = next(each for each in ids if self.share(each).number == taken[0])
            self.share_numbers = {**self.share_numbers, other_id: share.number, site_id: taken[0]}

    def city(self, site_id: str) -> str:
        """A city is named by a copy of a tile and the stop's number there, as in `57-3-0`."""
        tile, _, stop = site_id.rpartition("-")
        # A printed hex counts as a tile of its own, named after the hex unless the title's `site` lists it.
        hex_id = self.tile_hexes.get(tile) or self._laid_by_a_rule(tile) or type_of(tile)
        return f"{hex_id}-{stop}"

    def _laid_by_a_rule(self, copy: str) -> str | None:
        """The hex of a tile that no action of the record has laid."""
        tile = self.names.tile(type_of(copy))
        if tile not in self.game.rules.atlas.tiles:
            return None
        named = {hex_id for other, hex_id in self.tile_hexes.items() if type_of(other) == type_of(copy)}
        tiles = self.game.view(log=False)["tiles"]
        return next((hex_id for hex_id, (laid, _) in tiles.items() if laid == tile and hex_id not in named), None)

    def _make_draws(self) -> None:
        while inspection.waits_for_chance(self.game):
            pending = self.game.pending()
            assert pending is not None
            outcome = self._random.draw(pending["options"], pending["count"])
            self._note(self.game.apply({"do": "draw", "outcome": outcome}))

    def _note(self, events: list[Event]) -> None:
        self.events = self.events + events
        self.trains.follow(events, self.named_trains)
