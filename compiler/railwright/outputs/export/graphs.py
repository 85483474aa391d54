"""The track graph and the upgrade graph, as GraphML and as DOT."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any

import networkx as nx

from railwright.graph import track_graph, upgrade_graph
from railwright.model.geometry import Compass
from railwright.outputs.draw.palette import color_of, ink_on
from railwright.stages.bundle import file_stem

from .fields import Json
from .ledger import Ledger
from .losses import Losses

_SHAPES = {"city": "circle", "town": "ellipse", "offboard": "box", "side": "point", "tile": "hexagon", "hex": "box"}


def graphml(ledger: Ledger, losses: Losses) -> dict[str, str]:
    header = '<?xml version="1.0" encoding="utf-8"?>\n'
    return {
        f"{name}.graphml": header + "\n".join(nx.generate_graphml(graph)) + "\n"
        for name, graph in _graphs(ledger, losses).items()
    }


def dot(ledger: Ledger, losses: Losses) -> dict[str, str]:
    return {f"{name}.dot": _dot(graph) for name, graph in _graphs(ledger, losses).items()}


def _graphs(ledger: Ledger, losses: Losses) -> dict[str, nx.DiGraph[str]]:
    """Both graphs by the start of their file names, with ids and attributes that are only text and numbers."""
    losses.add("The graphs hold no trains, phases, companies, cards, market or costs")
    losses.add("Nor do they hold the standard rules, or any listed below")
    ledger.report(losses)
    bundle = ledger.bundle
    points = Compass(bundle["map"]["layout"]).points
    track = track_graph(bundle)
    upgrades = upgrade_graph(bundle)
    # A stop is named by its id already. A side is a pair of a hex and a number.
    ids: dict[Any, str] = {node: node if isinstance(node, str) else f"{node[0]} {points[node[1]]}" for node in track}
    stem = file_stem(bundle)
    return {
        f"{stem}.track": _flat(track, ids, f"{bundle['name']}: track"),
        f"{stem}.upgrades": _flat(upgrades, {node: " ".join(node) for node in upgrades}, f"{bundle['name']}: upgrades"),
    }


def _flat(graph: nx.DiGraph[Any], ids: Mapping[Any, str], name: str) -> nx.DiGraph[str]:
    def plain(attributes: Mapping[str, Any]) -> Json:
        return {
            key: " ".join(map(str, value)) if isinstance(value, list) else value
            for key, value in attributes.items()
            if value not in (None, [])
        }

    flat: nx.DiGraph[str] = nx.DiGraph(name=name)
    flat.add_nodes_from((ids[node], plain(attributes)) for node, attributes in graph.nodes(data=True))
    flat.add_edges_from((ids[a], ids[b], plain(attributes)) for a, b, attributes in graph.edges(data=True))
    return flat


def _dot(graph: nx.DiGraph[str]) -> str:
    lines = [f"digraph {_quoted(graph.name)} {{", "  rankdir=LR;"]
    for node, facts in graph.nodes(data=True):
        words = "\n".join(str(part) for part in (node, facts.get("name"), facts.get("label")) if part)
        style = {"label": words, "shape": _SHAPES[facts["kind"]]}
        if "color" in facts:
            fill = color_of(facts["color"])
            style |= {"style": "filled", "fillcolor": fill, "fontcolor": ink_on(fill)}
        # These are shown already, and mean something else to Graphviz.
        own = {key: value for key, value in facts.items() if key not in ("label", "color", "name")}
        lines.append(f"  {_quoted(node)}{_attributes(style | own)};")
    lines += (f"  {_quoted(a)} -> {_quoted(b)}{_attributes(facts)};" for a, b, facts in graph.edges(data=True))
    return "\n".join([*lines, "}\n"])


def _attributes(facts: Mapping[str, object]) -> str:
    return f" [{', '.join(f'{key}={_quoted(str(value))}' for key, value in facts.items())}]" if facts else ""


def _quoted(text: str) -> str:
    """Graphviz reads backslashes and HTML entities inside quotes."""
    text = re.sub(r"&(?=#?\w+;)", "&amp;", text.replace("\\", "\\\\").replace('"', '\\"'))
    return '"' + text.replace("\n", "\\n") + '"'
