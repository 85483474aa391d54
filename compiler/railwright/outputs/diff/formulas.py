"""Reads an expression aloud, for people who do not program."""

import ast
from collections.abc import Mapping

from railwright.outputs.diff.vocabulary import IDIOMS, QUALITIES

_SIGNS = {ast.Add: "+", ast.Sub: "−", ast.Mult: "×", ast.Div: "÷", ast.FloorDiv: "÷", ast.Mod: "modulo"}
_COMPARISONS = {
    ast.Eq: "is",
    ast.NotEq: "is not",
    ast.Is: "is",
    ast.IsNot: "is not",
    ast.Lt: "is less than",
    ast.LtE: "is at most",
    ast.Gt: "is more than",
    ast.GtE: "is at least",
    ast.In: "is among",
    ast.NotIn: "is not among",
}
_CALLS = {
    "count": "the number of {}",
    "len": "the number of {}",
    "sum": "the total of {}",
    "min": "the least of {}",
    "max": "the greatest of {}",
    "floor": "{}, rounded down",
    "ceil": "{}, rounded up",
    "unique": "{}",
}


def in_words(source: str, figures: Mapping[str, str] | None = None) -> str:
    """`figures` are shown in place of the parameters that they belong to. What has no words stays as written."""
    written = " ".join(source.split())
    try:
        return _Reader(figures or {}).read(ast.parse(written, mode="eval").body)
    except (SyntaxError, ValueError, RecursionError):
        return written


class _Reader:
    def __init__(self, names: Mapping[str, str]) -> None:
        self.names = names

    def read(self, node: ast.expr) -> str:
        if isinstance(node, ast.Name) and node.id in self.names:
            return self.names[node.id]
        if idiom := IDIOMS.get(ast.unparse(node)):
            return idiom
        match node:
            case ast.Name(name) | ast.Constant(str(name)):
                return name.replace("_", " ")
            case ast.Attribute() | ast.UnaryOp(ast.Not(), ast.Attribute()):
                return self.field(node)
            case ast.UnaryOp() | ast.BinOp() | ast.BoolOp() | ast.Compare() | ast.IfExp():
                return self.operation(node)
            case ast.List([_, *_] as items):
                return self.series(items)
            case ast.ListComp(item, [loop]) | ast.GeneratorExp(item, [loop]):
                return self.each(item, loop)
            case ast.Call():
                return self.call(node)
        return ast.unparse(node)

    def field(self, node: ast.expr) -> str:
        match node:
            case ast.Attribute(ast.Name("e" | "game"), field):
                return f"the {field.replace('_', ' ')}"
            case ast.Attribute(owner, field) if field in QUALITIES:
                return f"{self.part(owner)} is {QUALITIES[field]}"
            case ast.UnaryOp(ast.Not(), ast.Attribute(owner, field)) if field in QUALITIES:
                return f"{self.part(owner)} is not {QUALITIES[field]}"
            case ast.UnaryOp(ast.Not(), ast.Attribute(owner, field)) if field.startswith("has_"):
                return f"{self.part(owner)} has {'not' if field.endswith(('ed', 'run')) else 'no'} {field[4:]}"
            case ast.Attribute(owner, field) if field.startswith("has_"):
                return f"{self.part(owner)} has {field[4:]}"
            case ast.Attribute(owner, field):
                return f"{self.part(owner)}'s {field.replace('_', ' ')}"
        return self.operation(node)

    def operation(self, node: ast.expr) -> str:
        match node:
            case ast.UnaryOp(sign, inner):
                return ("not " if isinstance(sign, ast.Not) else "-" * isinstance(sign, ast.USub)) + self.part(inner)
            case ast.BinOp(left, sign, right) if type(sign) in _SIGNS:
                level = isinstance(left, ast.BinOp) and _is_sum(left) <= _is_sum(node)
                words = f"{self.read(left) if level else self.part(left)} {_SIGNS[type(sign)]} {self.part(right)}"
                return f"({words}, rounded down)" if isinstance(sign, ast.FloorDiv) else words
            case ast.BoolOp(sign, terms):
                words = " and " if isinstance(sign, ast.And) else " or "
                return words.join(self.clause(term, ast.BoolOp, ast.IfExp) for term in terms)
            case ast.Compare(ast.Name(zone), [ast.In()], [ast.Attribute(_, "zones")]):
                return f"the price is in the {zone} zone"
            case ast.Compare(left, [sign], [right]):
                a, b = (self.clause(term, ast.BoolOp, ast.IfExp) for term in (left, right))
                return f"{a} {_COMPARISONS[type(sign)]} {b}"
            case ast.IfExp(test, body, other):
                joint = "; " if isinstance(other, ast.IfExp) else "; otherwise "
                return f"{self.clause(body, ast.IfExp)} if {self.read(test)}{joint}{self.read(other)}"
        return ast.unparse(node)

    def clause(self, node: ast.expr, *loose: type[ast.expr]) -> str:
        return f"({self.read(node)})" if isinstance(node, loose) else self.read(node)

    def part(self, node: ast.expr) -> str:
        open_ended = isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id in _CALLS
        if isinstance(node, ast.Call) and open_ended and not all(isinstance(arg, ast.Name) for arg in node.args):
            return f"({self.read(node)})"
        return self.clause(node, ast.BinOp, ast.BoolOp, ast.Compare, ast.IfExp, ast.ListComp)

    def series(self, items: list[ast.expr]) -> str:
        *rest, last = (self.clause(item, ast.IfExp, ast.BinOp) for item in items)
        return f"{', '.join(rest)} and {last}" if rest else last

    def each(self, item: ast.expr, loop: ast.comprehension) -> str:
        name = ast.unparse(loop.target)
        inner, among = _Reader({**self.names, name: "each one"}), self.part(loop.iter)
        among += "".join(f" where {inner.read(test)}" for test in loop.ifs)
        return among if ast.unparse(item) == name else f"{inner.clause(item, ast.IfExp)}, over {among}"

    def call(self, node: ast.Call) -> str:
        match node:
            case ast.Call(ast.Name("sorted"), [items], [ast.keyword("key", ast.Lambda(args, key))]) if args.args:
                falling = isinstance(key, ast.UnaryOp) and isinstance(key.op, ast.USub)
                by = key.operand if isinstance(key, ast.UnaryOp) and falling else key
                measure = _Reader({**self.names, args.args[0].arg: "each one"}).read(by)
                return f"{self.part(items)} by {measure}, {'highest' if falling else 'lowest'} first"
            case ast.Call(ast.Name("range"), [start, stop, *step], []):
                steps = "".join(f" in steps of {self.part(each)}" for each in step)
                return f"from {self.part(start)} to just under {self.part(stop)}{steps}"
            case ast.Call(ast.Name(name), [_, *_] as args, []) if name in _CALLS:
                return _CALLS[name].format(self.series(args))
            case ast.Call(ast.Name(name), [_, *_] as args, []):
                return f"the {name.replace('_', ' ')} of {self.series(args)}"
            case ast.Call(ast.Attribute(ast.Name("game"), "rounds"), [kind], []):
                return f"the number of {self.read(kind)} rounds begun"
            case ast.Call(ast.Attribute() as method, [_, *_] as args, []):
                return f"{self.read(method)} {'' if method.attr.startswith('has') else 'of '}{self.series(args)}"
        return ast.unparse(node)


def _is_sum(node: ast.BinOp) -> bool:
    return isinstance(node.op, ast.Add | ast.Sub)
