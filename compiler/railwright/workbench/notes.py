"""What a title adds to the table: its own variables and values."""

from functools import lru_cache

from railwright.model.walk import all_items, walk_items
from railwright.words import Wording
from railwright.words.bookkeeping import named_in_sentences
from railwright.words.names import Names, spelled
from railwright_runtime import Game, inspection
from railwright_runtime.contract.bundle import Bundle
from railwright_runtime.contract.rules import BundleRules, Variable
from railwright_runtime.contract.trees import names_in
from railwright_runtime.contract.views import View

Notes = dict[str, dict[str, list[str]]]  # by kind of owner, and then by owner


def priority_matters(bundle: Bundle) -> bool:
    """Whether the order of turns depends on who has the priority deal."""
    orders = [value["base"]["tree"] for value in bundle["rules"]["values"] if value["id"] == "turn_order"]
    return any("priority" in name for tree in orders for name in names_in(tree, "call"))


def player_figures(game: Game, view: View) -> dict[str, dict[str, float]]:
    """Each player's worth, limit and whatever numbers the title defines. A sum over secrets would betray them."""
    rules = game.rules.bundle["rules"]
    secret = set() if view["result"] else _values_with_secrets(rules)
    arguments = {
        value["id"]: value["args"][0]["name"]
        for value in rules["values"]
        if value["id"] not in secret
        and value["type"] == "number"
        and [argument["type"] for argument in value["args"]] == ["Player"]
    }
    return {
        player: {value: game.explain(value, **{argument: player})["value"] for value, argument in arguments.items()}
        for player in game.players
    }


def _values_with_secrets(rules: BundleRules) -> set[str]:
    """The values that read a variable which is not public, themselves or through other values."""
    secrets = {variable["id"] for variable in rules["vars"] if variable["visibility"] != "public"}
    formulas = [(value["id"], value["base"]["tree"]) for value in rules["values"]]
    for modifier in rules["modifiers"]:
        formulas += [(modifier["value"], part["tree"]) for part in (modifier["if"], modifier["amount"]) if part]
    found: set[str] = set()
    fresh = {name for name, tree in formulas if not secrets.isdisjoint(names_in(tree, "var"))}
    while fresh:
        found |= fresh
        fresh = {name for name, tree in formulas if not fresh.isdisjoint(names_in(tree, "value"))} - found
    return found


def variable_notes(wording: Wording, view: View, names: Names) -> Notes:
    """The title's own variables in words: those that are set, and those with a label."""
    owners = {
        "Card": list(view["cards"]),
        "Company": list(view["companies"]),
        "Player": list(view["players"]),
        "Game": ["game"],
    }
    notes: Notes = {kind: {} for kind in owners}
    bookkeeping, amounts = _bookkeeping(wording), _paid_variables(wording)
    for variable in wording.bundle["rules"]["vars"]:
        if variable["id"] in bookkeeping:
            continue
        kind = variable["id"].partition(".")[0]
        for owner in owners.get(kind, ()):
            if note := _note(variable, owner, view, names, is_money=variable["id"] in amounts):
                notes[kind].setdefault(owner, []).append(note)
    return notes


@lru_cache(maxsize=2)
def _bookkeeping(wording: Wording) -> set[str]:
    """The public variables without a label that mean nothing to a player."""
    rules = wording.bundle["rules"]
    items = [item for rule in (*rules["actions"], *rules["triggers"]) for item in walk_items(rule["do"])]
    set_in_play = {change["var"] for item in items if item["op"] == "set" for change in item["changes"]}
    named = named_in_sentences(wording.reader)
    found = set()
    for variable in rules["vars"]:
        name, is_flag = variable["id"], variable["type"] == "bool"
        if variable["label"] or variable["visibility"] != "public":
            continue
        only_marks_a_flow = is_flag and name not in set_in_play
        # The sheets leave these out too, since the texts of the rules that use them say all that matters.
        is_behind_texts = name not in named and (name.startswith("Company.") or (is_flag and name.startswith("Game.")))
        if only_marks_a_flow or is_behind_texts:
            found.add(name)
    return found


@lru_cache(maxsize=2)
def _paid_variables(wording: Wording) -> set[str]:
    """A bundle does not say which numbers are money. One that is paid as it stands must be."""
    amounts = [item["args"]["amount"]["tree"] for item in all_items(wording.bundle["rules"]) if item["op"] == "pay"]
    return {str(tree[1]) for tree in amounts if isinstance(tree, list) and tree[0] == "var"}


def _note(variable: Variable, owner: str, view: View, names: Names, *, is_money: bool) -> str | None:
    field = variable["id"].partition(".")[2]
    is_printed = bool(variable["label"]) and variable["visibility"] == "public"
    value = view["vars"].get(f"{owner}.{field}", _initial_value(variable, owner) if is_printed else None)
    if not value and not (is_printed and type(value) is int):
        return None
    label = variable["label"] or spelled(field).capitalize()
    if variable["side"] == "back":
        label += " (back)"
    if is_money and isinstance(value, int):
        return f"{label}: {names.money(value)}"
    return label if value is True else f"{label}: {names.bare(value, variable['type'])}"


def _initial_value(variable: Variable, owner: str) -> object:
    expression = next((first["init"] for first in variable["inits"] if first["entity"] == owner), variable["init"])
    if expression is None:
        return 0 if variable["type"] == "number" else None
    folded = inspection.fold(expression["tree"])
    return inspection.plain(folded.value) if folded else None
