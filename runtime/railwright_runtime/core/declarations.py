"""How a function or an effect is declared.

Each is a Python function with a decorator. Its annotations are its signature and its docstring is its meaning. The
compiler checks a title's rules against these declarations, and makes the schemas and the reference from them.
"""

import inspect
from collections.abc import Callable, Mapping
from typing import Annotated, Any, NamedTuple, TypeVar, get_args, get_origin

from railwright_runtime.contract.types import Field, field_of
from railwright_runtime.core.operators import empty_of

Code = TypeVar("Code", bound=Callable[..., Any])


class Function(NamedTuple):
    """Something that an expression can read about a game."""

    name: str  # `players`, `game.phase`, or a field such as `Company.price`
    meaning: str
    args: dict[str, Field]  # without the thing whose field it is
    result: str
    work: Callable[..., Any]
    empty: Any  # the result when an argument is None
    asks: tuple[str, ...]  # the values that it asks in its turn, which matters when looking for cycles
    needs: str | None

    @property
    def signature(self) -> str:
        """As the reference gives it, such as `Holder.percent(company: Company) -> number`."""
        args = ", ".join(f"{name}: {field.type}" for name, field in self.args.items())
        return f"{self.name}({args}) -> {self.result}" if args else f"{self.name} -> {self.result}"


class Setting(NamedTuple):
    """Marks a field of an effect that is a fixed word and not an expression. The bundle has it beside `args`."""

    meaning: str
    choices: Mapping[str, str] = {}  # the words allowed, with their meanings; any word if there are none


class Effect(NamedTuple):
    """An item of a flow that changes the game without asking anybody."""

    name: str  # the item's `op` in a bundle
    keyword: str  # its key in YAML. Where effects share one, the type of the first field says which is meant.
    meaning: str
    fields: dict[str, Field]
    keys: dict[str, str]  # each field's key in YAML. An effect with one field takes it bare, as in `close: self`.
    settings: dict[str, Setting]
    work: Callable[..., None]
    needs: str | None


FUNCTIONS: dict[str, Function] = {}
EFFECTS: dict[str, Effect] = {}


def meaning_of(declared: object) -> str:
    """The first paragraph of a docstring, as one line. What follows it stays out of the reference."""
    first_paragraph = (declared.__doc__ or "").partition("\n\n")[0]
    return " ".join(first_paragraph.split())


def function(name: str, *, asks: tuple[str, ...] = (), needs: str | None = None) -> Callable[[Code], Code]:
    """Declares a function. It takes the engine, then the thing whose field it is if any, then its arguments."""

    def declare(work: Code) -> Code:
        annotations = dict(work.__annotations__)
        result = field_of(annotations.pop("return")).type
        is_field = name[0].isupper()
        arg_names = list(annotations)[2 if is_field else 1 :]
        args = {arg: field_of(annotations[arg]) for arg in arg_names}
        FUNCTIONS[name] = Function(name, meaning_of(work), args, result, work, empty_of(result), asks, needs)
        return work

    return declare


def effect(
    name: str, *, keyword: str | None = None, keys: Mapping[str, str] = {}, needs: str | None = None
) -> Callable[[Code], Code]:
    """Declares an effect. It takes the engine and then its fields. A field with a default may be left out.

    A field is never None unless its annotation allows that: the engine reports the rule instead of calling the effect.
    """

    def declare(work: Code) -> Code:
        fields: dict[str, Field] = {}
        settings: dict[str, Setting] = {}
        _engine, *parameters = inspect.signature(work).parameters.values()
        for parameter in parameters:
            setting = _setting_of(parameter.annotation)
            if setting is None:
                has_default = parameter.default is not parameter.empty
                fields[parameter.name] = field_of(parameter.annotation)._replace(optional=has_default)
            else:
                settings[parameter.name] = setting
        all_keys = {field: keys.get(field, field) for field in fields}
        EFFECTS[name] = Effect(name, keyword or name, meaning_of(work), fields, all_keys, settings, work, needs)
        return work

    return declare


def _setting_of(annotation: Any) -> Setting | None:
    marks = get_args(annotation)[1:] if get_origin(annotation) is Annotated else ()
    return next((mark for mark in marks if isinstance(mark, Setting)), None)
