"""The schemas of what a game takes and gives, of the engine's messages, and of a conformance file."""

from collections.abc import Iterable
from inspect import Parameter
from typing import Any, get_args

from railwright.outputs.export.conformance.shapes import Conformance
from railwright.outputs.manual.schema_parts import Schema
from railwright.outputs.manual.type_schemas import (
    PLAY,
    Definitions,
    closed_object,
    list_of,
    required_fields,
)
from railwright.play.protocol.errors import Failure
from railwright.play.protocol.methods import METHODS, PARAMETERS, Absent
from railwright.play.protocol.server import LARGEST_BATCH
from railwright_runtime.contract import events, moves, views
from railwright_runtime.contract.types import Ranged
from railwright_runtime.vocabulary import MOVES, STEPS, meaning_of

_NOTICE = "`python -m railwright.outputs.manual` generates this file."


def _document(file: str, title: str, description: str, root: Schema, definitions: Definitions) -> Schema:
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "$id": file,
        "title": title,
        "description": f"{description} {_NOTICE}",
        **root,
        "$defs": definitions.schemas,
    }


def play_schema() -> Schema:
    definitions = Definitions()
    _define_values(definitions)
    _define_moves(definitions)
    _define_offers(definitions)
    _define_events(definitions)
    _define_pending(definitions)
    kinds = ["Move", "Offer", "Event", views.Pending, views.View, views.RunAccount, views.Explanation, views.Result]
    description = "What a game takes and gives. Check each against its own entry in `$defs`."
    return _document(PLAY, "Railwright play", description, definitions.any_of(kinds), definitions)


def _define_values(definitions: Definitions) -> None:
    single = definitions.any_of([type(None), bool, float, str, events.RouteRun])
    item = definitions.define("RuleItem", "A value of the rules that is not a list. A piece is its id.", single)
    definitions.define("RuleValue", "Any value of the rules.", {"anyOf": [item, list_of(item)]})


def _define_moves(definitions: Definitions) -> None:
    definitions.define("Verb", "A kind of move.", {"enum": list(MOVES)})
    # A route out of a run's account or event may be handed back as it is.
    route_fields = definitions.fields(views.RouteAccount) | definitions.fields(moves.NamedRoute)
    route = closed_object(route_fields, required_fields(moves.NamedRoute))
    definitions.define("NamedRoute", meaning_of(moves.NamedRoute), route)
    kinds = []
    for kind in get_args(moves.Move):
        schema = closed_object(definitions.fields(kind), [name for name in required_fields(kind) if name != "by"])
        if kind is moves.Use:
            schema = _with_arguments(schema, definitions.of(Any))
        kinds.append(definitions.define(f"{kind.__name__}Move", meaning_of(kind), schema))
    move = definitions.define("Move", "A move as it may be given.", {"anyOf": kinds})
    has_maker = {"type": "object", "properties": {"by": {"type": "string"}}, "required": ["by"]}
    definitions.define("LoggedMove", "A move that was made, which always says by whom.", {"allOf": [move, has_maker]})


def _define_offers(definitions: Definitions) -> None:
    amounts = definitions.of(views.Amounts)
    kinds = []
    for kind in get_args(moves.Move):
        if kind is moves.EndGame:
            continue  # It is never listed.
        fields = definitions.fields(kind)
        for name, annotation in kind.__annotations__.items():
            if _is_ranged(annotation):
                fields[name] = {"anyOf": [fields[name], amounts]}
        schema = closed_object(fields, required_fields(kind))
        if kind is moves.Use:
            schema = _with_arguments(schema, {"anyOf": [definitions.of(Any), amounts]})
        kinds.append(definitions.define(f"{kind.__name__}Offer", meaning_of(kind), schema))
    description = "A legal move as it is listed. Where it has a range, pick one amount to make it a move."
    definitions.define("Offer", description, {"anyOf": kinds})


def _is_ranged(annotation: Any) -> bool:
    return annotation is Ranged or any(map(_is_ranged, get_args(annotation)))


def _with_arguments(schema: Schema, argument: Schema) -> Schema:
    """TypeScript would have the named fields fit `additionalProperties` too, so this uses the other keyword."""
    named = {key: part for key, part in schema.items() if key != "additionalProperties"}
    return named | {"unevaluatedProperties": argument}


def _define_events(definitions: Definitions) -> None:
    kinds = []
    for kind in get_args(events.Event):
        schema = closed_object(definitions.fields(kind), required_fields(kind))
        kinds.append(definitions.define(f"{kind.__name__}Event", meaning_of(kind), schema))
    definitions.define("Event", "Something that a move or a flow did.", {"anyOf": kinds})


def _define_pending(definitions: Definitions) -> None:
    """Each fact may appear only at the steps that show it."""
    definitions.of(views.Pending)
    steps_by_fact = {}
    for fact in views.Facts.__annotations__:
        steps = [kind for kind, step in STEPS.items() if fact in step.shows]
        steps_by_fact[fact] = {"properties": {"step": {"enum": steps}}}
    definitions.schemas["Pending"]["dependentSchemas"] = steps_by_fact


def engine_schema() -> Schema:
    definitions = Definitions(shared=play_schema()["$defs"])
    request_id = definitions.define("Id", "Pairs a response with its request.", definitions.of(str | float | None))
    envelope = {"jsonrpc": {"const": "2.0"}, "id": request_id}
    requests = []
    results = []
    for method, work in METHODS.items():
        name = method.capitalize()
        params = _parameters(definitions, PARAMETERS[method])
        fields = {"method": {"const": method}, "params": definitions.define(f"{name}Params", None, params)}
        required = ["jsonrpc", "method", "params"] if params["required"] else ["jsonrpc", "method"]
        schema = closed_object(envelope | fields, required)
        requests.append(definitions.define(f"{name}Request", meaning_of(work), schema))
        # Without the `allOf`, generators would have no type of this name where the result is just a reference.
        result = {"allOf": [definitions.of(work.__annotations__["return"])]}
        results.append(definitions.define(f"{name}Result", f"The result of `{method}`.", result))
    request = definitions.define("Request", "A call. One without an `id` gets no response.", {"anyOf": requests})
    success = closed_object(envelope | {"result": {"anyOf": results}}, [*envelope, "result"])
    failure = closed_object(envelope | {"error": definitions.of(Failure)}, [*envelope, "error"])
    outcomes = [
        definitions.define("ResultResponse", "Each method's own entry says which result it has.", success),
        definitions.define("ErrorResponse", "The request changed nothing.", failure),
    ]
    response = definitions.define("Response", "The answer to one request.", {"anyOf": outcomes})
    root = {"anyOf": [request, response, _batch(request), _batch(response)]}
    description = "One line to or from `railwright engine`."
    return _document("engine.schema.json", "Railwright engine message", description, root, definitions)


def _batch(message: Schema) -> Schema:
    description = f"A batch of up to {LARGEST_BATCH:,}."
    return {"description": description, **list_of(message), "minItems": 1}


def _parameters(definitions: Definitions, parameters: Iterable[Parameter]) -> Schema:
    fields = {}
    required = []
    for parameter in parameters:
        if parameter.kind is parameter.VAR_KEYWORD:
            return _with_arguments(closed_object(_filter_fields(definitions), ()), definitions.of(Any))
        members = get_args(parameter.annotation)
        if Absent in members:
            fields[parameter.name] = definitions.any_of([member for member in members if member is not Absent])
        else:
            fields[parameter.name] = definitions.of(parameter.annotation)
        if parameter.default is parameter.empty:
            required.append(parameter.name)
    return closed_object(fields, required)


def _filter_fields(definitions: Definitions) -> dict[str, Schema]:
    return {"by": definitions.of(str), "do": definitions.reference("Verb")}


def conformance_schema() -> Schema:
    definitions = Definitions(shared=play_schema()["$defs"])
    fraction = closed_object({"numerator": {"type": "integer"}, "denominator": {"type": "integer", "minimum": 2}}, ())
    fraction["required"] = list(fraction["properties"])
    single = definitions.any_of([type(None), bool, int, str, events.RouteRun])
    single["anyOf"].append(definitions.define("Fraction", "A number that is not whole, in lowest terms.", fraction))
    item = definitions.define("ExactItem", "A value of the rules that is not a list.", single)
    definitions.define("ExactValue", "A value of the rules, with no rounding.", {"anyOf": [item, list_of(item)]})
    changes = {name: field for name, field in definitions.fields(views.View).items() if name != "log"}
    description = "The keys of the view that changed. `players` and `companies` have only the entries that changed."
    definitions.define("StateChanges", description, closed_object(changes, ()))
    root = closed_object(definitions.fields(Conformance), required_fields(Conformance))
    return _document("conformance.schema.json", "Railwright conformance", meaning_of(Conformance), root, definitions)
