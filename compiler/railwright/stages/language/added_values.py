"""The value whose modifiers are each paid by themselves, so that it has no running total for a rule to change."""

from railwright.stages.language import codes
from railwright.stages.language.context import Context
from railwright.stages.language.scope import Path


def refuse_if_only_added_to(context: Context, value: str, how: str, path: Path) -> None:
    is_core_value = context.needs_of("values", value) is not None  # A title may have one of its own with this name.
    if value == "best_route_bonus" and is_core_value:
        message = f"Each `add` to best_route_bonus is paid on a route of its own, so {how} has no total to change."
        hint = "Use a modifier with `add`, and limit its amount with min() or max()."
        context.report.error(codes.MALFORMED, path, message, hint, key=True)
