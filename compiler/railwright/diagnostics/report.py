"""Collects diagnostics, and turns paths into a title into places in its files."""

import re
from collections.abc import Iterable
from dataclasses import replace

from railwright.diagnostics.acceptance import UNUSED_ACCEPTANCE, Acceptance
from railwright.diagnostics.model import CODES, UNKNOWN_ID, Code, Diagnostic, Severity
from railwright.diagnostics.places import Node, Place, TitlePath
from railwright.diagnostics.wording import THINGS, closest, describe, dotted, listing, quote, suggest

MOST_DIAGNOSTICS = 100  # of each severity
_MOST_NOTES = 8
_FREE_WORDS = {"tag": "tags", "terrain": "terrain"}  # with the key that each is written under
_NOTHING = ("never", "none", "null", "~", "false", "no", "off")

TOO_MANY = Code("too-many", f"Only the first {MOST_DIAGNOSTICS} errors and {MOST_DIAGNOSTICS} warnings are shown.")

Where = TitlePath | Place | None
Notes = Iterable[tuple[Where, str]]
Span = tuple[int, int] | None


class Report:
    """Every stage reports here, by a path into `root` or by a place."""

    def __init__(self, root: Node | None = None) -> None:
        self.root = root
        self.diagnostics: list[Diagnostic] = []
        self.removed: dict[str, Place] = {}  # each id that a variant removed, and the line that did it
        # What was set aside as malformed. Errors that follow from its absence would only be noise.
        self.broken: list[tuple[str | int, ...]] = []
        self.lost: set[str] = set()
        self.mended: set[Place] = set()  # values that the loader has reported, and guessed at to carry on
        self.changes: list[tuple[tuple[str, ...], Place]] = []  # what each layer did to those below it
        self.own_ranks: set[int] = set()  # the layers being worked on: those that no other builds on
        self.accepted: list[tuple[Diagnostic, str]] = []  # warnings that the title accepts, with its reasons
        self._acceptances: list[Acceptance] = []
        self._causes: dict[object, Diagnostic] = {}  # the error that each cause has had
        self._counts = {"error": 0, "warning": 0}
        self._seen: set[tuple[str, str, Place | None]] = set()

    @property
    def failed(self) -> bool:
        return self._counts["error"] > 0

    @property
    def full(self) -> bool:
        """No further error would be shown, so a stage may stop looking."""
        return self._counts["error"] > MOST_DIAGNOSTICS

    def error(
        self,
        code: Code,
        path: Where,
        message: str,
        hint: str | None = None,
        *,
        key: bool = False,
        span: Span = None,
        also: Notes = (),
    ) -> None:
        self._add("error", code, path, message, hint, key=key, span=span, also=also)

    def warning(
        self,
        code: Code,
        path: Where,
        message: str,
        hint: str | None = None,
        *,
        key: bool = False,
        span: Span = None,
        also: Notes = (),
    ) -> None:
        self._add("warning", code, path, message, hint, key=key, span=span, also=also)

    def unknown(
        self,
        path: Where,
        kind: str,
        word: str,
        candidates: Iterable[str],
        *,
        key: bool = False,
        span: Span = None,
        also: Notes = (),
    ) -> None:
        """Reports that no `kind` of thing is called `word`."""
        word = str(word)
        candidates = list(candidates)
        also = list(also)
        candidates_were_lost = bool(self.broken) and not candidates and word not in self.removed
        if word in self.lost or self.full or candidates_were_lost:
            return
        place = self.locate(path, key=key, span=span)
        removal = self.removed.get(word)
        message = f"There is no {kind} {quote(word)}."
        keep = f"Keep {quote(word)}, or change or remove what still names it."
        if place and removal and place.source.rank < removal.source.rank:
            # The designer's own line comes first, and then each place where the base still needs the thing.
            note = (place, f"{quote(word)} is still named here")
            if not self._joined((word, removal), note):
                message = f"This removes the {kind} {quote(word)}, but {place.source.layer} still names it."
                self._add("error", UNKNOWN_ID, removal, message, keep, also=[note], cause=(word, removal))
        elif removal:
            self.error(UNKNOWN_ID, path, message, keep, key=key, span=span, also=[*also, (removal, "removed here")])
        elif kind in _FREE_WORDS and place and self._in_bases([place, *(where for where, _ in also)]):
            # No line declares such a word, so a board that replaces the base's can lose it unseen.
            if not self._joined((kind, word), (place, "also named here")):
                message = f"A rule of {place.source.layer} names the {kind} {quote(word)}, which nothing has now."
                hint = f"Write `{_FREE_WORDS[kind]}: {word}` where it belongs, or remove the rule."
                self._add("error", UNKNOWN_ID, path, message, hint, key=key, span=span, also=also, cause=(kind, word))
        elif guess := self.by_name(word, candidates) or suggest(word, candidates):
            # One misspelling of a thing's own id leaves every mention of it unknown.
            if not (place and self._joined((word, guess), (place, "also named here"))):
                also += self._declaration(kind, closest(word, candidates), place)
                self._add("error", UNKNOWN_ID, path, message, guess, key=key, span=span, also=also, cause=(word, guess))
        else:
            hint = f"Choose from {listing(candidates, 'or')}." if candidates else "Declare it, or take this out."
            self.error(UNKNOWN_ID, path, message, self.how_to_remove(path) or hint, key=key, span=span, also=also)

    def accept(self, acceptances: list[Acceptance]) -> None:
        """Moves each warning that these cover to `accepted`, whether it has been reported or is still to come."""
        self._acceptances += acceptances
        kept = [found for found in self.diagnostics if not self._accepts(found)]
        self._counts["warning"] -= len(self.diagnostics) - len(kept)
        self.diagnostics = kept

    def warn_of_unused_acceptances(self, *, played: bool) -> None:
        """Call it once all warnings are in. `played` says that those of trial games are among them."""
        if self.failed:
            return  # errors stop the stages that would have warned
        for acceptance in self._acceptances:
            # A variant may have cured what its base accepts.
            own = acceptance.code.place.source.rank in self.own_ranks
            code = CODES.get(str(acceptance.code.value))
            may_still_come = code is not None and code.from_play and not played
            if own and not acceptance.used and not may_still_come:
                self.warning(UNUSED_ACCEPTANCE, *acceptance.explain_unused())

    def _accepts(self, found: Diagnostic) -> bool:
        if not can_be_accepted(found):
            return False
        covering = [acceptance for acceptance in self._acceptances if acceptance.covers(found)]
        for acceptance in covering:
            acceptance.used = True
        if covering:
            self.accepted.append((found, covering[-1].reason))
        return bool(covering)

    def by_name(self, word: str, candidates: Iterable[str]) -> str | None:
        """A hint where a hex, a company or a card is called by its name, or the first words of it."""
        wanted = word.casefold().replace("_", " ")
        ids = set(candidates)
        for topic in ("companies", "cards", "hexes"):
            for key, node in self._things(topic).items():
                name = node.text("name") or ""
                if name and key in ids and key.casefold() != wanted and f"{name.casefold()} ".startswith(f"{wanted} "):
                    return f"Did you mean '{key}'? That is the id of {name}."
        return None

    def how_to_remove(self, path: Where) -> str | None:
        """A hint where a variant writes `never` or `false` to be rid of what its base says."""
        if path is None or isinstance(path, Place):
            return None
        keys = [step for step in path if isinstance(step, str)]
        node = self._node_at(keys)
        if node and node.below and isinstance(node.value, str) and node.value.lower() in _NOTHING:
            return f"To take it away, write `remove: [{dotted(keys)}]`."
        return None

    def is_own(self, path: TitlePath) -> bool:
        """Whether a thing was first written in a layer that is being worked on, and not in a base."""
        node = self._node_at(path)
        return node is not None and node.history()[0].label.source.rank in self.own_ranks

    def _node_at(self, path: TitlePath) -> Node | None:
        if self.root is None:
            return None
        node, exact = self.root.find(path)
        return node if exact else None

    def _in_bases(self, places: Iterable[Where]) -> bool:
        ranks = {place.source.rank for where in places if (place := self.locate(where))}
        return bool(self.own_ranks) and self.own_ranks.isdisjoint(ranks)

    def _things(self, topic: str) -> dict[str, Node]:
        node = self._node_at(("map", topic) if topic == "hexes" else (topic,))
        return node.entries if node else {}

    def _declaration(self, kind: str, name: str | None, place: Place | None) -> list[tuple[Place, str]]:
        """The misspelling may as well be in the thing's own id, so that is shown too."""
        topic = next((topic for topic, thing in THINGS.items() if thing == kind), "")
        node = self._things(topic).get(name or "")
        if node is None or place is None or node.below or node.label.source.rank < place.source.rank:
            return []
        return [(node.label, f"{quote(str(name))} is declared here")]

    def _joined(self, cause: object, note: tuple[Place, str]) -> bool:
        """Adds a note to the error that has the same cause, if there is one."""
        found = self._causes.get(cause)
        if found is None:
            return False
        if note[0] != found.place and note not in found.also and len(found.also) < _MOST_NOTES:
            self._causes[cause] = replace(found, also=(*found.also, note))
            self.diagnostics[self.diagnostics.index(found)] = self._causes[cause]
        return True

    def sound(self, *path: str | int) -> bool:
        """Nothing at, above or under this path was set aside as malformed."""
        return not any(broken[: len(path)] == path[: len(broken)] for broken in self.broken)

    def locate(self, path: Where, *, key: bool = False, span: Span = None) -> Place | None:
        if path is None or isinstance(path, Place):
            return path
        if self.root is None:
            return None
        node, exact = self.root.find(path)
        if exact and not key and isinstance(node.value, str) and (node.value or node.quoted):
            return node.place.narrowed(node.value, *span) if span else node.place
        if exact and not key and isinstance(node.value, list) and node.place.line == node.place.end_line:
            return node.place
        return node.key_place or node.place

    def sorted(self) -> list[Diagnostic]:
        """In reading order: files as first mentioned, and each from top to bottom."""
        files = {name: rank for rank, name in enumerate(dict.fromkeys(_file(found) for found in self.diagnostics))}
        return sorted(
            self.diagnostics,
            key=lambda found: (
                found.code == TOO_MANY.name,
                files[_file(found)],
                found.place[1:3] if found.place else (),
            ),
        )

    def _add(
        self,
        severity: Severity,
        code: Code,
        path: Where,
        message: str,
        hint: str | None,
        *,
        key: bool = False,
        span: Span = None,
        also: Notes = (),
        cause: object = None,
    ) -> None:
        past_limit = self._counts[severity] > MOST_DIAGNOSTICS
        if past_limit and (severity == "error" or not self._acceptances):
            return
        place = self.locate(path, key=key, span=span)
        if (code.name, message, place) in self._seen:
            return
        self._seen.add((code.name, message, place))
        if self._accepts(Diagnostic(severity, code.name, message, place, hint)) or past_limit:
            return
        self._counts[severity] += 1
        if self._counts[severity] > MOST_DIAGNOSTICS:
            message = f"There are more than {MOST_DIAGNOSTICS} {severity}s."
            self.diagnostics.append(Diagnostic(severity, TOO_MANY.name, message, hint="Fix these, then check again."))
            return
        notes = [(other, note) for where, note in also if (other := self.locate(where)) and other != place]
        notes = notes or self._base(path)
        if place and all(other.source.rank <= place.source.rank for other, _ in notes):
            notes += self._suspects(path, place, message)
        self._causes[cause] = Diagnostic(severity, code.name, message, place, hint, tuple(notes))
        self.diagnostics.append(self._causes[cause])

    def _suspects(self, path: Where, place: Place, message: str) -> list[tuple[Place, str]]:
        """Where a fault shows in a base: what the layers above it changed nearby."""
        if path is None or isinstance(path, Place) or not path:
            return []
        above = [(changed, at) for changed, at in self.changes if at.source.rank > place.source.rank]
        words = {*re.findall(r"[\w&+]+", message), *map(str, path[1:3])} - {"hexes", "do"}
        named = [(changed, at) for changed, at in above if words.intersection(changed[1:3])]
        same_topic = [(changed, at) for changed, at in above if changed[0] == path[0]]
        chosen = named or same_topic
        if not chosen and len(above) < 4:
            chosen = above
        return [(at, f"{at.source.layer or 'this'} changes {describe(changed)}") for changed, at in chosen[:3]]

    def _base(self, path: Where) -> list[tuple[Place, str]]:
        """What the layer below wrote, where a variant changed the thing at fault."""
        if not path or isinstance(path, Place):
            return []
        node = self._node_at(path)
        if node is None or (len(path) == 1 and node.entries):
            return []  # that a variant touches a whole topic says nothing
        return node.overridden()


def can_be_accepted(diagnostic: Diagnostic) -> bool:
    return diagnostic.severity == "warning" and diagnostic.code not in (UNUSED_ACCEPTANCE.name, TOO_MANY.name)


def _file(diagnostic: Diagnostic) -> str:
    return diagnostic.place.source.name if diagnostic.place else ""
