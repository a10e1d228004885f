"""CoNLL on GOLEMcoref train from raw text, in the shapes that people's text comes in."""

import random
import re
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

from measure import output
from resolving import (
    STORIES,
    Document,
    Resolver,
    make_parser,
    print_table,
    read_documents,
    write_documents,
)

# What is put before each character of a text, by its offset.
Insertions = dict[int, str]
Shape = Callable[[str], tuple[str, Insertions]]

SYLLABLE = re.compile(r"(?<=\w[aeiou])(?=[bcdfglmnprstvz][aeiou])")
SENTENCE_END = re.compile(r"[.?!]+[»”\"]? ")


def wrap(text: str, width: int) -> Iterator[int]:
    """The offsets of the spaces at which full lines and sentences end."""
    start = 0
    while len(text) - start > width:
        end = SENTENCE_END.search(text, start, start + width)
        space = end.end() - 1 if end else text.rfind(" ", start + 1, start + width)
        start = space if space > start else text.find(" ", start + 1)
        if start < 0:
            return
        yield start


def with_line_breaks(text: str, spaces: list[int]) -> str:
    letters = list(text)
    for space in spaces:
        letters[space] = "\n"
    return "".join(letters)


def pdf(text: str) -> tuple[str, Insertions]:
    """Lines of 60 characters, hyphenated where they can be, and 40 on a numbered page."""
    insertions: Insertions = {}
    spaces: list[int] = []
    start, line = 0, 0
    while len(text) - start > 60:
        line += 1
        foot = f"\n{line // 40}\n\f" if line % 40 == 0 else ""
        space = max(text.rfind(" ", start, start + 60), start)
        if syllables := list(SYLLABLE.finditer(text, space + 1, start + 61)):
            start = syllables[-1].start()
            insertions[start] = "-\n" + foot
        elif space > start:
            spaces.append(space)
            start = space + 1
            insertions[start] = foot
        else:
            start += 60
    return with_line_breaks(text, spaces), insertions


def markdown(text: str) -> tuple[str, Insertions]:
    """One word in twenty is emphasised or a link."""
    marks = [("**", "**"), ("*", "*"), ("_", "_"), ("[", "](https://example.org/a)")]
    draws = random.Random(1)
    insertions: Insertions = {}
    for word in re.finditer(r"(?<= )\w+(?=[ ,.])", text):
        if draws.random() < 0.05:
            insertions[word.start()], insertions[word.end()] = draws.choice(marks)
    return text, insertions


def subtitles(header: str, timing: str) -> Shape:
    def shape(text: str) -> tuple[str, Insertions]:
        """A cue has two lines of up to 42 characters, or ends with its sentence."""
        spaces = list(wrap(text, 42))
        insertions = {0: header + timing.format(1)}
        lines = 0
        for space in spaces:
            lines += 1
            if lines == 2 or text[space - 1] in ".?!":
                insertions[space + 1] = "\n" + timing.format(len(insertions) + 1)
                lines = 0
        return with_line_breaks(text, spaces), insertions

    return shape


def emoji(text: str) -> tuple[str, Insertions]:
    """After one word in twenty, with its punctuation."""
    draws = random.Random(1)
    faces = [" 😂", " 😂😂", "❤️", " 👍🏽", " 👨‍👩‍👧"]
    spaces = [space.start() for space in re.finditer(" ", text)]
    return text, {space: draws.choice(faces) for space in spaces if draws.random() < 0.05}


def recased(change: Callable[[str], str]) -> Shape:
    return lambda text: ("".join(change(letter)[0] for letter in text), {})


SHAPES: dict[str, Shape] = {
    "As written": recased(str),
    "Pasted from a PDF": pdf,
    "Markdown": markdown,
    "SRT": subtitles("", "{}\n00:00:01,000 --> 00:00:03,500\n"),
    "WebVTT": subtitles("WEBVTT\n\n", "00:01.000 --> 00:03.500 align:start\n<v Voce {}>"),
    "Capitals only": recased(str.upper),
    "No capitals": recased(str.lower),
    "Emoji": emoji,
}


def disguise(text: str, shape: Shape) -> tuple[str, list[int]]:
    """The text in a shape, and for each offset in that, the one in the text."""
    changed, insertions = shape(text)
    pieces = [insertions.get(offset, "") + letter for offset, letter in enumerate(changed)]
    origins = [offset for offset, piece in enumerate(pieces) for _ in piece]
    return "".join(pieces), [*origins, len(text)]


def restore(found: Document, story: Document, origins: list[int]) -> Document:
    """Moves the chains onto the story as written. What lies in an insertion falls on its neighbour."""

    def move(span: Document) -> Document:
        start = min(origins[span["start"]], len(story["text"]) - 1)
        return {"start": start, "end": max(origins[span["end"]], start + 1)}

    entities = []
    for entity in found["entities"]:
        mentions = []
        for mention in entity["mentions"]:
            if found["text"][mention["start"] : mention["end"]] != mention["text"]:
                raise ValueError(f"the offsets of {mention} do not give its text")
            group = {"verb_group": move(mention["verb_group"])} if "verb_group" in mention else {}
            mentions.append({**move(mention), "kind": mention["kind"], **group})
        entities.append({"id": entity["id"], "mentions": mentions})
    return {"id": story["id"], "text": story["text"], "entities": entities}


def main(work: Path) -> None:
    parser = make_parser(__doc__)
    parser.add_argument("--key", type=Path, default=STORIES, help="another corpus in its scheme")
    parser.add_argument("shapes", nargs="*", default=list(SHAPES), metavar="SHAPE")
    options = parser.parse_args()
    resolver = Resolver(options.program, options.pipeline, ["scheme=golem", *options.set])
    stories = read_documents(output([options.program, "convert", options.key, "--to", "json"]))
    rows = []
    for name in options.shapes:
        texts = [disguise(story["text"], SHAPES[name]) for story in stories]
        given = write_documents(work / "given.json", [{"text": text} for text, _ in texts])
        found = read_documents(resolver.run(given, "--to", "json"))
        response = [
            restore(chains, story, origins)
            for chains, story, (_, origins) in zip(found, stories, texts, strict=True)
        ]
        score = resolver.conll_score(options.key, write_documents(work / "found.json", response))
        rows.append([name, f"{score:.1f}"])
    print_table(["Text", "CoNLL"], rows)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
