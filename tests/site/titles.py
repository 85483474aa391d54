"""The bundled titles that the site has too. A title joins all the tests of this package by an entry in TITLES."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from tests.site import midwest, southern
from tests.support import SHARED


@dataclass(frozen=True)
class SiteTitle:
    game: str  # our id
    name: str  # of its files in ../shared
    folder: str = "wider"
    # Records that paid a run wrongly, and so are replayed with their revenues trusted.
    mispaid: tuple[str, ...] = ()
    # For a step of the site, the steps here that may wait in its place, where they are not those of `traces.STEPS`.
    steps: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    # How to read the title's own entries of a trace from a view: `markers` by `lambda view: ...`, and a company's
    # `loans` by `lambda view, company: ...`. They give the site's form, but players by name.
    entries: Mapping[str, Callable] = field(default_factory=dict)
    company_entries: Mapping[str, Callable] = field(default_factory=dict)
    # The site's name for a market zone, to ours or None, where it is not in `facts.ZONES`.
    zones: Mapping[str, str | None] = field(default_factory=dict)
    # Groups of ours that keep a route to one city of a hex, which the site does in code.
    own_groups: tuple[str, ...] = ()
    # What is not compared, as patterns of the keys that a failure shows (`draft`, `*.par`, `hexes.B6.*`), with why.
    unchecked: Mapping[str, str] = field(default_factory=dict)

    def records(self):
        """Without ../shared this gives the folder, so that a test is there to be skipped."""
        folder = f"{self.folder}/games/{self.name}"
        return sorted(f"{folder}/{path.name}" for path in (SHARED / folder).glob("*.json")) or [folder]

    def is_mispaid(self, record):
        return record.rpartition("/")[2].removesuffix(".json") in self.mispaid


def _with_mergers(game, own_groups, unchecked):
    """1867 and 1861 differ from the site's tables in the same ways."""
    return SiteTitle(
        game,
        game,
        steps={"home_token": ("choose",), "buy_sell_par_shares": ("trading", "choose")},
        company_entries={"loans": lambda view, company: view["vars"].get(f"{company}.loans")},
        own_groups=own_groups,
        zones={"par_1": "par", "par_2": "par", "convert_range": "conversion", "max_price": "ceiling"},
        unchecked={
            "contest": "Who must bid next is compared, and what the winner pays.",
            "*.par": "The site's par follows the price.",
            "cards.3": "The site's block on building is a private company that nobody owns.",
            **unchecked,
        },
    )


TITLES = [
    _with_mergers(
        "1861",
        ("Kiev", "Moscow", "Petersburg"),
        {
            "hexes.Q3.name": "The site's name tells of the bonus.",
            "hexes.*.y": "The site counts from row 1, although there is a row 0.",
            "phases.[4-8].train_limit": "The site's highest is that of the national railway.",
        },
    ),
    _with_mergers(
        "1867",
        ("Montreal", "Toronto"),
        {
            "hexes.D2.name": "The site's name tells of the bonus.",
            "trains.2+2.discounts": "The site lists a 5+5E, which would leave nothing to pay.",
        },
    ),
    SiteTitle("1830", "1830", "reference"),
    SiteTitle("1836jr30", "1836Jr30", "reference"),
    *(
        SiteTitle(game, name, steps=midwest.STEPS, entries={"markers": midwest.markers}, unchecked=midwest.UNCHECKED)
        for game, name in [("1846", "1846"), ("1846/two-players", "18462pVariant")]
    ),
    SiteTitle("1889", "1889", "reference", mispaid=("314",)),
    SiteTitle(
        "18al",
        "18AL",
        entries={"markers": southern.coal_marker},
        company_entries={"bonuses": southern.alabama_bonuses},
        unchecked=southern.OBSOLETE_COPIES,
    ),
    SiteTitle("18chesapeake", "18Chesapeake", "reference"),
    SiteTitle("18chesapeake/off-the-rails", "18ChesapeakeOfftheRails", "reference"),
    SiteTitle(
        "1882",
        "1882",
        steps={"home_token": ("choose", "place_token", "home_token"), "special_nwr": ("place_token", "lay_tile")},
        unchecked={
            "hexes.B[26].name": "named more plainly",
            "hexes.I1.name": "named more plainly",
            "companies.CN.tokens": "the neutral tokens are on its charter",
        },
    ),
    SiteTitle(
        "18ga", "18GA", unchecked={"companies.GA.home": "With the cotton port, a rule gives it its second home."}
    ),
    SiteTitle("18tn", "18TN", company_entries={"civil_war": southern.war_marker}, unchecked=southern.OBSOLETE_COPIES),
    SiteTitle(
        "18nl",
        "18NL",
        steps={"home_token": ("place_token",)},
        unchecked=dict.fromkeys(["companies.NZO.name", "companies.NRS.name"], "The site misspells it."),
    ),
    SiteTitle(
        "1888",
        "1888",
        unchecked={
            "companies.HJR.name": "The site misspells it.",
            "hexes.H16.name": "The site gives it no capital.",
            "hexes.[EF]1[5-9].neighbors": "The ferry's ports take tiles, so their sides to the sea are not closed.",
        },
    ),
    SiteTitle(
        "18ms",
        "18MS",
        mispaid=("67889",),
        company_entries={"bonuses": southern.new_orleans_bonus},
        unchecked={"phases.[6D].on": "the site starts them in code"},
    ),
    SiteTitle(
        "18fl",
        "18FL",
        entries={"markers": southern.port_marker},
        company_entries={"hotels": southern.hotels, "markers": southern.port_owner, "type": southern.share_count},
        zones={"max_price": None},
        unchecked={
            "sealed_bids": "An onlooker's view hides them. The cash shows what was paid.",
            "*.par": "New shares cost the market price, and the site shows that as the par.",
            "hexes.B23.stops": "A group keeps a route to one of Jacksonville's cities, which the site does in code.",
            "tiles.48[78].stops": "As for Jacksonville's hex.",
            "cards.*.price": "The site keeps the prices in code, and gives the cards no value.",
            "trains.4.rusts_on": "The site names a train that the title lacks.",
            "players.counts": "The option is for two players. With more, records are read without it.",
        },
    ),
]


def title_of(record):
    """The entry for a record, which is named by its path in ../shared."""
    name = record.split("/")[2]
    return next((title for title in TITLES if title.name == name), SiteTitle(name.lower(), name))
