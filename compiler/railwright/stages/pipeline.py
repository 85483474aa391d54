"""Runs the stages in order: load, overlay, validate, resolve, graph, tables, language, bundle."""

import os
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar, TypeVarTuple

from railwright.diagnostics import Diagnostic, Node, Report, Source, TitleError
from railwright.stages.arguments import game_name, variant_names
from railwright.stages.bundle import assemble
from railwright.stages.claims import drop_outdated_texts
from railwright.stages.graph import build_graphs
from railwright.stages.language import compile_rules
from railwright.stages.language.site import check_site
from railwright.stages.load import Budget, folders, load_file
from railwright.stages.overlay import Layer, merge_layers, read_overlay, stack_layers, title_among
from railwright.stages.playability import check_playability
from railwright.stages.resolve import resolve_board, resolve_pieces
from railwright.stages.resolve.additions import check_additions
from railwright.stages.tables import compile_tables
from railwright.stages.validate import validate, validate_title
from railwright_runtime.contract.bundle import Bundle

Json = dict[str, Any]
Name = str | os.PathLike[str]
Overlay = Mapping[str, Any] | Node | Path
Inputs = TypeVarTuple("Inputs")
Result = TypeVar("Result")


@dataclass
class Compilation:
    """All that is known of a game's sources, whether or not they compile."""

    report: Report
    layers: list[Layer] = field(default_factory=list)  # bottom first
    title: Json = field(default_factory=dict)  # merged and typed, without what was malformed
    bundle: Bundle | None = None

    @property
    def root(self) -> Node | None:
        """The merged title. Each node has its place, and its `history()` through the layers."""
        return self.report.root

    @property
    def diagnostics(self) -> list[Diagnostic]:
        return self.report.sorted()

    @property
    def base(self) -> Layer | None:
        """The title under a variant or other changes, however many are stacked on it. A plain title has none."""
        title = title_among(self.layers)
        return title if title.title_or_variant and title is not self.layers[-1] else None

    @property
    def files(self) -> list[Path]:
        return [path for layer in self.layers for path in layer.sources]

    def require(self) -> Bundle:
        """The bundle, or else a TitleError."""
        if self.bundle is None or self.report.failed:
            raise TitleError(self.diagnostics)
        return self.bundle


def compile_sources(game: Name, variants: Iterable[Name] = (), *, overlay: Overlay | None = None) -> Compilation:
    """Compiles as far as it can, and raises nothing for faults in the sources.

    `overlay` is written like a variant with no header, and wins over every layer.
    """
    result = Compilation(Report())
    report = result.report
    result.layers, whole = _load(game, variants, overlay, report)
    if not whole:
        return result
    report.root = merge_layers(result.layers, report)
    title = result.title = validate_title(report.root, report)
    if not title:
        return result
    drop_outdated_texts(result.layers, title)

    # These stages run even after errors, so that one run shows as many as it can.
    pieces = _run(report, resolve_pieces, title)
    board = _run(report, resolve_board, title)
    graphs = _run(report, build_graphs, board, title) if board else None
    tables = _run(report, compile_tables, graphs, title) if graphs else None
    rules = _run(report, compile_rules, title)
    if not report.failed:
        check_additions(title, report)
    if rules and not report.failed:
        check_site(title, rules.rules, report)

    if pieces and tables and rules and not report.failed:
        result.bundle = assemble(result.layers, title, pieces, tables, rules)
    return result


def check_sources(game: Name, variants: Iterable[Name] = ()) -> Compilation:
    """Compiles, starts a game with each number of players, and looks for what would keep it from being played."""
    result = compile_sources(game, variants)
    if result.bundle is not None:
        check_playability(result.bundle, result.layers, result.report)
    _check_own_wording(result.layers, result.report)
    result.report.warn_of_unused_acceptances(played=False)
    return result


def _load(game: Name, variants: Iterable[Name], overlay: Overlay | None, report: Report) -> tuple[list[Layer], bool]:
    """The layers of a game, bottom first, and whether they could all be read."""
    budget = Budget()
    layers, whole = stack_layers(game_name(game), variant_names(variants), report, budget)
    if not layers or budget.spent:
        return layers, False
    if overlay is not None:
        layers.append(read_overlay(overlay, report, budget))
    if whole and layers[-1].readable:
        return layers, True
    # With part of the stack unknown, each layer can only be checked for what is wrong in itself.
    for layer in layers:
        validate(layer.root, "title", report, whole=False)
    return layers, False


def _run(report: Report, stage: Callable[[*Inputs, Report], Result], *inputs: *Inputs) -> Result | None:
    """What a stage makes of its inputs. It is None if the title is too damaged."""
    if report.full:
        return None
    damaged = report.failed and bool(report.broken)
    try:
        return stage(*inputs, report)
    except (LookupError, TypeError, AttributeError):
        # What is left of a malformed title may lack a part that the stage needs.
        if not damaged:
            raise
        return None


def _check_own_wording(layers: list[Layer], report: Report) -> None:
    """A title's text/en.yaml goes into the sheet that `build` writes, so `check` covers it."""
    paths = [path for layer in layers if not layer.standard for path in layer.files_in("text") if path.stem == "en"]
    for path in paths:
        if node := load_file(path, Source(folders.shown(path)), report):
            validate(node, "text", report)
