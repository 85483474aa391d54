"""Turns the items of a bundle's flows, triggers and actions into blocks that the engine can run."""

from collections.abc import Mapping, Sequence

from railwright_runtime.contract import rules
from railwright_runtime.contract.types import PLAIN_TYPES
from railwright_runtime.core.blocks import ITEM_COST, Block, Item
from railwright_runtime.core.control import CONTROL
from railwright_runtime.core.declarations import Effect
from railwright_runtime.core.engine import Engine
from railwright_runtime.core.errors import ItemPath, RuleError
from railwright_runtime.core.expressions import closure
from railwright_runtime.core.state import Env
from railwright_runtime.steps.base import Step
from railwright_runtime.vocabulary import EFFECTS, STEPS


class Linker:
    def __init__(self) -> None:
        self.overridden: set[str] = set()  # the values that some step replaces with its `with`

    def block(self, rule: str, source: Sequence[rules.Item], path: ItemPath = ("do",)) -> Block:
        paths = [(*path, position) for position in range(len(source))]
        items: list[Item] = []
        steps: dict[int, Step] = {}
        for position, item in enumerate(source):
            if item["op"] == "step":
                step = STEPS[item["step"]](rule, paths[position], item)
                for kind in item.get("also", ()):
                    step.take_moves_of(STEPS[kind])
                steps[position] = step
                self.overridden.update(step.overrides)
                items.append(_wait)
            else:
                items.append(self._item(rule, item, paths[position]))
        dearest = max((item["cost"] for item in source), default=0)
        return Block(rule, items, paths, steps, source, ITEM_COST + dearest)

    def _item(self, rule: str, item: rules.Item, path: ItemPath) -> Item:
        if item["op"] in CONTROL:
            return CONTROL[item["op"]](item, lambda key, inner: self.block(rule, inner, (*path, key)))
        return _link_effect(EFFECTS[item["op"]], item["args"], item)


def _wait(engine: Engine, env: Env) -> None:
    """Keeps a step's place among the items. The engine asks the step itself."""


def _link_effect(effect: Effect, args: Mapping[str, rules.Expression], item: Mapping[str, object]) -> Item:
    fields = {name: closure(expression) for name, expression in args.items()}
    settings = {name: item[name] for name in effect.settings}
    declared = {name: effect.fields[name] for name in fields}
    never_none = [name for name, field in declared.items() if not field.nullable and field.type not in PLAIN_TYPES]

    def run(engine: Engine, env: Env) -> None:
        values = {name: field(engine, env) for name, field in fields.items()}
        for name in never_none:
            if values[name] is None:
                raise RuleError(f"'{effect.keyword}' needs its '{effect.keys[name]}', but that is None just now.")
        effect.work(engine, **values, **settings)

    return run
