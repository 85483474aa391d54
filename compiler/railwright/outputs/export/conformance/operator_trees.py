"""Trees that need no game: each kind of part, at the edges where languages differ."""

from railwright_runtime.contract.rules import Tree
from railwright_runtime.vocabulary import LARGEST_NUMBER, LONGEST_LIST

_HALF: Tree = ["/", 1, 2]
_MINUS_SEVEN_HALVES: Tree = ["/", -7, 2]
_ERROR: Tree = ["==", ["/", 1, 0], 0]
_EMPTY: Tree = ["list"]
_NUMBERS: Tree = ["list", 3, 1, 2, 1]
_ITEM: Tree = ["local", "n"]
_SIGNS = [(7, 2), (-7, 2), (7, -2), (-7, -2), (6, 3), (7, 0), (_MINUS_SEVEN_HALVES, ["/", 2, 3])]

_ARITHMETIC: list[Tree] = [
    *([operator, a, b] for operator in ("+", "-", "*", "/", "//", "%") for a, b in _SIGNS),
    ["+", _HALF, _HALF],
    ["+", ["/", 1, 10], ["/", 2, 10]],
    ["*", ["/", 1, 3], 3],
    ["//", _MINUS_SEVEN_HALVES, 1],
    ["abs", _MINUS_SEVEN_HALVES],
    ["+", LARGEST_NUMBER - 1, 1],
    ["+", LARGEST_NUMBER, 1],
    ["/", ["/", 1, LARGEST_NUMBER], 2],
]

_LOGIC: list[Tree] = [
    *([operator, a, _HALF] for operator in ("<", "<=", ">", ">=", "==", "!=") for a in (0, ["/", 2, 4], 1)),
    ["==", None, None],
    ["==", "a", None],
    ["==", ["list", 1, 2], ["list", 1, ["/", 4, 2]]],
    ["==", ["list", 1, 2], ["list", 2, 1]],
    ["not", True],
    *([operator, a, b] for operator in ("and", "or") for a in (False, True) for b in (False, True, _ERROR)),
    *(["if", test, True, _ERROR] for test in (True, False)),
]

_LISTS: list[Tree] = [
    *([operator, items] for operator in ("count", "sum", "min", "max", "unique") for items in (_EMPTY, _NUMBERS)),
    *([operator, items] for operator in ("any", "all") for items in (_EMPTY, ["list", False, True], ["list", True])),
    *(["in", item, _NUMBERS] for item in (1, 5, ["/", 4, 2])),
    ["in", None, ["list", "a", None]],
    ["list", _HALF, ["+", 1, 1]],
    ["join", _NUMBERS, ["list", _HALF]],
    *(["index", _NUMBERS, place, 99] for place in (0, 3, 4, -1, -4, -5, _HALF, _MINUS_SEVEN_HALVES)),
    ["index", _EMPTY, 0, None],
    *(["range", *bounds] for bounds in [(0, 4, 1), (1, 10, 3), (4, 0, -1), (4, 0, 1), (0, 4, 0)]),
    ["range", _MINUS_SEVEN_HALVES, _HALF, ["/", 3, 2]],
    *(["count", ["range", 0, length, 1]] for length in (LONGEST_LIST, LONGEST_LIST + 1)),
    ["for", "n", _NUMBERS, [">", _ITEM, 1], ["/", _ITEM, 2]],
    ["for", "n", _EMPTY, _ERROR, _ITEM],
    ["for", "n", _NUMBERS, True, ["+", ["sum", ["for", "n", ["range", 0, _ITEM, 1], True, _ITEM]], _ITEM]],
    ["sort", "n", ["list", 10, 9, 100], _ITEM],
    ["sort", "n", ["list", 5, 4, 3, 2, 1], ["%", _ITEM, 2]],
]

_PARTS_OF_LISTS: list[Tree] = [
    ["reversed", _NUMBERS],
    *(["slice", _NUMBERS, start, stop] for start, stop in [(1, 3), (0, 99), (-2, 4), (0, -1), (3, 1), (_HALF, 2)]),
]

# By the primitive that a runtime needs for them.
OPERATOR_TREES: dict[str | None, list[Tree]] = {None: _ARITHMETIC + _LOGIC + _LISTS, "procedures": _PARTS_OF_LISTS}
