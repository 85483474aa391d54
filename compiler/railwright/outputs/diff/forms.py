"""The forms of a rule: as it is written, for programs, and as it is played, for comparing."""

from collections.abc import Container, Mapping

from railwright_runtime.contract.rules import Expression
from railwright_runtime.inspection import fold, plain

_FOR_READERS = ("assumed", "text", "name", "label", "because")


def without(data: object, keys: Container[str]) -> object:
    if isinstance(data, dict):
        return {key: without(each, keys) for key, each in data.items() if key not in keys}
    if isinstance(data, list):
        return [without(each, keys) for each in data]
    return data


def as_written(rule: object) -> object:
    """With each expression as its source. This is only ever shown, and never compared."""
    if isinstance(rule, list):
        return [as_written(each) for each in rule]
    if not isinstance(rule, dict):
        return rule
    if "tree" in rule:
        return " ".join(rule["source"].split())
    return {key: as_written(each) for key, each in rule.items() if key not in ("assumed", "cost") and each is not None}


def as_played(rule: object, texts: Mapping[str, str] | None = None) -> object:
    """With each expression as its tree, or as its figure if it has one.

    The designer's texts are kept only if `texts` is given, which has each as it was before its figures were filled in.
    """
    if isinstance(rule, list):
        return [as_played(each, texts) for each in rule]
    if not isinstance(rule, dict):
        return rule
    if "tree" in rule:
        folded = fold(rule["tree"])
        return {"figure": plain(folded.value)} if folded else rule["tree"]
    played = {key: as_played(each, texts) for key, each in rule.items() if key not in ("cost", *_FOR_READERS)}
    if "value" in rule:
        played.pop("source", None)  # how a parameter was spelled
    if texts is not None and rule.get("text"):
        played["text"] = texts.get(rule["text"], rule["text"])
    return played


def figure_or_source(expression: Expression) -> object:
    folded = fold(expression["tree"])
    return plain(folded.value) if folded else as_written(expression)


def without_texts(data: object) -> object:
    """Rules without the designer's words, so that all their sentences are made from their formulas."""
    if isinstance(data, list):
        return [without_texts(each) for each in data]
    if not isinstance(data, dict) or "tree" in data:
        return data
    return {key: None if key == "text" else without_texts(each) for key, each in data.items()}
