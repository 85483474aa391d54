"""Percentages that have the right type, but cannot be what their writer meant."""

from fractions import Fraction

from railwright.stages.language.context import Context
from railwright.stages.language.keywords import PERCENTS
from railwright.stages.language.scope import Path
from railwright.stages.validate.messages import OUT_OF_RANGE
from railwright_runtime.contract.rules import Expression, Stage, Tree


def check_percent(context: Context, value: str, stage: Stage, amount: Expression, path: Path) -> None:
    number = _plain_number(amount["tree"])
    if value not in PERCENTS or stage == "mul" or number is None:
        return
    if 0 < abs(number) < 1:
        message = f"'{value}' is a percentage, so {amount['source']} is less than one percent."
        context.report.error(OUT_OF_RANGE, path, message, f"Write {round(number * 100)}.")
    elif stage != "add" and not 0 <= number <= 100:
        message = f"'{value}' is a percentage of one company, and {amount['source']} is not from 0 to 100."
        context.report.warning(OUT_OF_RANGE, path, message, "Write a number from 0 to 100.")


def _plain_number(tree: Tree) -> Fraction | None:
    match tree:
        case int(whole):
            return Fraction(whole)
        case ["/", int(numerator), int(denominator)] if denominator:
            return Fraction(numerator, denominator)
        case ["-", 0, ["/", int(numerator), int(denominator)]] if denominator:
            return -Fraction(numerator, denominator)
    return None
