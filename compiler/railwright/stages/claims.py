"""Drops each `text` that a higher layer has made untrue, so that a sentence made from the rule takes its place.

A text is a claim about certain rules: those of the thing that it stands on, and for a step the values that it asks
for. It stands while those rules are as its own layer left them.
"""

import re
from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from typing import Any, NamedTuple

from railwright.diagnostics import Node
from railwright.stages.overlay import Layer
from railwright_runtime.vocabulary import STEPS

Path = tuple[str | int, ...]
Rules = dict[str, object]  # what a text is about: the plain data of each rule, by a name for it

_BLOCKS = ("modifiers", "triggers", "actions")
_CARRIERS = ("cards", "trains", "phases", "companies", "templates")
_BODIES = ("do", "then", "else")
_WORDS = {"text", "topic", "assumed", "name", "because", "reason", "id"}  # these change no rule
_NAME = re.compile(r"[^\W\d]\w*")
_PLACEHOLDER = re.compile(r"\{(\w+)")


class Claim(NamedTuple):
    kind: str
    path: Path
    owner: Node  # the map that has the text

    @property
    def text(self) -> Node:
        return self.owner.entries["text"]


def drop_outdated_texts(layers: list[Layer], title: dict[str, Any]) -> None:
    """Sets each outdated text of the typed title to None."""
    titles = [_Title(layer.merged) for layer in layers if layer.merged]
    final = titles[-1]
    for key, claim in final.claims.items():
        rank = claim.text.place.source.rank
        # The text of a standard value says what the value means, whatever its formula is.
        if rank == len(titles) - 1 or (claim.kind == "value" and layers[rank].standard):
            continue
        written = titles[rank].claims.get(key)
        if written and _differs(titles[rank].rules_of(written), final.rules_of(claim)):
            _drop(title, claim)


def _differs(old: Rules, new: Rules) -> bool:
    """A template that a card takes on later has a text of its own, so the card's stays true."""
    return old != {name: rule for name, rule in new.items() if name in old or not name.startswith("use.")}


def _variables_set(trigger: Node) -> set[str]:
    """Only the last name of a target such as `company.loans`. The first may be a variable's name by chance."""
    changes = (node.entries["set"] for node in trigger.walk() if "set" in node.entries)
    return {str(target).rpartition(".")[2] for change in changes for target in change.entries}


def _drop(title: dict[str, Any], claim: Claim) -> None:
    owner: Any = title
    for step in claim.path:
        try:
            owner = owner[step]
        except (LookupError, TypeError):
            return  # validation has left it out
    owner["text"] = "" if claim.kind == "zone" else None


class _Title:
    """A title as one layer and those under it make it."""

    def __init__(self, root: Node) -> None:
        self.root = root
        # Many texts are about the same few rules.
        self._written = cache(_written)
        self._names_in = cache(_names_in)

    @cached_property
    def claims(self) -> dict[object, Claim]:
        """Each text, by a key that stays the same in higher layers."""
        found = (claim for claim in self._owners() if "text" in claim.owner.entries)
        return {(claim.text.place, claim.path[:2]): claim for claim in found}

    def _owners(self) -> Iterator[Claim]:
        yield from _rules_in(self.root, ())
        for topic in _CARRIERS:
            for name, carrier in _under(self.root, topic).items():
                yield Claim("carrier", (topic, name), carrier)
                yield from _rules_in(carrier, (topic, name))
        for name, flow in _under(self.root, "flows").items():
            yield Claim("flow", ("flows", name), flow)
            yield from _items_in(flow, ("flows", name))
        for kind, topic in (("value", "values"), ("rule", "endings")):
            yield from (Claim(kind, (topic, name), node) for name, node in _under(self.root, topic).items())
        for name, zone in _under(self.root, "market", "zones").items():
            yield Claim("zone", ("market", "zones", name), zone)

    def rules_of(self, claim: Claim) -> Rules:
        owner = claim.owner
        if claim.kind == "zone":
            general = [*self._general_modifiers, *_under(self.root, "endings").values()]
            return {"rules": sorted(self._written(rule) for rule in general if claim.path[-1] in self._names([rule]))}
        if claim.kind == "carrier":
            parts = {f"{block}.{name}": rule for block in _BLOCKS for name, rule in _under(owner, block).items()}
            if claim.path[0] != "templates":
                parts = {name: rule for name, rule in parts.items() if "text" not in rule.entries}
            parts |= {f"use.{name}": arguments for name, arguments in _under(owner, "use").items()}
            parts |= {key: owner.entries[key] for key in ("stops", "action") if key in owner.entries}
        elif claim.kind == "item":
            parts = dict(self._spoken_for(owner, "item", set()))
        else:
            parts = {"own": owner}
        return {name: _plain(node) for name, node in parts.items()} | self._used_by(claim, list(parts.values()))

    def _spoken_for(self, item: Node, name: str, seen: set[str]) -> Iterator[tuple[str, Node]]:
        """An item's own fields, and those of what is inside it or is called by it, unless that is told apart."""
        yield from ((f"{name}.{key}", node) for key, node in item.entries.items() if key not in (*_BODIES, *_WORDS))
        if "operate" in item.entries:
            return
        flow = item.text("call") or ""
        called = None if flow in seen else _under(self.root, "flows").get(flow)
        seen.add(flow)
        holders = [item, called] if called and "round" not in called.entries else [item]
        inner = [each for holder in holders for key in _BODIES for each in _listed(holder.get(key))]
        for index, each in enumerate(each for each in inner if "text" not in each.entries):
            yield from self._spoken_for(each, f"{name}.{index}", seen)

    def _used_by(self, claim: Claim, parts: list[Node]) -> Rules:
        """The templates, values and parameters that these rules name. A placeholder follows its figure by itself."""
        printed = set(_PLACEHOLDER.findall(str(claim.text.value)))
        found: Rules = {}
        nodes = list(parts)
        templates = _under(self.root, "templates")
        with_an_action = {name: [each] for name, each in templates.items() if each.get("action")}
        for name in self._closure(self._names(nodes), with_an_action):
            found[f"templates.{name}"] = _plain(templates[name])
        # Whether a step waits for a pass is nothing that a text tells.
        names = self._names(node for node in nodes if node.text("value") != "waits")
        if claim.kind == "item":
            steps = [STEPS[name] for name in names if name in STEPS]
            verbs = {verb for step in steps for verb in step.vetoes}
            names |= {value for step in steps for value in step.asks} - {"waits"}
            vetoes = [rule for rule in self._general_modifiers if rule.text("forbid") in verbs]
            nodes += vetoes
            names |= self._names(vetoes)
            found["vetoes"] = sorted(self._written(veto) for veto in vetoes)
            found["funding"] = [_plain(each) for verb, each in _under(self.root, "funding").items() if verb in verbs]
        elif claim.kind in ("rule", "value"):
            # A standard value has sentences of its own, which tell whatever a variant does to it.
            names -= self._standard_values
        else:
            names -= self._standard_values | self._values_of_the_game
        value_rules = self._value_rules if claim.kind == "item" else self._unworded_value_rules
        for name in self._closure(names, value_rules):
            rules = value_rules[name][1:] if name in printed else value_rules[name]
            found[f"values.{name}"] = sorted(self._written(rule) for rule in rules)
            nodes += rules
        found["bookkeeping"] = self._setters(self._names(nodes), parts)
        carrier = self.root.find(claim.path[:2])[0] if claim.path[0] in _CARRIERS else self.root
        parameters = _under(self.root, "params") | _under(carrier, "params")
        for name in (self._names(nodes) & parameters.keys()) - printed:
            found[f"params.{name}"] = _plain(parameters[name].get("value") or parameters[name])
        return found

    def _setters(self, names: set[str], own: list[Node]) -> list[object]:
        """The triggers without a text that set a variable among these names. The sheets leave those out."""
        variables = names & _under(self.root, "vars").keys()
        return [_plain(trigger) for trigger, sets in self._untold_triggers if trigger not in own and variables & sets]

    @cached_property
    def _untold_triggers(self) -> list[tuple[Node, set[str]]]:
        """Each trigger without a text, with the variables that it sets."""
        return [
            (trigger, _variables_set(trigger))
            for trigger in _under(self.root, "triggers").values()
            if "text" not in trigger.entries
        ]

    def _names(self, nodes: Iterable[Node]) -> set[str]:
        """Every name that is written in these rules."""
        return set().union(*map(self._names_in, nodes))

    def _closure(self, names: set[str], definitions: dict[str, list[Node]]) -> list[str]:
        """Those of these names that are defined, and all that their definitions name in turn."""
        found: set[str] = set()
        waiting = names & definitions.keys()
        while waiting:
            found |= waiting
            named = self._names(node for name in waiting for node in definitions[name])
            waiting = (named & definitions.keys()) - found
        return sorted(found)

    @cached_property
    def _general_modifiers(self) -> list[Node]:
        """The modifiers and vetoes of the whole game, with those of the templates that it uses."""
        templates = _under(self.root, "templates")
        uses = {name: [use] if (use := each.get("use")) else [] for name, each in templates.items()}
        used = self._closure(self._names(_listed(self.root.get("use"))), uses)
        return [
            rule
            for holder in (self.root, *map(templates.__getitem__, used))
            for rule in _under(holder, "modifiers").values()
        ]

    @cached_property
    def _value_rules(self) -> dict[str, list[Node]]:
        """For each value, its base and then the modifiers that the whole game has for it."""
        found = {name: [value.get("base") or value] for name, value in _under(self.root, "values").items()}
        for modifier in self._general_modifiers:
            found.get(modifier.text("value") or "", []).append(modifier)
        return found

    @cached_property
    def _unworded_value_rules(self) -> dict[str, list[Node]]:
        """Without the exceptions that have a text. Those are printed too, and other texts hold for all other cases."""
        return {
            name: [rule for rule in rules if not rule.entries.keys() >= {"text", "if"}]
            for name, rules in self._value_rules.items()
        }

    @cached_property
    def _values_of_the_game(self) -> set[str]:
        """The values that flows and the game's own rules ask. They are told there, so a card's text need not."""
        rules = [rule for topic in ("flows", *_BLOCKS) for rule in _under(self.root, topic).values()]
        asking = [part for rule in rules for key, part in rule.entries.items() if key not in ("value", *_WORDS)]
        return set(self._closure(self._names(asking), self._value_rules))

    @cached_property
    def _standard_values(self) -> set[str]:
        return {
            name for name, value in _under(self.root, "values").items() if value.history()[0].place.source.rank == 0
        }


def _under(node: Node, *path: str) -> dict[str, Node]:
    found, is_there = node.find(path)
    return found.entries if is_there else {}


def _listed(node: Node | None) -> list[Node]:
    if node is None:
        return []
    return node.value if isinstance(node.value, list) else [node]


def _rules_in(holder: Node, path: Path) -> Iterator[Claim]:
    for block in _BLOCKS:
        for name, rule in _under(holder, block).items():
            yield Claim("rule", (*path, block, name), rule)
            yield from _items_in(rule, (*path, block, name))


def _items_in(holder: Node, path: Path) -> Iterator[Claim]:
    for key in _BODIES:
        for index, item in enumerate(_listed(holder.get(key))):
            yield Claim("item", (*path, key, index), item)
            yield from _items_in(item, (*path, key, index))


def _plain(node: Node) -> object:
    """A node as data that can be compared, without its words."""
    if isinstance(node.value, dict):
        return {key: _plain(child) for key, child in sorted(node.value.items()) if key not in _WORDS}
    return [_plain(item) for item in node.value] if isinstance(node.value, list) else " ".join(node.value.split())


def _written(node: Node) -> str:
    return repr(_plain(node))


def _names_in(node: Node) -> frozenset[str]:
    return frozenset(_NAME.findall(_written(node)))
