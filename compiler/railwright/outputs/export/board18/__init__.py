"""A game box for Board18: a zip with a control file, and pictures of the map, the market and the trays."""

import io
import json
import re
import unicodedata
import zipfile

from railwright.files.signatures import SEAL_LENGTH, sealed
from railwright.outputs.draw.fonts import missing_glyphs
from railwright.outputs.export.ledger import Ledger
from railwright.outputs.export.losses import Losses
from railwright.outputs.sheets.rulebook import Rulebook
from railwright.words import Words

from .boards import map_picture, market_picture
from .pictures import Picture, as_pngs
from .trays import tile_trays, token_trays

_LONGEST_NAME = 25
_UNIX = 3  # A zip notes the system that wrote it, and ours must be the same on all.


def export(ledger: Ledger, losses: Losses) -> dict[str, bytes]:
    book = Rulebook(ledger.compiled, Words())
    # An upload replaces the box of the same name and version, which would break the games that use that one.
    name, version = box_name(ledger.bundle["name"]), ledger.bundle["hash"][:12]
    box = f"{name}-{version}"
    board, market = map_picture(book), market_picture(book)
    trays = [*tile_trays(book.bundle, losses), *token_trays(book)]
    pictures = {"Map.png": board, "Market.png": market}
    pictures |= {f"Tray{number}.png": tray for number, tray in enumerate(trays, 1)}
    entries = [{"imgLoc": f"images/{box}/{file}", **picture.fields} for file, picture in pictures.items()]
    control = {
        "bname": name,
        "version": version,
        "author": "Railwright",
        "board": entries[0],
        "market": entries[1],
        "tray": entries[2:],
        "links": [],
    }
    files = {f"board18-{box}/{box}.json": (json.dumps(control, indent=2) + "\n").encode()}
    for file, png in zip(pictures, as_pngs(list(pictures.values())), strict=True):
        files[f"board18-{box}/{box}/{file}"] = png
    _note_misfits(list(pictures.values()), losses)
    losses.add("A box has no place for money, shares, trains, phases or cards; `railwright sheets` prints them")
    losses.add("Board18 enforces no rules, so the players keep to the standard ones and to any listed below")
    ledger.report(losses)
    return {f"board18-{box}.zip": _zipped(files)}


def box_name(title: str) -> str:
    """Board18 makes paths and addresses of the name, so it has only plain letters and digits."""
    plain = unicodedata.normalize("NFKD", title).encode("ascii", "ignore").decode()
    words = re.findall("[A-Za-z0-9]+", plain)
    return "".join(word[0].upper() + word[1:] for word in words)[:_LONGEST_NAME] or "Game"


def _note_misfits(pictures: list[Picture], losses: Losses) -> None:
    for picture in pictures:
        for words in picture.drawing.omitted:
            losses.add("These texts found no room in the pictures", words)
        for char in missing_glyphs(picture.drawing.text):
            losses.add("The typeface of the pictures lacks these characters", char)


def _zipped(files: dict[str, bytes]) -> bytes:
    """Nothing is dated or compressed, so that the same title gives the same bytes."""
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for path, contents in files.items():
            entry = zipfile.ZipInfo(path)
            entry.create_system = _UNIX
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, contents)
        # A zip ends with its comment, which keeps the room for the seal.
        archive.comment = bytes(SEAL_LENGTH)
    return sealed(data.getvalue()[:-SEAL_LENGTH])
