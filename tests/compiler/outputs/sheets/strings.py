"""The English texts that the code of the sheets may print."""

import ast

from railwright.outputs.diff import vocabulary
from tests.support import ROOT


def own_texts():
    found = {}
    for path in sorted(
        path for part in ("sheets", "diff") for path in (ROOT / "compiler/railwright/outputs" / part).rglob("*.py")
    ):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            said = (
                isinstance(node, ast.Call)
                and ast.unparse(node.func).rpartition(".")[2] in ("say", "self")
                and node.args
            )
            if said and isinstance(node.args[0], ast.Constant):
                found[node.args[0].value] = None
    tables = (vocabulary.TOPICS, vocabulary.CHOICES, vocabulary.STEP_NAMES, vocabulary.SOURCE_NAMES)
    return [*found, *(text for table in tables for text in table.values())]
