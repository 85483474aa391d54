"""Finds everything that carries rules, and says when a carrier's rules are in force."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from railwright.stages.language import codes
from railwright.stages.language.context import Context
from railwright.stages.language.expressions import expression
from railwright.stages.language.parameters import read_parameters
from railwright.stages.language.scope import CARRIERS, Carrier, Json, Param, Path, Scope
from railwright.stages.language.templates import expand, uses
from railwright_runtime.contract.rules import Expression

SITE = "site"  # the `carrier` of a rule that is only a habit of 18xx.games
HABITS = (SITE, "habits")


class Part(NamedTuple):
    """One set of rule blocks: those of the game or of a carrier, or those of a template that either uses."""

    spec: Json
    path: Path  # where it is written
    template: str | None
    scope: Scope
    params: dict[str, Param]  # its own

    @property
    def carrier(self) -> Carrier | None:
        return self.scope.carrier

    @property
    def carrier_id(self) -> str | None:
        """The carrier as the bundle names it, such as `cards.ID`."""
        if self.scope.is_habit:
            return SITE
        return ".".join(self.carrier) if self.carrier else None

    @property
    def kind(self) -> str:
        return self.carrier.type if self.carrier else "Game"

    @property
    def rank(self) -> int:
        """The game is the most general carrier, and a card the most particular."""
        return ["Game", *CARRIERS.values()].index(self.kind)

    def entries(self, block: str) -> Iterator[tuple[str, Json, Path]]:
        for name, spec in self.spec.get(block, {}).items():
            yield name, spec, (*self.path, block, name)

    def rule_id(self, block: str, name: str) -> str:
        words = [*self.carrier] if self.carrier else []
        if self.scope.is_habit:
            words += HABITS
        if self.template:
            words += ["use", self.template]
        return ".".join([*words, block, name])


def find_parts(context: Context, common: Scope) -> list[Part]:
    found = _with_templates(context, Part(context.title, (), None, common, dict(common.params)), common)
    for topic in CARRIERS:
        for name, spec in context.title.get(topic, {}).items():
            scope = replace(common, carrier=Carrier(topic, name))
            params = read_parameters(context, spec, (topic, name), scope)
            part = Part(spec, (topic, name), None, scope.having_params(params), params)
            found += _with_templates(context, part, common)
    habits = context.title.get(SITE, {}).get("habits")
    if habits:
        context.need("site_habits")
        scope = replace(common, is_habit=True)
        found += _with_templates(context, Part(habits, HABITS, None, scope, {}), scope)
    return found


def _with_templates(context: Context, part: Part, common: Scope) -> list[Part]:
    found = [part]
    user = part.kind.lower()
    for use in uses(context, part.spec, part.path, part.scope):
        template = context.title["templates"][use.template]
        meant_for = "action" if "action" in template else template.get("of", user)
        if meant_for != user:
            article = "an" if meant_for == "action" else "a"
            message = f"The template '{use.template}' is for {article} {meant_for}, not a {user}."
            context.report.error(codes.MALFORMED, use.path, message, f"Move this `use` to the {meant_for}.", key=True)
            continue
        expansion = expand(context, use, common)
        if expansion:
            inner = Part(expansion.spec, expansion.path, use.template, expansion.scope, expansion.params)
            found += _with_templates(context, inner, common)
    return found


def carrier_name(context: Context, part: Part) -> str | None:
    """What players call the carrier."""
    if part.carrier is None:
        return None
    topic, name = part.carrier
    usual = {"trains": f"{name}-train", "phases": f"Phase {name}"}
    return str(context.title[topic][name].get("name") or usual.get(topic, name))


def in_force(part: Part, spec: Json, facts: Mapping[str, str], prefix: str = "") -> Expression | None:
    """When a carrier's rule applies: a card's while held, a phase's during it, a train's or company's to itself.

    `facts` are what the rule is asked about. A trigger's have the `prefix` of an event.
    """
    if part.scope.is_habit:
        return expression(["call", "game.on_site"], "bool", "game.on_site")
    if part.carrier is None:
        return None
    own = part.carrier.id
    lasting = spec.get("lasts") == "game"
    if part.kind == "Card":
        return None if lasting else expression(["call", "Card.held", own], "bool", "self.held")
    if part.kind == "Phase":
        return _phase_in_force(own, lasting, facts, prefix)
    if part.kind == "Train":
        return _train_in_force(own, facts, prefix)
    return _company_in_force(own, facts, prefix)


def _phase_in_force(phase: str, lasting: bool, facts: Mapping[str, str], prefix: str) -> Expression:
    now = ["call", "game.phase"]
    if lasting:
        reached = [">=", ["call", "Phase.number", now], ["call", "Phase.number", phase]]
        return expression(reached, "bool", "game.phase >= self")
    # A phase that is skipped still starts, although it is never the present one.
    if prefix and "phase" in facts:
        return expression(["==", ["local", f"{prefix}phase"], phase], "bool", "e.phase == self")
    return expression(["==", now, phase], "bool", "game.phase == self")


def _train_in_force(train: str, facts: Mapping[str, str], prefix: str) -> Expression | None:
    if facts.get("train") == "Train":
        return expression(["==", ["local", f"{prefix}train"], train], "bool", f"{prefix}train == self")
    if facts.get("route") == "Route":
        runner = ["call", "Route.train", ["local", f"{prefix}route"]]
        return expression(["==", runner, train], "bool", "route.train == self")
    if facts.get("company") == "Company":
        owned = ["call", "Holder.trains", ["local", f"{prefix}company"]]
        return expression(["in", train, owned], "bool", f"self in {prefix}company.trains")
    return None


def _company_in_force(company: str, facts: Mapping[str, str], prefix: str) -> Expression | None:
    if facts.get("company") == "Company":
        return expression(["==", ["local", f"{prefix}company"], company], "bool", f"{prefix}company == self")
    if facts.get("share") == "Share":
        issuer = ["call", "Share.company", ["local", f"{prefix}share"]]
        return expression(["==", issuer, company], "bool", "share.company == self")
    return None
