"""Facts about the order of rounds, and of the steps in each."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from railwright.outputs.diff.model import Fact, Json, Side, as_written, spelled, without
from railwright.outputs.diff.vocabulary import STEP_NAMES, TOPIC_OF
from railwright.outputs.diff.workings import item_workings


def inside(item: Json) -> list[Json]:
    return [*item.get("do", ()), *item.get("else", ())]


def played_flows(side: Side) -> list[Json]:
    """Those that anything calls, in the order of play."""
    flows, found = {flow["id"]: flow for flow in side.rules["flows"]}, dict[str, Json]()
    ahead = [*reversed(side.rules["triggers"]), *reversed(side.rules["actions"]), {"flow": "main"}]
    while ahead:
        item = ahead.pop()
        if item.get("flow") in flows and item["flow"] not in found:
            ahead.append(found.setdefault(item["flow"], flows[item["flow"]]))
        ahead += reversed(inside(item))
    return [*found.values()]


def topic_of_flow(flow: Json) -> str:
    return TOPIC_OF.get(flow["round"], "rounds")


def flow_facts(side: Side) -> Iterator[Fact]:
    for flow in played_flows(side):
        path, topic, name = f"flows.{flow['id']}", topic_of_flow(flow), _flow_name(side, flow)
        steps = [item for item in _named(flow["do"]) if _is_told(item)]
        lines = list(item_workings(side, flow["do"]))
        texts = " ".join(side.text(each["text"]) for each in (flow, *steps) if each["text"])
        order = _order(side, flow["do"])
        yield Fact(topic, path, name, order, texts or "; ".join(lines), whole=True, alone=bool(texts))
        yield Fact(topic, f"{path}.do", name, order, order, side.say("steps"), path)
        own = {"text": flow["text"], "round": flow["round"], "do": as_written(_own_part(flow)["do"])}
        yield Fact(topic, f"{path}.text", name, own, side.text(flow["text"]), side.say("rules"), path, lines)
        for item in steps:
            at, own = f"{path}.{item['id']}", _own_part(item)
            if item["op"] == "operate":
                turn = _order(side, item["do"])
                yield Fact(topic, f"{at}.do", side.say("A company's turn"), turn, turn, side.say("steps"), path)
            lines = list(item_workings(side, [own]))
            words = side.text(item["text"]) or "; ".join(lines)
            said = as_written(own if side.related else without(own, ["text"]))
            label = side.say("step “{name}”", name=_label(side, item))
            # A step with no text is only named among the steps of its flow, or else is one title's own plumbing.
            told = bool(item["text"]) or (side.related and not _is_listed(item))
            yield Fact(topic, at, name, said, words, label, path, lines, told)


def _flow_name(side: Side, flow: Json) -> str:
    return side.say("Rounds") if flow["id"] == "main" else side.text(flow["name"]) or spelled(flow["id"])


def _named(items: Iterable[Json]) -> Iterator[Json]:
    for item in items:
        if item["id"]:
            yield item
        yield from _named(inside(item))


def _is_told(item: Json) -> bool:
    """The order of a flow says all there is to say about a bare call."""
    return bool(item["text"]) or item["op"] != "call"


def _own_part(item: Json) -> Json:
    """Without the items that are compared under ids of their own."""
    return item | {
        key: [_own_part(each) for each in item[key] if not each["id"]] for key in item.keys() & {"do", "else"}
    }


def _label(side: Side, item: Json) -> str:
    called = next((flow for flow in side.rules["flows"] if flow["id"] == item.get("flow")), None)
    if called and called["name"]:
        return side.text(called["name"])
    if item.get("step") in STEP_NAMES:
        return side.say(STEP_NAMES[item["step"]])
    return str(item["id"] or item.get("window") or item.get("flow") or item["op"]).replace("_", " ")


def _order(side: Side, items: list[Json]) -> str:
    labels = []
    for item in items:
        if item["op"] == "repeat" and (body := _order(side, item["do"])):
            times = side.formula(next(iter(item["args"].values()), None))
            labels.append(
                side.say("over and over: {rounds}", rounds=body)
                if times in ("", "forever")
                else side.say("({rounds}) × {times}", rounds=body, times=times)
            )
        elif item["op"] == "if" and any(each["op"] in ("call", "step") for each in inside(item)):
            test = side.formula(next(iter(item["args"].values())))
            body = _order(side, item["do"]) or _label(side, item)
            other = _order(side, item.get("else") or [])
            labels.append(f"({side.say('{rule} if {test}', rule=body, test=test)}{other and ' / '}{other})")
        elif item["text"] or _is_listed(item):
            labels.append(_label(side, item))
    runs = ((label, len(list(run))) for label, run in groupby(labels))
    return ", ".join(label if times == 1 else f"{label} × {times}" for label, times in runs)


def _is_listed(item: Json) -> bool:
    return item["op"] in ("call", "operate", "repeat") or item.get("step") in STEP_NAMES
