"""Loading a pipeline and resolving texts with it."""

import os
import threading
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from . import _native
from .commands import PathLike, assignments
from .document import Document, read_document
from .request import GivenMention, Known, Prepared, Request, known_entities, prepare

# A batch of long texts is cut short, so that memory does not grow with `batch_size`.
MOST_CHARACTERS = 1_000_000


class Pipeline:
    """Safe to use from many threads, and releases the GIL. A copy or a pickle loads it again."""

    def __init__(self, name: str, settings: list[str], threads: int) -> None:
        self._arguments = (name, settings, threads)
        self._threads = threads
        self._native = _native.load(name, settings)

    def __reduce__(self) -> tuple[type["Pipeline"], tuple[str, list[str], int]]:
        return Pipeline, self._arguments

    def __repr__(self) -> str:
        return f"rimando.load({self._arguments[0]!r})"

    def __call__(
        self,
        text: str | None = None,
        *,
        words: Sequence[Sequence[str]] | None = None,
        mentions: Sequence[GivenMention] | None = None,
        known: Known = (),
        id: str | None = None,
    ) -> Document:
        """Resolves one text. `Request` explains the arguments."""
        return self._resolve([prepare(Request(text, words, mentions, known, id), 0)])[0]

    def pipe(self, texts: Iterable[str | Request], batch_size: int = 256) -> Iterator[Document]:
        """Resolves texts in parallel and in order, reading at most one batch ahead."""
        if isinstance(texts, str):
            raise TypeError("pipe takes many texts; call the pipeline itself for one")
        return self._batches(texts, batch_size)

    def _batches(self, texts: Iterable[str | Request], batch_size: int) -> Iterator[Document]:
        batch: list[Prepared] = []
        characters = 0
        for number, text in enumerate(texts):
            batch.append(prepare(text, number))
            characters += len(batch[-1].text)
            if len(batch) >= batch_size or characters >= MOST_CHARACTERS:
                yield from self._resolve(batch)
                batch, characters = [], 0
        if batch:
            yield from self._resolve(batch)

    def _resolve(self, batch: list[Prepared]) -> list[Document]:
        is_main = threading.current_thread() is threading.main_thread()
        results = self._native.resolve([item.native for item in batch], self._threads, is_main)
        return [
            read_document(result, item.text, item.words)
            for result, item in zip(results, batch, strict=True)
        ]


def load(
    name: PathLike = "it-fast",
    *,
    known: PathLike | Known | None = None,
    confidence: float | None = None,
    settings: Mapping[str, Any] | None = None,
    threads: int = 0,
) -> Pipeline:
    """Opens a shipped pipeline by name, or a trained one's folder.

    `known` is a list of entities or its YAML file, and `confidence` the least that an anaphor's
    link needs to be rewritten. `settings` are as `--set`: {"singletons": True}. With `threads` at
    0, a call uses every core.
    """
    if threads < 0:
        raise ValueError("threads cannot be negative")
    chosen = dict(settings or {})
    if isinstance(known, str | os.PathLike):
        chosen["known"] = os.path.abspath(known)
    elif known is not None:
        keys = ("name", "aliases", "gender", "type")
        chosen["known"] = [dict(zip(keys, row, strict=True)) for row in known_entities(known)]
    if confidence is not None:
        chosen["rewrite_confidence"] = confidence
    return Pipeline(os.fspath(name), assignments(chosen), threads)
