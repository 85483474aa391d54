"""Schemas for an editor. They are copies, so that it needs no network and the folder works on another computer."""

import json
import re
from typing import Any

from railwright.files.resources import resource_folder

Json = dict[str, Any]

FOLDER = ".schema"


def with_schema(path: str, text: str) -> str:
    schema = f"../{FOLDER}/scenario" if path.startswith("scenarios/") else f"./{FOLDER}/title"
    return f"# yaml-language-server: $schema={schema}.schema.json\n{text}"


def schema_files(title: Json) -> dict[str, str]:
    """They also offer the ids of this merged title, which the general schemas cannot know."""
    schemas: dict[str, Json] = {}
    wanted = ["title.schema.json", "scenario.schema.json"]
    # The list grows by each file that a schema refers to.
    for name in wanted:
        text = (resource_folder("schema") / name).read_text("utf-8")
        schemas[name] = json.loads(text)
        wanted += sorted(set(re.findall(r'"\$ref": ?"([\w.-]+\.json)', text)) - set(wanted))
    rules = schemas["rules.schema.json"]["$defs"]
    for topic in ("trains", "phases", "companies", "cards"):
        _offer(schemas["title.schema.json"]["properties"][topic], title.get(topic, {}))
    for topic in ("values", "flows"):
        _offer(rules[topic], title.get(topic, {}))
    rules["modifiers"]["additionalProperties"]["properties"]["value"]["examples"] = list(title["values"])
    rules["use"]["examples"] = list(title["templates"])
    return {f"{FOLDER}/{name}": json.dumps(schema, indent=1) + "\n" for name, schema in schemas.items()}


def _offer(schema: Json, things: Json) -> None:
    """Lists the ids of these things as keys of the schema, so that an editor completes them."""
    offered = {name: schema["additionalProperties"] | _described(thing) for name, thing in things.items()}
    schema["properties"] = offered | schema.get("properties", {})


def _described(thing: Json) -> Json:
    sentences = []
    name = thing.get("name") or thing.get("text")
    if name:
        sentences.append(name)
    if thing.get("args"):
        sentences.append(f"A formula may use: {', '.join(thing['args'])}.")
    return {"description": " ".join(sentences)} if sentences else {}
