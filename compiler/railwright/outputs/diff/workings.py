"""What a rule does, line by line, for rules that have no text or whose text hides a change."""

from collections.abc import Iterable, Iterator

from railwright.outputs.diff.model import Json, Side, settled
from railwright.outputs.diff.vocabulary import CHOICES, SUMS
from railwright.stages.language.keywords import PERCENTS
from railwright_runtime.vocabulary import EVENTS, FORBIDDABLE

BLOCKS = ("modifiers", "vetoes", "triggers", "actions")


def amount(side: Side, value: str, expression: Json, carrier: str | None = None) -> str:
    """What a value is, or is changed by, in its unit."""
    figure = settled(expression)
    if isinstance(figure, bool):
        return side.say("yes") if figure else side.say("no")
    if isinstance(figure, int):
        return _in_unit(side, value, figure)
    if expression["type"] in ("StockTurn", "TrackRule") and figure in CHOICES:
        return side.say(CHOICES[figure])
    return side.formula(expression, carrier)


def _in_unit(side: Side, value: str, figure: int) -> str:
    return f"{figure}%" if value in PERCENTS else side.money(figure) if value in SUMS else str(figure)


def modification(side: Side, modifier: Json) -> str:
    say, stage, carrier = side.say, modifier["stage"], modifier["carrier"]
    by = amount(side, "" if stage == "mul" else modifier["value"], modifier["amount"], carrier)
    words = {
        "add": lambda: say("plus {amount}", amount=by),
        "mul": lambda: say("times {amount}", amount=by),
        "at_least": lambda: say("at least {amount}", amount=by),
        "at_most": lambda: say("at most {amount}", amount=by),
    }.get(stage, lambda: by)()
    if stage == "add" and isinstance(figure := settled(modifier["amount"]), int) and figure < 0:
        words = say("minus {amount}", amount=_in_unit(side, modifier["value"], -figure))
    return _only_if(side, words, modifier["if"], carrier)


def workings(side: Side, rule: Json) -> list[str]:
    say, carrier = side.say, rule.get("carrier")
    if "stage" in rule:
        return [f"{rule['value'].replace('_', ' ')}: {modification(side, rule)}"]
    if "verb" in rule:
        deed = _clause(FORBIDDABLE[rule["verb"]].meaning).removeprefix("a ").removeprefix("one ")
        return [_only_if(side, say("no {deed}", deed=deed), rule["if"], carrier)]
    if "when" in rule:
        event = say("after this: {event}", event=_clause(EVENTS[rule["when"]].meaning))
        return [_only_if(side, event, rule["if"], carrier), *item_workings(side, rule["do"], carrier)]
    lines = [say("at: {moments}", moments=side.listed(rule["at"]).replace("_", " "))] if rule["at"] else []
    lines += [_only_if(side, say("out of turn"), rule["out_of_turn"], carrier)] if rule["out_of_turn"] else []
    lines += [_only_if(side, say("only"), each["if"], carrier) for each in rule["conditions"]]
    for arg in rule["args"]:
        bounds = {key: each for key, each in arg.items() if isinstance(each, dict)}
        lines.append(f"{arg['name']}: {_fields(side, bounds, carrier)}")
    return [*lines, *item_workings(side, rule["do"], carrier)]


def item_workings(side: Side, items: Iterable[Json], carrier: str | None = None) -> Iterator[str]:
    for item in items:
        fields = dict(item["args"])
        fields |= {each["var"].partition(".")[2]: each["to"] for each in item.get("changes", ())}
        fields |= {each["value"]: each["to"] for each in item.get("with", ())}
        what = item.get("window") or item.get("step") or item.get("flow") or item["op"]
        yield " ".join(filter(None, (what.replace("_", " "), item.get("ending"), _fields(side, fields, carrier))))
        yield from item_workings(side, [*item.get("do", ()), *item.get("else", ())], carrier)


def _fields(side: Side, fields: Json, carrier: str | None) -> str:
    said = ", ".join(f"{key.replace('_', ' ')}: {side.formula(each, carrier)}" for key, each in fields.items() if each)
    return said and f"({said})"


def _only_if(side: Side, words: str, test: Json | None, carrier: str | None) -> str:
    return side.say("{rule} if {test}", rule=words, test=side.formula(test, carrier)) if test else words


def _clause(meaning: str) -> str:
    first = meaning.partition(". ")[0].rstrip(".")
    return first[:1].lower() + first[1:]
