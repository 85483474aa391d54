"""What a title adds to the table: its own variables and values, and its words for the step that waits."""

from railwright.model.walk import walk_items, walk_paths
from railwright.words import with_texts
from railwright.words.names import Names, spelled
from railwright_runtime import Game, inspection
from railwright_runtime.contract.bundle import Bundle
from railwright_runtime.contract.rules import Variable
from railwright_runtime.contract.trees import names_in
from railwright_runtime.contract.views import Pending, View

Notes = dict[str, dict[str, list[str]]]  # by kind of owner, and then by owner


def step_text(bundle: Bundle, pending: Pending) -> str | None:
    """What the title says of the loop that the waiting step is in, or else the rule of the step itself."""
    flows = with_texts(bundle)["rules"]["flows"]
    items = [item for flow in flows if f"flows.{flow['id']}" == pending["rule"] for item in flow["do"]]
    for item, parents in walk_paths(items):
        if item["op"] == "step" and pending["step"] in (item["step"], item["window"]):
            loops = [parent["text"] for parent in parents if parent["op"] == "each"]
            if text := next(filter(None, [*reversed(loops), item["text"]]), None):
                return text
    return None


def priority_matters(bundle: Bundle) -> bool:
    """Whether the order of turns depends on who has the priority deal."""
    orders = [value["base"]["tree"] for value in bundle["rules"]["values"] if value["id"] == "turn_order"]
    return any("priority" in name for tree in orders for name in names_in(tree, "call"))


def player_figures(game: Game, view: View) -> dict[str, dict[str, float]]:
    """Each player's worth, limit and whatever numbers the title defines. A sum over secrets would betray them."""
    rules = game.rules.bundle["rules"]
    if not view["result"] and any(variable["visibility"] != "public" for variable in rules["vars"]):
        return {}
    arguments = {
        value["id"]: value["args"][0]["name"]
        for value in rules["values"]
        if value["type"] == "number" and [argument["type"] for argument in value["args"]] == ["Player"]
    }
    return {
        player: {value: game.explain(value, **{argument: player})["value"] for value, argument in arguments.items()}
        for player in game.players
    }


def variable_notes(bundle: Bundle, view: View, names: Names) -> Notes:
    """The title's own variables in words: those that are set, and those with a label."""
    owners = {
        "Card": list(view["cards"]),
        "Company": list(view["companies"]),
        "Player": list(view["players"]),
        "Game": ["game"],
    }
    notes: Notes = {kind: {} for kind in owners}
    bookkeeping = _bookkeeping_flags(bundle)
    for variable in bundle["rules"]["vars"]:
        if variable["id"] in bookkeeping:
            continue
        kind = variable["id"].partition(".")[0]
        for owner in owners.get(kind, ()):
            if note := _note(variable, owner, view, names):
                notes[kind].setdefault(owner, []).append(note)
    return notes


def _bookkeeping_flags(bundle: Bundle) -> set[str]:
    """The flags without a label that no action and no trigger sets. They only mark how far a flow has got."""
    rules = bundle["rules"]
    items = [item for rule in (*rules["actions"], *rules["triggers"]) for item in walk_items(rule["do"])]
    set_in_play = {change["var"] for item in items if item["op"] == "set" for change in item["changes"]}
    flags = [each for each in rules["vars"] if each["type"] == "bool" and each["visibility"] == "public"]
    return {flag["id"] for flag in flags if not flag["label"]} - set_in_play


def _note(variable: Variable, owner: str, view: View, names: Names) -> str | None:
    field = variable["id"].partition(".")[2]
    is_printed = bool(variable["label"]) and variable["visibility"] == "public"
    value = view["vars"].get(f"{owner}.{field}", _initial_value(variable, owner) if is_printed else None)
    if not value and not (is_printed and type(value) is int):
        return None
    label = variable["label"] or spelled(field).capitalize()
    if variable["side"] == "back":
        label += " (back)"
    return label if value is True else f"{label}: {names.bare(value, variable['type'])}"


def _initial_value(variable: Variable, owner: str) -> object:
    expression = next((first["init"] for first in variable["inits"] if first["entity"] == owner), variable["init"])
    if expression is None:
        return 0 if variable["type"] == "number" else None
    folded = inspection.fold(expression["tree"])
    return inspection.plain(folded.value) if folded else None
