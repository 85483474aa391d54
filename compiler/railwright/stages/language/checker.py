"""Gives each part of a parsed expression its type, and lowers it to a JSON tree. Nothing is ever run."""

import ast
import re
from fractions import Fraction
from typing import Any

from railwright.diagnostics import Code
from railwright.stages.language import codes, sayings
from railwright.stages.language.scope import CONSTANTS, RESERVED, Context, Scope, Signature, Typed
from railwright.stages.language.slips import (
    Mistake,
    Span,
    Unknown,
    conversion,
    function_signature,
    left_out,
    unknown_field,
    unknown_name,
)
from railwright.stages.language.types import NONE, PLAIN, common, fits, item_of, list_of, noun
from railwright.stages.language.vocabulary import BUILTINS
from railwright_runtime.contract.names import BANK
from railwright_runtime.vocabulary import FUNCTIONS, LARGEST_NUMBER

_DEEPEST = 60
_MOST_VISITS = 4_000  # the middle of a < b < c is read twice, so nesting can double the work
_ARITHMETIC = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.FloorDiv: "//", ast.Mod: "%"}
_ORDER = {ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">="}
_EQUALITY = {ast.Eq: "==", ast.Is: "==", ast.NotEq: "!=", ast.IsNot: "!="}
_EMPTY: dict[str, Any] = {"number": 0, "bool": False, "text": ""}
_NAMED_ALONE = ("Card", "Company", "Player", "Holder", "Hex", "Train", "Border")  # ids that need no hint of their type


class Checker:
    def __init__(self, cx: Context, text: str) -> None:
        self.cx, self.text, self.depth, self.visits = cx, text, 0, 0

    def span(self, node: ast.AST | None) -> Span:
        if not isinstance(node, ast.expr):
            return None
        encoded = self.text.encode(errors="replace")
        return len(encoded[: node.col_offset].decode()), len(encoded[: node.end_col_offset].decode())

    def written(self, node: ast.AST | None) -> str:
        return self.text[slice(*self.span(node) or (None,))]

    def mistake(self, code: Code, node: ast.AST | None, message: str, hint: str) -> Mistake:
        return Mistake(code, message, hint, self.span(node))

    def mismatch(self, node: ast.AST | None, found: Typed, wanted: str, fix: str | None = None) -> Mistake:
        text = self.written(node)[:60]
        message = f"`{text}` is {noun(found.type)}, but {noun(wanted)} is needed."
        return self.mistake(
            codes.WRONG_TYPE, node, message, f"Write `{fix}`." if fix else conversion(text, found.type, wanted)
        )

    def check(self, node: ast.expr, scope: Scope, wanted: str) -> Any:
        found = self.infer(node, scope, wanted)
        if not fits(found.type, wanted):
            raise self.mismatch(node, found, wanted)
        return found.tree

    def items(self, node: ast.expr, scope: Scope, hint: str | None = None) -> tuple[Any, str]:
        found = self.infer(node, scope, hint and list_of(hint))
        if (element := item_of(found.type)) is None:
            raise self.no_list(node, found)
        return found.tree, element

    def no_list(self, node: ast.expr, found: Typed, fix: str | None = None) -> Mistake:
        message = f"`{self.written(node)[:60]}` is {noun(found.type)}, but a list is needed."
        hint = f"Write `{fix}`." if fix else "Put it in square brackets to make a list of one."
        return self.mistake(codes.WRONG_TYPE, node, message, hint)

    def infer(self, node: ast.expr, scope: Scope, hint: str | None = None) -> Typed:
        """`hint` is the type hoped for. It settles what a bare id means, and is not enforced."""
        self.depth, self.visits = self.depth + 1, self.visits + 1
        if self.depth > _DEEPEST or self.visits > _MOST_VISITS:
            raise self.mistake(
                codes.TOO_COMPLEX, None, "This expression is nested too deeply.", "Give parts names as values."
            )
        found = self._infer(node, scope, hint)
        self.depth -= 1
        return found

    def _infer(self, node: ast.expr, scope: Scope, hint: str | None) -> Typed:
        match node:
            case ast.Constant():
                return self.constant(node, item_of(hint) or hint)
            case ast.Name():
                return self.name(node, scope, item_of(hint) or hint)
            case ast.Attribute():
                return self.member(node, None, scope)
            case ast.Call(func=ast.Attribute() as member):
                return self.member(member, node, scope)
            case ast.Call(func=ast.Name() as name):
                return self.call(name, node, scope, hint)
            case ast.BoolOp():
                self.refuse_bare_id(node, scope)
                word = "and" if isinstance(node.op, ast.And) else "or"
                return Typed(_chain(word, [self.check(each, scope, "bool") for each in node.values]), "bool")
            case ast.UnaryOp(op=ast.Not()):
                return Typed(["not", self.check(node.operand, scope, "bool")], "bool")
            case ast.UnaryOp(op=ast.USub() | ast.UAdd()):
                tree = self.check(node.operand, scope, "number")
                negated = -tree if isinstance(tree, int) else ["-", 0, tree]
                return Typed(negated if isinstance(node.op, ast.USub) else tree, "number")
            case ast.BinOp() if type(node.op) in _ARITHMETIC:
                return self.arithmetic(node, scope, hint)
            case ast.Compare():
                lefts = [node.left, *node.comparators]
                pairs = zip(lefts, node.ops, node.comparators, strict=False)
                return Typed(_chain("and", [self.compare(a, op, b, scope) for a, op, b in pairs]), "bool")
            case ast.IfExp():
                test = self.check(node.test, scope, "bool")
                a, b, kind = self.pair(node.body, node.orelse, scope, hint)
                return Typed(["if", test, a, b], kind)
            case ast.List():
                return self.listed(node, scope, item_of(hint))
            case ast.ListComp() | ast.GeneratorExp() if len(node.generators) == 1:
                return self.comprehension(node.elt, node.generators[0], scope, item_of(hint))
            case ast.Subscript() if not isinstance(node.slice, ast.Slice):
                tree, element = self.items(node.value, scope, None if item_of(hint) else hint)
                return Typed(["index", tree, self.check(node.slice, scope, "number"), _EMPTY.get(element)], element)
        message = f"Expressions have nothing like `{self.written(node)[:60]}`."
        raise self.mistake(codes.SYNTAX, node, message, left_out(node))

    def refuse_bare_id(self, node: ast.BoolOp, scope: Scope) -> None:
        if found := sayings.shortened(node, self.written, lambda each: self.is_vague(each, scope)):
            message = f"Each side of `{type(node.op).__name__.lower()}` must be a whole condition."
            raise self.mistake(codes.WRONG_TYPE, found[0], message, f"Write `{found[1]}`.")

    def constant(self, node: ast.Constant, hint: str | None) -> Typed:
        value = node.value
        if value is None or isinstance(value, bool):
            return Typed(value, NONE if value is None else "bool")
        if isinstance(value, str):
            return self.identity(value, node, hint) if hint in self.cx.ids else Typed(value, "text")
        text = self.written(node)
        if hint in self.cx.ids:
            return self.identity(text, node, hint)
        if re.fullmatch(r"[1-9]\d{0,2}\.\d\d0", text):
            hint = f"Write {text.replace('.', '')}, or {text.rstrip('0').rstrip('.')}."
            raise self.mistake(codes.SYNTAX, node, f"The point in {text} may mark thousands or decimals.", hint)
        number = Fraction(text) if re.fullmatch(r"\d{0,16}\.?\d{1,16}", text) else None
        if number is None or max(number.numerator, number.denominator) > LARGEST_NUMBER:
            raise self.mistake(codes.SYNTAX, node, f"`{text[:40]}` is not a plain number.", "Write up to 15 digits.")
        return Typed(int(number) if number.denominator == 1 else ["/", number.numerator, number.denominator], "number")

    def identity(self, word: str, node: ast.expr, kind: str | None) -> Typed:
        assert kind is not None
        if word not in self.cx.ids[kind]:
            raise Unknown(noun(kind).partition(" ")[2], word, self.cx.ids[kind], self.span(node))
        return Typed(word, kind)

    def is_bound(self, name: str, scope: Scope) -> bool:
        return name in scope.locals or name in scope.params or name in FUNCTIONS or name in self.cx.values

    def name(self, node: ast.Name, scope: Scope, hint: str | None) -> Typed:
        name, ids = node.id, self.cx.ids
        if name in scope.locals:
            return Typed(["local", name], scope.locals[name])
        if name in scope.params:
            self.cx.used.add(scope.params[name].path)
            return scope.params[name].value
        if name == "self" and scope.carrier:
            return scope.carrier
        if name in CONSTANTS:
            return Typed(CONSTANTS[name], NONE if CONSTANTS[name] is None else "bool")
        if hint and name in ids.get(hint, ()):
            return Typed(name, hint)
        if name in FUNCTIONS or name in self.cx.values:
            return self.call(node, None, scope, hint)
        kinds = [kind for kind in _NAMED_ALONE if name in ids.get(kind, ())]
        if kinds:
            return Typed(name, kinds[0])
        raise unknown_name(self.cx, name, scope, hint, self.span(node))

    def member(self, node: ast.Attribute, call: ast.Call | None, scope: Scope) -> Typed:
        root = node.value.id if isinstance(node.value, ast.Name) else None
        end = self.span(node) or (0, 0)
        span = (end[1] - len(node.attr), end[1])
        facts = [name[2:] for name in scope.locals if name.startswith("e.")]
        if root == "e" and facts and call is None:
            if node.attr not in facts:
                raise Unknown("fact of this event called", node.attr, facts, span)
            return Typed(["local", f"e.{node.attr}"], scope.locals[f"e.{node.attr}"])
        if root in ("game", "turn"):
            owner, kinds, whose = None, [root, root.title()], f"the {root}"
        else:
            quoted = node.value.value if isinstance(node.value, ast.Constant) else None
            named = (kind for kind in _NAMED_ALONE if str(quoted) in self.cx.ids.get(kind, ()))
            owner = self.infer(node.value, scope, next(named, "Holder") if isinstance(quoted, str) else None)
            kinds, whose = [owner.type, *["Holder"] * (owner.type in ("Player", "Company"))], noun(owner.type)
        for name in (f"{kind}.{node.attr}" for kind in kinds):
            if name in FUNCTIONS:
                signature = function_signature(name)
                args = self.arguments(node.attr, signature, call or node, scope)
                return Typed(["call", name, *([owner.tree] if owner else []), *args], signature.type)
            if name in self.cx.vars and call is None:
                self.cx.used.add(("vars", name))
                return Typed(["var", name, owner.tree if owner else "game"], self.cx.vars[name])
        names = [name.partition(".") for name in (*FUNCTIONS, *self.cx.vars)]
        if owner and owner.type == "Holder":
            for kind in ("Player", "Company"):
                if (kind, ".", node.attr) in names:
                    raise self.mismatch(node.value, owner, kind)
        fields = {field: f"{kind}.{field}" for kind, _, field in names if kind in kinds}
        raise unknown_field(self.cx, whose, node.attr, fields, span)

    def arguments(self, name: str, signature: Signature, node: ast.expr, scope: Scope) -> list[Any]:
        args, keywords = (node.args, node.keywords) if isinstance(node, ast.Call) else ([], [])
        given = dict(zip(signature.args, args, strict=False)) | {str(each.arg): each.value for each in keywords}
        if given.keys() != signature.args.keys() or len(args) + len(keywords) != len(given):
            usage = f"{name}({', '.join(signature.args)})" if signature.args else name
            message = f"`{name}` takes {', '.join(map(noun, signature.args.values())) or 'no arguments'}."
            raise self.mistake(codes.ARGUMENTS, node, message, f"Write `{usage}`.")
        return [self.check(given[arg], scope, kind) for arg, kind in signature.args.items()]

    def call(self, callee: ast.Name, node: ast.Call | None, scope: Scope, hint: str | None) -> Typed:
        name = "count" if callee.id == "len" else callee.id
        if name in BUILTINS and node:
            return self.builtin(name, node, scope, hint)
        if name not in FUNCTIONS and name not in self.cx.values:
            known = [*self.cx.values, *BUILTINS, *(each for each in FUNCTIONS if "." not in each)]
            raise Unknown("value or function", name, known, self.span(callee))
        self.cx.used.add(("values", name))
        kind, signature = ("call", function_signature(name)) if name in FUNCTIONS else ("value", self.cx.values[name])
        return Typed([kind, name, *self.arguments(name, signature, node or callee, scope)], signature.type)

    def builtin(self, name: str, node: ast.Call, scope: Scope, hint: str | None) -> Typed:
        match name, node.args, node.keywords:
            case "count", [items], []:
                return Typed([name, self.items(items, scope)[0]], "number")
            case "sum" | "min" | "max", [items], []:
                return Typed([name, self.check(items, scope, "list[number]")], "number")
            case "min" | "max", [_, _, *_], []:
                return Typed([name, ["list", *(self.check(each, scope, "number") for each in node.args)]], "number")
            case "any" | "all", [items], []:
                return Typed([name, self.check(items, scope, "list[bool]")], "bool")
            case "abs" | "floor" | "ceil", [number], []:
                x = self.check(number, scope, "number")
                return Typed({"abs": [name, x], "floor": ["//", x, 1], "ceil": ["-", 0, ["//", x, -1]]}[name], "number")
            case "range", [_] | [_, _] | [_, _, _], []:
                bounds = [self.check(each, scope, "number") for each in node.args]
                return Typed([name, *([0, *bounds, 1] if len(bounds) == 1 else [*bounds, 1][:3])], "list[number]")
            case "unique", [items], []:
                tree, element = self.items(items, scope, item_of(hint))
                return Typed([name, tree], list_of(element))
            case "sorted", [items], []:
                return Typed(["sort", "x", self.check(items, scope, "list[number]"), ["local", "x"]], "list[number]")
            case "sorted", [items], [
                ast.keyword(arg="key", value=ast.Lambda(args=ast.arguments(args=[each]), body=key))
            ]:
                tree, element = self.items(items, scope, item_of(hint))
                order = self.check(key, self.binding(each.arg, key, element, scope), "number")
                return Typed(["sort", each.arg, tree, order], list_of(element))
        raise self.mistake(codes.ARGUMENTS, node, f"`{name}` is not used like this.", f"It is {BUILTINS[name]}")

    def binding(self, name: str, node: ast.expr, kind: str, scope: Scope) -> Scope:
        if name in RESERVED:
            raise self.mistake(
                codes.BAD_NAME, node, f"The name '{name}' already means something.", "Choose another name."
            )
        return scope.having({name: kind})

    def comprehension(self, result: ast.expr, loop: ast.comprehension, scope: Scope, hint: str | None) -> Typed:
        if not isinstance(loop.target, ast.Name) or loop.is_async:
            raise self.mistake(codes.SYNTAX, loop.target, "`for` takes one name.", "Write `for x in list`.")
        same = isinstance(result, ast.Name) and result.id == loop.target.id
        tree, element = self.items(loop.iter, scope, hint if same else None)
        inner = self.binding(loop.target.id, loop.target, element, scope)
        keep = _chain("and", [self.check(each, inner, "bool") for each in loop.ifs] or [True])
        found = self.single(result, inner, hint)
        if found.type == NONE and element != NONE:
            raise self.mistake(codes.WRONG_TYPE, result, "This list holds nothing but None.", "An empty list is [].")
        return Typed(["for", loop.target.id, tree, keep, found.tree], list_of(found.type))

    def single(self, node: ast.expr, scope: Scope, hint: str | None) -> Typed:
        found = self.infer(node, scope, hint)
        if item_of(found.type):
            raise self.mistake(codes.WRONG_TYPE, node, "A list cannot hold lists.", "Join lists with +.")
        return found

    def listed(self, node: ast.List, scope: Scope, hint: str | None) -> Typed:
        kind = NONE
        trees: list[Any] = []
        for each in node.elts:
            found = self.single(each, scope, hint or (kind if trees else None))
            joined = common(kind, found.type) if trees else found.type
            if joined is None:
                raise self.mismatch(each, found, kind)
            kind = joined
            trees.append(found.tree)
        if trees and kind == NONE:
            raise self.mistake(codes.WRONG_TYPE, node, "This list holds nothing but None.", "An empty list is [].")
        return Typed(["list", *trees], list_of(kind))

    def is_vague(self, node: ast.expr, scope: Scope) -> bool:
        """Whether its type depends on what it is compared with."""
        if isinstance(node, ast.Name):
            return node.id != "self" and not self.is_bound(node.id, scope)
        return isinstance(node, ast.Constant) or (
            isinstance(node, ast.List) and all(self.is_vague(e, scope) for e in node.elts)
        )

    def pair(
        self, left: ast.expr, right: ast.expr, scope: Scope, hint: str | None = None, op: ast.cmpop | None = None
    ) -> tuple[Any, Any, str]:
        """Two things of one type. The plainer one is read first, so that it can explain the other."""
        swap = self.is_vague(left, scope) and not self.is_vague(right, scope)
        first, second = (right, left) if swap else (left, right)
        a = self.infer(first, scope, hint)
        if type(op) in _ORDER and item_of(a.type):
            raise self.mismatch(first, a, "number")
        b = self.infer(second, scope, hint or a.type)
        if (kind := common(a.type, b.type)) is None:
            fix = sayings.equality(self.written(first), a.type, self.written(second), b.type)
            raise self.mismatch(second, b, a.type, fix if isinstance(op, ast.Eq | ast.Is) else None)
        return (b.tree, a.tree, kind) if swap else (a.tree, b.tree, kind)

    def arithmetic(self, node: ast.BinOp, scope: Scope, hint: str | None) -> Typed:
        sign = _ARITHMETIC[type(node.op)]
        if sign == "%" and isinstance(node.right, ast.UnaryOp):
            message = "Here % would give the remainder of a division, not a percentage."
            raise self.mistake(codes.SYNTAX, node, message, "Write a percentage as a decimal, such as 0.05 for 5%.")
        if sign != "+":
            return Typed(
                [sign, self.check(node.left, scope, "number"), self.check(node.right, scope, "number")], "number"
            )
        a, b, kind = self.pair(node.left, node.right, scope, hint if item_of(hint) else None)
        if kind != "number" and not item_of(kind):
            raise self.mismatch(node.left, Typed(a, kind), "number")
        return Typed(["join" if item_of(kind) else sign, a, b], kind)

    def membership(self, left: ast.expr, right: ast.expr, scope: Scope) -> Any:
        if self.is_vague(left, scope):
            whole = self.infer(right, scope)
            item = self.infer(left, scope, item_of(whole.type))
        else:
            item = self.infer(left, scope)
            whole = self.infer(right, scope, list_of(item.type))
        element = item_of(whole.type)
        if element == NONE or (
            element and common(item.type, element) and {item.type, element} != {"Player", "Company"}
        ):
            return ["in", item.tree, whole.tree]
        fix = sayings.membership(self.written(left), item.type, self.written(right), whole.type)
        raise self.mismatch(left, item, element, fix) if element else self.no_list(right, whole, fix)

    def refuse_the_bank(self, node: ast.expr, other: Any, scope: Scope) -> None:
        """Players say that unsold things are the bank's. A rule that asked so would never hold."""
        if found := sayings.never_the_bank(other, scope):
            message = f"The bank holds only money, so it never has a {found[0]}."
            raise self.mistake(codes.WRONG_TYPE, node, message, f"Write {found[1]}.")

    def compare(self, left: ast.expr, op: ast.cmpop, right: ast.expr, scope: Scope) -> Any:
        if isinstance(op, ast.In | ast.NotIn):
            tree = self.membership(left, right, scope)
            if isinstance(right, ast.List) and BANK in tree[2]:
                self.refuse_the_bank(right.elts[tree[2].index(BANK) - 1], tree[1], scope)
            return tree if isinstance(op, ast.In) else ["not", tree]
        word = self.written(right)
        asks_kind = isinstance(op, ast.Is | ast.IsNot) and word in ("company", "player")
        if asks_kind and self.infer(left, scope).type == "Holder":
            raise self.mistake(codes.WRONG_TYPE, right, *sayings.kind_or_one(self.written(left), op, word, scope))
        a, b, kind = self.pair(left, right, scope, op=op)
        if type(op) in _EQUALITY:
            if kind == "Holder" and BANK in (a, b):
                self.refuse_the_bank(*((left, b) if a == BANK else (right, a)), scope)
            return [_EQUALITY[type(op)], a, b]
        if kind == "Phase":
            a, b = ["call", "Phase.number", a], ["call", "Phase.number", b]
        elif kind != "number":
            hint = "Compare numbers or phases." if kind in PLAIN else "Use == or !=, or compare a number that each has."
            if kind in ("Train", "Color"):
                hint = f"List all that you mean, as in `{self.written(left)} in [{word}]`."
            raise self.mistake(
                codes.WRONG_TYPE, left, f"{noun(kind).capitalize()} is not more or less than another.", hint
            )
        return [_ORDER[type(op)], a, b]


def _chain(word: str, trees: list[Any]) -> Any:
    middle = len(trees) // 2
    return [word, _chain(word, trees[:middle]), _chain(word, trees[middle:])] if middle else trees[0]
