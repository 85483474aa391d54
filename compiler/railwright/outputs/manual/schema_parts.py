"""The pieces of JSON Schema that the schema of the rules is built from."""

from collections.abc import Mapping, Sequence
from typing import Any

Schema = dict[str, Any]
Fields = dict[str, Schema]


def ref(name: str, description: str) -> Schema:
    return {"description": description, "$ref": f"#/$defs/{name}"}


def expression(description: str) -> Schema:
    return ref("expression", description)


def word(description: str) -> Schema:
    return ref("word", description)


def words(description: str) -> Schema:
    """One word, or a list of them."""
    one = word("One of them.")
    return {"description": description, "if": {"type": "array"}, "then": {"items": one}, "else": one}


def text(description: str) -> Schema:
    return {"description": description, "type": ["string", "number"], "x-text": True, "maxLength": 5000}


def flag(description: str) -> Schema:
    return {"description": description, "type": "boolean"}


def one_of(description: str, choices: Sequence[str]) -> Schema:
    return {"description": description, "enum": list(choices)}


def explained_choice(description: str, meanings: Mapping[str, str]) -> Schema:
    """One of some words, each with a meaning that an editor shows."""
    return {"description": description, "enum": list(meanings), "markdownEnumDescriptions": list(meanings.values())}


def record(description: str, fields: Fields, *required: str) -> Schema:
    """A map with these fields and no others. A required field may come from a lower layer, hence `x-required`."""
    schema = {"description": description, "type": "object", "properties": fields, "additionalProperties": False}
    if required:
        schema["x-required"] = list(required)
    return schema


def with_shorthand(field: str, whole: Schema) -> Schema:
    """A record that may be written as this one field alone.

    The compiler writes a shorthand out before it checks, but an editor sees it as typed.
    """
    return {
        "description": whole["description"],
        "x-shorthand": field,
        "if": {"type": "object"},
        "then": whole,
        "else": whole["properties"][field],
    }


def by_id(description: str, entry: Schema) -> Schema:
    return {
        "description": description,
        "type": "object",
        "propertyNames": word("An id."),
        "additionalProperties": entry,
    }


# The two fields in words that any rule may have.
WORDING = {
    "text": text("The rule in words. {name} fills in a parameter."),
    "assumed": text("Why this is a guess, and not a published rule."),
}
TOPIC = {"topic": text("A heading under which the full rules tell it, in place of its step. The aid leaves it out.")}
