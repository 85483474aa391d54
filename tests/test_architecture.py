"""No title or library lives in Python, the runtime stands alone, and nothing that a user writes can be run."""

import ast
import inspect
import json
import re
import subprocess
import sys

import pytest
import yaml

from railwright.stages.load.folders import bundled
from railwright_runtime import Game
from tests.support import ROOT, TITLES, bundle

RUNTIME = sorted((ROOT / "runtime").rglob("*.py"))
SOURCES = sorted((ROOT / "compiler").rglob("*.py")) + RUNTIME
LIBRARIES = [path for path in sorted((ROOT / "data/standard").iterdir()) if path.name not in ("core", "classic")]
# Ids of later titles that are also compass points, a megabyte, an SVG path, Python's `ABC` or a pattern's placeholder.
HOMONYMS = {"N", "E", "NW", "SE", "SW", "MB", "M2", "ABC", "Y", "TAG"}


@pytest.fixture(scope="module")
def trees():
    return {path.relative_to(ROOT).as_posix(): ast.parse(path.read_text(encoding="utf-8")) for path in SOURCES}


def sources_in(folder):
    """A title's or a library's YAML as plain text and lists, which is far quicker than compiling it."""
    paths = [path for path in folder.rglob("*.yaml") if "scenarios" not in path.parts]
    return [yaml.load(path.read_text(encoding="utf-8"), yaml.CBaseLoader) for path in paths]


def declared(sources, *sections):
    return {name for source in sources for section in sections for name in source.get(section, ())}


@pytest.fixture(scope="module")
def ids():
    found = {game for game in bundled() if not game.startswith("standard")}
    for title in {game.partition("/")[0] for game in found}:
        sources = sources_in(ROOT / "data" / title)
        found |= declared(sources, "companies", "cards")
        found |= declared([source["map"] for source in sources if "map" in source], "hexes")
    found -= HOMONYMS
    for game in TITLES:
        data = bundle(game)
        found |= {game.partition("/")[0], game.rpartition("/")[2]}
        found |= {each["id"] for each in (*data["companies"], *data["cards"], *data["map"]["hexes"])}
    return found


def is_stock_round_label(call):
    return getattr(call.func, "id", None) == "say" and getattr(call.args[0], "value", None) == "SR"


def words_in_logic(tree):
    """Names, numbers, strings and their words, but not docstrings. Inside a longer string, one letter is no id."""
    nodes = list(ast.walk(tree))
    docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
    # The sheets' short word for a stock round is also one company's id.
    wording = {n.args[0] for n in nodes if isinstance(n, ast.Call) and n.args and is_stock_round_label(n)}
    for node in nodes:
        if isinstance(node, ast.Constant) and node not in docstrings and node not in wording:
            yield from ((node.lineno, word) for word in {str(node.value), *re.findall(r"[\w&-]{2,}", str(node.value))})
        for field in ("id", "attr", "name", "arg"):
            if isinstance(word := getattr(node, field, None), str):
                yield node.lineno, word


def imports(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module.partition(".")[0]


def test_the_search_finds_an_id_wherever_it_hides(ids):
    source = "if card == 'tax_haven' or title in (1830, 1861): stockholm = f'{x} at B11 for BIG4'"
    found = {word for _, word in words_in_logic(ast.parse(source))}
    assert found & ids == {"tax_haven", "1830", "1861", "stockholm", "B11", "BIG4"}


def test_no_title_card_company_or_hex_is_named_in_python(trees, ids):
    found = [
        f"{name}:{line} {word}" for name, tree in trees.items() for line, word in words_in_logic(tree) if word in ids
    ]
    assert found == []


@pytest.fixture(scope="module")
def library_names():
    """Each library's id, and what it declares. A name of one word, such as `minor`, is the hobby's and not its own."""
    sources = [source for folder in LIBRARIES for source in sources_in(folder)]
    names = declared(sources, "templates", "flows", "values", "vars", "params")
    standard = [source for name in ("core", "classic") for source in sources_in(ROOT / "data/standard" / name)]
    names -= declared(standard, "templates", "flows", "values", "vars", "params")
    return {name for name in names if "_" in name} | {folder.name for folder in LIBRARIES}


def names_looked_up(tree):
    """Python can reach a rule only by a string: its bare name, or a path such as `flows.borrow` or `standard/loans`."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Constant) and isinstance(node.value, str) and not re.search(" |://", node.value):
            yield from ((node.lineno, part) for part in re.split("[./]", node.value))


def test_the_search_finds_a_library_wherever_it_hides(library_names):
    source = "if 'standard/loans' in layers or rule == 'flows.hidden_draft': engine.value('loan_limit')"
    found = {name for _, name in names_looked_up(ast.parse(source))}
    assert found & library_names == {"loans", "hidden_draft", "loan_limit"}


def test_no_library_is_named_in_python(trees, library_names):
    """Only an export may know a library's template, in order to fill in the other tool's field for the same rule."""
    templates = declared([source for folder in LIBRARIES for source in sources_in(folder)], "templates")
    found = [
        f"{path}:{line} {name}"
        for path, tree in trees.items()
        for line, name in names_looked_up(tree)
        if name in library_names and not (name in templates and "/outputs/export/" in path)
    ]
    assert found == []


def test_the_runtime_imports_only_the_standard_library(trees):
    used = {module for name, tree in trees.items() if name.startswith("runtime/") for module in imports(tree)}
    used -= {"railwright_runtime"}
    assert used and used <= sys.stdlib_module_names - {"importlib", "os", "pathlib", "pickle", "socket", "subprocess"}


def test_the_runtime_plays_with_nothing_else_installed():
    program = (
        f"import sys, json; sys.path.append({str(ROOT / 'runtime')!r}); from railwright_runtime import Game;"
        "game = Game(json.load(sys.stdin), 2); game.apply({'do': 'pass'}); print(game.pending()['by'])"
    )
    done = subprocess.run(
        [sys.executable, "-I", "-S", "-c", program], input=json.dumps(bundle("1889")), capture_output=True, text=True
    )
    assert (done.stdout, done.stderr) == ("Player 2\n", "")


def names_used_on_others(tree):
    """Each attribute of anything but `self`, each keyword argument, and each constant, which `getattr` could take."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Attribute) and ast.unparse(node.value) != "self":
            yield node.lineno, node.attr
        elif isinstance(node, ast.keyword):
            yield node.lineno, node.arg
        elif isinstance(node, ast.Constant):
            yield node.lineno, node.value


def test_the_compiler_keeps_out_of_a_games_private_state(trees):
    game = Game(bundle("1889"), 2)
    names = [*dir(game), *dir(game.rules), *inspect.signature(Game).parameters]
    private = {name for name in names if name.startswith("_") and not name.startswith("__")}
    sample = ast.parse("table.game._state.cash; getattr(game, '_engine')(); self._state")
    assert {name for _, name in names_used_on_others(sample)} & private == {"_state", "_engine"}
    found = [
        f"{path}:{line} {name}"
        for path, tree in trees.items()
        if path.startswith("compiler/")
        for line, name in names_used_on_others(tree)
        if name in private
    ]
    assert found == []


def test_no_folder_of_tests_hides_a_standard_module():
    """Pytest imports a folder with an `__init__.py` by its bare name, in place of any module of that name."""
    packages = {path.parent.name for path in (ROOT / "tests").rglob("__init__.py")}
    assert packages & sys.stdlib_module_names == set()


def test_nothing_runs_text_as_code(trees):
    for name, tree in trees.items():
        used = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
        assert not used & {"eval", "exec", "compile", "__import__"}, name
        assert not set(imports(tree)) & {"pickle", "marshal", "runpy"}, name
