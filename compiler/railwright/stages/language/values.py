"""Named values, the modifiers that change them, and vetoes."""

import graphlib
from collections.abc import Mapping
from itertools import pairwise

from railwright.diagnostics import UNKNOWN_ID, listing, suggest
from railwright.stages.language import codes
from railwright.stages.language.carriers import Part
from railwright.stages.language.expressions import both, cost, lowered, mentions, packed, read, source, values_asked
from railwright.stages.language.figures import check_percent
from railwright.stages.language.scope import Context, Json, Path, Scope, Signature, Typed
from railwright.stages.language.texts import filled
from railwright.stages.language.types import NONE, item_of, noun
from railwright.stages.language.vocabulary import STAGES, VERBS
from railwright.stages.validate.misplaced import as_a_key

LONGEST_CHAIN = 12


def declare_values(cx: Context) -> None:
    for name, said in cx.title.get("values", {}).items():
        path = ("values", name)
        if said.keys() <= {"base", "assumed"} and (hint := as_a_key(name, source(said.get("base")))):
            cx.report.error(UNKNOWN_ID, path, f"There is no value '{name}'.", hint, key=True)
            cx.report.lost.add(name)
            continue
        args = {arg: cx.type_named(kind, (*path, "args", arg)) for arg, kind in said.get("args", {}).items()}
        kind = cx.type_named(said.get("type", "number"), (*path, "type"))
        named = [cx.new_name(name, path), *(cx.new_name(arg, (*path, "args", arg)) for arg in args)]
        if kind and all(named) and all(args.values()):
            cx.values[name] = Signature({arg: str(each) for arg, each in args.items()}, kind)
        else:
            cx.report.lost.add(name)


def note_asks(cx: Context, name: str, expression: Json | None, path: Path) -> None:
    for other in values_asked(expression and expression["tree"]):
        cx.asks.setdefault(name, {}).setdefault(other, path)


def compile_values(cx: Context, common: Scope) -> list[Json]:
    found = []
    for name, signature in cx.values.items():
        said, path = cx.title["values"][name], ("values", name)
        if said.keys() <= {"base", "assumed"}:
            # Setting a value and declaring one would look alike, and a misspelling would pass as a new value.
            others = [each for each, other in cx.title["values"].items() if not other.keys() <= {"base", "assumed"}]
            if name in common.params:
                message, hint = f"'{name}' is a parameter, not a value.", "Write it under `params`."
                cx.report.error(codes.BAD_NAME, path, message, hint, key=True)
            else:
                cx.known(name, others, "value", path)
            if cx.report.failed:
                continue  # its type and arguments are not known, so its formula cannot be judged
        elif name in common.params:
            message = f"'{name}' is a value, so a parameter of that name would not change it."
            hint = "To change it, write it under `values`. Otherwise choose another name."
            cx.report.error(codes.BAD_NAME, ("params", name), message, hint, key=True)
        if "base" not in said and cx.report.sound(*path):
            cx.report.error(codes.MALFORMED, path, f"The value '{name}' has no base.", "Add `base: 0`.", key=True)
        typed = "base" in said and read(
            cx, said["base"], (*path, "base"), common.having(signature.args), signature.type
        )
        base = packed(typed or Typed(None, NONE), source(said.get("base")))
        check_percent(cx, name, "set", base, (*path, "base"))
        note_asks(cx, name, base, (*path, "base"))
        args = [{"name": arg, "type": kind} for arg, kind in signature.args.items()]
        words = {"text": filled(cx, said, "text", path, common), "assumed": said.get("assumed")}
        found.append({"id": name, "args": args, "type": signature.type, "base": base, "cost": cost(base), **words})
    return found


def in_force(part: Part, said: Json, facts: Mapping[str, str], prefix: str = "") -> Json | None:
    """When a carrier's rule applies: a card's while held, a phase's during it, a train's or company's to itself."""
    own, lasting = part.scope.carrier, said.get("lasts") == "game"
    if own is None:
        return None
    me, phase = own.tree, ["call", "game.phase"]

    def fact(name: str) -> list[str]:
        return ["local", prefix + name]

    tests: list[tuple[bool, str, object]] = {
        "Card": [(not lasting, "self.held", ["call", "Card.held", me])],
        "Phase": [
            ("phase" in facts and bool(prefix) and not lasting, "e.phase == self", ["==", fact("phase"), me]),
            (lasting, "game.phase >= self", [">=", ["call", "Phase.number", phase], ["call", "Phase.number", me]]),
            (True, "game.phase == self", ["==", phase, me]),
        ],
        "Train": [
            (facts.get("train") == "Train", f"{prefix}train == self", ["==", fact("train"), me]),
            (facts.get("route") == "Route", "route.train == self", ["==", ["call", "Route.train", fact("route")], me]),
            (
                facts.get("company") == "Company",
                f"self in {prefix}company.trains",
                ["in", me, ["call", "Holder.trains", fact("company")]],
            ),
        ],
        "Company": [
            (facts.get("company") == "Company", f"{prefix}company == self", ["==", fact("company"), me]),
            (
                facts.get("share") == "Share",
                "share.company == self",
                ["==", ["call", "Share.company", fact("share")], me],
            ),
        ],
    }[own.type]  # type: ignore[assignment]
    return next((packed(Typed(tree, "bool"), text) for holds, text, tree in tests if holds), None)


def condition(cx: Context, said: Json, path: Path, scope: Scope, key: str = "if") -> Json | None:
    return lowered(cx, said[key], (*path, key), scope, "bool") if key in said else None


def carrier_name(cx: Context, part: Part) -> str | None:
    if not part.home:
        return None
    key, name = map(str, part.home)
    return str(
        cx.title[key][name].get("name") or {"trains": f"{name}-train", "phases": f"Phase {name}"}.get(str(key), name)
    )


def described(cx: Context, part: Part, said: Json, path: Path) -> Json:
    carrier = ".".join(map(str, part.home)) or None
    return {"carrier": carrier, "text": filled(cx, said, "text", path, part.scope), "assumed": said.get("assumed")}


def compile_modifiers(cx: Context, parts: list[Part]) -> tuple[list[Json], list[Json]]:
    """The modifiers in the order that they apply, and the vetoes."""
    modifiers, vetoes = [], []
    for part in parts:
        for name, said, path in part.entries("modifiers"):
            head = {"id": part.rule_id("modifiers", name), **described(cx, part, said, path)}
            stages = [key for key in STAGES if key in said]
            if "forbid" in said and "because" in said and "value" not in said and not stages:
                vetoes.append(head | _veto(cx, part, said, path))
            elif "value" in said and len(stages) == 1 and not said.keys() & {"forbid", "because"}:
                if cx.known(said["value"], cx.values, "value", (*path, "value"), part.scope):
                    head["name"] = said.get("name") or carrier_name(cx, part) or name.replace("_", " ").capitalize()
                    order = (list(STAGES).index(stages[0]), part.rank, head["id"])
                    modifiers.append((order, head | _modifier(cx, part, said, path, stages[0])))
            elif cx.report.sound(*path):
                hint = f"Give either `value` and one of {listing(STAGES, 'or')}, or else `forbid` and `because`."
                if guess := suggest(name, _of_the_base(cx, part)):
                    hint = f"The base has no '{name}'. {guess}"
                message = f"The modifier '{name}' must change one value in one way, or forbid one thing for a reason."
                cx.report.error(codes.MALFORMED, path, message, hint, key=True)
    return [each for _, each in sorted(modifiers, key=lambda pair: pair[0])], sorted(
        vetoes, key=lambda each: each["id"]
    )


def _of_the_base(cx: Context, part: Part) -> list[str]:
    return [name for name, _, path in part.entries("modifiers") if not cx.report.is_own(path)]


def _veto(cx: Context, part: Part, said: Json, path: Path) -> Json:
    facts = VERBS[said["forbid"]].fields
    scope = part.scope.having(facts)
    test = both(in_force(part, said, facts), condition(cx, said, path, scope))
    return {
        "verb": said["forbid"],
        "if": test,
        "because": filled(cx, said, "because", path, scope, live=True),
        "cost": cost(test),
        "reads_price": "price" in mentions(test and test["tree"], "local"),
    }


def _modifier(cx: Context, part: Part, said: Json, path: Path, stage: str) -> Json:
    name = said["value"]
    args, kind = cx.values[name]
    scope = part.scope.having(args)
    if kind != "number" and stage not in ("set", "final") and not (stage == "add" and item_of(kind)):
        message = f"The value '{name}' is {noun(kind)}, so `{stage}` cannot change it."
        cx.report.error(codes.WRONG_TYPE, (*path, stage), message, "Use `set` or `final`.", key=True)
    test = both(in_force(part, said, args), condition(cx, said, path, scope))
    amount = lowered(cx, said[stage], (*path, stage), scope, kind)
    check_percent(cx, name, stage, amount, (*path, stage))
    note_asks(cx, name, test, (*path, "if"))
    note_asks(cx, name, amount, (*path, stage))
    return {"value": name, "stage": stage, "if": test, "amount": amount, "cost": cost(test, amount)}


def check_cycles(cx: Context, edges: dict[str, dict[str, Path]], kind: str, verb: str) -> None:
    try:
        order = list(graphlib.TopologicalSorter(edges).static_order())
    except graphlib.CycleError as error:
        ring = error.args[1][::-1]
        places = [(edges[a][b], f"'{a}' {verb} '{b}' here") for a, b in pairwise(ring)]
        # The link that a title added is the one to mend, not a standard one.
        places.sort(
            key=lambda place: "standard" in getattr(getattr(cx.report.locate(place[0]), "source", 0), "name", "")
        )
        message = f"The {kind} '{ring[0]}' {verb} itself: {' > '.join(ring)}."
        cx.report.error(codes.CIRCULAR, places[0][0], message, "Break one of these links.", also=places[1:])
        return
    depth: dict[str, int] = {}
    for name in order:
        depth[name] = 1 + max((depth[other] for other in edges.get(name, ())), default=0)
        if depth[name] == LONGEST_CHAIN + 1:
            message = f"The {kind} '{name}' starts a chain of more than {LONGEST_CHAIN}."
            cx.report.error(codes.TOO_COMPLEX, (f"{kind}s", name), message, "Shorten the chain.", key=True)
