"""A copy of Railwright with one new name of each kind, added as a developer would add it.

The copy runs in a process of its own, so nothing of Railwright may be imported at the top of this module.
"""

import shutil
import sys
from pathlib import Path

RUNTIME = "runtime/railwright_runtime"
LANGUAGE = "compiler/railwright/stages/language"

# What is added at the end of each file.
ADDITIONS = {
    f"{RUNTIME}/contract/names.py": """
PRIMITIVES.update(dict.fromkeys(
    "functions fields builtins effects effect_fields closing steps step_fields events facts verbs verb_facts "
    "where_facts types values inner_values flows templates items".split(), "For the test."
))
""",
    f"{RUNTIME}/contract/events.py": '''
from railwright_runtime.contract.types import Needs

class Tipped(TypedDict):
    """A tip was paid."""
    event: Annotated[Literal["tipped"], Needs("events")]
    player: PlayerName

Event = Event | Tipped
RoundEnded.__annotations__["company"] = Annotated[CompanyId, Needs("facts")]
''',
    f"{RUNTIME}/functions/game.py": '''
@function("luck", needs="functions")
def luck(engine: Engine) -> int:
    """A number."""
    return 7

@function("game.mood", needs="fields")
def mood(engine: Engine) -> int:
    """A number."""
    return 8

@function("Company.asleep", needs="fields")
def asleep(engine: Engine, company: CompanyId) -> bool:
    """Never."""
    return False

@function("Holder.thirst", needs="fields")
def thirst(engine: Engine, holder: HolderId) -> int:
    """A number."""
    return 9
''',
    f"{RUNTIME}/effects/play.py": '''
from railwright_runtime.contract.types import Needs, TileId

@effect("tip", needs="effects")
def tip(engine: Engine, player: PlayerName, times: Annotated[int, Needs("effect_fields")] = 1) -> None:
    """Pays a player the value `tip_size`."""
    engine.pay("bank", player, times * engine.value("tip_size"), "tip")
    engine.emit({"event": "tipped", "player": player})

@effect("close_tiles", keyword="close", needs="closing")
def close_tiles(engine: Engine, items: Sequence[TileId]) -> None:
    """Does nothing to tiles."""
''',
    f"{RUNTIME}/steps/fields.py": """
STEP_FIELDS["politely"] = StepField("bool", "With thanks.", needs="step_fields")
""",
    f"{RUNTIME}/steps/__init__.py": '''
from railwright_runtime.contract.types import Field

class Rest(Dividend):
    """Another step."""
    kind = "rest"
    needs = "steps"

STEPS["rest"] = Rest
LayTile.takes += ("politely",)
Par.where_facts = {**Par.where_facts, "toll": Field("number", needs="where_facts")}
Par.where_excludes = lambda *args, **facts: Step.where_excludes(*args, toll=9, **facts)
''',
    f"{RUNTIME}/core/vetoes.py": """
from railwright_runtime.contract.types import Field

FORBIDDABLE["whistle"] = Forbiddable("Whistling.", {"company": "Company"}, needs="verbs")
FORBIDDABLE["par"].facts["toll"] = Field("number", needs="verb_facts")
""",
    f"{LANGUAGE}/types.py": """
TYPES["Hat"] = Type("a hat", "A hat.", needs="types")
""",
    f"{LANGUAGE}/keywords.py": """
BUILTINS["tally"] = Builtin("tally(list) -> number", "how many items.", needs="builtins")
""",
    f"{LANGUAGE}/checker/calls.py": """
LOWERINGS["tally"] = lambda checker, word, *others: _count(checker, "count", *others)
""",
    f"{LANGUAGE}/items/__init__.py": """
KINDS["choose"] = KINDS["choose"]._replace(needs="items")
""",
    "data/standard/core/values.yaml": """
  tip_size:
    text: What a tip comes to.
    needs: values
    base: 2 * tip_unit
  tip_unit:
    text: Half a tip, which is {tip_unit}.
    needs: inner_values
    base: 5
""",
    "data/standard/core/later.yaml": """
flows:
  tipping:
    needs: flows
    do: [{id: first, pay: {from: bank, to: "players[0]", amount: luck + tip_unit + game.mood}}]
templates:
  generous:
    needs: templates
    triggers:
      start: {when: game_started, do: [{call: tipping}]}
""",
}


def make_copy(root, folder):
    for name in ("compiler", "runtime", "schema", "data/standard", "data/1889"):
        shutil.copytree(root / name, folder / name)
    (folder / "docs").mkdir()
    for name in ("pyproject.toml", "docs/reference.md", "docs/steps.md", "docs/moves.md"):
        shutil.copy(root / name, folder / name)
    for name, text in ADDITIONS.items():
        with (folder / name).open("a", encoding="utf-8") as file:
            file.write(text)


def import_paths(folder):
    return [str(Path(folder) / "compiler"), str(Path(folder) / "runtime")]


def enter(folder):
    sys.path[:0] = import_paths(folder)


def compile_file(path):
    """The bundle or None, and each diagnostic's code and hint."""
    from railwright.stages.pipeline import compile_sources

    compiled = compile_sources(path)
    return compiled.bundle, [(each.code, each.hint) for each in compiled.diagnostics]


def ask(path, queries, bundle=None):
    """The answers at the start of a game of A and B, played by this title or by a stored bundle of it."""
    from railwright.diagnostics import Report
    from railwright.stages.language.queries import Queries, answer
    from railwright.stages.pipeline import compile_sources
    from railwright_runtime import Game

    compiled = compile_sources(path)
    game = Game(bundle or compiled.require(), ["A", "B"])
    reader = Queries(compiled.title, compiled.require(), game.players, Report())
    return [answer(game, reader.read(query, ())) for query in queries]


def explain(bundle, value):
    from railwright_runtime import Game

    return Game(bundle, 2).explain(value)["terms"][-1]["total"]
