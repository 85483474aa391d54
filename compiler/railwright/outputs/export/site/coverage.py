"""The fields of a bundle that this export knows. Any other is listed as lost, so none is dropped unseen."""

from collections.abc import Iterable, Iterator, Mapping

from railwright.outputs.export.faces import faces
from railwright.outputs.export.losses import Losses
from railwright_runtime.contract.bundle import Bundle

_FACE = "color label cost terrain stops segments upgrades label_from stubs"

# These are written, or else listed by the code that would write them.
KNOWN = {
    "title": "name designer currency bank players trains phases companies cards tiles map market site rules",
    "players": "count starting_cash cert_limit",
    "train": "id name stops free pays pays_first multipliers price count rusts_on available_in trade_in side_of",
    "phase": "id on tiles train_limit operating_rounds",
    "company": "id name abbreviation color home share_count neutral_tokens tokens shares",
    "card": "id name price income min_players deck",
    "face": f"{_FACE} id count special",
    "stop": "kind slots value by_color by_train groups terminal distance",
    "map": "layout letters hexes borders coordinates",
    "hex": "id name x y face neighbors upgrades_here",
    "border": "id name hexes side cost terrain impassable closed",
    "market": "rows",
    "rules": "values modifiers vetoes triggers actions flows funding endings powers",
}

# These change no game by themselves: words for the sheets, names that only rules read, and what other fields give.
WITHOUT_EFFECT = (
    "text texts assumed assumptions description notice publisher play_time tips notes layers "
    "tags vars zones revenue format needs id hash"
)


def note_unknown_fields(bundle: Bundle, losses: Losses) -> None:
    for kind, pieces in _pieces(bundle):
        known = {*KNOWN[kind].split(), *WITHOUT_EFFECT.split()}
        for piece in pieces:
            for field in piece:
                if field not in known:
                    losses.add("These fields are left out", f"{kind}.{field}")


def _pieces(bundle: Bundle) -> Iterator[tuple[str, Iterable[Mapping[str, object]]]]:
    yield "title", [bundle]
    yield "players", bundle["players"]
    yield "train", bundle["trains"]
    yield "phase", bundle["phases"]
    yield "company", bundle["companies"]
    yield "card", bundle["cards"]
    yield "face", [face for _, face in faces(bundle)]
    yield "stop", [stop for _, face in faces(bundle) for stop in face["stops"]]
    yield "map", [bundle["map"]]
    yield "hex", bundle["map"]["hexes"]
    yield "border", bundle["map"]["borders"]
    yield "market", [bundle["market"]]
    yield "rules", [bundle["rules"]]
