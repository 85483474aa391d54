"""The site's optional rules. Each is a variant here, whose export is compared with the title's."""

from collections.abc import Mapping

from railwright.model.site import TOGETHER, SiteOption, site_options
from railwright.outputs.export.fields import Json, present
from railwright.outputs.export.ledger import Ledger
from railwright.outputs.export.losses import Losses
from railwright.outputs.export.rule_index import same_rule
from railwright_runtime.contract.bundle import Bundle

from .draft import Draft
from .hooks import BROWN_FROM_POOL
from .names import Names
from .ruby import BREAK, Symbol, inline
from .title import draft_title
from .trains import NUM_TRAINS, count_line

_BY_PLAYERS = ("CERT_LIMIT", "STARTING_CASH")


def optional_rules(draft: Draft, variants: Mapping[str, Bundle]) -> list[Json]:
    """OPTIONAL_RULES. The effects go into the draft, and `variants` has the title with each option's variant."""
    options = site_options(draft.bundle)
    in_force = {layer["id"] for layer in draft.bundle["layers"]}
    entries = []
    effects = _Effects(draft)
    for name, option in options.items():
        if TOGETHER in name or option.variant in in_force:
            continue
        variant = variants.get(option.variant or "")
        other = _draft_of(variant, draft) if variant else None
        label = (option.variant or name).replace("-", " ").replace("_", " ").capitalize()
        words = (variant["layers"][-1]["description"] or "") if variant else ""
        if option.variant is None:
            words = "It changes nothing."
        elif other is None or not effects.add(name, option, other):
            is_whole = other is not None and effects.loses_no_more(other)
            advice = f"An export made with --with {option.variant} plays it." if is_whole else ""
            draft.losses.add(f"The optional rule {name} can be chosen there, but has no effect. {words} {advice}")
            label += " (no effect)"
            words = f"Not played here. {words}"
        entry = {"sym": Symbol(name), "short_name": label, "desc": words.strip() or label, "players": option.players}
        entries.append(present(entry))
    for name in options:
        if TOGETHER in name and effects.names.issuperset(name.split(TOGETHER)):
            draft.losses.add("Chosen together, these optional rules are each played as they are alone", name)
    effects.write()
    return entries


def _draft_of(variant: Bundle, draft: Draft) -> Draft:
    names = Names(variant)
    names.logos |= draft.names.logos
    return draft_title(Ledger(variant, draft.ledger.baseline), names, Losses())


class _Effects:
    """An option may change the counts of trains, and where several brown shares come from.

    It is written whole or not at all.
    """

    def __init__(self, draft: Draft) -> None:
        self.names: set[str] = set()
        self._draft = draft
        self._remarks = draft.losses.lines()
        self._counts: list[str] = []
        self._other_brown_rule: list[str] = []

    def add(self, name: str, option: SiteOption, other: Draft) -> bool:
        """`other` is the draft of the option's variant."""
        draft = self._draft
        if not self.loses_no_more(other) or _the_rest(draft, option) != _the_rest(other, option):
            return False
        chosen = f"optional_rules.include?({inline(Symbol(name))})"
        if (BROWN_FROM_POOL in draft.methods) != (BROWN_FROM_POOL in other.methods):
            self._other_brown_rule.append(chosen)
        for before, after in zip(draft.game["TRAINS"], other.game["TRAINS"], strict=True):
            if before["num"] != after["num"]:
                # The later of two variants wins, and here the earlier line does.
                self._counts.insert(0, count_line(after["name"], after["num"], chosen))
        self.names.add(name)
        return True

    def loses_no_more(self, other: Draft) -> bool:
        """Whether all that a variant changes can be written."""
        ledger = self._draft.ledger
        left, other_left = ledger.left(), other.ledger.left()
        if left.keys() != other_left.keys() or not all(same_rule(left[key], other_left[key]) for key in left):
            return False
        return ledger.left_lacking() == other.ledger.left_lacking() and other.losses.lines() == self._remarks

    def write(self) -> None:
        methods = self._draft.methods
        if self._counts:
            methods[NUM_TRAINS] = self._counts + methods.get(NUM_TRAINS, ["", "super"])
        if self._other_brown_rule:
            chosen = f" ||{BREAK}".join(self._other_brown_rule)
            not_chosen = f"!{chosen}" if len(self._other_brown_rule) == 1 else f"!({chosen})"
            methods[BROWN_FROM_POOL] = [not_chosen if BROWN_FROM_POOL in methods else chosen]


def _the_rest(draft: Draft, option: SiteOption) -> list[object]:
    """All that an option cannot change. That includes whether a train's supply has a limit."""
    constants = draft.board | draft.entities | draft.game
    constants["TRAINS"] = [train | {"num": isinstance(train["num"], int)} for train in constants["TRAINS"]]
    if option.players:
        for name in _BY_PLAYERS:
            constants[name] = {count: figure for count, figure in constants[name].items() if count in option.players}
    methods = {signature: body for signature, body in draft.methods.items() if signature != BROWN_FROM_POOL}
    return [constants, methods, draft.classes, draft.steps]
