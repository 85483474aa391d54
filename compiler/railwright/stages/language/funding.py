"""Lowers `funding`: where the money for a purchase comes from, in order."""

from railwright.diagnostics import listing
from railwright.stages.language import codes
from railwright.stages.language.context import Context
from railwright.stages.language.scope import Json, Path, Scope
from railwright.stages.language.texts import wording
from railwright_runtime.contract.rules import Funding, FundingSource
from railwright_runtime.vocabulary import FUNDING_SOURCES

_FOR_OTHER_PURCHASES = ["treasury", "president_cash"]


def compile_funding(context: Context, common: Scope) -> list[Funding]:
    found: list[Funding] = []
    for verb, specs in context.title.get("funding", {}).items():
        _check_sources(context, verb, [spec["source"] for spec in specs])
        sources = [_source(context, spec, ("funding", verb, index), common) for index, spec in enumerate(specs)]
        found.append({"verb": verb, "sources": sources})
    return found


def _source(context: Context, spec: Json, path: Path, common: Scope) -> FundingSource:
    return {
        "source": spec["source"],
        "rate": spec.get("rate", 1),
        "company_trains": spec.get("company_trains", False),
        **wording(context, spec, path, common),
    }


def _check_sources(context: Context, verb: str, names: list[str]) -> None:
    possible = list(FUNDING_SOURCES) if verb == "buy_train" else _FOR_OTHER_PURCHASES
    if _is_playable(names, possible):
        return
    hint = f"Start with treasury, then list some of {listing(possible[1:])}, once each and in that order."
    if verb == "buy_train":
        hint += " Only issue may come later, and sales need president_cash."
    context.report.error(codes.MALFORMED, ("funding", verb), f"These sources cannot fund {verb}.", hint, key=True)


def _is_playable(names: list[str], possible: list[str]) -> bool:
    in_usual_order = [name for name in possible if name in names]
    if sorted(names) != sorted(in_usual_order):
        return False  # one is listed twice, or is not possible here
    if names[:1] != ["treasury"] or "bankruptcy" in names[:-1]:
        return False
    if "president_sales" in names and "president_cash" not in names:
        return False
    # Only an issue may be out of the usual order.
    return [name for name in names if name != "issue"] == [name for name in in_usual_order if name != "issue"]
