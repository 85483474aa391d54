"""A program written against the release keeps working. Later releases may add to the interface, and never remove."""

import importlib
import inspect
import json
import operator
from pathlib import Path

import click
import pytest

from railwright import TitleError, compile_title
from railwright.cli import main
from railwright.graph import board_graph, reachable_stops, track_graph, upgrade_graph
from railwright_runtime import Game, GameError, IllegalMove, RuleError
from tests.corpus.comparing import differences, key_paths
from tests.corpus.serving import workbench
from tests.corpus.stored import read_json, run

INTERFACE = read_json("interface.json")
POSITIONAL = ("POSITIONAL_ONLY", "POSITIONAL_OR_KEYWORD")
VARIADIC = ("VAR_POSITIONAL", "VAR_KEYWORD")


@pytest.mark.parametrize("name", INTERFACE["api"])
def test_a_public_name_takes_the_arguments_that_it_took(name):
    module, _, attribute = name.partition(":")
    public = operator.attrgetter(attribute)(importlib.import_module(module))
    released = INTERFACE["api"][name]
    if released is None:
        assert isinstance(public, type | property)
        return
    parameters = dict(inspect.signature(public).parameters)
    order = list(parameters)
    for index, old in enumerate(released):
        new = parameters.pop(old["name"])
        assert new.kind.name in (old["kind"], "POSITIONAL_OR_KEYWORD")
        if old["kind"] in POSITIONAL:
            assert order[index] == old["name"]
        if "default" in old:
            assert repr(new.default) == old["default"]
    required = [new.name for new in parameters.values() if new.default is new.empty and new.kind.name not in VARIADIC]
    assert required == []


def test_errors_keep_their_kinds_and_fields():
    assert issubclass(IllegalMove, GameError) and issubclass(RuleError, GameError)
    with pytest.raises(TitleError) as caught:
        compile_title("broken/typo.yaml")
    diagnostic = caught.value.diagnostics[0]
    assert (diagnostic.severity, diagnostic.code) == ("error", "unknown-key")
    assert "prise" in diagnostic.message and "price" in diagnostic.hint
    assert (diagnostic.as_json()["line"], diagnostic.as_json()["column"]) == (5, 7)


def graph_as_json(graph):
    nodes = sorted([repr(node), data] for node, data in graph.nodes(data=True))
    edges = sorted([repr(start), repr(end), data] for start, end, data in graph.edges(data=True))
    return {"nodes": nodes, "edges": edges}


def test_the_api_gives_what_it_gave():
    released = read_json("api-results.json")
    game = Game.load(read_json(f"games/{released['game']}.json"), released["at"])
    track = track_graph(game.rules.bundle, {"J3": ("8", 3)})
    now = released | {
        "view": game.view(game.players[0]),
        "run": game.run(released["company"]),
        "explain": game.explain("score", player=game.players[0]),
        "track_graph": graph_as_json(track),
        "board_graph": graph_as_json(board_graph(game)),
        "upgrade_graph": graph_as_json(upgrade_graph(game.rules.bundle)),
    }
    assert differences(released, json.loads(json.dumps(now))) == []
    assert list(reachable_stops(track, ["K4-0"])) == ["J1-0"]


@pytest.mark.parametrize("name", INTERFACE["commands"])
def test_a_command_takes_the_arguments_and_flags_that_it_took(name):
    released = INTERFACE["commands"][name]
    parameters = main.get_command(click.Context(main), name).params
    options = {flag: each for each in parameters if isinstance(each, click.Option) for flag in each.opts}
    for flag, old in released["options"].items():
        new = options.pop(flag)
        assert new.is_flag == old["flag"], flag
        assert new.multiple or not old["repeats"], flag
        assert old["required"] or not new.required, flag
        if isinstance(new.type, click.Choice):
            assert old["choices"] and set(old["choices"]) <= set(new.type.choices), flag
    assert [flag for flag, option in options.items() if option.required] == []

    arguments = [each for each in parameters if isinstance(each, click.Argument)]
    for old in released["arguments"]:
        new = arguments.pop(0)
        assert old["required"] or not new.required
        assert new.nargs in (old["nargs"], -1)
    assert not any(argument.required for argument in arguments)


@pytest.mark.parametrize("call", INTERFACE["calls"])
def test_a_command_keeps_its_status_its_json_keys_and_its_file_names(call, tmp_path):
    released = INTERFACE["calls"][call]
    result = run(*(word.replace("OUT", str(tmp_path)) for word in call.split()))
    assert result.exit_code == released["status"], result.output
    try:
        printed = [json.loads(result.stdout)]
    except ValueError:
        printed = [json.loads(line) for line in result.stdout.splitlines()]
    assert sorted(set(released["keys"]) - key_paths(printed)) == []
    assert [name for name in released["files"] if not (tmp_path / name).is_file()] == []


def test_the_workbench_answers_at_each_of_its_routes(tmp_path):
    with workbench("1889", "--save", tmp_path / "game.json") as server:
        for request in INTERFACE["workbench"]:
            body = request["body"]
            if body and "text" in body:
                body = body | {"text": Path(body["text"].removeprefix("@")).read_text(encoding="utf-8")}
            status, media_type, content = server.request(request["path"], body)
            assert (status, media_type) == (200, request["type"]), (request["path"], content)
            assert [key for key in request["keys"] if key not in content] == [], request["path"]
