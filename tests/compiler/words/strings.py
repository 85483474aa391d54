"""The English texts that the code of the words, the sheets and the comparison may print."""

import ast

from railwright.words import formulas, glossary, questions, rules, topics, values
from railwright.words.lexicon import effects, events, functions
from railwright.words.lexicon.values import VALUES
from tests.support import ROOT

PACKAGES = ("words", "outputs/sheets", "outputs/diff")


def _in_calls(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if not isinstance(node, ast.Call):
            continue
        called = ast.unparse(node.func)
        is_counted = called.endswith("say.count")
        # In the sheets, `mark` makes the sign of an assumption.
        translates = called.rpartition(".")[2] in ("say", "self") or (called == "mark" and "sheets" not in path.parts)
        for argument in node.args[1:2] if is_counted else node.args[: int(translates)]:
            if isinstance(argument, ast.Constant):
                yield argument.value


def _in_tables():
    for words in (*functions.FUNCTIONS.values(), *functions.IDIOMS.values(), *functions.FACTS.values()):
        yield from (words.text, words.negation)
    for pairs in (functions.NOUNS, effects.SWITCHES):
        yield from (text for texts in pairs.values() for text in texts)
    for table in (functions.CONSTANTS, effects.EFFECTS, effects.FIELDS):
        yield from table.values()
    yield from (text for words in functions.COUNTED.values() for text in (words.several, words.none))
    for table in (formulas.COMPARISONS, formulas.HAVING, formulas.ARITHMETIC, formulas.OF_A_LIST):
        yield from table.values()
    yield from (text for step in effects.STEPS.values() for text in (step.name, step.text))
    yield from (text for event in events.EVENTS.values() for text in (event.clause, event.report))
    yield from (each.text for each in (*effects.VERBS.values(), *rules.KNOWN_VETOES))
    for value in VALUES.values():
        yield from (value.name, value.negation, *(way.plural or way.text for way in value.ways))
    yield from (exception.text for exception in values.KNOWN_EXCEPTIONS)
    yield from (topic.heading for topic in topics.TOPICS.values())
    yield from (text for term in glossary.TERMS for text in (term.name, term.meaning))
    for heading, asked in questions.PARTS.items():
        yield from (heading, *(text for question in asked for text in (question.text, question.otherwise)))


def own_texts():
    paths = [path for package in PACKAGES for path in sorted((ROOT / "compiler/railwright" / package).rglob("*.py"))]
    texts = [*_in_tables(), *(text for path in paths for text in _in_calls(path))]
    return list(dict.fromkeys(filter(None, texts)))
