"""Follows `extends`, `include` and `--with` to the layers of a game, bottom first."""

from collections.abc import Iterable
from pathlib import Path

from railwright.diagnostics import Code, Node, Report, choices, suggest
from railwright.diagnostics.wording import quote
from railwright.stages.load import Budget, folders
from railwright.stages.load.parser import TOO_BIG
from railwright.stages.overlay.layers import Layer, read_base, read_layer, title_among

MOST_LAYERS = 40

NO_SUCH_GAME = Code("no-such-game", "A title, variant, library, file or folder that is named cannot be found.")
CIRCULAR_BASE = Code("circular-base", "Titles, variants or libraries extend or include each other in a circle.")
WRONG_BASE = Code(
    "wrong-base", "A variant or a library is stacked on a game that it was not written for, or is stacked twice."
)
MISSING_VARIANT = Code("missing-variant", "A variant requires another that is not stacked with it.")
EXCLUDED_VARIANT = Code("excluded-variant", "A variant is stacked with another that it excludes.")

_CORE = f"{folders.STANDARD}/core"
_CIRCLE_HINTS = {
    "extends": "Have one of them extend a complete title.",
    "includes": "Move what they both need into a library of its own, and have each include that.",
}


def stack_layers(game: str, variants: Iterable[str], report: Report, budget: Budget) -> tuple[list[Layer], bool]:
    """The layers that were found, and whether that is all of them."""
    stack = _Stack(report, budget)
    path = folders.at_path(game, Path()) if game else None
    # A bundled id gives way only to a title in a folder of that very name.
    if path is None or not (folders.is_folder(Path(game)) and folders.declares_title(path)):
        path = stack.bundled.get(game.rstrip("/"), path)
    if path is None:
        stack.not_found(game, "title", stack.bundled)
        return [], False
    stack.add(path, [], stacked=False)
    for name in variants:
        if stack.whole:
            stack.add_variant(name)
    if stack.whole:
        stack.check_requirements()
    return stack.ordered(), stack.whole


class _Stack:
    def __init__(self, report: Report, budget: Budget) -> None:
        self.report = report
        self.budget = budget
        self.layers: dict[Path, Layer] = {}
        self.bundled = folders.bundled()
        self.standard = folders.standard()
        self.libraries = folders.libraries()
        self.whole = True

    def add(self, path: Path, above: list[Layer], *, stacked: bool) -> Layer:
        """Adds a layer, after all that it extends and includes. `above` are the layers that wait for it."""
        if known := self.layers.get(folders.real(path)):
            return known
        is_base = path in self.standard.values() or (not stacked and path == self.bundled.get(path.name))
        layer = read_base(path, self.report) if is_base else read_layer(path, self.report, self.budget)
        if not layer.readable:
            self.whole = False
        elif base := self.base_of(layer, path, [*above, layer], stacked=stacked):
            layer.under = {base, *base.under}
            self.add_libraries(layer, [*above, layer])
        self.layers[folders.real(path)] = layer
        return layer

    def add_libraries(self, layer: Layer, chain: list[Layer]) -> None:
        """Puts what a layer includes between it and its base. None of these libraries builds on another."""
        bases = set(layer.under)
        for name in layer.listed("include"):
            path = self.find_library(name, layer)
            if path is None or not self.may_stack(path, name, chain, "includes"):
                self.whole = False
                continue
            library = self.layers.get(folders.real(path)) or self.add_library(path, name, bases, chain)
            if library.bundled_title or _complete(library):
                message = f"{library.id} is a complete title, not a library."
                self.report.error(WRONG_BASE, name.place, message, "To build on a title, name it under 'extends'.")
                self.whole = False
            layer.under |= {library, *library.under}

    def add_library(self, path: Path, name: Node, bases: set[Layer], chain: list[Layer]) -> Layer:
        library = read_layer(path, self.report, self.budget)
        library.library = True
        library.under = set(bases)
        if library.readable:
            self.check_library_base(library, name)
            self.add_libraries(library, [*chain, library])
        else:
            self.whole = False
        self.layers[folders.real(path)] = library
        return library

    def check_library_base(self, library: Layer, name: Node) -> None:
        """A library's `extends` stacks nothing. It says what must be there already."""
        extends = library.header.get("extends")
        if extends is None or library.path is None:
            return
        base = self.find_base(str(extends.value), library.path, extends)
        if base and self.layers.get(folders.real(base)) in library.under:
            return
        if base:
            message = f"The library {library.full_id} is written for {extends.value}, which is not under it here."
            hint = f"Include it in a title or variant that says 'extends: {extends.value}'."
            self.report.error(WRONG_BASE, name.place, message, hint, also=[(extends.place, "it says so here")])
        self.whole = False

    def find_library(self, node: Node, layer: Layer) -> Path | None:
        name = str(node.value)
        if name in self.libraries:
            return self.libraries[name]
        assert layer.path is not None
        start = layer.folder or layer.path.parent
        found = folders.at_path(name, start) or folders.at_path(name, folders.real(layer.path).parent)
        if found and folders.declares_title(found):
            return found
        message = f"There is no library {quote(name)} to include."
        if name in self.standard or name in self.bundled:
            hint = f"That is a base. Write 'extends: {name}'."
        elif found:
            hint = f"{folders.shown(found)} needs the keys 'format' and 'id' to be one."
        elif f"{folders.STANDARD}/{name}" in self.libraries:
            hint = f"Did you mean '{folders.STANDARD}/{name}'?"
        else:
            nearby = [(Path(name).parent / other).as_posix() for other in folders.titles_in((start / name).parent)]
            hint = suggest(name, [*self.libraries, *nearby]) or (
                "Name a bundled library (see 'railwright list'), or give a path from here, such as libraries/mine."
            )
        self.report.error(NO_SUCH_GAME, node.place, message, hint)
        return None

    def may_stack(self, path: Path, name: Node, chain: list[Layer], verb: str) -> bool:
        """Refuses a layer that is itself waiting in the `chain`, and one layer too many."""
        waiting = [folders.real(layer.path) for layer in chain if layer.path]
        if folders.real(path) in waiting:
            ids = [layer.full_id for layer in chain[waiting.index(folders.real(path)) :]]
            message = f"{f' {verb} '.join([*ids, ids[0]])}, in a circle."
            self.report.error(CIRCULAR_BASE, name.place, message, _CIRCLE_HINTS[verb])
            return False
        if folders.real(path) not in self.layers and len(chain) + len(self.layers) >= MOST_LAYERS:
            message = f"A game may have at most {MOST_LAYERS} layers."
            self.report.error(TOO_BIG, name.place, message, "Combine some of the variants.")
            return False
        return True

    def base_of(self, layer: Layer, path: Path, chain: list[Layer], *, stacked: bool) -> Layer | None:
        extends = layer.header.get("extends")
        if extends is None and stacked:
            # With no base of its own, a variant fits whatever title it is stacked on.
            title = self.title()
            return title if title is not layer else None
        if extends is None:
            base = folders.enclosing_title(path) or self.standard[_CORE]
            return None if folders.real(base) == folders.real(path) else self.add(base, chain, stacked=False)
        name = str(extends.value)
        if stacked and (known := self.named(name)):
            return known
        found = self.find_base(name, path, extends)
        if found and self.may_stack(found, extends, chain, "extends"):
            return self.add(found, chain, stacked=stacked)
        self.whole = False
        return None

    def find_base(self, name: str, path: Path, extends: Node) -> Path | None:
        start = path if folders.is_folder(path) else path.parent
        beside = folders.real(path).parent
        near = {}
        if title := folders.enclosing_title(path):
            # A copy of a title keeps its variants to itself.
            own = read_layer(title, Report(), Budget()).id if title not in self.bundled.values() else title.name
            siblings = folders.variants_of(title)
            near = {**siblings, own: title} | {f"{own}/{other}": place for other, place in siblings.items()}
        near = {key: place for key, place in near.items() if place != folders.real(path)}
        named = {**self.standard, **self.bundled, **near}
        if name in named:
            return named[name]
        found = folders.at_path(name, start) or folders.at_path(name, beside)
        if found and folders.declares_title(found):
            return found
        hint = f"That is a library. Write 'include: [{name}]'." if name in self.libraries else suggest(name, named)
        hint = hint or (
            "Name a bundled title (see 'railwright list'), or give the path of a folder or YAML file that has "
            "'format' and 'id', such as ../my-title."
        )
        self.report.error(NO_SUCH_GAME, extends.place, f"There is no title {quote(name)} to extend.", hint)
        return None

    def title(self) -> Layer:
        return title_among(list(self.layers.values()))

    def named(self, name: str) -> Layer | None:
        """The layer in the stack that is called VARIANT, TITLE or TITLE/VARIANT."""
        title, _, own = name.rpartition("/")
        for layer in self.layers.values():
            if (
                layer.id == own
                and layer.title_or_variant
                and (not title or any(base.id == title for base in layer.under))
            ):
                return layer
        return None

    def variants(self) -> dict[str, Path]:
        found: dict[str, Path] = {}
        for layer in self.layers.values():
            own = folders.variants_of(layer.folder) if layer.folder else {}
            found |= own | {f"{layer.id}/{name}": path for name, path in own.items()}
        return found

    def add_variant(self, name: str) -> None:
        own, title = self.variants(), self.title()
        path = own.get(name) or (folders.at_path(name, Path()) if name else None) or self.bundled.get(name)
        # A library may be tried out, and its scenarios run, as if it were a variant.
        path = path or self.libraries.get(name)
        if path is None:
            self.not_found(name, f"variant of {title.id}", [key for key in own if "/" not in key])
            return
        if folders.real(path) in self.layers:
            return
        before = list(self.layers.values())
        layer = self.add(path, [], stacked=True)
        added = [other for other in self.layers.values() if other not in before and not other.standard]
        place = layer.header.get("extends", layer.root).place
        # A complete title brings its own map. A variant for any title of a family does not.
        foreign = [other for other in added if other.bundled_title or (title not in other.under and _complete(other))]
        foreign += [other for other in layer.under if other.standard and other not in before]
        new_ids = {other.id for other in added if other.title_or_variant}
        twin = next((other for other in before if other.id in new_ids and other.title_or_variant), None)
        if foreign:
            what = "a title of its own" if foreign[0] is layer else f"a variant of {foreign[0].id}"
            hint = f"Stack it on the game that it was written for, or have it say 'extends: {title.id}'."
            self.report.error(WRONG_BASE, place, f"{layer.id} is {what}, so it cannot be stacked on {title.id}.", hint)
        elif twin:
            also = [(twin.root.place, "the other one")]
            message = f"Two of the stacked variants have the id {quote(twin.id)}."
            self.report.error(WRONG_BASE, layer.root.place, message, "Give one of them another id.", also=also)
        else:
            for other in added:
                other.under |= {title, *title.under}
            return
        self.layers = {key: other for key, other in self.layers.items() if other in before}
        self.whole = False

    def not_found(self, name: str, kind: str, known: Iterable[str]) -> None:
        path = Path(name)
        message = f"There is no {kind}, file or folder called {quote(name)}."
        if name in self.standard:
            message = f"{name} is a set of rules, not a game."
            hint = f"Write a title that says 'extends: {name}'."
        elif name in self.libraries:
            message = f"{name} is a library, not a game."
            hint = f"Write 'include: [{name}]' in a title or variant, or try it with --with {name}."
        elif name and folders.is_folder(path):
            message = f"The folder {name} holds no YAML files."
            inner = [(path / other).as_posix() for other in folders.titles_in(path)]
            hint = "A title's files end in .yaml or .yml, such as game.yaml."
            if inner:
                hint = f"Did you mean '{inner[0]}'?"
        elif name and folders.exists(path):
            message = f"{name} is not a YAML file."
            hint = "A title's files end in .yaml or .yml. Rename it."
        else:
            near = [(path.parent / other.name).as_posix() for other in folders.entries(path.parent)]
            known = [other for other in known if other.startswith(name.partition("/")[0] + "/")] or list(known)
            hint = suggest(name, [*known, *near]) or choices(name, known) or "Give the path of its file or folder."
        self.report.error(NO_SUCH_GAME, None, message, hint)
        self.whole = False

    def check_requirements(self) -> None:
        """Checks `requires` and `excludes`."""
        known = self.variants()
        for layer in self.layers.values():
            for node in layer.listed("requires"):
                name = str(node.value)
                if other := self.named(name):
                    layer.under |= {other, *other.under} - {layer}
                    continue
                hint = (name not in known and suggest(name, known)) or f"Add --with {name}."
                self.report.error(MISSING_VARIANT, node.place, f"{layer.id} requires the variant {quote(name)}.", hint)
                self.whole = False
            for node in layer.listed("excludes"):
                name = str(node.value)
                if other := self.named(name):
                    message = f"{layer.id} cannot be played together with {other.id}."
                    also = [(other.root.place, f"{other.id} is stacked too")]
                    self.report.error(EXCLUDED_VARIANT, node.place, message, "Leave one of them out.", also=also)
                    self.whole = False
                elif name not in known and (guess := suggest(name, {*known} - {layer.id})):
                    self.report.warning(NO_SUCH_GAME, node.place, f"There is no variant {quote(name)}.", guess)

    def ordered(self) -> list[Layer]:
        """As given, but with each layer after those that it requires. Two that require each other stay as given."""
        waiting = list(self.layers.values())
        done: list[Layer] = []
        while waiting:
            ready = next((layer for layer in waiting if layer.under.isdisjoint(waiting)), waiting[0])
            waiting.remove(ready)
            ready.under = {lower for other in ready.under if other in done for lower in (other, *other.under)}
            done.append(ready)
        return done


def _complete(layer: Layer) -> bool:
    return "map" in layer.root.entries and "trains" in layer.root.entries
