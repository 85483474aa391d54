"""`railwright engine`, as a careful or a careless client would use it."""

import functools
import io
import json
import subprocess
import sys
import tracemalloc

import pytest
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st

from railwright.cli import main
from railwright.play.protocol import lines, methods, serve, server
from railwright.play.protocol.errors import ErrorCode
from railwright.stages.validate.schemas import validator
from railwright_runtime import Game, Rules
from tests.compiler.sources import clean, variant
from tests.node import ajv_faults
from tests.support import bundle

BID = {"by": "Ann", "do": "bid", "card": "MF", "price": 35}
RUNNING = {
    "start": "turns",
    "tiles": {"J3": ["8", 3]},
    "players": {"Ann": {"shares": {"KO": 50}}},
    "companies": {"KO": {"par": 100, "stations": ["K4"], "trains": ["2"]}},
}


@functools.cache
def rules(game="1889"):
    return Rules(bundle(game))


def call(method, /, **params):
    return {"jsonrpc": "2.0", "id": method, "method": method, "params": params}


def notification(method, /, **params):
    return {"jsonrpc": "2.0", "method": method, "params": params}


NEW = call("new", players=["Ann", "Bo"])


def as_line(message):
    return (message if isinstance(message, bytes) else json.dumps(message).encode()) + b"\n"


def answers(data, title=None):
    output = io.BytesIO()
    serve(title or rules(), io.BytesIO(data), output)
    return [json.loads(line) for line in output.getvalue().decode("ascii").splitlines()]


def talk(*messages, title=None):
    return answers(b"".join(map(as_line, messages)), title)


def results(*messages, title=None):
    return [answer["result"] for answer in talk(*messages, title=title)]


def failure(message, title=None):
    """The answer to a message that fails, once it is seen that the game and the process are none the worse."""
    *_, before, answer, after = talk(NEW, call("apply", move=BID), call("view"), message, call("view"), title=title)
    assert before["result"] == after["result"]
    assert validator("engine.schema.json#/$defs/ErrorResponse").is_valid(answer), answer
    return answer


def test_each_method_gives_what_game_does_and_fits_its_schemas():
    game = Game(rules(), ["Ann", "Bo"], position=RUNNING)
    saved = game.save()
    account = game.run("KO")
    passing = {"by": "KO", "do": "pass"}
    exchanges = [
        (NEW, {"players": ["Ann", "Bo"]}),
        (call("load", saved=saved), {"players": ["Ann", "Bo"]}),
        (call("pending"), game.pending()),
        (call("legal", do="pass"), list(game.legal(do="pass"))),
        (call("run", company="KO"), account),
        (call("run", company="KO", routes=account["routes"]), game.run("KO", account["routes"])),
        (call("explain", value="train_limit", args={"company": "KO"}), game.explain("train_limit", company="KO")),
        (call("explain", value="operating_order"), game.explain("operating_order")),
        (call("check", move={"do": "withhold"}), game.check({"do": "withhold"})),
        (call("check", move=passing), None),
        (call("apply", move=passing), game.apply(passing)),
        (call("apply", move={"do": "run"}), game.apply({"do": "run"})),
        (call("view", player="Bo"), game.view("Bo")),
        (call("save"), game.save()),
        (call("undo"), game.undo()),
        (call("result"), None),
        (call("apply", move={"do": "end_game"}), game.apply({"do": "end_game"})),
        (call("result"), game.result()),
        (call("pending"), None),
        (call("legal"), []),
    ]
    requests = [request for request, _ in exchanges]
    responses = talk(*requests)
    assert [response["result"] for response in responses] == [expected for _, expected in exchanges]
    assert account["revenue"] > 0 and {request["method"] for request in requests} == methods.METHODS.keys()
    checks = [("engine.schema.json", message) for message in (*requests, *responses, requests, responses)]
    checks += [(f"engine.schema.json#/$defs/{each['id'].capitalize()}Result", each["result"]) for each in responses]
    assert set(ajv_faults(checks, strict=False)) == {None}


def test_a_range_has_both_ends_and_its_step(tmp_path):
    fives = Rules(clean(variant(tmp_path, "values: {bid_multiple: 50}")))
    _, [offer] = results(NEW, call("legal", card="MF"), title=fives)
    assert offer["price"] == {"min": 35, "max": 385, "step": 50}


@pytest.mark.parametrize("request_id", [0, -1, 1.5, 2**70, "", "ö\u2028\n", "\ud800", None])
def test_an_id_comes_back_as_it_was_sent(request_id):
    good, bad = talk(NEW | {"id": request_id}, call("nothing") | {"id": request_id})
    assert (good["id"], bad["id"], "result" in good) == (request_id, request_id, True)


def test_a_notification_is_carried_out_and_never_answered():
    quiet = [notification("new", players=["Ann", "Bo"]), notification("apply", move=BID)]
    quiet += [notification("apply", move=BID), notification("nothing"), [notification("pending")]]
    [pending] = results(*quiet, call("pending"))
    assert pending["by"] == "Bo"


def test_a_batch_is_answered_in_order_past_any_failure():
    [batch] = talk([NEW, 7, notification("apply", move=BID), call("apply", move=BID), [], call("pending")])
    codes = [(answer["id"], answer.get("error", {}).get("code")) for answer in batch]
    assert codes == [("new", None), (None, -32600), ("apply", 1), (None, -32600), ("pending", None)]
    assert batch[-1]["result"]["by"] == "Bo"


@pytest.mark.parametrize(
    ("line", "code", "words"),
    [
        (b"{", -32700, "never closed"),
        (b"hello", -32700, "column 1"),
        (b"{}{}", -32700, "column 3"),
        (b"\0", -32700, "column 1"),
        (b'{"a": "\xff"}', -32700, "byte 8 is not UTF-8"),
        ("{}".encode("utf-16"), -32700, "not UTF-8"),
        (b'{"id": NaN}', -32700, "NaN"),
        (b'{"id": -Infinity}', -32700, "Infinity"),
        (b'{"id": 1e999}', -32700, "too large"),
        (b"9" * 5000, -32700, "too many digits"),
        (b'{"id": 1, "id": 2}', -32700, "'id' twice"),
        (b"[" * 201 + b"]" * 201, 4, "200 deep"),
        (b'{"a":' * 100_000, 4, "200 deep"),
        (b"[]", -32600, "at least one"),
        (b"null", -32600, "an object"),
        (NEW | {"id": True}, -32600, "An id"),
        (NEW | {"id": [1]}, -32600, "An id"),
        ({"jsonrpc": "2.0", "method": 1}, -32600, "its method"),
        ([call("undo")] * (server.LARGEST_BATCH + 1), 4, "1,000 requests"),
    ],
    ids=lambda part: repr(part)[:20],
)
def test_an_unreadable_line_gets_an_error_with_a_null_id(line, code, words):
    answer = failure(line)
    assert (answer["id"], answer["error"]["code"]) == (None, code) and words in answer["error"]["message"]


@pytest.mark.parametrize(
    ("message", "code", "words"),
    [
        (NEW | {"jsonrpc": "1.0"}, -32600, '"2.0"'),
        (NEW | {"parms": {}}, -32600, "'parms'"),
        (NEW | {"params": None}, -32600, "an object"),
        (call("aply"), -32601, "Did you mean 'apply'?"),
        (call("_start"), -32601, "no method"),
        (NEW | {"params": [3]}, -32602, "by name"),
        (call("new"), -32602, "needs the parameter players"),
        (call("new", players=3, sead=1), -32602, "'sead'. It has: players, seed"),
        (call("new", players=9), -32602, "2 to 6"),
        (call("new", players=True), -32602, "a count or a list"),
        (call("new", players=3, seed="x"), -32602, "seed"),
        (call("undo", self=1), -32602, "It has: none"),
        (call("legal", self=1), -32602, "'self'"),
        (call("legal", by="Zed"), -32602, "'Zed'"),
        (call("pending", player="Zed"), -32602, "'Zed'"),
        (call("view", log="no"), -32602, "true or false"),
        (call("apply", move="pass"), -32602, "an object"),
        (call("explain", value="score", args=[]), -32602, "an object"),
        (call("explain", value="score"), -32602, "takes: player"),
        (call("run", company="ZZ"), -32602, "'ZZ'"),
        (call("load", saved={}), -32602, "not a saved"),
        (call("apply", move=BID), 1, "the turn of Bo"),
        (call("apply", move={"do": "bid", "card": "MF", "price": {"min": 40, "max": 420, "step": 1}}), 1, "whole"),
        (call("run", company="AR", routes=[{"train": "2", "stops": []}]), 1, "no 2-train"),
    ],
    ids=lambda part: repr(part)[-30:],
)
def test_a_mistaken_request_is_told_why(message, code, words):
    answer = failure(message)
    assert (answer["id"], answer["error"]["code"]) == (message["id"], code) and words in answer["error"]["message"]


def test_a_move_of_the_wrong_kind_is_told_only_the_kinds_that_are_pending():
    in_the_draft = (call("new", players=3), call("pending"), call("check", move={"do": "dance"}))
    _, pending, refusal = results(*in_the_draft, title=rules("1846"))
    assert pending["verbs"] == ["choose"] and refusal.endswith("Those open now are: choose.")


def test_a_saved_game_that_fails_late_says_where_and_is_not_opened():
    saved = Game(rules(), ["Cy", "Di"]).save() | {"moves": [{"do": "pass"}, {"do": "withhold"}]}
    error = failure(call("load", saved=saved))["error"]
    assert (error["code"], error["data"]) == (ErrorCode.REFUSED, {"move": 2})
    assert results(call("load", saved=saved, at=1), call("pending"))[1]["by"] == "Di"


def test_a_failing_rule_is_not_a_refused_move(tmp_path):
    body = (
        "triggers: {broken: {when: auction_won, do: [{pay: {from: bank, to: e.player, amount: 1 / (e.price - 20)}}]}}"
    )
    buying = call("apply", move={"do": "bid", "card": "TER", "price": 20})
    error = failure(buying, Rules(clean(variant(tmp_path, body))))["error"]
    assert (error["code"], error["data"]) == (ErrorCode.RULE_FAILED, {"rule": "triggers.broken"})


def test_a_fault_of_our_own_goes_to_standard_error(monkeypatch, capsys):
    monkeypatch.setattr(Game, "result", lambda game: 1 / 0)
    assert failure(call("result"))["error"]["code"] == ErrorCode.INTERNAL_ERROR
    assert "ZeroDivisionError" in capsys.readouterr().err


def test_there_is_no_game_before_new_and_nothing_to_undo_after_it():
    params = {"check": {"move": BID}, "apply": {"move": BID}, "run": {"company": "AR"}, "explain": {"value": "score"}}
    early = [call(method, **params.get(method, {})) for method in methods.METHODS if method not in ("new", "load")]
    *refused, _, undone = talk(*early, NEW, call("undo"))
    assert {answer["error"]["code"] for answer in refused} == {ErrorCode.NO_GAME}
    assert undone["error"]["code"] == ErrorCode.REFUSED


def test_a_loaded_game_keeps_its_own_rules_and_new_goes_back():
    other = call("load", saved=Game(rules("1830"), 3).save())
    _, loaded, _, fresh = results(other, call("view"), NEW, call("view"))
    assert "PRR" in loaded["companies"] and "AR" in fresh["companies"]


def test_the_quirks_of_other_languages_are_taken():
    data = b"\xef\xbb\xbf" + json.dumps(NEW).encode() + b"\r\n\n \t\r\n"
    data += as_line(call("apply", move=BID | {"price": 35.0})) + json.dumps(call("undo") | {"params": []}).encode()
    _, _, undone = answers(data)
    assert json.dumps(undone["result"]) == json.dumps(BID)


def test_a_line_may_be_as_long_as_the_limit_and_no_longer(monkeypatch):
    monkeypatch.setattr(lines, "LONGEST_LINE", 200)
    fits, too_long = (json.dumps(NEW).encode().ljust(length) for length in (200, 201))
    for ending in (b"\n", b""):
        assert "result" in answers(fits + ending)[0]
        assert [answer["error"]["code"] for answer in answers(too_long + ending)] == [ErrorCode.TOO_LARGE]


def test_a_line_that_is_too_long_is_never_held(monkeypatch, tmp_path):
    monkeypatch.setattr(lines, "LONGEST_LINE", 100_000)
    (tmp_path / "requests").write_bytes(b"x" * 20_000_000 + b"\n" + as_line(NEW))
    title, output = rules(), io.BytesIO()
    with (tmp_path / "requests").open("rb") as requests:
        tracemalloc.start()
        serve(title, requests, output)
        _, peak = tracemalloc.get_traced_memory()
        tracemalloc.stop()
    refused, started = map(json.loads, output.getvalue().splitlines())
    assert (refused["error"]["code"], "result" in started, peak < 2_000_000) == (ErrorCode.TOO_LARGE, True, True)


def test_a_shuffle_is_not_listed_but_can_be_drawn(monkeypatch, tmp_path):
    monkeypatch.setattr(methods, "MOST_OFFERS", 100)
    body = "triggers: {deal: {when: game_started, do: [{draw: {name: order, from: hexes, count: 30}}]}}"
    title = Rules(clean(variant(tmp_path, body)))
    start = call("new", players=2, seed=None)
    _, listed, pending = talk(start, call("legal"), call("pending"), title=title)
    assert listed["error"]["code"] == ErrorCode.TOO_LARGE
    results(start, call("apply", move={"do": "draw", "outcome": pending["result"]["options"][:30]}), title=title)


def test_what_is_safe_for_a_player_shows_no_other_players_secret(tmp_path):
    choice = "{choose: {name: pick, by: game.priority, from: '[7771, 7772]', secret: true}}"
    title = Rules(clean(variant(tmp_path, f"triggers: {{ask: {{when: game_started, do: [{choice}]}}}}")))

    def shown_to(player):
        asked = [call("pending", player=player), call("view", player=player)]
        asked += [call("legal", by=player)] if player else []
        choosing = call("apply", move={"do": "choose", "choice": 7771})
        return ["7771" in json.dumps(result) for result in results(NEW, *asked, choosing, asked[1], title=title)]

    assert shown_to("Ann") == [False, True, True, True, False, True]
    assert not any(shown_to("Bo") + shown_to(None))
    assert results(NEW, call("pending"), title=title)[1]["options"] == [7771, 7772]


WORDS = st.sampled_from(["Ann", "AR", "MF", "bid", "use", "pass", "score", "cert_limit", "hold_limit", "K4", ""])
KEYS = st.sampled_from(["do", "by", "card", "price", "action", "player", "company", "train", "stops", "moves"])
ANYTHING = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False, allow_infinity=False) | WORDS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=4),
    max_leaves=6,
)


@pytest.mark.parametrize("method", ["new", "pending", "legal", "apply", "view", "run", "explain", "load"])
@given(data=st.data())
def test_no_value_of_a_parameter_is_our_fault(method, data):
    names = [each.name for each in methods.PARAMETERS[method]]
    if method == "legal":
        params = data.draw(st.dictionaries(KEYS, ANYTHING, max_size=2))
    else:
        params = {name: data.draw(WORDS | ANYTHING) for name in names}
    _, answer = talk(NEW, call(method, **params))
    assert answer.get("error", {}).get("code") != ErrorCode.INTERNAL_ERROR


def engine(*arguments):
    return CliRunner().invoke(main, ["engine", *map(str, arguments)], input=as_line(NEW) + as_line(call("save")))


def test_the_game_is_a_title_a_variant_or_a_bundle(tmp_path):
    (tmp_path / "built.rules.json").write_text(json.dumps(bundle("1889/beginner")))
    for arguments in (["1889/beginner"], ["1889", "--with", "beginner"], [tmp_path / "built.rules.json"]):
        done = engine(*arguments)
        saved = json.loads(done.stdout.splitlines()[1])["result"]
        assert (done.exit_code, saved["bundle"]["rules"]) == (0, bundle("1889/beginner")["rules"])


def test_a_game_that_cannot_be_used_leaves_standard_output_empty(tmp_path):
    (tmp_path / "other.json").write_text("[]")
    for arguments, status, words in [
        (["1898"], 1, "no-such-game"),
        ([tmp_path / "other.json"], 1, "not a Railwright bundle"),
        ([tmp_path / "missing.json"], 1, "missing.json"),
        ([tmp_path / "other.json", "--with", "beginner"], 2, "--with"),
    ]:
        done = engine(*arguments)
        assert (done.exit_code, done.stdout) == (status, "") and words in " ".join(done.stderr.split())


@pytest.mark.parametrize(("closed", "status"), [("stdin", 0), ("stdout", 1)])
def test_the_process_answers_at_once_and_ends_quietly(closed, status, tmp_path):
    (tmp_path / "game.json").write_text(json.dumps(bundle("1889")))
    command = [sys.executable, "-c", "from railwright.cli import main; main()", "engine", tmp_path / "game.json"]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, bufsize=0, **pipes) as process:
        process.stdin.write(as_line(NEW))
        assert json.loads(process.stdout.readline())["result"] == {"players": ["Ann", "Bo"]}
        getattr(process, closed).close()
        if closed == "stdout":
            process.stdin.write(as_line(NEW))
        assert (process.wait(60), process.stderr.read()) == (status, b"")
