"""The examples of docs/engine.md, run as they are printed."""

import json
import re
import shlex

import pytest
from click.testing import CliRunner

from railwright.cli import main
from railwright.play.protocol import lines, methods, server
from railwright.play.protocol.errors import ErrorCode
from tests.docs.pages import page
from tests.node import MODULES, node
from tests.support import ROOT

PAGE = page("engine.md")

# Each line under @ts-expect-error must be refused, or tsc fails. So types that said `any` would not pass.
CLIENT = """
import type { ApplyResult, LegalResult, Move, PendingResult, Request, Response, View } from "./engine";

const bid: Move = { do: "bid", card: "MF", price: 35 };
const use: Move = { do: "use", action: "buy_private", card: "MF", price: 35 };
export const requests: Request[] = [bid, use].map((move) => ({ jsonrpc: "2.0", method: "apply", params: { move } }));
export const spent = (events: ApplyResult): number[] => events.map((each) => (each.event === "paid" ? each.amount : 0));
export const least = (offers: LegalResult): number[] =>
  offers.map((each) => (each.do === "bid" && typeof each.price === "object" ? each.price.min : 0));
export const asked = (pending: PendingResult): string | undefined => pending?.by;
export const price = (view: View): number | null => view.companies["AR"].price;
export const code = (response: Response): number => ("error" in response ? response.error.code : 0);

// @ts-expect-error
export const noPrice: Move = { do: "bid", card: "MF" };
// @ts-expect-error
export const noVerb: Move = { do: "dance" };
// @ts-expect-error
export const noPlayers: Request = { jsonrpc: "2.0", id: 1, method: "new", params: { seed: 1 } };
// @ts-expect-error
export const notOfEveryEvent = (events: ApplyResult) => events[0].amount;
// @ts-expect-error
export const notText = (view: View): string => view.bank.cash;
"""


def test_the_exchange_is_what_the_engine_answers():
    sent, shown = ("".join(re.findall(rf"(?m)^{arrow} (.*\n)", PAGE)) for arrow in ("-->", "<--"))
    result = CliRunner().invoke(main, ["engine", "1889"], input=sent)
    assert shown and (result.exit_code, result.stdout) == (0, shown)


def test_the_page_has_every_method_parameter_code_and_limit():
    rows = dict(re.findall(r"(?m)^\| `(\w+)` \|([^|]*)\|[^|]*\|$", PAGE))
    assert list(rows) == list(methods.METHODS)
    for method, parameters in methods.PARAMETERS.items():
        if method != "legal":
            written = [f"`{each.name}`" if each.default is each.empty else f"[`{each.name}`]" for each in parameters]
            assert re.findall(r"\[?`\w+`]?", rows[method]) == written
    assert set(map(int, re.findall(r"(?m)^\| (-?\d+) \|", PAGE))) == set(ErrorCode)
    limits = [f"{lines.LONGEST_LINE >> 20} MB", f"{lines.DEEPEST} deep"]
    limits += [f"{server.LARGEST_BATCH:,} requests", f"{methods.MOST_OFFERS:,} moves"]
    assert [limit for limit in limits if limit not in PAGE] == []


@pytest.mark.parametrize(("game", "players"), re.findall(r"`node play\.cjs schema (\w+) (\d)`", PAGE))
def test_the_program_plays_to_the_end(game, players, tmp_path):
    (tmp_path / "play.cjs").write_text(re.search(r"```js\n(.*?)```", PAGE, re.DOTALL)[1], encoding="utf-8")
    done = node("play.cjs", ROOT / "schema", game, players, cwd=tmp_path)
    assert (done.returncode, done.stderr) == (0, "")
    result = json.loads(done.stdout)
    assert result["moves"] > 100 and len(result["scores"]) == int(players) and result["winners"]


def test_the_typescript_types_compile_and_catch_mistakes(tmp_path):
    _, package, schema, types, *flags = shlex.split(re.search(r"(?m)^npx .*", PAGE)[0])
    packages = (package, "typescript")
    generator = MODULES / package / "dist" / "src" / "cli.js"
    made = node(generator, schema, tmp_path / types, *flags, packages=packages, cwd=ROOT / "schema")
    assert made.returncode == 0, made.stderr
    (tmp_path / "client.ts").write_text(CLIENT, encoding="utf-8")
    options = ["--strict", "--noEmit", "--lib", "es5"]
    compiled = node(MODULES / "typescript" / "bin" / "tsc", *options, "client.ts", packages=packages, cwd=tmp_path)
    assert (compiled.returncode, compiled.stdout) == (0, "")
