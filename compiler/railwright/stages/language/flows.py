"""Lowers the items of a flow: steps, effects and the words that steer them."""

from typing import Any

from railwright.diagnostics import choices, listing
from railwright.stages.language import codes
from railwright.stages.language.expressions import cost, lowered, packed, read, source
from railwright.stages.language.scope import Context, Json, Path, Scope, Typed
from railwright.stages.language.texts import filled
from railwright.stages.language.types import NONE, item_of, list_of, noun
from railwright.stages.language.values import note_asks
from railwright.stages.language.vocabulary import EFFECTS, STEP_FIELDS, STEPS
from railwright_runtime.contract.names import BANK, PLACES

# The keys that say what an item is, each with the other keys that may go with it.
KINDS: dict[str, tuple[str, ...]] = {
    "step": ("with", *STEP_FIELDS),
    "window": ("by",),
    "each": ("in", "do"),
    "repeat": ("do",),
    "operate": ("do",),
    "then": ("else",),
    "require": ("because",),
    **dict.fromkeys(("call", "let", "set", "draw", "choose", "end_game", *EFFECTS), ()),
}
ANYWHERE = ("id", "if", "text", "assumed", "before", "after")
_GIVEN = {"Card": "give_cards", "Share": "give_shares", "Train": "give_trains"}
_PLACES = {
    ("Train", "to"): ("pool", "removed"),
    ("Train", "from"): ("depot", "pool"),
    ("Share", "to"): ("ipo", "pool", "removed"),
    ("Card", "to"): ("deck", "removed"),
}


def item(op: str, args: dict[str, Json] | None = None, **more: Any) -> Json:
    args = args or {}
    return {"op": op, "id": None, "text": None, "assumed": None, "args": args, "cost": cost(*args.values()), **more}


def setting(changes: list[Json]) -> Json:
    return item("set", changes=changes, cost=cost(*(each[key] for each in changes for key in ("owner", "to"))))


def can_fail(items: list[Json]) -> bool:
    """Whether an action made of these might be started and not finished."""
    return any(
        each["op"] in ("require", "step")
        or each.get("shortfall") == "refuse"
        or can_fail([*each.get("do", ()), *each.get("else", ())])
        for each in items
    )


class FlowReader:
    """Reads one list of items. Names that an item binds are in reach for those after it."""

    def __init__(self, cx: Context, scope: Scope, flow: str | None = None) -> None:
        self.cx, self.scope, self.flow = cx, scope, flow

    def items(self, said: Json, key: str, path: Path) -> list[Json]:
        found = (self.item(each, (*path, key, index)) for index, each in enumerate(said.get(key, ())))
        return [each for each in found if each]

    def inner(self, said: Json, key: str, path: Path, **names: str) -> list[Json]:
        return FlowReader(self.cx, self.scope.having(names), self.flow).items(said, key, path)

    def expression(self, said: Json, key: str, path: Path, kind: str | None = None) -> Json:
        """Without a `kind`, its type is NONE only after a mistake."""
        found = read(self.cx, said[key], (*path, key), self.scope, kind)
        if found and found.type == NONE and kind is None:
            message, hint = "This is always None, so it is of no kind.", "Name a number, a thing or a list here."
            self.cx.report.error(codes.WRONG_TYPE, (*path, key), message, hint, also=self.scope.notes)
        return packed(found or Typed(None, kind or NONE), source(said[key]))

    def malformed(self, path: Path, message: str, hint: str) -> None:
        if self.cx.report.sound(*path):
            self.cx.report.error(codes.MALFORMED, path, message, hint, key=True, also=self.scope.notes)

    def has(self, said: Json, path: Path, kind: str, *keys: str) -> bool:
        missing = [f"`{key}`" for key in keys if key not in said]
        if missing:
            self.malformed(path, f"`{kind}` needs {listing(missing)}.", f"Add {listing(missing)}.")
        return not missing

    def bind(self, name: str, kind: str, path: Path) -> None:
        if self.cx.new_name(name, path):
            self.scope = self.scope.having({name: kind})
        if kind == NONE:
            self.cx.report.lost.add(name)
            self.scope = self.scope.without(name)

    def item(self, said: Json, path: Path) -> Json | None:
        kinds = [key for key in said if key in KINDS]
        if len(kinds) != 1:
            message = (
                f"This item is both {listing(f'`{kind}`' for kind in kinds)}." if kinds else "This item does nothing."
            )
            self.malformed(
                path, message, "Give each item, after its own dash, one thing to do, such as `step`, `pay` or `then`."
            )
            return None
        kind, outer = kinds[0], self.scope
        allowed = ("with", *STEPS[said["step"]].fields) if kind == "step" else KINDS[kind]
        for key in said:
            if key != kind and key not in allowed and key not in ANYWHERE:
                what = f"the step {said['step']}" if kind == "step" else f"`{kind}`"
                self.malformed(
                    (*path, key), f"`{key}` does not go with {what}.", choices(key, allowed) or "Take it out."
                )
        test = self.expression(said, "if", path, "bool") if "if" in said and kind != "then" else None
        found = self.effect(kind, said, path) if kind in EFFECTS else getattr(self, f"_{kind}")(said, path)
        if found is None:
            return None
        if test:
            found, self.scope = item("if", {"test": test}, do=[found], **{"else": []}), outer
        text = filled(self.cx, said, "text", path, outer)
        return {**found, "id": said.get("id"), "text": text, "assumed": said.get("assumed")}

    def _then(self, said: Json, path: Path) -> Json | None:
        if not self.has(said, path, "then", "if"):
            return None
        branches = {"do": self.inner(said, "then", path), "else": self.inner(said, "else", path)}
        return item("if", {"test": self.expression(said, "if", path, "bool")}, **branches)

    def listed(self, said: Json, key: str, path: Path) -> tuple[Json, str]:
        items = self.expression(said, key, path)
        if items["type"] != NONE and item_of(items["type"]) in (None, NONE):
            message = f"This is {noun(items['type'])}, but a list with something in it is needed."
            self.cx.report.error(
                codes.WRONG_TYPE, (*path, key), message, "Name a list, such as players.", also=self.scope.notes
            )
        return items, item_of(items["type"]) or NONE

    def _each(self, said: Json, path: Path) -> Json | None:
        if not self.has(said, path, "each", "in", "do"):
            return None
        items, kind = self.listed(said, "in", path)
        body = FlowReader(self.cx, self.scope, self.flow)
        body.bind(said["each"], kind, (*path, "each"))
        return item("each", {"items": items}, name=said["each"], do=body.items(said, "do", path))

    def _repeat(self, said: Json, path: Path) -> Json | None:
        times = {} if said["repeat"] == "forever" else {"times": self.expression(said, "repeat", path, "number")}
        return item("repeat", times, do=self.inner(said, "do", path)) if self.has(said, path, "repeat", "do") else None

    def _operate(self, said: Json, path: Path) -> Json | None:
        companies = {"companies": self.expression(said, "operate", path, "list[Company]")}
        return (
            item("operate", companies, do=self.inner(said, "do", path))
            if self.has(said, path, "operate", "do")
            else None
        )

    def _call(self, said: Json, path: Path) -> Json:
        if (
            self.cx.known(said["call"], self.cx.title.get("flows", {}), "flow", (*path, "call"), self.scope)
            and self.flow
        ):
            self.cx.calls.setdefault(self.flow, {})[said["call"]] = (*path, "call")
        return item("call", flow=said["call"])

    def _end_game(self, said: Json, path: Path) -> Json:
        self.cx.known(said["end_game"], self.cx.title.get("endings", {}), "ending", (*path, "end_game"), self.scope)
        return item("end_game", ending=said["end_game"])

    def _let(self, said: Json, path: Path) -> Json:
        names = {name: self.expression(said["let"], name, (*path, "let")) for name in said["let"]}
        for name, value in names.items():
            self.bind(name, value["type"], (*path, "let", name))
        return item("let", names)

    def _set(self, said: Json, path: Path) -> Json:
        changes = []
        for target, raw in said["set"].items():
            at = (*path, "set", target)
            found = read(self.cx, target, at, self.scope, key=True)
            if found and isinstance(found.tree, list) and found.tree[0] == "var":
                owner = packed(Typed(found.tree[2], found.tree[1].partition(".")[0]), target.rpartition(".")[0])
                changes.append(
                    {"var": found.tree[1], "owner": owner, "to": lowered(self.cx, raw, at, self.scope, found.type)}
                )
            elif found:
                hint = "Declare one under `vars`. Money, cards and prices change by effects such as `pay` and `give`."
                self.malformed(at, f"`{target}` is not a variable, so it cannot be set.", hint)
        return setting(changes)

    def only_in_actions(self, path: Path, what: str) -> None:
        if self.scope.within != "action":
            self.malformed(path, f"Only an action can be refused, so {what} cannot stand here.", "Use `if` instead.")

    def _require(self, said: Json, path: Path) -> Json:
        self.only_in_actions((*path, "require"), "`require`")
        because = (
            filled(self.cx, said, "because", path, self.scope, live=True) or f"This needs {source(said['require'])}."
        )
        return item("require", {"test": self.expression(said, "require", path, "bool")}, because=because)

    def waiting(self, step: str, args: dict[str, Json], **more: Any) -> Json:
        plain: Json = {"window": None, "within": self.scope.within, "secret": False, "with": []}
        return item("step", args, step=step, **plain | more)

    def _step(self, said: Json, path: Path) -> Json | None:
        kind = STEPS[said["step"]]
        args = {
            key: lowered(
                self.cx,
                said[key],
                (*path, key),
                self.scope.having(kind.where if key == "where" else {}),
                STEP_FIELDS[key][0],
            )
            for key in kind.fields
            if key in said
        }
        overrides = []
        for name, raw in said.get("with", {}).items():
            at = (*path, "with", name)
            if self.cx.known(name, self.cx.values, "value", at, self.scope):
                signature = self.cx.values[name]
                overrides.append(
                    {"value": name, "to": lowered(self.cx, raw, at, self.scope.having(signature.args), signature.type)}
                )
                note_asks(self.cx, name, overrides[-1]["to"], at)
        if said["step"] == "sealed_auction" and not self.has(said, path, "sealed_auction", "lot"):
            return None
        found = self.waiting(said["step"], args, **{"with": overrides})
        return found | {"cost": cost(*args.values(), *(each["to"] for each in overrides))}

    def _window(self, said: Json, path: Path) -> Json:
        self.cx.new_name(said["window"], (*path, "window"), [*STEPS, "company_turn"])
        self.cx.windows.setdefault(said["window"], (*path, "window"))
        if self.scope.within != "flow":
            self.malformed(
                (*path, "window"), "A window can only stand in one of the title's `flows`.", "Use `choose` here."
            )
        args = {"by": self.expression(said, "by", path, "Holder")} if "by" in said else {}
        return self.waiting("window", args, window=said["window"])

    def picking(self, step: str, said: Json, path: Path, **kinds: str) -> Json:
        items, kind = self.listed(said, "from", path)
        if kind == "Route":
            self.malformed((*path, "from"), "A move cannot name a route.", "Choose among their trains or hexes.")
        args = {"from": items} | {key: self.expression(said, key, path, kinds[key]) for key in kinds if key in said}
        kind = list_of(kind) if "count" in said and kind != NONE else kind
        self.bind(said["name"], kind, (*path, "name"))
        return self.waiting(step, args, name=said["name"], type=kind, secret=said.get("secret", False))

    def _draw(self, said: Json, path: Path) -> Json:
        return self.picking("draw", said["draw"], (*path, "draw"), count="number")

    def _choose(self, said: Json, path: Path) -> Json:
        return self.picking("choose", said["choose"], (*path, "choose"), by="Holder", optional="bool")

    def effect(self, kind: str, whole: Json, path: Path) -> Json | None:
        fields = EFFECTS[kind].fields
        if len(fields) == 1:
            ((name, wanted),) = fields.items()
            args = {name: self.expression(whole, kind, path, None if wanted == "any" else wanted)}
            return self.things("reset", args, name, (*path, kind)) if kind == "reset" else item(kind, args)
        said, path = whole[kind], (*path, kind)
        kinds = {key: None if wanted == "any" else wanted.rstrip("?") for key, wanted in fields.items()}
        if kind == "give":
            # Only here can a bare id be of several types.
            word = source(said["item"][0] if isinstance(said["item"], list) and said["item"] else said["item"])
            kinds["item"] = next((list_of(each) for each in ("Card", "Train") if word in self.cx.ids[each]), None)
        args = {key: self.expression(said, key, path, kinds[key]) for key in fields if key in said}
        if kind == "give":
            args = {{"item": "items", "from": "source"}.get(key, key): each for key, each in args.items()}
            self.check_places(args, path)
            return self.things(kind, args, "items", (*path, "item"))
        if kind == "pay":
            if (shortfall := said.get("shortfall", "partial")) == "refuse":
                self.only_in_actions((*path, "shortfall"), "`shortfall: refuse`")
            args = {"payer": args["from"], "payee": args["to"], "amount": args["amount"]}
            return item(kind, args, shortfall=shortfall, reason=said.get("reason") or self.scope.reason or "rule")
        return item(kind, args)

    def check_places(self, args: dict[str, Json], path: Path) -> None:
        """A gift to a place where no such thing lies would lose it, or stop the game."""
        kind = item_of(args["items"]["type"]) or args["items"]["type"]
        for key, field in (("to", "to"), ("from", "source")):
            place = str(args[field]["tree"]) if field in args else ""
            able = _PLACES.get((kind, key), ())
            if able and (place == BANK or (kind == "Train" and place in PLACES and place not in able)):
                message = f"{noun(kind).capitalize()} cannot be given {key} `{place}`."
                hint = f"Write {listing((f'`{each}`' for each in able), 'or')}."
                self.cx.report.error(codes.WRONG_TYPE, (*path, key), message, hint, also=self.scope.notes)

    def things(self, verb: str, args: dict[str, Json], key: str, path: Path) -> Json | None:
        """An effect on one thing or a list, of a type that decides what it does."""
        given = args[key]
        kind = item_of(given["type"]) or given["type"]
        if not item_of(given["type"]):
            args[key] = given | {"tree": ["list", given["tree"]], "type": list_of(kind)}
        able = _GIVEN if verb == "give" else ("Card", "Company", "Player", "Train", "Hex")
        if kind in able and ("source" not in args or kind == "Train"):
            return item(_GIVEN[kind], args) if verb == "give" else item(verb, args, type=kind)
        if given["type"] != NONE:
            message = f"`{verb}` cannot take {noun(kind)}{' with `from`' * ('source' in args)}."
            self.malformed(
                path, message, f"It takes {listing(map(noun, able), 'or')}; only trains come `from` somewhere."
            )
        return None
