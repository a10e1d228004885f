"""What resolving gives. Offsets slice the text, and every end is exclusive."""

import html
import json
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from . import _native


@dataclass(slots=True, unsafe_hash=True)
class Span:
    start: int
    end: int
    text: str


@dataclass(slots=True, unsafe_hash=True)
class Mention(Span):
    """A dropped subject has the kind "zero", and spans its verb."""

    kind: Literal["name", "nominal", "pronoun", "zero", "other"]
    head: Span
    sentence: int
    gender: Literal["masculine", "feminine", "neuter", "unknown"]
    number: Literal["singular", "dual", "plural", "unknown"]
    confidence: float
    words: range | None
    """Which of the given words it covers, counted through the whole document."""


@dataclass(slots=True, unsafe_hash=True)
class Entity:
    id: int
    name: str | None
    """None when it has only pronouns."""
    type: str
    mentions: tuple[Mention, ...]


@dataclass(slots=True, unsafe_hash=True)
class Edit(Span):
    replacement: str


@dataclass(slots=True, unsafe_hash=True)
class Document:
    """A text with its entities, over which it iterates."""

    id: str
    text: str
    entities: tuple[Entity, ...]
    _result: _native.Result = field(repr=False, compare=False)

    @property
    def json(self) -> str:
        """The line that `rimando resolve --edits` prints."""
        return self._result.whole_json()

    @property
    def edits(self) -> tuple[Edit, ...]:
        found = json.loads(self.json)["edits"]
        return tuple(Edit(*span_of(edit, self.text), edit["replacement"]) for edit in found)

    @property
    def resolved(self) -> str:
        """The text with names in the place of pronouns and dropped subjects."""
        parts = []
        done = 0
        for edit in self.edits:
            parts += [self.text[done : edit.start], edit.replacement]
            done = edit.end
        return "".join(parts) + self.text[done:]

    def to(self, format: str) -> str:
        """As `rimando resolve --to` writes it. One that was pickled has lost its words and trees."""
        return self._result.write(format)

    def __iter__(self) -> Iterator[Entity]:
        return iter(self.entities)

    def __len__(self) -> int:
        return len(self.entities)

    def __getitem__(self, index: int) -> Entity:
        return self.entities[index]

    def _repr_html_(self) -> str:
        # A frame keeps the viewer's styles and scripts apart from the notebook's.
        return (
            '<iframe sandbox="allow-scripts" style="width: 100%; height: 32em; border: 0" '
            f'srcdoc="{html.escape(self.to("html"))}"></iframe>'
        )


def span_of(found: dict[str, Any], text: str) -> tuple[int, int, str]:
    return found["start"], found["end"], text[found["start"] : found["end"]]


def read_document(result: _native.Result, text: str, words: Sequence[tuple[int, int]]) -> Document:
    """`text` is the caller's own, which may hold what UTF-8 cannot."""
    starts = [start for start, _ in words]
    ends = [end for _, end in words]

    def covered(start: int, end: int) -> range:
        return range(bisect_right(ends, start), bisect_left(starts, end))

    def mention(found: dict[str, Any]) -> Mention:
        return Mention(
            *span_of(found, text),
            found["kind"],
            Span(*span_of(found["head"], text)),
            found["sentence"],
            found["gender"],
            found["number"],
            found["confidence"],
            covered(found["start"], found["end"]) if words else None,
        )

    record = json.loads(result.json)
    entities = tuple(
        Entity(found["id"], found["name"], found["type"], tuple(map(mention, found["mentions"])))
        for found in record["entities"]
    )
    return Document(record["id"], text, entities, result)
