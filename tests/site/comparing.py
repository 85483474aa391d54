"""Compares two flat tables, ours and the site's."""

from fnmatch import fnmatchcase


def merged(state, patch):
    """Applies a JSON Merge Patch."""
    if not isinstance(patch, dict):
        return patch
    result = dict(state) if isinstance(state, dict) else {}
    for key, value in patch.items():
        if value is None:
            result.pop(key, None)
        else:
            result[key] = merged(result.get(key), value)
    return result


def under(prefix, table):
    return {f"{prefix}.{key}": value for key, value in table.items()}


def differences(ours, theirs, unchecked=()):
    """A line for each key that differs. The site leaves out what is empty, false or 0, so those are all alike."""
    keys = [key for key in theirs | ours if (ours.get(key) or None) != (theirs.get(key) or None)]
    return [
        f"{key}: {ours.get(key)!r} here, {theirs.get(key)!r} on the site"
        for key in keys
        if not any(fnmatchcase(key, pattern) for pattern in unchecked)
    ]
