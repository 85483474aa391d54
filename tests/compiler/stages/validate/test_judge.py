"""jsonschema, and no code of ours, decides what is valid."""

import json
import subprocess
import sys

import pytest

from railwright.diagnostics import Report, Source
from railwright.stages.load import parse
from railwright.stages.validate import judge, judge_json, validate
from tests.compiler.sources import only, variant


def railwright_after(preparation, *arguments):
    program = f"import sys\n{preparation}\nfrom railwright.cli import main\nmain(sys.argv[1:])"
    command = [sys.executable, "-c", program, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def test_a_valid_title_cannot_be_checked_without_jsonschema():
    result = railwright_after("sys.modules['jsonschema'] = None", "check", "1889")
    assert result.returncode != 0
    assert "jsonschema" in result.stderr


# No schema of ours uses these keywords, and only some of them have a message of their own.
NEW_KEYWORDS = """
from railwright.stages.validate.schemas import lookup
title = lookup("title")
title["$defs"]["train"]["properties"]["price"]["multipleOf"] = 5
title["properties"]["company_defaults"]["properties"]["tokens"] |= {"contains": {"const": 40}, "maxContains": 1}
title["dependentSchemas"] = {"publisher": {"properties": {"bank": {"exclusiveMaximum": 9000}}}}
"""


def test_a_keyword_added_to_a_schema_is_enforced(tmp_path):
    body = "trains: {2: {price: 81}}\ncompany_defaults: {tokens: [0, 40, 40]}\npublisher: Us\nbank: 9000"
    result = railwright_after(NEW_KEYWORDS, "check", variant(tmp_path, body), "--format", "json")
    assert [(found["line"], found["message"]) for found in json.loads(result.stdout)["diagnostics"]] == [
        (4, "'price' of train 2 must be a multiple of 5, not 81."),
        (5, "'tokens' of 'company_defaults' cannot be written like this."),
        (7, "'bank' is 9000, but must be less than 9000."),
    ]


def test_what_is_under_a_corrected_key_is_judged_too():
    report = Report()
    validate(parse(b"price: 1\ncount: 1\ntrade_inn: {4: cheap}", Source("t"), report), "title#/$defs/train", report)
    assert [found.code for found in report.diagnostics] == ["unknown-key", "wrong-type"]


def test_a_blank_deep_in_an_expression_is_refused(tmp_path):
    found = only(variant(tmp_path, "cards: {NEW: {use: {blocks: }}}"))
    assert found.message == "'blocks' of 'use' of card NEW has no value."


def test_nothing_inside_a_list_that_is_too_long_is_judged():
    schema = {"items": {"type": "integer"}, "uniqueItems": True, "maxItems": 2}
    assert [found.keyword for found in judge.violations(["a"] * 3, schema, 10)] == ["maxItems"]
    assert [found.keyword for found in judge.violations(["a"] * 2, schema, 10)] == ["type", "type", "uniqueItems"]


def test_a_document_that_was_not_judged_to_its_end_is_not_handed_on():
    report = Report()
    text = "format: 1\nmoves:\n" + "- {do: fly}\n" * 2000
    assert validate(parse(text.encode(), Source("t"), report), "scenario", report) is None
    assert report.diagnostics[-1].code == "too-many"


def test_the_first_violations_are_those_written_first():
    data = dict.fromkeys(map(str, range(50)), "x")
    found = judge.violations(data, {"additionalProperties": {"type": "integer"}}, 5)
    assert [violation.path for violation in found] == [(key,) for key in "01234"]


def test_of_several_alternatives_the_one_of_the_right_type_is_explained():
    schema = {"anyOf": [{"type": "string"}, {"type": "array", "items": {"minimum": 1}}]}
    assert [found[:2] for found in judge.violations([1, 0], schema, 10)] == [((1,), "minimum")]
    assert [found[:2] for found in judge.violations(5, schema, 10)] == [((), "type")]


@pytest.mark.parametrize(
    ("train", "path", "message", "hint"),
    [
        ({"price": "80", "count": 1}, ("price",), "price must be a whole number, not '80'.", "Leave out the quotes."),
        ({"price": 1, "count": 1, "stop": 2}, ("stop",), "'stop' is not a key of this kind", "Did you mean 'stops'?"),
        ({"price": 1}, (), "The file has no 'count'.", "Add 'count'."),
        ({"price": 1, "count": 1, "rusts_on": ["4", None]}, ("rusts_on", 1), "rusts_on[1] must be an id", "An id is"),
    ],
)
def test_plain_json_is_judged_as_it_is(train, path, message, hint):
    (fault,) = judge_json(train, "title#/$defs/train")
    assert fault.path == path
    assert fault.message.startswith(message)
    assert fault.hint.startswith(hint)
