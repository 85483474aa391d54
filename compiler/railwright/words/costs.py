"""The costs on a title's map and charters as sentences, so that the aid has the figures."""

from collections.abc import Iterable

from .figures import Figures
from .reader import Reader


def cost_sentence(reader: Reader, figures: Figures, value: str) -> str:
    """The figures of a value that the sheet's tables follow. It is empty if they take more than a sentence."""
    say, bundle = reader.say, figures.bundle
    if value == "token_cost":
        return _stations(reader, [company["tokens"][1:] for company in bundle["companies"]])
    if value == "terrain_cost":
        faces = [*bundle["tiles"], *(place["face"] for place in bundle["map"]["hexes"])]
        costs = _by_terrain(reader, ((face["terrain"], face["cost"]) for face in faces))
        return costs and say("Pay any cost that the hex shows: {costs}.", costs=costs)
    if value == "border_cost":
        costs = _by_terrain(reader, ((border["terrain"], border["cost"]) for border in bundle["map"]["borders"]))
        return costs and say("The lay that joins track over a border pays for it: {costs}.", costs=costs)
    return ""


def _stations(reader: Reader, prices: list[list[int]]) -> str:
    say, money = reader.say, reader.names.money
    longest = max(prices, key=len, default=[])
    if not longest or any(longest[: len(each)] != each for each in prices):
        return ""
    if len(set(longest)) == 1:
        return say("It costs {amount}.", amount=money(longest[0]))
    if len(set(longest[1:])) == 1:
        return say(
            "The second station costs {first}, and each later one {later}.",
            first=money(longest[0]),
            later=money(longest[1]),
        )
    return say("After the home station they cost {prices}, in that order.", prices=say.each(map(money, longest)))


def _by_terrain(reader: Reader, places: Iterable[tuple[list[str], int]]) -> str:
    """Each terrain with its cost, if every place that costs anything has one terrain and that has one cost."""
    found = sorted({(tuple(terrain), cost) for terrain, cost in places if cost})
    terrains = [terrain for terrain, _ in found]
    if len(set(terrains)) < len(terrains) or any(len(terrain) != 1 for terrain in terrains):
        return ""
    names = reader.names
    return ", ".join(f"{names.bare(terrain[0], 'Terrain')} {names.money(cost)}" for terrain, cost in found)
