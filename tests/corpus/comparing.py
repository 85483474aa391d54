"""Compares today's JSON with the release's. A later release may add keys, and may not remove or change any."""

# These map the ids of things in the game to their state, so one more key there is a different position.
KEYED_BY_ID = {"players", "companies", "cards", "shares", "left", "tiles", "tokens", "reserved", "vars", "scores"}


def differences(stored, now, path=""):
    """Each place where `now` lacks or contradicts what `stored` holds."""
    if isinstance(stored, dict) and isinstance(now, dict):
        found = [f"{path}.{key} is gone" for key in stored if key not in now]
        if path.rpartition(".")[2] in KEYED_BY_ID:
            found += [f"{path}.{key} is new" for key in now if key not in stored]
        for key in stored:
            if key in now:
                found += differences(stored[key], now[key], f"{path}.{key}")
        return found
    if isinstance(stored, list) and isinstance(now, list) and len(stored) == len(now):
        found = []
        for index, (old, new) in enumerate(zip(stored, now, strict=True)):
            found += differences(old, new, f"{path}[{index}]")
        return found
    return [] if stored == now else [f"{path} was {stored!r:.200} and is {now!r:.200}"]


def key_paths(value, path=""):
    """The path of every key in some JSON, and the type of each value that is not null."""
    if isinstance(value, dict):
        found = {f"{path}.{key}" for key in value}
        for key, inner in value.items():
            found |= key_paths(inner, f"{path}.{key}")
        return found
    if isinstance(value, list):
        return {found for item in value for found in key_paths(item, f"{path}[]")}
    if value is None:
        return set()
    kind = {bool: "boolean", int: "number", float: "number", str: "string"}[type(value)]
    return {f"{path}: {kind}"}
