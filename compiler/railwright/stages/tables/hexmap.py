"""The table of the map: its hexes with their neighbors, and its borders."""

from railwright.stages.graph import BoardGraphs
from railwright.stages.graph.hexmap import borders, neighbors
from railwright_runtime.contract import bundle as contract

from .faces import FaceTables


def map_table(graphs: BoardGraphs, faces: FaceTables) -> contract.Map:
    board = graphs.board
    left = min((place.point[0] for place in board.hexes.values()), default=0)
    top = min((place.point[1] for place in board.hexes.values()), default=0)
    hexes: list[contract.Hex] = [
        {
            "id": place.id,
            "name": place.name,
            "x": place.point[0] - left,
            "y": place.point[1] - top,
            "face": faces.face(place.face_id, rotations=1),
            "neighbors": neighbors(graphs.map, place.id),
            "tags": place.tags,
        }
        for place in board.hexes.values()
    ]
    for place in hexes:
        if "label_from" in place["face"] and (upgrades := faces.upgrades_here(place["id"])):
            place["upgrades_here"] = upgrades
    table: contract.Map = {
        "layout": board.layout,
        "letters": board.letters,
        "hexes": hexes,
        "borders": _borders(graphs),
    }
    if board.coordinates:
        table["coordinates"] = board.coordinates
    return table


def _borders(graphs: BoardGraphs) -> list[contract.Border]:
    return [
        {
            "id": border.id,
            "name": border.name,
            "hexes": [first, second],
            "side": graphs.map[first][second]["side"],
            "cost": border.cost,
            "terrain": border.terrain,
            "impassable": border.impassable,
            "closed": border.closed,
        }
        for first, second, border in borders(graphs.map)
    ]
