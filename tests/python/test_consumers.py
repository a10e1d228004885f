"""Other people's readers find in Rimando's files what Rimando put there.

RIMANDO_PROGRAM names the program, and consumers.txt lists the packages.
"""

import csv
import importlib
import json
import os
import subprocess
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import Any

# The packages are absent where the types are checked.
pybrat: Any = importlib.import_module("pybrat.parser")
udapi: Any = importlib.import_module("udapi")
web_anno_tsv: Any = importlib.import_module("web_anno_tsv")

Span = tuple[int, int]

TEXT = "😀 Anna e Leo Rossi\nentrarono; lei rise. =1+1, disse suo zio. Loro uscirono."
STORY = "Anna entrò nella stanza 😀 di Luca. Sorrideva e voleva dirglielo.\n\nLui la guardò."


def span(words: str) -> dict[str, int]:
    return {"start": TEXT.index(words), "end": TEXT.index(words) + len(words)}


# A gap, a mention over a line end, a zero, a formula, nested mentions and split antecedents.
ANNA_ROSSI = span("Anna e Leo Rossi") | {"parts": [span("Anna"), span("Rossi")]}
ENTITIES = [
    {"id": 0, "type": "person", "mentions": [ANNA_ROSSI, span("lei"), span("suo")]},
    {"id": 1, "mentions": [span("Leo Rossi\nentrarono")]},
    {"id": 2, "mentions": [span("=1+1")]},
    {"id": 3, "mentions": [span("disse") | {"kind": "zero"}, span("suo zio")]},
    {"id": 4, "mentions": [span("Loro")], "split_antecedents": [0, 1]},
]
CHAINS = [
    ["Anna Rossi", "lei", "suo"],
    ["Leo Rossi entrarono"],
    ["=1+1"],
    ["disse", "suo zio"],
    ["Loro"],
]


def rimando(*arguments: str | Path, text: str = "") -> str:
    command = [os.environ["RIMANDO_PROGRAM"], *map(str, arguments)]
    return subprocess.run(
        command, input=text, stdout=subprocess.PIPE, encoding="utf-8", check=True
    ).stdout


def convert(format_name: str, output: Path) -> Path:
    document = {"id": "a", "text": TEXT, "entities": ENTITIES}
    rimando("convert", "-", "--to", format_name, "-o", output, text=json.dumps(document))
    return output


def resolve(output: Path) -> list[list[Span]]:
    """Writes the story's chains, and gives them as the JSON has them."""
    rimando("resolve", "-o", output, text=STORY)
    entities = json.loads(rimando("resolve", text=STORY))["entities"]
    assert any(len(entity["mentions"]) > 1 for entity in entities)
    return in_order([(m["start"], m["end"]) for m in entity["mentions"]] for entity in entities)


def flat(lists: list[list[str]]) -> list[str]:
    return [item for items in lists for item in items]


def in_order(chains: Iterable[Iterable[Any]]) -> list[list[Any]]:
    return sorted(sorted(chain) for chain in chains)


def test_udapi_reads_gaps_zeros_and_split_antecedents(tmp_path: Path) -> None:
    document = udapi.Document(str(convert("conllu", tmp_path / "a.conllu")))
    entities = sorted(document.coref_entities, key=lambda entity: entity.eid)

    def shown(mention: Any) -> str:
        return " ".join(
            f"∅ {word.deps[0]['parent'].form}" if word.is_empty() else word.form
            for word in mention.words
        )

    assert [[shown(mention) for mention in entity.mentions] for entity in entities] == [
        ["Anna Rossi", "lei", "suo"],
        ["Leo Rossi entrarono"],
        ["= 1 + 1"],
        ["∅ disse", "suo zio"],
        ["Loro"],
    ]
    assert entities[0].etype == "person"
    assert entities[4].split_ante == entities[:2]


def test_udapi_reads_what_resolve_writes(tmp_path: Path) -> None:
    chains = resolve(tmp_path / "a.conllu")
    document = udapi.Document(str(tmp_path / "a.conllu"))
    assert " ".join(tree.compute_text() for tree in document.trees).split() == STORY.split()
    sizes = [len(entity.mentions) for entity in document.coref_entities]
    assert sorted(sizes) == sorted(map(len, chains))


def test_rimando_reads_what_udapi_writes_back(tmp_path: Path) -> None:
    ours = convert("conllu", tmp_path / "a.conllu")
    document = udapi.Document(str(ours))
    assert document.coref_entities
    document.store_conllu(str(tmp_path / "b.conllu"))
    figures = rimando("score", ours, tmp_path / "b.conllu", "--json", "--split-antecedents", "on")
    assert json.loads(figures)["conll"] == 100


def webanno_chains(file: Path, text: str) -> list[list[Span]]:
    """The library checks each token against its UTF-16 offsets, and labels it with its links."""
    links: dict[tuple[str, str], list[int]] = defaultdict(list)
    start = 0
    with web_anno_tsv.open_web_anno_tsv(str(file)) as sentences:
        for sentence in sentences:
            start = text.index(sentence.text, start)
            for token in sentence.annotations:
                chain, place = token.label.removeprefix("*->").split("-")
                links[chain, place] += [start + token.start, start + token.stop]
    chains = defaultdict(list)
    for (chain, _), edges in links.items():
        chains[chain].append((min(edges), max(edges)))
    return in_order(chains.values())


def test_web_anno_tsv_reads_the_chains(tmp_path: Path) -> None:
    chains = webanno_chains(convert("webanno", tmp_path / "out") / "a.tsv", TEXT)
    shown = [[" ".join(TEXT[start:end].split()) for start, end in chain] for chain in chains]
    assert shown == [["Anna", "lei", "suo"], *CHAINS[1:]]


def test_web_anno_tsv_reads_what_resolve_writes(tmp_path: Path) -> None:
    chains = resolve(tmp_path / "a.tsv")
    assert webanno_chains(tmp_path / "a.tsv", STORY) == chains


def test_pybrat_reads_fragments_and_relations(tmp_path: Path) -> None:
    (example,) = pybrat.BratParser().parse(convert("brat", tmp_path / "out"))
    assert example.text == TEXT
    for mention in example.entities:
        assert mention.mention == " ".join(TEXT[part.start : part.end] for part in mention.spans)
    assert [mention.mention for mention in example.entities] == flat(CHAINS)
    assert [(link.type, link.arg1.mention, link.arg2.mention) for link in example.relations] == [
        ("Coreference", "lei", "Anna Rossi"),
        ("Coreference", "suo", "lei"),
        ("Coreference", "suo zio", "disse"),
        ("SplitAntecedent", "Loro", "Anna Rossi"),
        ("SplitAntecedent", "Loro", "Leo Rossi entrarono"),
    ]


def read_table(file: Path) -> list[dict[str, str]]:
    with file.open(encoding="utf-8-sig", newline="") as stream:
        return list(csv.DictReader(stream))


def test_csv_has_a_row_for_each_mention_that_resolve_finds(tmp_path: Path) -> None:
    chains = resolve(tmp_path / "a.csv")
    found = defaultdict(list)
    for row in read_table(tmp_path / "a.csv"):
        start, end = int(row["start"]), int(row["end"])
        assert row["text"] == STORY[start:end]
        assert 0 <= float(row["confidence"]) <= 1
        found[row["entity"]].append((start, end))
    assert in_order(found.values()) == chains


def test_csv_has_no_formula_and_survives_a_spreadsheet(tmp_path: Path) -> None:
    ours = convert("csv", tmp_path / "a.csv")
    rows = read_table(ours)
    assert not [cell for row in rows for cell in row.values() if cell.startswith(tuple("=+-@"))]
    with (tmp_path / "b.csv").open("w", encoding="utf-8-sig", newline="") as stream:
        writer = csv.DictWriter(stream, list(rows[0]), delimiter=";", lineterminator="\r\n")
        writer.writeheader()
        writer.writerows(sorted(rows, key=lambda row: row["text"]))
    assert rimando("convert", tmp_path / "b.csv", "--to", "json") == rimando(
        "convert", ours, "--to", "json"
    )


def test_jsonlines_indices_give_the_mentions(tmp_path: Path) -> None:
    expected = [["Anna", "lei", "suo"], CHAINS[1], ["= 1 + 1"], *CHAINS[3:]]
    for dialect in ["e2e", "coref-hoi", "wl-coref"]:
        file = convert(f"{{use: jsonlines, dialect: {dialect}}}", tmp_path / dialect)
        document = json.loads(file.read_text(encoding="utf-8"))
        if dialect == "wl-coref":
            words, clusters, more = document["cased_words"], document["span_clusters"], 0
        else:
            words, clusters, more = flat(document["sentences"]), document["clusters"], 1
        assert [[" ".join(words[a : b + more]) for a, b in chain] for chain in clusters] == expected
