"""The one walker over an expression's tree. docs/bundle.md lists the kinds of part."""

from collections.abc import Iterator

from railwright_runtime.contract.rules import Tree

# In these kinds of part, the second item is a name and not an operand.
NAMING = frozenset({"local", "var", "call", "value", "for", "sort"})


def operands(tree: Tree) -> list[Tree]:
    """The trees directly inside this one. A literal has none."""
    if not isinstance(tree, list):
        return []
    return tree[2:] if tree[0] in NAMING else tree[1:]


def walk_tree(tree: Tree) -> Iterator[Tree]:
    """The tree and every tree inside it, literals included, in the order that they are written."""
    waiting = [tree]
    while waiting:
        part = waiting.pop()
        yield part
        waiting += reversed(operands(part))


def names_in(tree: Tree, kind: str) -> list[str]:
    """The name in each part of one kind, such as each `value` that is asked or each `local` that is read."""
    return [part[1] for part in walk_tree(tree) if isinstance(part, list) and part[0] == kind]


def conjuncts(tree: Tree) -> list[Tree]:
    """The conditions that `and` joins, or the tree alone if it is anything else."""
    if isinstance(tree, list) and tree[0] == "and":
        return [condition for part in operands(tree) for condition in conjuncts(part)]
    return [tree]


def size(tree: Tree) -> int:
    """How many parts and names a tree has. The cost of a rule is made from this."""
    if not isinstance(tree, list):
        return 1
    return 1 + sum(map(size, tree[1:]))
