"""The types that the runtime declares for its functions, events, verbs and steps."""

from collections.abc import Mapping

from railwright_runtime.vocabulary import EVENTS, FORBIDDABLE, FUNCTIONS, STEPS, Field


def function_types(name: str) -> tuple[list[str], str]:
    """The types of a function's arguments, and of its result. A field's first argument is its owner."""
    function = FUNCTIONS[name]
    owner = name.partition(".")[0]
    arguments = [argument.type for argument in function.args.values()]
    return ([owner, *arguments] if owner[0].isupper() else arguments), function.result


def event_facts(name: str) -> dict[str, str]:
    return _types(EVENTS[name].fields)


def verb_facts(name: str) -> dict[str, str]:
    return _types(FORBIDDABLE[name].facts)


def where_facts(step: str) -> dict[str, str]:
    return _types(STEPS[step].where_facts)


def _types(facts: Mapping[str, str | Field]) -> dict[str, str]:
    return {name: fact if isinstance(fact, str) else fact.type for name, fact in facts.items()}
