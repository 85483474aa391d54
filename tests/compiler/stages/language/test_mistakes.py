"""Each mistake gives one diagnostic, which underlines the part between « and » and says what to do."""

import pytest

from railwright.stages.language import codes
from tests.compiler.sources import HEADER_LINES, problems, underlined, variant

CONDITIONS = [
    ("«compny».cash > 0", "unknown-id", "company"),
    ("company.«csah» > 0", "unknown-id", "cash"),
    ("company.«owner» == None", "unknown-id", "'president'"),
    ("company.«loans» > 0", "unknown-id", "`vars`"),
    ("company.cash > «twice»", "unknown-id", "figure: 2"),
    ("company.cash «=» 0", "expression-syntax", "=="),
    ("true «&»& false", "expression-syntax", "as words"),
    ("«company.cash»", "expression-type", "company.cash > 0"),
    ("not «company.trains»", "expression-type", "count(company.trains) > 0"),
    ("«company.trains» * 2 > 1", "expression-type", "count(company.trains)"),
    ("«company.trains» > 1", "expression-type", "count(company.trains)"),
    ("«SMR.owner».floated", "expression-type", "SMR.owner.company"),
    ("«company» > TR", "expression-type", "== or !="),
    ("company == «TRR»", "unknown-id", "TR"),
    ("game.phase >= «7»", "unknown-id", "6"),
    ("«mountian» in hex.terrain", "unknown-id", "mountain"),
    ("«company.president» in companies", "expression-type", "a company"),
    ("«hold_limit(company)» > 0", "wrong-arguments", "hold_limit(player, company)"),
    ("«sum(1, 2)» > 0", "wrong-arguments", "sum(numbers)"),
    ("«cuont»(players) > 0", "unknown-id", "count"),
    ("count(«company») > 0", "expression-type", "square brackets"),
    ("count(1 for «self» in players) > 0", "bad-name", "another name"),
    ("sum(«None» for p in players) > 0", "expression-type", "[]"),
    ("«phase» >= 3", "unknown-id", "`game.phase`"),
    ("«cash» > 3", "unknown-id", "`company.cash`"),
    ("hex.cities[0] == «K4»", "expression-type", "`hex.cities[0].hex == K4`"),
    ("«2 ** 8» > 1", "expression-syntax", "+ - * / // %"),
    ("«1e9» > 1", "expression-syntax", "digits"),
    ("'é' == 'é' and «nobody»", "unknown-id", ""),
    ("«__import__»('os') == 1", "unknown-id", ""),
    ("company.«__class__» == 1", "unknown-id", ""),
    ("«(lambda:1)()» == 1", "expression-syntax", ""),
    ("«f'{company}'» == 1", "expression-syntax", ""),
]
ITEMS = [
    ("«{step: run, close: SMR}»", "malformed-rule", "one thing"),
    ("{step: run, «free»: true}", "malformed-rule", ""),
    ("{«lay_tile»: K4}", "unknown-key", "`step: lay_tile`"),
    ("{call: «stokc»}", "unknown-id", "stock"),
    ("{end_game: «bnak»}", "unknown-id", "bank"),
    ("{set: {«TR.cash»: 1}}", "malformed-rule", "`pay`"),
    ("{«require»: true}", "malformed-rule", "`if`"),
    ("{«window»: pause}", "malformed-rule", "`choose`"),
    ("{pay: {from: bank, to: «K4», amount: 1}}", "expression-type", "a holder"),
    ("{give: {«item»: K4, to: pool}}", "malformed-rule", "a card"),
    ("{give: {item: «null», to: pool}}", "expression-type", "Name a"),
    ("{let: {x1: «null»}}", "expression-type", "Name a"),
    ("{let: {x2: «[null]»}}", "expression-type", ""),
    ("{each: x3, in: «null», do: [{close: x3}]}", "expression-type", "Name a"),
    ("{each: x4, in: «3», do: [{close: x4}]}", "expression-type", "players"),
    ("{each: x5, in: «plyers», do: [{close: x5.cards}]}", "unknown-id", "players"),
    ("{let: {«players»: 1}}", "bad-name", "another name"),
    ("{if: e.«compnay» == TR, then: [{close: SMR}]}", "unknown-id", "company"),
    ("{pay: {from: bank, to: «company», amount: 1}}", "unknown-id", "`e.company`"),
    ("{close: «[c for c in cards]»}", "expression-syntax", "quotes"),
]
BLOCKS = [
    ("values: {«flaot_percent»: 50}", "unknown-id", "float_percent"),
    ("values: {a: {type: number, base: «b»}, b: {type: number, base: a}}", "circular-rule", "Break"),
    ("values: {a: {type: «numbr», base: 1}, float_percent: a + a}", "unknown-id", "number"),
    ("params: {«hold_limit»: 80}", "bad-name", "under `values`"),
    ("params: {fee: 1}\nvalues: {«fee»: 2}", "bad-name", "under `params`"),
    ("modifiers: {«m»: {value: score, add: 1, mul: 2}}", "malformed-rule", "each of `add` and `mul`"),
    ("modifiers: {«m»: {value: score}}", "malformed-rule", "one of"),
    ("modifiers: {«m»: {forbid: par}}", "malformed-rule", "Add `because`"),
    ("use: {«voluntary_loans»: {}}", "unknown-id", "Add standard/loans to `include`"),
    ("flows: {operating_set: {do: [{after: rounds, call: «merger_round»}]}}", "unknown-id", "standard/mergers"),
    ("vars: {«loans»: 0}", "unknown-id", "type: number"),
    ("vars: {v: {type: «int»}}", "unknown-id", "'number'"),
    ("flows: {operating_round: {do: [{after: «dividend», close: SMR}]}}", "unknown-id", "name of the flow"),
    ("modifiers: {m: {value: operates, «add»: true}}", "expression-type", "`set`"),
    ("params: {fee: «1O»}\nvalues: {tile_cost: fee, token_cost: fee}", "expression-syntax", "letter O"),
    ("params: {fee: 1}\ncards: {SIR: {text: 'Pay «{fe}».'}}", "unknown-placeholder", "fee"),
    ("params: {«fee»: 1}", "unused-name", "Use it"),
    ("vars: {v: {type: «Stop»}}\nvalues: {operates: game.v == None}", "expression-type", "Hex"),
    ("vars: {v: {type: number, init: «bank.cash»}}", "malformed-rule", "game_started"),
    ("cards: {SIR: {use: {«teleport»: {place: K4}}}}", "wrong-arguments", "tile: ..."),
    ("cards: {SIR: {use: {blocks: «Z99»}}}", "unknown-id", ""),
    ("cards: {SIR: {«use»: closes_privates}}", "malformed-rule", "phase"),
    ("templates: {t: {use: «t»}}\nuse: {t: {}}", "circular-rule", "Take"),
    ("flows: {stock: {do: [{after: trading, call: «stock»}]}}", "circular-rule", "Break"),
    ("actions: {a: {at: «lay_tiel», do: [{close: SMR}]}}", "unknown-id", "lay_tile"),
    ("funding: {«lay_tile»: [bankruptcy]}", "malformed-rule", "treasury"),
    ("endings: {x: {«if»: true}}", "malformed-rule", "`when`"),
    (f"values: {{tile_cost: «{'1 + ' * 40}1»}}", "too-complex", "names"),
]
LINES = [
    (f'  m{n}: {{value: terrain_cost, add: 1, if: "{text}"}}', *rest) for n, (text, *rest) in enumerate(CONDITIONS)
]
LINES += [("triggers:", None, None)]
LINES += [(f"  t{n}: {{when: floated, do: [{text}]}}", *rest) for n, (text, *rest) in enumerate(ITEMS)]


def unmarked(text):
    return text.replace("«", "").replace("»", "")


def check(found, text, code, hint):
    assert len(found) == 1, "\n".join(map(str, found))
    marked = text.partition("«")[2].partition("»")[0]
    assert (found[0].code, underlined(found[0].place).strip('"')) == (code, marked), str(found[0])
    assert found[0].hint and hint in found[0].hint, str(found[0])


@pytest.fixture(scope="module")
def all_at_once(tmp_path_factory):
    body = "\n".join(["modifiers:", *(unmarked(text) for text, _, _ in LINES)])
    return problems(str(variant(tmp_path_factory.mktemp("mistakes"), body)))


@pytest.mark.parametrize("index", [index for index, (_, code, _) in enumerate(LINES) if code])
def test_a_mistake_in_an_expression_or_item(all_at_once, index):
    check([each for each in all_at_once if each.place.line == HEADER_LINES + 2 + index], *LINES[index])


def test_one_run_reports_them_all_and_nothing_else(all_at_once):
    assert len(all_at_once) == len(CONDITIONS) + len(ITEMS)


@pytest.mark.parametrize(("text", "code", "hint"), BLOCKS, ids=range(len(BLOCKS)))
def test_a_mistake_in_a_block(tmp_path, text, code, hint):
    check(problems(str(variant(tmp_path, unmarked(text)))), text, code, hint)


def test_every_kind_of_mistake_is_tried():
    declared = {each.name for each in vars(codes).values() if isinstance(each, codes.Code)}
    assert declared <= {code for _, code, _ in CONDITIONS + ITEMS + BLOCKS}
