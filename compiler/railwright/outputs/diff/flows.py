"""Facts about the order of rounds, and of the steps in each."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from railwright.model.walk import children, walk_items
from railwright.words import Wording
from railwright.words.items import after, heading_of, item_statements
from railwright.words.lexicon.effects import STEPS
from railwright.words.names import spelled
from railwright.words.reader import Reader
from railwright_runtime.contract.rules import Flow, Item

from .forms import as_played, as_written
from .model import Fact, Side, paragraph
from .topics import topic_of_round


def flow_facts(side: Side) -> Iterator[Fact]:
    say = side.say
    for flow in side.wording.course.reached():
        name = say("Rounds") if flow["id"] == "main" else side.names.flow(flow)
        words = side.names.text(flow["text"]) or side.wording.items(flow["do"]).text
        order = order_of(side.wording, flow["do"])
        whole = Fact(topic_of_round(flow["round"]), f"flows.{flow['id']}", name, order, words, whole=True)
        yield whole
        part = whole._replace(part_of=whole.path, whole=False)
        yield part._replace(path=f"{whole.path}.do", words=order, field=say("steps"), meaning=_outline(flow["do"]))
        own = {"text": flow["text"], "round": flow["round"], "do": _unnamed(flow["do"])}
        meaning = side.meaning(own)
        yield part._replace(path=f"{whole.path}.text", value=as_written(own), field=say("rules"), meaning=meaning)
        yield from _named_items(side, side.wording.reader, part, flow["do"])


def _named_items(side: Side, reader: Reader, of_flow: Fact, items: Sequence[Item]) -> Iterator[Fact]:
    """`reader` knows the names that the items around these have bound."""
    for item in items:
        if item["id"]:
            yield from _item(side, reader, of_flow, item)
        inner = heading_of(reader, item)[1] if item["op"] == "each" else reader
        yield from _named_items(side, inner, of_flow, children(item))
        reader = after(reader, item)


def _item(side: Side, reader: Reader, of_flow: Fact, item: Item) -> Iterator[Fact]:
    say, path, own = side.say, f"{of_flow.path}.{item['id']}", _own_part(item)
    if item["op"] == "operate":
        turn = order_of(side.wording, item["do"])
        steps = of_flow._replace(path=f"{path}.do", subject=say("A company's turn"), field=say("steps"))
        yield steps._replace(value=turn, words=turn, meaning=_outline(item["do"]))
    words = paragraph(item_statements(reader, [item]))
    yield of_flow._replace(
        path=path,
        value=as_written(own | {"text": item["text"] or words}),
        words=words or say("nothing that a player sees"),
        field=say("step “{name}”", name=_label(side.wording, item)),
        meaning=side.meaning(own),
    )


def _own_part(item: Item) -> dict[str, object]:
    """Without the items that are compared under ids of their own."""
    own: dict[str, object] = dict(item)
    if item["op"] == "if":
        return own | {"do": _unnamed(item["do"]), "else": _unnamed(item["else"])}
    return own | {"do": _unnamed(children(item))} if "do" in item else own


def _unnamed(items: Sequence[Item]) -> list[dict[str, object]]:
    return [_own_part(item) for item in items if not item["id"]]


def _outline(items: Sequence[Item]) -> list[object]:
    """The order of some items, apart from those of a company's turn."""
    outline: list[object] = []
    for item in filter(_is_in_order, items):
        if item["op"] == "call":
            outline.append(item["flow"])
        elif item["op"] == "repeat" or item["op"] == "if":
            outline.append([as_played(item["args"]), _outline(children(item))])
        else:
            outline.append(item["step"] if item["op"] == "step" else item["id"])
    return outline


def _is_in_order(item: Item) -> bool:
    if item["op"] == "step" and item["window"]:
        return False  # it is only a moment for actions
    return bool(item["id"] or item["text"]) or any(map(_is_listed, walk_items([item])))


def _is_listed(item: Item) -> bool:
    return item["op"] in ("call", "operate", "repeat") or (item["op"] == "step" and item["step"] in STEPS)


def _called(game: Wording, item: Item) -> Flow | None:
    return game.course.flows[item["flow"]] if item["op"] == "call" else None


def _label(game: Wording, item: Item) -> str:
    if flow := _called(game, item):
        return game.names.flow(flow)
    if item["op"] == "step" and item["step"] in STEPS:
        return game.names.bare(item["step"], "Step")
    if item["op"] == "operate":
        return game.say("the companies' turns")
    return game.say(spelled(item["id"] or "a rule"))


def order_of(game: Wording, items: Sequence[Item]) -> str:
    """The names of some items, in order."""
    labels = [_place_in_order(game, item) for item in filter(_is_in_order, items)]
    runs = ((label, len(list(run))) for label, run in groupby(labels))
    return ", ".join(label if times == 1 else f"{label} × {times}" for label, times in runs)


def _place_in_order(game: Wording, item: Item) -> str:
    say, body = game.say, order_of(game, children(item))
    if item["op"] == "repeat" and body and "times" in item["args"]:
        return say("({rounds}) × {times}", rounds=body, times=game.formula(item["args"]["times"]["tree"]))
    if item["op"] == "repeat" and body:
        return say("over and over: {rounds}", rounds=body)
    if item["op"] == "if" and body:
        test = game.condition(item["args"]["test"]["tree"])
        branches = [say("{rule} if {test}", rule=order_of(game, item["do"]) or say("none"), test=test)]
        return f"({' / '.join(filter(None, [*branches, order_of(game, item['else'])]))})"
    return _label(game, item)
