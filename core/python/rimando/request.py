"""What is to be resolved."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from . import _native

Spans = list[tuple[int, int]]
GivenMention = tuple[int, int] | tuple[int, int, Literal["zero"]]

# UTF-8 has no lone surrogates, and no text holds U+0000. Their stand-in keeps the offsets.
UNWRITABLE = re.compile("[\0\ud800-\udfff]")


@dataclass(frozen=True)
class KnownEntity:
    """Someone or something that the text may mention. It steers the chains and names them."""

    name: str
    aliases: Sequence[str] = ()
    gender: Literal["masculine", "feminine", "neuter", "unknown"] = "unknown"
    type: str = ""


Known = Sequence[KnownEntity | Mapping[str, Any] | str]


@dataclass(frozen=True)
class Request:
    """A text, its words, or both.

    `words` is a list of sentences, or one sentence. `mentions` are linked, and no others are looked
    for: each is (start, end), or (start, end, "zero") for the verb of a dropped subject. They count
    words when `words` is given, and else characters.
    """

    text: str | None = None
    words: Sequence[Sequence[str]] | None = None
    mentions: Sequence[GivenMention] | None = None
    known: Known = ()
    id: str | None = None


@dataclass(frozen=True)
class Prepared:
    native: _native.Request
    text: str
    words: Spans


def known_entities(known: Known) -> list[tuple[str, list[str], str, str]]:
    if isinstance(known, str | Mapping):
        raise TypeError("known entities come as a list")
    rows: list[tuple[str, list[str], str, str]] = []
    for item in known:
        if not isinstance(item, KnownEntity):
            item = KnownEntity(item) if isinstance(item, str) else KnownEntity(**item)
        aliases = [item.aliases] if isinstance(item.aliases, str) else list(item.aliases or ())
        rows.append((item.name, aliases, item.gender or "unknown", item.type or ""))
    return rows


def sentences_of(words: Sequence[Sequence[str]]) -> list[Sequence[str]]:
    items = list(words)
    flat = [word for word in items if isinstance(word, str)]
    if isinstance(words, str) or 0 < len(flat) < len(items):
        raise TypeError("words must be a list of sentences, or the list of one sentence's words")
    return [flat] if flat else [list(sentence) for sentence in items]


def locate(sentences: list[Sequence[str]], text: str) -> list[Spans]:
    located: list[Spans] = []
    end = 0
    for sentence in sentences:
        located.append([])
        for word in sentence:
            start = text.find(word, end) if word.strip() else -1
            if start < 0:
                raise ValueError(f"the word {word!r} is blank, or not in the text after {end}")
            end = start + len(word)
            located[-1].append((start, end))
    return located


def mention_span(mention: GivenMention, text: str, words: Spans) -> tuple[int, int, bool]:
    start, end, *kind = mention
    size, unit = (len(words), "words") if words else (len(text), "characters")
    if not 0 <= start < end <= size or kind not in ([], ["zero"]):
        raise ValueError(f"{mention!r} is no mention among {size} {unit}; the end is exclusive")
    if words:
        start, end = words[start][0], words[end - 1][1]
    if text[start:end].isspace():
        raise ValueError(f"the mention {mention!r} holds only white space")
    return start, end, bool(kind)


def prepare(request: Request | str, number: int) -> Prepared:
    if not isinstance(request, Request):
        request = Request(request)
    sentences = [] if request.words is None else sentences_of(request.words)
    text = request.text
    if text is None and request.words is not None:
        text = " ".join(word for sentence in sentences for word in sentence)
    if not isinstance(text, str):
        raise TypeError(f"a text must be a str, not {type(text).__name__}")
    located = locate(sentences, text)
    words = [span for sentence in located for span in sentence]
    native = _native.Request(
        str(number if request.id is None else request.id),
        UNWRITABLE.sub("\ufffd", text),
        located if words else [],
        request.mentions is not None,
        sorted({mention_span(mention, text, words) for mention in request.mentions or ()}),
        known_entities(request.known),
    )
    return Prepared(native, text, words)
