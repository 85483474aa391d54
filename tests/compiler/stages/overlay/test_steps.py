import pytest

from railwright.diagnostics import Report, Source
from railwright.stages.load import Budget, parse
from railwright.stages.overlay.removal import without
from railwright.stages.overlay.steps import patch

BASE = "[{id: a}, {id: b, do: [{id: c}, {id: d}]}, {id: e}]"


def node(text):
    return parse(text.encode(), Source("a.yaml"), Report())


def outline(steps):
    names = (step.text("id") or "?" for step in steps.value)
    inner = (f"({outline(step.get('do'))})" if step.get("do") else "" for step in steps.value)
    return " ".join(
        name + "*" * bool(step.get("new")) + rest for name, step, rest in zip(names, steps.value, inner, strict=True)
    )


def patched(text):
    old, report = node(BASE), Report()
    result = patch(old, node(text), report, lambda *_: None)
    assert outline(old) == "a b(c d) e"
    return result and outline(result), [(found.severity, found.code) for found in report.diagnostics]


@pytest.mark.parametrize(
    ("text", "result"),
    [
        ("[{id: b, new: 1}]", "a b* e"),
        ("[{id: d, new: 1}]", "a b(c d*) e"),
        ("[{before: a}]", "? a b(c d) e"),
        ("[{id: x, after: c}, {id: y, after: c}]", "a b(c x y d) e"),
        ("[{id: x, before: e}, {id: y, before: x}]", "a b(c d) y x e"),
        ("[{id: a, after: e}]", "b(c d) e a"),
        ("[{id: b, before: a}]", "b(c d) a e"),
        ("[{id: other}, {new: 1}, {new: 2}]", None),
    ],
)
def test_steps_are_replaced_inserted_and_moved(text, result):
    assert patched(text) == (result, [])


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("[{id: x, after: z}]", ("error", "unknown-id")),
        ("[{id: a, new: 1}, {id: x}]", ("error", "bad-position")),
        ("[{id: x, before: a, after: e}]", ("error", "bad-position")),
        ("[{id: b, after: c}]", ("error", "bad-position")),
        ("[{id: e, new: 1}, {id: a, new: 1}]", ("warning", "bad-position")),
        ("[{id: forgot_after}]", ("warning", "bad-position")),
        ("[{id: A}]", ("warning", "bad-position")),
    ],
)
def test_an_unclear_place_is_reported(text, problem):
    assert patched(text)[1] == [problem]


@pytest.mark.parametrize("path", ["flows.main.c", "flows.main.do.c", "flows.main.do.b.do.c"])
def test_a_step_is_removed_at_any_depth(path):
    root = node(f"flows: {{main: {{do: {BASE}}}}}")
    changed, gone = without(root, node(path), Report(), Budget())
    steps = [outline(tree.find(("flows", "main", "do"))[0]) for tree in (root, changed)]
    assert (gone.text("id"), steps) == ("c", ["a b(c d) e", "a b(d) e"])
