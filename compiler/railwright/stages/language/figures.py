"""Plain figures that have the right type, but cannot be what their writer meant."""

from fractions import Fraction

from railwright.stages.language.scope import Context, Json, Path
from railwright.stages.language.vocabulary import PERCENTS
from railwright.stages.validate.messages import OUT_OF_RANGE


def check_percent(cx: Context, value: str, stage: str, amount: Json, path: Path) -> None:
    figure = _figure(amount)
    if value not in PERCENTS or stage == "mul" or figure is None:
        return
    if 0 < abs(figure) < 1:
        message = f"'{value}' is a percentage, so {amount['source']} is less than one percent."
        cx.report.error(OUT_OF_RANGE, path, message, f"Write {round(figure * 100)}.")
    elif stage != "add" and not 0 <= figure <= 100:
        message = f"'{value}' is a percentage of one company, and {amount['source']} is not from 0 to 100."
        cx.report.warning(OUT_OF_RANGE, path, message, "Write a number from 0 to 100.")


def _figure(expression: Json) -> Fraction | None:
    match expression["tree"]:
        case int(whole):
            return Fraction(whole)
        case ["/", int(above), int(below)] if below:
            return Fraction(above, below)
        case ["-", 0, ["/", int(above), int(below)]] if below:
            return -Fraction(above, below)
    return None
