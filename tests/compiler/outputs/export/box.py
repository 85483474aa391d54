"""Opens a game box and lays its pieces as Board18 does, by the numbers of the control file alone."""

import io
import json
import zipfile

from PIL import Image

from tests.compiler.outputs.export.titles import export


class Box:
    def __init__(self, bundle):
        result = export(bundle, "board18")
        self.losses = "\n".join(warning.message for warning in result.warnings)
        self.file_name, self.data = next(iter(result.files.items()))
        self.id = self.file_name.removeprefix("board18-").removesuffix(".zip")
        self.zip = zipfile.ZipFile(io.BytesIO(self.data))
        self.control = json.loads(self.zip.read(f"board18-{self.id}/{self.id}.json"))
        self._pictures = {}

    def picture(self, entry):
        path = entry["imgLoc"].replace("images/", f"board18-{self.id}/", 1)
        if path not in self._pictures:
            self._pictures[path] = Image.open(io.BytesIO(self.zip.read(path))).convert("RGBA")
        return self._pictures[path]

    def trays(self, kind):
        return [tray for tray in self.control["tray"] if tray["type"] == kind]

    def tray(self, name):
        return next(tray for tray in self.control["tray"] if tray["tName"] == name)

    def sprite(self, tray, column, row):
        x, y = corner(tray, column, row)
        picture = self.picture(tray)
        assert x + tray["xSize"] <= picture.width and y + tray["ySize"] <= picture.height
        return picture.crop((x, y, x + tray["xSize"], y + tray["ySize"]))

    def indexes(self, bundle):
        """Board18's column and row of each hex. They count from the map's top left, and add up to an even number."""
        hexes = bundle["map"]["hexes"]
        left, top = min(place["x"] for place in hexes), min(place["y"] for place in hexes)
        found = {place["id"]: (place["x"] - left, place["y"] - top) for place in hexes}
        return {hex_id: (column + (column + row) % 2, row) for hex_id, (column, row) in found.items()}


def corner(grid, column, row):
    return grid["xStart"] + column * grid["xStep"], grid["yStart"] + row * grid["yStep"]
