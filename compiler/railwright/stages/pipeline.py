"""Runs the stages in order: load, overlay, validate, resolve, graph, tables, rules, bundle."""

import os
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

from railwright.diagnostics import Diagnostic, Node, Report, Source, TitleError
from railwright.stages.bundle import assemble
from railwright.stages.graph import build_graphs
from railwright.stages.language import compile_rules
from railwright.stages.load import Budget, folders, load_file
from railwright.stages.overlay import Layer, merge_layers, read_overlay, stack_layers
from railwright.stages.resolve import resolve_board, resolve_pieces
from railwright.stages.resolve.additions import check_additions
from railwright.stages.resolve.starting import start_games
from railwright.stages.tables import BoardTables, compile_tables
from railwright.stages.validate import validate, validate_title

Json = dict[str, Any]
Name = str | os.PathLike[str]
Result = TypeVar("Result")


@dataclass
class Compilation:
    """All that is known of a game's sources, whether or not they compile."""

    report: Report
    layers: list[Layer] = field(default_factory=list)  # bottom first
    title: Json = field(default_factory=dict)  # merged and typed, without what was malformed
    bundle: Json | None = None

    @property
    def root(self) -> Node | None:
        """The merged title. Each node has its place, and its `history()` through the layers."""
        return self.report.root

    @property
    def diagnostics(self) -> list[Diagnostic]:
        return self.report.sorted()

    @property
    def files(self) -> list[Path]:
        return [path for layer in self.layers for path in layer.sources]

    def require(self) -> Json:
        """The bundle, or else a TitleError."""
        if self.bundle is None or self.report.failed:
            raise TitleError(self.diagnostics)
        return self.bundle


def compile_sources(
    game: Name, variants: Iterable[Name] = (), *, overlay: Mapping[str, Any] | Node | Path | None = None
) -> Compilation:
    """Compiles as far as it can, and raises nothing for faults in the sources.

    `overlay` is written like a variant with no header, and wins over every layer.
    """
    report, budget = Report(), Budget()
    names = [variants] if isinstance(variants, str | os.PathLike) else variants
    layers, whole = stack_layers(os.fspath(game), [os.fspath(name) for name in names], report, budget)
    result = Compilation(report, layers)
    if not layers or budget.spent:
        return result
    if overlay is not None:
        layers.append(read_overlay(overlay, report, budget))
    if not whole or not layers[-1].readable:
        # With part of the stack unknown, each layer can only be checked for what is wrong in itself.
        for layer in layers:
            validate(layer.root, "title", report, whole=False)
        return result
    report.root = merge_layers(layers, report)
    bases = {base for layer in layers if layer.path for base in layer.under}
    report.own_ranks = {rank for rank, layer in enumerate(layers) if layer.path and layer not in bases}
    title = result.title = validate_title(report.root, report)
    pieces = _run(resolve_pieces, title, report)
    board = _run(compile_board, title, report)
    rules = _run(compile_rules, title, report)
    if not report.failed:
        check_additions(title, report)
    if pieces and board and rules and not report.failed:
        result.bundle = assemble(layers, title, pieces, board, rules)
    return result


def check_sources(game: Name, variants: Iterable[Name] = ()) -> Compilation:
    """Compiles, and then starts a game with each number of players."""
    result = compile_sources(game, variants)
    if result.bundle is not None:
        start_games(result.bundle, result.report)
    # A title's own wording goes into the sheet that `build` writes.
    for path in (path for layer in result.layers if not layer.standard for path in layer.files_in("text")):
        if path.stem == "en" and (node := load_file(path, Source(folders.shown(path)), result.report)):
            validate(node, "text", result.report)
    return result


def compile_board(title: Json, report: Report) -> BoardTables:
    board = resolve_board(title, report)
    graphs = build_graphs(board, title, report)
    return compile_tables(graphs, title, report)


def _run(stage: Callable[[Json, Report], Result], title: Json, report: Report) -> Result | None:
    if not title or report.full:
        return None
    damaged = report.failed and bool(report.broken)
    try:
        return stage(title, report)
    except (LookupError, TypeError, AttributeError):
        # Stages run on what is left of a malformed title only to find more errors. One may miss a part that it needs.
        if not damaged:
            raise
        return None
