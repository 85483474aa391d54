"""Lowers the flows of a title."""

from dataclasses import replace

from railwright.stages.language import codes
from railwright.stages.language.context import Context
from railwright.stages.language.items import item_reader
from railwright.stages.language.scope import Scope
from railwright.stages.language.texts import wording
from railwright_runtime.contract.rules import Flow


def compile_flows(context: Context, common: Scope) -> list[Flow]:
    """All flows but the standard ones that came after format 1, which are compiled only if they are in use."""
    flows = context.title.get("flows", {})
    if "main" not in flows and context.report.sound("flows"):
        message = "This title has no flow called main, so nothing is played."
        hint = "Add `extends: standard/classic` for the usual rounds, or write `flows: {main: {do: [...]}}`."
        context.report.error(codes.MALFORMED, ("id",), message, hint)
    return [compile_flow(context, name, common) for name in flows if not context.needs_of("flows", name)]


def compile_flow(context: Context, name: str, common: Scope) -> Flow:
    spec = context.title["flows"][name]
    path = ("flows", name)
    reader = item_reader(context, replace(common, reason=name), name)
    return {
        "id": name,
        "name": spec.get("name"),
        "round": spec.get("round"),
        "do": reader.items(spec, "do", path),
        **wording(context, spec, path, common),
    }
