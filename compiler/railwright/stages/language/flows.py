"""Lowers the flows of a title."""

from dataclasses import replace

from railwright.stages.language import codes
from railwright.stages.language.context import Context
from railwright.stages.language.items import item_reader
from railwright.stages.language.scope import Json, Scope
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
    args = _arguments(context, name, spec)
    reader = item_reader(context, replace(common, reason=name).having(args), name)
    items = reader.items(spec, "do", path)
    words = wording(context, spec, path, common)
    flow: Flow = {
        "id": name,
        "name": spec.get("name"),
        "round": spec.get("round"),
        "do": items,
        "text": words["text"],
        "assumed": words["assumed"],
    }
    if args:
        context.need("procedures")
        flow["args"] = [{"name": arg, "type": kind} for arg, kind in args.items()]
    return flow


def _arguments(context: Context, name: str, spec: Json) -> dict[str, str]:
    path = ("flows", name, "args")
    if name == "main" and spec.get("args"):
        message = "Nothing calls the flow main, so it takes no arguments."
        context.report.error(codes.MALFORMED, path, message, "Take `args` out.", key=True)
    for arg, kind in spec.get("args", {}).items():
        context.new_name(arg, (*path, arg))
        if context.type_named(kind, (*path, arg)) is None:
            context.report.lost.add(arg)
    return context.flow_args(name)
